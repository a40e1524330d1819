// Indices that the text alone shows to lie past the end of a patch. undefined.c finds computed
// ones.
#include "glsl/tree/query.h"
#include "inspect/patches.h"

typedef struct {
    const hh_shader *shader;
    int corners;
    const hh_node *found;
    int index;
} Search;

static bool indexes_patch(const Search *search, const hh_node *node) {
    if (node->kind != HH_INDEX || node->children[0]->kind != HH_VARIABLE) return false;
    const hh_variable *array = node->children[0]->variable;
    return array->storage == HH_INPUT && hh_is_per_corner(search->shader->stage, array);
}

static bool find_constant(void *context, const hh_node *node) {
    Search *search = context;
    uint32_t index;
    if (!indexes_patch(search, node) || !node->children[1]->is_constant ||
        !hh_evaluate(node->children[1], &index) || (int)index < search->corners)
        return false;
    search->found = node;
    search->index = (int)index;
    return true;
}

// Looks only at what every invocation runs. Returns true where the search must end.
static bool find_own_element(Search *search, const hh_node *node) {
    if (!node) return false;
    bool may_skip = node->kind == HH_IF || node->kind == HH_CONDITIONAL ||
                    node->kind == HH_SWITCH || node->kind == HH_LOOP ||
                    (node->kind == HH_BINARY && (node->op == HH_AND || node->op == HH_OR));
    if (may_skip) return hh_first_of_kind(node, HH_RETURN);
    if (indexes_patch(search, node) && node->children[1]->kind == HH_VARIABLE &&
        node->children[1]->variable->system == HH_INVOCATION_ID) {
        search->found = node;
        return true;
    }
    for (int i = 0; i < node->child_count; i++)
        if (find_own_element(search, node->children[i])) return true;
    return false;
}

// A shader that reads gl_PatchVerticesIn may be written for several sizes.
static Search find_index(const hh_effect *effect, hh_stage stage, int corners) {
    const hh_shader *shader = effect->program.stages[stage];
    Search search = {shader, corners};
    if (effect->is_default[stage] || hh_system_input(shader, HH_PATCH_VERTICES)) return search;
    if (!hh_find(shader->main_as_written->body, find_constant, &search) &&
        shader->output_vertices > corners) {
        search.index = shader->output_vertices - 1;
        find_own_element(&search, shader->main_as_written->body);
    }
    return search;
}

static void say_patch_is_short(hh_explainer *explainer, Search search) {
    const hh_shader *shader = search.shader;
    int needed = shader->corners_named > search.index ? shader->corners_named : search.index + 1;
    hh_say(
        explainer, "patch", -1, search.found->place,
        "this reads control point %d, but a patch has only %d, numbered from 0; the shader needs "
        "patches of %d",
        search.index, search.corners, needed);
    hh_arena *arena = explainer->out->diagnostics->arena;
    hh_fix fix = {hh_format(arena, "Use patches of %d", needed), "patch",
                  hh_format(arena, "%d", needed)};
    hh_offer(explainer, "patch", hh_copy(arena, &fix, sizeof fix));
}

void hh_explain_patch_size(hh_explainer *explainer) {
    const hh_effect *effect = explainer->scene->effect;
    Search search = find_index(effect, HH_TESS_CONTROL, effect->program.patch_size);
    if (search.found) say_patch_is_short(explainer, search);

    search =
        find_index(effect, HH_TESS_EVALUATION, effect->pipeline->tessellation->output_vertices);
    if (search.found && effect->is_default[HH_TESS_CONTROL])
        say_patch_is_short(explainer, search);
    else if (search.found)
        hh_say(
            explainer, "patch", -1, search.found->place,
            "this reads control point %d, but the control shader passes on only %d, numbered from "
            "0; it needs 'layout(vertices = %d) out;'",
            search.index, search.corners, search.shader->corners_named);
}
