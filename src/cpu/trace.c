#include "cpu/trace.h"

#include "cpu/runner.h"

// Every step holds all the locals, so a runaway loop over a large array must be stopped.
enum { MAX_TRACED_WORDS = 16 * 1000 * 1000, WORDS_PER_VALUE = 8 };

typedef struct {
    hh_arena *arena;
    hh_runner runner;
    hh_trace *trace;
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
            (hh_traced_value){variable, words, tracer->freshness[variable->id]});
}

static void add_globals(Tracer *tracer, hh_traced_values *values, hh_storage storage) {
    const hh_machine *machine = &tracer->runner.geometry;
    const hh_variables *globals = &machine->code->shader->globals;
    for (int i = 0; i < globals->count; i++)
        if (globals->items[i]->storage == storage && !globals->items[i]->is_constant)
            add_value(tracer, values, globals->items[i],
                      hh_machine_variable(machine, globals->items[i]));
}

static bool is_listed(const hh_traced_values *values, const char *name, const char *caller) {
    for (int i = 0; i < values->count; i++)
        if (values->items[i].caller == caller && hh_equal(values->items[i].variable->name, name))
            return true;
    return false;
}

// In order of declaration, without those that an inner one hides.
static hh_traced_values locals(Tracer *tracer, const hh_site *site) {
    hh_traced_values innermost_first = {0}, globals = {0}, ordered = {0};
    for (const hh_scope *scope = site->scope; scope; scope = scope->outer) {
        const char *caller = scope->function == site->function ? NULL : scope->function->name;
        if (is_listed(&innermost_first, scope->variable->name, caller)) continue;
        add_value(tracer, &innermost_first, scope->variable,
                  tracer->runner.geometry.registers + scope->first_register);
        innermost_first.items[innermost_first.count - 1].caller = caller;
    }
    add_globals(tracer, &globals, HH_GLOBAL);
    for (int i = 0; i < globals.count; i++)
        if (!is_listed(&innermost_first, globals.items[i].variable->name, NULL))
            HH_PUSH(tracer->arena, ordered, globals.items[i]);
    for (int i = innermost_first.count - 1; i >= 0; i--)
        HH_PUSH(tracer->arena, ordered, innermost_first.items[i]);
    return ordered;
}

static void record(void *context, const hh_site *site) {
    Tracer *tracer = context;
    const hh_machine *machine = &tracer->runner.geometry;
    hh_runner_observe(&tracer->runner, site);
    if (site->kind == HH_AT_WRITE) tracer->freshness[site->node->variable->id] = HH_FRESH;
    if (site->kind == HH_AT_WRITE || tracer->words > MAX_TRACED_WORDS) return;

    bool is_emit = site->kind == HH_AT_EMIT;
    hh_step step = {
        .is_emit = is_emit,
        .is_dropped = is_emit && tracer->runner.asked[0] > machine->code->shader->max_vertices,
        .invocation = tracer->invocation,
        .place = site->node->place,
        .locals = locals(tracer, site),
    };
    const hh_variables *outputs = &tracer->runner.draw->pipeline->outputs;
    for (int i = 0; i < outputs->count; i++) {
        const hh_variable *output = outputs->items[i];
        add_value(tracer, &step.outputs, output, hh_machine_variable(machine, output));
        if (is_emit && tracer->freshness[output->id] == HH_FRESH)
            tracer->freshness[output->id] = HH_KEPT;
    }
    HH_PUSH(tracer->arena, tracer->trace->steps, step);
}

static bool run(Tracer *tracer, hh_arena *scratch, const hh_draw *draw, uint32_t primitive,
                hh_diagnostics *diagnostics) {
    const hh_shader *shader = draw->pipeline->program->stages[HH_GEOMETRY];
    const hh_code *code = hh_code_for_shader(scratch, shader, shader->main, true);
    if (!code) return hh_fail(diagnostics, "this shader is too large to trace");
    tracer->freshness = HH_NEW(scratch, hh_freshness, shader->variable_count);
    hh_runner_start(&tracer->runner, scratch, draw, code, diagnostics);
    tracer->runner.geometry.observe = record;
    tracer->runner.geometry.context = tracer;
    for (; tracer->invocation < shader->invocations; tracer->invocation++) {
        const hh_variables *outputs = &draw->pipeline->outputs;
        for (int i = 0; i < outputs->count; i++)
            tracer->freshness[outputs->items[i]->id] = HH_UNWRITTEN;
        uint32_t invocation =
            primitive * hh_invocations_per_primitive(draw) + (uint32_t)tracer->invocation;
        if (!hh_runner_run(&tracer->runner, invocation, 1, 1)) return false;
        if (!tracer->invocation) add_globals(tracer, &tracer->trace->inputs, HH_INPUT);
    }
    return tracer->words <= MAX_TRACED_WORDS ||
           hh_fail(diagnostics, "the trace of primitive %u would hold more than %d numbers",
                   primitive, MAX_TRACED_WORDS);
}

hh_trace *hh_trace_primitive(hh_arena *arena, const hh_draw *draw, uint32_t primitive,
                             hh_diagnostics *diagnostics) {
    if (primitive >= draw->feed.primitive_count) {
        hh_fail(diagnostics, "there is no primitive %u: the mesh has %u, counted from 0", primitive,
                draw->feed.primitive_count);
        return NULL;
    }
    hh_arena scratch = {0};
    Tracer tracer = {.arena = arena, .trace = HH_NEW(arena, hh_trace, 1)};
    bool ran = run(&tracer, &scratch, draw, primitive, diagnostics);
    hh_arena_free(&scratch);
    return ran ? tracer.trace : NULL;
}
