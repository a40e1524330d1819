// Gives one result to each operation that GLSL leaves undefined for some operands.
#pragma once

#include "glsl/compiler.h"

// Puts a function of builtins/guards.glsl in place of each such operation, unless the ranges of its
// operands show that it is defined. It comes last, on a shader with no errors.
void glsl_add_guards(Compiler *c);
