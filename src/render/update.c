// Before a pass draws: finds what has changed since its last frame, and does again only the work on
// the CPU that depends on it.
#include "cpu/expand.h"
#include "render/pass.h"

// Enough to show by how much a slider has changed the output of a replayed shader.
enum { SAMPLED_PRIMITIVES = 32 };

double hh_cost_of_replay(const hh_draw *draw, const hh_counts *counts) {
    return 1 + counts->output_primitives * hh_geometry_of(draw)->output / counts->input_primitives;
}

static bool renew_template(Pass *pass, const hh_draw *draw, hh_dependencies changed,
                           hh_diagnostics *diagnostics) {
    const struct hh_compiled *compiled = draw->pipeline->compiled;
    hh_dependencies dependencies =
        compiled->plan.dependencies | compiled->dependence[HH_VERTEX].of_iterations;
    // An empty one may stand for an endless loop, which is a fault as soon as an early exit opens.
    bool is_doubtful = hh_has_early_exits(draw->pipeline) && !pass->template.asked;
    if (!(changed & (dependencies | HH_ON_MESH)) && !is_doubtful) return true;
    hh_arena_free(&pass->template_arena);
    if (!hh_make_template(&pass->template_arena, draw, &pass->template, diagnostics)) return false;
    pass->cost = 1 + pass->template.shape.vertex_count * hh_invocations_per_primitive(draw);
    return true;
}

static bool renew_slots(Pass *pass, const hh_draw *draw, hh_dependencies changed, bool needs_cost,
                        hh_diagnostics *diagnostics) {
    const hh_dependence *geometry = &draw->pipeline->compiled->dependence[HH_GEOMETRY];
    if (changed & (geometry->of_iterations | HH_ON_MESH))
        pass->slots = hh_most_primitives(hh_geometry_of(draw), draw->uniforms);
    if (!needs_cost || !(changed & geometry->of_emits)) return true;
    hh_draw sample = *draw;
    hh_counts counts = {0};
    if (sample.count > SAMPLED_PRIMITIVES) sample.count = SAMPLED_PRIMITIVES;
    if (!hh_expand(&sample, NULL, &counts, diagnostics)) return false;
    double cost = hh_cost_of_replay(draw, &counts);
    if (cost > pass->cost) pass->cost = cost;
    return true;
}

static bool weigh_loops(Pass *pass, const hh_draw *draw, hh_dependencies changed, bool is_at_rest,
                        hh_diagnostics *diagnostics) {
    const struct hh_compiled *compiled = draw->pipeline->compiled;
    hh_dependencies dependencies = HH_ON_MESH;
    bool is_sampled = false;
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) {
        dependencies |= compiled->dependence[stage].of_iterations;
        is_sampled |= compiled->iterations[stage] == HH_ITERATIONS_UNKNOWN;
    }
    // Any change can bring other fragments into view.
    if (compiled->iterations[HH_FRAGMENT] == HH_ITERATIONS_UNKNOWN) dependencies = HH_ON_EVERYTHING;
    if (!(changed & dependencies) && !(is_sampled && is_at_rest)) return true;
    return hh_weigh_loops(draw, is_at_rest || changed == HH_ON_EVERYTHING, pass->turn++,
                          &pass->effort, diagnostics);
}

static void forget_what_is_stale(Pass *pass, const hh_draw *draw, hh_dependencies changed) {
    const struct hh_compiled *compiled = draw->pipeline->compiled;
    const hh_dependence *geometry = &compiled->dependence[HH_GEOMETRY];
    Census *census = &pass->census;
    if (changed == HH_ON_EVERYTHING) {
        const hh_shader *shader = hh_geometry_of(draw);
        pass->cost = shader ? shader->max_vertices + 1 : (int)draw->feed.primitive;
        pass->template = (hh_template){0};
        census->listed_per_invocation = census->run_extra = 0;
    }
    // A census finds the loops that are cut short, too.
    bool has_unknown_iterations = compiled->iterations[HH_GEOMETRY] == HH_ITERATIONS_UNKNOWN;
    if (changed & (geometry->of_emits | (has_unknown_iterations ? geometry->of_iterations : 0)))
        census->drawn = census->counted = census->listed = (Range){0};
    if (changed & (geometry->of_inputs | HH_ON_MESH)) pass->is_cache_filled = false;
}

static bool follow(Pass *pass, const hh_draw *draw, bool is_at_rest, bool needs_cost,
                   hh_diagnostics *diagnostics) {
    hh_dependencies changed = hh_take_snapshot(&pass->snapshot, draw);
    forget_what_is_stale(pass, draw, changed);
    if (hh_is_planned(draw->pipeline) && !renew_template(pass, draw, changed, diagnostics))
        return false;
    if (draw->pipeline->replay_reason && !renew_slots(pass, draw, changed, needs_cost, diagnostics))
        return false;
    return weigh_loops(pass, draw, changed, is_at_rest, diagnostics);
}

bool hh_pass_update(Pass *pass, const hh_draw *draw, bool is_at_rest, bool needs_cost,
                    hh_diagnostics *diagnostics) {
    if (!draw->count || follow(pass, draw, is_at_rest, needs_cost, diagnostics)) return true;
    pass->snapshot.pipeline_serial = 0;
    return false;
}
