// Text to tokens. Nothing is refused here that a skipped #if block may hold.
#pragma once

#include "glsl/compiler.h"

// A NUL or a line end must follow `text`. The last token is T_END, and every line is 0.
Tokens glsl_lex(Compiler *c, const char *text, size_t length);
// Gives the file's tokens their places. A file is only read once, however often it is asked for.
Source *glsl_lex_file(Compiler *c, const hh_file *file);
// The comment that ends a line, or NULL.
const char *glsl_comment_at(const Compiler *c, hh_place place);
bool glsl_read_integer(const char *text, uint32_t *value, bool *is_unsigned);
void glsl_report_stray(Compiler *c, const Token *token);
