// Transform feedback, into a buffer and back to the CPU.
#pragma once

#include "base/primitive.h"
#include "render/gl.h"

#include <stddef.h>

typedef struct {
    GLuint name;
    size_t words;
} Feedback;

// Between these two, what is drawn goes into the buffer and not to the screen.
void hh_begin_feedback(Feedback *buffer, hh_topology topology, size_t words, bool is_read_back);
void hh_end_feedback(void);
void hh_read_feedback(void *out, size_t words);
