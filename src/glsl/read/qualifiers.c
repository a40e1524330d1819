// The qualifiers of a declaration.
#include "glsl/builtins/builtins.h"
#include "glsl/check/errors.h"
#include "glsl/read/cursor.h"
#include "glsl/read/grammar.h"
#include "glsl/read/word_lists.h"

enum { PRECISIONS = BIT(T_LOWP) | BIT(T_MEDIUMP) | BIT(T_HIGHP) };

// The order that GLSL asked for until 4.20.
static int rank(int keyword) {
    if (keyword == T_LAYOUT || keyword == T_INVARIANT) return 0;
    if (BIT(keyword) & INTERPOLATIONS) return 1;
    if (keyword == T_CENTROID || keyword == T_CONST) return 2;
    return BIT(keyword) & PRECISIONS ? 4 : 3;
}

// `sample` is a favourite name for a variable, so it is a keyword only before `in` or `out`.
static int peek_qualifier(const Compiler *c) {
    const Token *token = c->cursor.token;
    if (hh_equal(token->name->text, "sample") &&
        (token[1].name->kind == T_IN || token[1].name->kind == T_OUT))
        return T_CENTROID;
    return glsl_peek(c);
}

// qualifiers = { qualifier-keyword | layout }
Qualifiers glsl_qualifiers(Compiler *c) {
    Qualifiers qualifiers = {.location = -1};
    Layout layout = {0};
    for (int last = 0, kind; (kind = peek_qualifier(c)) >= T_CONST && kind <= T_LAYOUT;) {
        const Token *token = glsl_next(c);
        unsigned rivals = BIT(kind) & INTERPOLATIONS ? INTERPOLATIONS
                          : BIT(kind) & DIRECTIONS   ? DIRECTIONS
                                                     : BIT(kind);
        if (qualifiers.bits & rivals && kind != T_LAYOUT)
            glsl_error(c, &token->place, "'%s' clashes with an earlier qualifier",
                       token->name->text);
        if (kind != token->name->kind) glsl_since(c, &token->place, 400, "sample");
        if (rank(kind) < last) glsl_since(c, &token->place, 420, "qualifiers in this order");
        last = rank(kind);
        qualifiers.bits |= BIT(kind) & ~PRECISIONS;
        if (kind == T_LAYOUT) glsl_layout(c, &layout);
        if (kind == T_ATTRIBUTE || kind == T_VARYING) glsl_note_use(c, token, IS_LEGACY);
    }
    hh_stage stage = c->shader->stage;
    if (qualifiers.bits & BIT(T_ATTRIBUTE)) qualifiers.bits |= BIT(T_IN);
    if (qualifiers.bits & BIT(T_VARYING) && !(qualifiers.bits & DIRECTIONS))
        qualifiers.bits |= stage == HH_FRAGMENT ? BIT(T_IN) : BIT(T_OUT);
    glsl_apply_layout(c, layout, &qualifiers);
    return qualifiers;
}

static const char *last_keyword(Compiler *c, unsigned bits) {
    const char *keywords = KEYWORDS, *keyword = NULL;
    for (; bits; bits >>= 1) keyword = glsl_next_word(&c->scratch, &keywords);
    return keyword;
}

void glsl_allow_qualifiers(Compiler *c, const Qualifiers *qualifiers, unsigned allowed,
                           const hh_place *place, const char *where) {
    unsigned extra = qualifiers->bits & ~allowed;
    if (extra) glsl_error(c, place, "%s cannot be '%s'", where, last_keyword(c, extra));
}
