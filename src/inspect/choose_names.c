// What the names and types of parameters say of what a host program would give them.
#include "effect/words.h"
#include "inspect/chooser.h"
#include "scene/store.h"

#include <string.h>

bool hh_is_read_up_to(const hh_effect *effect, hh_stage stage, const hh_parameter *parameter) {
    for (hh_stage each = 0; each <= stage; each++)
        if (effect->program.stages[each] &&
            hh_shader_reads(effect->program.stages[each], parameter))
            return true;
    return false;
}

bool hh_is_guessed(const hh_scene *scene, const hh_parameter *parameter) {
    const hh_variable *uniform = parameter->uniform;
    if (parameter->is_set || parameter->binding.role || parameter->is_bound || uniform->initializer)
        return false;
    if (parameter->type->kind != HH_SAMPLER) return !hh_scene_asset(scene, uniform->link_name);
    bool names_picture =
        parameter->picture || (uniform->comment && strstr(uniform->comment, "[squares]"));
    return !names_picture && !hh_scene_asset(scene, parameter->name) &&
           !hh_layer_asset(scene, parameter->name, 0);
}

bool hh_is_table_sampler(const hh_type *type) {
    return type->kind == HH_SAMPLER && (type->name[0] != 's' || strstr(type->name, "Buffer"));
}

static hh_picture picture_named_by(const hh_parameter *sampler) {
    static const hh_picture named[] = {HH_PICTURE_SQUARES, HH_PICTURE_NOISE, HH_PICTURE_NORMALS,
                                       HH_PICTURE_HEIGHTS, HH_PICTURE_SKY,   HH_PICTURE_SPOT};
    const hh_type *type = sampler->type;
    if (hh_is_table_sampler(type) || strstr(type->name, "Shadow")) return HH_PICTURE_SQUARES;
    hh_picture picture = named[hh_first_mention(
        sampler->name, "noise perlin random|normal normmap normtex|height displace dispmap disptex "
                       "terrain elevation bump|sky envmap envtex environment|"
                       "sprite particle flare glow spark smoke")];
    if (picture == HH_PICTURE_NOISE) return picture;
    return type->shape == HH_TEXTURE_CUBE ? HH_PICTURE_SKY
           : type->shape == HH_TEXTURE_3D ? HH_PICTURE_DENSITY
                                          : picture;
}

// Gives an assignment's value, or NULL if it has none to suggest.
typedef const char *Suggester(const hh_parameter *parameter);

// Assignments for the parameters that are read, and that nobody has given a value.
static const char *suggest_all(hh_arena *arena, const hh_scene *scene, Suggester *suggest) {
    const hh_parameters *parameters = &scene->effect->parameters;
    hh_text text = {.arena = arena};
    hh_append(&text, "", 0);
    for (int i = 0; i < parameters->list.count; i++) {
        const hh_parameter *each = &parameters->list.items[i];
        const char *value = hh_is_guessed(scene, each) ? suggest(each) : NULL;
        if (value && hh_is_read_up_to(scene->effect, HH_FRAGMENT, each))
            hh_print(&text, " %s=%s", each->name, value);
    }
    return text.chars;
}

static const char *suited_picture(const hh_parameter *parameter) {
    if (parameter->type->kind != HH_SAMPLER) return NULL;
    hh_picture picture = picture_named_by(parameter);
    return picture == HH_PICTURE_SQUARES ? NULL : hh_picture_names[picture];
}

const char *hh_suited_pictures(hh_arena *arena, const hh_scene *scene) {
    return suggest_all(arena, scene, suited_picture);
}

// Every word of the name must be known.
static const char *suited_value(const hh_parameter *parameter) {
    enum { RIGHT = 2, UP = 4, FORWARD = 8, SCREEN = 16, WIDTH = 32, HEIGHT = 64, ASPECT = 128 };
    if (parameter->has_range) return NULL;
    int words = hh_groups_spelt(hh_letters_of(hh_last_member(parameter->name)).chars,
                                "u g m f in camera cam view eye billboard world space ws vector "
                                "vec direction dir axis ratio|"
                                "right|up|forward front|screen window win viewport resolution "
                                "res|width w x|height h y|aspect");
    const hh_type *type = parameter->type;
    bool is_axis = type->kind == HH_FLOAT && type->columns == 1 && type->rows == 3;
    bool is_size = type->words == 1 && (type->kind == HH_FLOAT || type->kind == HH_INT);
    switch (words & ~1) {
    case RIGHT: return is_axis ? "1,0,0" : NULL;
    case UP: return is_axis ? "0,1,0" : NULL;
    case FORWARD: return is_axis ? "0,0,-1" : NULL;
    case SCREEN | WIDTH: return is_size ? "1280" : NULL;
    case SCREEN | HEIGHT: return is_size ? "720" : NULL;
    case SCREEN | ASPECT:
    case ASPECT: return is_size && type->kind == HH_FLOAT ? "1.78" : NULL;
    default: return NULL;
    }
}

const char *hh_suited_values(hh_arena *arena, const hh_scene *scene) {
    return suggest_all(arena, scene, suited_value);
}

bool hh_lacks_table(const hh_scene *scene, const hh_parameter *parameter) {
    const hh_type *type = parameter->type;
    bool is_font = type->kind == HH_SAMPLER && hh_first_mention(parameter->name, "font glyph");
    bool is_table = hh_takes_table(parameter->uniform) || hh_is_table_sampler(type);
    return (is_font || is_table) && parameter->offset == parameter->uniform->offset &&
           hh_is_guessed(scene, parameter) &&
           hh_is_read_up_to(scene->effect, is_font ? HH_FRAGMENT : HH_GEOMETRY, parameter);
}
