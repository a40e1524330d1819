#include "glsl/tree/types.h"

#include "base/text.h"

#define NUMERIC(kind_, rows_, columns_, name_) \
    { .kind = kind_, .rows = rows_, .columns = columns_, .words = rows_ * columns_, .name = name_ }
#define VECTORS(kind, scalar, prefix)                                \
    NUMERIC(kind, 1, 1, scalar), NUMERIC(kind, 2, 1, prefix "vec2"), \
        NUMERIC(kind, 3, 1, prefix "vec3"), NUMERIC(kind, 4, 1, prefix "vec4")

const hh_type hh_void = {.kind = HH_VOID, .name = "void"};

const hh_type *hh_numeric_type(hh_kind kind, int rows, int columns) {
    static const hh_type vectors[][4] = {[HH_BOOL] = {VECTORS(HH_BOOL, "bool", "b")},
                                         [HH_INT] = {VECTORS(HH_INT, "int", "i")},
                                         [HH_UINT] = {VECTORS(HH_UINT, "uint", "u")},
                                         [HH_FLOAT] = {VECTORS(HH_FLOAT, "float", "")}};
    static const hh_type matrices[][3] = {
        {NUMERIC(HH_FLOAT, 2, 2, "mat2"), NUMERIC(HH_FLOAT, 3, 2, "mat2x3"),
         NUMERIC(HH_FLOAT, 4, 2, "mat2x4")},
        {NUMERIC(HH_FLOAT, 2, 3, "mat3x2"), NUMERIC(HH_FLOAT, 3, 3, "mat3"),
         NUMERIC(HH_FLOAT, 4, 3, "mat3x4")},
        {NUMERIC(HH_FLOAT, 2, 4, "mat4x2"), NUMERIC(HH_FLOAT, 3, 4, "mat4x3"),
         NUMERIC(HH_FLOAT, 4, 4, "mat4")}};
    return columns > 1 ? &matrices[columns - 2][rows - 2] : &vectors[kind][rows - 1];
}

const hh_type *hh_innermost_type(const hh_type *type) {
    while (type->element) type = type->element;
    return type;
}

const hh_type *hh_indexed_type(const hh_type *type) {
    if (type->element) return type->element;
    return hh_numeric_type(type->kind, type->columns > 1 ? type->rows : 1, 1);
}

int hh_argument_count(const hh_type *type) {
    return hh_is_aggregate(type) ? type->length : type->words;
}

const hh_type *hh_argument_type(const hh_type *type, int index) {
    if (type->kind == HH_STRUCT) return type->fields[index].type;
    return type->kind == HH_ARRAY ? type->element : hh_scalar_type(type->kind);
}

bool hh_same_type(const hh_type *a, const hh_type *b) {
    if (a == b) return true;
    if (a->kind != b->kind || a->length != b->length) return false;
    if (a->element) return hh_same_type(a->element, b->element);
    for (int i = 0; i < a->length; i++) {
        const hh_field *mine = &a->fields[i], *theirs = &b->fields[i];
        if (!hh_equal(mine->name, theirs->name) || !hh_same_type(mine->type, theirs->type))
            return false;
    }
    return hh_equal(a->name, b->name);
}

bool hh_identical_type(const hh_type *a, const hh_type *b) {
    return a == b || (hh_innermost_type(a) == hh_innermost_type(b) && hh_same_type(a, b));
}

const char *hh_type_name(hh_arena *arena, const hh_type *type) {
    hh_text text = {.arena = arena};
    hh_print(&text, "%s", hh_innermost_type(type)->name);
    for (; type->element; type = type->element)
        hh_print(&text, type->length ? "[%d]" : "[]", type->length);
    return text.chars;
}

double hh_word_value(hh_kind kind, uint32_t word) {
    union {
        uint32_t word;
        float real;
    } bits = {word};
    if (kind == HH_FLOAT) return bits.real;
    return kind == HH_INT ? (double)(int32_t)word : (double)word;
}
