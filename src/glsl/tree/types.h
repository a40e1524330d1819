// The types of GLSL values.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    HH_VOID,
    HH_BOOL,
    HH_INT,
    HH_UINT,
    HH_FLOAT,
    HH_SAMPLER,
    HH_STRUCT,
    HH_ARRAY,
    HH_INVALID, // Of an expression that has had its error. Never in a shader that compiled.
} hh_kind;

// The four textures that WebGL2 has. Every other sampler type is emulated on one of them.
typedef enum {
    HH_TEXTURE_2D,
    HH_TEXTURE_3D,
    HH_TEXTURE_CUBE,
    HH_TEXTURE_2D_ARRAY,
} hh_texture_shape;

typedef struct hh_type hh_type;

typedef struct {
    const char *name;
    const hh_type *type;
    int offset; // In words from the start of the struct.
} hh_field;

// A value is a run of 32-bit words with no padding: a matrix by columns, an array by elements, a
// struct by fields. A bool is 0 or 1, and a sampler is one word, the number of its texture.
struct hh_type {
    hh_kind kind;
    uint8_t rows, columns; // Numeric: 1 and 1 for a scalar, n and 1 for a vector.
    uint8_t shape;         // Sampler: an hh_texture_shape.
    int words;
    int length;             // Array: elements. Struct: fields.
    const char *name;       // As GLSL spells it. NULL for an array.
    const hh_type *element; // Array.
    const hh_field *fields; // Struct.
    int samplers;           // How many of its words are samplers.
    unsigned kinds;         // Struct: the set of 1 << kind, for all that it holds.
    int depth;              // Arrays and structs inside one another.
    // An array declared with no size is as long as its largest index needs, and linking may
    // lengthen it to match the next stage's. Zero for any other.
    int used_length;
    hh_type *assigned_to; // Another such array, which takes this one whole and so its length too.
    // A tessellation stage's input with no size. It has room for the largest patch until linking
    // shortens it.
    bool fits_patch;
};

extern const hh_type hh_void;

// An int or a uint, or a vector of them.
static inline bool hh_is_integer(const hh_type *type) {
    return type->kind == HH_INT || type->kind == HH_UINT;
}

// A scalar, vector or matrix that arithmetic takes: of any kind but bool.
static inline bool hh_is_number(const hh_type *type) {
    return hh_is_integer(type) || type->kind == HH_FLOAT;
}

// A scalar, vector or matrix.
static inline bool hh_is_numeric(const hh_type *type) {
    return type->kind == HH_BOOL || hh_is_number(type);
}

static inline bool hh_is_aggregate(const hh_type *type) {
    return type->kind == HH_STRUCT || type->kind == HH_ARRAY;
}

// The one object for a scalar, vector or matrix type.
const hh_type *hh_numeric_type(hh_kind kind, int rows, int columns);

static inline const hh_type *hh_scalar_type(hh_kind kind) {
    return hh_numeric_type(kind, 1, 1);
}

// An array's element, or that one's, until it is no array.
const hh_type *hh_innermost_type(const hh_type *type);

// What indexing gives: an array's element, a matrix's column or a vector's component.
const hh_type *hh_indexed_type(const hh_type *type);

// The arguments of a constructor that lists a value in full: a struct's fields, an array's
// elements, or the scalars of anything else.
int hh_argument_count(const hh_type *type);
const hh_type *hh_argument_type(const hh_type *type, int index);

// Structs are the same when their names and fields are, as between stages.
bool hh_same_type(const hh_type *a, const hh_type *b);

// Within one shader, two structs that look alike are still two types.
bool hh_identical_type(const hh_type *a, const hh_type *b);

// A word of a value as a number.
double hh_word_value(hh_kind kind, uint32_t word);

// As GLSL spells it, such as "vec3[4]".
const char *hh_type_name(hh_arena *arena, const hh_type *type);
