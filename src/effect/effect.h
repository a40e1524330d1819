// An effect: a program, compiled, with the parameters and settings that their text declares.
#pragma once

#include "base/files.h"
#include "effect/camera.h"
#include "effect/parameters.h"
#include "effect/settings.h"
#include "pipeline/pipeline.h"

// What a preset or an effect opens on. NULL and NaN leave a thing to someone else.
typedef struct {
    const char *name;
    const char *assignments; // For hh_scene_set_parameters.
    const char *mesh;
    const char *camera;
    double time;
} hh_preset;

// An input of the vertex shader. One with no role has become a uniform.
typedef struct {
    hh_variable *variable;
    hh_binding binding;
} hh_vertex_input;

typedef struct {
    hh_arena arena; // Holds the effect itself.
    hh_files files; // The author's.
    hh_program program;
    const hh_pipeline *pipeline;
    bool is_default[HH_STAGE_COUNT];
    hh_parameters parameters; // Those of the stages that make primitives come first.
    HH_LIST(hh_vertex_input) inputs;
    hh_role transform;       // Which of the view and the projection its shaders apply to the mesh.
    hh_role chain_transform; // Those of them that come after the vertex shader.

    hh_preset opening; // Its name is the title, or NULL. It always has a mesh, a camera and a time.
    HH_LIST(hh_preset) presets;
    double order; // Its place in a gallery.
    hh_settings settings;
    hh_settings implied;       // What they would be with no pragmas.
    hh_patch_layout patches;   // Zeroed with no tessellation.
    const float *background;   // Red, green and blue, or NULL for the usual colour.
    const hh_parameter *clock; // The first uniform that takes the time and is read, or NULL.
} hh_effect;

// Returns NULL after an error. Needs no scene and no mesh, and keeps no pointer to the files.
hh_effect *hh_effect_new(const hh_files *files, hh_diagnostics *diagnostics);

// The plain lit surface, which has no geometry shader.
hh_effect *hh_effect_surface(hh_diagnostics *diagnostics);

// Takes NULL too.
void hh_effect_free(hh_effect *effect);
