// Drawing a frame, whole or a slice at a time.
#include "render/render.h"

#include "expand/expand.h"
#include "render/pass.h"

#include <stdlib.h>

// A preview draws the start of each of this many stretches of the mesh.
enum { PREVIEW_STRETCHES = 32 };

struct hh_renderer {
    Pass passes[HH_MAX_PASSES];
    // The pipeline and feed whose loops have had a thorough check.
    hh_serial checked[HH_MAX_PASSES][2];
    hh_effort efforts[HH_MAX_PASSES];
    uint32_t frames;
};

hh_renderer *hh_renderer_new(void) {
    return calloc(1, sizeof(hh_renderer));
}

void hh_renderer_free(hh_renderer *renderer) {
    if (!renderer) return;
    for (int i = 0; i < HH_MAX_PASSES; i++) hh_pass_free(&renderer->passes[i]);
    free(renderer);
}

// The vertices that the GPU runs for each input primitive. Replay runs one for every corner.
static double cost_of(const hh_job *job, const hh_counts *counts) {
    double vertices = job->pipeline->replay_reason
                          ? counts->output_primitives * hh_geometry_of(job)->output
                          : counts->emitted_vertices;
    return 1 + vertices / counts->input_primitives;
}

// What a primitive costs in ordinary vertices. Long loops make a vertex count for many, and in the
// fragment shader they make the pixels count, which the primitives are taken to share evenly.
static double weight(const hh_renderer *renderer, const hh_frame *frame, int index) {
    enum { ORDINARY_INSTRUCTIONS = 4000 };
    const double *effort = renderer->efforts[index].of_stage;
    double per_vertex = (effort[HH_VERTEX] + effort[HH_GEOMETRY]) / ORDINARY_INSTRUCTIONS;
    double per_pixel = effort[HH_FRAGMENT] / ORDINARY_INSTRUCTIONS;
    return renderer->passes[index].cost * (per_vertex > 1 ? per_vertex : 1) +
           (per_pixel > 1 ? per_pixel * frame->width * frame->height / frame->passes[index].count
                          : 0);
}

static bool prepare_pass(hh_renderer *renderer, int index, const hh_job *job, hh_path path,
                         hh_progress *progress, hh_diagnostics *diagnostics) {
    Pass *pass = &renderer->passes[index];
    const hh_shader *geometry = hh_geometry_of(job);
    hh_serial *checked = renderer->checked[index];
    bool is_new = checked[0] != job->pipeline_serial || checked[1] != job->feed_serial;
    bool is_at_rest = !progress->is_preview && !progress->skips_counts;
    if (!hh_weigh_loops(job, is_new || is_at_rest, renderer->frames, &renderer->efforts[index],
                        diagnostics))
        return false;
    checked[0] = job->pipeline_serial;
    checked[1] = job->feed_serial;

    if (is_new) {
        pass->cost = geometry ? geometry->max_vertices + 1 : (int)job->feed.primitive;
        pass->made_per_item = 0;
    }
    // A slider can change the output a hundredfold. A few primitives show by how much.
    if (geometry && progress->budget && job->count) {
        hh_job sample = *job;
        hh_counts counts = {0};
        if (sample.count > PREVIEW_STRETCHES) sample.count = PREVIEW_STRETCHES;
        if (!hh_expand(&sample, NULL, &counts, diagnostics)) return false;
        double cost = cost_of(job, &counts);
        if (!job->pipeline->replay_reason || cost > pass->cost) pass->cost = cost;
    }
    hh_target target = {.path = path};
    target.starts_midway =
        HH_HAS_STAGE && path == HH_PATH_STAGE && (job->first || progress->budget);
    progress->is_refused = !hh_pass_prepare(pass, job, target, diagnostics);
    return !progress->is_refused;
}

static bool start_frame(hh_renderer *renderer, const hh_frame *frame, hh_path path,
                        hh_progress *progress, hh_diagnostics *diagnostics) {
    renderer->frames++;
    for (int i = 0; i < HH_MAX_PASSES; i++) {
        if (frame->passes[i].pipeline) {
            if (!prepare_pass(renderer, i, &frame->passes[i], path, progress, diagnostics))
                return false;
        } else if (renderer->passes[i].program.name) {
            hh_pass_free(&renderer->passes[i]);
            renderer->checked[i][0] = 0;
        }
    }
    glClearColor(frame->background[0], frame->background[1], frame->background[2],
                 frame->background[3]);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    return true;
}

static void set_state(Pass *pass, const hh_job *job) {
    hh_program_use(&pass->program, job);
    hh_bind_samplers(pass, job);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(job->lies_on_top ? GL_ALWAYS : GL_LESS);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(job->lies_behind ? 1.5F : 0, job->lies_behind ? 2 : 0);
}

static bool draw_range(Pass *pass, const hh_job *job, uint32_t skipped, uint32_t count,
                       hh_progress *progress, hh_diagnostics *diagnostics) {
    hh_job part = *job;
    part.first += skipped;
    part.count = count;
    hh_path path = pass->program.target.path;
    // A replay that may skip its counts would give them for only some of its draws.
    bool skips_counts = (progress->skips_counts || progress->is_preview) &&
                        path == HH_PATH_INSTANCED && job->pipeline->replay_reason;
    Draw draw = {pass, &part, skips_counts ? &(hh_counts){0} : &progress->counts, diagnostics,
                 skips_counts};
    if (!progress->is_preview && !hh_pass_check_loops(&draw)) return false;
    if (!hh_geometry_of(job) || (HH_HAS_STAGE && path == HH_PATH_STAGE))
        return hh_draw_direct(&draw);
    if (!(!HH_BRIEF && path == HH_PATH_CPU ? hh_draw_cpu(&draw) : hh_draw_instanced(&draw)))
        return false;
    if (draw.counts->input_primitives) pass->cost = cost_of(job, draw.counts);
    return true;
}

static bool draw_preview(Pass *pass, const hh_job *job, uint32_t count, hh_progress *progress,
                         hh_diagnostics *diagnostics) {
    progress->is_partial = true;
    uint32_t stretches = count < PREVIEW_STRETCHES ? count : PREVIEW_STRETCHES;
    for (uint32_t i = 0; i < stretches; i++)
        if (!draw_range(pass, job, job->count / stretches * i, count / stretches, progress,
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
        const hh_job *job = &frame->passes[progress->pass];
        Pass *pass = &renderer->passes[progress->pass];
        if (!job->pipeline || !job->count) continue;
        uint32_t left = job->count - progress->primitive, count = left;
        // In a preview each pass has a budget of its own, or the surface could crowd out the
        // effect.
        double cost = weight(renderer, frame, progress->pass);
        double affordable =
            (progress->budget - (progress->is_preview ? 0 : progress->drawn)) / cost;
        if (progress->budget && affordable < left)
            count = affordable > 1 ? (uint32_t)affordable : 1;

        progress->drawn += count * cost;
        set_state(pass, job);
        bool previews = progress->is_preview && count < left;
        if (!(previews ? draw_preview(pass, job, count, progress, diagnostics)
                       : draw_range(pass, job, progress->primitive, count, progress, diagnostics)))
            return false;
        progress->primitive += count;
        if (count < left && !previews) break;
    }
    progress->is_done = progress->pass == HH_MAX_PASSES;
    progress->fraction = fraction(renderer, frame, progress);
    return true;
}
