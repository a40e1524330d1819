// Any text either gets an error, or compiles, links and translates. A form feed parts the stages,
// in the order geometry, vertex, fragment.
#include "lower/translate.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void check(bool holds) {
    if (!holds) abort();
}

// Stands in for a missing vertex or fragment shader. It is compiled once, to save time.
static hh_shader *empty_shader(hh_stage stage) {
    static const char text[] = "void main() {}";
    static hh_arena arena;
    static hh_shader *shaders[HH_STAGE_COUNT];
    hh_diagnostics diagnostics = {.arena = &arena};
    if (!shaders[stage] && hh_stages[stage].is_required)
        shaders[stage] = hh_compile(&arena, stage, text, strlen(text), hh_evaluate, &diagnostics);
    return shaders[stage];
}

static bool compile(hh_arena *arena, const char *text, size_t size, hh_program *program,
                    hh_diagnostics *diagnostics) {
    static const hh_stage order[] = {HH_GEOMETRY, HH_VERTEX, HH_FRAGMENT};
    for (int i = 0; i < HH_COUNT(order); i++) {
        const char *feed = memchr(text, '\f', size);
        size_t length = feed ? (size_t)(feed - text) : size;
        int earlier = diagnostics->error_count;
        hh_shader *shader =
            length ? hh_compile(arena, order[i], text, length, hh_evaluate, diagnostics)
                   : empty_shader(order[i]);
        check(!length || !shader == (diagnostics->error_count > earlier));
        program->stages[order[i]] = shader;
        text += length + (feed != NULL);
        size -= length + (feed != NULL);
    }
    return !diagnostics->error_count;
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

typedef struct {
    size_t start, length;
} Span;

static bool is_in_word(uint8_t byte) {
    return isalnum(byte) || byte == '_';
}

static bool is_in_statement(uint8_t byte) {
    return !strchr(";{}\f", byte);
}

static Span span_at(const uint8_t *bytes, size_t size, size_t at, bool (*belongs)(uint8_t)) {
    size_t end = at;
    while (at && belongs(bytes[at - 1])) at--;
    while (end < size && belongs(bytes[end])) end++;
    return (Span){at, end - at};
}

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);

// Changed bytes mostly give syntax errors. A word or a statement put in the place of another
// reaches the type checker and the translator.
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed) {
    if (!size || seed % 2) return LLVMFuzzerMutate(bytes, size, most);
    bool (*belongs)(uint8_t) = seed % 8 ? is_in_word : is_in_statement;
    Span from = span_at(bytes, size, (seed >> 3) % size, belongs);
    Span to = span_at(bytes, size, (seed >> 17) % size, belongs);
    size_t new_size = size - to.length + from.length, rest = to.start + to.length;
    if (new_size > most) return LLVMFuzzerMutate(bytes, size, most);
    hh_arena arena = {0};
    const uint8_t *piece = hh_copy(&arena, bytes + from.start, from.length);
    memmove(bytes + to.start + from.length, bytes + rest, size - rest);
    memcpy(bytes + to.start, piece, from.length);
    hh_arena_free(&arena);
    return new_size;
}
