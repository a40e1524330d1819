#include "effect/file_roles.h"

static void find_includes(hh_arena *arena, const hh_files *files, hh_file_role *role) {
    for (int i = 0; i < role->outline.includes.count; i++) {
        hh_arena scratch = {0};
        const hh_file *found = hh_find_include(&scratch, files, role->file->name,
                                               role->outline.includes.items[i].path);
        hh_arena_free(&scratch);
        if (found) HH_PUSH(arena, role->includes, (int)(found - files->items));
    }
}

// `visitors` holds, for each file, the last stage whose search has met it, counted from 1.
static void find_reached(hh_arena *arena, hh_file_role *roles, int index, int *visitors) {
    hh_file_indices *reached = &roles[index].reached;
    visitors[index] = index + 1;
    for (int next = -1; next < reached->count; next++) {
        const hh_file_indices *includes = &roles[next < 0 ? index : reached->items[next]].includes;
        for (int i = 0; i < includes->count; i++) {
            int included = includes->items[i];
            if (visitors[included] != index + 1) HH_PUSH(arena, *reached, included);
            visitors[included] = index + 1;
        }
    }
}

hh_file_role *hh_file_roles(hh_arena *arena, const hh_files *files, bool is_offered) {
    hh_file_role *roles = HH_NEW(arena, hh_file_role, files->count);
    for (int i = 0; i < files->count; i++) {
        hh_file_role *role = &roles[i];
        role->file = &files->items[i];
        role->outline = hh_outline_of(arena, role->file);
        role->class = hh_classify_file(arena, role->file->name, &role->outline, is_offered);
        role->stages = role->class.stages;
        find_includes(arena, files, role);
    }
    // Of two stages that include each other, the first stays one, and its compile finds the cycle.
    int *visitors = HH_NEW(arena, int, files->count);
    for (int i = 0; i < files->count; i++) {
        if (!roles[i].stages && roles[i].class.kind != HH_SCENE_FILE) continue;
        find_reached(arena, roles, i, visitors);
        for (int k = 0; k < roles[i].reached.count; k++)
            roles[roles[i].reached.items[k]].stages = 0;
    }
    return roles;
}

hh_stage_set hh_stages_among(const hh_files *files) {
    hh_arena scratch = {0};
    const hh_file_role *roles = hh_file_roles(&scratch, files, true);
    hh_stage_set stages = 0;
    for (int i = 0; i < files->count; i++) stages |= roles[i].stages;
    hh_arena_free(&scratch);
    return stages;
}
