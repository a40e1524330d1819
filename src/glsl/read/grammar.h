// The rules of the grammar, which call one another. Each reads from the cursor on, and has its
// production written above it.
#pragma once

#include "glsl/compiler.h"

// A declaration's qualifiers.
typedef struct {
    unsigned bits; // `attribute` and `varying` also set the direction that they stand for.
    int location;
} Qualifiers;

// expressions.c

hh_node *glsl_expression(Compiler *c);
hh_node *glsl_assignment(Compiler *c);
hh_node *glsl_initializer(Compiler *c, const hh_type *type);

// functions.c

Function *glsl_new_function(Compiler *c, const Token *name, const hh_type *result);
// Opens the function's scope, which the caller closes.
void glsl_parameters(Compiler *c, Function *function);
void glsl_function(Compiler *c, const hh_type *result, const Token *name);

// statements.c

void glsl_function_body(Compiler *c, Function *function);

// type_syntax.c

bool glsl_at_type(Compiler *c);
const hh_type *glsl_type(Compiler *c);
const hh_type *glsl_dimensions(Compiler *c, const hh_type *element);

// qualifiers.c

Qualifiers glsl_qualifiers(Compiler *c);
// Reports the first qualifier that `allowed` lacks.
void glsl_allow_qualifiers(Compiler *c, const Qualifiers *qualifiers, unsigned allowed,
                           const hh_place *place, const char *where);

// layouts.c

typedef struct {
    const Token *name;
    const struct LayoutWord *word;
    int value;
} LayoutItem;

typedef HH_LIST(LayoutItem) Layout;

// Adds the items of one layout(...).
void glsl_layout(Compiler *c, Layout *layout);
// An item's meaning depends on the other qualifiers, so this follows the last of them.
void glsl_apply_layout(Compiler *c, Layout layout, Qualifiers *qualifiers);

// declarations.c

bool glsl_at_declaration(Compiler *c);
// Adds a statement for each local. At the top of the shader `statements` is NULL.
void glsl_declaration(Compiler *c, hh_nodes *statements);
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
