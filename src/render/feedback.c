// Transform feedback, into a pass's buffer and back to the CPU.
#include "render/pass.h"

void hh_begin_feedback(Pass *pass, hh_primitive primitive, size_t words) {
    // Chrome answers a buffer marked for reading with a second copy and a warning.
    hh_fill_buffer(GL_TRANSFORM_FEEDBACK_BUFFER, &pass->feedback, NULL, words * sizeof(uint32_t),
                   HH_HAS_STAGE ? GL_STREAM_READ : GL_STREAM_COPY);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, pass->feedback);
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(hh_gl_primitive(primitive));
}

uint32_t *hh_end_feedback(hh_arena *arena, size_t words) {
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);
    uint32_t *data = HH_NEW(arena, uint32_t, words);
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, (GLsizeiptr)(words * sizeof *data), data);
    return data;
}
