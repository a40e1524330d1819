#include "effect/describe.h"

#include <math.h>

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

static void describe_setting(hh_text *json, const hh_settings *settings, hh_setting_key key) {
    const hh_setting_info *info = hh_setting_info_of(key);
    hh_print_member(json, "{\"keyword\":", info->keyword);
    hh_print_member(json, ",\"label\":", info->label);
    hh_print_member(json, ",\"value\":", hh_setting_value(json->arena, settings, key));
    hh_print_member(json, ",\"default\":", hh_setting_value(json->arena, &(hh_settings){0}, key));
    hh_print(json, ",\"min\":%u,\"max\":%u,\"choices\":", info->least, info->most);
    for (int i = 0; info->choices && info->choices[i]; i++)
        hh_print_member(json, i ? "," : "[", info->choices[i]);
    hh_print(json, info->choices ? "]}" : "null}");
}

void hh_describe_effect(hh_text *json, const hh_effect *effect) {
    const hh_amplifier *amplifier = hh_amplifier_of(effect->pipeline);
    hh_topology input = amplifier ? amplifier->in.kind
                                  : hh_joined_topology(effect->settings.joining, HH_NO_TOPOLOGY);
    hh_print_member(json, "{\"clock\":", effect->clock ? effect->clock->name : NULL);
    hh_print_member(json, ",\"input\":", hh_topologies[input].input_layout);
    hh_print_member(
        json, ",\"output\":", amplifier ? hh_topologies[amplifier->out.kind].output_layout : NULL);
    hh_print(json, ",\"order\":%g,\"maxVertices\":%s,\"settings\":[", effect->order,
             amplifier ? hh_format(json->arena, "%d", amplifier->max_vertices) : "null");
    for (hh_setting_key key = 0; key < HH_SETTING_COUNT; key++) {
        if (key) hh_print(json, ",");
        describe_setting(json, &effect->settings, key);
    }
    hh_print(json, "],\"opening\":");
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
