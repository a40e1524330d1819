// A trace as JSON.
#include "base/json.h"
#include "effect/describe.h"
#include "inspect/inspect.h"
#include "inspect/space.h"

// Each step lists every local, so a large array in a long loop could fill any memory.
enum { MAX_TRACE_BYTES = 64 << 20 };

static void print_value(hh_text *json, const char *key, const hh_type *type,
                        const uint32_t *words) {
    if (type->kind == HH_STRUCT) {
        hh_json_begin_object(json, key);
        for (const hh_field *field = type->fields; field < type->fields + type->length; field++)
            print_value(json, field->name, field->type, words + field->offset);
        hh_json_end_object(json);
    } else if (type->kind == HH_ARRAY) {
        hh_json_begin_array(json, key);
        for (int i = 0; i < type->length; i++)
            print_value(json, NULL, type->element, words + i * type->element->words);
        hh_json_end_array(json);
    } else {
        hh_describe_value(json, key, type, words);
    }
}

static const char *name_of(const hh_variable *variable) {
    return hh_is_input_or_output(variable) ? variable->link_name : variable->name;
}

static void print_values(hh_text *json, const char *key, const hh_traced_values *values) {
    hh_json_begin_object(json, key);
    for (int i = 0; i < values->count; i++) {
        const hh_traced_value *value = &values->items[i];
        const char *name = name_of(value->variable);
        if (value->caller) name = hh_format(json->arena, "%s.%s", value->caller, name);
        print_value(json, name, value->type, value->words);
    }
    hh_json_end_object(json);
}

static void print_outputs_that_are(hh_text *json, const char *key, const hh_step *step,
                                   hh_freshness freshness) {
    hh_json_begin_array(json, key);
    for (int i = 0; step->is_emit && i < step->outputs.count; i++)
        if (step->outputs.items[i].freshness == freshness)
            hh_json_string(json, NULL, name_of(step->outputs.items[i].variable));
    hh_json_end_array(json);
}

static void print_screen_point(hh_text *json, const char *key, hh_lens lens, vec4 clip) {
    hh_apply_lens(lens, clip);
    vec2 screen;
    if (!hh_clip_to_screen(clip, screen)) {
        hh_json_null(json, key);
        return;
    }
    hh_json_begin_array(json, key);
    hh_json_number(json, NULL, screen[0]);
    hh_json_number(json, NULL, screen[1]);
    hh_json_end_array(json);
}

static void print_step(hh_text *json, const hh_trace *trace, int index, hh_primitive output,
                       hh_lens lens) {
    const hh_step *step = &trace->steps.items[index];
    const char *amplified = step->is_emit ? "emit" : "end";
    hh_json_begin_object(json, NULL);
    hh_json_string(json, "kind", trace->stage == HH_VERTEX ? "vertex" : amplified);
    hh_json_string(json, "file", step->place.file);
    hh_json_number(json, "line", step->place.line);
    hh_json_boolean(json, "dropped", step->is_dropped);
    hh_json_number(json, "invocation", step->invocation);
    print_values(json, "outputs", &step->outputs);
    print_values(json, "locals", &step->locals);
    print_outputs_that_are(json, "kept", step, HH_KEPT);
    print_outputs_that_are(json, "unwritten", step, HH_UNWRITTEN);

    vec4 clip = {0};
    if (step->is_emit) hh_step_position(step, clip);
    print_screen_point(json, "screen", lens, clip);
    hh_json_begin_array(json, "joins");
    if (hh_strip_length(trace, index) >= output.corners)
        for (int back = output.corners - 1; back > 0; back--)
            hh_json_number(json, NULL, index - back);
    hh_json_end_array(json);
    hh_json_end_object(json);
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
    hh_json_begin_object(&json, NULL);
    hh_json_number(&json, "primitive", primitive);
    hh_json_begin_array(&json, "inputs");
    for (int corner = 0; corner < draw.feed.primitive.corners; corner++) {
        hh_json_new_line(&json);
        print_values(&json, NULL, &trace->inputs[corner]);
    }
    hh_json_new_line(&json);
    hh_json_end_array(&json);
    hh_json_begin_array(&json, "corners");
    for (int corner = 0; corner < draw.feed.primitive.corners; corner++) {
        vec4 clip;
        hh_input_position(scene, &draw, trace, primitive, corner, clip);
        print_screen_point(&json, NULL, lens, clip);
    }
    hh_json_end_array(&json);
    hh_json_begin_array(&json, "steps");
    for (int i = 0; i < trace->steps.count; i++) {
        hh_json_new_line(&json);
        print_step(&json, trace, i, hh_output_primitive(&draw), lens);
        if (json.length > MAX_TRACE_BYTES) {
            hh_fail(diagnostics, "the trace is larger than the limit of %d MB",
                    MAX_TRACE_BYTES >> 20);
            return NULL;
        }
    }
    hh_json_new_line(&json);
    hh_json_end_array(&json);
    hh_json_end_object(&json);
    return json.chars;
}
