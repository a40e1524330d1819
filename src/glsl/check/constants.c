// The values of constants, array sizes, case labels and constant indices.
#include "glsl/check/checks.h"
#include "glsl/check/errors.h"

bool glsl_calculate(hh_op op, bool is_signed, uint32_t a, uint32_t b, uint32_t *result) {
    int64_t x = is_signed ? (int32_t)a : (int64_t)a, y = is_signed ? (int32_t)b : (int64_t)b;
    if (!b && (op == HH_DIVIDE || op == HH_REMAINDER)) return false;
    switch (op) {
    case HH_ADD: *result = a + b; break;
    case HH_SUBTRACT: *result = a - b; break;
    case HH_MULTIPLY: *result = a * b; break;
    case HH_DIVIDE: *result = (uint32_t)(x / y); break;
    case HH_REMAINDER: *result = (uint32_t)(x % y); break;
    case HH_SHIFT_LEFT: *result = a << (b & 31); break;
    case HH_SHIFT_RIGHT: *result = (uint32_t)(x >> (b & 31)); break;
    case HH_BIT_AND: *result = a & b; break;
    case HH_BIT_OR: *result = a | b; break;
    case HH_BIT_XOR: *result = a ^ b; break;
    case HH_LESS: *result = x < y; break;
    case HH_GREATER: *result = x > y; break;
    case HH_LESS_EQUAL: *result = x <= y; break;
    case HH_GREATER_EQUAL: *result = x >= y; break;
    case HH_EQUAL: *result = a == b; break;
    case HH_NOT_EQUAL: *result = a != b; break;
    case HH_AND: *result = a && b; break;
    case HH_OR: *result = a || b; break;
    case HH_XOR: *result = !a != !b; break;
    case HH_NEGATE: *result = -a; break;
    case HH_NOT: *result = !a; break;
    default: *result = ~a;
    }
    return true;
}

// Works out a literal or integer arithmetic, without starting the executor.
static bool fold(const hh_node *node, uint32_t *value) {
    uint32_t operands[2] = {0};
    if (node->type->words != 1 || !node->type->rows) return false;
    if (node->kind == HH_LITERAL || node->kind == HH_VARIABLE) {
        const uint32_t *known = node->kind == HH_LITERAL ? &node->bits : node->variable->value;
        if (known) *value = *known;
        return known;
    }
    if (node->kind != HH_UNARY && node->kind != HH_BINARY) return false;
    hh_kind kind = node->children[0]->type->kind;
    for (int i = 0; i < node->child_count; i++)
        if (!fold(node->children[i], &operands[i])) return false;
    return kind != HH_FLOAT &&
           glsl_calculate(node->op, kind == HH_INT, operands[0], operands[1], value);
}

static void count_work(Compiler *c, const hh_node *node) {
    if (c->constant_work <= HH_MAX_CONSTANT_WORK) c->constant_work += node->type->words;
    for (int i = 0; i < node->child_count; i++) count_work(c, node->children[i]);
}

const uint32_t *glsl_evaluate(Compiler *c, const hh_node *node) {
    uint32_t scalar;
    if (c->has_stopped) return NULL;
    if (fold(node, &scalar)) return hh_copy(c->arena, &scalar, sizeof scalar);
    // After an error the tree may hold invalid parts, which the executor must never see.
    if (c->diagnostics->error_count > c->earlier_errors) return NULL;
    uint32_t *words = HH_NEW(c->arena, uint32_t, node->type->words);
    count_work(c, node);
    if (c->constant_work <= HH_MAX_CONSTANT_WORK && c->evaluate(node, words)) return words;
    glsl_refuse(c, &node->place, "the constants are too large: they may handle %d numbers in all",
                HH_MAX_CONSTANT_WORK);
    return NULL;
}

bool glsl_constant_integer(Compiler *c, const hh_node *node, const char *what, int *value) {
    if (!hh_is_integer(node->type) || node->type->words != 1) {
        glsl_error(c, &node->place, "%s must be an int, not %s", what, glsl_spell(c, node->type));
        return false;
    }
    if (!node->is_constant) {
        glsl_error(c, &node->place, "%s must be a constant, such as a number or a const int", what);
        return false;
    }
    const uint32_t *bits = glsl_evaluate(c, node);
    if (bits) *value = (int)*bits;
    return bits;
}
