// Array types. One that is declared with no size gets it from its use, or from the input layout.
#include "glsl/check/checks.h"
#include "glsl/check/errors.h"

void glsl_check_size(Compiler *c, const hh_type *type, int64_t words, const hh_place *place) {
    if (words > HH_MAX_VALUE_WORDS)
        glsl_refuse(c, place, "an array or struct may hold at most %d numbers", HH_MAX_VALUE_WORDS);
    if (type->depth > HH_MAX_NESTING)
        glsl_refuse(c, place, "arrays and structs nest more than %d deep", HH_MAX_NESTING);
}

void glsl_set_length(Compiler *c, hh_type *array, int length, const hh_place *place) {
    glsl_check_size(c, array, (int64_t)length * array->element->words, place);
    if (c->has_stopped) length = 1;
    array->length = length;
    array->words = length * array->element->words;
    array->samplers = length * array->element->samplers;
}

hh_type *glsl_array(Compiler *c, const hh_type *element, int length, const hh_place *place) {
    hh_type *array = HH_NEW(c->arena, hh_type, 1);
    array->kind = HH_ARRAY;
    array->element = element;
    array->depth = element->depth + 1;
    glsl_set_length(c, array, length, place);
    if (!length) array->samplers = element->samplers;
    if (!array->words) HH_PUSH(&c->scratch, c->open_arrays, array);
    return array;
}

static void fit_corners(Compiler *c, CornerArray array) {
    int written = array.type->length;
    if (written ? written != c->corners : array.type->used_length > c->corners)
        glsl_error(c, array.place, "the input primitive has %d vertices, but this takes it for %d",
                   c->corners, written ? written : array.type->used_length);
    if (c->shader->input) {
        array.type->used_length = 0;
        glsl_set_length(c, array.type, c->corners, array.place);
    }
}

void glsl_add_corner_array(Compiler *c, const hh_type *type, const hh_place *place) {
    CornerArray array = {(hh_type *)type, place};
    if (!c->corners) c->corners = type->length;
    if (c->corners) fit_corners(c, array);
    if (!c->shader->input) HH_PUSH(&c->scratch, c->corner_arrays, array);
}

void glsl_set_input_layout(Compiler *c, hh_primitive input) {
    c->corners = (int)(c->shader->input = input);
    for (int i = 0; i < c->corner_arrays.count; i++) fit_corners(c, c->corner_arrays.items[i]);
    c->corner_arrays.count = 0;
}

void glsl_ask_for_layout(Compiler *c, const hh_place *place) {
    if (!c->has_asked_for_layout)
        glsl_error(c, place,
                   "the number of input vertices is not known yet; add a line such as "
                   "'layout(triangles) in;' above");
    c->has_asked_for_layout = true;
}

void glsl_close_arrays(Compiler *c, const hh_place *place) {
    // An element's type was made before its array's, and so is closed first.
    for (int i = 0; i < c->open_arrays.count; i++) {
        hh_type *array = c->open_arrays.items[i];
        if (array->length)
            array->used_length = 0;
        else if (!array->used_length)
            array->used_length = 1;
        glsl_set_length(c, array, array->length ? array->length : array->used_length, place);
    }
}
