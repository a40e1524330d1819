// Register code for operators, bodiless built-ins and constructors.
#include "base/limits.h"
#include "vm/coder.h"

static const uint32_t SIGN_BIT = 0x80000000U, FLOAT_ONE = 0x3f800000U;

static int negated(Coder *coder, int truth) {
    return hh_code_op(coder, OP_XOR, truth, HH_ONE_REGISTER, 0);
}

// The operations that are one instruction. A bool counts as a uint.
static const struct {
    uint8_t of_float, of_int, of_uint;
} OPCODES[HH_OP_COUNT] = {
    [HH_ADD] = {OP_FLOAT_ADD, OP_ADD, OP_ADD},
    [HH_SUBTRACT] = {OP_FLOAT_SUBTRACT, OP_SUBTRACT, OP_SUBTRACT},
    [HH_MULTIPLY] = {OP_FLOAT_MULTIPLY, OP_MULTIPLY, OP_MULTIPLY},
    [HH_DIVIDE] = {OP_FLOAT_DIVIDE, OP_INT_DIVIDE, OP_UINT_DIVIDE},
    [HH_SHIFT_LEFT] = {.of_int = OP_SHIFT_LEFT, .of_uint = OP_SHIFT_LEFT},
    [HH_SHIFT_RIGHT] = {.of_int = OP_INT_SHIFT_RIGHT, .of_uint = OP_UINT_SHIFT_RIGHT},
    [HH_BIT_AND] = {.of_int = OP_AND, .of_uint = OP_AND},
    [HH_BIT_OR] = {.of_int = OP_OR, .of_uint = OP_OR},
    [HH_BIT_XOR] = {.of_int = OP_XOR, .of_uint = OP_XOR},
    [HH_LESS] = {OP_FLOAT_LESS, OP_INT_LESS, OP_UINT_LESS},
    [HH_LESS_EQUAL] = {.of_float = OP_FLOAT_LESS_EQUAL},
    [HH_EQUAL] = {OP_FLOAT_EQUAL, OP_EQUAL, OP_EQUAL},
    [HH_AND] = {.of_uint = OP_AND},
    [HH_OR] = {.of_uint = OP_OR},
    [HH_XOR] = {.of_uint = OP_XOR},
    [HH_MIN] = {.of_float = OP_FLOAT_MIN},
    [HH_MAX] = {.of_float = OP_FLOAT_MAX},
    [HH_SQRT] = {.of_float = OP_SQRT},
    [HH_FLOOR] = {.of_float = OP_FLOOR},
    [HH_ROUND_EVEN] = {.of_float = OP_ROUND_EVEN},
    [HH_TRUNC] = {.of_float = OP_TRUNC},
    [HH_SELECT] = {OP_SELECT, OP_SELECT, OP_SELECT},
};

static int scalar(Coder *coder, hh_op op, hh_kind kind, int a, int b, int c) {
    bool is_float = kind == HH_FLOAT;
    hh_opcode opcode = is_float         ? OPCODES[op].of_float
                       : kind == HH_INT ? OPCODES[op].of_int
                                        : OPCODES[op].of_uint;
    if (opcode != OP_NONE) return hh_code_op(coder, opcode, a, b, c);
    switch (op) {
    case HH_REMAINDER: {
        int quotient = scalar(coder, HH_DIVIDE, kind, a, b, 0);
        return hh_code_op(coder, OP_SUBTRACT, a, hh_code_op(coder, OP_MULTIPLY, quotient, b, 0), 0);
    }
    case HH_GREATER: return scalar(coder, HH_LESS, kind, b, a, 0);
    case HH_LESS_EQUAL: return negated(coder, scalar(coder, HH_LESS, kind, b, a, 0));
    case HH_GREATER_EQUAL: return scalar(coder, HH_LESS_EQUAL, kind, b, a, 0);
    case HH_NOT_EQUAL: return negated(coder, scalar(coder, HH_EQUAL, kind, a, b, 0));
    case HH_NOT: return negated(coder, a);
    case HH_BIT_NOT: return hh_code_op(coder, OP_XOR, a, hh_code_constant(coder, ~0U), 0);
    case HH_NEGATE:
        return is_float ? hh_code_op(coder, OP_XOR, a, hh_code_constant(coder, SIGN_BIT), 0)
                        : hh_code_op(coder, OP_SUBTRACT, HH_ZERO_REGISTER, a, 0);
    case HH_ABS:
        return is_float
                   ? hh_code_op(coder, OP_AND, a, hh_code_constant(coder, ~SIGN_BIT), 0)
                   : scalar(coder, HH_MAX, kind, a, scalar(coder, HH_NEGATE, kind, a, 0, 0), 0);
    case HH_MIN:
    case HH_MAX:
        return hh_code_op(coder, OP_SELECT, a, b,
                          scalar(coder, op == HH_MIN ? HH_GREATER : HH_LESS, kind, a, b, 0));
    default: return hh_code_op(coder, OP_LIBRARY, a, b, (int)op);
    }
}

// The sum of products along a row of `left`, whose columns lie `stride` apart, and a column.
static int dot(Coder *coder, Value left, int row, int stride, Value right, int column, int length) {
    int sum = hh_code_reserve(coder, 1);
    for (int i = 0; i < length; i++)
        hh_code_write(coder, i ? OP_DOT_TERM : OP_FLOAT_MULTIPLY, sum,
                      register_of(left, row + i * stride), register_of(right, column * length + i),
                      sum);
    return sum;
}

static Value product(Coder *coder, const Operand *left, const Operand *right) {
    // A vector on the left is one row.
    int length = right->type->rows, rows = left->type->words / length, first = coder->top;
    for (int column = 0; column < right->type->columns; column++)
        for (int row = 0; row < rows; row++)
            dot(coder, left->value, row, rows, right->value, column, length);
    return (Value){.first = first};
}

static int all_equal(Coder *coder, const Operand *operands) {
    int all = hh_code_op(coder, OP_MOVE, HH_ONE_REGISTER, 0, 0);
    for (int i = 0; i < operands->type->words; i++) {
        int same = scalar(coder, HH_EQUAL, hh_word_kind(operands->type, i),
                          register_of(operands[0].value, i), register_of(operands[1].value, i), 0);
        hh_code_write(coder, OP_AND, all, all, same, 0);
        coder->top = all + 1;
    }
    return all;
}

static int component(const Operand *operand, int i) {
    return register_of(operand->value, operand->type->words > 1 ? i : 0);
}

Value hh_code_operator(Coder *coder, hh_op op, const hh_type *result, const Operand *operands,
                       int count) {
    const Operand *a = operands, *b = &operands[count > 1], *c = &operands[count - 1];
    bool has_matrix = a->type->columns > 1 || b->type->columns > 1;
    if (op == HH_REINTERPRET) return a->value;
    if (op == HH_DOT || (op == HH_MULTIPLY && has_matrix && a->type->rows > 1 && b->type->rows > 1))
        return product(coder, a, b);
    if ((op == HH_EQUAL || op == HH_NOT_EQUAL) && a->type->words > result->words) {
        int same = all_equal(coder, operands);
        return (Value){.first = op == HH_EQUAL ? same : negated(coder, same)};
    }
    if ((op == HH_TEXEL || op == HH_TEXTURE_SIZE)) {
        int at = hh_code_copy(coder, b->value, b->type->words).first;
        return (Value){.first = hh_code_write(coder, op == HH_TEXEL ? OP_TEXEL : OP_TEXTURE_SIZE,
                                              hh_code_reserve(coder, 4), component(a, 0), at, 0)};
    }
    int *list = HH_NEW(coder->arena, int, result->words);
    for (int i = 0; i < result->words; i++)
        list[i] = scalar(coder, op, hh_word_kind(a->type, 0), component(a, i), component(b, i),
                         component(c, i));
    return (Value){.list = list};
}

static int converted(Coder *coder, int from, hh_kind source, hh_kind target) {
    if (source == target) return from;
    if (target == HH_BOOL) return scalar(coder, HH_NOT_EQUAL, source, from, HH_ZERO_REGISTER, 0);
    if (target == HH_FLOAT)
        return hh_code_op(coder, source == HH_UINT ? OP_UINT_TO_FLOAT : OP_INT_TO_FLOAT, from, 0,
                          0);
    if (source != HH_FLOAT) return from;
    return hh_code_op(coder, target == HH_UINT ? OP_FLOAT_TO_UINT : OP_FLOAT_TO_INT, from, 0, 0);
}

Value hh_code_construct(Coder *coder, const hh_type *result, const Operand *operands, int count) {
    int *list = HH_NEW(coder->arena, int, result->words), filled = 0;
    bool is_numeric = hh_is_numeric(result);
    coder->constructed_words += result->words;
    if (coder->constructed_words > HH_MAX_INSTRUCTIONS) coder->is_too_large = true;
    for (const Operand *operand = operands; operand < operands + count; operand++) {
        for (int i = 0; i < operand->type->words && filled < result->words; i++) {
            int from = register_of(operand->value, i);
            list[filled++] =
                is_numeric ? converted(coder, from, operand->type->kind, result->kind) : from;
        }
    }
    if (!is_numeric || count > 1) return (Value){.list = list};

    // One scalar fills a vector or a matrix's diagonal. One matrix fills the corner of an identity.
    const hh_type *source = operands->type;
    bool is_matrix = result->columns > 1, from_matrix = is_matrix && source->columns > 1;
    if (source->words > 1 && !from_matrix) return (Value){.list = list};
    int diagonal = from_matrix ? hh_code_constant(coder, FLOAT_ONE) : list[0];
    for (int i = 0; i < result->words; i++) {
        int column = i / result->rows, row = i % result->rows;
        if (from_matrix && column < source->columns && row < source->rows)
            list[i] = register_of(operands->value, column * source->rows + row);
        else
            list[i] = !is_matrix || row == column ? diagonal : HH_ZERO_REGISTER;
    }
    return (Value){.list = list};
}
