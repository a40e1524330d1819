hh_test_program(test_programs ${CMAKE_CURRENT_SOURCE_DIR}/probe.c hh_native PkgConfig::stb)
target_sources(${program} PRIVATE ../support/direct.c)
