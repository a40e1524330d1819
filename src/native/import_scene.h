// Formats that hold a tree of nodes. Each importer adds every mesh of the scene to a draft, in its
// place, and reports its errors there.
#pragma once

#include "mesh/draft.h"

#include <stdio.h>

// glTF and GLB. `bytes` are those of the file at `path`, with a NUL after them.
bool hh_import_gltf(hh_draft *draft, const char *path, const char *bytes, size_t size);

// Whether the name is that of a format which is not ours: FBX, Collada and many more.
bool hh_is_for_assimp(const char *path);

// `file` is open on `path`, and has `size` bytes.
bool hh_import_with_assimp(hh_draft *draft, const char *path, FILE *file, size_t size);
