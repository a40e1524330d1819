// Finding and reading the files of an effect.
#pragma once

#include "effect/effect.h"

typedef struct {
    hh_files files;
    const char *folder; // What their names start from: empty, or a path with its last slash.
    bool is_built_in;   // So that folder is on no disk.
} hh_shader_files;

// In the order of the alphabet. Counts from 0, and returns NULL past the last.
const char *hh_builtin_effect_name(hh_arena *arena, int index);

// `effect` is a built-in name, a folder with one scene or program, or the path of a scene or a
// shader whose other files lie beside it. What is read lives in `arena`.
bool hh_read_shaders(hh_arena *arena, const char *effect, hh_shader_files *shaders,
                     hh_diagnostics *diagnostics);
