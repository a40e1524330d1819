// A mesh as one block of bytes that is used where it lies, with no parsing. Meshes travel so from
// the worker that reads files to the page, and the sample models are stored so.
#pragma once

#include "mesh/mesh.h"

// A header, then the arrays that it lists, all little-endian. Version 2 is version 1 followed by
// the tangents, if the mesh has any.
enum { HH_PACK_VERSION = 2, HH_PACK_LISTED_ARRAYS = 7, HH_PACK_ARRAYS };

typedef struct {
    uint32_t version;
    uint32_t sizes[HH_PACK_LISTED_ARRAYS]; // In bytes, and 0 for an array that the mesh lacks.
    hh_mesh_summary summary;
} hh_pack_header;

// The packed mesh is these pieces end to end. They point into the mesh and into this struct, so
// that packing needs no second copy of a large mesh.
typedef struct {
    struct {
        const void *bytes;
        size_t size;
    } pieces[1 + HH_PACK_ARRAYS];
    hh_pack_header header;
} hh_pack;

void hh_mesh_pack(const hh_mesh *mesh, hh_pack *pack);

// Takes over `block`, which comes from malloc, even on failure. Refuses a later version, and any
// size or index that would lead outside the mesh.
hh_mesh *hh_mesh_unpack(void *block, size_t size, hh_diagnostics *diagnostics);
