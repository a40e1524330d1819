// The kinds of primitive that meshes supply and geometry shaders take and emit.
#pragma once

// Each value is the number of corners. As an output, HH_LINES and HH_TRIANGLES mean strips.
typedef enum {
    HH_NO_PRIMITIVE = 0,
    HH_POINTS = 1,
    HH_LINES = 2,
    HH_TRIANGLES = 3,
    HH_LINES_ADJACENCY = 4,
    HH_TRIANGLES_ADJACENCY = 6,
} hh_primitive;

// What a mesh can hold for each vertex.
typedef enum {
    HH_ATTRIBUTE_POSITION, // 3 floats
    HH_ATTRIBUTE_NORMAL,   // 3 floats
    HH_ATTRIBUTE_TEXCOORD, // 2 floats
    HH_ATTRIBUTE_COLOR,    // 4 floats
    HH_ATTRIBUTE_COUNT,
    HH_ATTRIBUTE_NONE = HH_ATTRIBUTE_COUNT,
} hh_attribute;

static inline int hh_attribute_width(hh_attribute attribute) {
    return attribute == HH_ATTRIBUTE_COLOR ? 4 : attribute == HH_ATTRIBUTE_TEXCOORD ? 2 : 3;
}
