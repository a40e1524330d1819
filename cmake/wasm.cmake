# The WebAssembly modules. They stand alone: web/ supplies their imports, with no glue from
# Emscripten. A function is exported by its export_name attribute.
option(HH_WASM_NAMES "Keep function names, for profiles and for finding what takes room" OFF)

add_compile_options(-Oz -flto -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint
                    -fno-math-errno)
# A trap reaches the page as an exception; the C library's abort would import a system call.
add_compile_definitions(HH_HAS_STAGE=false NDEBUG abort=__builtin_trap)

# The folder that holds cglm's headers also holds the host's C library, so only a link is shown.
find_path(CGLM_INCLUDE_DIR cglm/cglm.h REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/include /usr/local/include /opt/homebrew/include)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${CGLM_INCLUDE_DIR}/cglm ${PROJECT_BINARY_DIR}/include/cglm SYMBOLIC)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)

# The compiler's passes recurse once for each level of a shader's tree: see base/limits.h.
set(stack_bytes 2097152)
if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.27)
    set(stack_option -sTOTAL_STACK=${stack_bytes})
else()
    set(stack_option -sSTACK_SIZE=${stack_bytes})
endif()

# hh_module(<name> <source>...). The linker drops whatever no export reaches.
# An SDK compiles each system library on first use, for minutes. So the link asks for few of them,
# and leaves out -flto, which would want them as bitcode; our own objects are still optimised as one.
function(hh_module name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES SUFFIX .wasm)
    target_link_options(${name} PRIVATE
        -Oz -msimd128 -mbulk-memory --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc
        -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4194304 -sMAXIMUM_MEMORY=4294901760 ${stack_option}
        -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 -sSUPPORT_LONGJMP=0
        -sAUTO_NATIVE_LIBRARIES=0 -sDEFAULT_TO_CXX=0
        $<$<BOOL:${HH_WASM_NAMES}>:--profiling-funcs>)
endfunction()

# src/wasm/host*.c stands in for parts of the C library, and WebGL has no geometry stage.
hh_glob(foundation src/base/*.c src/mesh/*.c src/wasm/host*.c EXCEPT "/number_libc\\.c$")
hh_glob(drawing src/*/*.c src/*/*/*.c
        EXCEPT "/src/(base|mesh|image/file|compare|exercise|native|render/stage/|wasm/[^/]*/|wasm/host|wasm/inspect)")

# The core is compiled once. An embed's module and the playground's differ only in their exports.
add_library(core OBJECT ${foundation} ${drawing} ${hh_builtin_table} ${hh_common_shaders}
            ${hh_runtime_shaders} ${hh_glman_shaders})
# Inlining where that is smaller. The executor alone is built for speed (sources.cmake), and the
# loops that feed it gain nothing from being unrolled.
target_compile_options(core PRIVATE -finline-functions)
hh_glob(runners src/cpu/runner_*.c)
set_property(SOURCE ${runners} APPEND PROPERTY COMPILE_OPTIONS -O2 -fno-unroll-loops)
hh_glob(inspecting src/wasm/inspect*.c)
hh_glob(standing_in src/wasm/draw/*.c)
hh_module(draw "$<FILTER:$<TARGET_OBJECTS:core>,EXCLUDE,/check/host_layouts|/cpu/specialize>" ${standing_in})
hh_module(inspect $<TARGET_OBJECTS:core> ${inspecting})
# Binaryen finds a shorter form once it has rebuilt the control flow.
target_link_options(draw PRIVATE -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz)

# files.wasm is no part of a first frame, and is built for speed.
hh_glob(reading src/wasm/files/*.c)
hh_module(files ${foundation} ${reading})
target_compile_options(files PRIVATE ${for_speed})
# A browser optimises a function between its calls, so one that is called for each batch must stay.
target_link_options(files PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=1)

# Nor is image.wasm. stb is only headers, in a folder of their own.
find_path(STB_INCLUDE_DIR stb_image.h REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/include/stb /usr/local/include/stb /opt/homebrew/include/stb)
hh_glob(decoding src/image/*.c src/wasm/image/*.c src/wasm/host_memory.c)
hh_module(image ${decoding})
target_include_directories(image SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_compile_options(image PRIVATE -O2 -finline-functions)

include(cmake/exercises.cmake)
