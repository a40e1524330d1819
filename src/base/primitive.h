// The kinds of primitive that meshes supply and geometry shaders take and emit.
#pragma once

#include <stdint.h>

typedef enum {
    HH_NO_TOPOLOGY,
    HH_POINTS,
    HH_LINES,
    HH_LINES_ADJACENCY,
    HH_TRIANGLES,
    HH_TRIANGLES_ADJACENCY,
    HH_PATCHES,
    HH_TOPOLOGY_COUNT,
} hh_topology;

enum { HH_MOST_CORNERS = 32 }; // Of a patch.

typedef struct {
    int corners;        // Neighbours included. Zero for a patch.
    hh_topology shape;  // What is left without the neighbours: points, lines or triangles.
    int own_corners[3]; // Where the corners of that shape are among them all.
    const char *noun;   // Such as "line".
    const char *input_layout, *output_layout; // As GLSL spells them. NULL if it is no output.
} hh_topology_info;

extern const hh_topology_info hh_topologies[HH_TOPOLOGY_COUNT];

// A tessellation patch has any number of corners, so a primitive says how many it has.
typedef struct {
    hh_topology kind;
    int corners;
} hh_primitive;

// How a mesh is to be cut into patches.
typedef struct {
    uint8_t size;
    // Of four: the places that a quad's corners take, as they go counter-clockwise round it.
    uint8_t places[4];
} hh_patch_layout;

static inline int hh_corners(hh_topology kind) {
    return hh_topologies[kind].corners;
}

static inline hh_primitive hh_primitive_of(hh_topology kind) {
    return (hh_primitive){kind, hh_corners(kind)};
}

// What a mesh can hold for each vertex.
typedef enum {
    HH_ATTRIBUTE_POSITION,
    HH_ATTRIBUTE_NORMAL,
    HH_ATTRIBUTE_TEXCOORD,
    HH_ATTRIBUTE_COLOR,
    HH_ATTRIBUTE_TANGENT, // The way that u grows. With w, the bitangent is cross(normal, xyz) * w.
    HH_ATTRIBUTE_BITANGENT,
    HH_ATTRIBUTE_COUNT,
    HH_ATTRIBUTE_NONE = HH_ATTRIBUTE_COUNT,
} hh_attribute;

// In floats.
static inline int hh_attribute_width(hh_attribute attribute) {
    if (attribute == HH_ATTRIBUTE_COLOR || attribute == HH_ATTRIBUTE_TANGENT) return 4;
    return attribute == HH_ATTRIBUTE_TEXCOORD ? 2 : 3;
}
