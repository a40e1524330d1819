// What the files of scene/ share among themselves.
#pragma once

#include "mesh/findings.h"
#include "scene/scene.h"

#include <cglm/types.h>

// A user's picture for the samplers of one name.
typedef struct hh_image {
    struct hh_image *next;
    const char *sampler;
    hh_texture texture;
} hh_image;

// What the inspector adds to a frame, and takes from it.
typedef struct {
    hh_arena arena;
    struct {
        hh_feed feed; // Has colours and no normals. No primitives: the pass is skipped.
        hh_serial serial;
    } passes[2];       // Faces, then lines or points.
    bool is_alone;     // Only `primitive` is run, and the surface is not drawn.
    bool hides_effect; // The marks stand in for its output.
    uint32_t primitive;
    hh_counts counts;   // Of that primitive.
    vec3 focus;         // The camera circles this point,
    float focus_radius; // and counts its distance in these. 0 means the mesh's.
    void *memory;       // From malloc, for feeds that grow with the mesh.
} hh_marks;

typedef struct hh_scene_state {
    hh_serial last_serial, effect_serial, mesh_serial;
    hh_scene before; // The effect before this one, or NULL, with the camera and time that it had.
    hh_effect *surface;
    hh_marks marks;
    vec3 bounds[2]; // The least and the greatest corner of the feed with this serial.
    hh_serial bounds_serial;
    hh_findings findings;
    bool has_findings;

    hh_arena arena; // Holds the scene and the built-in pictures.
    const uint8_t *pictures[HH_TEXTURE_2D_ARRAY + 1];
    hh_image *images;
    HH_LIST(hh_texture) textures; // Of the last frame.
} hh_scene_state;

// Serials below the first are those of things that never change: the built-in pictures by their
// shape, and the surface. One number may name a pipeline and a texture, since those never mix.
enum { HH_SURFACE_SERIAL = 1, HH_SERIAL_STEP = 16 };

// Leaves room after the serial for those of a mesh's feeds.
hh_serial hh_next_serial(hh_scene *scene);

void hh_clear_marks(hh_scene *scene);

hh_placement hh_scene_placement(const hh_scene *scene);

// The draw of the effect's pass, over the whole mesh whatever is marked.
bool hh_scene_draw(hh_scene *scene, hh_draw *draw, hh_diagnostics *diagnostics);

// The present value of one of the camera's matrices. With no role it is the identity.
void hh_scene_matrix(const hh_scene *scene, hh_role role, mat4 matrix);

// Writes the automatic values of an effect's parameters.
void hh_scene_supply(const hh_scene *scene, hh_effect *effect, const hh_draw *draw);

// Gives a draw the textures that its samplers count into.
void hh_scene_textures(hh_scene *scene, hh_draw *draw);
