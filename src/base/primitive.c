#include "base/primitive.h"

const hh_topology_info hh_topologies[HH_TOPOLOGY_COUNT] = {
    [HH_POINTS] = {1, HH_POINTS, {0}, "point", "points", "points"},
    [HH_LINES] = {2, HH_LINES, {0, 1}, "line", "lines", "line_strip"},
    [HH_LINES_ADJACENCY] = {4, HH_LINES, {1, 2}, "line", "lines_adjacency"},
    [HH_TRIANGLES] = {3, HH_TRIANGLES, {0, 1, 2}, "triangle", "triangles", "triangle_strip"},
    [HH_TRIANGLES_ADJACENCY] = {6, HH_TRIANGLES, {0, 2, 4}, "triangle", "triangles_adjacency"},
    [HH_PATCHES] = {.shape = HH_PATCHES, .noun = "patch", .input_layout = "patches"},
};
