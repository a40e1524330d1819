// The grammar of statements, and their checks.
#include "glsl/check/checks.h"
#include "glsl/check/errors.h"
#include "glsl/check/nodes.h"
#include "glsl/check/scopes.h"
#include "glsl/read/cursor.h"
#include "glsl/read/grammar.h"

static void statement(Compiler *c, hh_nodes *statements);

static hh_node *block_of(Compiler *c, const Token *start, hh_nodes statements) {
    return glsl_node(c, HH_BLOCK, &hh_void, &start->place, statements.items, statements.count);
}

// label = "case" expression ":" | "default" ":"
static void label(Compiler *c, hh_nodes *statements) {
    const hh_node *selector = statements->items[0];
    const Token *keyword = glsl_next(c);
    const char *key = "default";
    hh_node *literal = NULL;
    if (keyword->name->kind == T_CASE) {
        hh_node *written = glsl_expression(c);
        int value = 0;
        key = NULL;
        if (glsl_constant_integer(c, written, "a case label", &value)) {
            key = hh_format(&c->scratch, "case %d", value);
            if (written->type != selector->type)
                glsl_since(c, &written->place, 400, "mixing int with uint");
        }
        literal = glsl_literal(c, selector->type->kind == HH_UINT ? HH_UINT : HH_INT,
                               (uint32_t)value, &written->place);
    }
    glsl_expect(c, ':');
    if (key) {
        Name *seen = glsl_name(&c->names, selector, key);
        if (seen->value) glsl_error(c, &keyword->place, "this switch already has a '%s'", key);
        seen->value = seen;
    }
    glsl_add_node(c, statements, glsl_wrap(c, HH_CASE, &hh_void, &keyword->place, literal));
}

static bool at_label(const Compiler *c) {
    return glsl_peek(c) == T_CASE || glsl_peek(c) == T_DEFAULT;
}

// statements = "{" { statement | label } "}", with labels only in a switch
static void statement_list(Compiler *c, hh_nodes *statements, bool is_switch) {
    const Token *open = c->cursor.token;
    glsl_expect(c, '{');
    if (is_switch && !at_label(c) && glsl_peek(c) != '}') glsl_syntax_error(c, "'case'");
    while (glsl_peek(c) != '}' && glsl_peek(c) != T_END) {
        const Token *start = c->cursor.token;
        if (is_switch && at_label(c))
            label(c, statements);
        else
            statement(c, statements);
        glsl_recover(c, start);
    }
    if (glsl_accept(c, '}')) return;
    glsl_error(c, &open->place, "this '{' has no closing '}'");
    glsl_lose_place(c);
}

// One statement as a block, in the scope that is open.
static hh_node *body(Compiler *c) {
    const Token *start = c->cursor.token;
    hh_nodes statements = {0};
    if (glsl_peek(c) == '{')
        statement_list(c, &statements, false);
    else
        statement(c, &statements);
    return block_of(c, start, statements);
}

static hh_node *scoped_body(Compiler *c) {
    glsl_open_scope(c);
    hh_node *block = body(c);
    glsl_close_scope(c);
    return block;
}

static hh_node *boolean(Compiler *c, hh_node *value) {
    if (value->kind == HH_ASSIGN && !value->op && value->type != hh_scalar_type(HH_BOOL))
        return glsl_error(c, &value->place, "'=' assigns; write '==' to compare");
    return glsl_convert(c, value, hh_scalar_type(HH_BOOL), "the condition");
}

static hh_node *in_parentheses(Compiler *c) {
    glsl_expect(c, '(');
    hh_node *value = glsl_expression(c);
    glsl_expect(c, ')');
    return value;
}

static void warn_of_empty_body(Compiler *c, const Token *keyword) {
    if (glsl_peek(c) == ';' && c->cursor.token[1].name->kind == '{')
        glsl_warn(c, &c->cursor.token->place,
                  "this ';' ends the '%s', so the block after it always runs once",
                  keyword->name->text);
}

// if = "if" "(" expression ")" statement [ "else" statement ]
static hh_node *if_statement(Compiler *c, const Token *keyword) {
    hh_node *parts[3] = {boolean(c, in_parentheses(c))};
    warn_of_empty_body(c, keyword);
    c->cursor.ifs++;
    parts[1] = scoped_body(c);
    if (glsl_accept(c, T_ELSE)) parts[2] = scoped_body(c);
    c->cursor.ifs--;
    return glsl_node(c, HH_IF, &hh_void, &keyword->place, parts, 3);
}

// condition = expression | type name "=" initializer
// The second is declared before the loop, and assigned each time that it is tested.
static hh_node *loop_condition(Compiler *c, hh_nodes *before) {
    if (!glsl_at_declaration(c)) return boolean(c, glsl_expression(c));
    Qualifiers qualifiers = glsl_qualifiers(c);
    const hh_type *type = glsl_type(c);
    const Token *name = glsl_expect_name(c);
    if (glsl_peek(c) != '=') glsl_syntax_error(c, "'='");
    if (glsl_is_quiet(c) || !name) return glsl_invalid_node(c);
    const Token *sign = glsl_next(c);
    hh_node *value = glsl_initializer(c, type);
    Variable *variable = glsl_declare(c, name)->variable =
        glsl_qualified_variable(c, &qualifiers, type, name);
    hh_node *declaration = glsl_wrap(c, HH_DECLARE, &hh_void, &name->place, NULL);
    declaration->variable = &variable->base;
    glsl_add_node(c, before, declaration);
    return boolean(c, glsl_assign(c, sign, glsl_reference(c, variable, &name->place), value));
}

// simple = declaration | [ expression ] ";"
static void simple_statement(Compiler *c, hh_nodes *statements) {
    if (glsl_at_declaration(c)) {
        glsl_declaration(c, statements);
        return;
    }
    if (glsl_peek(c) != ';') glsl_add_node(c, statements, glsl_expression(c));
    glsl_expect(c, ';');
}

// loop = "for" "(" simple [ condition ] ";" [ expression ] ")" statement
//      | "while" "(" condition ")" statement
//      | "do" statement "while" "(" expression ")" ";"
static hh_node *loop(Compiler *c, const Token *keyword) {
    int kind = keyword->name->kind;
    hh_node *parts[3] = {0};
    hh_nodes outer = {0};
    glsl_open_scope(c);
    c->cursor.loops++;
    if (kind == T_DO) {
        parts[1] = scoped_body(c);
        if (!glsl_accept(c, T_WHILE)) glsl_syntax_error(c, "'while'");
        parts[0] = boolean(c, in_parentheses(c));
        glsl_expect(c, ';');
    } else {
        glsl_expect(c, '(');
        if (kind == T_FOR) simple_statement(c, &outer);
        if (kind == T_WHILE || glsl_peek(c) != ';') parts[0] = loop_condition(c, &outer);
        if (kind == T_FOR) {
            glsl_expect(c, ';');
            if (glsl_peek(c) != ')') parts[2] = glsl_expression(c);
        }
        glsl_expect(c, ')');
        warn_of_empty_body(c, keyword);
        parts[1] = body(c);
    }
    c->cursor.loops--;
    glsl_close_scope(c);
    hh_node *node = glsl_node(c, HH_LOOP, &hh_void, &keyword->place, parts, 3);
    node->tests_last = kind == T_DO;
    node->loop_id = c->shader->loop_count++;
    if (!outer.count) return node;
    glsl_add_node(c, &outer, node);
    return block_of(c, keyword, outer);
}

// switch = "switch" "(" expression ")" statements
static hh_node *switch_statement(Compiler *c, const Token *keyword) {
    hh_nodes parts = {0};
    hh_node *selector = in_parentheses(c);
    if (!hh_is_integer(selector->type) || selector->type->words != 1)
        glsl_error(c, &selector->place, "a switch takes an int, not %s",
                   glsl_spell(c, selector->type));
    glsl_add_node(c, &parts, selector);
    glsl_open_scope(c);
    c->cursor.switches++;
    statement_list(c, &parts, true);
    c->cursor.switches--;
    glsl_close_scope(c);
    // GLSL ES wants a statement after the last label, and so do some desktop drivers.
    if (parts.items[parts.count - 1]->kind == HH_CASE) {
        glsl_add_node(c, &parts, glsl_leaf(c, HH_BREAK, &hh_void, &keyword->place));
        glsl_leave_core(c);
    }
    return glsl_node(c, HH_SWITCH, &hh_void, &keyword->place, parts.items, parts.count);
}

// return = "return" [ expression ] ";"
static hh_node *return_statement(Compiler *c, const Token *keyword) {
    Function *function = c->cursor.function;
    const hh_type *result = function->base.result;
    hh_node *value = NULL;
    if (glsl_peek(c) != ';') {
        value = glsl_expression(c);
        // Mesa converts a returned value only from GLSL 4.20 on.
        if (value->type != result && !c->cursor.binding) glsl_leave_core(c);
        value = result == &hh_void
                    ? glsl_error(c, &value->place, "'%s' is void, so it returns no value",
                                 function->base.name)
                    : glsl_convert(c, value, result, "the returned value");
    } else if (result != &hh_void) {
        glsl_error(c, &keyword->place, "'%s' must return %s", function->base.name,
                   glsl_spell(c, result));
    }
    function->returns_value = true;
    glsl_expect(c, ';');
    return glsl_wrap(c, HH_RETURN, &hh_void, &keyword->place, value);
}

// jump = ( "break" | "continue" | "discard" ) ";"
static hh_node *jump(Compiler *c, const Token *keyword, hh_node_kind kind) {
    bool is_allowed = kind == HH_DISCARD
                          ? c->shader->stage == HH_FRAGMENT
                          : c->cursor.loops || (kind == HH_BREAK && c->cursor.switches);
    if (!is_allowed)
        glsl_error(c, &keyword->place, "'%s' belongs in a %s", keyword->name->text,
                   kind == HH_DISCARD ? "fragment shader" : "loop");
    glsl_expect(c, ';');
    return glsl_leaf(c, kind, &hh_void, &keyword->place);
}

static hh_node *keyword_statement(Compiler *c, const Token *keyword) {
    switch (keyword->name->kind) {
    case T_IF: return if_statement(c, keyword);
    case T_FOR:
    case T_WHILE:
    case T_DO: return loop(c, keyword);
    case T_SWITCH: return switch_statement(c, keyword);
    case T_RETURN: return return_statement(c, keyword);
    case T_BREAK: return jump(c, keyword, HH_BREAK);
    case T_CONTINUE: return jump(c, keyword, HH_CONTINUE);
    case T_DISCARD: return jump(c, keyword, HH_DISCARD);
    default:
        glsl_error(c, &keyword->place, "this '%s' has no '%s'", keyword->name->text,
                   keyword->name->kind == T_ELSE ? "if" : "switch");
        glsl_lose_place(c);
        return glsl_invalid_node(c);
    }
}

static void statement(Compiler *c, hh_nodes *statements) {
    glsl_descend(c);
    int kind = glsl_peek(c);
    if (kind == '{')
        glsl_add_node(c, statements, scoped_body(c));
    else if (glsl_keywords[kind].use == STARTS_STATEMENT)
        glsl_add_node(c, statements, keyword_statement(c, glsl_next(c)));
    else
        simple_statement(c, statements);
    c->recursion--;
}

void glsl_function_body(Compiler *c, Function *function) {
    hh_function *base = &function->base;
    c->cursor.function = function;
    base->body = body(c);
    c->cursor.function = NULL;
    if (base->result != &hh_void && !function->returns_value)
        glsl_error(c, &base->place, "'%s' must return %s", base->name, glsl_spell(c, base->result));
}
