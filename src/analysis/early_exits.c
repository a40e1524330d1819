#include "analysis/early_exits.h"

#include "glsl/tree/build.h"
#include "glsl/tree/validate.h"

static bool emits(const hh_node *node) {
    return hh_first_of_kind(node, HH_EMIT);
}

static int first_that_emits(const hh_node *block) {
    int first = 0;
    while (!emits(block->children[first])) first++;
    return first;
}

static bool chooses_between_emits(const hh_node *node) {
    return node->kind == HH_IF && !emits(node->children[0]);
}

static bool ends_with_return(const hh_node *block) {
    return block && block->child_count &&
           block->children[block->child_count - 1]->kind == HH_RETURN;
}

static hh_node *expose(hh_builder *b, hh_node *node, bool is_last);

// Where only A leads to an emit, `if (c) A else B` becomes `if (c) {} else { B return; } A`.
static hh_node *expose_branches(hh_builder *b, hh_node *node, bool is_last) {
    int closed = 0;
    for (int i = 1; i <= 2; i++) {
        hh_node *branch = node->children[i];
        if (emits(branch))
            node = hh_with_child(b->arena, node, i, expose(b, branch, is_last));
        else if (is_last || ends_with_return(branch))
            closed = i;
    }
    if (!closed) return node;
    int open = closed == 1 ? 2 : 1;
    b->place = node->place;
    hh_node *rest = node->children[open];
    hh_node *exit = hh_build_block(b, HH_NODES(node->children[closed], hh_build_return(b, NULL)));
    node = hh_with_child(b->arena, node, closed, exit);
    node = hh_with_child(b->arena, node, open, hh_build_block(b, NULL, 0));
    return hh_build_block(b, HH_NODES(node, rest));
}

// For a statement that holds an emit and comes after none. `is_last`: no emit comes after it.
static hh_node *expose(hh_builder *b, hh_node *node, bool is_last) {
    if (chooses_between_emits(node)) return expose_branches(b, node, is_last);
    if (node->kind != HH_BLOCK) return node;
    int first = first_that_emits(node);
    for (int i = first + 1; is_last && i < node->child_count; i++)
        is_last = !emits(node->children[i]);
    return hh_with_child(b->arena, node, first, expose(b, node->children[first], is_last));
}

static hh_node *drop_returns(hh_builder *b, hh_node *node);

static hh_node *drop_returns_in_child(void *builder, const hh_node *parent, int index) {
    return drop_returns(builder, parent->children[index]);
}

static hh_node *drop_returns(hh_builder *b, hh_node *node) {
    if (!node || hh_is_expression(node)) return node;
    if (node->kind == HH_RETURN) return hh_build_block(b, NULL, 0);
    return hh_map_children(b->arena, node, drop_returns_in_child, b);
}

// For a statement that comes after no emit.
static hh_node *drop_early_exits(hh_builder *b, hh_node *node) {
    if (!emits(node)) return drop_returns(b, node);
    if (node->kind != HH_BLOCK && !chooses_between_emits(node)) return node;
    int last = node->kind == HH_BLOCK ? first_that_emits(node) : 2;
    node = hh_make_node(b->arena, node);
    for (int i = 0; i <= last; i++) node->children[i] = drop_early_exits(b, node->children[i]);
    hh_summarize(node);
    return node;
}

static bool can_exit_early(const hh_shader *shader) {
    for (int i = 0; i < shader->globals.count; i++)
        if (emits(shader->globals.items[i]->initializer)) return false;
    return emits(shader->main->body);
}

static const hh_shader *with_body(hh_builder *b, hh_node *body) {
    hh_function *main = hh_copy(b->arena, b->shader->main, sizeof *main);
    main->body = body;
    b->shader->main = main;
    HH_ASSERT_VALID(b->shader, "the search for early exits");
    return b->shader;
}

const hh_shader *hh_expose_early_exits(hh_arena *arena, const hh_shader *shader) {
    if (!can_exit_early(shader)) return shader;
    hh_builder b = hh_start_building(arena, shader);
    return with_body(&b, expose(&b, shader->main->body, true));
}

const hh_shader *hh_without_early_exits(hh_arena *arena, const hh_shader *shader) {
    if (!can_exit_early(shader)) return shader;
    hh_builder b = hh_start_building(arena, shader);
    return with_body(&b, drop_early_exits(&b, shader->main->body));
}
