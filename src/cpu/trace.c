#include "cpu/trace.h"

#include "cpu/runner.h"

#include <assert.h>

// Every step holds all the locals, so a runaway loop over a large array must be stopped.
enum { MAX_TRACED_WORDS = 16 * 1000 * 1000, WORDS_PER_VALUE = 8 };

typedef struct {
    hh_arena *arena;
    hh_runner runner;
    hh_machine *machine; // The runner's, for the stage that is traced.
    hh_trace *trace;
    hh_place position_place; // Of the last write to gl_Position.
    hh_freshness *freshness; // By variable id.
    int invocation;
    size_t words;
} Tracer;

static void add_value(Tracer *tracer, hh_traced_values *values, const hh_variable *variable,
                      const hh_register *registers) {
    uint32_t *words = HH_NEW(tracer->arena, uint32_t, variable->type->words);
    for (int i = 0; i < variable->type->words; i++) words[i] = registers[i].u[0];
    tracer->words += (size_t)variable->type->words + WORDS_PER_VALUE;
    HH_PUSH(tracer->arena, *values,
            (hh_traced_value){variable, variable->type, words, tracer->freshness[variable->id]});
}

// Only the attributes that a vertex shader reads are loaded.
static bool is_shown(const hh_machine *machine, const hh_variable *global) {
    bool is_attribute = global->storage == HH_INPUT && machine->code->shader->stage == HH_VERTEX;
    return is_attribute ? global->is_read : !global->is_constant;
}

static void add_globals(Tracer *tracer, hh_traced_values *values, hh_storage storage) {
    const hh_machine *machine = tracer->machine;
    const hh_variables *globals = &machine->code->shader->globals;
    for (int i = 0; i < globals->count; i++)
        if (globals->items[i]->storage == storage && is_shown(machine, globals->items[i]))
            add_value(tracer, values, globals->items[i],
                      hh_machine_variable(machine, globals->items[i]));
}

// The names that a step has listed so far: a hash table with linear probing, at most half full.
typedef struct {
    struct Listing {
        const char *name, *caller;
    } * slots;
    uint32_t size;
} Listed;

// Lists the name, and returns whether it is new.
static bool add_name(Listed listed, const char *name, const char *caller) {
    for (uint32_t i = hh_hash_text(caller ? hh_hash_text(0, caller) : 0, name);; i++) {
        struct Listing *slot = &listed.slots[i % listed.size];
        if (slot->name && (slot->caller != caller || !hh_equal(slot->name, name))) continue;
        bool is_new = !slot->name;
        *slot = (struct Listing){name, caller};
        return is_new;
    }
}

// In order of declaration, without those that an inner one hides.
static hh_traced_values locals(Tracer *tracer, const hh_site *site) {
    hh_traced_values innermost_first = {0}, globals = {0}, ordered = {0};
    add_globals(tracer, &globals, HH_GLOBAL);
    hh_arena scratch = {0};
    Listed listed = {.size = 2 * (uint32_t)globals.count + 1};
    for (const hh_scope *scope = site->scope; scope; scope = scope->outer) listed.size += 2;
    listed.slots = HH_NEW(&scratch, struct Listing, listed.size);
    for (const hh_scope *scope = site->scope; scope; scope = scope->outer) {
        const char *caller = scope->function == site->function ? NULL : scope->function->name;
        if (!add_name(listed, scope->variable->name, caller)) continue;
        add_value(tracer, &innermost_first, scope->variable,
                  tracer->machine->registers + scope->first_register);
        innermost_first.items[innermost_first.count - 1].caller = caller;
    }
    for (int i = 0; i < globals.count; i++)
        if (add_name(listed, globals.items[i].variable->name, NULL))
            HH_PUSH(tracer->arena, ordered, globals.items[i]);
    for (int i = innermost_first.count - 1; i >= 0; i--)
        HH_PUSH(tracer->arena, ordered, innermost_first.items[i]);
    hh_arena_free(&scratch);
    return ordered;
}

static void add_step(Tracer *tracer, hh_step step) {
    const hh_variables *outputs = &tracer->runner.draw->pipeline->outputs;
    for (int i = 0; i < outputs->count; i++) {
        const hh_variable *output = outputs->items[i];
        add_value(tracer, &step.outputs, output, hh_machine_variable(tracer->machine, output));
        if (step.is_emit && tracer->freshness[output->id] == HH_FRESH)
            tracer->freshness[output->id] = HH_KEPT;
    }
    HH_PUSH(tracer->arena, tracer->trace->steps, step);
}

static void record(void *context, const hh_site *site) {
    Tracer *tracer = context;
    if (site->kind == HH_AT_WRITE) {
        tracer->freshness[site->node->variable->id] = HH_FRESH;
        if (site->node->variable->system == HH_POSITION) tracer->position_place = site->node->place;
        return;
    }
    hh_runner_observe(&tracer->runner, site);
    if (tracer->words > MAX_TRACED_WORDS) return;
    bool is_emit = site->kind == HH_AT_EMIT;
    add_step(tracer, (hh_step){
                         .is_emit = is_emit,
                         .is_dropped = is_emit && tracer->runner.asked[0] >
                                                      hh_max_vertices(tracer->runner.draw),
                         .invocation = tracer->invocation,
                         .place = site->node->place,
                         .locals = locals(tracer, site),
                     });
}

static void start_invocation(Tracer *tracer) {
    const hh_variables *outputs = &tracer->runner.draw->pipeline->outputs;
    for (int i = 0; i < outputs->count; i++)
        tracer->freshness[outputs->items[i]->id] = HH_UNWRITTEN;
    tracer->position_place = tracer->machine->code->shader->main->place;
}

static void add_arrayed_inputs(Tracer *tracer) {
    hh_traced_values arrays = {0};
    add_globals(tracer, &arrays, HH_INPUT);
    for (int i = 0; i < arrays.count; i++) {
        hh_traced_value value = arrays.items[i];
        if (value.type->kind != HH_ARRAY) continue;
        value.type = value.type->element;
        for (int corner = 0; corner < arrays.items[i].type->length; corner++) {
            HH_PUSH(tracer->arena, tracer->trace->inputs[corner], value);
            value.words += value.type->words;
        }
    }
}

static bool trace_emits(Tracer *tracer, uint32_t primitive) {
    uint32_t invocations = hh_invocations_per_primitive(tracer->runner.draw);
    for (uint32_t i = 0; i < invocations; i++) {
        tracer->invocation = (int)i;
        start_invocation(tracer);
        if (!hh_runner_run(&tracer->runner, primitive * invocations + i, 1, 1)) return false;
        if (!i) add_arrayed_inputs(tracer);
    }
    return true;
}

static bool holds_return(const hh_node *node) {
    for (int i = 0; node && i < node->child_count; i++)
        if (holds_return(node->children[i])) return true;
    return node && node->kind == HH_RETURN;
}

// The variables of main's outermost block, as far as main is sure to have come.
static hh_traced_values locals_at_end(Tracer *tracer, hh_arena *scratch) {
    const hh_code *code = tracer->machine->code;
    hh_site end = {.function = code->shader->main};
    const hh_node *body = end.function->body;
    for (int i = 0; i < body->child_count && !holds_return(body->children[i]); i++) {
        if (body->children[i]->kind != HH_DECLARE) continue;
        const hh_variable *local = body->children[i]->variable;
        if (local->is_constant) continue;
        hh_scope scope = {local, code->homes.items[local->id], end.function, end.scope};
        end.scope = hh_copy(scratch, &scope, sizeof scope);
    }
    return locals(tracer, &end);
}

static bool trace_vertices(Tracer *tracer, hh_arena *scratch, uint32_t primitive) {
    const hh_draw *draw = tracer->runner.draw;
    hh_register instance = {{primitive / draw->feed.primitive_count}};
    for (int corner = 0; corner < draw->feed.primitive.corners; corner++) {
        hh_register vertex = {{hh_input_vertex(draw, primitive, corner)}};
        start_invocation(tracer);
        if (!hh_runner_shade(&tracer->runner, &vertex, &instance, 1)) return false;
        add_globals(tracer, &tracer->trace->inputs[corner], HH_INPUT);
        add_step(tracer, (hh_step){.is_emit = true,
                                   .place = tracer->position_place,
                                   .locals = locals_at_end(tracer, scratch)});
    }
    return true;
}

static bool run(Tracer *tracer, hh_arena *scratch, const hh_draw *draw, uint32_t primitive,
                hh_diagnostics *diagnostics) {
    const hh_shader *shader = hh_last_vertex_stage(draw->pipeline->program);
    const hh_code *code = hh_code_for_shader(scratch, shader, (hh_code_options){.traces = true});
    if (!code) return hh_fail(diagnostics, "this shader is too large to trace");
    bool is_plain = shader->stage == HH_VERTEX;
    tracer->trace->stage = shader->stage;
    tracer->freshness = HH_NEW(scratch, hh_freshness, shader->variable_count);
    hh_runner_start(&tracer->runner, scratch, draw, is_plain ? NULL : code, diagnostics);
    tracer->machine = is_plain ? &tracer->runner.vertex : &tracer->runner.geometry;
    if (is_plain)
        hh_machine_start(tracer->machine, scratch, code, hh_environment_of(draw, HH_VERTEX));
    tracer->machine->observe = record;
    tracer->machine->context = tracer;
    if (!(is_plain ? trace_vertices(tracer, scratch, primitive) : trace_emits(tracer, primitive)))
        return false;
    return tracer->words <= MAX_TRACED_WORDS ||
           hh_fail(diagnostics, "the trace of primitive %u would hold more than %d numbers",
                   primitive, MAX_TRACED_WORDS);
}

hh_trace *hh_trace_primitive(hh_arena *arena, const hh_draw *draw, uint32_t primitive,
                             hh_diagnostics *diagnostics) {
    assert(primitive < hh_input_count(draw));
    if (draw->pipeline->tessellation) return hh_fail(diagnostics, "a patch cannot be traced"), NULL;
    hh_arena scratch = {0};
    Tracer tracer = {.arena = arena, .trace = HH_NEW(arena, hh_trace, 1)};
    bool ran = run(&tracer, &scratch, draw, primitive, diagnostics);
    hh_arena_free(&scratch);
    return ran ? tracer.trace : NULL;
}
