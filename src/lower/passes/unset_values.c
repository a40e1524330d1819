// What GLSL leaves without a value starts at zero, as it does in the executor: a local with no
// initialiser, an `out` parameter, and the result of a function that ends with no return.
#include "lower/passes/passes.h"

// A constructor for a larger array would take pages.
enum { LARGEST_SPELT_OUT = 64 };

hh_node *hh_build_zeros(hh_builder *b, const hh_type *type) {
    if (type->words <= LARGEST_SPELT_OUT || type->kind != HH_ARRAY)
        return hh_build_value(b, type, NULL);
    hh_function *function = hh_build_function(b, type, "zeros");
    hh_node *array = hh_build_reference(b, hh_build_variable(b, HH_LOCAL, type, "a"));
    hh_node *i = hh_build_reference(b, hh_build_variable(b, HH_LOCAL, hh_scalar_type(HH_INT), "i"));
    hh_node *clear =
        hh_build_assign(b, hh_build_index(b, array, i), hh_build_zeros(b, type->element));
    hh_node loop = {
        .kind = HH_LOOP,
        .type = &hh_void,
        .children =
            (hh_node *[]){
                hh_build_binary(b, HH_LESS, i, hh_build_literal(b, HH_INT, (uint32_t)type->length)),
                hh_build_block(b, &clear, 1), hh_build_step(b, HH_ADD, i)},
        .child_count = 3,
        .loop_id = b->shader->loop_count++};
    function->body = hh_build_block(
        b, HH_NODES(hh_build_declare(b, array->variable, NULL),
                    hh_build_declare(b, i->variable, hh_build_value(b, i->type, NULL)),
                    hh_make_node(b->arena, &loop), hh_build_return(b, array)));
    function->is_builtin = true;
    return hh_build_call(b, function, NULL, 0);
}

static hh_node *set_to_zero(hh_rewriter *r, hh_node *node) {
    const hh_function *function = r->function;
    if (function->is_builtin || node->is_constant) return node;
    hh_builder *b = &r->build;
    if (node->kind == HH_DECLARE && !node->children[0])
        return hh_build_declare(b, node->variable, hh_build_zeros(b, node->variable->type));
    bool is_body = node == function->body;
    node = hh_rewrite_children(r, node);
    if (!is_body) return node;
    hh_node *start = NULL;
    for (int i = 0; i < function->parameters.count; i++) {
        const hh_variable *parameter = function->parameters.items[i];
        if (!parameter->copies_in)
            start = hh_build_comma(b, start,
                                   hh_build_assign(b, hh_build_reference(b, parameter),
                                                   hh_build_zeros(b, parameter->type)));
    }
    hh_node *end = hh_may_lack_result(function)
                       ? hh_build_return(b, hh_build_zeros(b, function->result))
                       : NULL;
    return start || end ? hh_build_block(b, HH_NODES(start, node, end)) : node;
}

const hh_shader *hh_lower_unset_values(hh_arena *arena, const hh_shader *shader,
                                       const hh_lowering *lowering) {
    (void)lowering;
    return hh_rewrite_shader(arena, shader, HH_HAS(HH_BLOCK) | HH_HAS(HH_DECLARE), set_to_zero,
                             NULL);
}
