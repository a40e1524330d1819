// Drawing a frame, whole or a slice at a time.
#include "render/render.h"

#include "cpu/expand.h"
#include "render/pass.h"

#include <stdlib.h>

// A preview draws the start of each of this many stretches of the mesh.
enum { PREVIEW_STRETCHES = 32 };

struct hh_renderer {
    Pass passes[HH_MAX_PASSES];
};

hh_renderer *hh_renderer_new(void) {
    return calloc(1, sizeof(hh_renderer));
}

void hh_renderer_free(hh_renderer *renderer) {
    if (!renderer) return;
    for (int i = 0; i < HH_MAX_PASSES; i++) hh_pass_free(&renderer->passes[i]);
    free(renderer);
}

// What a primitive costs in ordinary vertices. Long loops make a vertex count for many, and in the
// fragment shader they make the pixels count, which the primitives are taken to share evenly.
static double weight(const hh_renderer *renderer, const hh_frame *frame, int index) {
    enum { ORDINARY_INSTRUCTIONS = 4000 };
    const Pass *pass = &renderer->passes[index];
    const double *effort = pass->effort.of_stage;
    double per_pixel = effort[HH_FRAGMENT] / ORDINARY_INSTRUCTIONS;
    if (!effort[HH_VERTEX]) effort = pass->template.effort.of_stage;
    double per_vertex = (effort[HH_VERTEX] + effort[HH_GEOMETRY]) / ORDINARY_INSTRUCTIONS;
    return pass->cost * (per_vertex > 1 ? per_vertex : 1) +
           (per_pixel > 1 ? per_pixel * frame->width * frame->height / frame->passes[index].count
                          : 0);
}

static bool prepare_pass(Pass *pass, const hh_draw *draw, hh_path path, hh_progress *progress,
                         hh_diagnostics *diagnostics) {
    bool is_at_rest = !progress->is_preview && !progress->skips_counts;
    if (!hh_pass_update(pass, draw, is_at_rest, progress->budget, diagnostics)) return false;
    hh_target target = {.path = path};
    target.starts_midway =
        HH_HAS_STAGE && path == HH_PATH_STAGE && (draw->first || progress->budget);
    progress->is_refused = !hh_pass_prepare(pass, draw, target, diagnostics);
    return !progress->is_refused;
}

// Output that varies would give its counts for only some of the draws of such a frame.
static bool skips_counts(const Pass *pass, const hh_draw *draw, const hh_progress *progress) {
    return (progress->skips_counts || progress->is_preview) &&
           pass->program.target.path == HH_PATH_INSTANCED && hh_output_varies(draw->pipeline);
}

// For the passes that the frame's first call will draw whole. Otherwise the caller would be held up
// until the GPU had drawn the passes before them.
static bool count_ahead(hh_renderer *renderer, const hh_frame *frame, const hh_progress *progress,
                        hh_diagnostics *diagnostics) {
    double drawn = 0;
    for (int i = 0; i < HH_MAX_PASSES; i++) {
        const hh_draw *draw = &frame->passes[i];
        Pass *pass = &renderer->passes[i];
        if (!draw->pipeline || !draw->count) continue;
        drawn = (progress->is_preview ? 0 : drawn) + draw->count * weight(renderer, frame, i);
        bool is_whole = !progress->budget || drawn <= progress->budget;
        if (is_whole && pass->program.target.path == HH_PATH_INSTANCED &&
            !hh_count_ahead(
                &(Call){pass, draw, NULL, diagnostics, skips_counts(pass, draw, progress)}))
            return false;
    }
    return true;
}

static bool start_frame(hh_renderer *renderer, const hh_frame *frame, hh_path path,
                        hh_progress *progress, hh_diagnostics *diagnostics) {
    for (int i = 0; i < HH_MAX_PASSES; i++) {
        Pass *pass = &renderer->passes[i];
        if (frame->passes[i].pipeline) {
            if (!prepare_pass(pass, &frame->passes[i], path, progress, diagnostics)) return false;
        } else if (pass->program.name) {
            hh_pass_free(pass);
        }
    }
    if (!count_ahead(renderer, frame, progress, diagnostics)) return false;
    glClearColor(frame->background[0], frame->background[1], frame->background[2],
                 frame->background[3]);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    return true;
}

static void set_state(Pass *pass, const hh_draw *draw) {
    hh_program_use(&pass->program, draw);
    hh_bind_samplers(pass, draw);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(draw->lies_on_top ? GL_ALWAYS : GL_LESS);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(draw->lies_behind ? 1.5F : 0, draw->lies_behind ? 2 : 0);
}

static bool draw_range(Pass *pass, const hh_draw *draw, uint32_t skipped, uint32_t count,
                       hh_progress *progress, hh_diagnostics *diagnostics) {
    hh_draw part = *draw;
    part.first += skipped;
    part.count = count;
    hh_path path = pass->program.target.path;
    Call call = {pass, &part, &progress->counts, diagnostics, skips_counts(pass, draw, progress)};
    hh_counts ignored = {0};
    if (call.skips_counts) call.counts = &ignored;
    if (!progress->is_preview && !hh_pass_check_loops(&call)) return false;
    if (!hh_geometry_of(draw) || (HH_HAS_STAGE && path == HH_PATH_STAGE))
        return hh_draw_direct(&call);
    if (!(path == HH_PATH_CPU ? hh_draw_cpu(&call) : hh_draw_instanced(&call))) return false;
    if (draw->pipeline->replay_reason && call.counts->input_primitives)
        pass->cost = hh_cost_of_replay(draw, call.counts);
    return true;
}

static bool draw_preview(Pass *pass, const hh_draw *draw, uint32_t count, hh_progress *progress,
                         hh_diagnostics *diagnostics) {
    progress->is_partial = true;
    uint32_t stretches = count < PREVIEW_STRETCHES ? count : PREVIEW_STRETCHES;
    for (uint32_t i = 0; i < stretches; i++)
        if (!draw_range(pass, draw, draw->count / stretches * i, count / stretches, progress,
                        diagnostics))
            return false;
    return true;
}

// The share of the frame that has been drawn.
static float fraction(const hh_renderer *renderer, const hh_frame *frame,
                      const hh_progress *progress) {
    double done = 0, all = 0;
    for (int i = 0; i < HH_MAX_PASSES; i++) {
        double cost = renderer->passes[i].cost;
        all += cost * frame->passes[i].count;
        if (i <= progress->pass)
            done += cost * (i < progress->pass ? frame->passes[i].count : progress->primitive);
    }
    return progress->is_done ? 1 : (float)(done / all);
}

bool hh_render(hh_renderer *renderer, const hh_frame *frame, hh_path path, hh_progress *progress,
               hh_diagnostics *diagnostics) {
    if (!progress->pass && !progress->primitive &&
        !start_frame(renderer, frame, path, progress, diagnostics))
        return false;
    glViewport(0, 0, frame->width, frame->height);
    progress->drawn = 0;
    for (; progress->pass < HH_MAX_PASSES; progress->pass++, progress->primitive = 0) {
        const hh_draw *draw = &frame->passes[progress->pass];
        Pass *pass = &renderer->passes[progress->pass];
        if (!draw->pipeline || !draw->count) continue;
        uint32_t left = draw->count - progress->primitive, count = left;
        // In a preview each pass has a budget of its own, or the surface could crowd out the
        // effect.
        double cost = weight(renderer, frame, progress->pass);
        double affordable =
            (progress->budget - (progress->is_preview ? 0 : progress->drawn)) / cost;
        if (progress->budget && affordable < left)
            count = affordable > 1 ? (uint32_t)affordable : 1;

        progress->drawn += count * cost;
        set_state(pass, draw);
        bool previews = progress->is_preview && count < left;
        if (!(previews ? draw_preview(pass, draw, count, progress, diagnostics)
                       : draw_range(pass, draw, progress->primitive, count, progress, diagnostics)))
            return false;
        progress->primitive += count;
        if (count < left && !previews) break;
    }
    progress->is_done = progress->pass == HH_MAX_PASSES;
    progress->fraction = fraction(renderer, frame, progress);
    return true;
}
