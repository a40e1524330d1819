// Opening an image file as a texture's pixels.
#pragma once

#include "base/diagnostics.h"
#include "image/image.h"

// The bytes are from malloc, with the top row first, or NULL after an error that names the cause.
hh_pixels hh_open_image(const char *path, hh_diagnostics *diagnostics);

bool hh_is_image_file(const char *path);
