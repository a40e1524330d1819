# `cmake` builds the native program and its tests; `emcmake cmake` builds the WebAssembly modules.
cmake_minimum_required(VERSION 3.20)

file(READ package.json package)
string(JSON version GET "${package}" version)
project(hedgehog VERSION ${version} LANGUAGES C)

option(HH_SANITIZE "Check memory and undefined behaviour at run time" OFF)
option(HH_FUZZ "Build the libFuzzer targets; needs Clang" OFF)
if(HH_FUZZ)
    set(HH_SANITIZE ON)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-Wall -Wextra -Wshadow -Wvla -Werror=implicit-function-declaration)
# Designated initialisers leave fields at zero on purpose.
add_compile_options(-Wno-missing-field-initializers)
include_directories(src)

include(cmake/sources.cmake)
if(EMSCRIPTEN)
    include(cmake/wasm.cmake)
elseif(MINGW)
    include(tests/direct3d/windows.cmake)
else()
    include(cmake/native.cmake)
endif()
