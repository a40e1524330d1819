// The stage path, and a program with no geometry shader: GL draws the mesh as it is.
#include "render/pass.h"

bool hh_draw_direct(Draw *draw) {
    const hh_job *job = draw->job;
    const hh_shader *geometry = hh_geometry_of(job);
    hh_bind_mesh_buffers(&draw->pass->mesh, &draw->pass->program, job);
    if (HH_HAS_STAGE && geometry)
        hh_set_pair(&draw->pass->program, BATCH_UNIFORM, hh_items_of(job).first, 0);
    glDrawElements(hh_gl_primitive(job->feed.primitive),
                   (GLsizei)(job->count * job->feed.primitive), GL_UNSIGNED_INT,
                   hh_gl_offset((size_t)job->first * job->feed.primitive));
    return true;
}
