#include "effect/varyings.h"

#include "effect/words.h"
#include "glsl/tree/query.h"

#include <string.h>

hh_meaning hh_meaning_of(const char *name, const hh_type *type) {
    static const uint8_t meanings[] = {HH_MEANS_OTHER,    HH_MEANS_COLOR,     HH_MEANS_NORMAL,
                                       HH_MEANS_TEXCOORD, HH_MEANS_INTENSITY, HH_MEANS_POSITION};
    if (type->kind != HH_FLOAT || type->columns > 1) return HH_MEANS_NOTHING;
    hh_meaning meaning = meanings[hh_first_mention(
        name,
        "col rgb tint|norm|texc texture uv|intens light bright shade diffuse|pos vert point")];
    if (type->rows == 2)
        return meaning == HH_MEANS_POSITION ? HH_MEANS_POSITION : HH_MEANS_TEXCOORD;
    if (type->rows == 1) return meaning >= HH_MEANS_INTENSITY ? HH_MEANS_INTENSITY : HH_MEANS_OTHER;
    return meaning == HH_MEANS_INTENSITY ? HH_MEANS_COLOR : meaning;
}

bool hh_is_builtin(const hh_variable *variable) {
    return !strncmp(variable->name, "gl_", 3);
}

bool hh_is_varying(const hh_variable *variable, hh_storage storage) {
    return variable->storage == storage && variable->system == HH_ORDINARY && !variable->is_patch;
}

const char *hh_name_at_other_end(hh_arena *arena, const hh_variable *variable, const char *index) {
    if (!strchr(variable->link_name, '.'))
        return hh_format(arena, "%s%s", variable->link_name, index);
    return hh_format(arena, "v%s%s.%s", variable->block, index, variable->name);
}

void hh_print_structs(hh_text *text, const hh_type *type) {
    type = hh_innermost_type(type);
    if (type->kind != HH_STRUCT) return;
    const char *opening = hh_format(text->arena, "struct %s {\n", type->name);
    if (strstr(text->chars, opening)) return;
    for (int i = 0; i < type->length; i++) hh_print_structs(text, type->fields[i].type);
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

bool hh_share_block(const hh_variable *a, const hh_variable *b) {
    return a->block && b->block && a->storage == b->storage && hh_equal(a->block, b->block);
}

void hh_print_other_end(hh_text *text, const hh_shader *shader, hh_storage storage,
                        const char *brackets) {
    static const char *const interpolations[] = {"", "flat ", "noperspective "};
    const char *direction = storage == HH_INPUT ? "out" : "in";
    const hh_variables *globals = &shader->globals;
    for (int i = 0; i < globals->count; i++)
        if (hh_is_varying(globals->items[i], storage))
            hh_print_structs(text, globals->items[i]->type);

    bool is_in_block = false;
    for (int i = 0; i < globals->count; i++) {
        const hh_variable *variable = globals->items[i];
        if (!hh_is_varying(variable, storage) || hh_is_builtin(variable)) continue;
        const char *block = variable->block;
        if (block && !is_in_block) hh_print(text, "%s %s {\n", direction, block);
        hh_print(text, "%s%s%s %s %s%s;\n", block ? "    " : "",
                 interpolations[interpolation_of(variable)], direction,
                 hh_type_name(text->arena, hh_type_for_one_corner(shader->stage, variable)),
                 variable->name, block ? "" : brackets);

        is_in_block = i + 1 < globals->count && hh_share_block(variable, globals->items[i + 1]);
        if (block && !is_in_block)
            hh_print(text, strchr(variable->link_name, '.') ? "} v%s%s;\n" : "};\n", block,
                     brackets);
    }
}
