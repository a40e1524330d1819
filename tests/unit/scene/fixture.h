// A scene for each test, and short ways to set it up and look at it.
#pragma once

#include "scene/scene.h"

// cmocka.h needs these first.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define WITH_SCENE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

extern hh_arena arena;
extern hh_diagnostics diagnostics;
extern hh_scene *scene;

int set_up(void **state);
int tear_down(void **state);

// Each of these first forgets earlier diagnostics. A shader gets "#version 330" as its line 1.
bool try_shaders(const char *vertex, const char *geometry, const char *fragment, bool is_edit);
bool try_set(const char *assignments);

// These must succeed. The declarations start on line 2 of a shader that passes triangles through.
void use_shaders(const char *vertex, const char *geometry, const char *fragment);
void use_declarations(const char *declarations);
const char *passing_through(const char *declarations);
void use_shape(const char *name);
void use_obj(const char *text);
void use_camera(const char *text);
hh_frame frame(void);
// Draws of that frame. A helper that it lacks is all zeros.
hh_draw effect_draw(void);
hh_draw surface_draw(void);
hh_draw marks_draw(hh_topology topology);

const hh_parameter *parameter(const char *name);
// As `--set` takes it.
const char *value_of(const char *name);
float component_of(const char *name, int index);

// The table of the whole output.
typedef struct {
    const float *values;
    int rows, columns;
} Table;
Table expanded(void);

// There is one diagnostic, on this line, and its message holds the text.
#define assert_only_diagnostic(at_line, text)                              \
    do {                                                                   \
        assert_int_equal(diagnostics.list.count, 1);                       \
        assert_contains(diagnostics.list.items[0].message, text);          \
        assert_int_equal(diagnostics.list.items[0].place.line, (at_line)); \
    } while (0)

void assert_contains(const char *text, const char *part);

// Collects what an export writes in the hh_text that is its context.
bool append_to_text(void *text, const char *bytes, size_t size);
