// Stepping through tokens, and past a syntax error.
#pragma once

#include "glsl/compiler.h"

int glsl_peek(const Compiler *c);
// Whether the token is one of these punctuation marks.
bool glsl_is_mark(const Token *token, const char *marks);
const Token *glsl_next(Compiler *c);
bool glsl_accept(Compiler *c, int kind);
void glsl_expect(Compiler *c, char mark);
bool glsl_at_name(Compiler *c);
// Returns NULL after an error.
const Token *glsl_expect_name(Compiler *c);
// The name after a comma, or NULL where the list ends.
const Token *glsl_further_name(Compiler *c);
// Each rule that recurses starts with this, and ends with `c->recursion--`.
void glsl_descend(Compiler *c);

void glsl_syntax_error(Compiler *c, const char *expected);
// Gives up on the statement after an error that has been reported.
void glsl_lose_place(Compiler *c);
// After a syntax error, moves past the statement or declaration that began at `start`.
void glsl_recover(Compiler *c, const Token *start);
