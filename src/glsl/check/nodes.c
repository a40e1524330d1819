#include "glsl/check/nodes.h"

#include "glsl/check/errors.h"
#include "glsl/check/scopes.h"

hh_node *glsl_node(Compiler *c, hh_node_kind kind, const hh_type *type, const hh_place *place,
                   hh_node *const *children, int count) {
    hh_node *node = HH_NEW(c->arena, hh_node, 1);
    node->kind = kind;
    node->type = type;
    node->place = *place;
    node->children = hh_copy(c->arena, children, (size_t)count * sizeof *children);
    node->child_count = count;
    node->height = 1;
    node->has_effects =
        kind == HH_ASSIGN || kind == HH_POSTFIX || kind == HH_EMIT || kind == HH_END_PRIMITIVE;
    node->is_constant = kind < HH_EMIT && kind != HH_COMMA && !node->has_effects;
    for (int i = 0; i < count; i++) {
        if (!children[i]) continue;
        node->is_constant &= children[i]->is_constant;
        node->has_effects |= children[i]->has_effects;
        if (children[i]->height >= node->height) node->height = children[i]->height + 1;
    }
    glsl_check_depth(c, place, node->height);
    return node;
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
    hh_node *node = glsl_leaf(c, HH_LITERAL, glsl_scalar(kind), place);
    node->bits = bits;
    return node;
}

hh_node *glsl_reference(Compiler *c, Variable *variable, const hh_place *place) {
    hh_node *node = glsl_leaf(c, HH_VARIABLE, variable->base.type, place);
    node->variable = &variable->base;
    node->is_constant = variable->base.is_constant;
    if (variable->entry) glsl_list_global(c, variable);
    return node;
}

void glsl_add_node(Compiler *c, Nodes *nodes, hh_node *node) {
    HH_PUSH(&c->scratch, *nodes, node);
}
