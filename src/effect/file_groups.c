#include "effect/file_groups.h"

#include "base/limits.h"
#include "effect/file_roles.h"

#include <string.h>

typedef struct {
    hh_arena *arena;
    int count;
    hh_file_role *roles;
    const char **stems, **folders;
    bool *is_taken; // By a program.
    bool *is_bound; // To a namesake with an optional stage, so that no other program borrows it.
} Grouper;

// How surely a file belongs with another.
typedef enum {
    STRANGER,
    NEIGHBOUR,        // In one folder.
    NAMESAKE,         // fur.gs and Fur.vert
    NAMESAKE_IN_CASE, // fur.gs and fur.vert
    NAMESAKE_IN_KIND, // fur.gs and fur.VS.glsl
    SIBLING,          // fur.gs and fur.vs
} Kinship;

// Such a stage stands between the two that every program has, and gives a program its character.
static bool has_optional_stage(hh_stage_set stages) {
    for (int stage = 0; stage < HH_NAMED_STAGE_COUNT; stage++)
        if (hh_has_stage(stages, stage) && hh_stages[stage].has_arrayed_inputs) return true;
    return false;
}

static Grouper start(hh_arena *arena, const hh_files *files, bool is_offered) {
    Grouper g = {.arena = arena,
                 .count = files->count,
                 .roles = hh_file_roles(arena, files, is_offered),
                 .stems = HH_NEW(arena, const char *, files->count),
                 .folders = HH_NEW(arena, const char *, files->count),
                 .is_taken = HH_NEW(arena, bool, files->count),
                 .is_bound = HH_NEW(arena, bool, files->count)};
    for (int i = 0; i < g.count; i++) {
        const char *name = files->items[i].name;
        g.stems[i] = hh_stem_of(arena, name);
        g.folders[i] = hh_copy_string(arena, name, (size_t)(hh_base_name(name) - name));
    }
    for (int i = 0; i < g.count; i++)
        for (int k = 0; has_optional_stage(g.roles[i].stages) && k < g.count; k++)
            g.is_bound[k] |= hh_are_namesakes(g.stems[i], g.stems[k]);
    return g;
}

static Kinship kinship(const Grouper *g, int known, int other, int stage, const char *sibling) {
    const hh_file_role *role = &g->roles[other];
    bool is_required = hh_stages[stage].is_required;
    if (role->stages != 1U << stage || (!is_required && g->is_taken[other])) return STRANGER;
    if (sibling && hh_equal(sibling, role->file->name)) return SIBLING;
    if (hh_equal(g->stems[known], g->stems[other]))
        return hh_spelling_of(g->roles[known].file->name) == hh_spelling_of(role->file->name)
                   ? NAMESAKE_IN_KIND
                   : NAMESAKE_IN_CASE;
    if (hh_are_namesakes(g->stems[known], g->stems[other])) return NAMESAKE;
    bool is_free = is_required && !g->is_bound[other];
    return is_free && hh_equal(g->folders[known], g->folders[other]) ? NEIGHBOUR : STRANGER;
}

static void add_stage(Grouper *g, int known, int stage, Kinship least, hh_file_indices *members) {
    const char *name = g->roles[known].file->name;
    const char *sibling = stage < HH_STAGE_COUNT ? hh_sibling_name(g->arena, name, stage) : NULL;
    int first = members->count;
    for (int i = 0; i < g->count; i++) {
        Kinship found = kinship(g, known, i, stage, sibling);
        if (found < least) continue;
        if (found > least) members->count = first;
        least = found;
        HH_PUSH(g->arena, *members, i);
    }
    if (least == NEIGHBOUR && members->count > first + 1) members->count = first;
}

static const char *title_of(const Grouper *g, int index) {
    const char *folder = g->folders[index], *stem = g->stems[index] + strlen(folder);
    if (g->roles[index].class.kind == HH_SCENE_FILE) return g->roles[index].file->name;
    if (*stem && !hh_are_namesakes(stem, "shader")) return stem;
    if (!*folder) return "shader";
    return hh_base_name(hh_copy_string(g->arena, folder, strlen(folder) - 1));
}

static hh_file_group program_of(Grouper *g, int known, Kinship least) {
    hh_file_indices members = {0};
    HH_PUSH(g->arena, members, known);
    hh_stage_set own = g->roles[known].stages, all = 0;
    for (int stage = 0; own && stage < HH_NAMED_STAGE_COUNT; stage++) {
        bool is_drawn = hh_stages[stage].is_required || hh_stages[stage].has_arrayed_inputs;
        if (is_drawn && !hh_has_stage(own, stage)) add_stage(g, known, stage, least, &members);
    }
    for (int i = 0, stages = members.count; i < stages; i++) {
        const hh_file_role *role = &g->roles[members.items[i]];
        g->is_taken[members.items[i]] = true;
        all |= role->stages;
        for (int k = 0; k < role->reached.count; k++)
            HH_PUSH(g->arena, members, role->reached.items[k]);
    }
    hh_file_group group = {title_of(g, known), .has_optional_stage = has_optional_stage(all)};
    // One file too many is enough for the compile to refuse them.
    for (int i = 0; i < members.count && group.files.count <= HH_MAX_FILES; i++) {
        const hh_file *file = g->roles[members.items[i]].file;
        if (!hh_find_file(&group.files, file->name)) HH_PUSH(g->arena, group.files, *file);
    }
    return group;
}

// A program is found by its most telling file. A vertex shader comes last, as it is often shared.
typedef enum { SCENES, TELLING_STAGES, FRAGMENT_STAGES, VERTEX_STAGES, NEVER } Turn;

static Turn turn_of(const hh_file_role *role) {
    if (role->class.kind == HH_SCENE_FILE) return SCENES;
    if (!role->stages || role->class.message) return NEVER;
    if (has_optional_stage(role->stages) || role->class.kind == HH_STAGES_FILE)
        return TELLING_STAGES;
    return hh_has_stage(role->stages, HH_VERTEX) ? VERTEX_STAGES : FRAGMENT_STAGES;
}

bool hh_group_files(hh_arena *arena, const hh_files *files, hh_file_groups *groups,
                    hh_diagnostics *diagnostics) {
    if (files->count > HH_MAX_GROUPED_FILES)
        return hh_fail(diagnostics, "there are more than %d shaders here; open fewer at a time",
                       HH_MAX_GROUPED_FILES);
    Grouper g = start(arena, files, false);
    for (Turn turn = SCENES; turn < NEVER; turn++) {
        for (int i = 0; i < g.count; i++) {
            if (g.is_taken[i] || turn_of(&g.roles[i]) != turn) continue;
            hh_file_group group = program_of(&g, i, NEIGHBOUR);
            HH_PUSH(arena, *groups, group);
        }
    }
    return true;
}

hh_files hh_program_of_first(hh_arena *arena, const hh_files *files) {
    Grouper g = start(arena, files, true);
    // A namesake that includes the file, as fur.vert may fur.glsl, stands for it.
    for (int i = 0; i < g.count; i++)
        for (int k = 0; g.roles[i].stages && k < g.roles[i].reached.count; k++)
            if (!g.roles[i].reached.items[k]) return program_of(&g, i, NAMESAKE).files;
    return program_of(&g, 0, NAMESAKE).files;
}
