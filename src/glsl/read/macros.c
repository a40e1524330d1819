#include "glsl/read/macros.h"

#include "glsl/check/errors.h"
#include "glsl/read/lexer.h"

typedef struct Macro {
    Tokens body;
    int parameter_count; // -1 for a macro with no parentheses.
    bool is_expanding;
} Macro;

static void push(Compiler *c, Tokens *tokens, const Token *token) {
    HH_PUSH(&c->scratch, *tokens, *token);
}

Token glsl_number_token(Compiler *c, const Token *at, int value) {
    Token token = *at;
    token.name = glsl_name(&c->names, NULL, hh_format(&c->scratch, "%d", value));
    token.name->kind = T_NUMBER;
    return token;
}

static Macro *new_macro(Compiler *c) {
    Macro *macro = HH_NEW(&c->scratch, Macro, 1);
    macro->parameter_count = -1;
    return macro;
}

void glsl_predefine(Compiler *c, const char *name, int value) {
    Macro *macro = new_macro(c);
    Token number = glsl_number_token(c, &(Token){0}, value);
    push(c, &macro->body, &number);
    glsl_name(&c->names, NULL, name)->macro = macro;
}

static bool same_macro(const Macro *a, const Macro *b) {
    bool is_same = a->parameter_count == b->parameter_count && a->body.count == b->body.count;
    for (int i = 0; is_same && i < a->body.count; i++)
        is_same = a->body.items[i].name == b->body.items[i].name;
    return is_same;
}

// define = name [ "(" [ name { "," name } ] ")" ] { token }, with no space before the "("
void glsl_define(Compiler *c, const Token *name, const Token *end) {
    Macro *macro = new_macro(c);
    const Token *token = name + 1;
    bool is_sound = true;
    if (token < end && token->name->kind == '(' &&
        token->offset == name->offset + (int)name->name->length) {
        macro->parameter_count = 0;
        if (token[1].name->kind == ')') token++;
        for (; is_sound && token->name->kind != ')'; token += is_sound ? 2 : 0) {
            is_sound = token + 2 < end && token[1].name->kind == T_IDENTIFIER &&
                       !token[1].name->index &&
                       (token[2].name->kind == ',' || token[2].name->kind == ')');
            if (is_sound) token[1].name->index = ++macro->parameter_count;
        }
        token++;
    }
    if (!is_sound) glsl_error(c, &token[-1].place, "a macro's parameters are distinct names");
    for (const Token *first = token; token < end; token++) {
        Token copy = *token;
        copy.parameter = token->name->index;
        if (token->name->kind == T_PASTE && (token == first || token + 1 == end))
            glsl_error(c, &token->place, "## needs a token on each side");
        else
            push(c, &macro->body, &copy);
    }
    for (token = name; token < end; token++) token->name->index = 0;

    if (name->name->macro && !same_macro(macro, name->name->macro))
        glsl_error(c, &name->place, "the macro '%s' is already defined; #undef it first",
                   name->name->text);
    name->name->macro = macro;
}

static bool spend(Expander *x, const Token *at, int tokens) {
    x->budget -= tokens;
    if (x->budget < 0)
        glsl_refuse(x->c, &at->place, "the macros expand to more than %d tokens",
                    HH_MAX_MACRO_TOKENS);
    return !x->c->has_stopped;
}

// Under each expansion on the stack lies a copy of its macro's name that marks where it ends.
enum { END_OF_EXPANSION = -1 };

// Returns the next token above `base` without taking it, or NULL.
static Token *peek(Expander *x, int base) {
    for (; x->pending.count > base; x->pending.count--) {
        Token *top = &x->pending.items[x->pending.count - 1];
        if (top->parameter != END_OF_EXPANSION) {
            top->is_painted |= top->name->macro && top->name->macro->is_expanding;
            return top;
        }
        top->name->macro->is_expanding = false;
        x->depth--;
    }
    return NULL;
}

typedef struct {
    Tokens written, expanded;
    bool is_expanded;
} Argument;

// Reads from the opening parenthesis on. Returns NULL after an error.
static Argument *read_arguments(Expander *x, int base, const Token *name) {
    Compiler *c = x->c;
    int wanted = name->name->macro->parameter_count, index = 0, parentheses = 0;
    Argument *arguments = HH_NEW(&c->scratch, Argument, wanted + 1);
    x->pending.count--;
    for (const Token *token; (token = peek(x, base)) && spend(x, name, 1);) {
        int kind = token->name->kind;
        x->pending.count--;
        parentheses += (kind == '(') - (kind == ')');
        if (parentheses < 0) break;
        if (kind == ',' && !parentheses)
            index++;
        else
            push(c, &arguments[index < wanted ? index : wanted].written, token);
    }
    if (parentheses < 0 && (wanted ? index + 1 == wanted : !index && !arguments->written.count))
        return arguments;
    glsl_error(c, &name->place, "the macro '%s' takes %d argument%s", name->name->text, wanted,
               wanted == 1 ? "" : "s");
    return NULL;
}

static void paste(Expander *x, Token *left, const Token *right) {
    Compiler *c = x->c;
    const char *text = hh_format(&c->scratch, "%s%s", left->name->text, right->name->text);
    size_t length = left->name->length + right->name->length;
    Tokens pasted = glsl_lex(c, text, length);
    spend(x, left, (int)length);
    if (pasted.count == 2)
        left->name = pasted.items->name;
    else
        glsl_error(c, &left->place, "## makes '%s', which is not one token", text);
    left->is_painted = false;
}

static Tokens substitute(Expander *x, const Token *name, Argument *arguments) {
    Tokens body = name->name->macro->body, result = {0};
    int operand_start = 0; // Where the left side of a ## begins in the result.
    for (int i = 0; i < body.count && spend(x, name, 1); i++) {
        Token token = body.items[i];
        if (token.name->kind == T_PASTE) continue;
        bool follows_paste = i && body.items[i - 1].name->kind == T_PASTE;
        bool precedes_paste = i + 1 < body.count && body.items[i + 1].name->kind == T_PASTE;
        Tokens part = {&token, 1};
        token.place = name->place;
        token.starts_line = name->starts_line && !i;
        if (token.parameter) {
            Argument *argument = &arguments[token.parameter - 1];
            part = argument->written;
            if (!follows_paste && !precedes_paste) {
                if (!argument->is_expanded && part.count)
                    glsl_expand(x, part.items, part.items + part.count, &argument->expanded);
                argument->is_expanded = true;
                part = argument->expanded;
            }
            if (!spend(x, name, part.count)) break;
        }
        if (!follows_paste) operand_start = result.count;
        for (int j = 0; j < part.count; j++) {
            if (!j && result.count > operand_start)
                paste(x, &result.items[result.count - 1], part.items);
            else
                push(x->c, &result, &part.items[j]);
        }
    }
    return result;
}

void glsl_expand(Expander *x, const Token *first, const Token *end, Tokens *out) {
    Compiler *c = x->c;
    int base = x->pending.count;
    while (first < end && !first->name->macro) push(c, out, first++);
    while (end > first) push(c, &x->pending, --end);
    for (const Token *top; !c->has_stopped && (top = peek(x, base));) {
        Token token = *top;
        Macro *macro = token.is_painted ? NULL : token.name->macro;
        x->pending.count--;
        if (macro && macro->parameter_count >= 0 &&
            !((top = peek(x, base)) && top->name->kind == '('))
            macro = NULL;
        if (macro && hh_equal(token.name->text, "__LINE__")) {
            token = glsl_number_token(c, &token, token.place.line + x->line_shift);
            macro = NULL;
        }
        if (!macro) {
            push(c, out, &token);
            continue;
        }

        Argument *arguments = NULL;
        if (!spend(x, &token, macro->parameter_count + 1) ||
            (macro->parameter_count >= 0 && !(arguments = read_arguments(x, base, &token))))
            continue;
        if (++x->depth > HH_MAX_NESTING)
            glsl_refuse(c, &token.place, "macros nest more than %d deep", HH_MAX_NESTING);
        Tokens result = substitute(x, &token, arguments);
        macro->is_expanding = true;
        token.parameter = END_OF_EXPANSION;
        push(c, &x->pending, &token);
        while (result.count) push(c, &x->pending, &result.items[--result.count]);
    }
}
