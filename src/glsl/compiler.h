// What the parts of the front end share. It parses and checks in one pass over the tokens that the
// preprocessor leaves.
//
// Nothing unwinds after an error. A faulty expression gets the invalid type, which silences the
// errors that follow from it. A syntax error parks the cursor at the end of the text, so that
// every rule returns at once, and the statement around it picks up again.
#pragma once

#include "base/limits.h"
#include "glsl/glsl.h"
#include "glsl/names.h"
#include "glsl/table.h"

// A punctuation mark of one character is its own kind.
typedef enum {
    T_UNSEEN, // Of a name that no token has had.
    T_IDENTIFIER,
    T_END,
    T_NUMBER,
    T_STRAY,
    T_TYPE,
    T_OPERATOR,
    T_ASSIGNMENT, // Such as +=.
    T_STEP,       // ++ or --
    // In the order of KEYWORDS. The qualifiers come first.
    T_CONST = 128,
    T_IN,
    T_OUT,
    T_INOUT,
    T_UNIFORM,
    T_ATTRIBUTE,
    T_VARYING,
    T_SMOOTH,
    T_FLAT,
    T_NOPERSPECTIVE,
    T_CENTROID,
    T_INVARIANT,
    T_LOWP,
    T_MEDIUMP,
    T_HIGHP,
    T_LAYOUT,
    T_PRECISION,
    T_STRUCT,
    T_IF,
    T_ELSE,
    T_FOR,
    T_WHILE,
    T_DO,
    T_SWITCH,
    T_CASE,
    T_DEFAULT,
    T_BREAK,
    T_CONTINUE,
    T_RETURN,
    T_DISCARD,
    T_FALSE,
    T_TRUE,
    T_PASTE,
} TokenKind;

#define KEYWORDS                                                                                 \
    "const in out inout uniform attribute varying smooth flat noperspective centroid invariant " \
    "lowp mediump highp layout precision struct if else for while do switch case default break " \
    "continue return discard false true ## "

typedef struct {
    hh_place place;
    int offset; // In bytes from the start of the text.
    Name *name;
    bool starts_line;
    bool is_painted; // A macro's name met inside its own expansion, which stays as it is.
    int parameter;   // In a macro's body: which parameter it is, from 1.
} Token;

typedef HH_LIST(Token) Tokens;
typedef HH_LIST(hh_node *) Nodes;

typedef struct {
    hh_variable base;
    bool is_read_only;
    bool is_listed; // Among the shader's globals.
    // Of a built-in.
    struct Entry *entry;
    bool is_redeclared;
} Variable;

typedef struct Function {
    hh_function base;
    struct Function *next; // Overload.
    bool returns_value;
    // Learned on the walk from main.
    bool is_entered;
    int height, inlined_nodes;
} Function;

// An interface block's instance. Its members are the names that it owns.
typedef struct {
    const hh_type *type; // Its dimensions, around a stand-in.
} Block;

// A declared name, which is one of four things.
typedef struct Symbol {
    Name *name;
    struct Symbol *shadowed, *older;
    int depth; // Of its scope.
    Variable *variable;
    bool is_function; // Its overloads are its name's value.
    const hh_type *type;
    Block *block;
} Symbol;

// A declaration's qualifiers.
#define BIT(keyword) (1U << ((keyword)-T_CONST))
enum { INTERPOLATIONS = BIT(T_SMOOTH) | BIT(T_FLAT) | BIT(T_NOPERSPECTIVE) };
typedef struct {
    unsigned bits; // `attribute` and `varying` also set the direction that they stand for.
    int location;
} Qualifiers;

// What the generic types of the built-in table stand for in one call.
typedef struct {
    hh_kind kind;
    uint8_t sizes[5];
    const hh_type *sampler;
} Binding;

// Where the parser is. A built-in is made in the middle of the call that needs it, by setting this
// aside and parsing its definition.
typedef struct {
    const Token *token;
    const Binding *binding; // Set in the table, and only there.
    Function *function;
    int floor; // Scopes below this depth are out of sight.
    int loops, switches;
} Cursor;

typedef struct {
    hh_type *type;
    const hh_place *place;
} CornerArray;

typedef struct {
    Cursor cursor;
    hh_arena *arena, scratch; // The shader lives in the first.
    hh_shader *shader;
    hh_diagnostics *diagnostics;
    hh_evaluator *evaluate;
    Names names;
    bool knows_samplers;
    // Only their addresses matter: each owns a set of names.
    struct {
        char features, layout_words, blocks[HH_OUTPUT + 1];
    } owners;
    HH_LIST(const char *) comments; // By line: the comment that ends it.

    // The dialect.
    int version;
    bool has_legacy_names; // gl_FragColor, gl_PositionIn and their kin need no warning.
    bool is_lenient;       // Nor do the features of later versions.
    bool has_warned_of_legacy;

    // Recovery from errors.
    const Token *end;
    const Token *lost_at;       // The place of a syntax error that is still unwinding.
    const hh_node *bare_input;  // A geometry input that this statement uses with no index.
    bool blames_bare_input;     // The next error is about its type.
    bool is_echo;               // The next error follows from an earlier one.
    bool has_lost_declarations; // So an undeclared name may be no mistake.
    bool has_stopped;
    int earlier_errors; // In the diagnostics, from other stages.

    Symbol *symbols; // Newest first.
    int scope_depth, recursion, constant_work, sampler_choices;

    HH_LIST(hh_type *) open_arrays;     // Their sizes come from their use or from the layout.
    HH_LIST(CornerArray) corner_arrays; // Geometry inputs that wait for the layout.
    int corners;                        // As the layout or an input's size gives it.
    bool has_asked_for_layout;
    // For inputs and for outputs: a member of gl_PerVertex has been used; it has been redeclared.
    bool uses_per_vertex[2], redeclares_per_vertex[2];
    Block gl_in;
} Compiler;

extern const hh_type glsl_void, glsl_invalid;

static inline const hh_type *glsl_scalar(hh_kind kind) {
    return hh_numeric_type(kind, 1, 1);
}

static inline bool glsl_is_integer(const hh_type *type) {
    return type->kind == HH_INT || type->kind == HH_UINT;
}

static inline bool glsl_holds_samplers(const hh_type *type) {
    return !HH_BRIEF && type->samplers;
}

static inline unsigned glsl_kinds_in(const hh_type *type) {
    type = hh_innermost_type(type);
    return type->kinds | 1U << type->kind;
}

// errors.c. The macros keep messages, and the code that words them, out of the brief build.

// Both return an expression of the invalid type.
hh_node *glsl_report(Compiler *c, const hh_place *place, const char *format, ...) HH_PRINTF(3);
hh_node *glsl_give_up(Compiler *c);
#define glsl_error(c, ...) (HH_BRIEF ? glsl_give_up(c) : glsl_report(c, __VA_ARGS__))
// An error after which nothing more is read, such as a passed limit.
#define glsl_refuse(c, ...) (glsl_error(c, __VA_ARGS__), HH_BRIEF ? (void)0 : glsl_stop(c))
#define glsl_warn(c, place, ...)                \
    (HH_BRIEF           ? (void)glsl_give_up(c) \
     : glsl_is_quiet(c) ? (void)0               \
                        : hh_warn_at((c)->diagnostics, *(place), __VA_ARGS__))

// Notes something that a GL 3.3 driver may not take. Returns whether to go on with it.
static inline bool glsl_leave_core(Compiler *c) {
    if (HH_BRIEF) glsl_give_up(c);
    c->shader->is_plain_core = false;
    return !HH_BRIEF;
}

// Whether the cursor is parked, so that whatever seems wrong is not the author's mistake.
static inline bool glsl_is_quiet(const Compiler *c) {
    return (!HH_BRIEF && c->lost_at) || c->has_stopped;
}

void glsl_stop(Compiler *c);
hh_node *glsl_invalid_node(Compiler *c);
// A type's name for the next error, which is dropped if the type is invalid.
const char *glsl_spell(Compiler *c, const hh_type *type);
void glsl_check_depth(Compiler *c, const hh_place *place, int depth);
// Notes the use of something that GLSL has from `version` on. We take it in any version.
void glsl_since(Compiler *c, const hh_place *place, int version, const char *what);
// "; did you mean 'x'?" for the closest word that has a meaning, or else "".
const char *glsl_suggest_word(Compiler *c, const char *text);
void glsl_undeclared(Compiler *c, const Token *name);
void glsl_syntax_error(Compiler *c, const char *expected);
// Gives up on the statement after an error that has been reported.
void glsl_lose_place(Compiler *c);
// After a syntax error, moves past the statement or declaration that began at `start`.
void glsl_recover(Compiler *c, const Token *start);

// lexer.c

void glsl_learn_words(Compiler *c);
// The name of an identifier or a keyword, with whatever GLSL means by it.
Name *glsl_word(Compiler *c, const char *chars, size_t length);
// The last token is T_END. The table's text has no places.
Tokens glsl_lex(Compiler *c, const char *text, size_t length, bool is_table);
bool glsl_read_integer(const char *text, uint32_t *value, bool *is_unsigned);
void glsl_report_stray(Compiler *c, const Token *token);

// preprocessor.c and macros.c

// Points the cursor at the tokens that are left.
void glsl_preprocess(Compiler *c, const Token *tokens);

typedef struct {
    Compiler *c;
    Tokens pending; // A stack: the next token is the last.
    int budget, depth, line_shift;
} Expander;

void glsl_predefine(Compiler *c, const char *name, int value);
void glsl_define(Compiler *c, const Token *name, const Token *end);
void glsl_expand(Expander *x, const Token *first, const Token *end, Tokens *out);
Token glsl_number_token(Compiler *c, const Token *at, int value);

// cursor.c

int glsl_peek(const Compiler *c);
const Token *glsl_next(Compiler *c);
bool glsl_accept(Compiler *c, int kind);
void glsl_expect(Compiler *c, char mark);
bool glsl_at_name(Compiler *c);
// Returns NULL after an error.
const Token *glsl_expect_name(Compiler *c);
// The name after a comma, or NULL where the list ends.
const Token *glsl_further_name(Compiler *c);
// Each rule that recurses starts with this, and ends with `c->recursion--`.
void glsl_descend(Compiler *c);

// scopes.c

void glsl_open_scope(Compiler *c);
void glsl_close_scope(Compiler *c);
Symbol *glsl_lookup(const Compiler *c, const Name *name);
Symbol *glsl_declare(Compiler *c, const Token *name);
// Gives a meaning to one of the names of a struct or a block.
void glsl_declare_in(Compiler *c, const void *owner, const Token *name, void *value);
Variable *glsl_new_variable(Compiler *c, const Token *name, const hh_type *type,
                            hh_storage storage);
void glsl_list_global(Compiler *c, Variable *variable);

// nodes.c

hh_node *glsl_node(Compiler *c, hh_node_kind kind, const hh_type *type, const hh_place *place,
                   hh_node *const *children, int count);
hh_node *glsl_leaf(Compiler *c, hh_node_kind kind, const hh_type *type, const hh_place *place);
hh_node *glsl_wrap(Compiler *c, hh_node_kind kind, const hh_type *type, const hh_place *place,
                   hh_node *child);
hh_node *glsl_pair(Compiler *c, hh_node_kind kind, const hh_type *type, const hh_place *place,
                   hh_node *left, hh_node *right);
hh_node *glsl_literal(Compiler *c, hh_kind kind, uint32_t bits, const hh_place *place);
hh_node *glsl_reference(Compiler *c, Variable *variable, const hh_place *place);
void glsl_add_node(Compiler *c, Nodes *nodes, hh_node *node);

// constants.c

// Integer arithmetic, which wraps. Returns false for a division by zero.
bool glsl_calculate(hh_op op, bool is_signed, uint32_t a, uint32_t b, uint32_t *result);
// The words of a constant expression. NULL after an error.
const uint32_t *glsl_evaluate(Compiler *c, const hh_node *node);
// Returns false after an error. `what` starts the message.
bool glsl_constant_integer(Compiler *c, const hh_node *node, const char *what, int *value);

// conversions.c

bool glsl_same_type(const hh_type *a, const hh_type *b);
// 0 for the same type, more for each worse conversion, and NO_CONVERSION where there is none.
enum { NO_CONVERSION = 1 << 16 };
int glsl_conversion_cost(const Compiler *c, const hh_type *from, const hh_type *to);
// `what` names the place that needs the type, such as "the condition".
hh_node *glsl_convert(Compiler *c, hh_node *value, const hh_type *type, const char *what);
// The type of the part that a constructor's or a brace initialiser's argument fills.
const hh_type *glsl_part_type(const hh_type *type, int index);
hh_node *glsl_construct(Compiler *c, const hh_type *type, Nodes arguments, const hh_place *place,
                        bool has_braces);

// operators.c

int glsl_precedence(hh_op op);
hh_node *glsl_unary(Compiler *c, const Token *sign, hh_node *operand);
hh_node *glsl_binary(Compiler *c, const Token *sign, hh_node *left, hh_node *right);
hh_node *glsl_assign(Compiler *c, const Token *sign, hh_node *target, hh_node *value);
hh_node *glsl_step(Compiler *c, const Token *sign, hh_node *target, bool is_postfix);
hh_node *glsl_conditional(Compiler *c, const Token *sign, hh_node *parts[3]);
hh_node *glsl_index(Compiler *c, hh_node *whole, hh_node *index);
hh_node *glsl_select(Compiler *c, hh_node *whole, const Token *name);
hh_node *glsl_length(Compiler *c, const hh_type *type, const hh_place *place);
void glsl_check_writable(Compiler *c, const hh_node *target);

// expressions.c

hh_node *glsl_expression(Compiler *c);
hh_node *glsl_assignment(Compiler *c);
hh_node *glsl_initializer(Compiler *c, const hh_type *type);

// functions.c

Function *glsl_new_function(Compiler *c, const Token *name, const hh_type *result);
// Opens the function's scope, which the caller closes.
void glsl_parameters(Compiler *c, Function *function);
void glsl_function(Compiler *c, const hh_type *result, const Token *name);
hh_node *glsl_call(Compiler *c, const Token *name, Nodes arguments);

// statements.c

void glsl_function_body(Compiler *c, Function *function);

// type_syntax.c

bool glsl_at_type(Compiler *c);
const hh_type *glsl_type(Compiler *c);
const hh_type *glsl_dimensions(Compiler *c, const hh_type *element);
// A length of zero leaves the size open.
hh_type *glsl_array(Compiler *c, const hh_type *element, int length, const hh_place *place);
void glsl_set_length(Compiler *c, hh_type *array, int length, const hh_place *place);

// qualifiers.c

Qualifiers glsl_qualifiers(Compiler *c);
// Reports the first qualifier that `allowed` lacks.
void glsl_allow_qualifiers(Compiler *c, const Qualifiers *qualifiers, unsigned allowed,
                           const hh_place *place, const char *where);

// declarations.c

bool glsl_at_declaration(Compiler *c);
// Adds a statement for each local. At the top of the shader `statements` is NULL.
void glsl_declaration(Compiler *c, Nodes *statements);
// Makes a variable from its name on, and leaves it to the caller to declare.
Variable *glsl_declarator(Compiler *c, const Qualifiers *qualifiers, const hh_type *type,
                          const Token *name);
Variable *glsl_qualified_variable(Compiler *c, const Qualifiers *qualifiers, const hh_type *type,
                                  const Token *name);
const char *glsl_line_comment(Compiler *c, const Token *name);

// interface.c

void glsl_block(Compiler *c, const Qualifiers *qualifiers);
void glsl_check_interface(Compiler *c, Variable *variable);
void glsl_redeclare(Compiler *c, const Token *name, const Variable *wanted, bool is_in_block);
// Notes an array with an element for each corner of the input primitive.
void glsl_add_corner_array(Compiler *c, const hh_type *type, const hh_place *place);
void glsl_set_input_layout(Compiler *c, hh_primitive input);
void glsl_ask_for_layout(Compiler *c, const hh_place *place);

// builtins.c and generics.c

typedef struct {
    const Token *tokens;
    const hh_type *type; // Of its variables.
} Definition;

// What this shader has made of one row of the table.
typedef struct Entry {
    struct Entry *next; // Of the same name.
    const Row *row;
    unsigned flags;
    Definition *definition; // This and `name` wait for glsl_load.
    const Token *name;
    Variable *variable, *corner_variable; // The second is the array in gl_in.
    struct Instance *instances;
} Entry;

// Gives a word that is new to this shader its entries.
void glsl_find_entries(Compiler *c, Name *word);
// Makes every built-in word known, for a search among them.
void glsl_learn_builtins(Compiler *c);
// Lexes the entry's definition, once. Returns the token of its name.
const Token *glsl_load(Compiler *c, Entry *entry);
bool glsl_can_use(const Compiler *c, const Entry *entry);
// The entry of that name which this stage can use, or NULL.
Entry *glsl_entry(const Compiler *c, const Name *name);
void glsl_note_use(Compiler *c, const Token *name, unsigned flags);
// Sets the parser on `token` in the table. Returns what to give glsl_leave_table.
Cursor glsl_enter_table(Compiler *c, const Token *token, const Binding *binding);
void glsl_leave_table(Compiler *c, const Cursor *outer);
// These return NULL if there is none.
Variable *glsl_builtin_variable(Compiler *c, const Token *name);
Variable *glsl_corner_variable(Compiler *c, const Token *name);
const hh_type *glsl_builtin_struct(Compiler *c, const Name *name);
bool glsl_is_per_vertex(const Variable *variable);

void glsl_learn_types(Compiler *c);
void glsl_learn_type(Compiler *c, const char *text, const hh_type *type);
const hh_type *glsl_generic_type(const Binding *binding, const Name *name);
// Calls the built-in that fits best, if it costs less than `cost`. Otherwise returns NULL.
hh_node *glsl_call_builtin(Compiler *c, const Token *name, Nodes arguments, int cost);
hh_node *glsl_call_function(Compiler *c, Function *function, Nodes arguments, const Token *name);
void glsl_list_signatures(Compiler *c, const Name *name, hh_text *text);

// finish.c

void glsl_finish(Compiler *c);
