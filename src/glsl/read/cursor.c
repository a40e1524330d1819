#include "glsl/read/cursor.h"

#include "glsl/check/errors.h"

#include <string.h>

int glsl_peek(const Compiler *c) {
    return c->cursor.token->name->kind;
}

bool glsl_is_mark(const Token *token, const char *marks) {
    return token->name->length == 1 && strchr(marks, token->name->text[0]);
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
    if (mark == ';' && token != c->end && (token->starts_line || token->name->kind == '}')) {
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
    int reserved_since = glsl_keywords[glsl_peek(c)].reserved_since;
    // `centroid` and `flat` are tempting names, and were free in early versions. In later ones,
    // taking one for a name from here on spares the author an error at each use.
    if (reserved_since && !c->cursor.binding && glsl_is_mark(&token[1], "=;,)[({")) {
        if (c->version >= reserved_since)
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

void glsl_lose_place(Compiler *c) {
    if (!c->lost_at) c->lost_at = c->cursor.token;
    c->cursor.token = c->end;
}

void glsl_syntax_error(Compiler *c, const char *expected) {
    const Token *token = c->cursor.token;
    if (token == c->end)
        glsl_error(c, &token->place, "expected %s before the end of the shader", expected);
    else
        glsl_error(c, &token->place, "expected %s before '%s'", expected, token->name->text);
    glsl_lose_place(c);
}

void glsl_recover(Compiler *c, const Token *start) {
    c->bare_array = NULL;
    if (c->has_stopped || !c->lost_at) return;
    if (c->lost_at == c->end) {
        glsl_stop(c);
        return;
    }
    bool is_global = !c->cursor.function;
    int braces = 0, header_semicolons = start->name->kind == T_FOR ? 2 : 0;
    const Token *token = start;
    while (token != c->end) {
        int kind = token->name->kind;
        if (kind == '}' && !braces && !is_global && token > start) break;
        braces += (kind == '{') - (kind == '}');
        int following = (++token)->name->kind;
        bool ends = kind == ';' ? header_semicolons-- <= 0 : kind == '}';
        bool names_instance = kind == '}' && following == T_IDENTIFIER &&
                              (token[1].name->kind == ';' || token[1].name->kind == '[');
        if (ends && braces <= 0 && token > c->lost_at && following != T_ELSE && !names_instance)
            break;
    }
    c->has_lost_declarations |= is_global;
    c->cursor.token = token;
    c->lost_at = NULL;
}
