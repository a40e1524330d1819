#include "effect/editing.h"

#include "base/json.h"
#include "glsl/glsl.h"

#include <string.h>

void hh_print_sources(hh_text *json, const hh_effect *effect) {
    hh_json_begin_array(json, NULL);
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) {
        const hh_shader *shader = effect->program.stages[stage];
        if (!shader) continue;
        hh_json_begin_object(json, NULL);
        hh_json_string(json, "stage", hh_stages[stage].key);
        hh_json_string(json, "file", shader->file);
        hh_json_string(json, "text", shader->text);
        hh_json_boolean(json, "isDefault", effect->is_default[stage]);
        hh_json_end_object(json);
    }
    hh_json_end_array(json);
}

static void print_binding(hh_text *json, const char *name, const hh_type *type, bool is_attribute,
                          hh_binding binding) {
    hh_arena *arena = json->arena;
    hh_names choices = {0};
    for (hh_role role = HH_ROLE_MODEL; role < HH_ROLE_COUNT; role++) {
        if (!hh_role_fits(role, type, is_attribute)) continue;
        HH_PUSH(arena, choices, hh_binding_name(arena, (hh_binding){.role = role}));
        if (role == binding.role && (binding.is_inverse || binding.is_transposed))
            HH_PUSH(arena, choices, hh_binding_name(arena, binding));
    }
    if (!choices.count) return;
    hh_json_begin_object(json, NULL);
    hh_json_string(json, "name", name);
    hh_json_string(json, "type", type->name);
    hh_json_string(json, "kind", is_attribute ? "attribute" : "uniform");
    hh_json_string(json, "role", hh_binding_name(arena, binding));
    hh_json_begin_array(json, "choices");
    hh_json_string(json, NULL, "none");
    for (int i = 0; i < choices.count; i++) hh_json_string(json, NULL, choices.items[i]);
    hh_json_end_array(json);
    hh_json_end_object(json);
}

static bool was_attribute(const hh_effect *effect, const hh_variable *uniform) {
    for (int i = 0; i < effect->inputs.count; i++)
        if (effect->inputs.items[i].variable == uniform) return true;
    return false;
}

// What only a default stage declares is no choice of the author's.
static bool is_authors(const hh_effect *effect, const hh_variable *uniform) {
    if (!effect->is_default[uniform->place.stage]) return true;
    for (int stage = 0; stage < HH_STAGE_COUNT; stage++) {
        const hh_shader *shader = effect->program.stages[stage];
        for (int i = 0; shader && !effect->is_default[stage] && i < shader->globals.count; i++)
            if (hh_equal(shader->globals.items[i]->link_name, uniform->link_name)) return true;
    }
    return false;
}

void hh_print_bindings(hh_text *json, const hh_effect *effect) {
    hh_json_begin_array(json, NULL);
    for (int i = 0; !effect->is_default[HH_VERTEX] && i < effect->inputs.count; i++) {
        const hh_vertex_input *input = &effect->inputs.items[i];
        print_binding(json, input->variable->name, input->variable->type, true, input->binding);
    }
    for (int i = 0; i < effect->parameters.list.count; i++) {
        const hh_parameter *parameter = &effect->parameters.list.items[i];
        if (is_authors(effect, parameter->uniform) && !was_attribute(effect, parameter->uniform))
            print_binding(json, parameter->name, parameter->type, false, parameter->binding);
    }
    hh_json_end_array(json);
}

static void print_completion(hh_text *json, const char *name, const char *kind,
                             const char *detail) {
    hh_json_begin_object(json, NULL);
    hh_json_string(json, "name", name);
    hh_json_string(json, "kind", kind);
    hh_json_string(json, "detail", detail);
    hh_json_end_object(json);
}

void hh_print_completions(hh_text *json) {
    static const char *const types[HH_ROLE_COUNT] = {
        [HH_ROLE_NORMAL_MATRIX] = "mat3", [HH_ROLE_TIME] = "float", [HH_ROLE_VIEWPORT] = "vec2",
        [HH_ROLE_TEXCOORD] = "vec2",      [HH_ROLE_COLOR] = "vec4", [HH_ROLE_TANGENT] = "vec4",
        [HH_ROLE_BITANGENT] = "vec3",
    };
    hh_json_begin_array(json, NULL);
    for (hh_role role = HH_ROLE_MODEL; role < HH_ROLE_COUNT; role++) {
        const char *word = hh_binding_name(json->arena, (hh_binding){.role = role});
        bool is_attribute = role >= HH_ROLE_POSITION, is_matrix = role <= HH_ROLE_VIEWPORT_MATRIX;
        const char *ending = is_matrix && !strstr(word, "Matrix") ? "Matrix"
                             : role == HH_ROLE_VIEWPORT           ? "Size"
                                                                  : "";
        const char *name = hh_format(json->arena, "%c%c%s%s", is_attribute ? 'a' : 'u',
                                     *word - 'a' + 'A', word + 1, ending);
        const char *type = types[role] ? types[role] : is_matrix ? "mat4" : "vec3";
        print_completion(json, name, is_attribute ? "attribute" : "uniform", type);
    }
    hh_signatures functions = hh_core_functions(json->arena);
    for (int i = 0; i < functions.count; i++)
        print_completion(json, functions.items[i].name, "function", functions.items[i].text);
    hh_json_end_array(json);
}
