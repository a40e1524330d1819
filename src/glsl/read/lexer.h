// Text to tokens. Nothing is refused here that a skipped #if block may hold.
#pragma once

#include "glsl/compiler.h"

// A NUL or a line end must follow `text`. The last token is T_END. Without places,
// every line is 0.
Tokens glsl_lex(Compiler *c, const char *text, size_t length, bool has_places);
bool glsl_read_integer(const char *text, uint32_t *value, bool *is_unsigned);
void glsl_report_stray(Compiler *c, const Token *token);
