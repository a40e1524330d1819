// WebGL allows neither ?: nor a comma on a struct or an array. A comma that is a whole statement
// becomes a block. Elsewhere the value goes through a global: `take(c ? put(a) : put(b))`.
#include "lower/passes/passes.h"

typedef struct {
    hh_function *put, *take;
} Carrier;

// Each use has its own, since ANGLE moves a ?: ahead of the rest of its statement.
static Carrier make_carrier(hh_builder *b, const hh_type *type) {
    const hh_type *boolean = hh_scalar_type(HH_BOOL);
    hh_node *held = hh_build_reference(b, hh_build_variable(b, HH_GLOBAL, type, "held"));
    Carrier carrier = {hh_build_function(b, boolean, "put"), hh_build_function(b, type, "take")};
    hh_node *store = hh_build_assign(b, held, hh_build_parameter(b, carrier.put, type, "value"));
    carrier.put->body =
        hh_build_block(b, HH_NODES(store, hh_build_return(b, hh_build_literal(b, HH_BOOL, true))));
    hh_build_parameter(b, carrier.take, boolean, "is_put");
    carrier.take->body = hh_build_block(b, HH_NODES(hh_build_return(b, held)));
    return carrier;
}

static hh_node *put(hh_builder *b, Carrier carrier, hh_node *value) {
    return hh_build_call(b, carrier.put, &value, 1);
}

static void list_operands(hh_arena *arena, hh_node *node, hh_nodes *operands) {
    if (node->kind != HH_COMMA) {
        if (node->has_effects) HH_PUSH(arena, *operands, node);
        return;
    }
    list_operands(arena, node->children[0], operands);
    list_operands(arena, node->children[1], operands);
}

static hh_node *split_statement(void *context, const hh_node *parent, int index) {
    hh_builder *b = context;
    hh_node *node = parent->children[index];
    if (node->kind != HH_COMMA || (parent->kind == HH_SWITCH && index == 0)) return node;
    hh_nodes operands = {0};
    list_operands(b->arena, node, &operands);
    return hh_build_block(b, operands.items, operands.count);
}

static hh_node *lower_operands(hh_rewriter *r, hh_node *node) {
    hh_builder *b = &r->build;
    if (node->kind == HH_BLOCK || node->kind == HH_SWITCH)
        node = hh_map_children(b->arena, node, split_statement, b);
    node = hh_rewrite_children(r, node);
    if (node->kind != HH_COMMA && node->kind != HH_CONDITIONAL) return node;
    hh_node *first = node->children[0];
    if (hh_is_aggregate(first->type)) first = put(b, make_carrier(b, first->type), first);
    if (!hh_is_aggregate(node->type)) return hh_with_child(b->arena, node, 0, first);
    Carrier carrier = make_carrier(b, node->type);
    hh_node *second = put(b, carrier, node->children[1]);
    hh_node *is_put =
        node->kind == HH_COMMA
            ? hh_build_comma(b, first, second)
            : hh_build_conditional(b, first, second, put(b, carrier, node->children[2]));
    return hh_build_call(b, carrier.take, &is_put, 1);
}

const hh_shader *hh_lower_aggregate_operands(hh_arena *arena, const hh_shader *shader,
                                             const hh_lowering *lowering) {
    (void)lowering;
    return hh_rewrite_shader(arena, shader, HH_HAS(HH_COMMA) | HH_HAS(HH_CONDITIONAL),
                             lower_operands, NULL);
}
