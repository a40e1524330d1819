// The codecs and filters of KHR_meshopt_compression, which include those of the EXT_ extension.
// The makers' library cannot serve both builds: the one in Debian 12 lacks version 1.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *mode, *filter; // As glTF spells them. NULL is no filter.
    size_t count, stride;
} hh_meshopt_layout;

// Writes count * stride bytes to `out`. Returns false if the layout or the data is not valid.
bool hh_meshopt_decode(uint8_t *out, hh_meshopt_layout layout, const uint8_t *bytes, size_t size);

// Undoes the layout's filter in place, as the last step of hh_meshopt_decode.
bool hh_meshopt_unfilter(uint8_t *elements, hh_meshopt_layout layout);
