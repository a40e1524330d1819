// `hedgehog view`: the window and its drawing. It draws only when something has changed.
#include "cpu/expand.h"
#include "native/cli/commands.h"
#include "native/cli/gallery.h"
#include "native/cli/usage.h"
#include "native/cli/viewer.h"
#include "native/gl_versions.h"
#include "render/pace.h"

#include <epoxy/gl.h>
#include <math.h>
#include <stdio.h>

// In milliseconds. A heavy frame is drawn in slices about this long, with events between them.
static const double slice_time = 50;
// In seconds.
static const double watch_interval = 0.1;

typedef struct {
    hh_viewer *viewer;
    hh_renderer *renderer;
    hh_canvas canvas;
    hh_progress progress; // Of the frame in hand.
    double speed;
    bool has_begun;  // The effect of the command line has had its turn.
    bool is_counted; // The counts are those of the picture shown.
    hh_counts counts;
    hh_arena title_arena;
    const char *title;
} Painter;

static bool open_window(hh_viewer *viewer) {
    const hh_scene *scene = viewer->session->scene;
    if (glfwInit()) {
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, true);
        // The canvas has the depth buffer and the samples, and the window gets a copy of its
        // colour.
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        for (int i = 0; !viewer->window && i < HH_COUNT(hh_gl_versions); i++) {
            glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, hh_gl_versions[i].major);
            glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, hh_gl_versions[i].minor);
            viewer->window = glfwCreateWindow(scene->width, scene->height, "Hedgehog", NULL, NULL);
        }
    }
    if (!viewer->window) {
        const char *cause = NULL;
        glfwGetError(&cause);
        return hh_fail(&viewer->session->diagnostics,
                       "cannot open a window (%s); 'hedgehog render' needs no display",
                       cause ? cause : "no cause given");
    }
    glfwMakeContextCurrent(viewer->window);
    glfwSwapInterval(1);
    hh_attach_controls(viewer);
    return true;
}

static void update_title(Painter *painter) {
    const hh_viewer *viewer = painter->viewer;
    const hh_session *session = viewer->session;
    hh_arena arena = {0};
    hh_text title = {.arena = &arena};
    if (viewer->has_problem) hh_print(&title, "ERROR (see the terminal) | ");
    hh_print(&title, "%s", viewer->watched);
    if (viewer->is_open) {
        if (hh_script_has_mesh(session->scene->script))
            hh_print(&title, " on %s", session->mesh_name);
        hh_print(&title, " | %s", hh_path_name(viewer->path));
        hh_print_control(&title, viewer);
    }
    if (painter->is_counted) {
        const hh_counts *counts = &painter->counts;
        hh_print(&title, " | primitives in: %g, vertices out: %g", counts->input_primitives,
                 counts->emitted_vertices);
        if (counts->dropped_vertices)
            hh_print(&title, ", dropped past max_vertices: %g", counts->dropped_vertices);
    }
    if (!painter->title || !hh_equal(title.chars, painter->title))
        glfwSetWindowTitle(viewer->window, title.chars);
    hh_arena_free(&painter->title_arena);
    painter->title_arena = arena;
    painter->title = title.chars;
}

// Returns false if the canvas cannot be made. A minimised window keeps the size it had.
static bool fit_canvas(Painter *painter) {
    hh_session *session = painter->viewer->session;
    int width, height;
    glfwGetFramebufferSize(painter->viewer->window, &width, &height);
    if (!width || !height || (width == painter->canvas.width && height == painter->canvas.height))
        return true;
    session->scene->width = width;
    session->scene->height = height;
    painter->viewer->is_stale = true;
    return hh_canvas_resize(&painter->canvas, width, height, HH_CANVAS_SAMPLES,
                            &session->diagnostics);
}

static bool draw_slice(Painter *painter) {
    hh_viewer *viewer = painter->viewer;
    hh_diagnostics *diagnostics = &viewer->session->diagnostics;
    hh_progress *progress = &painter->progress;
    hh_frame frame;
    double start = glfwGetTime();
    progress->budget = hh_slice_budget(painter->speed, slice_time);
    progress->skips_counts = true;
    if (!hh_scene_frame(viewer->session->scene, &frame, diagnostics)) return false;
    hh_canvas_suit(&painter->canvas, &frame);
    if (!hh_render(painter->renderer, &frame, viewer->path, progress, diagnostics)) return false;
    glFinish();
    double time = 1000 * (glfwGetTime() - start);
    painter->speed = hh_learn_speed(painter->speed, progress->drawn, time, INFINITY);
    if (!progress->is_done) return true;

    hh_canvas_resolve(&painter->canvas);
    if (progress->is_partial) *progress = (hh_progress){0};
    return true;
}

// A new effect is explained once, before it is drawn.
static bool vet_effect(hh_viewer *viewer) {
    hh_session *session = viewer->session;
    hh_diagnostics *diagnostics = &session->diagnostics;
    // With nothing of the kind that it takes, the effect rightly draws nothing.
    if (hh_scene_check_mesh(session->scene, diagnostics)) return hh_session_explain(session);
    viewer->has_problem = true;
    return true;
}

// After a change comes a preview, which on a fast enough GPU is the whole picture, and then the
// whole picture.
static void paint(Painter *painter) {
    hh_viewer *viewer = painter->viewer;
    if (viewer->is_stale) {
        painter->progress = (hh_progress){.is_preview = true, .is_done = !viewer->is_open};
        painter->is_counted = viewer->is_stale = false;
    }
    if (painter->progress.is_done) return;

    bool is_untried = viewer->is_untried, is_first = !painter->has_begun;
    viewer->is_untried = false;
    if ((!is_untried || vet_effect(viewer)) && draw_slice(painter)) {
        if (is_untried && !is_first)
            fprintf(stderr, "hedgehog: loaded %s\n", viewer->session->effect_name);
        return;
    }
    viewer->has_problem = painter->progress.is_done = true;
    viewer->is_playing = false;
    if (is_untried && hh_scene_undo_effect(viewer->session->scene)) viewer->is_stale = true;
}

// The stage path cannot count, so on every path the executor does, once the picture is at rest.
static void count_at_rest(Painter *painter) {
    hh_viewer *viewer = painter->viewer;
    hh_diagnostics *diagnostics = &viewer->session->diagnostics;
    hh_draw draw;
    if (painter->is_counted || !viewer->is_open || viewer->has_problem || viewer->is_dragging)
        return;
    painter->counts = (hh_counts){0};
    painter->is_counted = hh_scene_draw(viewer->session->scene, &draw, diagnostics) &&
                          hh_expand(&draw, NULL, &painter->counts, diagnostics);
    viewer->has_problem = !painter->is_counted;
}

static bool run_window(Painter *painter) {
    hh_viewer *viewer = painter->viewer;
    hh_scene *scene = viewer->session->scene;
    double last_time = glfwGetTime(), last_watch = last_time;
    while (!glfwWindowShouldClose(viewer->window)) {
        double now = glfwGetTime();
        bool is_moving = viewer->is_open && viewer->is_playing && scene->script->whole->clock;
        if (is_moving) scene->time += now - last_time;
        viewer->is_stale |= is_moving;
        last_time = now;
        if (now - last_watch >= watch_interval) {
            last_watch = now;
            hh_reload_saved_shaders(viewer);
        }

        if (!fit_canvas(painter)) return false;
        bool is_at_rest = !viewer->is_stale && painter->progress.is_done;
        if (is_at_rest) count_at_rest(painter);
        paint(painter);
        painter->has_begun = true;
        hh_session_report(viewer->session);
        update_title(painter);
        if (!is_at_rest || viewer->is_exposed) {
            hh_canvas_show(&painter->canvas);
            glfwSwapBuffers(viewer->window);
            viewer->is_exposed = false;
        }

        if (is_moving || viewer->is_stale || !painter->progress.is_done)
            glfwPollEvents();
        else
            glfwWaitEventsTimeout(watch_interval);
    }
    return true;
}

bool hh_run_view(hh_session *session) {
    const hh_options *options = session->options;
    hh_viewer viewer = {.session = session,
                        .path = options->path,
                        .is_playing = isnan(options->time),
                        .is_untried = true,
                        .preset = -1};
    const char *effect = options->operand ? options->operand : hh_gallery(&session->names).items[0];
    bool succeeded = hh_viewer_start(&viewer, effect) && open_window(&viewer);
    if (succeeded) {
        fprintf(stderr, "%s\n", hh_command_usages[HH_COMMAND_VIEW].details);
        Painter painter = {&viewer, hh_renderer_new(), .speed = 0};
        succeeded = run_window(&painter);
        hh_renderer_free(painter.renderer);
        hh_canvas_free(&painter.canvas);
        hh_arena_free(&painter.title_arena);
    }
    glfwTerminate();
    return succeeded;
}
