// What a scene draws: passes of objects. A scene file gives many, and a lone program is a script of
// one pass with one object.
#pragma once

#include "base/limits.h"
#include "effect/effect.h"
#include "mesh/mesh.h"
#include "pipeline/frame.h"
#include "scene/texture_source.h"

// A feed, and the serial of its contents.
typedef struct {
    hh_feed feed;
    hh_serial serial;
} hh_source;

// A mesh, and what is known of its feeds.
typedef struct hh_model {
    hh_mesh *mesh;
    // Without tangents and with them. 0 until needed.
    hh_serial feed_serials[2][HH_TOPOLOGY_COUNT][HH_PLACEMENT_COUNT];
    hh_patch_layout patch_layout; // Of those feeds that hold patches.
    bool is_fitted;               // To the unit sphere. Otherwise it keeps its own coordinates.
    // Drawn while there is no mesh. NULL for a model that always has one.
    struct hh_model *stand_in;
} hh_model;

// A set of stages, compiled once for all the objects that use it.
typedef struct {
    hh_effect *effect;
    hh_serial serial; // Given by the scene.
} hh_compiled;

// A camera that a scene file places. The user's camera turns and scales its picture in the
// projection, as in glman, so that eye space stays where the author put it.
typedef struct {
    float view[16];
    float pivot;   // The distance of the point that the picture turns round.
    float setback; // How much further the projection pushes the scene away.
    // The window, at a distance of 1 in perspective. A picture of another shape shows more.
    float centre[2], half_size[2], aspect;
    // Of a light. Without perspective its depths span this much round the pivot, so that a
    // shadow's usual bias is small. The camera's span 2,000, as in glman.
    float reach;
    bool is_perspective;
    bool is_fixed; // The user's camera does not move it.
} hh_viewpoint;

// A control of the whole effect, and a parameter of one program that follows it. Each is an index.
typedef struct {
    int control, parameter;
} hh_link_to_control;

typedef HH_LIST(hh_link_to_control) hh_links;

typedef struct {
    hh_compiled *compiled;
    // In a scene file's object, a shallow copy of the compiled one with values and settings of its
    // own.
    hh_effect *effect;
    hh_links links;
    hh_model *model;               // NULL for the scene's own mesh.
    const hh_viewpoint *viewpoint; // NULL for the scene's own camera.
    const float *transform;        // From the model to the world, or NULL.
    float color[4];
    float point_size, line_width; // 0 for the usual.
    bool is_wire;
    // For each sampler in turn. With NULL it has the user's image or a built-in picture.
    const hh_texture_source *texture_sources[HH_MAX_SAMPLERS];
    struct hh_script_target *targets[HH_MAX_SAMPLERS]; // These come before the sources.
    struct hh_script_simulation *simulation; // Whose particles it steps or draws, or NULL.
    bool is_left_out;                        // Of the picture, as one that steps particles is.
    int pass;
    const char *name; // Its command, or NULL for a lone program.
    hh_place place;

    // What its last draw points at.
    hh_texture textures[HH_MAX_SAMPLERS];
    hh_source unsourced; // What `vertices` draws. Its indices are from malloc.
} hh_object;

typedef struct {
    hh_clear clear;
    const struct hh_destination *destination; // NULL for all of the screen.
} hh_script_pass;

typedef enum { HH_IMAGE_ASSET, HH_MODEL_ASSET, HH_SHAPEFILE_ASSET } hh_asset_kind;

// A file that a scene file names, or a built-in mesh, which the host is to supply.
typedef struct {
    const char *name; // As written, with forward slashes.
    const char *path; // The same, from where the names of the effect's files start.
    hh_asset_kind kind;
    hh_place place;
    hh_model *model;  // NULL for an image.
    bool is_optional; // Its stand-in is as good, so nothing need be said if it is missing.
} hh_asset;

typedef struct {
    hh_arena arena; // Holds the script itself.
    // Its files, controls, presets and clock. For a scene file it has no program of its own.
    hh_effect *whole;
    HH_LIST(hh_compiled *) compiled;
    HH_LIST(hh_model *) models;
    HH_LIST(hh_script_pass) passes;
    HH_LIST(hh_object) objects; // In the order of their passes. There is at least one.
    int first_selected;         // The object that the inspector starts on.
    bool is_lone;               // One program that draws straight to the screen.

    struct hh_script_passes *more; // See scene/passes. NULL in a module that leaves that out.

    // Only a scene file has these.
    const hh_file *file;
    HH_LIST(hh_asset) assets;
    const char *note;   // For its reader, or NULL.
    int window_size[2]; // Zero unless it asks for one.
} hh_script;

hh_script *hh_script_new(void);

// Returns NULL after an error.
hh_script *hh_script_of_program(const hh_files *files, hh_diagnostics *diagnostics);

// Takes NULL too.
void hh_script_free(hh_script *script);

// Whether a lone program may be drawn otherwise by a script that has passes: see passes/lone.c.
bool hh_may_need_passes(const hh_effect *effect);

// Whether any object is the scene's own mesh.
bool hh_script_has_mesh(const hh_script *script);

// What a frame starts from on the screen: that colour, or with NULL the usual one.
hh_clear hh_screen_clear(const float *background);
