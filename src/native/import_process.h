// Running Assimp in a process of its own. Many of its readers crash or never return on a damaged
// file, and that must not take the window or the command with it.
#pragma once

#include "mesh/gltf.h"

enum { HH_ASSIMP_COLOR_SETS = 8 };

// One mesh in its place. An array that it lacks is NULL.
typedef struct {
    hh_matrix matrix;
    uint32_t vertex_count, face_count, index_count;
    float *positions, *normals, *tangents, *bitangents, *texcoords; // Three floats a vertex.
    float *colors[HH_ASSIMP_COLOR_SETS];                            // Four.
    uint32_t *face_sizes, *indices;
} hh_assimp_mesh;

typedef struct {
    HH_LIST(hh_assimp_mesh) meshes; // In the order of the file's nodes.
    char *block;                    // From malloc. It holds all the arrays.
    size_t block_size;
} hh_assimp_scene;

// Reads the file at `path`, or with no path the GLB in `glb`. `size` is that of either. An error is
// reported in the draft. Free the scene's block in any case.
hh_assimp_scene hh_run_assimp(hh_draft *draft, const char *path, const char *glb, size_t size);

// A handle for dlsym, or NULL with the reason in dlerror.
void *hh_load_assimp(void);
