pkg_check_modules(x11 IMPORTED_TARGET x11)
if(x11_FOUND)
    hh_test_program(test_programs ${CMAKE_CURRENT_SOURCE_DIR}/drop.c PkgConfig::x11)
endif()
