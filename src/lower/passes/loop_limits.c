// Adds two conditions to each loop's test. One ends the loop once its work is of no more use. The
// other counts its iterations, so that an endless loop cannot hang the GPU.
#include "lower/passes/passes.h"

static hh_node *is_still_wanted(hh_builder *b, hh_loop_stop stop) {
    switch (stop) {
    case HH_STOP_WHEN_DONE:
        return hh_build_unary(b, HH_NOT, hh_build_external(b, hh_scalar_type(HH_BOOL), "hh_done"));
    case HH_STOP_AFTER_EMIT:
        return hh_build_binary(b, HH_EQUAL,
                               hh_build_external(b, hh_scalar_type(HH_INT), "hh_asked"),
                               hh_build_literal(b, HH_INT, 0));
    default: return NULL;
    }
}

static hh_node *is_within_budget(hh_builder *b) {
    hh_node *left = hh_build_external(b, hh_scalar_type(HH_INT), "hh_iterations");
    return hh_build_binary(b, HH_GREATER_EQUAL, hh_build_step(b, HH_SUBTRACT, left),
                           hh_build_literal(b, HH_INT, 0));
}

static hh_node *limit_loop(hh_rewriter *r, hh_node *node) {
    node = hh_rewrite_children(r, node);
    if (node->kind != HH_LOOP || r->function->is_builtin) return node;
    const hh_lowering *lowering = r->context;
    hh_builder *b = &r->build;
    hh_node *test = hh_build_and(b, is_still_wanted(b, lowering->stop), node->children[0]);
    if (lowering->counts_iterations) test = hh_build_and(b, test, is_within_budget(b));
    return hh_with_child(b->arena, node, 0, test);
}

const hh_shader *hh_lower_loop_limits(hh_arena *arena, const hh_shader *shader,
                                      const hh_lowering *lowering) {
    if (lowering->stop == HH_STOP_NEVER && !lowering->counts_iterations) return shader;
    return hh_rewrite_shader(arena, shader, HH_HAS(HH_LOOP), limit_loop, (void *)lowering);
}
