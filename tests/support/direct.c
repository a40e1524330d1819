#include "support/direct.h"

#include "effect/defaults.h"
#include "native/headless.h"
#include "native/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

hh_canvas start_gl(int side, int samples) {
    hh_arena arena = {0};
    hh_diagnostics diagnostics = {.arena = &arena};
    hh_canvas canvas = {0};
    if (!hh_start_headless_gl(&diagnostics) ||
        !hh_canvas_resize(&canvas, side, side, samples, &diagnostics)) {
        hh_print_diagnostics(&diagnostics, NULL);
        exit(2);
    }
    hh_arena_free(&arena);
    return canvas;
}

char *read_text(hh_arena *arena, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(2);
    }
    hh_text text = {.arena = arena};
    char piece[4096];
    do hh_append(&text, piece, fread(piece, 1, sizeof piece, file));
    while (!feof(file) && !ferror(file));
    fclose(file);
    return text.chars;
}

// The product's default, but with a uniform for each of the six levels, as a host program has.
static bool add_control_shader(hh_arena *arena, hh_program *program, hh_diagnostics *diagnostics) {
    const hh_shader *evaluation = program->stages[HH_TESS_EVALUATION];
    if (!program->patch_size) program->patch_size = hh_infer_patch_size(program);
    const char *text = hh_default_control_shader(arena, evaluation, program->patch_size);
    const char *call = strstr(text, "setLevels();");
    const char *main = strstr(text, "void main");
    text = hh_format(arena,
                     "%.*suniform float " HOST_LEVELS "[6];\n%.*s"
                     "for (int i = 0; i < 4; i++) gl_TessLevelOuter[i] = " HOST_LEVELS "[i];\n"
                     "for (int i = 0; i < 2; i++) gl_TessLevelInner[i] = " HOST_LEVELS "[4 + i];%s",
                     (int)(main - text), text, (int)(call - main), main, strchr(call, '\n'));
    hh_shader *control =
        hh_compile(arena, HH_TESS_CONTROL, text, strlen(text), hh_evaluate, diagnostics);
    if (control) hh_link_default_as(arena, control, evaluation);
    program->stages[HH_TESS_CONTROL] = control;
    return control;
}

const hh_pipeline *build_pipeline(hh_arena *arena, const char *const texts[HH_STAGE_COUNT],
                                  int patch_size, attribute_chooser *choose, void *context,
                                  hh_diagnostics *diagnostics) {
    hh_program *program = HH_NEW(arena, hh_program, 1);
    program->patch_size = patch_size;
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) {
        if (!texts[stage]) continue;
        program->stages[stage] =
            hh_compile(arena, stage, texts[stage], strlen(texts[stage]), hh_evaluate, diagnostics);
        if (!program->stages[stage]) return NULL;
    }
    if (texts[HH_TESS_EVALUATION] && !texts[HH_TESS_CONTROL] &&
        !add_control_shader(arena, program, diagnostics))
        return NULL;
    if (!hh_link(arena, program, diagnostics)) return NULL;
    hh_variables globals = program->stages[HH_VERTEX]->globals;
    for (int i = 0; i < globals.count; i++) {
        hh_variable *input = globals.items[i];
        if (input->storage == HH_INPUT && input->system == HH_ORDINARY)
            input->attribute = choose(context, input->name);
    }
    return hh_pipeline_build(arena, program, diagnostics);
}

uint32_t *initial_uniforms(hh_arena *arena, const hh_program *program) {
    uint32_t *words = HH_NEW(arena, uint32_t, program->uniform_words + 1);
    for (int i = 0; i < program->uniforms.count; i++) {
        const hh_variable *uniform = program->uniforms.items[i];
        if (uniform->initializer) hh_evaluate(uniform->initializer, words + uniform->offset);
    }
    return words;
}

uint32_t number_to_word(hh_kind kind, double number) {
    if (kind == HH_BOOL) return number != 0;
    if (kind != HH_FLOAT) return (uint32_t)(int64_t)number;
    union {
        float number;
        uint32_t word;
    } value = {(float)number};
    return value.word;
}

typedef struct {
    hh_arena *arena;
    captured_rows *rows;
    int columns;
} row_sink;

static bool take_rows(void *context, const hh_chunk *chunk) {
    const row_sink *sink = context;
    for (uint32_t i = 0; i < chunk->index_count; i++, sink->rows->row_count++) {
        const uint32_t *vertex = chunk->vertices + (size_t)chunk->indices[i] * sink->columns;
        for (int column = 0; column < sink->columns; column++)
            HH_PUSH(sink->arena, sink->rows->words, vertex[column]);
    }
    return true;
}

bool capture_rows(hh_arena *arena, hh_renderer *renderer, const hh_draw *draw, hh_path path,
                  captured_rows *rows, hh_diagnostics *diagnostics) {
    *rows = (captured_rows){0};
    row_sink sink = {arena, rows, draw->pipeline->columns.count};
    return hh_capture(renderer, draw, path, &(hh_sink){take_rows, &sink}, diagnostics);
}

hh_draw *leave_only_effect(hh_frame *frame) {
    frame->picture.count = 1;
    hh_pass *pass = frame->picture.items;
    hh_draw *effect = pass->draws.items;
    while (effect->is_helper) effect++;
    pass->draws.items[0] = *effect;
    pass->draws.count = 1;
    return pass->draws.items;
}

const char *first_error(hh_arena *arena, const hh_diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->list.count; i++) {
        hh_diagnostic found = diagnostics->list.items[i];
        if (found.severity == HH_ERROR)
            return hh_format(arena, "%s:%d:%d: %s", hh_stage_name(found.place.stage),
                             found.place.line, found.place.column, found.message);
    }
    return NULL;
}
