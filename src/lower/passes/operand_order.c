// In `seed + next()`, where the call changes seed, Mesa reads the variable after the call, and
// other drivers before it. The executor goes from left to right, and so does `(t = seed, t +
// next())`.
#include "lower/passes/passes.h"

static hh_node *keep_order(hh_rewriter *r, hh_node *node) {
    if (!node->has_effects) return node;
    node = hh_rewrite_children(r, node);
    if (!hh_overtaken_operand(node)) return node;
    hh_node *before = NULL;
    for (int i = 0; i < node->child_count; i++)
        if (!hh_writes_child(node, i))
            node = hh_with_child(r->build.arena, node, i,
                                 hh_evaluate_once(r, node->children[i], &before));
    return hh_build_comma(&r->build, before, node);
}

const hh_shader *hh_lower_operand_order(hh_arena *arena, const hh_shader *shader,
                                        const hh_lowering *lowering) {
    (void)lowering;
    return hh_rewrite_shader(
        arena, shader, HH_HAS(HH_ASSIGN) | HH_HAS(HH_POSTFIX) | HH_HAS(HH_CALL), keep_order, NULL);
}
