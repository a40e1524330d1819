// The types that each operator takes and gives.
#include "glsl/compiler.h"

int glsl_precedence(hh_op op) {
    static const uint8_t levels[] = {
        [HH_OR] = 1,         [HH_XOR] = 2,         [HH_AND] = 3,        [HH_BIT_OR] = 4,
        [HH_BIT_XOR] = 5,    [HH_BIT_AND] = 6,     [HH_EQUAL] = 7,      [HH_NOT_EQUAL] = 7,
        [HH_LESS] = 8,       [HH_GREATER] = 8,     [HH_LESS_EQUAL] = 8, [HH_GREATER_EQUAL] = 8,
        [HH_SHIFT_LEFT] = 9, [HH_SHIFT_RIGHT] = 9, [HH_ADD] = 10,       [HH_SUBTRACT] = 10,
        [HH_MULTIPLY] = 11,  [HH_DIVIDE] = 11,     [HH_REMAINDER] = 11};
    return levels[op];
}

static bool is_number(const hh_type *type) {
    return type->kind >= HH_INT && type->kind <= HH_FLOAT;
}

static hh_node *refuse_operand(Compiler *c, const Token *sign, const hh_node *operand) {
    return glsl_error(c, &sign->place, "'%s' cannot take %s", sign->name->text,
                      glsl_spell(c, operand->type));
}

hh_node *glsl_unary(Compiler *c, const Token *sign, hh_node *operand) {
    int mark = sign->name->kind;
    const hh_type *type = operand->type;
    if (mark == '!' ? type != glsl_scalar(HH_BOOL)
                    : !(mark == '~' ? glsl_is_integer(type) : is_number(type)))
        return refuse_operand(c, sign, operand);
    if (mark == '+') return operand;
    hh_node *node = glsl_wrap(c, HH_UNARY, type, &sign->place, operand);
    node->op = mark == '!' ? HH_NOT : mark == '~' ? HH_BIT_NOT : HH_NEGATE;
    return node;
}

// Converts `value` to the kind of `other`, where GLSL does so unasked.
static hh_node *promote(Compiler *c, hh_node *value, const hh_type *other) {
    if (!glsl_is_integer(value->type) || !is_number(other)) return value;
    const hh_type *type = hh_numeric_type(other->kind, value->type->rows, 1);
    if (glsl_conversion_cost(c, value->type, type) == NO_CONVERSION) return value;
    return glsl_convert(c, value, type, "");
}

static bool is_shift(hh_op op) {
    return op == HH_SHIFT_LEFT || op == HH_SHIFT_RIGHT;
}

// Returns NULL if `op` does not take these types.
static const hh_type *binary_type(hh_op op, const hh_type *a, const hh_type *b) {
    const hh_type *boolean = glsl_scalar(HH_BOOL);
    if (op >= HH_AND) return a == boolean && b == boolean ? boolean : NULL;
    if (op >= HH_EQUAL)
        return glsl_same_type(a, b) && a->words && !glsl_holds_samplers(a) && a != &glsl_invalid
                   ? boolean
                   : NULL;
    if (!is_number(a) || !is_number(b)) return NULL;
    if (op >= HH_LESS) return a == b && a->words == 1 ? boolean : NULL;
    if (op >= HH_REMAINDER && !(glsl_is_integer(a) && glsl_is_integer(b))) return NULL;
    if (is_shift(op)) return b->rows == 1 || b->rows == a->rows ? a : NULL;
    if (a->kind != b->kind) return NULL;
    if (a->words == 1 || b->words == 1) return a->words == 1 ? b : a;
    if (op != HH_MULTIPLY || a->columns + b->columns == 2) return a == b ? a : NULL;
    // A vector on the left of a matrix is a row.
    if (a->columns == 1)
        return a->rows == b->rows ? hh_numeric_type(HH_FLOAT, b->columns, 1) : NULL;
    return a->columns == b->rows ? hh_numeric_type(HH_FLOAT, a->rows, b->columns) : NULL;
}

static const char *binary_cure(hh_op op, const hh_type *a, const hh_type *b) {
    if (!is_number(a) || !is_number(b)) return "";
    if (op == HH_REMAINDER && a->kind == HH_FLOAT) return "; use mod(x, y)";
    if (op == HH_BIT_XOR && a->kind == HH_FLOAT) return "; for a power use pow(x, y)";
    if (op >= HH_LESS && op < HH_EQUAL && a->words + b->words > 2)
        return "; compare one component, or use lessThan and its kin";
    if (a->kind != b->kind) return "; convert one side, as with 1u or uint(i)";
    if (a->rows * b->rows == 12) return "; make a vec4 with vec4(v, 1.0), or a vec3 with v.xyz";
    return "";
}

hh_node *glsl_binary(Compiler *c, const Token *sign, hh_node *left, hh_node *right) {
    hh_op op = sign->name->op;
    const hh_type *a = left->type, *b = right->type;
    if (!is_shift(op)) left = promote(c, left, b), right = promote(c, right, a);
    const hh_type *type = binary_type(op, left->type, right->type);
    if (!type)
        return glsl_error(c, &sign->place, "'%s' cannot take %s and %s%s", sign->name->text,
                          glsl_spell(c, a), glsl_spell(c, b),
                          binary_cure(op, left->type, right->type));
    hh_node *node = glsl_pair(c, HH_BINARY, type, &sign->place, left, right);
    node->op = op;
    return node;
}

void glsl_check_writable(Compiler *c, const hh_node *target) {
    const hh_node *root = target;
    for (; root->kind >= HH_FIELD && root->kind <= HH_SWIZZLE; root = root->children[0]) {
        unsigned seen = 0;
        for (int i = 0; root->kind == HH_SWIZZLE && i < root->type->rows; i++) {
            if (seen & 1U << root->swizzle[i]) {
                glsl_error(c, &root->place, "cannot assign to a swizzle that repeats a component");
                return;
            }
            seen |= 1U << root->swizzle[i];
        }
    }
    if (target->type == &glsl_invalid) return;
    if (root->kind != HH_VARIABLE) {
        glsl_error(c, &target->place, "cannot assign to this, as it is not a variable");
        return;
    }
    const hh_variable *variable = root->variable;
    const char *kind = variable->storage == HH_UNIFORM              ? "uniform"
                       : variable->storage == HH_INPUT              ? "input"
                       : ((const Variable *)variable)->is_read_only ? "const"
                       : glsl_holds_samplers(target->type)          ? "sampler"
                                                                    : NULL;
    if (kind)
        glsl_error(c, &root->place, "cannot assign to %s '%s'; copy it to a variable of your own",
                   kind, variable->name);
}

hh_node *glsl_assign(Compiler *c, const Token *sign, hh_node *target, hh_node *value) {
    hh_op op = sign->name->op;
    glsl_check_writable(c, target);
    if (op) {
        const hh_node *result = glsl_binary(c, sign, target, value);
        if (result->type != target->type || result->type == &glsl_invalid)
            return glsl_error(c, &sign->place, "'%s' gives %s here, which does not fit in %s",
                              sign->name->text, glsl_spell(c, result->type),
                              glsl_spell(c, target->type));
        value = result->children[1];
    } else {
        value = glsl_convert(c, value, target->type, "the assigned value");
    }
    hh_node *node = glsl_pair(c, HH_ASSIGN, target->type, &sign->place, target, value);
    node->op = op;
    return node;
}

hh_node *glsl_step(Compiler *c, const Token *sign, hh_node *target, bool is_postfix) {
    enum { FLOAT_ONE = 0x3F800000 };
    if (!is_number(target->type)) return refuse_operand(c, sign, target);
    hh_kind kind = target->type->kind;
    hh_node *one = glsl_literal(c, kind, kind == HH_FLOAT ? FLOAT_ONE : 1, &sign->place);
    hh_node *node = glsl_assign(c, sign, target, one);
    if (is_postfix) node->kind = HH_POSTFIX, node->child_count = 1;
    return node;
}

hh_node *glsl_conditional(Compiler *c, const Token *sign, hh_node *parts[3]) {
    parts[0] = glsl_convert(c, parts[0], glsl_scalar(HH_BOOL), "the condition");
    parts[1] = promote(c, parts[1], parts[2]->type);
    parts[2] = promote(c, parts[2], parts[1]->type);
    const hh_type *type = parts[1]->type;
    if (!glsl_same_type(type, parts[2]->type) || glsl_holds_samplers(type) ||
        (type->element && !type->words))
        return glsl_error(c, &sign->place, "'?:' cannot choose between %s and %s",
                          glsl_spell(c, type), glsl_spell(c, parts[2]->type));
    return glsl_node(c, HH_CONDITIONAL, type, &sign->place, parts, 3);
}

// How many parts an index can reach. Zero for an array whose size is still open.
static int part_count(const hh_type *type) {
    return type->element ? type->length : type->columns > 1 ? type->columns : type->rows;
}

static bool is_corner_array(const Compiler *c, const hh_node *node) {
    return node->kind == HH_VARIABLE && node->variable->storage == HH_INPUT &&
           c->shader->stage == HH_GEOMETRY;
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
    if (!glsl_is_integer(index->type) || index->type->words != 1)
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
    if (!type->element || c->shader->stage != HH_GEOMETRY || c->shader->input)
        return glsl_error(c, place, "%s has no length()", glsl_spell(c, type));
    glsl_ask_for_layout(c, place);
    return glsl_invalid_node(c);
}
