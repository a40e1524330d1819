#include "mesh/pack.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// The arrays before these are the attributes of the same number.
enum { TRIANGLES = HH_ATTRIBUTE_COLOR + 1, POLYLINES, WELDED, TANGENTS };

// The native program and the WebAssembly modules must lay the header out alike.
_Static_assert(sizeof(hh_pack_header) == 104, "the packed header has padding");

// The bytes of an array, if the mesh has it.
static uint64_t array_size(const hh_mesh_summary *summary, int array) {
    if (array == TRIANGLES) return (uint64_t)12 * summary->triangle_count;
    if (array == POLYLINES) return (uint64_t)4 * summary->polyline_length;
    if (array == TANGENTS) return (uint64_t)16 * summary->vertex_count;
    return (uint64_t)(array == WELDED ? 4 : 4 * hh_attribute_width(array)) * summary->vertex_count;
}

void hh_mesh_pack(const hh_mesh *mesh, hh_pack *pack) {
    const void *arrays[HH_PACK_ARRAYS] = {[TRIANGLES] = mesh->triangles,
                                          [POLYLINES] = mesh->polylines,
                                          [WELDED] = mesh->welded,
                                          [TANGENTS] = mesh->attributes[HH_ATTRIBUTE_TANGENT]};
    memcpy(arrays, mesh->attributes, TRIANGLES * sizeof *arrays);
    *pack = (hh_pack){.pieces = {{&pack->header, sizeof pack->header}},
                      .header = {.version = HH_PACK_VERSION, .summary = mesh->summary}};
    for (int i = 0; i < HH_PACK_ARRAYS; i++) {
        pack->pieces[1 + i].bytes = arrays[i];
        pack->pieces[1 + i].size = arrays[i] ? (uint32_t)array_size(&mesh->summary, i) : 0;
        if (i < HH_PACK_LISTED_ARRAYS) pack->header.sizes[i] = (uint32_t)pack->pieces[1 + i].size;
    }
}

static bool find_arrays(hh_pack_header *header, size_t size, void **arrays) {
    uint64_t end = sizeof *header;
    if (size < end || header->version < 1 || header->version > HH_PACK_VERSION) return false;
    for (int i = 0; i < HH_PACK_LISTED_ARRAYS; i++) {
        if (!header->sizes[i] && (i == HH_ATTRIBUTE_TEXCOORD || i == HH_ATTRIBUTE_COLOR)) continue;
        if (header->sizes[i] != array_size(&header->summary, i) || end > size) return false;
        arrays[i] = (char *)header + end;
        end += header->sizes[i];
    }
    if (end < size && header->version > 1) {
        arrays[TANGENTS] = (char *)header + end;
        end += array_size(&header->summary, TANGENTS);
    }
    return end == size;
}

static bool is_sound(const hh_mesh *mesh) {
    const hh_mesh_summary *summary = &mesh->summary;
    uint32_t count = summary->vertex_count;
    double sum = summary->radius;
    for (int axis = 0; axis < 3; axis++) sum += summary->origin[axis] + summary->centre[axis];
    bool is_right = isfinite(sum) && summary->radius > 0 && summary->up <= HH_X_UP;
    for (uint32_t i = 0; i < 3 * summary->triangle_count; i++)
        is_right &= mesh->triangles[i] < count;
    // HH_NO_INDEX wraps round to 0.
    for (uint32_t i = 0; i < summary->polyline_length; i++)
        is_right &= mesh->polylines[i] + 1 <= count;
    for (uint32_t i = 0; i < count; i++) is_right &= mesh->welded[i] <= i;
    return is_right && count;
}

hh_mesh *hh_mesh_unpack(void *block, size_t size, hh_diagnostics *diagnostics) {
    void *arrays[HH_PACK_ARRAYS] = {0};
    hh_mesh *mesh = find_arrays(block, size, arrays) ? calloc(1, sizeof *mesh) : NULL;
    if (mesh) {
        mesh->packed = block;
        mesh->summary = ((hh_pack_header *)block)->summary;
        memcpy(mesh->attributes, arrays, TRIANGLES * sizeof *arrays);
        mesh->attributes[HH_ATTRIBUTE_TANGENT] = arrays[TANGENTS];
        mesh->triangles = arrays[TRIANGLES];
        mesh->polylines = arrays[POLYLINES];
        mesh->welded = arrays[WELDED];
        if (is_sound(mesh)) return mesh;
    }
    free(mesh);
    free(block);
    hh_fail(diagnostics, "the packed mesh is damaged, or is from another version");
    return NULL;
}
