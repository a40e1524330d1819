// The size of a level that a texture lacks is undefined. The executor and Mesa give zeros, and
// ANGLE on Direct3D gives ones. So `textureSize(s, lod)` is multiplied by whether that level
// exists.
#include "lower/passes/passes.h"

#include "base/text.h"

static hh_node *has_level(hh_builder *b, hh_function *texture_size, hh_node *sampler,
                          hh_node *level) {
    hh_node *zero = hh_build_literal(b, HH_INT, 0), *sides = NULL;
    hh_node *size = hh_build_call(b, texture_size, HH_NODES(sampler, zero));
    for (int i = 0; i < (sampler->type->shape == HH_TEXTURE_3D ? 3 : 2); i++) {
        hh_node *side = hh_build_component(b, size, i);
        sides = sides ? hh_build_binary(b, HH_BIT_OR, sides, side) : side;
    }
    hh_node *count = hh_build_conversion(b, hh_scalar_type(HH_UINT), level);
    return hh_build_and(
        b, hh_build_binary(b, HH_LESS, count, hh_build_literal(b, HH_UINT, 32)),
        hh_build_binary(b, HH_GREATER, hh_build_binary(b, HH_SHIFT_RIGHT, sides, count), zero));
}

static hh_node *lower_size(hh_rewriter *r, hh_node *node) {
    node = hh_rewrite_children(r, node);
    if (node->kind != HH_CALL || !node->function->is_native ||
        !hh_equal(node->function->name, "textureSize"))
        return node;
    hh_node *sampler = node->children[0], *level = node->children[1], *before = NULL;
    if (level->kind == HH_LITERAL && !level->bits) return node;
    hh_builder *b = &r->build;
    level = hh_evaluate_once(r, level, &before);
    hh_node *factor =
        hh_build_conversion(b, level->type, has_level(b, node->function, sampler, level));
    return hh_build_comma(
        b, before,
        hh_build_binary(b, HH_MULTIPLY, hh_with_child(b->arena, node, 1, level), factor));
}

const hh_shader *hh_lower_texture_sizes(hh_arena *arena, const hh_shader *shader,
                                        const hh_lowering *lowering) {
    (void)lowering;
    return hh_rewrite_shader(arena, shader, HH_HAS_SAMPLER, lower_size, NULL);
}
