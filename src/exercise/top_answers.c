#include "exercise/top_answers.h"

#include "base/limits.h"
#include "effect/file_groups.h"
#include "effect/words.h"
#include "exercise/answers.h"

#include <string.h>

static bool is_at_top(const char *path) {
    return !strchr(path, '/');
}

static bool is_named_as_stage(hh_arena *arena, const char *path) {
    return hh_classify_file(arena, path, NULL, false).stages;
}

static bool is_include(hh_arena *arena, const char *path) {
    return hh_classify_file(arena, path, NULL, false).kind == HH_INCLUDE_FILE;
}

static bool is_loose_stage(hh_arena *arena, const hh_entry *entry) {
    if (!is_at_top(entry->path) || !hh_may_be_shader(entry->path)) return false;
    if (hh_is_scene_file(entry->path) || is_named_as_stage(arena, entry->path)) return true;
    hh_span text = entry->size <= HH_MAX_SOURCE_BYTES ? entry->read(arena, entry) : (hh_span){0};
    return text.bytes &&
           hh_outline_of(arena, &(hh_file){entry->path, text.bytes, text.size}).main_count;
}

// A class's loose files are named after their students, and all are of the stage that was set.
bool hh_is_one_students(const hh_exercise *exercise, hh_entries entries) {
    hh_arena scratch = {0};
    hh_stage_set stages = 0, repeated = 0;
    int scenes = 0;
    bool has_starters_name = false, has_deeper_work = false;
    for (const hh_entry *entry = entries.items; entry < entries.items + entries.count; entry++) {
        hh_stage_set own = hh_classify_file(&scratch, entry->path, NULL, false).stages;
        has_deeper_work |= hh_is_zip_name(entry->path) || (own && !is_at_top(entry->path));
        if (!is_at_top(entry->path)) continue;
        scenes += hh_is_scene_file(entry->path);
        has_starters_name |= own && hh_find_file(&exercise->starter, entry->path);
        repeated |= stages & own;
        stages |= own;
    }
    hh_arena_free(&scratch);
    bool has_task = stages && hh_find_entry(entries, "lesson.md");
    if (hh_find_scene_file(&exercise->starter))
        return !has_deeper_work && (scenes == 1 || has_task);
    bool has_several_stages = stages & (stages - 1);
    return !has_deeper_work && (has_task || has_starters_name || (has_several_stages && !repeated));
}

// Where the starter has an include, that may be all that a student changes.
static bool may_answer_by_include(hh_arena *arena, const hh_files *starter, hh_entries entries,
                                  bool is_class) {
    bool is_wanted = false, is_there = false, has_more = false;
    for (int i = 0; i < starter->count; i++) is_wanted |= is_include(arena, starter->items[i].name);
    for (int i = 0; is_wanted && i < entries.count; i++) {
        const char *path = entries.items[i].path;
        is_there |= is_at_top(path) && is_include(arena, path);
        has_more |=
            hh_is_zip_name(path) || hh_is_scene_file(path) || is_named_as_stage(arena, path);
    }
    return is_there && (is_class || !has_more);
}

// As "lit (2).frag" and "lit_old.frag" are. "lit_ann.frag" and "lit_4711.frag" may be a
// classmate's.
static bool is_named_as_copy(hh_arena *arena, const hh_file *version, const hh_file *original) {
    enum { MOST_DIGITS = 2 };
    const char *stem = hh_stem_of(arena, hh_base_name(original->name));
    const char *name = hh_stem_of(arena, hh_base_name(version->name)), *at = strstr(name, stem);
    if (!at) return false;
    const char *rest = hh_format(arena, "%.*s %s", (int)(at - name), name, at + strlen(stem));
    return strspn(rest + strcspn(rest, "0123456789"), "0123456789") <= MOST_DIGITS &&
           hh_groups_spelt(hh_letters_of(rest).chars,
                           "copy of old new final fixed backup bak orig original v") >= 0;
}

// Whatever their names, a student's files are one answer unless two compete for one place. Copies
// of a stage do not compete, and nor does one other version.
static bool are_one_answer(hh_arena *arena, const hh_exercise *exercise, const hh_files *files) {
    const hh_file_role *roles = hh_file_roles(arena, files, false);
    hh_stage_set stages = 0, versions = 0, repeated = 0;
    int scenes = 0;
    for (int i = 0; i < files->count; i++) {
        scenes += roles[i].class.kind == HH_SCENE_FILE;
        const hh_file *original = hh_version_of(arena, &exercise->starter, roles, files->count, i);
        if (original && is_named_as_copy(arena, roles[i].file, original)) continue;
        hh_stage_set *seen = original ? &versions : &stages;
        repeated |= *seen & roles[i].stages;
        *seen |= roles[i].stages;
    }
    return hh_find_scene_file(&exercise->starter) ? scenes <= 1 : !scenes && !repeated;
}

// Each of a student's programs gets the stages that it lacks from those with the starter's names.
static hh_files with_shared_stages(hh_arena *arena, const hh_files *starter, const hh_files *all,
                                   const hh_files *program) {
    const hh_file_role *roles = hh_file_roles(arena, all, false);
    hh_stage_set stages = hh_stages_among(program);
    hh_files whole = hh_copy_files(arena, program);
    for (const hh_file_role *role = roles; role < roles + all->count; role++) {
        if (!role->stages || role->stages & stages || !hh_find_file(starter, role->file->name))
            continue;
        HH_PUSH(arena, whole, *role->file);
        for (int i = 0; i < role->reached.count; i++) {
            const hh_file *included = &all->items[role->reached.items[i]];
            if (!hh_find_file(&whole, included->name)) HH_PUSH(arena, whole, *included);
        }
    }
    return whole;
}

static const bool *find_included(hh_arena *arena, const hh_file_role *roles, int count) {
    bool *is_included = HH_NEW(arena, bool, count);
    for (int i = 0; i < count; i++)
        for (int k = 0; k < roles[i].reached.count; k++)
            is_included[roles[i].reached.items[k]] = true;
    return is_included;
}

// Notes may quote a shader.
static hh_files without_notes(hh_arena *arena, const hh_files *files) {
    const hh_file_role *roles = hh_file_roles(arena, files, false);
    const bool *is_included = find_included(arena, roles, files->count);
    hh_files code = {0};
    for (int i = 0; i < files->count; i++)
        if (is_included[i] || roles[i].class.kind != HH_LESSON_FILE)
            HH_PUSH(arena, code, files->items[i]);
    return code;
}

// In a class, one that no program includes is some student's.
static void add_loose_includes(hh_arena *arena, const hh_files *files, hh_submissions *answers) {
    const hh_file_role *roles = hh_file_roles(arena, files, false);
    const bool *is_included = find_included(arena, roles, files->count);
    for (int i = 0; i < files->count; i++) {
        hh_file *file = &files->items[i];
        if (!is_included[i] && roles[i].class.kind == HH_INCLUDE_FILE && is_at_top(file->name))
            HH_PUSH(arena, *answers, (hh_submission){hh_stem_of(arena, file->name), {file, 1}});
    }
}

static hh_entries untaken(hh_arena *arena, hh_submissions answers, hh_entries entries) {
    hh_entries rest = {0};
    for (const hh_entry *entry = entries.items; entry < entries.items + entries.count; entry++) {
        bool may_be_taken = !is_at_top(entry->path) && is_include(arena, entry->path),
             is_taken = false;
        for (int i = 0; may_be_taken && i < answers.count; i++)
            is_taken |= hh_find_file(&answers.items[i].files, entry->path) != NULL;
        if (!is_taken) HH_PUSH(arena, rest, *entry);
    }
    return rest;
}

hh_top_answers hh_find_top_answers(hh_arena *arena, const hh_exercise *exercise, hh_entries entries,
                                   bool is_class) {
    hh_top_answers top = {.rest = entries};
    for (int i = 0; i < entries.count; i++)
        top.has_scene |=
            is_at_top(entries.items[i].path) && hh_is_scene_file(entries.items[i].path);
    hh_entries usable = {0};
    bool has_stage = false;
    for (const hh_entry *entry = entries.items; entry < entries.items + entries.count; entry++) {
        bool is_stage = is_loose_stage(arena, entry);
        // In a class, an oversized file is one student's trouble.
        if (is_stage && entry->size > HH_MAX_SOURCE_BYTES) {
            HH_PUSH(arena, top.answers,
                    (hh_submission){hh_stem_of(arena, entry->path),
                                    .fault = "The shader is larger than the limit."});
        } else if (is_stage || top.has_scene || !is_named_as_stage(arena, entry->path)) {
            HH_PUSH(arena, usable, *entry);
            has_stage |= is_stage;
        }
    }
    bool takes_includes = may_answer_by_include(arena, &exercise->starter, entries, is_class);
    if (!has_stage && !takes_includes) return top;

    hh_diagnostics errors = {.arena = arena};
    hh_files files = {0};
    hh_file_groups groups = {0};
    if (!hh_read_shader_entries(arena, usable, &files, &errors) ||
        !hh_group_files(arena, &files, &groups, &errors)) {
        HH_PUSH(arena, top.answers, (hh_submission){"", .fault = hh_first_error(arena, &errors)});
    } else if (!is_class && are_one_answer(arena, exercise, &files)) {
        HH_PUSH(
            arena, top.answers,
            (hh_submission){groups.count ? groups.items->name : "", without_notes(arena, &files)});
    } else {
        for (const hh_file_group *each = groups.items; each < groups.items + groups.count; each++) {
            const char *first = each->files.items->name;
            if (!is_at_top(first) || hh_is_scene_file(first) != top.has_scene) continue;
            hh_submission answer = {each->name, each->files};
            if (!is_class && !top.has_scene)
                answer.files = with_shared_stages(arena, &exercise->starter, &files, &each->files);
            HH_PUSH(arena, top.answers, answer);
        }
        if (is_class && takes_includes) add_loose_includes(arena, &files, &top.answers);
    }
    top.rest = untaken(arena, top.answers, entries);
    return top;
}
