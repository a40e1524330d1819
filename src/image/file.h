// From an image file to a texture's pixels, top row first, alike in both builds:
//
//     int orientation = hh_take_orientation(file, size);
//     hh_decode_image(file, size, &pixels);      // or another decoder, where this cannot
//     hh_fit_image(&pixels, orientation, HH_MAX_IMAGE_SIDE);
//
// The pixels are from malloc.
#pragma once

#include "image/image.h"

// web/files/image-job.ts has the same list.
typedef enum {
    HH_IMAGE_READ,
    HH_IMAGE_IS_WEBP, // Each build has libwebp in its own way.
    HH_IMAGE_UNREADABLE,
    HH_IMAGE_TOO_LARGE,
    HH_IMAGE_LACKS_MEMORY,
    HH_IMAGE_TOO_DEEP,
    HH_IMAGE_RAGGED_TABLE,
    HH_IMAGE_LONG_TABLE,
    HH_IMAGE_SEVERAL_TABLES,
} hh_image_status;

// The rest of a sentence that begins with the file's name.
const char *hh_image_fault(hh_image_status status);

// The EXIF orientation of a JPEG, PNG or WebP, from 1 to 8. Sets it to 1 in the file, so that a
// decoder which heeds it does not turn the picture too.
int hh_take_orientation(uint8_t *file, size_t size);

// Whether a file begins as an image does.
bool hh_is_image(const uint8_t *file, size_t size);

// Reads glman's raw textures too, and so may give a volume; and a table of numbers as text.
hh_image_status hh_decode_image(const uint8_t *file, size_t size, hh_pixels *pixels);

// Makes room for another decoder to fill.
hh_image_status hh_new_image(int width, int height, hh_pixels *pixels);
hh_image_status hh_new_volume(int width, int height, int depth, hh_pixels *pixels);

// Shrinks a picture until no side passes `longest_side`, and stands it upright. A table stays.
hh_image_status hh_fit_image(hh_pixels *pixels, int orientation, int longest_side);

// A volume as a raw texture of bytes, from malloc. NULL for lack of memory.
uint8_t *hh_write_raw_texture(hh_pixels pixels, size_t *size);
