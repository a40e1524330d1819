#include "piglit.h"

#include "support/direct.h"

#include <limits.h>
#include <string.h>

// Most of these tests are only a part of a stage, and leave the layouts or main to another shader
// object. Hedgehog takes a stage as one text. So a test is accepted if some way of completing it
// compiles, and rejected only if none does.
enum { MOST_WAYS = 6 };
typedef struct {
    const char *inputs[MOST_WAYS + 1], *outputs[MOST_WAYS + 1];
} Layouts;

static const Layouts layouts[HH_STAGE_COUNT] = {
    [HH_TESS_CONTROL] = {{""}, {"", "layout(vertices = 3) out;"}},
    [HH_TESS_EVALUATION] = {{"", "layout(triangles) in;"}, {""}},
    [HH_GEOMETRY] = {{"layout(triangles) in;", "", "layout(points) in;", "layout(lines) in;",
                      "layout(lines_adjacency) in;", "layout(triangles_adjacency) in;"},
                     {"layout(points, max_vertices = 1) out;", "", "layout(max_vertices = 1) out;",
                      "layout(points) out;"}},
};
static const char *const mains[] = {"", "void main() {}", NULL};

// Returns the number of errors, and gives the first.
static int compile(hh_arena *arena, hh_stage stage, const char *text, const char **error) {
    hh_diagnostics diagnostics = {.arena = arena};
    hh_compile(arena, stage, text, strlen(text), hh_evaluate, &diagnostics);
    *error = first_error(arena, &diagnostics);
    return diagnostics.error_count;
}

// The first error of the completion that comes nearest to compiling, or NULL if one compiles.
static const char *least_error(hh_arena *arena, hh_stage stage, const char *text) {
    const char *least = NULL, *error;
    int fewest = INT_MAX;
    for (const char *const *in = layouts[stage].inputs; *in; in++)
        for (const char *const *out = layouts[stage].outputs; *out; out++)
            for (const char *const *end = mains; *end && fewest; end++) {
                const char *whole = hh_format(arena, "%s\n%s\n%s\n%s\n", text, *in, *out, *end);
                int count = compile(arena, stage, whole, &error);
                if (count < fewest) fewest = count, least = error;
            }
    return least;
}

const char *run_compiler_test(hh_arena *arena, hh_stage stage, const char *text) {
    const char *error;
    // One that is to be linked too is a whole stage.
    if (strstr(text, "check_link: true"))
        compile(arena, stage, text, &error);
    else
        error = least_error(arena, stage, text);
    if (strstr(text, "expect_result: pass")) return error;
    if (!strstr(text, "expect_result: fail")) return "it states no expected result";
    return error ? NULL : WRONGLY_ACCEPTED;
}
