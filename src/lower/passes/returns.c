// Moves every `return` out of loops and switches, where it can be miscompiled on Direct3D. It keeps
// its value, sets a flag and breaks. The flag is tested after each loop or switch around it.
#include "lower/passes/passes.h"

typedef struct {
    hh_rewriter *rewriter;
    hh_node *flag, *result; // The result is NULL in a void function.
} Exit;

static hh_node *child_without_return(void *context, const hh_node *parent, int index) {
    const Exit *exit = context;
    hh_builder *b = &exit->rewriter->build;
    hh_node *node = parent->children[index];
    if (!(node->contents & HH_HAS(HH_RETURN))) return node;
    hh_node *inner = hh_map_children(b->arena, node, child_without_return, context);
    b->place = node->place;
    hh_node *leave = hh_build_break(b);
    if (node->kind == HH_LOOP || node->kind == HH_SWITCH)
        return hh_build_block(
            b, HH_NODES(inner, hh_build_if(b, exit->flag, hh_build_block(b, HH_NODES(leave)))));
    if (node->kind != HH_RETURN) return inner;
    hh_node *value = node->children[0];
    return hh_build_block(
        b, HH_NODES(exit->result ? hh_build_assign(b, exit->result, value) : value,
                    hh_build_assign(b, exit->flag, hh_build_literal(b, HH_BOOL, true)), leave));
}

static hh_node *new_local(hh_builder *b, const hh_type *type, const char *name) {
    return hh_build_reference(b, hh_build_variable(b, HH_LOCAL, type, name));
}

static hh_node *lower_outermost(hh_rewriter *r, hh_node *node) {
    if ((node->kind != HH_LOOP && node->kind != HH_SWITCH) || !(node->contents & HH_HAS(HH_RETURN)))
        return hh_rewrite_children(r, node);
    hh_builder *b = &r->build;
    const hh_type *type = r->function->result;
    Exit exit = {r, new_local(b, hh_scalar_type(HH_BOOL), "returns"),
                 type->kind == HH_VOID ? NULL : new_local(b, type, "result")};
    node = hh_rewrite_children(r, hh_map_children(b->arena, node, child_without_return, &exit));
    b->place = node->place;
    hh_node *leave = hh_build_block(b, HH_NODES(hh_build_return(b, exit.result)));
    return hh_build_block(
        b, HH_NODES(hh_build_declare(b, exit.flag->variable, hh_build_literal(b, HH_BOOL, false)),
                    exit.result ? hh_build_declare(b, exit.result->variable, NULL) : NULL, node,
                    hh_build_if(b, exit.flag, leave)));
}

const hh_shader *hh_lower_returns(hh_arena *arena, const hh_shader *shader,
                                  const hh_lowering *lowering) {
    (void)lowering;
    return hh_rewrite_shader(arena, shader, HH_HAS(HH_RETURN), lower_outermost, NULL);
}
