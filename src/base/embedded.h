// Files that the build compiles into the program.
#pragma once

#include <stddef.h>

// A NUL follows the bytes. An array of files ends with one whose name is NULL.
typedef struct {
    const char *name;
    const char *bytes;
    size_t size;
} hh_embedded_file;
