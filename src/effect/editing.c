#include "effect/editing.h"

#include "effect/describe.h"
#include "effect/words.h"
#include "glsl/glsl.h"

#include <string.h>

void hh_print_sources(hh_text *json, const hh_effect *effect) {
    for (hh_stage stage = HH_VERTEX; stage < HH_STAGE_COUNT; stage++) {
        hh_print(json, "%s\"%s\":{\"isDefault\":%s", stage ? "," : "{", hh_stage_name(stage),
                 hh_json_bool(effect->is_default[stage]));
        hh_print_member(json, ",\"text\":", effect->program.stages[stage]->text);
        hh_print(json, "}");
    }
    hh_print(json, "}");
}

// Starts the next element of a JSON array.
static void print_comma(hh_text *json) {
    if (json->chars[json->length - 1] != '[') hh_print(json, ",");
}

static void print_binding(hh_text *json, const char *name, const hh_type *type, bool is_attribute,
                          hh_binding binding) {
    hh_text choices = {.arena = json->arena};
    for (hh_role role = HH_ROLE_MODEL; role < HH_ROLE_COUNT; role++) {
        if (!hh_role_fits(role, type, is_attribute)) continue;
        hh_print(&choices, ",\"%s\"", hh_binding_name(json->arena, (hh_binding){.role = role}));
        if (role == binding.role && (binding.is_inverse || binding.is_transposed))
            hh_print(&choices, ",\"%s\"", hh_binding_name(json->arena, binding));
    }
    if (!choices.length) return;
    print_comma(json);
    hh_print(json,
             "{\"name\":\"%s\",\"type\":\"%s\",\"kind\":\"%s\",\"role\":\"%s\","
             "\"choices\":[\"none\"%s]}",
             name, type->name, is_attribute ? "attribute" : "uniform",
             hh_binding_name(json->arena, binding), choices.chars);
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
        const hh_variables *globals = &effect->program.stages[stage]->globals;
        for (int i = 0; !effect->is_default[stage] && i < globals->count; i++)
            if (hh_equal(globals->items[i]->link_name, uniform->link_name)) return true;
    }
    return false;
}

void hh_print_bindings(hh_text *json, const hh_effect *effect) {
    hh_print(json, "[");
    for (int i = 0; !effect->is_default[HH_VERTEX] && i < effect->inputs.count; i++) {
        const hh_vertex_input *input = &effect->inputs.items[i];
        print_binding(json, input->variable->name, input->variable->type, true, input->binding);
    }
    for (int i = 0; i < effect->parameters.list.count; i++) {
        const hh_parameter *parameter = &effect->parameters.list.items[i];
        if (is_authors(effect, parameter->uniform) && !was_attribute(effect, parameter->uniform))
            print_binding(json, parameter->name, parameter->type, false, parameter->binding);
    }
    hh_print(json, "]");
}

// How many names a pragma binds, if `name` is among them; or else 0.
static int bound_with(hh_arena *arena, const hh_pragma *pragma, const char *name) {
    const char *rest = pragma->text;
    if (!hh_equal(hh_take_until(arena, &rest, " "), "bind")) return 0;
    int count = 0;
    bool is_among = false;
    for (hh_setting setting; hh_take_setting(arena, &rest, &setting); count++)
        is_among |= hh_equal(setting.name, name);
    return is_among ? count : 0;
}

// NULL if there is no such line.
static const char *find_line(const char *text, int line) {
    while (text && --line) {
        text = strchr(text, '\n');
        if (text) text++;
    }
    return text;
}

// The last pragma for a name is the one that counts. If it binds nothing else it is replaced, and
// otherwise a new one goes after it, at the end of its stage.
hh_sources hh_rebind(hh_arena *arena, const hh_effect *effect, const char *name, const char *role) {
    hh_sources sources = {0};
    hh_stage changed = HH_GEOMETRY;
    const char *replaced = NULL;
    for (hh_stage stage = HH_VERTEX; stage < HH_STAGE_COUNT; stage++) {
        if (effect->is_default[stage]) continue;
        const hh_shader *shader = effect->program.stages[stage];
        sources.texts[stage] = shader->text;
        sources.lengths[stage] = strlen(shader->text);
        for (int i = 0; i < shader->pragmas.count; i++) {
            int count = bound_with(arena, &shader->pragmas.items[i], name);
            if (!count) continue;
            changed = stage;
            replaced =
                count == 1 ? find_line(shader->text, shader->pragmas.items[i].place.line) : NULL;
        }
    }

    const char *old = effect->program.stages[changed]->text, *end = old + strlen(old);
    const char *line_end = strstr(old, "\r\n") ? "\r\n" : "\n";
    hh_text text = {.arena = arena};
    hh_append(&text, old, (size_t)((replaced ? replaced : end) - old));
    if (!replaced && end[-1] != '\n') hh_print(&text, "%s", line_end);
    hh_print(&text, "#pragma hedgehog bind %s=%s%s", name, role,
             replaced ? replaced + strcspn(replaced, "\r\n") : line_end);
    sources.texts[changed] = text.chars;
    sources.lengths[changed] = text.length;
    return sources;
}

static void print_completion(hh_text *json, const char *name, const char *kind,
                             const char *detail) {
    print_comma(json);
    hh_print(json, "{\"name\":\"%s\",\"kind\":\"%s\"", name, kind);
    hh_print_member(json, ",\"detail\":", detail);
    hh_print(json, "}");
}

void hh_print_completions(hh_text *json) {
    static const char *const types[HH_ROLE_COUNT] = {
        [HH_ROLE_NORMAL_MATRIX] = "mat3", [HH_ROLE_TIME] = "float", [HH_ROLE_VIEWPORT] = "vec2",
        [HH_ROLE_TEXCOORD] = "vec2",      [HH_ROLE_COLOR] = "vec4",
    };
    hh_print(json, "[");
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
    hh_print(json, "]");
}
