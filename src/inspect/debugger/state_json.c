// One step of one invocation as JSON.
#include "inspect/debugger/debugger.h"
#include "inspect/debugger/vectors.h"
#include "inspect/values_json.h"

#include <string.h>

typedef struct {
    hh_text *json;
    hh_scene scene; // With the object that is debugged selected.
    hh_lineage lineage;
    hh_position position;
    const hh_moment *moment;
    hh_vector_frame vectors;
} Printer;

static void print_place(hh_text *json, hh_place place) {
    hh_json_string(json, "stage", hh_stages[place.stage].key);
    hh_json_string(json, "file", place.file);
    hh_json_number(json, "line", place.line);
}

static void print_clip(const Printer *p, const char *key, const void *position) {
    vec4 clip;
    memcpy(clip, position, sizeof clip);
    hh_json_screen_point(p->json, key, &p->scene, clip);
}

// The lineage

static const char *label_of(hh_arena *arena, const hh_cause *cause) {
    const hh_invocation *invocation = &cause->invocation;
    if (cause->emit) return hh_format(arena, "emit %d", cause->emit);
    if (invocation->stage == HH_FRAGMENT)
        return hh_format(arena, "pixel %d,%d", invocation->x,
                         invocation->draw->height - 1 - invocation->y);
    bool is_vertex = invocation->stage == HH_VERTEX || invocation->stage == HH_TESS_EVALUATION;
    return hh_format(arena, is_vertex ? "vertex %u" : "invocation %u", invocation->index);
}

static void print_lineage(const Printer *p) {
    hh_text *json = p->json;
    const hh_lineage *lineage = &p->lineage;
    const hh_draw *draw = lineage->draw;
    hh_json_begin_object(json, "input");
    hh_json_string(json, "noun", hh_topologies[draw->feed.primitive.kind].noun);
    hh_json_number(json, "number", lineage->subject.primitive);
    hh_json_end_object(json);

    hh_json_begin_object(json, "output");
    hh_json_string(json, "noun", hh_topologies[hh_output_primitive(draw).kind].noun);
    hh_json_number(json, "number", lineage->subject.output);
    hh_json_number(json, "count", lineage->output_count);
    hh_json_begin_array(json, "corners");
    for (size_t i = 0; i < lineage->output.index_count; i++)
        print_clip(p, NULL, lineage->output.vertices + i * (size_t)draw->pipeline->columns.count);
    hh_json_end_array(json);
    hh_json_end_object(json);

    hh_json_begin_object(json, "causes");
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) {
        if (!lineage->stages[stage].count) continue;
        hh_json_begin_array(json, hh_stages[stage].key);
        for (int i = 0; i < lineage->stages[stage].count; i++)
            hh_json_string(json, NULL, label_of(json->arena, &lineage->stages[stage].items[i]));
        hh_json_end_array(json);
    }
    hh_json_end_object(json);
}

// Variables

static void print_nan(const Printer *p, hh_nan_source nan) {
    hh_text *json = p->json;
    hh_position position = p->position;
    nan = hh_nan_origin(&p->lineage, &position, nan);
    hh_json_begin_object(json, "nan");
    nan.place.stage = position.stage;
    print_place(json, nan.place);
    hh_json_number(json, "cause", position.cause);
    hh_json_number(json, "step", position.step < 0 ? 0 : position.step);
    hh_json_string(json, "input", nan.input ? hh_shown_name(nan.input) : NULL);
    hh_json_end_object(json);
}

static void print_vector(const Printer *p, const hh_variable *variable, const hh_type *type,
                         const uint32_t *words) {
    hh_text *json = p->json;
    hh_json_begin_object(json, NULL);
    hh_json_string(json, "guess",
                   hh_reading_names[hh_guess_reading(&p->vectors, variable, type, words)]);
    for (hh_reading reading = 0; reading < HH_READING_COUNT; reading++) {
        vec4 clip;
        hh_place_vector(&p->vectors, type, words, reading, clip);
        print_clip(p, hh_reading_names[reading], clip);
    }
    hh_json_end_object(json);
}

// A vector, or each of a short array of them.
static void print_vectors(const Printer *p, const hh_live_variable *live) {
    const hh_type *type = live->variable->type, *element = type->element ? type->element : type;
    if (!hh_is_drawable(element) || type->words / element->words > HH_MOST_CORNERS) return;
    hh_json_begin_array(p->json, "vectors");
    for (int word = 0; word < type->words; word += element->words)
        print_vector(p, live->variable, element, live->words + word);
    hh_json_end_array(p->json);
}

static void print_variable(const Printer *p, const hh_live_variable *live) {
    static const char *const kinds[HH_STORAGE_COUNT] = {
        [HH_LOCAL] = "local",     [HH_PARAMETER] = "local", [HH_GLOBAL] = "global",
        [HH_UNIFORM] = "uniform", [HH_INPUT] = "input",     [HH_OUTPUT] = "output"};
    hh_text *json = p->json;
    const hh_variable *variable = live->variable;
    hh_json_new_line(json);
    hh_json_begin_object(json, NULL);
    hh_json_string(json, "name", hh_shown_name(variable));
    hh_json_string(json, "kind", variable->is_constant ? "constant" : kinds[variable->storage]);
    if (live->function) hh_json_string(json, "function", live->function->name);
    hh_json_string(json, "type", hh_type_name(json->arena, variable->type));
    hh_json_value(json, "value", variable->type, live->words);
    for (int axis = 0; axis < 2; axis++)
        if (live->slopes[axis])
            hh_json_value(json, axis ? "dFdy" : "dFdx", variable->type,
                          (const uint32_t *)live->slopes[axis]);
    if (live->written_step >= 0) {
        hh_json_begin_object(json, "written");
        print_place(json, live->written_place);
        hh_json_number(json, "step", live->written_step);
        hh_json_end_object(json);
    }
    if (live->nan.is_known) print_nan(p, live->nan);
    print_vectors(p, live);
    hh_json_end_object(json);
}

// What lines produce

// One that takes more than a word is left out.
static void print_index(hh_text *text, const hh_node *index) {
    // A guard may stand round it.
    if (index->kind == HH_CALL && hh_starts_with(index->function->name, "safe_"))
        index = index->children[0];
    if (index->kind == HH_LITERAL)
        hh_print(text, "[%u]", index->bits);
    else
        hh_print(text, "[%s]", index->kind == HH_VARIABLE ? index->variable->name : "…");
}

// For a member of a control shader's array of blocks, the name of that array. Otherwise NULL.
static const char *block_array_of(const hh_node *node) {
    const hh_variable *variable = node->kind == HH_VARIABLE ? node->variable : NULL;
    if (!variable || !hh_is_per_corner(node->place.stage, variable)) return NULL;
    return hh_starts_with(variable->name, "gl_") ? "gl_out" : variable->block;
}

// Such as "p.xy", "colors[i]" and "gl_out[gl_InvocationID].gl_Position".
static void print_target(hh_text *text, const hh_node *node) {
    if (node->kind == HH_VARIABLE || node->kind == HH_DECLARE) {
        hh_print(text, "%s", hh_shown_name(node->variable));
        return;
    }
    const hh_node *whole = node->children[0];
    // The tree has the index on the member, and the text has it on the block.
    const char *blocks = node->kind == HH_INDEX ? block_array_of(whole) : NULL;
    if (blocks)
        hh_print(text, "%s", blocks);
    else
        print_target(text, whole);
    if (node->kind == HH_FIELD) hh_print(text, ".%s", whole->type->fields[node->field].name);
    for (int i = 0; node->kind == HH_SWIZZLE && i < node->type->words; i++)
        hh_print(text, i ? "%c" : ".%c", "xyzw"[node->swizzle[i]]);
    if (node->kind == HH_INDEX) print_index(text, node->children[1]);
    if (blocks) hh_print(text, ".%s", whole->variable->name);
}

// Empty for a test.
static const char *name_of(hh_arena *arena, const hh_product *product) {
    if (product->kind == HH_AT_CALL) return product->variable->name;
    if (product->kind != HH_AT_VALUE) return product->kind == HH_AT_RETURN ? "return" : "";
    hh_text text = {.arena = arena};
    print_target(&text, product->node);
    return text.chars;
}

static void print_product(hh_text *json, const hh_product *product) {
    hh_json_string(json, "name", name_of(json->arena, product));
    hh_json_value(json, "value", product->type, product->words);
}

// Of those that one line gave to one name, only the last.
static void print_products(const Printer *p) {
    hh_text *json = p->json;
    const hh_product *all = p->moment->products.items;
    int count = p->moment->products.count;
    hh_json_begin_array(json, "products");
    for (int i = 0; i < count; i++) {
        bool is_stale = false;
        for (int k = i + 1; k < count && !is_stale; k++)
            is_stale = hh_same_line(all[i].place, all[k].place) &&
                       hh_equal(name_of(json->arena, &all[i]), name_of(json->arena, &all[k]));
        if (is_stale) continue;
        hh_json_new_line(json);
        hh_json_begin_object(json, NULL);
        print_place(json, all[i].place);
        print_product(json, &all[i]);
        hh_json_number(json, "step", all[i].step);
        hh_json_end_object(json);
    }
    hh_json_end_array(json);
}

static bool print_log(hh_text *json, const hh_invocation *invocation, int most,
                      hh_diagnostics *diagnostics) {
    hh_step_log log = {0};
    if (!hh_log_steps(json->arena, invocation, most, &log, diagnostics)) return false;
    hh_json_begin_array(json, "steps");
    for (const hh_logged_step *step = log.items; step < log.items + log.count; step++) {
        hh_json_new_line(json);
        hh_json_begin_object(json, NULL);
        hh_json_string(json, "file", step->place.file);
        hh_json_number(json, "line", step->place.line);
        hh_json_number(json, "depth", step->depth);
        hh_json_begin_array(json, "products");
        for (int i = 0; i < step->products.count; i++) {
            hh_json_begin_object(json, NULL);
            print_product(json, &step->products.items[i]);
            hh_json_end_object(json);
        }
        hh_json_end_array(json);
        hh_json_end_object(json);
    }
    hh_json_end_array(json);
    return true;
}

// The whole

static void print_emits(const Printer *p) {
    hh_text *json = p->json;
    hh_json_begin_array(json, "emits");
    for (int i = 0; i < p->moment->emits.count; i++) {
        const hh_emit *emit = &p->moment->emits.items[i];
        hh_json_begin_object(json, NULL);
        hh_json_number(json, "step", emit->step);
        hh_json_number(json, "stripLength", emit->strip_length);
        print_clip(p, "screen", emit->position);
        hh_json_end_object(json);
    }
    hh_json_end_array(json);
}

static void print_moment(const Printer *p) {
    hh_text *json = p->json;
    const hh_moment *moment = p->moment;
    hh_json_new_line(json);
    hh_json_string(json, "stage", hh_stages[p->position.stage].key);
    hh_json_number(json, "cause", p->position.cause);
    hh_json_number(json, "step", moment->step);
    hh_json_number(json, "stepCount", moment->step_count);
    hh_json_boolean(json, "isCutShort", moment->step_count == HH_MOST_STEPS);
    hh_json_boolean(json, "isDiscarded", moment->is_discarded);
    hh_json_begin_array(json, "stack");
    for (int depth = moment->depth; depth >= 0; depth--) {
        hh_json_begin_object(json, NULL);
        hh_json_string(json, "function", moment->frames[depth].function->name);
        print_place(json, moment->frames[depth].place);
        hh_json_number(json, "step", moment->frames[depth].step);
        hh_json_end_object(json);
    }
    hh_json_end_array(json);
    vec4 anchor;
    hh_point_to_clip(&p->vectors.space, p->vectors.anchor, anchor);
    print_clip(p, "anchor", anchor);
    hh_json_begin_array(json, "variables");
    for (int i = 0; i < moment->variables.count; i++)
        print_variable(p, &moment->variables.items[i]);
    hh_json_end_array(json);
    print_products(p);
    print_emits(p);
}

static const hh_draw *find_draw(const hh_debuggee *debuggee, const hh_debug_request *request,
                                hh_diagnostics *diagnostics) {
    const hh_draw *draw = hh_draw_numbered(debuggee, request->draw);
    if (!draw) hh_fail(diagnostics, "the picture has no draw %d", request->draw);
    return draw && hh_check_primitive(draw, request->subject.primitive, diagnostics) ? draw : NULL;
}

static bool find_position(Printer *p, const hh_debug_request *request,
                          hh_diagnostics *diagnostics) {
    const hh_lineage *lineage = &p->lineage;
    int stage = request->stage;
    if (stage == HH_LAST_STAGE)
        for (stage = HH_FRAGMENT; !lineage->stages[stage].count;) stage--;
    const char *name = hh_stage_name((hh_stage)stage);
    int count = lineage->stages[stage].count;
    if (!lineage->draw->pipeline->stages[stage].shader)
        return hh_fail(diagnostics, "this effect has no %s shader", name);
    if (!count)
        return hh_fail(diagnostics,
                       stage == HH_FRAGMENT
                           ? "the %s shader runs for a pixel, so choose one"
                           : "the patch is discarded, so the %s shader does not run",
                       name);
    if (request->cause < 0 || request->cause >= count)
        return hh_fail(diagnostics, "the causes in the %s shader are numbered from 0 to %d", name,
                       count - 1);
    const hh_cause *cause = &lineage->stages[stage].items[request->cause];
    p->position = (hh_position){(hh_stage)stage, request->cause,
                                request->step < 0 ? cause->step : request->step};
    return !request->motion || hh_move(&cause->invocation, request->motion, request->breakpoints,
                                       &p->position.step, diagnostics);
}

static bool check_exact(const Printer *p, const hh_debug_request *request,
                        hh_diagnostics *diagnostics) {
    uint32_t output = request->subject.output, outputs = p->lineage.output_count;
    if (output && !outputs)
        return hh_fail(diagnostics, "there is no output primitive %u: this input makes none",
                       output);
    if (output && output >= outputs)
        return hh_fail(diagnostics,
                       "there is no output primitive %u: this input's are numbered from 0 to %u",
                       output, outputs - 1);
    return request->step < p->moment->step_count ||
           hh_fail(diagnostics, "there is no step %d: this run's are numbered from 0 to %d",
                   request->step, p->moment->step_count - 1);
}

bool hh_print_debug_state(hh_text *json, const char *key, const hh_debuggee *debuggee,
                          const hh_debug_request *request, hh_diagnostics *diagnostics) {
    const hh_draw *draw = find_draw(debuggee, request, diagnostics);
    Printer p = {json};
    if (!draw || !hh_trace_lineage(json->arena, draw, request->subject, &p.lineage, diagnostics) ||
        !find_position(&p, request, diagnostics))
        return false;
    const hh_invocation *invocation =
        &p.lineage.stages[p.position.stage].items[p.position.cause].invocation;
    p.moment = hh_moment_at(json->arena, invocation, p.position.step, diagnostics);
    if (!p.moment || (request->is_exact && !check_exact(&p, request, diagnostics))) return false;
    p.scene = hh_scene_of_draw(debuggee, draw);
    p.vectors = hh_frame_vectors(&p.scene, &p.lineage, p.position, p.moment);
    hh_json_begin_object(json, key);
    print_lineage(&p);
    print_moment(&p);
    if (request->logged_steps && !print_log(json, invocation, request->logged_steps, diagnostics))
        return false;
    hh_json_end_object(json);
    return true;
}
