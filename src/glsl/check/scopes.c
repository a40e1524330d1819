#include "glsl/check/scopes.h"

#include "glsl/builtins/builtins.h"
#include "glsl/check/errors.h"

void glsl_open_scope(Compiler *c) {
    c->scope_depth++;
}

void glsl_close_scope(Compiler *c) {
    for (; c->symbols && c->symbols->depth == c->scope_depth; c->symbols = c->symbols->older)
        c->symbols->name->symbol = c->symbols->shadowed;
    c->scope_depth--;
}

Symbol *glsl_lookup(const Compiler *c, const Name *name) {
    return name->symbol && name->symbol->depth >= c->cursor.floor ? name->symbol : NULL;
}

static void report_repeat(Compiler *c, const Token *name) {
    glsl_error(c, &name->place, "'%s' is already declared in this scope", name->name->text);
}

void glsl_declare_in(Compiler *c, const void *owner, const Token *name, void *value) {
    Name *key = glsl_name(&c->names, owner, name->name->text);
    if (key->value) report_repeat(c, name);
    key->value = value;
}

Symbol *glsl_declare(Compiler *c, const Token *name) {
    Name *word = name->name;
    if (word->symbol && word->symbol->depth == c->scope_depth)
        report_repeat(c, name);
    else if (hh_starts_with(word->text, "gl_") && !c->cursor.binding)
        glsl_error(c, &name->place, "names that start with gl_ are reserved; rename '%s'",
                   word->text);
    else if (word->entries && word->entries->flags & IS_RESERVED && !c->is_lenient)
        glsl_error(c, &name->place, "'%s' is a reserved word; choose another name", word->text);

    Symbol *symbol = HH_NEW(&c->scratch, Symbol, 1);
    symbol->name = word;
    symbol->shadowed = word->symbol;
    symbol->older = c->symbols;
    symbol->depth = c->scope_depth;
    return word->symbol = c->symbols = symbol;
}

Variable *glsl_new_variable(Compiler *c, const Token *name, const hh_type *type,
                            hh_storage storage) {
    Variable *variable = HH_NEW(c->arena, Variable, 1);
    hh_variable *base = &variable->base;
    base->name = base->link_name = name->name->text;
    base->place = name->place;
    base->id = c->shader->variable_count++;
    base->storage = storage;
    base->location = -1;
    base->type = type;
    if (type == &hh_void) {
        glsl_error(c, &name->place, "'%s' cannot be void", base->name);
        base->type = &glsl_invalid;
    }
    return variable;
}

void glsl_list_global(Compiler *c, Variable *variable) {
    if (!variable->is_listed) HH_PUSH(c->arena, c->shader->globals, &variable->base);
    variable->is_listed = true;
}
