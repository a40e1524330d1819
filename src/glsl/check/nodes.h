// Making the nodes of the tree.
#pragma once

#include "glsl/compiler.h"

// A node like `model`, with its own list of children.
hh_node *glsl_make(Compiler *c, const hh_node *model);
hh_node *glsl_node(Compiler *c, hh_node_kind kind, const hh_type *type, const hh_place *place,
                   hh_node **children, int count);
hh_node *glsl_call_node(Compiler *c, hh_function *function, const hh_place *place,
                        hh_node **arguments, int count);
hh_node *glsl_leaf(Compiler *c, hh_node_kind kind, const hh_type *type, const hh_place *place);
hh_node *glsl_wrap(Compiler *c, hh_node_kind kind, const hh_type *type, const hh_place *place,
                   hh_node *child);
hh_node *glsl_pair(Compiler *c, hh_node_kind kind, const hh_type *type, const hh_place *place,
                   hh_node *left, hh_node *right);
hh_node *glsl_literal(Compiler *c, hh_kind kind, uint32_t bits, const hh_place *place);
hh_node *glsl_reference(Compiler *c, Variable *variable, const hh_place *place);
void glsl_add_node(Compiler *c, hh_nodes *nodes, hh_node *node);
