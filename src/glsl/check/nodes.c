#include "glsl/check/nodes.h"

#include "glsl/check/errors.h"
#include "glsl/check/scopes.h"
#include "glsl/tree/build.h"

hh_node *glsl_make(Compiler *c, const hh_node *model) {
    hh_node *node = hh_make_node(c->arena, model);
    glsl_check_depth(c, &model->place, node->height);
    return node;
}

hh_node *glsl_node(Compiler *c, hh_node_kind kind, const hh_type *type, const hh_place *place,
                   hh_node **children, int count) {
    return glsl_make(c, &(hh_node){.kind = kind,
                                   .type = type,
                                   .place = *place,
                                   .children = children,
                                   .child_count = count});
}

hh_node *glsl_call_node(Compiler *c, hh_function *function, const hh_place *place,
                        hh_node **arguments, int count) {
    return glsl_make(c, &(hh_node){.kind = HH_CALL,
                                   .type = function->result,
                                   .place = *place,
                                   .children = arguments,
                                   .child_count = count,
                                   .function = function});
}

hh_node *glsl_leaf(Compiler *c, hh_node_kind kind, const hh_type *type, const hh_place *place) {
    return glsl_node(c, kind, type, place, NULL, 0);
}

hh_node *glsl_wrap(Compiler *c, hh_node_kind kind, const hh_type *type, const hh_place *place,
                   hh_node *child) {
    return glsl_node(c, kind, type, place, &child, 1);
}

hh_node *glsl_pair(Compiler *c, hh_node_kind kind, const hh_type *type, const hh_place *place,
                   hh_node *left, hh_node *right) {
    return glsl_node(c, kind, type, place, (hh_node *[]){left, right}, 2);
}

hh_node *glsl_literal(Compiler *c, hh_kind kind, uint32_t bits, const hh_place *place) {
    hh_node *node = glsl_leaf(c, HH_LITERAL, hh_scalar_type(kind), place);
    node->bits = bits;
    return node;
}

hh_node *glsl_reference(Compiler *c, Variable *variable, const hh_place *place) {
    if (variable->entry) glsl_list_global(c, variable);
    return glsl_make(c, &(hh_node){.kind = HH_VARIABLE,
                                   .type = variable->base.type,
                                   .place = *place,
                                   .variable = &variable->base});
}

void glsl_add_node(Compiler *c, hh_nodes *nodes, hh_node *node) {
    HH_PUSH(&c->scratch, *nodes, node);
}
