// llvmpipe 22 and NVIDIA each miscompile a do-while whose test is compound. So `do A while (c);`
// becomes `for (int i = 0; i == 0 || c; i++) A`.
#include "lower/passes/passes.h"

static hh_node *lower_loop(hh_rewriter *r, hh_node *node) {
    node = hh_rewrite_children(r, node);
    if (node->kind != HH_LOOP || !node->tests_last) return node;
    hh_builder *b = &r->build;
    hh_variable *counter = hh_build_variable(b, HH_LOCAL, hh_scalar_type(HH_INT), "iteration");
    hh_node *iteration = hh_build_reference(b, counter), *zero = hh_build_literal(b, HH_INT, 0);
    hh_node *test =
        hh_build_binary(b, HH_OR, hh_build_binary(b, HH_EQUAL, iteration, zero), node->children[0]);
    hh_node *loop = hh_build_loop_like(b, node, test, hh_build_step(b, HH_ADD, iteration));
    return hh_build_block(b, HH_NODES(hh_build_declare(b, counter, zero), loop));
}

const hh_shader *hh_lower_do_while(hh_arena *arena, const hh_shader *shader,
                                   const hh_lowering *lowering) {
    (void)lowering;
    return hh_rewrite_shader(arena, shader, HH_HAS(HH_LOOP), lower_loop, NULL);
}
