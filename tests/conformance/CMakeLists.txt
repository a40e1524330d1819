hh_test_program(test_programs ${CMAKE_CURRENT_SOURCE_DIR}/main.c hh_native)
target_sources(${program} PRIVATE compiler_test.c script.c shader_test.c ../support/direct.c)

set(piglit ${PROJECT_BINARY_DIR}/piglit)
set(fetch ${CMAKE_CURRENT_SOURCE_DIR}/fetch-piglit.sh ${piglit})
add_custom_target(conformance COMMAND ${fetch} COMMAND ${program} ${piglit} USES_TERMINAL VERBATIM)

# The script ends with 77 on a system that has no Debian packages.
add_test(NAME piglit_sample COMMAND sh -c "\"$0\" \"$1\" && \"$2\" --sample \"$1\"" ${fetch}
                                    $<TARGET_FILE:${program}>)
set_tests_properties(piglit_sample PROPERTIES SKIP_RETURN_CODE 77)
