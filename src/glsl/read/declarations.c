// Declarations of variables.
#include "glsl/builtins/builtins.h"
#include "glsl/check/checks.h"
#include "glsl/check/errors.h"
#include "glsl/check/nodes.h"
#include "glsl/check/scopes.h"
#include "glsl/read/cursor.h"
#include "glsl/read/grammar.h"
#include "glsl/read/lexer.h"

#include <string.h>

static const Token *after_dimensions(const Token *token) {
    for (int brackets = 0; token->name->kind != T_END && (brackets || token->name->kind == '[');
         token++)
        brackets += (token->name->kind == '[') - (token->name->kind == ']');
    return token;
}

bool glsl_at_declaration(Compiler *c) {
    const Token *token = c->cursor.token;
    int kind = glsl_peek(c);
    if (glsl_keywords[kind].use == STARTS_DECLARATION) return true;
    if (!glsl_at_type(c)) // Two names in a row are a declaration whose type is misspelt.
        return kind == T_IDENTIFIER && token[1].name->kind == T_IDENTIFIER &&
               !token[1].starts_line && !glsl_lookup(c, token->name);
    // A constructor starts with a type too.
    return after_dimensions(token + 1)->name->kind != '(';
}

Variable *glsl_qualified_variable(Compiler *c, const Qualifiers *qualifiers, const hh_type *type,
                                  const Token *name) {
    enum {
        BETWEEN_STAGES = INTERPOLATIONS | Q_CENTROID | Q_INVARIANT | Q_VARYING | Q_LAYOUT | Q_PATCH
    };
    static const struct {
        const char *noun;
        unsigned allowed;
    } rules[] = {[HH_LOCAL] = {"a variable inside a function", Q_CONST},
                 [HH_GLOBAL] = {"a variable that is neither 'in' nor 'out'", Q_CONST},
                 [HH_UNIFORM] = {"a uniform", Q_UNIFORM | Q_LAYOUT},
                 [HH_INPUT] = {"this input", Q_IN | BETWEEN_STAGES},
                 [HH_OUTPUT] = {"this output", Q_OUT | BETWEEN_STAGES}};
    unsigned bits = qualifiers->bits;
    hh_storage storage = c->cursor.function ? HH_LOCAL
                         : bits & Q_UNIFORM ? HH_UNIFORM
                         : bits & Q_IN      ? HH_INPUT
                         : bits & Q_OUT     ? HH_OUTPUT
                                            : HH_GLOBAL;
    unsigned allowed = rules[storage].allowed;
    if (storage == HH_INPUT && c->shader->stage == HH_VERTEX)
        allowed = Q_IN | Q_ATTRIBUTE | Q_LAYOUT;
    glsl_allow_qualifiers(c, qualifiers, allowed, &name->place, rules[storage].noun);
    if (bits & allowed & Q_PATCH &&
        c->shader->stage != (storage == HH_INPUT ? HH_TESS_EVALUATION : HH_TESS_CONTROL))
        glsl_error(
            c, &name->place,
            "only a control shader's outputs and an evaluation shader's inputs can be 'patch'");
    if (type->samplers && storage != HH_UNIFORM)
        glsl_error(c, &name->place, "a sampler must be a uniform or a parameter");

    Variable *variable = glsl_new_variable(c, name, type, storage);
    variable->is_read_only = bits & Q_CONST;
    variable->base.is_patch = bits & Q_PATCH;
    variable->base.location = qualifiers->location;
    variable->base.interpolation = bits & Q_FLAT            ? HH_FLAT
                                   : bits & Q_NOPERSPECTIVE ? HH_NOPERSPECTIVE
                                                            : HH_SMOOTH;
    return variable;
}

// Whether `sized` is `open` with its missing sizes filled in.
static bool completes(const hh_type *open, const hh_type *sized) {
    if (!open->element || !sized->element) return hh_identical_type(open, sized);
    return (!open->length || open->length == sized->length) &&
           completes(open->element, sized->element);
}

static void initialize(Compiler *c, Variable *variable, const Token *name) {
    hh_variable *base = &variable->base;
    hh_node *value = glsl_initializer(c, base->type);
    if (!base->type->words && (value->type == &glsl_invalid || completes(base->type, value->type)))
        base->type = value->type;
    value = glsl_convert(c, value, base->type, hh_format(&c->scratch, "'%s'", base->name));
    base->initializer = value;
    base->is_constant = variable->is_read_only && value->is_constant;
    if (base->is_constant || (base->storage == HH_UNIFORM && value->is_constant))
        base->value = glsl_evaluate(c, value);
    if (hh_is_input_or_output(base))
        glsl_error(c, &name->place, "an input or output cannot have an initialiser");
    else if (base->storage == HH_UNIFORM && !value->is_constant)
        glsl_error(c, &value->place, "a uniform's initialiser must be constant");
    else if (variable->is_read_only && !value->is_constant)
        glsl_since(c, &value->place, 420, "a const whose value is not a constant");
}

// declarator = name dimensions [ "=" initializer ]
Variable *glsl_declarator(Compiler *c, const Qualifiers *qualifiers, const hh_type *type,
                          const Token *name) {
    // In `float[] a, b;` each array finds its own size.
    if (type->element && !type->length) type = glsl_array(c, type->element, 0, &name->place);
    Variable *variable = glsl_qualified_variable(c, qualifiers, glsl_dimensions(c, type), name);
    if (glsl_accept(c, '='))
        initialize(c, variable, name);
    else if (variable->is_read_only)
        glsl_error(c, &name->place, "the const '%s' needs a value", name->name->text);
    return variable;
}

// The comment on the line where the declarator ends, or else on the line of its name.
const char *glsl_line_comment(Compiler *c, const Token *name) {
    hh_place places[] = {c->cursor.token->place, name->place};
    for (int i = 0; i < HH_COUNT(places); i++) {
        const char *comment = glsl_comment_at(c, places[i]);
        if (comment) return hh_copy_string(c->arena, comment, strlen(comment));
    }
    return NULL;
}

// An array with no size may be declared again with one.
static bool resize(Compiler *c, const Token *name, const hh_variable *again) {
    const Symbol *symbol = name->name->symbol;
    if (!symbol || symbol->depth != c->scope_depth || !symbol->variable) return false;
    hh_type *type = (hh_type *)symbol->variable->base.type;
    if (!type->element || type->length || again->initializer || !completes(type, again->type) ||
        again->type->length < type->used_length || again->storage != symbol->variable->base.storage)
        return false;
    glsl_set_length(c, type, again->type->length, &name->place);
    return true;
}

static void declare_variable(Compiler *c, Variable *variable, const Token *name,
                             hh_nodes *statements) {
    hh_variable *base = &variable->base;
    if (!statements && hh_starts_with(base->name, "gl_") && glsl_entry(c, name->name)) {
        glsl_redeclare(c, name, variable, false);
        return;
    }
    if (resize(c, name, base)) return;
    const Symbol *earlier = name->name->symbol;
    if (hh_is_input_or_output(base) && earlier && earlier->variable &&
        hh_is_input_or_output(&earlier->variable->base) &&
        earlier->variable->base.storage != base->storage) {
        glsl_error(c, &name->place,
                   "an input and an output cannot both be '%s'; rename one, here and in the stage "
                   "that shares it",
                   base->name);
        earlier->variable->base.type = &glsl_invalid;
        return;
    }
    glsl_declare(c, name)->variable = variable;
    if (statements) {
        hh_node *node = glsl_wrap(c, HH_DECLARE, &hh_void, &name->place, base->initializer);
        node->variable = base;
        if (!base->is_constant) base->initializer = NULL;
        glsl_add_node(c, statements, node);
    } else {
        glsl_check_interface(c, variable);
        if (base->storage == HH_UNIFORM) base->comment = glsl_line_comment(c, name);
        glsl_list_global(c, variable);
    }
}

// requalified = ( "invariant" | "precise" ) name { "," name } ";"
static void requalified(Compiler *c, bool is_invariant) {
    do {
        const hh_node *node = glsl_assignment(c);
        if (is_invariant && node->type != &glsl_invalid &&
            (node->kind != HH_VARIABLE || !hh_is_input_or_output(node->variable) ||
             c->cursor.function))
            glsl_error(c, &node->place, "only an input or output can be 'invariant'");
    } while (glsl_accept(c, ','));
}

// Reports a name that follows the qualifiers at once, as in `uniform uMatrix;`.
static bool lacks_type(Compiler *c) {
    const Token *name = c->cursor.token;
    if (!glsl_is_mark(after_dimensions(name + 1), ";,=")) return false;
    glsl_error(c, &name->place,
               "'%s' has no type; write one, such as float or mat4, before the name",
               name->name->text);
    return true;
}

// declaration = qualifiers [ type [ declarator { "," declarator } ] ] ";"
//             | qualifiers type function | qualifiers block ";" | requalified
//             | "precision" qualifiers type ";"
void glsl_declaration(Compiler *c, hh_nodes *statements) {
    bool sets_precision = glsl_accept(c, T_PRECISION);
    bool is_precise = glsl_peek(c) == T_PRECISE;
    Qualifiers qualifiers = glsl_qualifiers(c);
    bool at_name = glsl_peek(c) == T_IDENTIFIER && !glsl_at_type(c);
    if (at_name && (qualifiers.bits == Q_INVARIANT || (is_precise && !qualifiers.bits))) {
        requalified(c, qualifiers.bits);
    } else if (at_name && !statements && qualifiers.bits && c->cursor.token[1].name->kind == '{') {
        glsl_block(c, &qualifiers);
    } else if (glsl_peek(c) == ';') {
        unsigned sides = qualifiers.bits & Q_UNIFORM ? Q_UNIFORM : Q_IN | Q_OUT;
        glsl_allow_qualifiers(c, &qualifiers, sides | Q_LAYOUT, &c->cursor.token->place,
                              "a layout");
    } else {
        const hh_type *type =
            at_name && qualifiers.bits && lacks_type(c) ? &glsl_invalid : glsl_type(c);
        const Token *name = sets_precision || glsl_peek(c) == ';' ? NULL : glsl_expect_name(c);
        if (name && glsl_peek(c) == '(') {
            glsl_allow_qualifiers(c, &qualifiers, 0, &name->place, "a function");
            glsl_function(c, type, name);
            return;
        }
        for (; name; name = glsl_further_name(c))
            declare_variable(c, glsl_declarator(c, &qualifiers, type, name), name, statements);
    }
    glsl_expect(c, ';');
}
