#include "native/cli/with_gl.h"

#include "inspect/dressing.h"
#include "native/canvas.h"
#include "native/cli/commands.h"
#include "native/headless.h"
#include "render/render.h"
#include "scene/passes/passes.h"

#include <stb_image_write.h>
#include <stdlib.h>

// That of the last frame, which has the scene's targets and particles. Like the context, it lasts
// as long as the process.
static hh_renderer *last_renderer;

bool hh_start_gl(hh_diagnostics *diagnostics) {
    return last_renderer || hh_start_headless_gl(diagnostics);
}

bool hh_capture_with_gl(const hh_draw *draw, hh_path path, const hh_sink *sink,
                        hh_diagnostics *diagnostics) {
    if (!last_renderer) last_renderer = hh_renderer_new();
    return hh_capture(last_renderer, draw, path, sink, diagnostics);
}

static bool show_variable(hh_session *session, hh_dressing *dressing) {
    const hh_options *options = session->options;
    hh_scene *scene = session->scene;
    hh_stage stage = options->stage < 0 ? hh_stage_showing(scene->effect->pipeline, options->shown)
                                        : (hh_stage)options->stage;
    hh_shown_variable shown = {stage, options->shown};
    if (!hh_measure_shown(scene, scene->object, &shown, &session->diagnostics)) return false;
    fprintf(stderr, "The colours of '%s' in the %s shader run from %g to %g.\n", shown.name,
            hh_stage_name(stage), shown.low, shown.high);
    hh_show_variable(dressing, (int)(scene->object - scene->script->objects.items), &shown);
    return true;
}

// Leaves the picture in `canvas`.
static bool draw(hh_session *session, hh_dressing *dressing, hh_canvas *canvas,
                 hh_progress *progress) {
    hh_diagnostics *diagnostics = &session->diagnostics;
    hh_frame frame;
    if (!hh_scene_frame(session->scene, &frame, diagnostics) || !hh_start_gl(diagnostics) ||
        !hh_canvas_resize(canvas, frame.width, frame.height, HH_CANVAS_SAMPLES, diagnostics))
        return false;
    hh_dress_frame(&session->messages, session->scene, dressing, &frame);
    hh_canvas_suit(canvas, &frame);
    hh_renderer_free(last_renderer);
    session->scene->renderer = last_renderer = hh_renderer_new();
    session->scene->read_contents = hh_read_contents;
    *progress = (hh_progress){.skips_counts = true};
    return hh_render(last_renderer, &frame, session->options->path, progress, diagnostics);
}

static bool reads_contents(const hh_script *script) {
    for (int i = 0; i < script->objects.count; i++)
        if (hh_reads_contents(&script->objects.items[i])) return true;
    return false;
}

static bool draw_as_asked(hh_session *session, hh_canvas *canvas) {
    const hh_options *options = session->options;
    hh_scene *scene = session->scene;
    hh_peek peek = options->peek;
    if (options->has_object) peek.objects = (int)options->object + 1;
    if (peek.is_on && !hh_scene_peek(scene, &peek, &session->diagnostics)) return false;

    hh_dressing dressing = {0};
    hh_progress progress;
    // A variable's range may depend on targets and particles, which a frame must first fill.
    if (options->shown && reads_contents(scene->script) &&
        !draw(session, &dressing, canvas, &progress))
        return false;
    bool is_drawn = (!options->shown || show_variable(session, &dressing)) &&
                    draw(session, &dressing, canvas, &progress);
    hh_show_variable(&dressing, 0, NULL);
    if (!is_drawn) return false;
    const char *notice =
        hh_overflow_notice(&session->messages, scene,
                           &(hh_counts){.dropped_particles = progress.counts.dropped_particles});
    if (notice) hh_warn_at(&session->diagnostics, (hh_place){0}, "%s", notice);
    return true;
}

static void write_png_piece(void *file, void *bytes, int size) {
    hh_output_write(file, bytes, (size_t)size);
}

static bool write_png(const hh_canvas *canvas, hh_output_file *file) {
    enum { CHANNELS = 3, FILTER_SUB = 1 };
    int width = canvas->width, height = canvas->height;
    // stb counts the bytes of a picture in an int, and needs room to grow.
    size_t size = (size_t)width * (size_t)height * CHANNELS;
    uint8_t *pixels = size < INT32_MAX / 2 ? malloc(size) : NULL;
    if (pixels) hh_canvas_read(canvas, CHANNELS, pixels);
    stbi_flip_vertically_on_write(true);
    stbi_write_force_png_filter = FILTER_SUB; // Trying all five on each row gains little here.
    if (!pixels ||
        !stbi_write_png_to_func(write_png_piece, file, width, height, CHANNELS, pixels, 0))
        hh_fail(file->diagnostics, "there is no room to compress a %dx%d picture", width, height);
    free(pixels);
    return !file->diagnostics->error_count;
}

bool hh_run_render(hh_session *session) {
    hh_output_file file;
    hh_canvas canvas = {0};
    return hh_session_open(session, session->options->operand) && hh_session_explain(session) &&
           hh_open_output(session, &file) &&
           hh_output_close(&file, draw_as_asked(session, &canvas) && write_png(&canvas, &file));
}

bool hh_draw_with_gl(hh_session *session) {
    return draw_as_asked(session, &(hh_canvas){0});
}
