// The table of built-ins, as tools/index-builtins.mjs makes it from the GLSL files here. The first
// of those files explains the flags.
#pragma once

#include "base/diagnostics.h"

#include <stdint.h>

enum {
    IN_VERTEX = 1 << HH_VERTEX,
    IN_CONTROL = 1 << HH_TESS_CONTROL,
    IN_EVALUATION = 1 << HH_TESS_EVALUATION,
    IN_GEOMETRY = 1 << HH_GEOMETRY,
    IN_FRAGMENT = 1 << HH_FRAGMENT,
    IS_LEGACY = 1 << 5,
    IS_LATER = 1 << 6,
    IS_EMULATED = 1 << 7,
    IS_INTERNAL = 1 << 8,
    IS_VECTOR_ONLY = 1 << 9,
    IS_REFUSED = 1 << 10,
    IS_RESERVED = 1 << 11,
    IS_EXTENSION = 1 << 12,
    IS_FUNCTION = 1 << 13,
    IS_STRUCT = 1 << 14,

    IN_ANY_STAGE = (1 << HH_STAGE_COUNT) - 1,
    IS_BEYOND_CORE = IS_LEGACY | IS_LATER | IS_EMULATED,
};

// A definition is one line, less its flags. A line end comes first and last.
extern const char glsl_table_text[];

// One name's share of a definition.
typedef struct {
    uint16_t at, length; // Of the name, in the text.
    uint16_t flags;
} Row;

// In order of their names' lengths, then of their names, then of their definitions.
extern const Row glsl_table_rows[];
extern const int glsl_table_row_count;

// The first row of a name, or else the one that it would come before.
const Row *glsl_first_row(const char *chars, size_t length);

// Whether `row`, which may lie just past the last one, has that name.
bool glsl_row_is(const Row *row, const char *chars, size_t length);

// The line that holds a row's name.
const char *glsl_row_definition(const Row *row, size_t *length);
