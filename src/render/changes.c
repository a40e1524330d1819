// Before a pass draws: finds what has changed since its last frame, and does again only the work on
// the CPU that depends on it.
#include "expand/expand.h"
#include "render/pass.h"

// Enough to show by how much a slider has changed the output of a replayed shader.
enum { SAMPLED_PRIMITIVES = 32 };

double hh_cost_of_replay(const hh_job *job, const hh_counts *counts) {
    return 1 + counts->output_primitives * hh_geometry_of(job)->output / counts->input_primitives;
}

static bool renew_template(Pass *pass, const hh_job *job, hh_causes changed,
                           hh_diagnostics *diagnostics) {
    const struct hh_compiled *compiled = job->pipeline->compiled;
    hh_causes causes = compiled->plan.causes | compiled->dependence[HH_VERTEX].of_rounds;
    // An empty one may stand for an endless loop, which is a fault as soon as a gate opens.
    bool is_doubtful = hh_has_gates(job->pipeline) && !pass->template.asked;
    if (!(changed & (causes | HH_MESH_CAUSE)) && !is_doubtful) return true;
    hh_arena_free(&pass->template_arena);
    if (!hh_make_template(&pass->template_arena, job, &pass->template, diagnostics)) return false;
    pass->cost = 1 + pass->template.shape.vertex_count * hh_items_per_primitive(job);
    return true;
}

static bool renew_slots(Pass *pass, const hh_job *job, hh_causes changed, bool needs_cost,
                        hh_diagnostics *diagnostics) {
    const hh_dependence *geometry = &job->pipeline->compiled->dependence[HH_GEOMETRY];
    if (changed & (geometry->of_rounds | HH_MESH_CAUSE))
        pass->slots = hh_most_primitives(hh_geometry_of(job), job->uniforms);
    if (!needs_cost || !(changed & geometry->of_emits)) return true;
    hh_job sample = *job;
    hh_counts counts = {0};
    if (sample.count > SAMPLED_PRIMITIVES) sample.count = SAMPLED_PRIMITIVES;
    if (!hh_expand(&sample, NULL, &counts, diagnostics)) return false;
    double cost = hh_cost_of_replay(job, &counts);
    if (cost > pass->cost) pass->cost = cost;
    return true;
}

static bool weigh_loops(Pass *pass, const hh_job *job, hh_causes changed, bool is_at_rest,
                        hh_diagnostics *diagnostics) {
    const struct hh_compiled *compiled = job->pipeline->compiled;
    hh_causes causes = HH_MESH_CAUSE;
    bool is_sampled = false;
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) {
        causes |= compiled->dependence[stage].of_rounds;
        is_sampled |= compiled->rounds[stage] == HH_ROUNDS_UNKNOWN;
    }
    // Any change can bring other fragments into view.
    if (compiled->rounds[HH_FRAGMENT] == HH_ROUNDS_UNKNOWN) causes = HH_ALL_CAUSES;
    if (!(changed & causes) && !(is_sampled && is_at_rest)) return true;
    return hh_weigh_loops(job, is_at_rest || changed == HH_ALL_CAUSES, pass->turn++, &pass->effort,
                          diagnostics);
}

static void forget_what_is_stale(Pass *pass, const hh_job *job, hh_causes changed) {
    const struct hh_compiled *compiled = job->pipeline->compiled;
    const hh_dependence *geometry = &compiled->dependence[HH_GEOMETRY];
    Census *census = &pass->census;
    if (changed == HH_ALL_CAUSES) {
        const hh_shader *shader = hh_geometry_of(job);
        pass->cost = shader ? shader->max_vertices + 1 : (int)job->feed.primitive;
        pass->template = (hh_template){0};
        census->listed_per_item = census->run_extra = 0;
    }
    // A census finds the loops that are cut short, too.
    bool has_unknown_rounds = compiled->rounds[HH_GEOMETRY] == HH_ROUNDS_UNKNOWN;
    if (changed & (geometry->of_emits | (has_unknown_rounds ? geometry->of_rounds : 0)))
        census->drawn = census->counted = census->listed = (Items){0};
    if (changed & (geometry->of_inputs | HH_MESH_CAUSE)) pass->is_cache_filled = false;
}

static bool follow(Pass *pass, const hh_job *job, bool is_at_rest, bool needs_cost,
                   hh_diagnostics *diagnostics) {
    hh_causes changed = hh_take_snapshot(&pass->snapshot, job);
    forget_what_is_stale(pass, job, changed);
    if (hh_is_planned(job->pipeline) && !renew_template(pass, job, changed, diagnostics))
        return false;
    if (job->pipeline->replay_reason && !renew_slots(pass, job, changed, needs_cost, diagnostics))
        return false;
    return weigh_loops(pass, job, changed, is_at_rest, diagnostics);
}

bool hh_pass_follow(Pass *pass, const hh_job *job, bool is_at_rest, bool needs_cost,
                    hh_diagnostics *diagnostics) {
    if (!job->count || follow(pass, job, is_at_rest, needs_cost, diagnostics)) return true;
    pass->snapshot.pipeline_serial = 0;
    return false;
}
