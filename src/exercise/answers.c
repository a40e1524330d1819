#include "exercise/answers.h"

#include "base/limits.h"

#include <string.h>

// A reading is one combination of versions, with one for each file. Each costs a run of all the
// checks, so only this many are tried.
enum { MOST_READINGS = 16 };

typedef struct {
    hh_arena *arena;
    const hh_files *starter;
    hh_files files; // The student's own, and after them the starter's.
    int own_count;
    hh_text note;
    int reading;       // Which combination to take. 0 has the likeliest version of each file.
    int reading_count; // How many combinations the files met so far allow.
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

bool hh_is_as_in_starter(const hh_files *starter, const hh_file *file) {
    for (int i = 0; i < starter->count; i++)
        if (is_same_text(file->text, starter->items[i].text)) return true;
    return false;
}

// As "lit (1).frag" and "my_lit.frag" are after lit.frag. Returns the length that they share, or 0.
static size_t named_after(hh_arena *arena, const hh_file *given, const hh_file *original) {
    const char *stem = hh_stem_of(arena, hh_base_name(original->name));
    return strstr(hh_base_name(given->name), stem) ? strlen(stem) : 0;
}

const hh_file *hh_version_of(hh_arena *arena, const hh_files *starter, const hh_file_role *roles,
                             int count, int index) {
    const hh_file_role *given = &roles[index];
    bool has_rival = false;
    for (int i = 0; i < count; i++) has_rival |= i != index && roles[i].stages & given->stages;
    if (!has_rival || index_of(starter, given->file->name) >= 0) return NULL;
    const hh_file_role *originals = hh_file_roles(arena, starter, true);
    for (int i = 0; i < starter->count; i++)
        if (originals[i].stages == given->stages &&
            named_after(arena, given->file, originals[i].file))
            return originals[i].file;
    return NULL;
}

// The stages that a file gives to the program. One such as "lit (1).frag" beside another fragment
// shader gives none, since place_strays decides between them.
static hh_stage_set stages_run(const Completion *c, const hh_file_role *roles, int index) {
    return hh_version_of(c->arena, c->starter, roles, c->files.count, index) ? 0
                                                                             : roles[index].stages;
}

// A stage that the answer lacks must not get a default, which may well do the task. But the task
// may also be to take a stage out.
static void add_starter(Completion *c, hh_stage_set solutions_stages) {
    bool has_scene = hh_find_scene_file(&c->files), is_program = !hh_find_scene_file(c->starter);
    const hh_file_role *own = hh_file_roles(c->arena, &c->files, true);
    hh_stage_set lacking = solutions_stages;
    for (int i = 0; i < c->own_count; i++) lacking &= ~stages_run(c, own, i);
    const hh_file_role *roles = hh_file_roles(c->arena, c->starter, true);
    for (int i = 0; i < c->starter->count; i++) {
        const hh_file *each = &c->starter->items[i];
        if (index_of(&c->files, each->name) >= 0 || (has_scene && hh_is_scene_file(each->name)) ||
            (is_program && roles[i].stages & ~lacking))
            continue;
        HH_PUSH(c->arena, c->files, *each);
    }
}

// The scene or else the stages, and all that they name.
static bool *find_used(const Completion *c, const hh_file_role *roles) {
    const hh_file *scene = hh_find_scene_file(&c->files);
    bool *is_used = HH_NEW(c->arena, bool, c->files.count);
    for (int i = 0; i < c->files.count; i++) {
        if (scene ? roles[i].file != scene : !stages_run(c, roles, i)) continue;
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

// Picks one of a file's `count` versions, as the next digit of the reading in a mixed radix.
static int choose(Completion *c, int count) {
    int chosen = c->reading / c->reading_count % count;
    if (c->reading_count <= MOST_READINGS) c->reading_count *= count;
    return chosen;
}

// A changed file that nothing names may be the work itself, under another name; or else a backup
// or an experiment. It is a version of the file that it has in its name. If there is no other work,
// it is one of the unchanged file that it is most like.
static void place_strays(Completion *c, hh_file_kind kind, bool has_other_work) {
    const hh_file_role *roles = hh_file_roles(c->arena, &c->files, true);
    const bool *is_used = find_used(c, roles);
    hh_file_indices *versions = HH_NEW(c->arena, hh_file_indices, c->files.count);
    for (int i = 0; i < c->own_count; i++) {
        const hh_file *stray = &c->files.items[i];
        if (is_used[i] || roles[i].class.kind != kind || hh_is_as_in_starter(c->starter, stray))
            continue;
        size_t how_like = 0;
        int index = original_of(c, roles, is_used, &roles[i], &how_like);
        if (how_like >= LIKE_BY_NAME || (index >= 0 && !has_other_work))
            HH_PUSH(c->arena, versions[index], i);
        else
            hh_print(&c->note, " %s is not used.", stray->name);
    }
    for (int index = 0; index < c->files.count; index++) {
        hh_file *place = &c->files.items[index];
        // One that was handed in beside other work may be meant to stay.
        int kept = has_other_work && index < c->own_count;
        if (!versions[index].count) continue;
        int chosen = choose(c, kept + versions[index].count) - kept;
        for (int i = 0; i < versions[index].count; i++) {
            const hh_file *version = &c->files.items[versions[index].items[i]];
            if (i != chosen)
                hh_print(&c->note, " %s is not used.", version->name);
            else if (!hh_equal(hh_base_name(version->name), hh_base_name(place->name)))
                hh_print(&c->note, " %s is taken as %s.", version->name, place->name);
            if (i == chosen) *place = (hh_file){place->name, version->text, version->length};
        }
    }
}

static hh_files used_files(const Completion *c) {
    const bool *is_used = find_used(c, hh_file_roles(c->arena, &c->files, true));
    hh_files used = {0};
    for (int i = 0; i < c->files.count; i++)
        if (is_used[i]) HH_PUSH(c->arena, used, c->files.items[i]);
    return used;
}

static void note_starters_stages(Completion *c) {
    const hh_file_role *roles = hh_file_roles(c->arena, &c->files, true);
    const bool *is_used = find_used(c, roles);
    for (int i = c->own_count; i < c->files.count; i++)
        if (is_used[i] && roles[i].class.stages && hh_is_as_in_starter(c->starter, roles[i].file))
            hh_print(&c->note, " %s is the starter's.", roles[i].file->name);
}

static hh_whole_answer complete(hh_arena *arena, const hh_files *starter, hh_stage_set stages,
                                const hh_files *files, int reading) {
    Completion c = {arena, starter, .note = {.arena = arena}, .reading = reading,
                    .reading_count = 1};
    hh_append(&c.note, "", 0);
    for (int i = 0; i < files->count; i++)
        if (!is_blank(&files->items[i])) HH_PUSH(arena, c.files, files->items[i]);
    c.own_count = c.files.count;
    add_starter(&c, stages);
    hh_files used = used_files(&c);
    bool has_work = false;
    for (int i = 0; i < used.count; i++) has_work |= !hh_is_as_in_starter(starter, &used.items[i]);
    // A stage that is placed may include other files of the student's.
    place_strays(&c, HH_STAGE_FILE, has_work);
    place_strays(&c, HH_INCLUDE_FILE, has_work);
    note_starters_stages(&c);
    used = used_files(&c);
    // With nothing to run, the compiler says what is wrong with each file.
    return (hh_whole_answer){used.count ? used : *files, c.note.chars, c.reading_count};
}

static int checks_passed(const hh_exercise *exercise, const hh_files *files,
                         hh_mesh_opener *open_mesh) {
    hh_arena scratch = {0};
    hh_diagnostics ignored = {.arena = &scratch};
    hh_trial trial;
    hh_start_answer(&trial, exercise, files, open_mesh, &ignored);
    int passed = hh_judge(&scratch, &exercise->target, &trial, &ignored).passed;
    hh_trial_free(&trial);
    hh_arena_free(&scratch);
    return passed;
}

hh_whole_answer hh_complete_answer(hh_arena *arena, const hh_exercise *exercise,
                                   const hh_files *files, hh_mesh_opener *open_mesh) {
    hh_whole_answer best = complete(arena, &exercise->starter, exercise->stages, files, 0);
    int count = best.reading_count < MOST_READINGS ? best.reading_count : MOST_READINGS;
    int most_passed = count > 1 ? checks_passed(exercise, &best.files, open_mesh) : 0;
    for (int reading = 1; reading < count && most_passed < exercise->target.cases.count;
         reading++) {
        hh_whole_answer other =
            complete(arena, &exercise->starter, exercise->stages, files, reading);
        int passed = checks_passed(exercise, &other.files, open_mesh);
        if (passed > most_passed) best = other, most_passed = passed;
    }
    return best;
}

hh_files hh_join_answer(hh_arena *arena, const hh_files *in_hand, const hh_files *given) {
    return complete(arena, in_hand, hh_stages_among(in_hand), given, 0).files;
}
