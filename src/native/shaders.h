// Finding and reading the shaders of an effect.
#pragma once

#include "effect/effect.h"

typedef struct {
    hh_sources sources;
    const char *paths[HH_STAGE_COUNT]; // For messages. NULL for a stage that has no file.
} hh_shader_files;

// In the order of the alphabet. Counts from 0, and returns NULL past the last.
const char *hh_builtin_effect_name(hh_arena *arena, int index);

// Whether the path ends as a shader's does, in .geom, .vs or the like.
bool hh_is_shader_path(const char *path);

// `effect` is a built-in name, a folder with one geometry shader, or the path of a shader whose
// other stages lie beside it under the same name. What is read lives in `arena`.
bool hh_read_shaders(hh_arena *arena, const char *effect, hh_shader_files *files,
                     hh_diagnostics *diagnostics);
