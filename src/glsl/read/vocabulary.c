#include "glsl/read/vocabulary.h"

#include "glsl/builtins/builtins.h"
#include "glsl/builtins/samplers.h"
#include "glsl/check/errors.h"

void glsl_learn_type(Compiler *c, const char *text, const hh_type *type) {
    Name *name = glsl_name(&c->names, NULL, text);
    name->kind = T_TYPE;
    name->type = type;
}

static void learn_types(Compiler *c) {
    static const hh_kind kinds[] = {HH_BOOL, HH_INT, HH_UINT, HH_FLOAT};
    glsl_learn_type(c, "void", &hh_void);
    for (int rows = 1; rows <= 4; rows++) {
        for (int i = 0; i < HH_COUNT(kinds); i++) {
            const hh_type *type = hh_numeric_type(kinds[i], rows, 1);
            glsl_learn_type(c, type->name, type);
        }
        for (int columns = 2; rows > 1 && columns <= 4; columns++) {
            const hh_type *type = hh_numeric_type(HH_FLOAT, rows, columns);
            glsl_learn_type(c, type->name, type);
            glsl_learn_type(c, hh_format(&c->scratch, "mat%dx%d", columns, rows), type);
        }
    }
}

static void learn(Compiler *c, const char *text, int kind, hh_op op) {
    Name *name = glsl_name(&c->names, NULL, text);
    name->kind = (uint8_t)(name->length == 1 ? *text : kind);
    name->op = (uint8_t)op;
}

void glsl_learn_words(Compiler *c) {
    for (int kind = 0; kind < TOKEN_KIND_COUNT; kind++)
        if (glsl_is_keyword(kind)) learn(c, glsl_keywords[kind].text, kind, HH_NO_OP);
    for (hh_op op = 0; op < HH_OP_COUNT; op++) {
        const char *spelling = hh_operations[op].spelling;
        if (hh_operations[op].operator_class != HH_NOT_BINARY) learn(c, spelling, T_OPERATOR, op);
        if (hh_has_assigning_form(op))
            learn(c, hh_format(&c->scratch, "%s=", spelling), T_ASSIGNMENT, op);
    }
    learn(c, "++", T_STEP, HH_ADD);
    learn(c, "--", T_STEP, HH_SUBTRACT);
    learn(c, "##", T_PASTE, HH_NO_OP);
    learn_types(c);
}

Name *glsl_word(Compiler *c, const char *chars, size_t length) {
    Name *word = glsl_intern(&c->names, NULL, chars, length);
    if (word->kind) return word;
    word->kind = T_IDENTIFIER;
    glsl_find_entries(c, word);
    if (hh_starts_with(word->text + (*chars == 'i' || *chars == 'u'), "sampler")) {
        glsl_learn_samplers(c);
    }
    return word;
}

void glsl_learn_builtins(Compiler *c) {
    for (int i = 0; i < glsl_table_row_count; i++)
        glsl_word(c, glsl_table_text + glsl_table_rows[i].at, glsl_table_rows[i].length);
    glsl_learn_samplers(c);
}
