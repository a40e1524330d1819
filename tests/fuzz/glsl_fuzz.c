// Any text either gets an error, or compiles, links and translates. A form feed parts the stages,
// in the order geometry, vertex, fragment.
#include "expand/translate.h"

#include <stdlib.h>
#include <string.h>

static void check(bool holds) {
    if (!holds) abort();
}

static bool compile(hh_arena *arena, const char *text, size_t size, hh_program *program,
                    hh_diagnostics *diagnostics) {
    static const hh_stage order[] = {HH_GEOMETRY, HH_VERTEX, HH_FRAGMENT};
    static const char empty[] = "void main() {}";
    bool compiled = true;
    for (int i = 0; i < HH_COUNT(order); i++) {
        const char *feed = memchr(text, '\f', size);
        size_t length = feed ? (size_t)(feed - text) : size;
        int earlier = diagnostics->error_count;
        if (length || order[i] != HH_GEOMETRY) {
            hh_shader *shader =
                hh_compile(arena, order[i], length ? text : empty, length ? length : strlen(empty),
                           hh_evaluate, diagnostics);
            check(!shader == (diagnostics->error_count > earlier));
            compiled &= (program->stages[order[i]] = shader) != NULL;
        }
        text += length + (feed != NULL);
        size -= length + (feed != NULL);
    }
    return compiled;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    hh_arena arena = {0};
    hh_diagnostics diagnostics = {.arena = &arena};
    hh_program program = {0};
    const hh_pipeline *pipeline = NULL;
    if (compile(&arena, (const char *)bytes, size, &program, &diagnostics) &&
        hh_link(&arena, &program, &diagnostics))
        pipeline = hh_pipeline_build(&arena, &program, &diagnostics);
    check(!pipeline == (diagnostics.error_count > 0));
    for (hh_path path = HH_PATH_INSTANCED; pipeline && path <= HH_PATH_STAGE; path++)
        check(hh_translate(&arena, pipeline, path,
                           path == HH_PATH_STAGE ? HH_GLSL_330 : HH_GLSL_ES_300)
                  .stages[HH_VERTEX]
                  .text);
    hh_arena_free(&arena);
    return 0;
}
