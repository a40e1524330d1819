// What GLSL itself means by a word. Keywords, operators and numeric types are learned at the start,
// and samplers and built-ins when a shader first names them.
#pragma once

#include "glsl/compiler.h"

void glsl_learn_words(Compiler *c);
void glsl_learn_type(Compiler *c, const char *text, const hh_type *type);
// Makes every built-in word known, for a search among them.
void glsl_learn_builtins(Compiler *c);
// The name of an identifier or a keyword, with whatever GLSL means by it.
Name *glsl_word(Compiler *c, const char *chars, size_t length);
