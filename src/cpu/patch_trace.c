#include "cpu/patch_trace.h"

#include "cpu/recorder.h"

// One patch can have 8,192 primitives, and a geometry shader emits up to 1,024 vertices for each.
enum { GEOMETRY_STEPS = 4096 };

typedef struct {
    hh_control control;
    hh_recorder recorder;
    hh_control_trace *trace;
    int level_registers[HH_LEVELS];
    uint32_t levels[HH_LEVELS]; // As they were at the last write.
} Tracer;

static void note_write(void *context, const hh_site *site) {
    Tracer *tracer = context;
    hh_control_trace *trace = tracer->trace;
    const hh_machine *machine = tracer->recorder.machine;
    for (int i = 0; i < HH_LEVELS; i++) {
        uint32_t bits = machine->registers[tracer->level_registers[i]].u[0];
        if (bits != tracer->levels[i]) trace->level_places[i] = site->node->place;
        tracer->levels[i] = bits;
    }

    if (hh_is_full(&tracer->recorder)) return;
    const hh_shader *shader = machine->code->shader;
    // Invocations that do not read their number all do the same.
    const hh_variable *id = hh_system_input(shader, HH_INVOCATION_ID);
    hh_traced_values locals = hh_record_locals(&tracer->recorder, site);
    for (int i = 0; i < shader->output_vertices; i++)
        if (!id || hh_machine_variable(machine, id)->i[0] == i) trace->locals[i] = locals;
}

// Gives what was not written the 0 that it has in a real run.
static void note_unwritten(hh_traced_values *values) {
    for (int i = 0; i < values->count; i++) {
        hh_traced_value *value = &values->items[i];
        uint32_t *words = (uint32_t *)value->words;
        for (int word = 0; word < value->type->words; word++) {
            if (words[word] != HH_UNWRITTEN_BITS || hh_word_kind(value->type, word) != HH_FLOAT)
                continue;
            words[word] = 0;
            value->freshness = HH_UNWRITTEN;
        }
    }
}

static void record_results(Tracer *tracer) {
    hh_recorder *recorder = &tracer->recorder;
    hh_control_trace *trace = tracer->trace;
    const hh_shader *shader = recorder->machine->code->shader;
    hh_record_corners(recorder, trace->inputs, HH_INPUT);
    hh_record_corners(recorder, trace->outputs, HH_OUTPUT);
    for (int i = 0; i < shader->globals.count; i++) {
        const hh_variable *output = shader->globals.items[i];
        if (output->storage == HH_OUTPUT && output->is_patch && !output->system)
            hh_record_value(recorder, &trace->patch_outputs, output,
                            hh_machine_variable(recorder->machine, output));
    }
    trace->levels = hh_probed_levels(&tracer->control, 0);
    note_unwritten(&trace->patch_outputs);
    for (int i = 0; i < shader->output_vertices; i++) note_unwritten(&trace->outputs[i]);
}

bool hh_trace_control(hh_arena *arena, const hh_draw *draw, uint32_t patch, hh_control_trace *trace,
                      hh_diagnostics *diagnostics) {
    *trace = (hh_control_trace){0};
    hh_arena scratch = {0};
    const hh_shader *shader = draw->pipeline->stages[HH_TESS_CONTROL].shader;
    hh_code_options options = hh_options_for(shader);
    options.traces = true;
    const hh_code *code = hh_code_for_shader(&scratch, shader, options);
    Tracer tracer = {.trace = trace};
    hh_machine *machine = &tracer.control.runner.geometry;
    tracer.recorder = (hh_recorder){arena, machine};
    bool ran = code || hh_fail(diagnostics, "this shader is too large to trace");
    if (ran) {
        hh_control_start(&tracer.control, &scratch, draw, code, diagnostics);
        hh_find_levels(code, tracer.level_registers);
        for (int i = 0; i < HH_LEVELS; i++) tracer.levels[i] = HH_UNWRITTEN_BITS;
        machine->observe = note_write;
        machine->context = &tracer;
        ran = hh_probe_control(&tracer.control, patch, 1, 1);
    }
    if (ran) record_results(&tracer);
    hh_arena_free(&scratch);
    return ran && hh_check_recorded(&tracer.recorder, diagnostics);
}

hh_patch_trace *hh_trace_patch(hh_arena *arena, const hh_draw *draw, uint32_t patch,
                               hh_diagnostics *diagnostics) {
    hh_patch_trace *trace = HH_NEW(arena, hh_patch_trace, 1);
    const hh_draw *rest = &trace->evaluation;
    bool ran = hh_trace_control(arena, draw, patch, &trace->control, diagnostics) &&
               hh_evaluation_of_patch(arena, draw, patch, &trace->evaluation, diagnostics) &&
               hh_trace_vertices(arena, rest, &trace->vertices, diagnostics) &&
               (!draw->pipeline->chain.count || !rest->count ||
                hh_trace_primitives(arena, rest, GEOMETRY_STEPS, &trace->parts, diagnostics));
    return ran ? trace : NULL;
}
