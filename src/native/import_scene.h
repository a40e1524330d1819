// Formats that hold a tree of nodes. Each importer adds every mesh of the scene to a draft, in its
// place, and reports its errors there.
#pragma once

#include "mesh/draft.h"

// glTF and GLB. `bytes` are those of the file at `path`, with a NUL after them.
bool hh_import_gltf(hh_draft *draft, const char *path, const char *bytes, size_t size);

// FBX, Collada and many more.
bool hh_import_with_assimp(hh_draft *draft, const char *path);

// A handle for dlsym, or NULL with the reason in dlerror.
void *hh_load_assimp(void);
