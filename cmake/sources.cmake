# What both builds share. Sources are found by pattern, so adding a file needs no edit here.

# hh_glob(<variable> <pattern>... [EXCEPT <regex>]), with patterns relative to the project.
function(hh_glob variable)
    cmake_parse_arguments(arg "" EXCEPT "" ${ARGN})
    list(TRANSFORM arg_UNPARSED_ARGUMENTS PREPEND ${PROJECT_SOURCE_DIR}/)
    file(GLOB files CONFIGURE_DEPENDS ${arg_UNPARSED_ARGUMENTS})
    if(arg_EXCEPT)
        list(FILTER files EXCLUDE REGEX "${arg_EXCEPT}")
    endif()
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# hh_embed(<symbol> <folder> FILES <file>... [STRIP <what>] [BARE_NAMES]) makes a C file with the
# array of base/embedded.h, and leaves its path in the variable <symbol>. See embed.cmake.
function(hh_embed symbol folder)
    cmake_parse_arguments(arg BARE_NAMES STRIP FILES ${ARGN})
    set(output ${PROJECT_BINARY_DIR}/embedded/${symbol}.c)
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DFOLDER=${folder} "-DFILES=${arg_FILES}"
                -DSTRIP=${arg_STRIP} -DBARE_NAMES=${arg_BARE_NAMES} -DOUTPUT=${output} -P ${script}
        DEPENDS ${arg_FILES} ${script}
        COMMENT "Embedding ${symbol}"
        VERBATIM)
    set(${symbol} ${output} PARENT_SCOPE)
endfunction()

# hh_layer(<name> [ON <library>...] [WITH <source>...] [EXCEPT <regex>]) makes the library
# hh_<name> from src/<name>. A layer links only to those that it stands on.
function(hh_layer name)
    cmake_parse_arguments(arg "" EXCEPT "ON;WITH" ${ARGN})
    hh_glob(sources src/${name}/*.c EXCEPT "${arg_EXCEPT}")
    if(sources OR arg_WITH)
        add_library(hh_${name} STATIC ${sources} ${arg_WITH})
        target_link_libraries(hh_${name} PUBLIC ${arg_ON})
    else()
        add_library(hh_${name} INTERFACE)
        target_link_libraries(hh_${name} INTERFACE ${arg_ON})
    endif()
endfunction()

# hh_core_layers([EXCEPT <regex>]) makes base to render, on the caller's hh_cglm and hh_gl.
function(hh_core_layers)
    cmake_parse_arguments(arg "" EXCEPT "" ${ARGN})
    hh_glob(builtins src/glsl/builtins*.glsl)
    hh_embed(hh_builtin_table ${PROJECT_SOURCE_DIR}/src/glsl FILES ${builtins} STRIP ALL)
    set(shaders ${PROJECT_SOURCE_DIR}/shaders)
    hh_glob(runtime shaders/runtime/*)
    hh_embed(hh_runtime_shaders ${shaders}/runtime FILES ${runtime} STRIP COMMENTS)
    hh_glob(common shaders/common/*)
    hh_embed(hh_common_shaders ${shaders}/common FILES ${common})

    hh_layer(base ON m EXCEPT "${arg_EXCEPT}")
    hh_layer(mesh ON hh_base hh_cglm)
    hh_layer(glsl ON hh_base WITH ${hh_builtin_table})
    hh_layer(expand ON hh_glsl hh_mesh WITH ${hh_runtime_shaders})
    hh_layer(scene ON hh_expand WITH ${hh_common_shaders})
    hh_layer(render ON hh_scene hh_gl EXCEPT "${arg_EXCEPT}")

    # The executor's loops must vectorise, and round alike on every machine: no fused multiply-add.
    hh_glob(executor src/expand/machine*.c)
    set_property(SOURCE ${executor} PROPERTY COMPILE_OPTIONS
                 -ffp-contract=off -fno-math-errno -fno-trapping-math)
    if(NOT HH_SANITIZE)
        set_property(SOURCE ${executor} APPEND PROPERTY COMPILE_OPTIONS -O3)
    endif()
endfunction()
