// What a host program would know of its tessellation shaders, guessed from their text.
#pragma once

#include "effect/effect.h"

// Marks the uniforms that are levels or height maps, before they get their starting values.
void hh_mark_tessellation_parameters(hh_effect *effect);

// Sets the effect's implied settings, and returns the name of a mesh that has fitting patches.
const char *hh_suit_patches(hh_effect *effect);

// Needs the pipeline, and the parameters' defaults.
hh_patch_layout hh_find_patch_layout(const hh_effect *effect);
