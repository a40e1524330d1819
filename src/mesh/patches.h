// A mesh as the patches that a tessellation shader takes.
#pragma once

#include "mesh/mesh.h"

// Like hh_mesh_feed, but the indices last only until another layout is asked for. The patches are:
//   of a surface    its points, edges, triangles, quads or triangles with adjacency, for the sizes
//                   1, 2, 3, 4 and 6. A quad is two triangles in a row that share an edge, or else
//                   one triangle with its last corner twice.
//   of polylines    runs of vertices, each starting where the last one ends, as in a Bézier spline
//   of a cloud      each so many points in the file's order, as glDrawArrays would take them
bool hh_mesh_patches(hh_mesh *mesh, hh_patch_layout layout, hh_placement placement, hh_feed *feed,
                     hh_diagnostics *diagnostics);
