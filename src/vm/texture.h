// A picture that samplers read.
#pragma once

#include "base/serial.h"
#include "glsl/tree/types.h"

// Filtered linearly: across the edges of a cube map, and repeating for the others.
typedef struct {
    hh_serial serial;
    hh_texture_shape shape;
    int width, height, depth; // The depth is 1, the layers, or a cube's 6 faces in GL's order.
    const uint8_t *pixels;    // RGBA, the row at t = 0 first.
} hh_texture;
