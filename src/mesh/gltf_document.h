// Finding things in a glTF document. A value that is missing is NULL, which every function takes.
#pragma once

#include "mesh/fill.h"
#include "mesh/gltf.h"

#include <string.h>

typedef struct {
    hh_draft *draft;
    const hh_json *root;
    const hh_span *buffers;
    size_t buffer_bytes;
    hh_span *decoded_views; // For each view: from malloc, once it has been decompressed.
} Gltf;

// Counts, offsets and indices. One that is not valid comes out too large for any check to pass.
static inline double size_of(const hh_json *value) {
    double number = hh_json_value(value);
    return number >= 0 && number == floor(number) ? fmin(number, UINT32_MAX) : UINT32_MAX;
}

static inline const hh_json *item(const hh_json *array, size_t index) {
    return index < hh_json_length(array) ? &array->items[index] : NULL;
}

// One of the document's "nodes", "meshes" and so on. Fails if there is none at that index.
static inline const hh_json *entry(Gltf *gltf, const char *list, const hh_json *index) {
    const hh_json *found = item(hh_json_get(gltf->root, list), (size_t)size_of(index));
    if (index && found) return found;
    hh_draft_fail(gltf->draft, "there is no entry %g in its %s", hh_json_value(index), list);
    return NULL;
}

// The bytes of a buffer view, or none after an error.
hh_span hh_gltf_read_view(Gltf *gltf, const hh_json *index);

typedef struct {
    size_t count, components; // The file's components, which may be fewer than were asked for.
    const void *items;        // In the file's own buffer, if they lie there as they are wanted.
    void *copy;               // Otherwise the same, from malloc.
} hh_gltf_array;

// Reads each element of an accessor as `width` floats, or with a width of 0 as one index. Gives an
// empty array for an `index` of NULL and after most errors. Free its copy in any case.
hh_gltf_array hh_gltf_read_accessor(Gltf *gltf, const hh_json *index, size_t width);

// Its floats as a copy that may be changed. NULL for an empty array, and after an error.
float *hh_gltf_own_floats(Gltf *gltf, hh_gltf_array *array, size_t width);

// How a node places and deforms its mesh.
typedef struct {
    hh_matrix matrix;
    const hh_json *morph_weights;
    const hh_matrix *joints; // From the mesh to the scene. NULL with no skin.
    size_t joint_count;
} hh_gltf_pose;

void hh_gltf_add_primitive(Gltf *gltf, const hh_json *primitive, const hh_gltf_pose *pose);
