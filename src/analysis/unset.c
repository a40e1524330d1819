#include "analysis/unset.h"

typedef struct {
    hh_arena arena;
    const hh_shader *shader;
    const hh_function *function;
    bool *is_unset;     // By variable id.
    HH_LIST(int) trail; // The ids that have been set, in order, so that a branch can be undone.
    bool has_returned, reads_unset;
} Flow;

static void set(Flow *flow, int id) {
    if (flow->is_unset[id]) HH_PUSH(&flow->arena, flow->trail, id);
    flow->is_unset[id] = false;
}

static void undo(Flow *flow, int length) {
    while (flow->trail.count > length)
        flow->is_unset[flow->trail.items[--flow->trail.count]] = true;
}

static void read_outputs(Flow *flow) {
    for (int i = 0; i < flow->shader->globals.count; i++) {
        const hh_variable *global = flow->shader->globals.items[i];
        if (global->storage == HH_OUTPUT && global->is_written)
            flow->reads_unset |= flow->is_unset[global->id];
    }
}

static void leave_function(Flow *flow) {
    for (int i = 0; i < flow->function->parameters.count; i++)
        flow->reads_unset |= flow->is_unset[flow->function->parameters.items[i]->id];
    if (flow->function == flow->shader->main && flow->shader->stage != HH_GEOMETRY)
        read_outputs(flow);
}

// These return whether control can reach the end.
static bool follow(Flow *flow, const hh_node *node);

static void follow_function(Flow *flow, const hh_function *function) {
    const hh_function *caller = flow->function;
    bool caller_has_returned = flow->has_returned, goes_on = true;
    flow->function = function;
    flow->has_returned = false;
    for (int i = 0; i < function->parameters.count; i++)
        flow->is_unset[function->parameters.items[i]->id] =
            !function->parameters.items[i]->copies_in;
    // The caller can count only on what was set before the first return.
    int certain = flow->trail.count;
    for (int i = 0; goes_on && i < function->body->child_count; i++) {
        goes_on = follow(flow, function->body->children[i]);
        if (!flow->has_returned) certain = flow->trail.count;
    }
    if (goes_on) leave_function(flow);
    flow->reads_unset |= goes_on && function->result->kind != HH_VOID;
    undo(flow, certain);
    flow->function = caller;
    flow->has_returned = caller_has_returned;
}

static bool follow_branches(Flow *flow, const hh_node *then, const hh_node *otherwise) {
    int start = flow->trail.count;
    bool then_ends = follow(flow, then);
    int count = flow->trail.count - start;
    int *by_then = HH_NEW(&flow->arena, int, count + 1);
    for (int i = 0; i < count; i++) by_then[i] = flow->trail.items[start + i];
    undo(flow, start);
    bool otherwise_ends = follow(flow, otherwise);
    if (!then_ends) return otherwise_ends;
    int by_both = 0;
    for (int i = 0; i < count; i++)
        if (!otherwise_ends || !flow->is_unset[by_then[i]]) by_then[by_both++] = by_then[i];
    undo(flow, start);
    for (int i = 0; i < by_both; i++) set(flow, by_then[i]);
    return true;
}

// Whether the node gives that child, a whole variable, a value without reading it.
static bool overwrites(const hh_node *node, int child) {
    if (!hh_writes_child(node, child) || node->children[child]->kind != HH_VARIABLE) return false;
    return node->kind == HH_CALL ? !node->function->parameters.items[child]->copies_in : !node->op;
}

static bool follow(Flow *flow, const hh_node *node) {
    if (!node) return true;
    hh_node *const *children = node->children;
    if (node->kind == HH_IF || node->kind == HH_CONDITIONAL ||
        (node->kind == HH_BINARY && hh_short_circuits(node->op))) {
        follow(flow, children[0]);
        return follow_branches(flow, children[1], hh_child(node, 2));
    }
    if (node->kind == HH_LOOP || node->kind == HH_SWITCH) {
        // Any part may be skipped, and any case may be the first to run.
        int start = flow->trail.count;
        for (int i = 0; i < node->child_count; i++) {
            if (node->kind == HH_LOOP || children[i]->kind == HH_CASE) undo(flow, start);
            follow(flow, children[i]);
        }
        undo(flow, start);
        return true;
    }

    for (int i = 0; i < node->child_count; i++)
        if (!overwrites(node, i) && !follow(flow, children[i])) return false;
    if (node->kind == HH_CALL && !node->function->is_builtin) follow_function(flow, node->function);
    for (int i = 0; i < node->child_count; i++)
        if (overwrites(node, i)) set(flow, children[i]->variable->id);
    switch (node->kind) {
    case HH_VARIABLE: flow->reads_unset |= flow->is_unset[node->variable->id]; return true;
    case HH_DECLARE:
        flow->is_unset[node->variable->id] = !children[0] && !node->variable->is_constant;
        return true;
    case HH_EMIT: read_outputs(flow); return true;
    case HH_RETURN:
        leave_function(flow);
        flow->has_returned = true;
        return false;
    case HH_BREAK:
    case HH_CONTINUE:
    case HH_DISCARD: return false;
    default: return true;
    }
}

bool hh_may_read_unset(const hh_shader *shader) {
    Flow flow = {.shader = shader};
    flow.is_unset = HH_NEW(&flow.arena, bool, shader->variable_count);
    for (int i = 0; i < shader->globals.count; i++) {
        const hh_variable *global = shader->globals.items[i];
        if (!hh_is_reset(shader, global)) continue;
        follow(&flow, global->initializer);
        flow.is_unset[global->id] = !global->initializer;
    }
    follow_function(&flow, shader->main);
    hh_arena_free(&flow.arena);
    return flow.reads_unset;
}
