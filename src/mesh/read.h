// Reading OBJ, STL, PLY and OFF files.
#pragma once

#include "mesh/mesh.h"

// A browser's module has 32-bit addresses, and holds the file, the mesh and its feeds in them.
enum {
#ifdef __wasm__
    HH_MAX_TRIANGLES = 6 * 1000 * 1000,
#else
    HH_MAX_TRIANGLES = 20 * 1000 * 1000,
#endif
    HH_MAX_POINTS = 3 * HH_MAX_TRIANGLES,
    // Cutting a concave face into triangles takes time by the square of its corners.
    HH_MAX_CONCAVE_CORNERS = 10 * 1000,
};

typedef enum {
    // The file's own. Where it has none, a scan is smooth and anything else keeps its creases.
    HH_NORMALS_AUTO,
    // These three replace the file's.
    HH_NORMALS_SMOOTH,
    HH_NORMALS_FLAT,
    HH_NORMALS_CREASE,
} hh_normals;

// Zero means the default.
typedef struct {
    const char *name; // Begins each message, and tells the format where the bytes do not.
    hh_up_axis up;
    hh_normals normals;
    float crease_degrees; // Faces that meet at more than this keep their edge. The default is 30.
} hh_mesh_options;

// Set an option from what a user wrote: "x", "y" or "z"; "auto", "smooth", "flat" or an angle.
bool hh_mesh_option_up(hh_mesh_options *options, const char *text, hh_diagnostics *diagnostics);
bool hh_mesh_option_normals(hh_mesh_options *options, const char *text,
                            hh_diagnostics *diagnostics);

// Whether a file's name ends with a dot and `lower_case`, in any case.
bool hh_has_extension(const char *name, const char *lower_case);

// Returns NULL after one error, which names the file and the line or offset. May add warnings.
// Keeps no pointer to its arguments.
hh_mesh *hh_mesh_read(const char *bytes, size_t size, const hh_mesh_options *options,
                      hh_diagnostics *diagnostics);
