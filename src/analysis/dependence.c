// Finds what each value depends on. A variable has the dependencies of every value stored in it,
// and of every condition that decides whether a store is reached.
#include "analysis/dependence.h"

// The shader is walked until nothing changes. Each walk carries a dependence along one more back
// edge of a loop. Real shaders settle in three or four, and giving up is safe: it only costs the
// plan.
enum { MAX_WALKS = 24 };

// What decides whether a point is reached.
typedef struct {
    hh_dependencies dependencies;
    const hh_node *varying; // The first of those conditions that depends on the mesh, or NULL.
} Control;

enum { BROKE, CONTINUED, RETURNED, JUMP_KINDS };

// The state inside a construct that jumps may leave.
typedef struct {
    Control around;            // Of the conditions around this point.
    Control jumps[JUMP_KINDS]; // Of the jumps that may have been taken before it.
} Region;

typedef struct {
    hh_arena *arena;
    hh_dependence found;
    const hh_shader *shader;
    Region region;
    hh_dependencies result;
    // What decides the iterations of each loop, in the order in which every walk meets them.
    HH_LIST(Control) loops;
    int loops_met;
    bool has_changed;
} Walk;

static hh_dependencies dependencies_of(Walk *walk, const hh_node *node);

static void join(Control *into, const Control *other) {
    into->dependencies |= other->dependencies;
    if (!into->varying) into->varying = other->varying;
}

static Control control(const Walk *walk) {
    Control all = walk->region.around;
    for (int i = 0; i < JUMP_KINDS; i++) join(&all, &walk->region.jumps[i]);
    return all;
}

static void store(Walk *walk, const hh_variable *variable, hh_dependencies dependencies) {
    hh_dependencies *known = &walk->found.of_variable[variable->id];
    if (dependencies & ~*known) walk->has_changed = true;
    *known |= dependencies;
}

// Walks a node's children, of which the first decides whether the others run.
static hh_dependencies conditional(Walk *walk, const hh_node *node) {
    Control outer = walk->region.around;
    hh_dependencies all = dependencies_of(walk, node->children[0]);
    join(&walk->region.around, &(Control){all, all & HH_ON_MESH ? node->children[0] : NULL});
    for (int i = 1; i < node->child_count; i++) {
        all |= dependencies_of(walk, node->children[i]);
        // A loop's step is run even after a continue.
        if (node->kind == HH_LOOP) walk->region.jumps[CONTINUED] = (Control){0};
    }
    if (node->kind != HH_LOOP) walk->region.around = outer;
    return all;
}

static Region enter(Walk *walk) {
    Region outer = walk->region;
    walk->region = (Region){.around = control(walk)};
    return outer;
}

// `escaping` is the set of 1 << kind, for the jumps that go on to leave the outer region too.
static void leave(Walk *walk, Region *outer, unsigned escaping) {
    for (int i = 0; i < JUMP_KINDS; i++)
        if (escaping >> i & 1) join(&outer->jumps[i], &walk->region.jumps[i]);
    walk->region = *outer;
}

// The conditions that end a loop control all of its later iterations, which the next walk applies.
static void loop(Walk *walk, const hh_node *node) {
    int index = walk->loops_met++;
    if (index == walk->loops.count) HH_PUSH(walk->arena, walk->loops, (Control){0});
    Region outer = enter(walk);
    join(&walk->region.around, &walk->loops.items[index]);
    conditional(walk, node);
    Control ending = control(walk);
    if (ending.dependencies != walk->loops.items[index].dependencies) walk->has_changed = true;
    walk->loops.items[index] = ending;
    walk->found.of_iterations |= ending.dependencies;
    leave(walk, &outer, 1 << RETURNED);
}

static hh_dependencies inline_call(Walk *walk, const hh_function *function) {
    Region outer = enter(walk);
    hh_dependencies outer_result = walk->result;
    walk->result = 0;
    dependencies_of(walk, function->body);
    hh_dependencies result = walk->result;
    walk->result = outer_result;
    leave(walk, &outer, 0);
    return result;
}

static hh_dependencies call(Walk *walk, const hh_node *node) {
    const hh_function *function = node->function;
    hh_variable **parameters = function->parameters.items;
    hh_dependencies all = 0, targets = control(walk).dependencies;
    for (int i = 0; i < node->child_count; i++) {
        hh_dependencies argument = dependencies_of(walk, node->children[i]);
        all |= argument | (parameters[i]->type->kind == HH_SAMPLER ? HH_ON_MESH : 0);
        if (parameters[i]->copies_out) targets |= argument;
        if (!function->is_builtin && parameters[i]->copies_in) store(walk, parameters[i], argument);
    }
    if (!function->is_builtin)
        all = inline_call(walk, function);
    else if (!node->child_count) // ftransform() reads the vertex and a matrix.
        all = HH_ON_EVERYTHING;
    for (int i = 0; i < node->child_count; i++)
        if (parameters[i]->copies_out)
            store(walk, hh_written_by(node, i),
                  targets |
                      (function->is_builtin ? all : walk->found.of_variable[parameters[i]->id]));
    return all;
}

static hh_dependencies dependencies_of(Walk *walk, const hh_node *node) {
    if (!node || node->is_constant) return 0;
    switch (node->kind) {
    case HH_VARIABLE: return walk->found.of_variable[node->variable->id];
    case HH_CALL: return call(walk, node);
    case HH_BINARY:
        if (!hh_short_circuits(node->op)) break;
        // fall through
    case HH_IF:
    case HH_CONDITIONAL: return conditional(walk, node);
    case HH_LOOP: loop(walk, node); return 0;
    case HH_SWITCH: {
        Region outer = enter(walk);
        conditional(walk, node);
        leave(walk, &outer, 1 << CONTINUED | 1 << RETURNED);
        return 0;
    }
    default: break;
    }

    hh_dependencies all = 0;
    for (int i = 0; i < node->child_count; i++) all |= dependencies_of(walk, node->children[i]);
    Control here = control(walk);
    switch (node->kind) {
    case HH_DECLARE: store(walk, node->variable, all); break;
    case HH_ASSIGN:
    case HH_POSTFIX: store(walk, hh_written_by(node, 0), all | here.dependencies); break;
    case HH_END_PRIMITIVE:
    case HH_EMIT:
        if (node->kind != HH_EMIT && walk->shader->output == HH_POINTS) break;
        walk->found.of_emits |= here.dependencies;
        if (!walk->found.decider) walk->found.decider = here.varying;
        break;
    case HH_BREAK: walk->region.jumps[BROKE] = here; break;
    case HH_CONTINUE: walk->region.jumps[CONTINUED] = here; break;
    case HH_RETURN:
        walk->result |= all | here.dependencies;
        walk->region.jumps[RETURNED] = here;
        break;
    case HH_DISCARD: walk->found.of_iterations |= here.dependencies; break;
    default: break;
    }
    return all;
}

static void give_dependencies_to_globals(Walk *walk, const hh_program *program,
                                         const hh_dependence *upstream) {
    int *uniform_at = HH_NEW(walk->arena, int, program->uniform_words);
    for (int i = 0; i < program->uniforms.count; i++)
        uniform_at[program->uniforms.items[i]->offset] = i;
    for (int i = 0; i < walk->shader->globals.count; i++) {
        const hh_variable *global = walk->shader->globals.items[i];
        if (global->storage == HH_UNIFORM)
            store(walk, global, hh_on_uniform(uniform_at[global->offset]));
        if (global->storage != HH_INPUT || !global->is_read || global->system == HH_PATCH_VERTICES)
            continue;
        hh_dependencies dependencies =
            global->source ? upstream->of_variable[global->source->id] : 0;
        walk->found.of_inputs |= dependencies | HH_ON_MESH;
        store(walk, global, dependencies | HH_ON_MESH);
    }
}

hh_dependence hh_find_dependence(hh_arena *arena, const hh_program *program,
                                 const hh_shader *shader, const hh_dependence *upstream) {
    Walk walk = {.arena = arena,
                 .found.of_variable = HH_NEW(arena, hh_dependencies, shader->variable_count),
                 .shader = shader};
    give_dependencies_to_globals(&walk, program, upstream);
    for (int walks = 1;; walks++) {
        walk.has_changed = false;
        walk.loops_met = 0;
        for (int i = 0; i < shader->globals.count; i++) {
            const hh_variable *global = shader->globals.items[i];
            if (hh_is_reset(shader, global))
                store(&walk, global, dependencies_of(&walk, global->initializer));
        }
        inline_call(&walk, shader->main);
        if (!walk.has_changed) return walk.found;
        for (int i = 0; walks == MAX_WALKS && i < shader->variable_count; i++)
            walk.found.of_variable[i] = HH_ON_EVERYTHING;
    }
}
