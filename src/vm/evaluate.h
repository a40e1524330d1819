// The value of a constant expression.
#pragma once

#include "glsl/glsl.h"

// The evaluator for hh_compile. It also gives the value of a uniform's initialiser.
hh_evaluator hh_evaluate;
