#include "glsl/read/vocabulary.h"

#include "glsl/builtins/builtins.h"
#include "glsl/builtins/samplers.h"
#include "glsl/check/errors.h"
#include "glsl/read/word_lists.h"

const hh_type glsl_void = {.kind = HH_VOID, .name = "void"};

void glsl_learn_type(Compiler *c, const char *text, const hh_type *type) {
    Name *name = glsl_name(&c->names, NULL, text);
    name->kind = T_TYPE;
    name->type = type;
}

static void learn_types(Compiler *c) {
    glsl_learn_type(c, "void", &glsl_void);
    for (int rows = 1; rows <= 4; rows++) {
        for (hh_kind kind = HH_BOOL; kind <= HH_FLOAT; kind++)
            glsl_learn_type(c, hh_numeric_type(kind, rows, 1)->name,
                            hh_numeric_type(kind, rows, 1));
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
    const char *keywords = KEYWORDS;
    for (int kind = T_CONST; *keywords; kind++)
        learn(c, glsl_next_word(&c->scratch, &keywords), kind, HH_NO_OP);
    for (hh_op op = HH_ADD; op <= HH_XOR; op++) {
        const char *spelling = hh_op_spelling(op);
        learn(c, spelling, T_OPERATOR, op);
        if (op <= HH_BIT_XOR) learn(c, hh_format(&c->scratch, "%s=", spelling), T_ASSIGNMENT, op);
        if (op <= HH_SUBTRACT)
            learn(c, hh_format(&c->scratch, "%s%s", spelling, spelling), T_STEP, op);
    }
    learn_types(c);
}

Name *glsl_word(Compiler *c, const char *chars, size_t length) {
    Name *word = glsl_intern(&c->names, NULL, chars, length);
    if (word->kind) return word;
    word->kind = T_IDENTIFIER;
    glsl_find_entries(c, word);
    if (glsl_starts_with(word->text + (*chars == 'i' || *chars == 'u'), "sampler")) {
        glsl_learn_samplers(c);
    }
    return word;
}

void glsl_learn_builtins(Compiler *c) {
    for (int i = 0; i < glsl_table_row_count; i++)
        glsl_word(c, glsl_table_text + glsl_table_rows[i].at, glsl_table_rows[i].length);
    glsl_learn_samplers(c);
}
