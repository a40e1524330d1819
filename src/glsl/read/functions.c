// Declarations of functions.
#include "glsl/builtins/builtins.h"
#include "glsl/check/checks.h"
#include "glsl/check/errors.h"
#include "glsl/check/scopes.h"
#include "glsl/read/cursor.h"
#include "glsl/read/grammar.h"

Function *glsl_new_function(Compiler *c, const Token *name, const hh_type *result) {
    Function *function = HH_NEW(c->arena, Function, 1);
    function->base.name = name->name->text;
    function->base.place = name->place;
    function->base.id = c->shader->function_count++;
    function->base.result = result;
    return function;
}

// parameter = qualifiers type [ name dimensions ]
static hh_variable *parameter(Compiler *c) {
    Qualifiers qualifiers = glsl_qualifiers(c);
    const Token *name = c->cursor.token;
    const hh_type *type = glsl_type(c);
    bool has_name = glsl_at_name(c);
    if (has_name) name = glsl_next(c);
    type = glsl_dimensions(c, type);

    Variable *variable = glsl_new_variable(c, name, type, HH_PARAMETER);
    unsigned bits = qualifiers.bits;
    variable->is_read_only = bits & Q_CONST;
    variable->base.copies_out = bits & (Q_OUT | Q_INOUT);
    variable->base.copies_in = !(bits & Q_OUT);
    glsl_allow_qualifiers(c, &qualifiers,
                          bits & Q_CONST || bits & Q_IN || type->samplers ? Q_CONST | Q_IN
                                                                          : Q_OUT | Q_INOUT,
                          &name->place, "this parameter");
    if (type->element && !type->words)
        glsl_error(c, &name->place, "'%s' needs a size", name->name->text);
    if (has_name) glsl_declare(c, name)->variable = variable;
    return &variable->base;
}

// parameters = "(" [ "void" | parameter { "," parameter } ] ")"
void glsl_parameters(Compiler *c, Function *function) {
    glsl_open_scope(c);
    glsl_expect(c, '(');
    if (c->cursor.token->name->type == &hh_void && c->cursor.token[1].name->kind == ')') {
        glsl_next(c);
    } else if (glsl_peek(c) != ')') {
        do {
            hh_variable *variable = parameter(c);
            HH_PUSH(c->arena, function->base.parameters, variable);
        } while (glsl_accept(c, ','));
    }
    glsl_expect(c, ')');
}

static bool same_parameters(const hh_variables *a, const hh_variables *b, bool and_directions) {
    bool is_same = a->count == b->count;
    for (int i = 0; is_same && i < a->count; i++) {
        const hh_variable *x = a->items[i], *y = b->items[i];
        is_same =
            hh_identical_type(x->type, y->type) &&
            (!and_directions || (x->copies_in == y->copies_in && x->copies_out == y->copies_out));
    }
    return is_same;
}

// Returns the function that `function` declares again, or else adds it to the overloads of `name`.
static Function *merge(Compiler *c, Name *name, Function *function, bool has_body) {
    const hh_function *base = &function->base;
    Function **slot = (Function **)&name->value;
    int overloads = 0;
    while (*slot && !same_parameters(&(*slot)->base.parameters, &base->parameters, false))
        slot = &(*slot)->next, overloads++;
    if (overloads >= HH_MAX_OVERLOADS)
        glsl_refuse(c, &base->place, "more than %d functions have this name", HH_MAX_OVERLOADS);
    if (!*slot) return *slot = function;

    hh_function *earlier = &(*slot)->base;
    bool is_read_again = base->place.file && hh_same_line(earlier->place, base->place) &&
                         earlier->place.column == base->place.column &&
                         !hh_equal(base->place.file, c->shader->file);
    if (earlier->body && has_body && is_read_again)
        glsl_error(c, &base->place,
                   "'%s' is defined twice, since this file is included twice; put '#pragma once' "
                   "at its top",
                   base->name);
    else if (earlier->body && has_body)
        glsl_error(c, &base->place, "'%s' is already defined on %s%s", base->name,
                   hh_line_name(&c->scratch, earlier->place, base->place),
                   hh_equal(base->name, "main") ? GLSL_STAGES_ADVICE : "");
    else if (!hh_identical_type(earlier->result, base->result) ||
             !same_parameters(&earlier->parameters, &base->parameters, true))
        glsl_error(c, &base->place, "'%s' disagrees with its declaration on %s", base->name,
                   hh_line_name(&c->scratch, earlier->place, base->place));
    if (has_body) earlier->parameters = base->parameters, earlier->place = base->place;
    return *slot;
}

// function = name parameters ( ";" | statements )
void glsl_function(Compiler *c, const hh_type *result, const Token *name) {
    const Symbol *symbol = name->name->symbol;
    if (!symbol || !symbol->is_function) glsl_declare(c, name)->is_function = true;
    Function *function = glsl_new_function(c, name, result);
    glsl_parameters(c, function);
    bool has_body = glsl_peek(c) == '{';
    if (result->samplers || (result->element && !result->words))
        glsl_error(c, &name->place, "a function cannot return %s", glsl_spell(c, result));
    // Drivers differ on both of these.
    if (c->cursor.function || name->name->entries) glsl_leave_core(c);

    function = merge(c, name->name, function, has_body);
    if (hh_equal(name->name->text, "main")) {
        c->shader->main = &function->base;
        if (result != &hh_void || function->base.parameters.count)
            glsl_error(c, &name->place, "write 'void main()'");
    }
    if (!has_body) {
        glsl_expect(c, ';');
    } else if (c->cursor.function) {
        glsl_refuse(c, &name->place, "the function on %s lacks its closing '}'",
                    hh_line_name(&c->scratch, c->cursor.function->base.place, name->place));
    } else {
        glsl_function_body(c, function);
    }
    glsl_close_scope(c);
}
