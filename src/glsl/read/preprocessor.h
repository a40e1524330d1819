// Directives: conditions, the version, extensions and pragmas.
#pragma once

#include "glsl/compiler.h"

// Points the cursor at the tokens that are left.
void glsl_preprocess(Compiler *c, const Token *tokens);
