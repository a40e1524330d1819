// Compiling and linking texts, for the front end's tests.
#pragma once

#include "pipeline/pipeline.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

typedef struct {
    hh_arena arena;
    hh_diagnostics diagnostics;
    hh_program program;
} Build;

// For cmocka: each test gets an empty Build as its state.
int start_build(void **state);
int end_build(void **state);
#define BUILD_TEST(test) cmocka_unit_test_setup_teardown(test, start_build, end_build)

// Compiles the texts that are not NULL, and links them. Forgets the last build's diagnostics.
bool build_texts(Build *build, const char *const texts[HH_STAGE_COUNT]);
bool build_stages(Build *build, const char *vertex, const char *geometry, const char *fragment);

// The global of that name, which must exist.
const hh_variable *global(const Build *build, hh_stage stage, const char *name);
