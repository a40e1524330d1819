// Removes every `continue`. FXC refuses one inside a switch, Mesa miscompiles one inside two, and
// ANGLE has one in an inner loop run the step of an outer loop whose test it has simplified.
//
// A continue sets a flag, and the rest of the body runs only while that is clear. Inside a switch
// it also breaks.
#include "lower/passes/passes.h"

typedef struct {
    hh_builder *build;
    hh_node *flag; // Made at the first continue.
    int switches;  // Between the loop and the statement in hand.
} Loop;

static hh_node *without_continue(Loop *loop, hh_node *node);

static hh_node *set_flag(Loop *loop) {
    hh_builder *b = loop->build;
    if (!loop->flag)
        loop->flag = hh_build_reference(
            b, hh_build_variable(b, HH_LOCAL, hh_scalar_type(HH_BOOL), "continues"));
    hh_node *assignment = hh_build_assign(b, loop->flag, hh_build_literal(b, HH_BOOL, true));
    return loop->switches ? hh_build_block(b, HH_NODES(assignment, hh_build_break(b))) : assignment;
}

// Guards the statements of a block in groups, each ending with one that may continue. The groups
// are siblings, since nesting them would make a long body too deep for a driver's parser.
static hh_node *guard_rest(Loop *loop, hh_node *block) {
    hh_builder *b = loop->build;
    hh_nodes statements = {0}, group = {0};
    bool may_have_continued = false;
    for (int i = 0; i < block->child_count; i++) {
        hh_node *written = block->children[i], *statement = without_continue(loop, written);
        bool may_continue = statement != written;
        if (!may_have_continued) {
            HH_PUSH(b->arena, statements, statement);
            may_have_continued = may_continue;
            continue;
        }
        b->place = written->place;
        if (statement->kind == HH_DECLARE && !statement->variable->is_constant) {
            // A later group may use the variable.
            hh_node *value = statement->children[0];
            HH_PUSH(b->arena, statements, hh_build_declare(b, statement->variable, NULL));
            statement = value
                            ? hh_build_assign(b, hh_build_reference(b, statement->variable), value)
                            : NULL;
        }
        HH_PUSH(b->arena, group, statement);
        if (!may_continue && i < block->child_count - 1) continue;
        hh_node *guarded = hh_build_block(b, group.items, group.count);
        HH_PUSH(b->arena, statements,
                hh_build_if(b, hh_build_unary(b, HH_NOT, loop->flag), guarded));
        group = (hh_nodes){0};
    }
    return may_have_continued ? hh_build_block(b, statements.items, statements.count) : block;
}

static hh_node *child_without_continue(void *loop, const hh_node *parent, int index) {
    return without_continue(loop, parent->children[index]);
}

// Returns the statement itself if it holds no continue of this loop.
static hh_node *without_continue(Loop *loop, hh_node *node) {
    hh_builder *b = loop->build;
    if (hh_is_expression(node) || node->kind == HH_LOOP) return node;
    if (node->kind == HH_BLOCK && !loop->switches) return guard_rest(loop, node);
    b->place = node->place;
    if (node->kind == HH_CONTINUE) return set_flag(loop);
    loop->switches += node->kind == HH_SWITCH;
    hh_node *copy = hh_map_children(b->arena, node, child_without_continue, loop);
    loop->switches -= node->kind == HH_SWITCH;
    if (copy == node || node->kind != HH_SWITCH || !loop->switches) return copy;
    hh_node *leave_outer_switch =
        hh_build_if(b, loop->flag, hh_build_block(b, HH_NODES(hh_build_break(b))));
    return hh_build_block(b, HH_NODES(copy, leave_outer_switch));
}

static hh_node *lower_loop(hh_rewriter *r, hh_node *node) {
    node = hh_rewrite_children(r, node);
    if (node->kind != HH_LOOP) return node;
    hh_builder *b = &r->build;
    Loop loop = {.build = b};
    hh_node *body = guard_rest(&loop, node->children[1]);
    if (!loop.flag) return node;
    b->place = node->place;
    hh_node *declaration =
        hh_build_declare(b, loop.flag->variable, hh_build_literal(b, HH_BOOL, false));
    return hh_with_child(b->arena, node, 1, hh_build_block(b, HH_NODES(declaration, body)));
}

// `switches` lie between the node and its loop.
static bool continues_in_two_switches(const hh_node *node, int switches) {
    if (!node || node->kind == HH_LOOP) return false;
    for (int i = 0; i < node->child_count; i++)
        if (continues_in_two_switches(node->children[i], switches + (node->kind == HH_SWITCH)))
            return true;
    return node->kind == HH_CONTINUE && switches >= 2;
}

static bool is_loop_with_nested_switch(void *context, const hh_node *node) {
    (void)context;
    return node->kind == HH_LOOP && continues_in_two_switches(node->children[1], 0);
}

bool hh_continues_in_nested_switch(const hh_shader *shader) {
    return hh_find(shader->main->body, is_loop_with_nested_switch, NULL);
}

const hh_shader *hh_lower_continues(hh_arena *arena, const hh_shader *shader,
                                    const hh_lowering *lowering) {
    (void)lowering;
    return hh_rewrite_shader(arena, shader, HH_HAS(HH_CONTINUE), lower_loop, NULL);
}
