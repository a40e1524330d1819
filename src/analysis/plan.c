// Chooses how the GPU seeks in each loop that emits. A liveness analysis finds the loop-carried
// variables: those that are read while they still hold a value from an earlier iteration. If they
// are the same for every primitive, the template can supply them.
#include "analysis/plan.h"

#include "glsl/tree/build.h"
#include "glsl/tree/validate.h"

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
    const hh_shader
        *original; // A function or loop with an id past its counts is a copy, and emits.
    int candidates;

    // Of the loop being analysed.
    const hh_node *loop;
    int *seen; // By variable id: `candidates` once it is listed, or known to live in the loop.
    HH_LIST(const hh_variable *) written;
    int bit_count;
    // A component is stale from the loop's head until it is next written: with the earlier
    // iterations skipped, it would hold the wrong value.
    Bits stale, stale_at_jumps, stale_at_returns, read_while_stale;
} Planner;

static hh_node *copy_if_emitting(hh_builder *b, hh_node *node);

static hh_node *copy_child_if_emitting(void *builder, const hh_node *parent, int index) {
    return copy_if_emitting(builder, parent->children[index]);
}

// Copies the nodes and functions that lead to an emit, and shares the rest.
static hh_node *copy_if_emitting(hh_builder *b, hh_node *node) {
    if (!hh_may_hold(node, HH_HAS(HH_EMIT))) return node;
    if (node->kind == HH_EMIT) return hh_make_node(b->arena, node);
    hh_node *copy = hh_map_children(b->arena, node, copy_child_if_emitting, b);
    if (node->kind == HH_LOOP && copy != node) copy->loop_id = b->shader->loop_count++;
    if (node->kind != HH_CALL || node->function->is_builtin) return copy;
    hh_node *body = copy_if_emitting(b, node->function->body);
    if (body == node->function->body) return copy;
    copy = hh_make_node(b->arena, copy);
    copy->function = hh_copy(b->arena, node->function, sizeof(hh_function));
    copy->function->body = body;
    copy->function->id = b->shader->function_count++;
    return copy;
}

static bool is_emitting_copy(const Planner *planner, const hh_function *function) {
    return function->id >= planner->original->function_count;
}

// A vector is tracked by components, and anything larger as a whole.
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

static void scan(Planner *planner, const hh_node *node);

// A target that is only written reads nothing but its indices.
static void scan_target(Planner *planner, const hh_node *node) {
    if (node->kind == HH_VARIABLE) return;
    scan_target(planner, node->children[0]);
    scan(planner, hh_child(node, 1));
}

static void scan_call(Planner *planner, const hh_node *node) {
    hh_variable **parameters = node->function->parameters.items;
    for (int i = 0; i < node->child_count; i++)
        (parameters[i]->copies_in ? scan : scan_target)(planner, node->children[i]);
    // Until the loop is reached nothing is stale, and only a function that emits can hold it.
    if (!node->function->is_builtin &&
        (planner->stale || is_emitting_copy(planner, node->function))) {
        Bits outer = planner->stale_at_returns;
        planner->stale_at_returns = 0;
        for (int i = 0; i < node->child_count; i++)
            planner->stale &= ~variable_bits(planner, parameters[i], ~(Bits)0);
        scan(planner, node->function->body);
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

// Staleness starts only at the head of the loop being analysed, and the loops around that one run a
// single iteration too, so one pass over a body is enough.
static void scan_loop(Planner *planner, const hh_node *node) {
    if (node == planner->loop) planner->stale = ~(Bits)0;
    Bits at_head = planner->stale, outer_jumps = planner->stale_at_jumps;
    planner->stale_at_jumps = 0;
    if (!node->tests_last) scan(planner, node->children[0]);
    scan(planner, node->children[1]);
    Bits after_body = planner->stale |= planner->stale_at_jumps;
    scan(planner, node->children[node->tests_last ? 0 : 2]);
    planner->stale |= at_head | after_body;
    planner->stale_at_jumps = outer_jumps;
}

static void scan_branches(Planner *planner, const hh_node *node) {
    scan(planner, node->children[0]);
    Bits before = planner->stale;
    scan(planner, node->children[1]);
    Bits after_first = planner->stale;
    planner->stale = before;
    scan(planner, hh_child(node, 2));
    planner->stale |= after_first;
}

static void scan_switch(Planner *planner, const hh_node *node) {
    scan(planner, node->children[0]);
    Bits before = planner->stale;
    for (int i = 1; i < node->child_count; i++) {
        if (node->children[i]->kind == HH_CASE) planner->stale |= before;
        scan(planner, node->children[i]);
    }
    planner->stale |= before | planner->stale_at_jumps;
}

// Goes through the shader in the order of running, and notes each read of a stale component.
static void scan(Planner *planner, const hh_node *node) {
    if (!node || (!planner->stale && hh_is_expression(node) && !node->has_effects)) return;
    Bits named = named_bits(planner, node);
    planner->read_while_stale |= planner->stale & named;
    if (named) return;
    switch (node->kind) {
    case HH_CALL: scan_call(planner, node); return;
    case HH_LOOP: scan_loop(planner, node); return;
    case HH_SWITCH: scan_switch(planner, node); return;
    case HH_BINARY:
        if (!hh_short_circuits(node->op)) break;
        // fall through
    case HH_IF:
    case HH_CONDITIONAL: scan_branches(planner, node); return;
    case HH_ASSIGN:
        if (node->op) break;
        scan_target(planner, node->children[0]);
        scan(planner, node->children[1]);
        planner->stale &= ~named_bits(planner, node->children[0]);
        return;
    default: break;
    }
    for (int i = 0; i < node->child_count; i++) scan(planner, node->children[i]);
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
    scan(planner, planner->plan.shader->main->body);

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

// Returns false if the GPU must run all the loop's iterations with their emits.
static bool add_seek(Planner *planner, const hh_node *loop) {
    hh_seek seek = {.loop_id = loop->loop_id, .first_word = planner->plan.vertex_words};
    if (++planner->candidates > MAX_CANDIDATES || seek.first_word == MAX_VERTEX_WORDS) return false;
    if (!find_carried(planner, loop, &seek)) {
        seek.method = HH_SEEK_BY_CATCHING_UP;
        seek.carried.count = 0;
        planner->plan.vertex_words++;
    }
    HH_PUSH(planner->arena, planner->plan.seeks, seek);
    return true;
}

// The template holds one state for each loop, so a loop cannot seek inside one that does not.
static void choose_seeks(Planner *planner, const hh_node *node) {
    if (!node || !hh_may_hold(node, HH_HAS(HH_LOOP))) return;
    if (node->kind == HH_LOOP &&
        (node->loop_id < planner->original->loop_count || !add_seek(planner, node)))
        return;
    for (int i = 0; i < node->child_count; i++) choose_seeks(planner, node->children[i]);
    if (node->kind == HH_CALL && is_emitting_copy(planner, node->function))
        choose_seeks(planner, node->function->body);
}

hh_plan hh_make_plan(hh_arena *arena, const hh_shader *shader, const hh_dependence *dependence) {
    hh_builder b = hh_start_building(arena, shader);
    b.shader->main = hh_copy(arena, shader->main, sizeof *shader->main);
    b.shader->main->body = copy_if_emitting(&b, shader->main->body);
    HH_ASSERT_VALID(b.shader, "planning");
    Planner planner = {
        .arena = arena,
        .dependence = dependence,
        .plan = {.shader = b.shader,
                 .vertex_words = 1,
                 .dependencies = dependence->of_emits | dependence->of_iterations},
        .original = shader,
        .seen = HH_NEW(arena, int, shader->variable_count),
    };
    choose_seeks(&planner, b.shader->main->body);
    return planner.plan;
}

const hh_seek *hh_seek_of(const hh_plan *plan, const hh_node *loop) {
    for (int i = 0; i < plan->seeks.count; i++)
        if (plan->seeks.items[i].loop_id == loop->loop_id) return &plan->seeks.items[i];
    return NULL;
}

hh_code *hh_code_for_plan(hh_arena *arena, const hh_plan *plan, const hh_shader *shader) {
    bool *seeks = HH_NEW(arena, bool, shader->loop_count);
    for (int i = 0; i < plan->seeks.count; i++) seeks[plan->seeks.items[i].loop_id] = true;
    return hh_code_for_shader(arena, shader, (hh_code_options){.observed_loops = seeks});
}
