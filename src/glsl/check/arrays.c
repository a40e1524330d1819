// Array types. One that is declared with no size gets it from its use.
#include "glsl/check/checks.h"
#include "glsl/check/errors.h"
#include "glsl/tree/query.h"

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

static bool is_builtin_array(const hh_node *node) {
    const hh_node *root = hh_root(node);
    return node->type->element && root->kind == HH_VARIABLE &&
           ((const Variable *)root->variable)->entry;
}

bool glsl_share_length(Compiler *c, const hh_node *target, const hh_node *value) {
    hh_type *to = (hh_type *)target->type, *from = (hh_type *)value->type;
    if (!is_builtin_array(target) || !is_builtin_array(value) || to == from ||
        to->element != from->element || (to->length && from->length))
        return false;
    glsl_leave_core(c); // Drivers differ on it.
    hh_type *open = to->length ? from : to;
    int length = to->length ? to->length : from->length;
    if (!length)
        from->assigned_to = to;
    else if (open->used_length <= length)
        glsl_set_length(c, open, length, &target->place);
    return to->length == from->length;
}

// Either array may have been given a size, or been indexed, since the assignment.
static void settle_assigned(Compiler *c, hh_type *from, const hh_place *place) {
    hh_type *both[] = {from, from->assigned_to};
    int length = 1;
    for (int i = 0; i < HH_COUNT(both); i++) {
        int needed = both[i]->length ? both[i]->length : both[i]->used_length;
        if (needed > length) length = needed;
    }
    if (!from->length)
        from->used_length = length;
    else
        glsl_set_length(c, from, length, place);
    glsl_set_length(c, from->assigned_to, length, place);
}

void glsl_close_arrays(Compiler *c, const hh_place *place) {
    for (int i = 0; i < c->open_arrays.count; i++)
        if (c->open_arrays.items[i]->assigned_to)
            settle_assigned(c, c->open_arrays.items[i], place);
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
