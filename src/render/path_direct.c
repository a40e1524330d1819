// The stage path, and a program with no geometry shader: GL draws the mesh as it is.
#include "render/pass.h"

bool hh_draw_direct(Call *call) {
    const hh_draw *draw = call->draw;
    const hh_shader *geometry = hh_geometry_of(draw);
    hh_bind_mesh_buffers(&call->pass->mesh, &call->pass->program, draw);
    if (HH_HAS_STAGE && geometry)
        hh_set_pair(&call->pass->program, BATCH_UNIFORM, hh_invocations_of(draw).first, 0);
    glDrawElements(hh_gl_primitive(draw->feed.primitive),
                   (GLsizei)(draw->count * draw->feed.primitive), GL_UNSIGNED_INT,
                   hh_gl_offset((size_t)draw->first * draw->feed.primitive));
    return true;
}
