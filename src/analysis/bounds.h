// What a shader's text alone proves.
#pragma once

#include "glsl/tree/query.h"

// Whether counting shows that the loops have few iterations.
bool hh_loops_are_bounded(const hh_shader *shader);

// The most primitives that one invocation of a geometry shader can make. Authors often declare a
// max_vertices many times too large, so this counts along the text. Given the uniforms' words, it
// counts for just those values.
int hh_most_primitives(const hh_shader *shader, const uint32_t *uniforms);
