// What the parser knows of each keyword.
#pragma once

#include "glsl/read/tokens.h"

// A set of qualifiers.
enum {
    Q_CONST = 1 << 0,
    Q_IN = 1 << 1,
    Q_OUT = 1 << 2,
    Q_INOUT = 1 << 3,
    Q_UNIFORM = 1 << 4,
    Q_ATTRIBUTE = 1 << 5,
    Q_VARYING = 1 << 6,
    Q_SMOOTH = 1 << 7,
    Q_FLAT = 1 << 8,
    Q_NOPERSPECTIVE = 1 << 9,
    Q_CENTROID = 1 << 10,
    Q_INVARIANT = 1 << 11,
    Q_PRECISION = 1 << 12,
    Q_LAYOUT = 1 << 13,
    Q_PATCH = 1 << 14,
    Q_PRECISE = 1 << 15,

    INTERPOLATIONS = Q_SMOOTH | Q_FLAT | Q_NOPERSPECTIVE,
    DIRECTIONS = Q_IN | Q_OUT | Q_INOUT,
};

typedef enum { STARTS_NEITHER, STARTS_DECLARATION, STARTS_STATEMENT } KeywordUse;

typedef struct {
    const char *text; // NULL for a kind of token that is no keyword.
    KeywordUse use;
    unsigned qualifier;
    int rank;           // Until GLSL 4.20, qualifiers had to come in this order.
    int reserved_since; // The version that took it from authors, if it is a tempting name.
} Keyword;

extern const Keyword glsl_keywords[TOKEN_KIND_COUNT];

static inline bool glsl_is_keyword(int kind) {
    return glsl_keywords[kind].text;
}
