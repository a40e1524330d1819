# The three WebAssembly modules. They stand alone: web/ supplies their imports, with no glue from
# Emscripten. A function is exported by its export_name attribute.
option(HH_WASM_NAMES "Keep function names, for profiles and for finding what takes room" OFF)

add_compile_options(-Oz -flto -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint
                    -fno-math-errno)
# A trap reaches the page as an exception; the C library's abort would import a system call.
add_compile_definitions(NDEBUG abort=__builtin_trap)

# The folder that holds cglm's headers also holds the host's C library, so only a link is shown.
find_path(CGLM_INCLUDE_DIR cglm/cglm.h REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/include /usr/local/include /opt/homebrew/include)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${CGLM_INCLUDE_DIR}/cglm ${PROJECT_BINARY_DIR}/include/cglm SYMBOLIC)
add_library(hh_cglm INTERFACE)
target_include_directories(hh_cglm SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/include)

# src/render declares its own GL imports. WebGL has no geometry stage, and src/wasm/host*.c stands
# in for base/number.c.
add_library(hh_gl INTERFACE)
hh_core_layers(EXCEPT "/(number|[^/]*stage[^/]*)\\.c$")

# The module that reads files is no part of a first frame, so it has a copy built for speed.
hh_glob(mesh_sources src/mesh/*.c)
add_library(hh_mesh_fast STATIC ${mesh_sources})
target_compile_options(hh_mesh_fast PUBLIC -O3)
target_link_libraries(hh_mesh_fast PUBLIC hh_base hh_cglm)

# The compiler's passes recurse once for each level of a shader's tree: see base/limits.h.
set(stack_bytes 2097152)
if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.27)
    set(stack_option -sTOTAL_STACK=${stack_bytes})
else()
    set(stack_option -sSTACK_SIZE=${stack_bytes})
endif()

function(hh_module name library)
    if(NOT ARGN)
        return()
    endif()
    hh_glob(host src/wasm/host*.c)
    add_executable(${name} ${ARGN} ${host})
    set_target_properties(${name} PROPERTIES SUFFIX .wasm)
    target_link_libraries(${name} PRIVATE ${library})
    target_link_options(${name} PRIVATE
        -Oz -flto -msimd128 -mbulk-memory --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc
        -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4194304 -sMAXIMUM_MEMORY=4294901760 ${stack_option}
        -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 -sSUPPORT_LONGJMP=0
        $<$<BOOL:${HH_WASM_NAMES}>:--profiling-funcs>)
endfunction()

hh_glob(drawing src/wasm/*.c EXCEPT "/(host|inspect)[^/]*$")
hh_glob(inspecting src/wasm/inspect*.c)
hh_glob(reading src/wasm/files/*.c)
hh_module(draw hh_render ${drawing})
hh_module(inspect hh_render ${drawing} ${inspecting})
hh_module(files hh_mesh_fast ${reading})
