// Directives: conditions, the version, extensions, pragmas and includes.
#pragma once

#include "glsl/compiler.h"

// Points the cursor at the tokens that are left.
void glsl_preprocess(Compiler *c, const hh_file *file, const hh_files *files);
