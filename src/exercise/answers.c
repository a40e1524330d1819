#include "exercise/answers.h"

#include "base/limits.h"

#include <string.h>

typedef struct {
    hh_arena *arena;
    const hh_files *starter;
    hh_files files; // The student's own, and after them the starter's.
    int own_count;
    hh_text note;
    bool takes_doubtful; // A file that may be the work or a backup is taken as the work.
    bool has_doubtful;
} Completion;

static bool is_blank(const hh_file *file) {
    return !file->text[strspn(file->text, " \t\r\n")];
}

// Windows and macOS ignore the case of a name. -1 if there is none.
static int index_of(const hh_files *files, const char *name) {
    for (int i = 0; i < files->count; i++)
        if (hh_equal_in_any_case(files->items[i].name, name, SIZE_MAX)) return i;
    return -1;
}

// But for white space, which an editor may change unasked.
static bool is_same_text(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " \t\r\n");
        b += strspn(b, " \t\r\n");
        if (*a != *b || !*a) return *a == *b;
    }
}

static bool is_as_in_starter(const Completion *c, const hh_file *file) {
    for (int i = 0; i < c->starter->count; i++)
        if (is_same_text(file->text, c->starter->items[i].text)) return true;
    return false;
}

// A stage that the answer lacks must not get a default, which may well do the task. But the task
// may also be to take a stage out.
static void add_starter(Completion *c, hh_stage_set solutions_stages) {
    bool has_scene = hh_find_scene_file(&c->files), is_program = !hh_find_scene_file(c->starter);
    hh_stage_set lacking = solutions_stages & ~hh_stages_among(&c->files);
    const hh_file_role *roles = hh_file_roles(c->arena, c->starter, true);
    for (int i = 0; i < c->starter->count; i++) {
        const hh_file *each = &c->starter->items[i];
        bool is_stage = is_program && roles[i].stages;
        if (index_of(&c->files, each->name) >= 0 || (has_scene && hh_is_scene_file(each->name)) ||
            (is_stage && roles[i].stages & ~lacking))
            continue;
        HH_PUSH(c->arena, c->files, *each);
        if (is_stage) hh_print(&c->note, " %s is the starter's.", each->name);
    }
}

// As "lit (1).frag" and "my_lit.frag" are after lit.frag. Returns the length that they share, or 0.
static size_t named_after(hh_arena *arena, const hh_file *given, const hh_file *original) {
    const char *stem = hh_stem_of(arena, hh_base_name(original->name));
    return strstr(hh_base_name(given->name), stem) ? strlen(stem) : 0;
}

bool hh_is_other_version(hh_arena *arena, const hh_files *starter, const hh_file_role *roles,
                         int count, int index) {
    const hh_file_role *given = &roles[index];
    if (!given->stages || index_of(starter, given->file->name) >= 0) return false;
    for (const hh_file_role *other = roles; other < roles + count; other++)
        if (other->stages == given->stages && index_of(starter, other->file->name) >= 0 &&
            named_after(arena, given->file, other->file))
            return true;
    return false;
}

// The scene or else the stages, and all that they name.
static bool *find_used(const Completion *c, const hh_file_role *roles) {
    const hh_file *scene = hh_find_scene_file(&c->files);
    bool *is_used = HH_NEW(c->arena, bool, c->files.count);
    for (int i = 0; i < c->files.count; i++) {
        if (scene ? roles[i].file != scene
                  : !roles[i].stages ||
                        hh_is_other_version(c->arena, c->starter, roles, c->files.count, i))
            continue;
        is_used[i] = true;
        for (int k = 0; k < roles[i].reached.count; k++) is_used[roles[i].reached.items[k]] = true;
    }
    return is_used;
}

enum { LIKE_BY_NAME = HH_MAX_SOURCE_BYTES + 1 };

// Failing the name, an edit leaves the start and the end of a text as they were.
static size_t likeness(hh_arena *arena, const hh_file *given, const hh_file *original) {
    size_t shared = named_after(arena, given, original);
    if (shared) return LIKE_BY_NAME + shared;
    size_t most = given->length < original->length ? given->length : original->length;
    size_t start = 0, end = 0;
    while (start < most && given->text[start] == original->text[start]) start++;
    while (start + end < most &&
           given->text[given->length - 1 - end] == original->text[original->length - 1 - end])
        end++;
    return start + end;
}

// The used file of the same kind that this one is most like, or -1.
static int original_of(const Completion *c, const hh_file_role *roles, const bool *is_used,
                       const hh_file_role *given, size_t *how_like) {
    int best = -1;
    for (int i = 0; i < c->files.count; i++) {
        if (!is_used[i] || roles[i].class.kind != given->class.kind ||
            roles[i].class.stages != given->class.stages)
            continue;
        size_t found = likeness(c->arena, given->file, roles[i].file);
        if (best < 0 || found > *how_like) best = i, *how_like = found;
    }
    return best;
}

// A changed file that nothing names may be the work itself, under another name; or else a backup
// or an experiment. It surely takes the place of an unchanged one if it was handed in without that
// and has its name in it, or if there is no other work. Any other with that name in it is doubtful.
static void place_strays(Completion *c, hh_file_kind kind, bool has_other_work) {
    const hh_file_role *roles = hh_file_roles(c->arena, &c->files, true);
    const bool *is_used = find_used(c, roles);
    bool *is_replaced = HH_NEW(c->arena, bool, c->files.count);
    for (int i = 0; i < c->own_count; i++) {
        const hh_file *stray = &c->files.items[i];
        if (is_used[i] || roles[i].class.kind != kind || is_as_in_starter(c, stray)) continue;
        size_t how_like = 0;
        int index = original_of(c, roles, is_used, &roles[i], &how_like);
        bool has_name = how_like >= LIKE_BY_NAME;
        bool is_sure = index >= 0 && is_as_in_starter(c, &c->files.items[index]) &&
                       (!has_other_work || (index >= c->own_count && has_name));
        bool is_doubtful = !is_sure && has_name && !is_replaced[index];
        c->has_doubtful |= is_doubtful;
        if (!is_sure && !(is_doubtful && c->takes_doubtful)) {
            hh_print(&c->note, " %s is not used.", stray->name);
            continue;
        }
        is_replaced[index] = true;
        hh_file *place = &c->files.items[index];
        if (!hh_equal(hh_base_name(stray->name), hh_base_name(place->name)))
            hh_print(&c->note, " %s is taken as %s.", stray->name, place->name);
        *place = (hh_file){place->name, stray->text, stray->length};
    }
}

static hh_files used_files(const Completion *c) {
    const bool *is_used = find_used(c, hh_file_roles(c->arena, &c->files, true));
    hh_files used = {0};
    for (int i = 0; i < c->files.count; i++)
        if (is_used[i]) HH_PUSH(c->arena, used, c->files.items[i]);
    return used;
}

static hh_whole_answer complete(Completion *c, const hh_exercise *exercise, const hh_files *files) {
    c->starter = &exercise->starter;
    c->note = (hh_text){.arena = c->arena};
    hh_append(&c->note, "", 0);
    for (int i = 0; i < files->count; i++)
        if (!is_blank(&files->items[i])) HH_PUSH(c->arena, c->files, files->items[i]);
    c->own_count = c->files.count;
    add_starter(c, exercise->stages);
    hh_files used = used_files(c);
    bool has_work = false;
    for (int i = 0; i < used.count; i++) has_work |= !is_as_in_starter(c, &used.items[i]);
    // A stage that is placed may include other files of the student's.
    place_strays(c, HH_STAGE_FILE, has_work);
    place_strays(c, HH_INCLUDE_FILE, has_work);
    used = used_files(c);
    // With nothing to run, the compiler says what is wrong with each file.
    return (hh_whole_answer){used.count ? used : *files, c->note.chars, c->has_doubtful};
}

static int checks_passed(const hh_exercise *exercise, const hh_files *files,
                         hh_mesh_opener *open_mesh) {
    hh_arena scratch = {0};
    int passed =
        hh_judge_answer(&scratch, exercise, files, open_mesh, &(hh_diagnostics){.arena = &scratch})
            .passed;
    hh_arena_free(&scratch);
    return passed;
}

hh_whole_answer hh_complete_answer(hh_arena *arena, const hh_exercise *exercise,
                                   const hh_files *files, hh_mesh_opener *open_mesh) {
    Completion cautious = {arena};
    hh_whole_answer as_named = complete(&cautious, exercise, files);
    if (!cautious.has_doubtful) return as_named;
    hh_whole_answer renamed =
        complete(&(Completion){arena, .takes_doubtful = true}, exercise, files);
    return checks_passed(exercise, &renamed.files, open_mesh) >
                   checks_passed(exercise, &as_named.files, open_mesh)
               ? renamed
               : as_named;
}
