// The images, tables and models that travel with an exercise. The solution and every answer get the
// same ones. A scene finds them by the names that it gives, and a lone program by its samplers'.
#pragma once

#include "exercise/entries.h"
#include "scene/scene.h"

typedef struct {
    hh_files files;
    hh_pixels *pixels; // For each file. A model has no bytes here.
} hh_assets;

// Takes from `entries` those that the scene uses. Fails if it names one that is not there.
bool hh_choose_assets(hh_arena *arena, const hh_scene *scene, hh_entries entries, hh_files *files,
                      hh_diagnostics *diagnostics);

// Decodes the images, once for all answers.
bool hh_open_assets(hh_arena *arena, hh_files files, hh_assets *assets,
                    hh_diagnostics *diagnostics);

// Whether the path's first folder, or else the file, has the name of a sampler or of a table.
bool hh_is_named_for_sampler(hh_arena *arena, const hh_parameters *parameters, const char *path);

// The sampler of each file, which its folder names, or else the file itself: uBark/oak.jpg and
// uBark.jpg both go to uBark. Several in a folder are layers, uSky.0 and so on. NULL for one that
// is left over beside a cube's six faces.
const char **hh_samplers_of(hh_arena *arena, const hh_files *files);

// Whatever cannot be given keeps its stand-in.
bool hh_give_assets(hh_scene *scene, const hh_assets *assets, hh_diagnostics *diagnostics);
