#include "mesh/pack.h"

#include <stdlib.h>
#include <string.h>

enum { TRIANGLES = HH_ATTRIBUTE_COUNT, POLYLINES, WELDED };

// The native program and the WebAssembly modules must lay the header out alike.
_Static_assert(sizeof(hh_pack_header) == 104, "the packed header has padding");

void hh_mesh_pack(const hh_mesh *mesh, hh_pack *pack) {
    const hh_mesh_summary *summary = &mesh->summary;
    const void *arrays[HH_PACK_ARRAYS] = {
        [TRIANGLES] = mesh->triangles, [POLYLINES] = mesh->polylines, [WELDED] = mesh->welded};
    uint32_t words[HH_PACK_ARRAYS] = {[TRIANGLES] = 3 * summary->triangle_count,
                                      [POLYLINES] = summary->polyline_length,
                                      [WELDED] = summary->vertex_count};
    for (int i = 0; i < HH_ATTRIBUTE_COUNT; i++) {
        arrays[i] = mesh->attributes[i];
        if (arrays[i]) words[i] = summary->vertex_count * (uint32_t)hh_attribute_width(i);
    }

    *pack = (hh_pack){.pieces = {{&pack->header, sizeof pack->header}},
                      .header = {.version = HH_PACK_VERSION, .summary = *summary}};
    for (int i = 0; i < HH_PACK_ARRAYS; i++) {
        pack->pieces[1 + i].bytes = arrays[i];
        pack->pieces[1 + i].size = pack->header.sizes[i] = 4 * words[i];
    }
}

hh_mesh *hh_mesh_unpack(void *block, size_t size, hh_diagnostics *diagnostics) {
    const hh_pack_header *header = block;
    void *arrays[HH_PACK_ARRAYS] = {0};
    uint64_t end = sizeof *header;
    bool is_ours = size >= end && header->version == HH_PACK_VERSION;
    for (int i = 0; is_ours && i < HH_PACK_ARRAYS && end <= size; i++) {
        if (header->sizes[i]) arrays[i] = (char *)block + end;
        end += header->sizes[i];
    }
    hh_mesh *mesh = is_ours && end == size ? calloc(1, sizeof *mesh) : NULL;
    if (!mesh) {
        free(block);
        hh_fail(diagnostics, "the packed mesh is cut off, or is from another version");
        return NULL;
    }
    mesh->packed = block;
    mesh->summary = header->summary;
    memcpy(mesh->attributes, arrays, sizeof mesh->attributes);
    mesh->triangles = arrays[TRIANGLES];
    mesh->polylines = arrays[POLYLINES];
    mesh->welded = arrays[WELDED];
    return mesh;
}
