// Chooses how the GPU seeks in each loop: gets to the iteration that emits its vertex. It can go
// straight there if all that the iterations hand on is the same for every primitive, since the
// template can then supply it. Otherwise it catches up, through iterations that emit nothing.
#include "analysis/plan.h"

enum {
    MAX_CANDIDATES = 32,   // Each costs a walk over the shader.
    MAX_VERTEX_WORDS = 32, // Half of the attributes that WebGL2 guarantees.
    MAX_BITS = 64,
};

// A set of the components of the variables that a loop writes.
typedef uint64_t Bits;

typedef struct {
    hh_arena *arena;
    const hh_dependence *dependence;
    hh_plan plan;
    int first_copy, function_count; // Ids of functions.
    int candidates;
    HH_LIST(const hh_node *) originals; // Of the loops that emit.

    // Of the loop being judged.
    const hh_node *loop;
    int *seen; // By variable id: `candidates` once it is listed, or known to live in the loop.
    HH_LIST(const hh_variable *) written;
    int bit_count;
    // Skipping iterations leaves a component stale until it is written again.
    Bits stale, stale_at_jumps, stale_at_returns, read_while_stale;
} Planner;

// Copies the nodes and functions that lead to an emit, and shares the rest.
static hh_node *copy_if_emitting(Planner *planner, hh_node *node) {
    if (!node) return NULL;
    hh_node copy = *node;
    for (int i = 0; i < node->child_count; i++) {
        hh_node *child = copy_if_emitting(planner, node->children[i]);
        if (child == node->children[i]) continue;
        if (copy.children == node->children)
            copy.children = hh_copy(planner->arena, node->children,
                                    sizeof(hh_node *) * (size_t)node->child_count);
        copy.children[i] = child;
    }
    bool emits = node->kind == HH_EMIT || copy.children != node->children;
    if (node->kind == HH_CALL && !node->function->is_builtin) {
        hh_node *body = copy_if_emitting(planner, node->function->body);
        if (body != node->function->body) {
            copy.function = hh_copy(planner->arena, node->function, sizeof(hh_function));
            copy.function->body = body;
            copy.function->id = planner->function_count++;
            emits = true;
        }
    }
    if (node->kind == HH_LOOP && emits) {
        // Until a loop is judged, its `seek` counts down through the originals.
        HH_PUSH(planner->arena, planner->originals, node);
        copy.seek = -planner->originals.count;
    }
    return emits ? hh_copy(planner->arena, &copy, sizeof copy) : node;
}

// A vector is followed by components, and anything larger as a whole.
static int width(const hh_variable *variable) {
    return variable->type->words <= 4 ? variable->type->words : 1;
}

static bool list_written(void *context, const hh_node *node) {
    Planner *planner = context;
    if (node->kind == HH_DECLARE) planner->seen[node->variable->id] = planner->candidates;
    for (int i = 0; i < node->child_count; i++) {
        if (node->kind == HH_CALL)
            planner->seen[node->function->parameters.items[i]->id] = planner->candidates;
        const hh_variable *variable = hh_written_by(node, i);
        if (!variable || planner->seen[variable->id] == planner->candidates) continue;
        planner->seen[variable->id] = planner->candidates;
        HH_PUSH(planner->arena, planner->written, variable);
        planner->bit_count += width(variable);
    }
    return planner->bit_count > MAX_BITS;
}

static Bits variable_bits(const Planner *planner, const hh_variable *variable, Bits components) {
    for (int i = 0, first = 0; i < planner->written.count;
         first += width(planner->written.items[i++]))
        if (planner->written.items[i] == variable)
            return (components & ((1U << width(variable)) - 1)) << first;
    return 0;
}

// The components that a variable, or a swizzle of one, stands for. None for any other node.
static Bits named_bits(const Planner *planner, const hh_node *node) {
    Bits components = ~(Bits)0;
    if (node->kind == HH_SWIZZLE) {
        components = 0;
        for (int i = 0; i < node->type->words; i++) components |= 1U << node->swizzle[i];
        node = node->children[0];
    }
    return node->kind == HH_VARIABLE ? variable_bits(planner, node->variable, components) : 0;
}

static void follow(Planner *planner, const hh_node *node);

// A target that is only written reads nothing but its indices.
static void follow_target(Planner *planner, const hh_node *node) {
    if (node->kind == HH_VARIABLE) return;
    follow_target(planner, node->children[0]);
    follow(planner, hh_child(node, 1));
}

static void follow_call(Planner *planner, const hh_node *node) {
    hh_variable **parameters = node->function->parameters.items;
    for (int i = 0; i < node->child_count; i++)
        (parameters[i]->copies_in ? follow : follow_target)(planner, node->children[i]);
    // Until the loop is reached nothing is stale, and only a function that emits can hold it.
    if (!node->function->is_builtin &&
        (planner->stale || node->function->id >= planner->first_copy)) {
        Bits outer = planner->stale_at_returns;
        planner->stale_at_returns = 0;
        for (int i = 0; i < node->child_count; i++)
            planner->stale &= ~variable_bits(planner, parameters[i], ~(Bits)0);
        follow(planner, node->function->body);
        planner->stale |= planner->stale_at_returns;
        planner->stale_at_returns = outer;
    }
    for (int i = 0; i < node->child_count; i++)
        if (parameters[i]->copies_out)
            planner->read_while_stale |=
                planner->stale & variable_bits(planner, parameters[i], ~(Bits)0);
    for (int i = 0; i < node->child_count; i++)
        if (parameters[i]->copies_out) planner->stale &= ~named_bits(planner, node->children[i]);
}

// Staleness starts only at the head of the loop being judged, and the loops around that one run a
// single iteration too, so one pass over a body is enough.
static void follow_loop(Planner *planner, const hh_node *node) {
    if (node == planner->loop) planner->stale = ~(Bits)0;
    Bits at_head = planner->stale, outer_jumps = planner->stale_at_jumps;
    planner->stale_at_jumps = 0;
    if (!node->tests_last) follow(planner, node->children[0]);
    follow(planner, node->children[1]);
    Bits after_body = planner->stale |= planner->stale_at_jumps;
    follow(planner, node->children[node->tests_last ? 0 : 2]);
    planner->stale |= at_head | after_body;
    planner->stale_at_jumps = outer_jumps;
}

static void follow_branches(Planner *planner, const hh_node *node) {
    follow(planner, node->children[0]);
    Bits before = planner->stale;
    follow(planner, node->children[1]);
    Bits after_first = planner->stale;
    planner->stale = before;
    follow(planner, hh_child(node, 2));
    planner->stale |= after_first;
}

static void follow_switch(Planner *planner, const hh_node *node) {
    follow(planner, node->children[0]);
    Bits before = planner->stale;
    for (int i = 1; i < node->child_count; i++) {
        if (node->children[i]->kind == HH_CASE) planner->stale |= before;
        follow(planner, node->children[i]);
    }
    planner->stale |= before | planner->stale_at_jumps;
}

// Goes through the shader in the order of running, and notes each read of a stale component.
static void follow(Planner *planner, const hh_node *node) {
    if (!node || (!planner->stale && hh_is_expression(node) && !node->has_effects)) return;
    Bits named = named_bits(planner, node);
    planner->read_while_stale |= planner->stale & named;
    if (named) return;
    switch (node->kind) {
    case HH_CALL: follow_call(planner, node); return;
    case HH_LOOP: follow_loop(planner, node); return;
    case HH_SWITCH: follow_switch(planner, node); return;
    case HH_BINARY:
        if (node->op != HH_AND && node->op != HH_OR) break;
        // fall through
    case HH_IF:
    case HH_CONDITIONAL: follow_branches(planner, node); return;
    case HH_ASSIGN:
        if (node->op) break;
        follow_target(planner, node->children[0]);
        follow(planner, node->children[1]);
        planner->stale &= ~named_bits(planner, node->children[0]);
        return;
    default: break;
    }
    for (int i = 0; i < node->child_count; i++) follow(planner, node->children[i]);
    switch (node->kind) {
    case HH_DECLARE: planner->stale &= ~variable_bits(planner, node->variable, ~(Bits)0); break;
    case HH_EMIT:
        for (int i = 0; i < planner->written.count; i++)
            if (planner->written.items[i]->storage == HH_OUTPUT)
                planner->read_while_stale |=
                    planner->stale & variable_bits(planner, planner->written.items[i], ~(Bits)0);
        break;
    case HH_BREAK:
    case HH_CONTINUE:
    case HH_RETURN:
        *(node->kind == HH_RETURN ? &planner->stale_at_returns : &planner->stale_at_jumps) |=
            planner->stale;
        planner->stale = 0;
        break;
    default: break;
    }
}

// Lists the variables that the template must hold, or returns false if it cannot.
static bool find_carried(Planner *planner, const hh_node *loop, hh_seek *seek) {
    planner->loop = loop;
    planner->written.count = planner->bit_count = 0;
    if (hh_find(loop, list_written, planner)) return false;
    planner->stale = planner->stale_at_jumps = planner->read_while_stale = 0;
    follow(planner, planner->plan.main->body);

    int words = seek->first_word;
    hh_dependencies dependencies = 0;
    for (int i = 0; i < planner->written.count; i++) {
        const hh_variable *variable = planner->written.items[i];
        if (!(planner->read_while_stale & variable_bits(planner, variable, ~(Bits)0))) continue;
        words += variable->type->words;
        dependencies |= planner->dependence->of_variable[variable->id];
        HH_PUSH(planner->arena, seek->carried, variable);
    }
    if (dependencies & HH_ON_MESH || words > MAX_VERTEX_WORDS) return false;
    planner->plan.vertex_words = words;
    planner->plan.dependencies |= dependencies;
    return true;
}

// Returns the loop's number, or 0 if the GPU must run all its iterations in earnest.
static int judge(Planner *planner, const hh_node *loop) {
    hh_seek seek = {.first_word = planner->plan.vertex_words};
    if (++planner->candidates > MAX_CANDIDATES || seek.first_word == MAX_VERTEX_WORDS) return 0;
    if (!find_carried(planner, loop, &seek)) {
        seek.carried.count = 0;
        seek.silent = planner->originals.items[-1 - loop->seek];
        planner->plan.vertex_words++;
    }
    HH_PUSH(planner->arena, planner->plan.seeks, seek);
    return planner->plan.seeks.count;
}

// The template holds one state for each loop, so a loop cannot seek inside one that does not.
static void choose(Planner *planner, hh_node *node, bool may_seek) {
    if (!node) return;
    if (node->kind == HH_LOOP) {
        if (node->seek >= 0) return;
        node->seek = may_seek ? judge(planner, node) : 0;
        may_seek = node->seek;
    }
    for (int i = 0; i < node->child_count; i++) choose(planner, node->children[i], may_seek);
    if (node->kind == HH_CALL && !node->function->is_builtin)
        choose(planner, node->function->body, may_seek);
}

hh_plan hh_make_plan(hh_arena *arena, const hh_shader *shader, const hh_function *original,
                     const hh_dependence *dependence) {
    hh_function *main = hh_copy(arena, original, sizeof *main);
    Planner planner = {
        .arena = arena,
        .dependence = dependence,
        .plan = {.main = main,
                 .vertex_words = 1,
                 .dependencies = dependence->of_emits | dependence->of_iterations},
        .first_copy = shader->function_count,
        .function_count = shader->function_count,
        .seen = HH_NEW(arena, int, shader->variable_count),
    };
    main->body = copy_if_emitting(&planner, main->body);
    choose(&planner, main->body, true);
    return planner.plan;
}
