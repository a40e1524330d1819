#include "exercise/answers.h"

#include "base/limits.h"
#include "effect/file_roles.h"

#include <string.h>

typedef struct {
    hh_arena *arena;
    const hh_files *starter;
    hh_files files; // The answer's own come first.
    hh_text note;
} Completion;

static hh_stage_set stages_of(hh_arena *arena, const hh_file *file) {
    hh_outline outline = hh_outline_of(arena, file);
    return hh_classify_file(arena, file->name, &outline, false).stages;
}

// "lit (1).frag" and "my_lit.frag" are most like lit.frag. Failing the name, an edit leaves the
// start and the end of a text as they were.
static size_t likeness(hh_arena *arena, const hh_file *given, const hh_file *original) {
    const char *stem = hh_stem_of(arena, hh_base_name(original->name));
    if (*stem && strstr(hh_base_name(given->name), stem)) return HH_MAX_SOURCE_BYTES + strlen(stem);
    size_t most = given->length < original->length ? given->length : original->length;
    size_t start = 0, end = 0;
    while (start < most && given->text[start] == original->text[start]) start++;
    while (start + end < most &&
           given->text[given->length - 1 - end] == original->text[original->length - 1 - end])
        end++;
    return start + end;
}

// The starter's shader that this one is an edit of, or NULL.
static const hh_file *original_of(const Completion *c, const hh_file *given) {
    hh_stage_set stages = stages_of(c->arena, given);
    const hh_file *best = NULL;
    for (const hh_file *each = c->starter->items; each < c->starter->items + c->starter->count;
         each++) {
        if (hh_equal(hh_base_name(each->name), hh_base_name(given->name))) return each;
        if (stages && stages_of(c->arena, each) == stages &&
            (!best || likeness(c->arena, given, each) > likeness(c->arena, given, best)))
            best = each;
    }
    return best;
}

// The starter's scene knows its shaders only by their names there.
static void rename_for_scene(Completion *c) {
    for (hh_file *file = c->files.items; file < c->files.items + c->files.count; file++) {
        const hh_file *original = original_of(c, file);
        if (!original || hh_find_file(&c->files, original->name)) continue;
        if (!hh_equal(hh_base_name(file->name), hh_base_name(original->name)))
            hh_print(&c->note, "%s is taken as %s. ", file->name, original->name);
        file->name = original->name;
    }
}

static bool has_namesake(const hh_files *files, const hh_file *file) {
    for (int i = 0; i < files->count; i++)
        if (hh_equal(hh_base_name(files->items[i].name), hh_base_name(file->name))) return true;
    return false;
}

static void complete_scene(Completion *c) {
    bool has_scene = hh_find_scene_file(&c->files);
    if (!has_scene) rename_for_scene(c);
    hh_files own = c->files;
    for (const hh_file *each = c->starter->items; each < c->starter->items + c->starter->count;
         each++)
        if (hh_is_scene_file(each->name) ? !has_scene : !has_namesake(&own, each))
            HH_PUSH(c->arena, c->files, *each);
}

static bool is_included(const hh_file_role *roles, int count, int index) {
    for (int i = 0; i < count; i++)
        for (int k = 0; k < roles[i].reached.count; k++)
            if (roles[i].reached.items[k] == index) return true;
    return false;
}

// Adds the stages that the answer lacks, and the files that any stage includes.
static void complete_program(Completion *c) {
    hh_files own = c->files;
    const hh_file_role *roles = hh_file_roles(c->arena, &own, false);
    hh_stage_set stages = 0;
    for (int i = 0; i < own.count; i++) stages |= roles[i].stages;
    roles = hh_file_roles(c->arena, c->starter, false);
    for (int i = 0; i < c->starter->count; i++) {
        const hh_file *each = &c->starter->items[i];
        if (roles[i].stages & stages || has_namesake(&own, each)) continue;
        HH_PUSH(c->arena, c->files, *each);
        if (roles[i].stages) hh_print(&c->note, "%s is the starter's. ", each->name);
    }
    hh_files all = c->files;
    roles = hh_file_roles(c->arena, &all, false);
    c->files.count = own.count;
    for (int i = own.count; i < all.count; i++)
        if (roles[i].stages || is_included(roles, all.count, i))
            c->files.items[c->files.count++] = all.items[i];
}

static hh_judged judge(hh_arena *arena, const hh_exercise *exercise, hh_files files,
                       const char *note, hh_mesh_opener *open_mesh) {
    hh_judged judged = {files, note, {.arena = arena}};
    hh_trial trial;
    hh_start_answer(&trial, exercise, &files, open_mesh, &judged.errors);
    judged.card = hh_judge(arena, &exercise->target, &trial, &judged.errors);
    hh_trial_free(&trial);
    return judged;
}

// One that runs and passes nothing is still better than one that does not compile.
static int merit_of(const hh_judged *judged) {
    return judged->card.passed + (judged->card.outcomes[0] != HH_UNTRIED);
}

hh_judged hh_judge_answer(hh_arena *arena, const hh_exercise *exercise, const hh_files *files,
                          hh_mesh_opener *open_mesh) {
    Completion c = {arena, &exercise->starter, hh_copy_files(arena, files), {.arena = arena}};
    hh_append(&c.note, "", 0);
    bool is_for_scene = hh_find_scene_file(c.starter);
    if (is_for_scene)
        complete_scene(&c);
    else if (!hh_find_scene_file(files))
        complete_program(&c);
    hh_judged whole = judge(arena, exercise, c.files, c.note.chars, open_mesh);
    if (is_for_scene || !whole.card.message || !c.note.length) return whole;
    hh_judged as_it_came = judge(arena, exercise, *files, "", open_mesh);
    return merit_of(&as_it_came) > merit_of(&whole) ? as_it_came : whole;
}
