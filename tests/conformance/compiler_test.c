#include "piglit.h"

#include "support/direct.h"

#include <limits.h>
#include <string.h>

// Most of these tests are only a part of a stage, and leave the layouts or main to another shader
// object. Hedgehog takes a stage as one text. So a test is accepted if some way of completing it
// compiles, and rejected only if none does.
static const char *const inputs[] = {
    "layout(triangles) in;",       "",
    "layout(points) in;",          "layout(lines) in;",
    "layout(lines_adjacency) in;", "layout(triangles_adjacency) in;",
};
static const char *const outputs[] = {
    "layout(points, max_vertices = 1) out;",
    "",
    "layout(max_vertices = 1) out;",
    "layout(points) out;",
};
static const char *const mains[] = {"", "void main() {}"};

// The first error of the completion that comes nearest to compiling, or NULL if one compiles.
static const char *least_error(hh_arena *arena, const char *text) {
    const char *error = NULL;
    int fewest = INT_MAX;
    for (int i = 0; fewest && i < HH_COUNT(inputs) * HH_COUNT(outputs) * HH_COUNT(mains); i++) {
        int rest = i / HH_COUNT(mains);
        const char *whole =
            hh_format(arena, "%s\n%s\n%s\n%s\n", text, inputs[rest / HH_COUNT(outputs)],
                      outputs[rest % HH_COUNT(outputs)], mains[i % HH_COUNT(mains)]);
        hh_diagnostics diagnostics = {.arena = arena};
        hh_compile(arena, HH_GEOMETRY, whole, strlen(whole), hh_evaluate, &diagnostics);
        if (diagnostics.error_count >= fewest) continue;
        fewest = diagnostics.error_count;
        error = first_error(arena, &diagnostics);
    }
    return error;
}

const char *run_compiler_test(hh_arena *arena, const char *text) {
    const char *error = least_error(arena, text);
    if (strstr(text, "expect_result: pass")) return error;
    if (!strstr(text, "expect_result: fail")) return "it states no expected result";
    return error ? NULL : WRONGLY_ACCEPTED;
}
