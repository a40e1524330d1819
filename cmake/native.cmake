# The native program, its installation and its tests.
if(HH_FUZZ)
    set(HH_SANITIZE ON)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(HH_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -O1 -g -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
    add_compile_definitions(HH_SANITIZE)
elseif(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

find_package(PkgConfig REQUIRED)
foreach(package assimp cglm epoxy glfw3 stb)
    pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()
# Only cglm's inline functions are used.
add_library(hh_cglm INTERFACE)
target_include_directories(hh_cglm SYSTEM INTERFACE ${cglm_INCLUDE_DIRS})
add_library(hh_gl INTERFACE)
target_link_libraries(hh_gl INTERFACE PkgConfig::epoxy)
hh_core_layers()

hh_glob(effects shaders/*/*.vert shaders/*/*.geom shaders/*/*.frag
        EXCEPT "/shaders/(common|runtime)/[^/]*$")
hh_embed(hh_effect_files ${PROJECT_SOURCE_DIR}/shaders FILES ${effects})

set(samples_folder ${PROJECT_BINARY_DIR}/samples)
hh_glob(converter tools/convert-samples.c)
if(converter)
    find_program(NODE node REQUIRED)
    add_executable(convert-samples ${converter})
    target_link_libraries(convert-samples PRIVATE hh_mesh)
    set(extractor ${PROJECT_SOURCE_DIR}/tools/convert-samples.mjs)
    set(samples ${samples_folder}/bunny.mesh ${samples_folder}/teapot.mesh)
    add_custom_command(
        OUTPUT ${samples}
        COMMAND ${NODE} ${extractor} ${samples_folder}
        COMMAND convert-samples ${samples_folder}/bunny.obj ${samples_folder}/bunny.mesh
        COMMAND convert-samples ${samples_folder}/teapot.obj ${samples_folder}/teapot.mesh
        DEPENDS ${extractor} convert-samples
        COMMENT "Converting the sample models"
        VERBATIM)
endif()
hh_embed(hh_sample_meshes ${samples_folder} FILES ${samples} BARE_NAMES)

# src/native is a library that tests link too. The commands and the window are in src/native/cli.
hh_layer(native ON hh_render PkgConfig::stb ${CMAKE_DL_LIBS}
         WITH ${hh_effect_files} ${hh_sample_meshes})
# Assimp is slow to load, so it is opened only for a file that needs it.
target_include_directories(hh_native SYSTEM PRIVATE ${assimp_INCLUDE_DIRS})
# Its file is named for its ABI, which is not always its major version.
file(REAL_PATH ${assimp_LIBDIR}/libassimp.so assimp_file)
string(REGEX MATCH "libassimp\\.so\\.[0-9]+" assimp_soname ${assimp_file})
target_compile_definitions(hh_native PRIVATE HH_ASSIMP_LIBRARY="${assimp_soname}")

hh_glob(commands src/native/cli/*.c)
if(commands)
    add_executable(hedgehog ${commands})
    target_compile_definitions(hedgehog PRIVATE HH_VERSION="${PROJECT_VERSION}")
    target_link_libraries(hedgehog PRIVATE hh_native PkgConfig::glfw3)
    include(GNUInstallDirs)
    install(TARGETS hedgehog)
endif()

include(cmake/tests.cmake)
