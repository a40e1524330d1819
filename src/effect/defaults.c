#include "effect/defaults.h"

#include "base/embedded.h"
#include "effect/parameters.h"
#include "effect/varyings.h"
#include "effect/words.h"

#include <string.h>

extern const hh_embedded_file hh_common_shaders[];

const char *hh_common_shader(const char *name) {
    const hh_embedded_file *file = hh_common_shaders;
    while (!hh_equal(file->name, name)) file++;
    return file->bytes;
}

// Starts a shader's own part with the other end of its neighbour's inputs or outputs.
static hh_text start_shader(hh_arena *arena, const hh_shader *shader, hh_storage storage) {
    hh_text text = {.arena = arena};
    hh_append(&text, "", 0);
    hh_print_other_end(&text, shader, storage, "");
    hh_print(&text, "%svoid main() {\n", text.length ? "\n" : "");
    return text;
}

const char *hh_with_helpers(hh_arena *arena, const char *paragraphs, const char *rest) {
    if (!*paragraphs) return rest;
    const char *gap = strstr(paragraphs, "\n\n");
    int length = gap ? (int)(gap + 1 - paragraphs) : (int)strlen(paragraphs);
    rest = hh_with_helpers(arena, gap ? gap + 2 : "", rest);
    const char *paragraph = hh_copy_string(arena, paragraphs, (size_t)length);
    const char *name = strchr(paragraph, '(');
    while (name && name[-1] != ' ') name--;
    bool is_needed =
        !name || strstr(rest, hh_format(arena, "%s(", hh_take_until(arena, &name, "(")));
    return is_needed ? hh_format(arena, "%s\n%s", paragraph, rest) : rest;
}

// A name such as worldPosition says its space. Otherwise it is `usual`.
static const char *space_of(const char *name, const char *usual) {
    int mention = hh_first_mention(name, "eye view cam|world object model");
    return mention == 1 ? "Eye" : mention == 2 ? "World" : usual;
}

typedef struct {
    const char *positions, *normals;
} Spaces;

static void print_feed(hh_text *text, const char *target, const hh_type *type, Spaces usual) {
    hh_arena *arena = text->arena;
    for (int i = 0; type->kind == HH_ARRAY && i < type->length; i++)
        print_feed(text, hh_format(arena, "%s[%d]", target, i), type->element, usual);
    for (int i = 0; type->kind == HH_STRUCT && i < type->length; i++)
        print_feed(text, hh_format(arena, "%s.%s", target, type->fields[i].name),
                   type->fields[i].type, usual);
    if (!hh_is_numeric(type)) return;

    const char *name = hh_last_member(target);
    hh_print(text, "    %s = %s(", target, type->name);
    switch (hh_meaning_of(name, type)) {
    case HH_MEANS_POSITION:
        hh_print(text, "positionIn%sSpace()", space_of(name, usual.positions));
        break;
    case HH_MEANS_NORMAL: hh_print(text, "normalIn%sSpace()", space_of(name, usual.normals)); break;
    case HH_MEANS_TEXCOORD: hh_print(text, "aMeshTexCoord"); break;
    case HH_MEANS_INTENSITY: hh_print(text, "lightOnVertex()"); break;
    case HH_MEANS_COLOR: hh_print(text, "colorUnderLight()"); break;
    default: hh_print(text, "%g", hh_plausible_value(name, type));
    }
    hh_print(text, ");\n");
}

const char *hh_default_vertex_shader(hh_arena *arena, const hh_shader *shader, hh_needs needs) {
    const char *space = needs.applied & HH_ROLE_VIEW || needs.wants_world_space ? "World" : "Eye";
    hh_text text = start_shader(arena, shader, HH_INPUT);
    hh_print(&text, "    gl_Position = positionIn%sSpace();\n",
             needs.applied & HH_ROLE_VIEW_PROJECTION ? space : "Clip");
    const hh_variables *globals = &shader->globals;
    for (int i = 0; i < globals->count; i++) {
        const hh_variable *variable = globals->items[i];
        bool is_point_size = variable->storage == HH_INPUT && variable->system == HH_POINT_SIZE;
        if (is_point_size || hh_is_varying(variable, HH_INPUT))
            print_feed(&text, hh_name_at_other_end(arena, variable, ""),
                       hh_type_for_one_corner(shader->stage, variable),
                       (Spaces){space, needs.turns_normals ? "World" : space});
    }
    hh_print(&text, "}\n");
    return hh_with_helpers(arena, hh_common_shader("default.vert"), text.chars);
}

static const hh_variable *output_meaning(const hh_shader *shader, hh_meaning meaning) {
    for (int i = 0; i < shader->globals.count; i++) {
        const hh_variable *output = shader->globals.items[i];
        // The back and secondary colours of the old dialect are not what a picture shows.
        if (hh_is_varying(output, HH_OUTPUT) && output->is_written &&
            (!hh_is_builtin(output) || hh_equal(output->name, "gl_FrontColor")) &&
            hh_meaning_of(output->name, output->type) == meaning)
            return output;
    }
    return NULL;
}

const hh_variable *hh_color_output(const hh_shader *shader) {
    return output_meaning(shader, HH_MEANS_COLOR);
}

static bool makes_triangles(const hh_shader *shader) {
    if (shader->stage == HH_TESS_EVALUATION)
        return hh_tessellated_topology(shader->tess_mode) == HH_TRIANGLES;
    return shader->stage == HH_VERTEX || shader->output == HH_TRIANGLES;
}

// The call that gives a fragment its colour.
static const char *showing_call(hh_arena *arena, const hh_shader *shader) {
    hh_meaning meaning = HH_MEANS_COLOR;
    const hh_variable *shown = NULL;
    while (meaning >= HH_MEANS_OTHER && !(shown = output_meaning(shader, meaning))) meaning--;
    // A number that nobody named as a brightness may be anything, and might well be black.
    if (!shown || (meaning == HH_MEANS_OTHER && shown->type->rows == 1))
        return makes_triangles(shader) ? "showFacet()" : "showPlain()";
    const char *function = meaning == HH_MEANS_INTENSITY  ? "showIntensity(float"
                           : meaning == HH_MEANS_NORMAL   ? "showNormal(vec3"
                           : meaning == HH_MEANS_TEXCOORD ? "showTexCoord(vec2"
                           : meaning == HH_MEANS_COLOR && shown->type->rows == 4
                               ? "showColorWithAlpha(vec4"
                               : "showColor(vec3";
    return hh_format(arena, "%s(%s))", function,
                     hh_is_builtin(shown) ? "gl_Color" : hh_name_at_other_end(arena, shown, ""));
}

const char *hh_default_fragment_shader(hh_arena *arena, const hh_shader *shader) {
    hh_text text = start_shader(arena, shader, HH_OUTPUT);
    hh_print(&text, "    %s;\n}\n", showing_call(arena, shader));
    return hh_with_helpers(arena, hh_common_shader("default.frag"), text.chars);
}
