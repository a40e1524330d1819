// Mesa 22 reads and writes the wrong place when a tessellation level has a variable index, as in
// `gl_TessLevelOuter[gl_InvocationID] = v`, and the patch is then discarded. Such a write becomes
// `i == 0 ? levels[0] = v : i == 1 ? levels[1] = v : ...`, and short_arrays.c deals with the reads.
#include "lower/passes/passes.h"

static bool is_level_by_variable(void *context, const hh_node *node) {
    (void)context;
    if (node->kind != HH_INDEX || node->children[0]->kind != HH_VARIABLE) return false;
    hh_system_value system = node->children[0]->variable->system;
    return (system == HH_TESS_LEVEL_OUTER || system == HH_TESS_LEVEL_INNER) &&
           !node->children[1]->is_constant;
}

bool hh_indexes_levels_by_variable(const hh_shader *shader) {
    return hh_find(shader->main->body, is_level_by_variable, NULL);
}

static hh_node *lower_write(hh_rewriter *r, hh_node *node) {
    node = hh_rewrite_children(r, node);
    if ((node->kind != HH_ASSIGN && node->kind != HH_POSTFIX) ||
        !is_level_by_variable(NULL, node->children[0]))
        return node;
    hh_builder *b = &r->build;
    hh_node *levels = node->children[0]->children[0], *before = NULL, *choice = NULL;
    hh_node *index = hh_evaluate_once(r, node->children[0]->children[1], &before);
    if (node->kind == HH_ASSIGN)
        node = hh_with_child(b->arena, node, 1, hh_evaluate_once(r, node->children[1], &before));
    for (int i = levels->type->length; i--;) {
        hh_node *number = hh_build_literal(b, index->type->kind, (uint32_t)i);
        hh_node *write = hh_with_child(b->arena, node, 0, hh_build_index(b, levels, number));
        choice = choice ? hh_build_conditional(b, hh_build_binary(b, HH_EQUAL, index, number),
                                               write, choice)
                        : write;
    }
    return hh_build_comma(b, before, choice);
}

const hh_shader *hh_lower_level_indices(hh_arena *arena, const hh_shader *shader) {
    return hh_rewrite_shader(arena, shader, HH_HAS(HH_INDEX), lower_write, NULL);
}
