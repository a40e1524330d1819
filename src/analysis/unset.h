// Definite assignment: whether a shader gives each variable a value before it reads it.
#pragma once

#include "glsl/tree/query.h"

// Errs towards true. A variable that is written in parts counts as read first, and an output as
// read wherever a vertex or a fragment is finished.
bool hh_may_read_unset(const hh_shader *shader);
