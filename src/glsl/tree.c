#include "glsl/tree.h"

const char *hh_op_spelling(hh_op op) {
    static const char spellings[][3] = {
        "",  "+",  "-",  "*",  "/",  "%",  "<<", ">>", "&", "|", "^", "<",
        ">", "<=", ">=", "==", "!=", "&&", "||", "^^", "-", "!", "~"};
    return spellings[op];
}
