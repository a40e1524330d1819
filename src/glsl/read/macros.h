// Defining and expanding macros, by the rules of C.
#pragma once

#include "glsl/compiler.h"

typedef struct {
    Compiler *c;
    Tokens pending; // A stack: the next token is the last.
    int budget, depth, line_shift;
} Expander;

void glsl_predefine(Compiler *c, const char *name, int value);
void glsl_define(Compiler *c, const Token *name, const Token *end);
void glsl_expand(Expander *x, const Token *first, const Token *end, Tokens *out);
Token glsl_number_token(Compiler *c, const Token *at, int value);
