// `hedgehog list`: effects with their parameters and presets, and the built-in meshes.
#include "native/cli/commands.h"

#include "effect/describe.h"
#include "native/builtin_meshes.h"
#include "native/cli/gallery.h"

#include <stdio.h>

static void print_parameter(hh_arena *arena, const hh_parameter *parameter, const uint32_t *words) {
    // The matrices would only be noise, but a range makes a uniform the user's to play with.
    if (parameter->binding.role && !parameter->has_range) return;
    hh_text value = {.arena = arena};
    if (parameter->binding.role)
        hh_print(&value, "(%s)", hh_binding_name(arena, parameter->binding));
    else if (parameter->type->kind == HH_SAMPLER)
        hh_print(&value, "(texture)");
    else
        hh_print_words(&value, parameter->type, words + parameter->offset);
    const char *range =
        parameter->has_range ? hh_format(arena, "[%g, %g]", parameter->low, parameter->high) : "";
    printf("  %-16s %-6s %-15s %-12s %s\n", parameter->name, parameter->type->name, value.chars,
           range, parameter->label);
}

static void print_effect(hh_arena *arena, const char *name, const hh_effect *effect) {
    printf("%s%s%s (on %s)\n", name, effect->opening.name ? ": " : "",
           effect->opening.name ? effect->opening.name : "", effect->opening.mesh);
    for (int i = 0; i < effect->parameters.list.count; i++)
        print_parameter(arena, &effect->parameters.list.items[i], effect->parameters.defaults);
    for (int i = 0; i < effect->presets.count; i++)
        printf("%s\"%s\"%s", i ? ", " : "  Presets: ", effect->presets.items[i].name,
               i + 1 == effect->presets.count ? "\n" : "");
}

// The object that the page gets, with the name put first.
static void print_effect_json(hh_text *json, const char *name, const hh_effect *effect) {
    hh_text description = {.arena = json->arena};
    hh_describe_effect(&description, effect);
    hh_print_member(json, "{\"name\":", name);
    hh_print(json, ",%s", description.chars + 1);
}

bool hh_run_list(hh_session *session) {
    hh_arena *arena = &session->names;
    const char *only = session->options->operand;
    bool as_json = session->options->as_json;
    hh_strings effects = only ? (hh_strings){&only, 1} : hh_gallery(arena);

    hh_text json = {.arena = arena}, meshes = {.arena = arena};
    hh_print(&json, "{\"effects\":[");
    for (int i = 0; i < effects.count; i++) {
        if (!hh_session_set_effect(session, effects.items[i], false)) return false;
        if (as_json) {
            if (i) hh_print(&json, ",");
            print_effect_json(&json, effects.items[i], session->scene->effect);
        } else {
            print_effect(arena, effects.items[i], session->scene->effect);
            if (!only) putchar('\n');
        }
    }
    const char *mesh;
    for (int i = 0; (mesh = hh_builtin_mesh_name(i)); i++)
        hh_print(&meshes, as_json ? "%s\"%s\"" : "%s%s", i ? ", " : "", mesh);
    if (as_json)
        printf("%s],\"meshes\":[%s]}\n", json.chars, meshes.chars);
    else if (!only)
        printf("Meshes: %s\n", meshes.chars);
    return true;
}
