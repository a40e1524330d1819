// The formats that Assimp reads: glTF, FBX, Collada and many more.
#pragma once

#include "mesh/draft.h"

// Adds every mesh of the scene at `path`, in place. Errors go to the draft.
bool hh_import_with_assimp(hh_draft *draft, const char *path);
