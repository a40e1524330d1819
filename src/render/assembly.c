#include "render/assembly.h"

#include "render/upload.h"

GLenum hh_gl_mode(hh_topology topology) {
    enum {
        LINES_ADJACENCY = 0xA,
        TRIANGLES_ADJACENCY = 0xC,
        PATCHES = 0xE
    }; // ES has no names for them.
    static const GLenum modes[HH_TOPOLOGY_COUNT] = {
        [HH_POINTS] = GL_POINTS,
        [HH_LINES] = GL_LINES,
        [HH_LINES_ADJACENCY] = LINES_ADJACENCY,
        [HH_TRIANGLES] = GL_TRIANGLES,
        [HH_TRIANGLES_ADJACENCY] = TRIANGLES_ADJACENCY,
        [HH_PATCHES] = PATCHES,
    };
    return modes[topology];
}

Assembly hh_assembly_of(const Program *program, const hh_draw *draw) {
    static const uint8_t edges[] = {0, 1, 1, 2, 2, 0};
    static const uint8_t last_first[HH_TOPOLOGY_COUNT][3] = {
        [HH_LINES] = {1, 0}, [HH_TRIANGLES] = {2, 0, 1}};
    hh_primitive output = hh_output_primitive(draw);
    bool emulates_modes =
        program->variant.use == HH_TO_DRAW && program->variant.path != HH_PATH_STAGE;
    switch (emulates_modes ? hh_polygon_mode_of(draw) : HH_POLYGON_FILL) {
    case HH_POLYGON_LINE: return (Assembly){GL_LINES, output.corners, HH_COUNT(edges), edges};
    case HH_POLYGON_POINT: return (Assembly){GL_POINTS, output.corners, output.corners};
    default:
        return (Assembly){hh_gl_mode(output.kind), output.corners, output.corners,
                          program->provokes_first ? last_first[output.kind] : NULL};
    }
}

void hh_fill_indices(GLuint *buffer, Assembly assembly, const uint32_t *indices, size_t count,
                     GLenum usage) {
    hh_arena scratch = {0};
    count = hh_assembled_count(assembly, count);
    uint32_t *assembled = assembly.order ? HH_NEW(&scratch, uint32_t, count) : NULL;
    for (size_t i = 0; assembled && i < count; i++)
        assembled[i] = indices[hh_assembled_corner(assembly, i)];
    hh_fill_buffer(GL_ELEMENT_ARRAY_BUFFER, buffer, assembled ? assembled : indices,
                   count * sizeof *indices, usage);
    hh_arena_free(&scratch);
}
