// Stepping through tokens.
#include "glsl/compiler.h"

int glsl_peek(const Compiler *c) {
    return c->cursor.token->name->kind;
}

const Token *glsl_next(Compiler *c) {
    return c->cursor.token == c->end ? c->end : c->cursor.token++;
}

bool glsl_accept(Compiler *c, int kind) {
    return glsl_peek(c) == kind && glsl_next(c);
}

void glsl_expect(Compiler *c, char mark) {
    if (glsl_accept(c, mark)) return;
    const Token *token = c->cursor.token;
    if (HH_BRIEF) {
        glsl_give_up(c);
    } else if (mark == ';' && token != c->end && (token->starts_line || token->name->kind == '}')) {
        // The mistake is where the last line ends, and the next line is likely to be sound.
        hh_place place = token[-1].place;
        place.column += (int)token[-1].name->length;
        glsl_error(c, &place, "expected ';' after '%s'", token[-1].name->text);
    } else {
        glsl_syntax_error(c, hh_format(&c->scratch, "'%c'", mark));
    }
}

bool glsl_at_name(Compiler *c) {
    const Token *token = c->cursor.token;
    int kind = glsl_peek(c);
    // `centroid` and `flat` are tempting names, and were free in early versions. In later ones,
    // taking one for a name from here on spares the author an error at each use.
    if (!HH_BRIEF && kind >= T_SMOOTH && kind <= T_INVARIANT && !c->cursor.binding &&
        glsl_word_index("= ; , ) [ ( ", token[1].name->text) >= 0) {
        if (c->version >= (kind >= T_CENTROID ? 120 : 130))
            glsl_error(c, &token->place, "'%s' is a reserved word; choose another name",
                       token->name->text);
        token->name->kind = T_IDENTIFIER;
    }
    return glsl_peek(c) == T_IDENTIFIER;
}

const Token *glsl_expect_name(Compiler *c) {
    if (glsl_at_name(c)) return glsl_next(c);
    glsl_syntax_error(c, "a name");
    return NULL;
}

const Token *glsl_further_name(Compiler *c) {
    return glsl_accept(c, ',') ? glsl_expect_name(c) : NULL;
}

void glsl_descend(Compiler *c) {
    c->recursion++;
    if (!c->cursor.binding) glsl_check_depth(c, &c->cursor.token->place, c->recursion);
}
