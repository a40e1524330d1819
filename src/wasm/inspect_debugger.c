// The debugger's exports, and those that dress a frame. web/core/debugger.ts calls them.
#include "base/json.h"
#include "base/number.h"
#include "inspect/debugger/debugger.h"
#include "inspect/dressing.h"
#include "wasm/call.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static hh_arena *const arena = &hh_this_call.arena;
static hh_diagnostics *const diagnostics = &hh_this_call.diagnostics;
static hh_text *const result = &hh_this_call.result;

struct hh_view_tools {
    hh_dressing dressing;
    hh_input_map map;
    hh_pixel_search search;
};

static void dress(hh_view *view, hh_frame *frame) {
    if (frame) {
        hh_dress_frame(arena, view->scene, &view->tools->dressing, frame);
        return;
    }
    hh_show_variable(&view->tools->dressing, 0, NULL);
    hh_free_input_map(&view->tools->map);
    free(view->tools);
}

static struct hh_view_tools *tools_of(hh_view *view) {
    if (!view->tools) view->tools = calloc(1, sizeof *view->tools);
    if (!view->tools) abort();
    view->dress = dress;
    return view->tools;
}

static bool open_debuggee(hh_view *view, hh_debuggee *debuggee) {
    return hh_has_effect_and_mesh(view) &&
           hh_open_debuggee(arena, view->scene, debuggee, diagnostics);
}

static bool read_stage(const char *key, int *stage) {
    *stage = key ? (int)hh_stage_keyed(key) : HH_LAST_STAGE;
    return *stage != HH_STAGE_COUNT || hh_fail(diagnostics, "unknown stage '%s'", key);
}

// A line for each: its number, a space, and its file.
static hh_breakpoints read_breakpoints(const char *text) {
    hh_breakpoints breakpoints = {0};
    while (text && strchr(text, ' ')) {
        const char *file = strchr(text, ' ') + 1;
        size_t length = strcspn(file, "\n");
        double line = hh_read_number(text, (size_t)(file - 1 - text));
        if (line > 0 && line < INT32_MAX)
            HH_PUSH(arena, breakpoints,
                    (hh_breakpoint){hh_copy_string(arena, file, length), (int)line});
        text = file[length] ? file + length + 1 : NULL;
    }
    return breakpoints;
}

HH_EXPORT("debug")
void hh_web_debug(hh_view *view, int draw, double primitive, double output, int x, int y,
                  const char *stage, int cause, int step, const char *motion,
                  const char *breakpoints) {
    hh_debuggee debuggee;
    if (!open_debuggee(view, &debuggee) || !hh_check_count("the primitive", primitive) ||
        !hh_check_count("the output", output))
        return;
    hh_debug_request request = {
        draw,
        {(uint32_t)primitive, (uint32_t)output, x >= 0, x, view->scene->height - 1 - y},
        .cause = cause,
        .step = step,
        .breakpoints = read_breakpoints(breakpoints)};
    int found = HH_FIND_WORD(hh_motion_names, motion);
    if (found < 0) hh_fail(diagnostics, "unknown motion '%s'", motion);
    request.motion = (hh_motion)found;
    if (found >= 0 && read_stage(stage, &request.stage))
        hh_print_debug_state(result, NULL, &debuggee, &request, diagnostics);
}

HH_EXPORT("startPixel") void hh_web_start_pixel(hh_view *view, const char *aim, int x, int y) {
    static const char *const aims[HH_PIXEL_AIM_COUNT] = {[HH_NO_PIXEL] = "none",
                                                         [HH_THAT_PIXEL] = "that",
                                                         [HH_NEAREST_PIXEL] = "nearest",
                                                         [HH_PIXELS_AROUND] = "around"};
    int found = HH_FIND_WORD(aims, aim);
    hh_debuggee debuggee;
    if ((found >= 0 || hh_fail(diagnostics, "unknown aim '%s'", aim)) &&
        open_debuggee(view, &debuggee))
        hh_start_pixel_search(&tools_of(view)->search, &debuggee, (hh_pixel_aim)found, x,
                              debuggee.frame.height - 1 - y, diagnostics);
}

// Gives the share of the frame that is mapped, and in the end the history.
HH_EXPORT("searchPixel") void hh_web_search_pixel(hh_view *view, double work) {
    struct hh_view_tools *tools = tools_of(view);
    hh_debuggee debuggee;
    if (!open_debuggee(view, &debuggee) ||
        !hh_search_pixel(&tools->search, &tools->map, &debuggee, work, diagnostics))
        return;
    if (!tools->search.is_done) {
        hh_json_number(result, NULL, hh_share_mapped(&tools->map));
        return;
    }
    hh_json_begin_object(result, NULL);
    hh_print_pixel_history(result, &debuggee, &tools->search.history);
    hh_json_end_object(result);
}

HH_EXPORT("measureVariable")
void hh_web_measure_variable(hh_view *view, int number, const char *key, const char *name,
                             int line) {
    hh_debuggee debuggee;
    int stage;
    if (!open_debuggee(view, &debuggee) || !read_stage(key, &stage)) return;
    const hh_draw *draw = hh_draw_numbered(&debuggee, number);
    if (!draw) draw = &debuggee.selected;
    hh_shown_variable shown = {key ? (hh_stage)stage : hh_stage_showing(draw->pipeline, name), name,
                               line};
    int object = hh_object_number(&debuggee, draw);
    hh_scene *scene = view->scene;
    if (!hh_measure_shown(scene, &scene->script->objects.items[object], &shown, diagnostics))
        return;
    hh_json_begin_object(result, NULL);
    hh_json_number(result, "object", object);
    hh_json_string(result, "stage", hh_stages[shown.stage].key);
    hh_json_number(result, "low", shown.low);
    hh_json_number(result, "high", shown.high);
    hh_json_end_object(result);
}

HH_EXPORT("showVariable")
void hh_web_show_variable(hh_view *view, int object, const char *key, const char *name, int line,
                          float low, float high) {
    hh_shown_variable shown = {key ? hh_stage_keyed(key) : HH_STAGE_COUNT, name, line, low, high};
    hh_show_variable(&tools_of(view)->dressing, object, name ? &shown : NULL);
}

HH_EXPORT("setLineWidth") void hh_web_set_line_width(hh_view *view, float pixels) {
    tools_of(view)->dressing.line_width = pixels;
}
