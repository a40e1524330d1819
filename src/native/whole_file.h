// Loading a file or a pipe into memory. Each function returns the bytes from malloc with a NUL
// after them, or NULL with errno set.
#pragma once

#include <stdio.h>

char *hh_read_to_end(FILE *file, size_t *size);
char *hh_read_whole_file(const char *path, size_t *size);
