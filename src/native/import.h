// Opening a mesh by its name or its path.
#pragma once

#include "mesh/read.h"

// Opens a built-in mesh, or else a file of any format that we or Assimp read. The options' name is
// not used. Returns NULL after an error that names the cause. May add warnings.
hh_mesh *hh_open_mesh(const char *name_or_path, const hh_mesh_options *options,
                      hh_diagnostics *diagnostics);
