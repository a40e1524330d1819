// Random geometry shaders whose output is known exactly.
//
// In those from even seeds, every variable is initialised, every index is in range, every loop
// ends, no expression depends on an order of evaluation, and every float is a multiple of 1/4 far
// below 2^22. So two correct implementations give the same bits, and rounding never decides a
// branch. The one thing assumed beyond GLSL is what Hedgehog promises: outputs keep their values
// after EmitVertex, and emits past max_vertices are dropped.
//
// Those from odd seeds also do what GLSL leaves undefined, and so rest on Hedgehog's rules for
// that.
#pragma once

#include "random.h"

#include "base/text.h"

// Ends a line that the promises above rest on, so that the reducer leaves it.
#define NEEDED " // needed"
// The same, and the reducer leaves its brackets too.
#define AS_IT_IS NEEDED " as it is"

// The line after #version, in a shader of the second kind.
#define UNDEFINED_MARK "// May do what GLSL leaves undefined." NEEDED

// The shader expects feed.vert before it, int uniforms from 0 to 4, and floats from -4 to 4.
const char *generate_shader(hh_arena *arena, Random *random);

// A control and an evaluation shader, and sometimes a geometry shader, each under a STAGE_HEADING.
// Every fourth seed does what is undefined.
// No invocation reads what another writes between the same two barriers. Only the outputs whose
// names end in Coord are inexact, and the one that ends in Patch numbers the patches.
const char *generate_tessellation(hh_arena *arena, Random *random);

#define STAGE_HEADING "// The %s shader" AS_IT_IS "\n"
#define PATCH_HEADING "// Patches of "
