// The words and marks of GLSL text.
#pragma once

#include "glsl/read/names.h"

// A punctuation mark of one character is its own kind.
typedef enum {
    T_UNSEEN, // Of a name that no token has had.
    T_IDENTIFIER,
    T_END,
    T_NUMBER,
    T_STRAY,
    T_TYPE,
    T_OPERATOR,
    T_ASSIGNMENT, // Such as +=.
    T_STEP,       // ++ or --
    // Keywords and ##, which lie clear of the ASCII marks.
    T_CONST = 128,
    T_IN,
    T_OUT,
    T_INOUT,
    T_UNIFORM,
    T_ATTRIBUTE,
    T_VARYING,
    T_SMOOTH,
    T_FLAT,
    T_NOPERSPECTIVE,
    T_CENTROID,
    T_PATCH,
    T_INVARIANT,
    T_PRECISE,
    T_LOWP,
    T_MEDIUMP,
    T_HIGHP,
    T_LAYOUT,
    T_PRECISION,
    T_STRUCT,
    T_IF,
    T_ELSE,
    T_FOR,
    T_WHILE,
    T_DO,
    T_SWITCH,
    T_CASE,
    T_DEFAULT,
    T_BREAK,
    T_CONTINUE,
    T_RETURN,
    T_DISCARD,
    T_FALSE,
    T_TRUE,
    T_PASTE,
    TOKEN_KIND_COUNT,
} TokenKind;

typedef struct {
    hh_place place;
    int offset; // In bytes from the start of the text.
    Name *name;
    bool starts_line;
    bool is_painted; // A macro's name met inside its own expansion, which stays as it is.
    int parameter;   // In a macro's body: which parameter it is, from 1.
} Token;

typedef HH_LIST(Token) Tokens;
