// An output file that appears whole or not at all.
#pragma once

#include "base/diagnostics.h"

#include <stdio.h>

typedef struct {
    const char *name;        // As the user gave it.
    const char *destination; // With links followed.
    char *draft;             // Beside the destination. NULL for stdout, a pipe or a device.
    FILE *stream;
    hh_diagnostics *diagnostics;
} hh_output_file;

// "-" is stdout. One may be open at a time.
bool hh_output_open(hh_output_file *file, const char *name, hh_diagnostics *diagnostics);

// These have the form that hh_output wants: `file` is an hh_output_file.
bool hh_output_write(void *file, const char *bytes, size_t size);
bool hh_output_rewrite_start(void *file, const char *bytes, size_t size);

// If `is_complete`, puts the file in place. Otherwise, or on failure, an older file is as it was.
bool hh_output_close(hh_output_file *file, bool is_complete);
