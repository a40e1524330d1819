// Finds what may differ between invocations. A variable varies if any value stored in it does, or
// if it is stored to at a point that only some invocations reach.
#include "expand/compiled.h"

// Each pass carries a dependence one step back round a loop. Real shaders settle in three or four,
// and giving up is safe: it only costs the plan.
enum { MAX_PASSES = 16 };

// Jumps that only some invocations have taken, and the condition behind the latest.
typedef struct {
    enum { BROKE = 1, CONTINUED = 2, RETURNED = 4 } taken;
    const hh_node *cause;
} Jumps;

typedef struct {
    hh_dependence *found;
    const hh_shader *shader;
    const hh_node *condition; // A varying condition around this point, or NULL.
    Jumps jumps;
    bool result_varies, has_changed;
} Walk;

static bool varies(Walk *walk, const hh_node *node);

// Why only some invocations reach this point, or NULL if all do.
static const hh_node *divergence(const Walk *walk) {
    return walk->jumps.taken ? walk->jumps.cause : walk->condition;
}

static void store(Walk *walk, const hh_variable *variable, bool value_varies) {
    if (!value_varies || walk->found->varies[variable->id]) return;
    walk->found->varies[variable->id] = true;
    walk->has_changed = true;
}

// Walks the children from `first` on, which run or not as `condition` says.
static bool conditional(Walk *walk, const hh_node *node, int first, const hh_node *condition) {
    const hh_node *outer = walk->condition;
    bool any = varies(walk, condition);
    if (any) walk->condition = condition;
    for (int i = first; i < node->child_count; i++) any |= varies(walk, node->children[i]);
    walk->condition = outer;
    return any;
}

// Starts a construct that jumps may leave, and returns what `leave` must restore.
static Walk enter(Walk *walk) {
    Walk outer = *walk;
    walk->condition = divergence(walk);
    walk->jumps.taken = 0;
    return outer;
}

static void leave(Walk *walk, const Walk *outer, unsigned passing) {
    walk->jumps.taken &= passing;
    if (!walk->jumps.taken) walk->jumps.cause = outer->jumps.cause;
    walk->jumps.taken |= outer->jumps.taken;
    walk->condition = outer->condition;
}

static void loop(Walk *walk, const hh_node *node) {
    Walk outer = enter(walk);
    // Once some invocations may leave early, every later round diverges from its start.
    for (;;) {
        const hh_node *before = walk->condition;
        if (varies(walk, node->children[0])) walk->condition = node->children[0];
        varies(walk, node->children[1]);
        walk->jumps.taken &= ~CONTINUED;
        varies(walk, node->children[2]);
        walk->condition = divergence(walk);
        if (before || !walk->condition) break;
    }
    if (walk->condition) walk->found->loops_vary = true;
    leave(walk, &outer, RETURNED);
}

static void switch_statement(Walk *walk, const hh_node *node) {
    Walk outer = enter(walk);
    conditional(walk, node, 1, node->children[0]);
    leave(walk, &outer, CONTINUED | RETURNED);
}

static bool inline_call(Walk *walk, const hh_function *function) {
    Walk outer = enter(walk);
    walk->result_varies = false;
    varies(walk, function->body);
    bool result_varies = walk->result_varies;
    walk->result_varies = outer.result_varies;
    leave(walk, &outer, 0);
    return result_varies;
}

static bool call(Walk *walk, const hh_node *node) {
    const hh_function *function = node->function;
    hh_variable **parameters = function->parameters.items;
    // A texture can change while the uniforms stay, and ftransform() reads the vertex.
    bool any = !node->child_count, targets_vary = divergence(walk);
    for (int i = 0; i < node->child_count; i++) {
        bool argument_varies = varies(walk, node->children[i]);
        any |= argument_varies || parameters[i]->type->kind == HH_SAMPLER;
        if (parameters[i]->copies_out) targets_vary |= argument_varies;
        if (!function->is_builtin && parameters[i]->copies_in)
            store(walk, parameters[i], argument_varies);
    }
    if (!function->is_builtin) any = inline_call(walk, function);
    for (int i = 0; i < node->child_count; i++)
        if (parameters[i]->copies_out)
            store(walk, hh_written_by(node, i),
                  targets_vary ||
                      (function->is_builtin ? any : walk->found->varies[parameters[i]->id]));
    return any;
}

static void jump(Walk *walk, unsigned kind) {
    walk->jumps.cause = divergence(walk);
    if (walk->jumps.cause) walk->jumps.taken |= kind;
}

static bool varies(Walk *walk, const hh_node *node) {
    if (!node || node->is_constant) return false;
    switch (node->kind) {
    case HH_VARIABLE:
        return node->variable->storage == HH_INPUT || walk->found->varies[node->variable->id];
    case HH_CALL: return call(walk, node);
    case HH_IF:
    case HH_CONDITIONAL: return conditional(walk, node, 1, node->children[0]);
    case HH_BINARY:
        if (node->op == HH_AND || node->op == HH_OR)
            return conditional(walk, node, 1, node->children[0]);
        break;
    case HH_LOOP: loop(walk, node); return false;
    case HH_SWITCH: switch_statement(walk, node); return false;
    default: break;
    }

    bool any = false;
    for (int i = 0; i < node->child_count; i++) any |= varies(walk, node->children[i]);
    switch (node->kind) {
    case HH_DECLARE: store(walk, node->variable, any); break;
    case HH_ASSIGN:
    case HH_POSTFIX: store(walk, hh_written_by(node, 0), any || divergence(walk)); break;
    case HH_END_PRIMITIVE:
    case HH_EMIT:
        if (!walk->found->decider && (node->kind == HH_EMIT || walk->shader->output != HH_POINTS))
            walk->found->decider = divergence(walk);
        break;
    case HH_BREAK: jump(walk, BROKE); break;
    case HH_CONTINUE: jump(walk, CONTINUED); break;
    case HH_RETURN:
        walk->result_varies |= any || divergence(walk);
        jump(walk, RETURNED);
        break;
    case HH_DISCARD: walk->found->loops_vary |= divergence(walk) != NULL; break;
    default: break;
    }
    return any;
}

hh_dependence hh_find_dependence(hh_arena *arena, const hh_shader *shader) {
    hh_dependence found = {.varies = HH_NEW(arena, bool, shader->variable_count)};
    for (int pass = 1;; pass++) {
        Walk walk = {.found = &found, .shader = shader};
        for (int i = 0; i < shader->globals.count; i++) {
            const hh_variable *global = shader->globals.items[i];
            if (hh_is_reset(global)) store(&walk, global, varies(&walk, global->initializer));
        }
        inline_call(&walk, shader->main);
        if (!walk.has_changed) return found;
        for (int i = 0; pass == MAX_PASSES && i < shader->variable_count; i++)
            found.varies[i] = true;
    }
}
