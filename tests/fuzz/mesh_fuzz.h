// The body of each reader's fuzzer. The input's length picks the options.
#pragma once

#include "unit/mesh/soundness.h"

#include <stdio.h>
#include <stdlib.h>

static inline int fuzz_reader(const char *name, const uint8_t *bytes, size_t size) {
    hh_mesh_options options = {.name = name, .up = size % 3, .normals = size % 7 % 4};
    const char *fault = reading_fault(bytes, size, options);
    if (!fault) return 0;
    fprintf(stderr, "%s\n", fault);
    abort();
}
