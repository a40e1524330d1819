#include "effect/defaults.h"

#include "base/embedded.h"
#include "effect/parameters.h"
#include "effect/words.h"
#include "glsl/tree/query.h"

#include <string.h>

extern const hh_embedded_file hh_common_shaders[];

const char *hh_common_shader(const char *name) {
    const hh_embedded_file *file = hh_common_shaders;
    while (!hh_equal(file->name, name)) file++;
    return file->bytes;
}

// What a value that passes between stages seems to be. The later ones make better pictures.
typedef enum { NOTHING, POSITION, OTHER, TEXCOORD, NORMAL, INTENSITY, COLOR } Meaning;

static Meaning meaning_of(const char *name, const hh_type *type) {
    static const uint8_t meanings[] = {OTHER, COLOR, NORMAL, TEXCOORD, INTENSITY, POSITION};
    if (type->kind != HH_FLOAT || type->columns > 1) return NOTHING;
    Meaning meaning = meanings[hh_first_mention(
        name, "col rgb tint|norm|texc texture uv|intens light bright shade diffuse|pos vert")];
    if (type->rows == 2) return meaning == POSITION ? POSITION : TEXCOORD;
    if (type->rows == 1) return meaning >= INTENSITY ? INTENSITY : OTHER;
    return meaning == INTENSITY ? COLOR : meaning;
}

static bool is_builtin(const hh_variable *variable) {
    return !strncmp(variable->name, "gl_", 3);
}

static bool is_varying(const hh_variable *variable, hh_storage storage) {
    return variable->storage == storage && variable->system == HH_ORDINARY;
}

// A block that has an instance name gets one here too: its own name after a v.
static const char *name_here(hh_arena *arena, const hh_variable *variable) {
    return hh_format(arena, strchr(variable->link_name, '.') ? "v%s" : "%s", variable->link_name);
}

// Declares the structs in a type that the text does not have yet, inner ones first.
static void print_structs(hh_text *text, const hh_type *type) {
    type = hh_innermost_type(type);
    if (type->kind != HH_STRUCT) return;
    const char *opening = hh_format(text->arena, "struct %s {\n", type->name);
    if (strstr(text->chars, opening)) return;
    for (int i = 0; i < type->length; i++) print_structs(text, type->fields[i].type);
    hh_print(text, "%s", opening);
    for (int i = 0; i < type->length; i++)
        hh_print(text, "    %s %s;\n", hh_type_name(text->arena, type->fields[i].type),
                 type->fields[i].name);
    hh_print(text, "};\n");
}

// A fragment shader must take integers flat, whether or not the shader before it says so.
static hh_interpolation interpolation_of(const hh_variable *variable) {
    for (int i = 0; variable->storage == HH_OUTPUT && i < variable->type->words; i++)
        if (hh_word_kind(variable->type, i) != HH_FLOAT) return HH_FLAT;
    return variable->interpolation;
}

static bool share_block(const hh_variable *a, const hh_variable *b) {
    return a->block && b->block && a->storage == b->storage && hh_equal(a->block, b->block);
}

// Starts a shader's own part with the other end of its neighbour's inputs or outputs.
static hh_text start_shader(hh_arena *arena, const hh_shader *shader, hh_storage storage) {
    static const char *const interpolations[] = {"", "flat ", "noperspective "};
    const char *direction = storage == HH_INPUT ? "out" : "in";
    const hh_variables *globals = &shader->globals;
    hh_text text = {.arena = arena};
    hh_append(&text, "", 0);
    for (int i = 0; i < globals->count; i++)
        if (is_varying(globals->items[i], storage)) print_structs(&text, globals->items[i]->type);

    bool is_in_block = false;
    for (int i = 0; i < globals->count; i++) {
        const hh_variable *variable = globals->items[i];
        if (!is_varying(variable, storage) || is_builtin(variable)) continue;
        const char *block = variable->block;
        if (block && !is_in_block) hh_print(&text, "%s %s {\n", direction, block);
        hh_print(&text, "%s%s%s %s %s;\n", block ? "    " : "",
                 interpolations[interpolation_of(variable)], direction,
                 hh_type_name(arena, hh_type_for_one_corner(shader->stage, variable)),
                 variable->name);

        is_in_block = i + 1 < globals->count && share_block(variable, globals->items[i + 1]);
        if (block && !is_in_block)
            hh_print(&text, strchr(variable->link_name, '.') ? "} v%s;\n" : "};\n", block);
    }
    hh_print(&text, "%svoid main() {\n", text.length ? "\n" : "");
    return text;
}

// Puts the paragraphs of a file before `rest`, less the functions that nothing after them calls. A
// beginner reads this text, and edits it into their first shader of that stage.
static const char *with_helpers(hh_arena *arena, const char *paragraphs, const char *rest) {
    if (!*paragraphs) return rest;
    const char *gap = strstr(paragraphs, "\n\n");
    int length = gap ? (int)(gap + 1 - paragraphs) : (int)strlen(paragraphs);
    rest = with_helpers(arena, gap ? gap + 2 : "", rest);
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
    switch (meaning_of(name, type)) {
    case POSITION: hh_print(text, "positionIn%sSpace()", space_of(name, usual.positions)); break;
    case NORMAL: hh_print(text, "normalIn%sSpace()", space_of(name, usual.normals)); break;
    case TEXCOORD: hh_print(text, "aMeshTexCoord"); break;
    case INTENSITY: hh_print(text, "lightOnVertex()"); break;
    case COLOR: hh_print(text, "colorUnderLight()"); break;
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
        if (is_point_size || is_varying(variable, HH_INPUT))
            print_feed(&text, name_here(arena, variable),
                       hh_type_for_one_corner(shader->stage, variable),
                       (Spaces){space, needs.turns_normals ? "World" : space});
    }
    hh_print(&text, "}\n");
    return with_helpers(arena, hh_common_shader("default.vert"), text.chars);
}

static const hh_variable *output_meaning(const hh_shader *shader, Meaning meaning) {
    for (int i = 0; i < shader->globals.count; i++) {
        const hh_variable *output = shader->globals.items[i];
        // The back and secondary colours of the old dialect are not what a picture shows.
        if (is_varying(output, HH_OUTPUT) && output->is_written &&
            (!is_builtin(output) || hh_equal(output->name, "gl_FrontColor")) &&
            meaning_of(output->name, output->type) == meaning)
            return output;
    }
    return NULL;
}

const hh_variable *hh_color_output(const hh_shader *shader) {
    return output_meaning(shader, COLOR);
}

// The call that gives a fragment its colour.
static const char *showing_call(hh_arena *arena, const hh_shader *shader) {
    Meaning meaning = COLOR;
    const hh_variable *shown = NULL;
    while (meaning >= OTHER && !(shown = output_meaning(shader, meaning))) meaning--;
    // A number that nobody named as a brightness may be anything, and might well be black.
    if (!shown || (meaning == OTHER && shown->type->rows == 1))
        return shader->stage == HH_VERTEX || shader->output == HH_TRIANGLES ? "showFacet()"
                                                                            : "showPlain()";
    const char *function = meaning == INTENSITY                         ? "showIntensity(float"
                           : meaning == NORMAL                          ? "showNormal(vec3"
                           : meaning == TEXCOORD                        ? "showTexCoord(vec2"
                           : meaning == COLOR && shown->type->rows == 4 ? "showColorWithAlpha(vec4"
                                                                        : "showColor(vec3";
    return hh_format(arena, "%s(%s))", function,
                     is_builtin(shown) ? "gl_Color" : name_here(arena, shown));
}

const char *hh_default_fragment_shader(hh_arena *arena, const hh_shader *shader) {
    hh_text text = start_shader(arena, shader, HH_OUTPUT);
    hh_print(&text, "    %s;\n}\n", showing_call(arena, shader));
    return with_helpers(arena, hh_common_shader("default.frag"), text.chars);
}
