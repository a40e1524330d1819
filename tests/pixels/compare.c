// pixels_compare EFFECT COUNT: draws an effect with GL, and says how the rasteriser's picture
// differs. It also debugs COUNT different random pixels, as a click would, and compares the
// colours that those give.
#include "cpu/footprint.h"
#include "cpu/runner.h"
#include "cpu/whole_frame.h"
#include "inspect/debugger/debugger.h"
#include "native/assets.h"
#include "native/builtin_meshes.h"
#include "native/canvas.h"
#include "native/headless.h"
#include "native/shaders.h"
#include "render/render.h"
#include "scene/glib/glib.h"
#include "scene/scene.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 320, HEIGHT = 240, TOLERANCE = 3 };

static hh_arena arena;
static hh_diagnostics diagnostics = {.arena = &arena};
static hh_input_map map;
typedef uint8_t Picture[HEIGHT][WIDTH][4];
// The second and the third are moved by a little more than GL may round a vertex.
static Picture drawn, nudged[2];

static void check(bool holds) {
    if (holds) return;
    fprintf(stderr, "%s\n", diagnostics.list.items[diagnostics.list.count - 1].message);
    exit(1);
}

static hh_scene *open_scene(const char *effect) {
    hh_scene *scene = hh_scene_new();
    hh_shader_files shaders;
    check(hh_read_shaders(&arena, effect, &shaders, &diagnostics) &&
          hh_scene_set_script(scene, hh_read_script(&shaders.files, &diagnostics), false,
                              &diagnostics));
    hh_load_assets(scene, &shaders, &diagnostics);
    hh_scene_set_mesh(scene, hh_builtin_mesh(scene->script->whole->opening.mesh, &diagnostics));
    scene->width = WIDTH;
    scene->height = HEIGHT;
    scene->time = 0.6;
    return scene;
}

static void draw_with_gl(hh_renderer *renderer, const hh_frame *frame, float nudge,
                         Picture picture) {
    for (const hh_pass *pass = frame->picture.items;
         pass < frame->picture.items + frame->picture.count; pass++)
        for (int i = 0; i < pass->draws.count && !hh_first_target(pass->attachments); i++)
            pass->draws.items[i].lens = (hh_lens){{2 * nudge / WIDTH, nudge / HEIGHT}, nudge != 0};
    hh_canvas canvas = {0};
    check(hh_canvas_resize(&canvas, WIDTH, HEIGHT, 0, &diagnostics));
    hh_canvas_suit(&canvas, frame);
    check(hh_render(renderer, frame, HH_PATH_STAGE, &(hh_progress){0}, &diagnostics));
    hh_canvas_read(&canvas, 4, &picture[0][0][0]);
}

static bool is_within(int levels, const float color[4], const uint8_t bytes[4]) {
    for (int i = 0; i < 3; i++)
        if (!(fabsf(color[i] * 255 - (float)bytes[i]) <= (float)levels)) return false;
    return true;
}

static bool is_like(const float color[4], const uint8_t bytes[4]) {
    return is_within(TOLERANCE, color, bytes);
}

// A driver may round each blend its own way, by a level.
static int tolerance_for(const hh_debuggee *debuggee, const hh_pixel_history *history) {
    int levels = TOLERANCE;
    for (int i = 0; i < history->event_count; i++) {
        const hh_pixel_event *event = &history->events[i];
        levels += event->fate == HH_DRAWN && hh_draw_numbered(debuggee, event->draw)->state.blend;
    }
    return levels;
}

// By GL alone: the neighbours have about the same colour, and a nudge changes nothing.
static bool is_smooth(int x, int y) {
    enum { EDGE = 24 };
    for (int i = 0; i < 9 * 3; i++)
        if (abs(drawn[y - 1 + i / 9][x - 1 + i / 3 % 3][i % 3] - drawn[y][x][i % 3]) > EDGE)
            return false;
    for (int i = 0; i < 2 * 3; i++)
        if (abs(nudged[i / 3][y][x][i % 3] - drawn[y][x][i % 3]) > 1) return false;
    return true;
}

// Whether stepping to the end of the fragment shader leaves the colour that the history has.
static bool ends_with_color(const hh_debuggee *debuggee, const hh_pixel_history *history) {
    if (history->chosen < 0) return true;
    const hh_pixel_event *event = &history->events[history->chosen];
    const hh_draw *draw = hh_draw_numbered(debuggee, event->draw);
    hh_invocation fragment = {HH_FRAGMENT,   draw,       event->primitive,
                              event->output, history->x, history->y};
    hh_arena scratch = {0};
    const hh_moment *end = hh_moment_at(&scratch, &fragment, HH_MOST_STEPS, &diagnostics);
    check(end);
    bool is_same = end->is_discarded == (event->fate == HH_DISCARDED);
    for (int i = 0; !end->is_discarded && i < end->variables.count; i++)
        if (end->variables.items[i].variable ==
            hh_color_of(draw->pipeline->stages[HH_FRAGMENT].shader))
            is_same &= !memcmp(end->variables.items[i].words, (const uint32_t *)event->shaded.color,
                               sizeof(float[3]));
    hh_arena_free(&scratch);
    return is_same;
}

static hh_pixel_history search_for(const hh_debuggee *debuggee, hh_pixel_aim aim, int x, int y) {
    hh_pixel_search search;
    check(hh_start_pixel_search(&search, debuggee, aim, x, y, &diagnostics) &&
          hh_search_pixel(&search, &map, debuggee, INFINITY, &diagnostics));
    return search.history;
}

// GL takes a line's values from its point that is nearest to the pixel's centre, and so does the
// debugger. With one sample, llvmpipe takes them from its point in the pixel's column, or if the
// line is steep, in its row. This shades the fragment there.
static hh_shaded shaded_in_column(const hh_draw *draw, const hh_pixel_event *event) {
    hh_shaded shaded = event->shaded;
    if (hh_output_primitive(draw).kind != HH_LINES) return shaded;
    hh_chunk line;
    hh_footprint footprints[3];
    check(hh_output_of(&arena, draw, event->primitive, event->output, &line, &diagnostics));
    check(hh_find_footprints(footprints, draw, &line, 0));
    // Its last two sides run along it, half a pixel away.
    hh_plane side = footprints->sides[2];
    double x = shaded.x + 0.5, y = shaded.y + 0.5,
           across = side.x * x + side.y * y + side.constant - 0.5;
    *(side.y == 1 ? &y : &x) -= across;

    hh_machine machine;
    const hh_shader *shader = draw->pipeline->stages[HH_FRAGMENT].shader;
    hh_machine_start(&machine, &arena, hh_code_for_shader(&arena, shader, (hh_code_options){0}),
                     hh_environment_of(draw, HH_FRAGMENT));
    machine.has_quads = true;
    hh_load_quad(&machine, draw, footprints, x, y, 0);
    check(hh_run_or_fail(&machine, 4, &diagnostics));
    shaded.depth = hh_fragment_at(footprints, x, y).window[2];
    hh_read_fragment(&machine, 0, &shaded);
    return shaded;
}

static bool is_like_in_column(const hh_debuggee *debuggee, const hh_pixel_history *history) {
    hh_pixel pixel = {0};
    hh_clear_pixel(&pixel, &debuggee->frame.picture.items[0].clear);
    for (int i = 0; i < history->event_count; i++) {
        const hh_draw *draw = hh_draw_numbered(debuggee, history->events[i].draw);
        hh_shaded shaded = shaded_in_column(draw, &history->events[i]);
        hh_merge_fragment(&pixel, &draw->state, &shaded);
    }
    return is_within(1, pixel.color, drawn[history->y][history->x]);
}

static bool is_like_a_tied_fragment(const hh_pixel_history *history) {
    for (const hh_pixel_event *event = history->events;
         event < history->events + history->event_count; event++)
        if (event->is_tied && is_within(1, event->shaded.color, drawn[history->y][history->x]))
            return true;
    return false;
}

typedef enum { SAME, TIED, IN_COLUMN, WRONG, VERDICTS } Verdict;

static Verdict judge(const hh_debuggee *debuggee, int x, int y) {
    hh_pixel_history history = search_for(debuggee, HH_THAT_PIXEL, x, y);
    if (!ends_with_color(debuggee, &history)) return WRONG;
    if (is_within(tolerance_for(debuggee, &history), hh_pixel_of(&history)->color, drawn[y][x]))
        return SAME;
    return is_like_a_tied_fragment(&history)       ? TIED
           : is_like_in_column(debuggee, &history) ? IN_COLUMN
                                                   : WRONG;
}

// All but the picture's border, in a random order.
static struct { int x, y; } places[(WIDTH - 2) * (HEIGHT - 2)];

static void shuffle_pixels(void) {
    uint32_t random = 1;
    for (int i = 0; i < HH_COUNT(places); i++) {
        random = random * 1664525 + 1013904223;
        int other = (int)((uint64_t)random * (uint64_t)(i + 1) >> 32);
        places[i] = places[other];
        places[other].x = 1 + i % (WIDTH - 2);
        places[other].y = 1 + i / (WIDTH - 2);
    }
}

// Takes pixels of the effect that are away from edges. A picture of lines has few, and its
// background makes up the count.
static void print_verdicts(const hh_debuggee *debuggee, const float *background, int count) {
    int verdicts[VERDICTS] = {0}, of_background = 0;
    for (int i = 0; count && i < 2 * HH_COUNT(places); i++) {
        int x = places[i % HH_COUNT(places)].x, y = places[i % HH_COUNT(places)].y;
        bool takes_background = i >= HH_COUNT(places);
        if (!is_smooth(x, y) || is_like(background, drawn[y][x]) != takes_background) continue;
        Verdict verdict = judge(debuggee, x, y);
        if (verdict == WRONG) fprintf(stderr, "wrong at %d,%d\n", x, HEIGHT - 1 - y);
        verdicts[verdict]++;
        of_background += takes_background;
        count--;
    }
    printf("\"background\":%d,\"same\":%d,\"tied\":%d,\"inColumn\":%d,\"wrong\":%d,", of_background,
           verdicts[SAME], verdicts[TIED], verdicts[IN_COLUMN], verdicts[WRONG]);
}

// A search leaves most primitives out. Even at edges, it must give just what all of them do.
static int count_missed(const hh_debuggee *debuggee, const hh_pixel *whole, const float *background,
                        int squares) {
    int missed = 0;
    for (int i = 0; squares && i < HH_COUNT(places); i++) {
        if (is_like(background, drawn[places[i].y][places[i].x])) continue;
        squares--;
        hh_pixel_history history = search_for(debuggee, HH_PIXELS_AROUND, places[i].x, places[i].y);
        for (int k = 0; k < HH_COUNT(history.pixels); k++) {
            int x = history.window.left + k % HH_PIXELS_ACROSS,
                y = history.window.bottom + k / HH_PIXELS_ACROSS;
            if (x < 0 || y < 0 || x >= WIDTH || y >= HEIGHT) continue;
            const hh_pixel *found = &history.pixels[k], *wanted = &whole[y * WIDTH + x];
            bool differs = found->depth != wanted->depth || found->stencil != wanted->stencil;
            for (int channel = 0; channel < 4; channel++)
                differs |= found->color[channel] != wanted->color[channel];
            missed += differs;
        }
    }
    return missed;
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    hh_scene *scene = open_scene(argv[1]);
    check(hh_start_headless_gl(&diagnostics));
    scene->renderer = hh_renderer_new();
    hh_frame frame;
    check(hh_scene_frame(scene, &frame, &diagnostics));
    draw_with_gl(scene->renderer, &frame, 1 / 32.0F, nudged[0]);
    draw_with_gl(scene->renderer, &frame, -1 / 32.0F, nudged[1]);
    draw_with_gl(scene->renderer, &frame, 0, drawn);
    scene->read_contents = hh_read_contents;
    hh_debuggee debuggee;
    check(hh_open_debuggee(&arena, scene, &debuggee, &diagnostics));
    const hh_pixel *pixels = hh_rasterize_frame(&debuggee.frame, &diagnostics);
    check(pixels);

    hh_clear clear = debuggee.frame.picture.items[0].clear;
    const float *background = clear.color;
    int covered = 0, different = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            bool differs = !is_like(pixels[y * WIDTH + x].color, drawn[y][x]);
            covered += differs || !is_like(background, drawn[y][x]);
            different += differs;
        }
    }
    printf("{\"covered\":%d,\"different\":%d,", covered, different);
    int count = (int)strtol(argv[2], NULL, 10);
    shuffle_pixels();
    print_verdicts(&debuggee, background, count);
    printf("\"missed\":%d}\n", count_missed(&debuggee, pixels, background, 1 + count / 10));
    return 0;
}
