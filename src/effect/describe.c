#include "effect/describe.h"

#include <math.h>

// As a layout qualifier spells it, such as "lines_adjacency" or "line_strip".
static const char *layout_name(hh_primitive primitive, bool is_output) {
    switch (primitive) {
    case HH_LINES: return is_output ? "line_strip" : "lines";
    case HH_TRIANGLES: return is_output ? "triangle_strip" : "triangles";
    case HH_LINES_ADJACENCY: return "lines_adjacency";
    case HH_TRIANGLES_ADJACENCY: return "triangles_adjacency";
    default: return "points";
    }
}

void hh_print_member(hh_text *json, const char *before, const char *string) {
    hh_print(json, "%s", before);
    hh_print_json_string(json, string);
}

void hh_print_json_words(hh_text *json, const hh_type *type, const uint32_t *words) {
    if (type->words > 1) hh_print(json, "[");
    hh_print_words(json, type, words);
    if (type->words > 1) hh_print(json, "]");
}

const char *hh_json_bool(bool value) {
    return value ? "true" : "false";
}

static void describe_parameter(hh_text *json, const hh_parameters *parameters,
                               const hh_parameter *parameter) {
    const hh_type *type = parameter->type;
    hh_print_member(json, "{\"label\":", parameter->label);
    hh_print(json,
             ",\"name\":\"%s\",\"type\":\"%s\",\"kind\":\"%s\",\"role\":\"%s\",\"min\":%g,"
             "\"max\":%g,\"hasRange\":%s,\"isColor\":%s,\"isSet\":%s,\"default\":",
             parameter->name, type->name,
             type->kind == HH_SAMPLER ? "sampler" : hh_numeric_type(type->kind, 1, 1)->name,
             hh_binding_name(json->arena, parameter->binding), parameter->low, parameter->high,
             hh_json_bool(parameter->has_range), hh_json_bool(parameter->is_color),
             hh_json_bool(parameter->is_set));
    hh_print_json_words(json, type, parameters->defaults + parameter->offset);
    hh_print(json, ",\"value\":");
    hh_print_json_words(json, type, parameters->values + parameter->offset);
    hh_print(json, "}");
}

static void describe_preset(hh_text *json, const hh_preset *preset) {
    hh_print_member(json, "{\"name\":", preset->name);
    hh_print_member(json, ",\"params\":", preset->assignments);
    hh_print_member(json, ",\"mesh\":", preset->mesh);
    hh_print_member(json, ",\"camera\":", preset->camera);
    hh_print(json, isnan(preset->time) ? ",\"time\":null}" : ",\"time\":%g}", preset->time);
}

void hh_describe_effect(hh_text *json, const hh_effect *effect) {
    const hh_shader *geometry = effect->program.stages[HH_GEOMETRY];
    hh_print_member(json, "{\"clock\":", effect->clock ? effect->clock->name : NULL);
    hh_print(json,
             ",\"order\":%g,\"input\":\"%s\",\"output\":\"%s\",\"maxVertices\":%d,\"opening\":",
             effect->order, layout_name(geometry->input, false),
             layout_name(geometry->output, true), geometry->max_vertices);
    describe_preset(json, &effect->opening);
    hh_print(json, ",\"presets\":[");
    for (int i = 0; i < effect->presets.count; i++) {
        if (i) hh_print(json, ",");
        describe_preset(json, &effect->presets.items[i]);
    }
    hh_print(json, "],\"parameters\":[");
    for (int i = 0; i < effect->parameters.list.count; i++) {
        if (i) hh_print(json, ",");
        describe_parameter(json, &effect->parameters, &effect->parameters.list.items[i]);
    }
    hh_print(json, "]}");
}
