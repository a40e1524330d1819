// A trace as JSON.
#include "effect/describe.h"
#include "inspect/inspect.h"
#include "inspect/space.h"

// Each step lists every local, so a large array in a long loop could fill any memory.
enum { MAX_TRACE_BYTES = 64 << 20 };

static void print_value(hh_text *json, const hh_type *type, const uint32_t *words) {
    bool is_struct = type->kind == HH_STRUCT;
    if (!is_struct && type->kind != HH_ARRAY) {
        hh_print_json_words(json, type, words);
        return;
    }
    hh_print(json, is_struct ? "{" : "[");
    for (int i = 0; i < type->length; i++) {
        if (i) hh_print(json, ",");
        if (is_struct) {
            hh_print(json, "\"%s\":", type->fields[i].name);
            print_value(json, type->fields[i].type, words + type->fields[i].offset);
        } else {
            print_value(json, type->element, words + i * type->element->words);
        }
    }
    hh_print(json, is_struct ? "}" : "]");
}

static const char *name_of(const hh_variable *variable) {
    return variable->storage >= HH_INPUT ? variable->link_name : variable->name;
}

static void print_values(hh_text *json, const hh_traced_values *values) {
    const char *separator = "";
    hh_print(json, "{");
    for (int i = 0; i < values->count; i++) {
        const char *caller = values->items[i].caller;
        hh_print(json, "%s\"%s%s%s\":", separator, caller ? caller : "", caller ? "." : "",
                 name_of(values->items[i].variable));
        print_value(json, values->items[i].type, values->items[i].words);
        separator = ",";
    }
    hh_print(json, "}");
}

static void print_outputs_that_are(hh_text *json, const hh_step *step, hh_freshness freshness) {
    const char *separator = "";
    for (int i = 0; step->is_emit && i < step->outputs.count; i++) {
        if (step->outputs.items[i].freshness != freshness) continue;
        hh_print(json, "%s\"%s\"", separator, name_of(step->outputs.items[i].variable));
        separator = ",";
    }
}

static void print_screen_point(hh_text *json, hh_lens lens, vec4 clip) {
    hh_apply_lens(lens, clip);
    vec2 screen;
    if (hh_clip_to_screen(clip, screen))
        hh_print(json, "[%g,%g]", screen[0], screen[1]);
    else
        hh_print(json, "null");
}

static void print_step(hh_text *json, const hh_trace *trace, int index, hh_primitive output,
                       hh_lens lens) {
    const hh_step *step = &trace->steps.items[index];
    hh_print(json, "{\"kind\":\"%s\",\"line\":%d,\"dropped\":%s,\"invocation\":%d,\"outputs\":",
             trace->stage == HH_VERTEX ? "vertex"
             : step->is_emit           ? "emit"
                                       : "end",
             step->place.line, hh_json_bool(step->is_dropped), step->invocation);
    print_values(json, &step->outputs);
    hh_print(json, ",\"locals\":");
    print_values(json, &step->locals);
    hh_print(json, ",\"kept\":[");
    print_outputs_that_are(json, step, HH_KEPT);
    hh_print(json, "],\"unwritten\":[");
    print_outputs_that_are(json, step, HH_UNWRITTEN);

    vec4 clip = {0};
    if (step->is_emit) hh_step_position(step, clip);
    hh_print(json, "],\"screen\":");
    print_screen_point(json, lens, clip);
    hh_print(json, ",\"joins\":[");
    if (hh_strip_length(trace, index) >= output.corners)
        for (int back = output.corners - 1; back > 0; back--)
            hh_print(json, back > 1 ? "%d," : "%d", index - back);
    hh_print(json, "]}");
}

const char *hh_scene_trace(hh_arena *arena, hh_scene *scene, uint32_t primitive,
                           hh_diagnostics *diagnostics) {
    hh_marks *marks = &scene->state->marks;
    if (marks->update && !marks->update(scene, diagnostics)) return NULL;
    hh_draw draw;
    const hh_trace *trace = hh_trace_scene(arena, scene, primitive, &draw, diagnostics);
    if (!trace) return NULL;
    hh_lens lens = marks->lens;

    // A line for each corner and each step keeps it readable in a terminal.
    hh_text json = {.arena = arena};
    hh_print(&json, "{\"primitive\":%u,\"inputs\":[", primitive);
    for (int corner = 0; corner < draw.feed.primitive.corners; corner++) {
        hh_print(&json, corner ? ",\n" : "\n");
        print_values(&json, &trace->inputs[corner]);
    }
    hh_print(&json, "\n],\"corners\":[");
    for (int corner = 0; corner < draw.feed.primitive.corners; corner++) {
        vec4 clip;
        hh_input_position(scene, &draw, trace, primitive, corner, clip);
        if (corner) hh_print(&json, ",");
        print_screen_point(&json, lens, clip);
    }
    hh_print(&json, "],\"steps\":[");
    for (int i = 0; i < trace->steps.count; i++) {
        hh_print(&json, i ? ",\n" : "\n");
        print_step(&json, trace, i, hh_output_primitive(&draw), lens);
        if (json.length > MAX_TRACE_BYTES) {
            hh_fail(diagnostics, "the trace is larger than the limit of %d MB",
                    MAX_TRACE_BYTES >> 20);
            return NULL;
        }
    }
    hh_print(&json, "\n]}");
    return json.chars;
}
