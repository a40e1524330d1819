// The parts of a value: indices, swizzles, fields and lengths.
#include "glsl/check/checks.h"
#include "glsl/check/errors.h"
#include "glsl/check/nodes.h"

// How many parts an index can reach. Zero for an array whose size is still open.
static int part_count(const hh_type *type) {
    return type->element ? type->length : type->columns > 1 ? type->columns : type->rows;
}

static bool is_corner_array(const Compiler *c, const hh_node *node) {
    return node->kind == HH_VARIABLE && hh_is_per_corner(c->shader->stage, node->variable);
}

static bool is_builtin(const hh_node *node) {
    while (node->kind == HH_INDEX) node = node->children[0];
    return node->kind == HH_VARIABLE && ((const Variable *)node->variable)->entry;
}

static const char *explain_corners(const Compiler *c) {
    switch (c->shader->input) {
    case HH_POINTS: return "; with layout(points) in, the shader gets one vertex";
    case HH_LINES: return "; with layout(lines) in, the shader gets two vertices";
    case HH_TRIANGLES: return "; with layout(triangles) in, the shader gets three vertices";
    default: return "";
    }
}

static void check_index(Compiler *c, const hh_node *whole, const hh_node *index) {
    const hh_type *type = whole->type;
    int count = part_count(type), value = HH_MAX_BUILTIN_LENGTH - 1;
    bool is_open = !count, is_corners = is_corner_array(c, whole);
    if (is_open)
        count = is_builtin(whole) && !is_corners ? HH_MAX_BUILTIN_LENGTH : HH_MAX_VALUE_WORDS;
    if (index->is_constant) {
        if (!glsl_constant_integer(c, index, "an index", &value)) return;
        if (value < 0 || value >= count) {
            glsl_error(c, &index->place, "index %d is outside 0 to %d%s", value, count - 1,
                       is_corners ? explain_corners(c) : "");
            return;
        }
        if (is_corners) glsl_name_corners(c, glsl_side(c, whole->variable->storage), value + 1);
    } else if (!is_open || is_corners) {
        if (is_open) glsl_leave_core(c); // The layout should have come first.
        return;
    } else if (!is_builtin(whole) || !c->is_lenient) {
        glsl_error(c, &index->place, "declare the array with a size, to index it by a variable");
    }
    if (is_open && value >= type->used_length) ((hh_type *)type)->used_length = value + 1;
}

hh_node *glsl_index(Compiler *c, hh_node *whole, hh_node *index) {
    if (!whole->type->element && whole->type->rows < 2)
        return glsl_error(c, &whole->place, "%s is not an array, so it takes no index",
                          glsl_spell(c, whole->type));
    if (!hh_is_integer(index->type) || index->type->words != 1)
        return glsl_error(c, &index->place, "an index must be an int, not %s",
                          glsl_spell(c, index->type));
    check_index(c, whole, index);
    return glsl_pair(c, HH_INDEX, hh_indexed_type(whole->type), &whole->place, whole, index);
}

static hh_node *swizzle(Compiler *c, hh_node *whole, const Token *name) {
    const hh_type *type = whole->type;
    const char *text = name->name->text;
    int count = (int)name->name->length, first_set = 0;
    uint8_t components[4] = {0};
    for (int i = 0; i < count; i++) {
        int at = 0;
        while (at < 12 && "xyzwrgbastpq"[at] != text[i]) at++;
        if (!i) first_set = at / 4;
        if (i > 3 || at == 12 || at % 4 >= type->rows || at / 4 != first_set)
            return glsl_error(c, &name->place, "%s has no '%s'; pick up to four of %.*s",
                              type->name, text, type->rows, "xyzw");
        components[i] = (uint8_t)(at % 4);
    }
    if (type->rows == 1) glsl_since(c, &name->place, 420, "a swizzle of a scalar");
    if (type->rows + count == 2) return whole;
    hh_node *node = glsl_wrap(c, type->rows == 1 ? HH_CONSTRUCT : HH_SWIZZLE,
                              hh_numeric_type(type->kind, count, 1), &whole->place, whole);
    for (int i = 0; i < count; i++) node->swizzle[i] = components[i];
    return node;
}

hh_node *glsl_select(Compiler *c, hh_node *whole, const Token *name) {
    const hh_type *type = whole->type;
    const char *text = name->name->text;
    if (type->columns == 1) return swizzle(c, whole, name);
    const hh_field *field = glsl_name(&c->names, type, text)->value;
    if (type == &glsl_invalid) return whole;
    if (!field)
        return glsl_error(c, &name->place, "%s has no '%s'%s", glsl_spell(c, type), text,
                          glsl_suggest(&c->names, type, text, NULL));
    hh_node *node = glsl_wrap(c, HH_FIELD, field->type, &whole->place, whole);
    node->field = (int)(field - type->fields);
    return node;
}

hh_node *glsl_length(Compiler *c, const hh_type *type, const hh_place *place) {
    if (type->rows > 1)
        glsl_since(
            c, place, 420,
            "length() of a vector or matrix, which counts its parts; length(v) measures a vector");
    if (type->length ? type->element != NULL : type->rows > 1)
        return glsl_literal(c, HH_INT, (uint32_t)part_count(type), place);
    if (type->element && glsl_ask_for_layout(c, place)) return glsl_invalid_node(c);
    return glsl_error(c, place, "%s has no length()", glsl_spell(c, type));
}
