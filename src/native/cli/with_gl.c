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

static hh_stage shown_stage(const hh_options *options, const hh_object *object) {
    return options->stage < 0 ? hh_stage_showing(object->effect->pipeline, options->shown)
                              : (hh_stage)options->stage;
}

// One that has the variable, or NULL. Those in sight come first. Among equals that is the selected
// one, or else the last, since a backdrop is drawn first.
static const hh_object *find_shown_object(const hh_options *options, const hh_scene *scene) {
    const hh_object *found = NULL;
    int others = options->has_object ? 0 : scene->script->objects.count;
    for (int i = others; i >= 0; i--) {
        const hh_object *each = i == others ? scene->object : &scene->script->objects.items[i];
        if (!hh_can_show(each->effect->pipeline, shown_stage(options, each), options->shown))
            continue;
        if (hh_is_in_sight(scene, each)) return each;
        if (!found) found = each;
    }
    return found;
}

static bool fail_to_find(hh_session *session) {
    const hh_options *options = session->options;
    hh_arena *arena = &session->messages;
    const char *searched = options->has_object ? hh_format(arena, "object %u", options->object)
                           : session->scene->script->file ? "this scene"
                                                          : "this effect";
    const char *stage = options->stage < 0 ? ""
                                           : hh_format(arena, " in a %s shader",
                                                       hh_stage_name((hh_stage)options->stage));
    return hh_fail(&session->diagnostics, "%s uses no scalar or vector called '%s'%s%s", searched,
                   options->shown, stage,
                   options->has_object ? "; without --object, all are searched" : "");
}

static bool show_variable(hh_session *session, hh_dressing *dressing) {
    const hh_options *options = session->options;
    hh_scene *scene = session->scene;
    const hh_object *object = find_shown_object(options, scene);
    if (!object) return fail_to_find(session);
    hh_shown_variable shown = {shown_stage(options, object), options->shown};
    if (!hh_measure_shown(scene, object, &shown, &session->diagnostics)) return false;
    int number = (int)(object - scene->script->objects.items);
    fprintf(stderr, "The colours of '%s' in the %s shader%s run from %g to %g.\n", shown.name,
            hh_stage_name(shown.stage),
            scene->script->file ? hh_format(&session->messages, " of object %d", number) : "",
            shown.low, shown.high);
    hh_show_variable(dressing, number, &shown);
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
