#include "glsl/check/checks.h"
#include "glsl/check/errors.h"
#include "glsl/read/cursor.h"
#include "glsl/read/grammar.h"
#include "glsl/read/lexer.h"
#include "glsl/read/preprocessor.h"
#include "glsl/read/vocabulary.h"
#include "glsl/read/word_lists.h"

// shader = { declaration }
static void parse(Compiler *c) {
    if (c->shader->stage == HH_GEOMETRY) {
        c->gl_in.type = glsl_array(c, hh_scalar_type(HH_BOOL), 0, &c->end->place);
        glsl_add_corner_array(c, c->gl_in.type, &c->end->place);
    }
    while (glsl_peek(c) != T_END) {
        const Token *start = c->cursor.token;
        if (glsl_peek(c) == ';') glsl_leave_core(c);
        if (glsl_accept(c, '}'))
            glsl_error(c, &start->place, "this '}' has no '{'");
        else
            glsl_declaration(c, NULL);
        glsl_recover(c, start);
    }
}

hh_shader *hh_compile(hh_arena *arena, hh_stage stage, const char *text, size_t length,
                      hh_evaluator *evaluate, hh_diagnostics *diagnostics) {
    hh_place top = {stage, 1, 1};
    if (length > HH_MAX_SOURCE_BYTES) {
        hh_fail_at(diagnostics, top, "the shader is longer than %d KB", HH_MAX_SOURCE_BYTES / 1024);
        return NULL;
    }
    text = hh_copy_string(arena, text, length);
    if (glsl_starts_with(text, "\xFF\xFE") || glsl_starts_with(text, "\xFE\xFF")) {
        hh_fail_at(diagnostics, top, "this is UTF-16; save the shader as UTF-8");
        return NULL;
    }
    if (glsl_starts_with(text, "\xEF\xBB\xBF")) text += 3, length -= 3;

    hh_shader *shader = HH_NEW(arena, hh_shader, 1);
    shader->stage = stage;
    shader->text = text;
    shader->is_plain_core = true;
    Compiler compiler = {.arena = arena,
                         .shader = shader,
                         .diagnostics = diagnostics,
                         .evaluate = evaluate,
                         .names = {.arena = &compiler.scratch, .text_arena = arena},
                         .has_legacy_names = true,
                         .is_lenient = true,
                         .earlier_errors = diagnostics->error_count},
             *c = &compiler;
    glsl_learn_words(c);
    glsl_preprocess(c, glsl_lex(c, text, length, true).items);
    if (!c->version) glsl_leave_core(c);
    // What follows a faulty directive or character would only be reported twice.
    if (diagnostics->error_count == c->earlier_errors) {
        parse(c);
        if (!c->has_stopped) glsl_finish(c);
    }
    hh_arena_free(&c->scratch);
    return diagnostics->error_count == c->earlier_errors ? shader : NULL;
}
