#include "glsl/tree/tree.h"

const char *hh_op_spelling(hh_op op) {
    static const char spellings[][3] = {
        "",  "+",  "-",  "*",  "/",  "%",  "<<", ">>", "&", "|", "^", "<",
        ">", "<=", ">=", "==", "!=", "&&", "||", "^^", "-", "!", "~"};
    return spellings[op];
}

int hh_precedence(hh_op op) {
    static const uint8_t levels[] = {
        [HH_OR] = 1,         [HH_XOR] = 2,         [HH_AND] = 3,        [HH_BIT_OR] = 4,
        [HH_BIT_XOR] = 5,    [HH_BIT_AND] = 6,     [HH_EQUAL] = 7,      [HH_NOT_EQUAL] = 7,
        [HH_LESS] = 8,       [HH_GREATER] = 8,     [HH_LESS_EQUAL] = 8, [HH_GREATER_EQUAL] = 8,
        [HH_SHIFT_LEFT] = 9, [HH_SHIFT_RIGHT] = 9, [HH_ADD] = 10,       [HH_SUBTRACT] = 10,
        [HH_MULTIPLY] = 11,  [HH_DIVIDE] = 11,     [HH_REMAINDER] = 11};
    return levels[op];
}
