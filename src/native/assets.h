// The images and models that a scene file names, and the images that are named for a lone
// program's samplers.
#pragma once

#include "native/shaders.h"
#include "scene/scene.h"

// Gives the scene all that it can find beside those files. It warns of
// each of the rest, which keeps its stand-in.
void hh_load_assets(hh_scene *scene, const hh_shader_files *shaders, hh_diagnostics *diagnostics);

// Whether one of them is the file at that path.
bool hh_is_asset_file(const hh_scene *scene, const hh_shader_files *shaders, const char *path);
