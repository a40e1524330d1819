// The meshes inside the program: the shapes, and then the sample models.
#pragma once

#include "mesh/draft.h"

// Counts from 0, and returns NULL past the last.
const char *hh_builtin_mesh_name(int index);

// Returns NULL if none has this name.
hh_mesh *hh_builtin_mesh(const char *name, hh_diagnostics *diagnostics);

// Sends a built-in mesh down a file's road, for the options to act on it too.
void hh_draft_add_builtin(hh_draft *draft, hh_mesh *mesh);
