#include "base/limits.h"
#include "expand/compiled.h"

static void add_output(hh_arena *arena, hh_pipeline *pipeline, hh_variable *output) {
    HH_PUSH(arena, pipeline->outputs, output);
    int words = output->type->words;
    for (int i = 0; i < words; i++) {
        const char *name = output->system == HH_POSITION ? hh_format(arena, "%c", "xyzw"[i])
                           : words == 1                  ? output->link_name
                                        : hh_format(arena, "%s.%d", output->link_name, i);
        HH_PUSH(arena, pipeline->columns, (hh_column){name, hh_word_kind(output->type, i)});
    }
}

static bool list_outputs(hh_arena *arena, hh_pipeline *pipeline, hh_diagnostics *diagnostics) {
    const hh_variables *globals = &hh_last_vertex_stage(pipeline->program)->globals;
    for (int i = 0; i < globals->count; i++)
        if (globals->items[i]->storage == HH_OUTPUT && globals->items[i]->system == HH_POSITION)
            add_output(arena, pipeline, globals->items[i]);
    for (int i = 0; i < globals->count; i++) {
        hh_variable *global = globals->items[i];
        if (global->storage != HH_OUTPUT || global->system == HH_POSITION) continue;
        // Redeclaring gl_PerVertex names gl_PointSize without making it an output.
        if (global->system && !global->is_written) continue;
        add_output(arena, pipeline, global);
        if (pipeline->columns.count > HH_MAX_VERTEX_COMPONENTS)
            return HH_BRIEF ? hh_needs_full_build(diagnostics)
                            : hh_fail_at(diagnostics, global->place,
                                         "with '%s' a vertex has more than %d components",
                                         global->name, HH_MAX_VERTEX_COMPONENTS);
    }
    return true;
}

int hh_first_column(const hh_pipeline *pipeline, const hh_variable *output) {
    int column = 0;
    for (int i = 0; i < pipeline->outputs.count; i++) {
        if (pipeline->outputs.items[i] == output) return column;
        column += pipeline->outputs.items[i]->type->words;
    }
    return -1;
}

static bool is_heavy(const hh_code *code) {
    // About twice what lighting a vertex and transforming it takes.
    enum { LIGHT_INSTRUCTIONS = 200 };
    return code->instructions.count > LIGHT_INSTRUCTIONS ||
           hh_first_of_kind(code->shader->main->body, HH_LOOP);
}

static bool compile_stage(hh_arena *arena, hh_pipeline *pipeline, const hh_shader *shader,
                          hh_diagnostics *diagnostics) {
    struct hh_compiled *compiled = pipeline->compiled;
    hh_stage stage = shader->stage;
    const hh_function *main = shader->main;
    hh_dependence dependence = hh_find_dependence(arena, shader);
    compiled->rounds[stage] = hh_loops_are_bounded(shader) ? HH_ROUNDS_BOUNDED
                              : dependence.loops_vary      ? HH_ROUNDS_UNKNOWN
                                                           : HH_ROUNDS_UNIFORM;
    if (stage == HH_GEOMETRY) compiled->most_primitives = hh_most_primitives(shader);
    if (dependence.decider) {
        pipeline->replay_place = dependence.decider->place;
        pipeline->replay_reason = hh_format(
            arena,
            "What is emitted depends on line %d, which can differ from one primitive to the next.",
            pipeline->replay_place.line);
    } else if (stage == HH_GEOMETRY) {
        compiled->plan = hh_make_plan(arena, shader, &dependence);
        main = compiled->plan.main;
    }
    hh_code *code = hh_code_for_shader(arena, shader, main, false);
    compiled->code[stage] = code;
    if (HH_BRIEF)
        return (code && compiled->rounds[stage] != HH_ROUNDS_UNKNOWN) ||
               hh_needs_full_build(diagnostics);
    if (code)
        hh_code_prune(code, stage == HH_VERTEX ? pipeline->program->stages[HH_GEOMETRY] : NULL);
    if (code && stage == HH_VERTEX) compiled->has_heavy_vertex_shader = is_heavy(code);
    return code ||
           hh_fail_at(
               diagnostics, main->place,
               "with its calls inlined, this shader needs more than %d instructions or %d scalars",
               HH_MAX_INSTRUCTIONS, HH_MAX_REGISTERS);
}

hh_pipeline *hh_pipeline_build(hh_arena *arena, const hh_program *program,
                               hh_diagnostics *diagnostics) {
    hh_pipeline *pipeline = HH_NEW(arena, hh_pipeline, 1);
    pipeline->compiled = HH_NEW(arena, struct hh_compiled, 1);
    pipeline->program = program;
    if (!list_outputs(arena, pipeline, diagnostics)) return NULL;
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++)
        if (program->stages[stage] &&
            !compile_stage(arena, pipeline, program->stages[stage], diagnostics))
            return NULL;
    return pipeline;
}
