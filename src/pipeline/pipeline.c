#include "base/limits.h"
#include "pipeline/compiled.h"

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
            return hh_fail_at(diagnostics, global->place,
                              "with '%s' a vertex has more than %d components", global->name,
                              HH_MAX_VERTEX_COMPONENTS);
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

static hh_iterations iterations_of(const hh_shader *shader, const hh_dependence *dependence) {
    return hh_loops_are_bounded(shader)             ? HH_ITERATIONS_BOUNDED
           : dependence->of_iterations & HH_ON_MESH ? HH_ITERATIONS_UNKNOWN
                                                    : HH_ITERATIONS_UNIFORM;
}

// The template is made from an invocation that may be meant to stop at an early exit. So no loop
// may depend on the mesh, or it could be endless for just such invocations.
static bool plan_past_early_exits(hh_arena *arena, const hh_pipeline *pipeline) {
    struct hh_compiled *compiled = pipeline->compiled;
    const hh_shader *shader = pipeline->program->stages[HH_GEOMETRY];
    const hh_function *main = hh_mark_early_exits(arena, shader);
    hh_dependence dependence = hh_find_dependence(arena, pipeline->program, HH_GEOMETRY, main,
                                                  &compiled->dependence[HH_VERTEX]);
    hh_iterations iterations = iterations_of(shader, &dependence);
    if (dependence.decider || iterations == HH_ITERATIONS_UNKNOWN) return false;
    hh_plan plan = hh_make_plan(arena, shader, main, &dependence);
    compiled->plan_code = hh_code_for_shader(arena, shader, plan.main, false);
    if (!compiled->plan_code) return false;
    compiled->has_early_exits = true;
    compiled->plan = plan;
    compiled->iterations[HH_GEOMETRY] = iterations;
    return true;
}

// Returns the main that the executor is to run.
static const hh_function *choose_strategy(hh_arena *arena, hh_pipeline *pipeline) {
    struct hh_compiled *compiled = pipeline->compiled;
    const hh_shader *shader = pipeline->program->stages[HH_GEOMETRY];
    const hh_dependence *dependence = &compiled->dependence[HH_GEOMETRY];
    compiled->most_primitives = hh_most_primitives(shader, NULL);
    if (!dependence->decider) {
        compiled->plan = hh_make_plan(arena, shader, shader->main, dependence);
        return compiled->plan.main;
    }
    if (!plan_past_early_exits(arena, pipeline)) {
        pipeline->replay_place = dependence->decider->place;
        pipeline->replay_reason = hh_format(
            arena,
            "What is emitted depends on line %d, which can differ from one primitive to the next.",
            pipeline->replay_place.line);
    }
    return shader->main;
}

static bool compile_stage(hh_arena *arena, hh_pipeline *pipeline, const hh_shader *shader,
                          hh_diagnostics *diagnostics) {
    struct hh_compiled *compiled = pipeline->compiled;
    const hh_program *program = pipeline->program;
    hh_stage stage = shader->stage;
    hh_stage upstream = stage == HH_FRAGMENT ? hh_last_vertex_stage(program)->stage : HH_VERTEX;
    compiled->dependence[stage] =
        hh_find_dependence(arena, program, stage, shader->main, &compiled->dependence[upstream]);
    compiled->iterations[stage] = iterations_of(shader, &compiled->dependence[stage]);
    const hh_function *main =
        stage == HH_GEOMETRY ? choose_strategy(arena, pipeline) : shader->main;
    hh_code *code = hh_code_for_shader(arena, shader, main, false);
    compiled->code[stage] = code;
    if (main == compiled->plan.main) compiled->plan_code = code;
    if (code) hh_code_prune(code, stage == HH_VERTEX ? program->stages[HH_GEOMETRY] : NULL);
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
