// Types as they are written: keywords, structs and array dimensions.
#include "glsl/builtins/builtins.h"
#include "glsl/builtins/samplers.h"
#include "glsl/check/checks.h"
#include "glsl/check/errors.h"
#include "glsl/check/scopes.h"
#include "glsl/read/cursor.h"
#include "glsl/read/grammar.h"

// dimensions = { "[" [ assignment ] "]" }
const hh_type *glsl_dimensions(Compiler *c, const hh_type *element) {
    const hh_place *place = &c->cursor.token->place;
    if (!glsl_accept(c, '[')) return element;
    int length = 0;
    if (glsl_peek(c) != ']') {
        if (!glsl_constant_integer(c, glsl_assignment(c), "an array's size", &length)) {
            element = &glsl_invalid;
        } else if (length < 1) {
            glsl_error(c, place, "an array's size must be at least 1, not %d", length);
            element = &glsl_invalid;
        }
    }
    glsl_expect(c, ']');
    glsl_descend(c);
    element = glsl_dimensions(c, element);
    c->recursion--;
    if (element == &hh_void) glsl_error(c, place, "an array cannot hold void");
    if (element == &hh_void || element == &glsl_invalid) return &glsl_invalid;
    if (element->element) glsl_since(c, place, 430, "an array of arrays");
    return glsl_array(c, element, length, place);
}

// fields = "{" { type name dimensions { "," name dimensions } ";" } "}"
static void fields(Compiler *c, hh_type *type) {
    HH_LIST(hh_field) list = {0};
    glsl_expect(c, '{');
    do {
        Qualifiers qualifiers = glsl_qualifiers(c);
        glsl_allow_qualifiers(c, &qualifiers, 0, &c->cursor.token->place, "a field");
        const hh_type *common = glsl_type(c);
        for (const Token *name = glsl_expect_name(c); name; name = glsl_further_name(c)) {
            hh_field field = {name->name->text, glsl_dimensions(c, common), type->words};
            // The name gets its field below, once the list has stopped moving.
            glsl_declare_in(c, type, name, type);
            if (!field.type->words) glsl_error(c, &name->place, "'%s' needs a size", field.name);
            HH_PUSH(c->arena, list, field);
            type->words += field.type->words;
            type->samplers += field.type->samplers;
            type->kinds |= glsl_kinds_in(field.type);
            if (field.type->depth >= type->depth) type->depth = field.type->depth + 1;
            glsl_check_size(c, type, type->words, &name->place);
        }
        glsl_expect(c, ';');
    } while (glsl_peek(c) != '}' && glsl_peek(c) != T_END);
    glsl_expect(c, '}');
    type->fields = list.items;
    type->length = list.count;
    for (int i = 0; i < list.count; i++)
        glsl_name(&c->names, type, list.items[i].name)->value = &list.items[i];
}

// struct = "struct" [ name ] fields
static const hh_type *struct_type(Compiler *c) {
    hh_type *type = HH_NEW(c->arena, hh_type, 1);
    const Token *name = glsl_at_name(c) ? glsl_next(c) : NULL;
    type->kind = HH_STRUCT;
    type->name = name ? name->name->text : "Unnamed";
    fields(c, type);
    const hh_type *result = type->words ? type : &glsl_invalid;
    if (name) glsl_declare(c, name)->type = result;
    HH_PUSH(c->arena, c->shader->structs, type);
    return result;
}

static const hh_type *named_type(Compiler *c, const Name *name) {
    if (name->kind != T_IDENTIFIER) return name->type;
    const Symbol *symbol = glsl_lookup(c, name);
    if (symbol) return symbol->type;
    const hh_type *generic = c->cursor.binding ? glsl_generic_type(c->cursor.binding, name) : NULL;
    return generic ? generic : glsl_builtin_struct(c, name);
}

bool glsl_at_type(Compiler *c) {
    return glsl_peek(c) == T_STRUCT || named_type(c, c->cursor.token->name);
}

// type = ( type-keyword | struct-name | struct ) dimensions
const hh_type *glsl_type(Compiler *c) {
    const Token *token = c->cursor.token;
    const hh_type *type = named_type(c, token->name);
    if (glsl_accept(c, T_STRUCT)) {
        type = struct_type(c);
    } else if (type) {
        glsl_next(c);
        if (glsl_is_emulated_sampler(type)) glsl_leave_core(c);
    } else {
        type = &glsl_invalid;
        if (glsl_peek(c) == T_IDENTIFIER && !glsl_lookup(c, token->name))
            glsl_undeclared(c, glsl_next(c));
        else
            glsl_syntax_error(c, "a type");
        // What follows `buffer` or `subroutine` is no declaration that we know.
        const Token *after = c->cursor.token + (c->cursor.token != c->end);
        if (glsl_peek(c) != T_IDENTIFIER || after->name->kind == '{' ||
            after->name->kind == T_IDENTIFIER)
            glsl_lose_place(c);
    }
    return glsl_dimensions(c, type);
}
