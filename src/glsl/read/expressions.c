// The grammar of expressions.
#include "base/number.h"
#include "glsl/builtins/builtins.h"
#include "glsl/check/checks.h"
#include "glsl/check/errors.h"
#include "glsl/check/nodes.h"
#include "glsl/check/scopes.h"
#include "glsl/read/cursor.h"
#include "glsl/read/grammar.h"
#include "glsl/read/lexer.h"
#include "glsl/read/vocabulary.h"

#include <string.h>

static hh_node *number(Compiler *c, const Token *token) {
    const char *text = token->name->text;
    size_t length = token->name->length;
    uint32_t bits;
    bool is_unsigned, is_float = false;
    if (glsl_read_integer(text, &bits, &is_unsigned))
        return glsl_literal(c, is_unsigned ? HH_UINT : HH_INT, bits, &token->place);

    bool has_suffix = (text[length - 1] | ' ') == 'f';
    length -= has_suffix;
    for (size_t i = 0; i < length; i++) is_float |= text[i] == '.' || (text[i] | ' ') == 'e';
    float value = (float)hh_read_number(text, length);
    if (is_float && has_suffix && (text[length - 1] | ' ') == 'l')
        return glsl_error(c, &token->place, "doubles are not supported; write %.*s",
                          (int)length - 1, text);
    if (value != value || !(is_float || has_suffix))
        return glsl_error(c, &token->place, "'%s' is not a 32-bit int, uint or float", text);
    if (!is_float) glsl_leave_core(c); // Only some drivers take 1f.
    memcpy(&bits, &value, sizeof bits);
    return glsl_literal(c, HH_FLOAT, bits, &token->place);
}

// arguments = "(" [ "void" | assignment { "," assignment } ] ")"
static hh_nodes arguments(Compiler *c) {
    hh_nodes nodes = {0};
    glsl_expect(c, '(');
    if (c->cursor.token->name->type == &hh_void) {
        glsl_next(c);
    } else if (glsl_peek(c) != ')') {
        do glsl_add_node(c, &nodes, glsl_assignment(c));
        while (glsl_accept(c, ','));
    }
    glsl_expect(c, ')');
    return nodes;
}

static bool at_length(const Compiler *c) {
    const Token *token = c->cursor.token;
    return glsl_peek(c) == '.' && hh_equal(token[1].name->text, "length") &&
           token[2].name->kind == '(';
}

// length = "." "length" "(" ")"
static hh_node *length(Compiler *c, const hh_type *type) {
    const hh_place *place = &c->cursor.token[1].place;
    c->cursor.token += 3;
    glsl_expect(c, ')');
    return glsl_length(c, type, place);
}

static hh_node *subscript(Compiler *c) {
    hh_node *index = glsl_expression(c);
    glsl_expect(c, ']');
    return index;
}

static hh_node *reference(Compiler *c, Variable *variable, const Token *name) {
    hh_node *node = glsl_reference(c, variable, &name->place);
    if (variable->entry && glsl_is_per_vertex(variable)) {
        Side *side = glsl_side(c, variable->base.storage);
        side->uses_per_vertex = true;
        if (side->redeclares_per_vertex && !variable->is_redeclared)
            return glsl_error(c, &name->place, "'%s' is left out of this shader's gl_PerVertex",
                              variable->base.name);
    }
    return node;
}

// The block whose instance `token` names, or NULL.
static const Block *named_block(const Compiler *c, const Token *token) {
    const Symbol *symbol = glsl_lookup(c, token->name);
    if (symbol) return symbol->block;
    const Side *side = hh_equal(token->name->text, "gl_in")    ? &c->inputs
                       : hh_equal(token->name->text, "gl_out") ? &c->outputs
                                                               : NULL;
    return side && side->per_vertex.type ? &side->per_vertex : NULL;
}

// Whether an instance starts here in parentheses, as a macro puts it: (gl_in[0]).gl_Position.
static bool at_wrapped_instance(const Compiler *c) {
    const Token *token = c->cursor.token;
    int parentheses = 0, brackets = 0;
    for (; token->name->kind == '('; token++) parentheses++;
    if (!parentheses || !named_block(c, token)) return false;
    while (parentheses && ++token != c->end) {
        int kind = token->name->kind;
        if (!brackets && kind != '[' && kind != ')') break;
        parentheses -= !brackets && kind == ')';
        brackets += (kind == '[') - (kind == ']');
    }
    return !parentheses;
}

// member = instance ( "." name | length )
// instance = name | instance "[" expression "]" | "(" instance ")"
// The indices move from the instance to the member, which is a variable of its own.
static hh_node *member(Compiler *c) {
    int parentheses = 0;
    while (glsl_accept(c, '(')) parentheses++;
    const Token *instance = glsl_next(c);
    const Block *block = named_block(c, instance);
    const char *text = instance->name->text;
    const hh_type *type = block->type;
    bool is_gl_out = block == &c->outputs.per_vertex,
         is_builtin = is_gl_out || block == &c->inputs.per_vertex;
    hh_nodes indices = {0};
    do {
        for (; type->element && glsl_accept(c, '['); type = type->element)
            glsl_add_node(c, &indices, subscript(c));
    } while (parentheses-- && glsl_accept(c, ')'));
    if (type == &glsl_invalid) return glsl_invalid_node(c);
    if (type->element && at_length(c)) return length(c, type);
    if (type->element && glsl_peek(c) == '.' && hh_equal(c->cursor.token[1].name->text, "length"))
        return glsl_error(c, &instance->place, "write %s.length(), with its parentheses", text);
    if (type->element || !glsl_accept(c, '.'))
        return glsl_error(c, &instance->place, "'%s' is %s; write %s%s.%s", text,
                          block->type->element ? "an array of blocks" : "a block", text,
                          !block->type->element        ? ""
                          : c->outputs.per_vertex.type ? "[gl_InvocationID]"
                                                       : "[0]",
                          is_builtin ? "gl_Position" : "member");
    const Token *name = glsl_expect_name(c);
    if (!name) return glsl_invalid_node(c);
    Variable *variable = is_builtin
                             ? glsl_corner_variable(c, name, is_gl_out ? HH_OUTPUT : HH_INPUT)
                             : glsl_name(&c->names, block, name->name->text)->value;
    if (!variable)
        return glsl_error(c, &name->place, "%s has no '%s'%s", text, name->name->text,
                          is_builtin ? glsl_suggest_word(c, name->name->text)
                                     : glsl_suggest(&c->names, block, name->name->text, NULL));
    hh_node *node = reference(c, variable, instance);
    for (int i = 0; i < indices.count; i++) node = glsl_index(c, node, indices.items[i]);
    return node;
}

// The names of the EXT dialect that the table cannot declare. Returns NULL for any other.
static hh_node *extension_input(Compiler *c, const Token *name) {
    const Name *word = name->name;
    if (!hh_starts_with(word->text, "gl_") || !hh_equal(word->text + word->length - 2, "In"))
        return NULL;
    // gl_PositionIn[i] is gl_in[i].gl_Position.
    Token stem = *name;
    stem.name = glsl_word(c, word->text, word->length - 2);
    Variable *variable = glsl_corner_variable(c, &stem, HH_INPUT);
    if (!variable && !hh_equal(word->text, "gl_VerticesIn")) return NULL;
    glsl_note_use(c, name, IS_LEGACY);
    return variable ? reference(c, variable, name)
                    : glsl_length(c, c->inputs.per_vertex.type, &name->place);
}

// An input or output with an element for each corner, or one that is declared with [] as if it had.
static bool is_array_by_corner(const Compiler *c, const hh_node *node) {
    const hh_variable *variable = node->kind == HH_VARIABLE ? node->variable : NULL;
    if (!variable || !hh_is_input_or_output(variable) || !node->type->element) return false;
    return hh_is_per_corner(c->shader->stage, variable) ||
           (!node->type->length && !hh_starts_with(variable->name, "gl_"));
}

static hh_node *named_value(Compiler *c, const Token *name) {
    const Symbol *symbol = glsl_lookup(c, name->name);
    Variable *variable = symbol ? symbol->variable : glsl_builtin_variable(c, name);
    bool is_geometry = c->shader->stage == HH_GEOMETRY;
    if (variable) {
        hh_node *node = reference(c, variable, name);
        if (is_array_by_corner(c, node) && glsl_peek(c) != '[') {
            c->bare_array = node;
            // An array that is used whole must keep the length that it is checked with.
            if (!at_length(c)) ((hh_type *)node->type)->fits_patch = false;
        }
        return node;
    }
    hh_node *node = is_geometry ? extension_input(c, name) : NULL;
    if (node) return node;
    const Entry *entry = glsl_entry(c, name->name);
    if (symbol || (entry && entry->flags & IS_FUNCTION))
        return glsl_error(c, &name->place, "'%s' is a function; call it, as in %s()",
                          name->name->text, name->name->text);
    glsl_undeclared(c, name);
    return glsl_invalid_node(c);
}

// primary = number | "true" | "false" | "(" expression ")" | ( type | name ) arguments | name
//         | member
static hh_node *primary(Compiler *c) {
    const Token *token = c->cursor.token;
    int kind = glsl_peek(c);
    if (kind != T_STRUCT && glsl_at_type(c)) {
        const hh_type *type = glsl_type(c);
        return glsl_construct(c, type, arguments(c), &token->place, false);
    }
    if (glsl_accept(c, T_NUMBER)) return number(c, token);
    if (glsl_accept(c, T_TRUE) || glsl_accept(c, T_FALSE))
        return glsl_literal(c, HH_BOOL, kind == T_TRUE, &token->place);
    if (named_block(c, token) || (at_wrapped_instance(c))) return member(c);
    if (glsl_accept(c, T_IDENTIFIER))
        return glsl_peek(c) == '(' ? glsl_call(c, token, arguments(c)) : named_value(c, token);
    if (!glsl_accept(c, '(')) {
        glsl_syntax_error(c, "a value");
        return glsl_invalid_node(c);
    }
    if (glsl_peek(c) == T_TYPE && token[2].name->kind == ')') {
        glsl_error(c, &token->place, "GLSL has no casts; write %s(x)", token[1].name->text);
        glsl_lose_place(c);
    }
    hh_node *node = glsl_expression(c);
    glsl_expect(c, ')');
    return node;
}

// postfix = primary { "[" expression "]" | "." name | length | "++" | "--" }
static hh_node *postfix(Compiler *c) {
    for (hh_node *node = primary(c);;) {
        const Token *token = c->cursor.token;
        if (glsl_accept(c, '[')) {
            node = glsl_index(c, node, subscript(c));
        } else if (at_length(c)) {
            node = length(c, node->type);
        } else if (glsl_accept(c, '.')) {
            if ((token = glsl_expect_name(c))) node = glsl_select(c, node, token);
        } else if (glsl_accept(c, T_STEP)) {
            node = glsl_step(c, token, node, true);
        } else {
            return node;
        }
    }
}

// unary = ( "+" | "-" | "!" | "~" | "++" | "--" ) unary | postfix
static hh_node *unary(Compiler *c) {
    int kind = glsl_peek(c);
    if (kind != '+' && kind != '-' && kind != '!' && kind != '~' && kind != T_STEP)
        return postfix(c);
    const Token *sign = glsl_next(c);
    glsl_descend(c);
    hh_node *operand = unary(c);
    c->recursion--;
    return kind == T_STEP ? glsl_step(c, sign, operand, false) : glsl_unary(c, sign, operand);
}

// binary = unary { operator unary }, for operators that bind at least as tightly as `precedence`
static hh_node *binary(Compiler *c, int precedence) {
    hh_node *left = unary(c);
    while (glsl_peek(c) != T_ASSIGNMENT &&
           hh_operations[c->cursor.token->name->op].precedence >= precedence) {
        const Token *sign = glsl_next(c);
        left = glsl_binary(c, sign, left, binary(c, hh_operations[sign->name->op].precedence + 1));
    }
    return left;
}

// assignment = binary [ "?" expression ":" assignment | ( "=" | "+=" | ... ) assignment ]
hh_node *glsl_assignment(Compiler *c) {
    glsl_descend(c);
    hh_node *node = binary(c, 1);
    const Token *sign = c->cursor.token;
    if (glsl_accept(c, '?')) {
        hh_node *parts[3] = {node, glsl_expression(c)};
        glsl_expect(c, ':');
        parts[2] = glsl_assignment(c);
        node = glsl_conditional(c, sign, parts);
    } else if (glsl_accept(c, '=') || glsl_accept(c, T_ASSIGNMENT)) {
        node = glsl_assign(c, sign, node, glsl_assignment(c));
    }
    c->recursion--;
    return node;
}

// expression = assignment { "," assignment }
hh_node *glsl_expression(Compiler *c) {
    hh_node *node = glsl_assignment(c);
    while (glsl_peek(c) == ',') {
        const hh_place *place = &glsl_next(c)->place;
        hh_node *right = glsl_assignment(c);
        if (right->type->samplers)
            glsl_error(c, place, "',' cannot take %s", glsl_spell(c, right->type));
        node = glsl_pair(c, HH_COMMA, right->type, place, node, right);
    }
    return node;
}

// initializer = assignment | "{" initializer { "," initializer } [ "," ] "}"
hh_node *glsl_initializer(Compiler *c, const hh_type *type) {
    const hh_place *place = &c->cursor.token->place;
    if (!glsl_accept(c, '{')) return glsl_assignment(c);
    glsl_since(c, place, 420, "an initialiser in braces");
    hh_nodes parts = {0};
    do glsl_add_node(c, &parts, glsl_initializer(c, glsl_part_type(type, parts.count)));
    while (glsl_accept(c, ',') && glsl_peek(c) != '}');
    glsl_expect(c, '}');
    return glsl_construct(c, type, parts, place, true);
}
