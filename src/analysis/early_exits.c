#include "analysis/early_exits.h"

static bool emits(const hh_node *node) {
    return hh_first_of_kind(node, HH_EMIT);
}

static hh_node *copy_of(hh_arena *arena, const hh_node *node) {
    hh_node *copy = hh_copy(arena, node, sizeof *node);
    copy->children = hh_copy(arena, node->children, sizeof(hh_node *) * (size_t)node->child_count);
    return copy;
}

// Either statement may be NULL.
static hh_node *block_of(hh_arena *arena, hh_node *first, hh_node *second) {
    hh_node *both[] = {first ? first : second, second};
    return copy_of(
        arena, &(hh_node){.kind = HH_BLOCK, .children = both, .child_count = !!first + !!second});
}

static bool ends_with_return(const hh_node *block) {
    return block && block->child_count &&
           block->children[block->child_count - 1]->kind == HH_RETURN;
}

// For a statement that holds no emit and comes after none.
static hh_node *mark_returns(hh_arena *arena, hh_node *node) {
    if (!node || hh_is_expression(node)) return node;
    node = copy_of(arena, node);
    if (node->kind == HH_RETURN) node->is_early_exit = true;
    for (int i = 0; i < node->child_count; i++)
        node->children[i] = mark_returns(arena, node->children[i]);
    return node;
}

static hh_node *find_early_exits(hh_arena *arena, hh_node *node, bool is_last);

static hh_node *find_early_exits_in_block(hh_arena *arena, hh_node *block, bool is_last) {
    int first = 0, last = block->child_count - 1;
    for (; !emits(block->children[first]); first++)
        block->children[first] = mark_returns(arena, block->children[first]);
    while (!emits(block->children[last])) last--;
    block->children[first] =
        find_early_exits(arena, block->children[first], is_last && first == last);
    return block;
}

// Where only one branch leads to an emit, `if (c) A else B` becomes `if (c) {} else { B gate } A`.
static hh_node *find_early_exits_in_branches(hh_arena *arena, hh_node *node, bool is_last) {
    hh_node *parts[] = {node->children[0], node->children[1],
                        node->child_count > 2 ? node->children[2] : NULL};
    int closed = 0;
    for (int i = 1; i < 3; i++) {
        bool is_open = emits(parts[i]);
        if (!is_open && (is_last || ends_with_return(parts[i]))) closed = i;
        parts[i] =
            is_open ? find_early_exits(arena, parts[i], is_last) : mark_returns(arena, parts[i]);
    }
    hh_node *open = NULL;
    if (closed) {
        hh_node gate = {.kind = HH_RETURN, .place = node->place, .is_early_exit = true};
        open = parts[3 - closed];
        parts[3 - closed] = block_of(arena, NULL, NULL);
        parts[closed] = block_of(arena, parts[closed], copy_of(arena, &gate));
    }
    node->children = hh_copy(arena, parts, sizeof parts);
    node->child_count = 3;
    return block_of(arena, node, open);
}

// For a statement that holds an emit and comes after none. `is_last`: no emit comes after it.
static hh_node *find_early_exits(hh_arena *arena, hh_node *node, bool is_last) {
    if (node->kind == HH_BLOCK)
        return find_early_exits_in_block(arena, copy_of(arena, node), is_last);
    if (node->kind != HH_IF || emits(node->children[0])) return node;
    return find_early_exits_in_branches(arena, copy_of(arena, node), is_last);
}

const hh_function *hh_mark_early_exits(hh_arena *arena, const hh_shader *shader) {
    for (int i = 0; i < shader->globals.count; i++)
        if (emits(shader->globals.items[i]->initializer)) return shader->main;
    hh_function *main = hh_copy(arena, shader->main, sizeof *main);
    if (emits(main->body)) main->body = find_early_exits(arena, main->body, true);
    return main;
}
