#include "native/builtin_meshes.h"

#include "base/embedded.h"
#include "mesh/pack.h"
#include "mesh/shapes.h"

#include <stdlib.h>
#include <string.h>

extern const hh_embedded_file hh_sample_meshes[];

const char *hh_builtin_mesh_name(int index) {
    int shape_count = 0;
    while (hh_shape_name(shape_count)) shape_count++;
    if (index < shape_count) return hh_shape_name(index);
    const hh_embedded_file *sample = hh_sample_meshes;
    for (index -= shape_count; index && sample->name; index--) sample++;
    return sample->name;
}

hh_mesh *hh_builtin_mesh(const char *name, hh_diagnostics *diagnostics) {
    for (const hh_embedded_file *sample = hh_sample_meshes; sample->name; sample++) {
        if (!hh_equal(name, sample->name)) continue;
        void *block = malloc(sample->size);
        if (!block) abort();
        return hh_mesh_unpack(memcpy(block, sample->bytes, sample->size), sample->size,
                              diagnostics);
    }
    return hh_shape(name);
}

void hh_draft_add_builtin(hh_draft *draft, hh_mesh *mesh) {
    hh_topology primitive = hh_mesh_topology(mesh);
    hh_feed feed;
    if (!hh_mesh_feed(mesh, primitive, HH_AS_IN_FILE, &feed, draft->diagnostics)) abort();
    hh_part part = {.mode = primitive == HH_TRIANGLES ? HH_PART_TRIANGLES
                            : primitive == HH_LINES   ? HH_PART_LINES
                                                      : HH_PART_POINTS,
                    .matrix = HH_IDENTITY,
                    .vertex_count = feed.vertex_count,
                    .index_count = feed.primitive_count * (uint32_t)feed.primitive.corners,
                    .indices = feed.indices};
    memcpy(part.attributes, mesh->attributes, sizeof part.attributes);
    hh_draft_add_part(draft, &part);
}
