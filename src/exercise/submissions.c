#include "exercise/submissions.h"

#include "base/limits.h"
#include "effect/file_names.h"
#include "exercise/answers.h"
#include "exercise/links.h"
#include "exercise/platforms.h"
#include "exercise/sheet.h"
#include "exercise/top_answers.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ZIP_DEPTH = 3,
    MOST_FOLDER_DEPTH = 12,
    MOST_INNER_ZIP_BYTES = 200 * 1000 * 1000,
    MOST_LINK_TEXT_BYTES = 16 << 20,
    // Of one student. A whole repository, or a zip of zips, must not flood the class's table.
    MOST_PROGRAMS = 5,
    MOST_OPENED = 300,
    MOST_MENTIONS = 50,
    // Of a list of links.
    MOST_LISTED = 5000,
    LONGEST_QUERY = 8000,
};

// One folder or zip, or the files of one student.
typedef struct {
    hh_entries entries;
    int depth, zip_depth;
    bool is_class; // Each thing in it is a student's.
    int *openings; // That are left to a student.
} Level;

typedef struct {
    hh_arena *arena; // For what is found. The rest lasts only while its level is searched.
    const hh_exercise *exercise;
    hh_submissions list;
} Found;

static void search(Found *found, Level level);

static void add(Found *found, const char *name, const hh_files *files, const char *fault) {
    hh_arena *arena = found->arena;
    hh_submission each = {hh_format(arena, "%s", name),
                          .fault = fault ? hh_format(arena, "%s", fault) : NULL};
    if (files) each.files = hh_copy_files(arena, files);
    HH_PUSH(arena, found->list, each);
}

static void qualify_names(Found *found, int first, const char *name) {
    hh_submissions *list = &found->list;
    for (hh_submission *each = list->items + first; each < list->items + list->count; each++)
        each->name = list->count > first + 1 && *each->name
                         ? hh_format(found->arena, "%s (%s)", name, each->name)
                         : hh_format(found->arena, "%s", name);
}

// Gives what was found from `first` on the name of the thing that held it.
static void name_after(Found *found, int first, const char *name) {
    hh_submissions *list = &found->list;
    if (list->count == first) {
        add(found, name, NULL, "No shader, and no link to one, was handed in.");
        list->items[first].is_empty = true;
        return;
    }
    if (list->count > first + MOST_PROGRAMS) {
        list->count = first;
        add(found, name, NULL, "It holds too many programs to tell which is the answer.");
        return;
    }
    qualify_names(found, first, name);
}

static int count_answers(const Found *found, int first) {
    int count = 0;
    for (int i = first; i < found->list.count; i++) count += !found->list.items[i].is_empty;
    return count;
}

static void drop_empty(Found *found, int first) {
    int kept = first;
    for (int i = first; i < found->list.count; i++)
        if (!found->list.items[i].is_empty) found->list.items[kept++] = found->list.items[i];
    found->list.count = kept;
}

static bool is_untouched(const Found *found, const hh_submission *answer) {
    for (int i = 0; i < answer->files.count; i++) {
        const hh_file *file = &answer->files.items[i];
        if (!hh_equal(file->name, "lesson.md") &&
            !hh_is_as_in_starter(&found->exercise->starter, file))
            return false;
    }
    return answer->files.count;
}

// Beside a student's work, a copy of the starter is no answer.
static void mark_starters_empty(Found *found, int first) {
    hh_submissions *list = &found->list;
    bool has_work = false;
    for (int i = first; i < list->count; i++)
        has_work |= !list->items[i].is_empty && !is_untouched(found, &list->items[i]);
    for (int i = first; has_work && i < list->count; i++)
        list->items[i].is_empty |= is_untouched(found, &list->items[i]);
}

static bool has_several_students(hh_entries entries) {
    hh_arena scratch = {0};
    entries = hh_without_common_folders(&scratch, entries);
    const char *key = NULL;
    bool has_second = false;
    for (int i = 0; i < entries.count && !has_second; i++) {
        hh_handed_in file;
        if (!hh_read_platform_path(&scratch, entries.items[i].path, &file)) continue;
        has_second = key && !hh_equal(key, file.key);
        key = file.key;
    }
    hh_arena_free(&scratch);
    return has_second;
}

// Searches a level within another. One in a class is a student's, unless it is all that the class's
// level holds and does not look like one student's, or is a course platform's zip beside late
// answers.
static void search_within(Found *found, const Level *outer, Level level, const char *name,
                          bool is_alone) {
    int first = found->list.count, openings = MOST_OPENED;
    level.depth = outer->depth + 1;
    level.zip_depth += outer->zip_depth;
    bool may_be_class = is_alone ? !hh_is_one_students(found->exercise, level.entries)
                                 : !outer->depth && has_several_students(level.entries);
    level.is_class = outer->is_class && may_be_class;
    level.openings = outer->is_class ? &openings : outer->openings;
    if (!level.is_class && level.entries.count > HH_MAX_GROUPED_FILES)
        add(found, "", NULL, "It holds too many files.");
    else if (level.depth <= MOST_FOLDER_DEPTH && (*level.openings)-- > 0)
        search(found, level);
    // What the marker gives beside other things may also be a whole section of the class.
    if (!outer->depth && !level.is_class && count_answers(found, first) > MOST_PROGRAMS) {
        found->list.count = first;
        level.is_class = true;
        level.openings = &(int){MOST_OPENED};
        search(found, level);
        qualify_names(found, first, name);
        return;
    }
    bool is_one = found->list.count - first < 2;
    // A folder that the marker gives may be a small class, where an idle student keeps a row.
    if (!level.is_class && outer->depth) mark_starters_empty(found, first);
    if (!level.is_class) drop_empty(found, first);
    if (!level.is_class ||
        (is_one && (found->list.count == first || !found->list.items[first].is_named)))
        name_after(found, first, name);
}

static const char *without_extension(hh_arena *arena, const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? hh_copy_string(arena, name, (size_t)(dot - name)) : name;
}

static void search_zip(Found *found, const Level *outer, const hh_entry *zip, bool is_alone) {
    hh_arena scratch = {0};
    Level level = {.zip_depth = 1};
    const char *name = without_extension(&scratch, zip->path);
    if (zip->size > (!outer->depth ? HH_MAX_ZIP_BYTES : MOST_INNER_ZIP_BYTES))
        add(found, name, NULL, "The zip is too large to open.");
    else if (outer->zip_depth > MOST_ZIP_DEPTH || *outer->openings <= 0)
        add(found, name, NULL, "There are too many zips within zips.");
    else if (!hh_add_zip_entries(&scratch, zip->read(&scratch, zip), &level.entries))
        add(found, name, NULL, "The zip is damaged.");
    else
        search_within(found, outer, level, name, is_alone);
    hh_arena_free(&scratch);
}

// In a list of links, a student's name stands before each on its line.
static const char *name_before(hh_arena *arena, const char *text, const char *link) {
    const char *start = link, *end = link;
    while (start > text && link - start < LONGEST_QUERY && start[-1] != '\n') start--;
    while (end > start && strchr(" \t,;:\"", end[-1])) end--;
    start += strspn(start, " \t\"");
    return end > start && !memchr(start, '<', (size_t)(end - start))
               ? hh_copy_string(arena, start, (size_t)(end - start))
               : NULL;
}

static void add_link(Found *found, const char *name, const char *url) {
    hh_arena scratch = {0};
    hh_diagnostics errors = {.arena = &scratch};
    hh_share_link link;
    if (hh_read_link(&scratch, url, &link, &errors))
        add(found, name, &link.files, NULL);
    else
        add(found, name, NULL, hh_first_error(&scratch, &errors));
    hh_arena_free(&scratch);
}

// Returns whether it holds any, or is the marks of an earlier run. A page names one link twice, in
// its text and as its target.
static bool search_links(Found *found, const hh_entry *entry, bool is_list) {
    static const char mark[] = "#shaders=";
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.";
    hh_arena scratch = {0};
    hh_file_kind kind = hh_classify_file(&scratch, entry->path, NULL, false).kind;
    bool may_hold = kind != HH_MESH_FILE && kind != HH_IMAGE_FILE && kind != HH_STAGE_FILE;
    const char *text =
        may_hold && entry->size <= MOST_LINK_TEXT_BYTES ? entry->read(&scratch, entry).bytes : NULL;
    bool is_marks = text && (hh_is_sheet(text) || hh_is_csv_of_marks(text));
    if (is_marks) text = NULL;
    const char *last = "", *file_name = without_extension(&scratch, entry->path);
    int first = found->list.count, left = is_list ? MOST_LISTED : MOST_MENTIONS;
    for (const char *at = text; at && left-- && (at = strstr(at, mark)); at++) {
        const char *url =
            hh_copy_string(&scratch, at, strlen(mark) + strspn(at + strlen(mark), digits));
        const char *start = at;
        while (start > text && at - start < LONGEST_QUERY && !strchr(" \t\r\n\"'<>", start[-1]) &&
               !hh_is_link(start))
            start--;
        const char *name = is_list ? name_before(&scratch, text, start) : NULL;
        int number = found->list.count - first + 1;
        if (!name && hh_starts_with(last, url)) continue;
        add_link(found,
                 name         ? name
                 : number > 1 ? hh_format(&scratch, "%s %d", file_name, number)
                              : file_name,
                 url);
        found->list.items[found->list.count - 1].is_named = name;
        last = url;
    }
    hh_arena_free(&scratch);
    return is_marks || found->list.count > first;
}

// Takes the entries that a course platform has named, a student at a time.
static hh_entries search_platform(Found *found, hh_arena *arena, const Level *level) {
    hh_entries entries = level->entries, rest = {0};
    hh_handed_in *files = HH_NEW(arena, hh_handed_in, entries.count);
    for (int i = 0; i < entries.count; i++)
        if (!hh_read_platform_path(arena, entries.items[i].path, &files[i]))
            HH_PUSH(arena, rest, entries.items[i]);
    for (int i = 0; i < entries.count; i++) {
        const char *key = files[i].key;
        if (!key) continue;
        Level own = {0};
        for (int k = i; k < entries.count; k++) {
            if (!files[k].key || !hh_equal(files[k].key, key)) continue;
            HH_PUSH(arena, own.entries, entries.items[k]);
            own.entries.items[own.entries.count - 1].path = files[k].path;
            files[k].key = NULL;
        }
        int first = found->list.count;
        search_within(found, level, own, files[i].student, false);
        for (int k = first; k < found->list.count; k++) found->list.items[k].is_named = true;
    }
    return rest;
}

static int by_path(const void *a, const void *b) {
    return strcmp(((const hh_entry *)a)->path, ((const hh_entry *)b)->path);
}

// How many entries from this one on lie in the same folder at the top. 0 for a file there.
static int folder_size(hh_entries entries, int first) {
    const char *path = entries.items[first].path;
    size_t length = strcspn(path, "/");
    int end = first;
    while (path[length] && end < entries.count &&
           !strncmp(entries.items[end].path, path, length + 1))
        end++;
    return end - first;
}

static void search(Found *found, Level level) {
    hh_arena scratch = {0};
    int first = found->list.count;
    hh_entries rest = level.is_class ? search_platform(found, &scratch, &level) : level.entries;
    bool is_platforms = rest.count < level.entries.count;
    if (rest.count) qsort(rest.items, (size_t)rest.count, sizeof *rest.items, by_path);
    hh_top_answers top = hh_find_top_answers(&scratch, found->exercise, rest, level.is_class);
    for (const hh_submission *each = top.answers.items;
         each < top.answers.items + top.answers.count; each++)
        add(found, each->name, &each->files, each->fault);
    rest = top.has_scene && !level.is_class ? (hh_entries){0} : top.rest;
    bool has_one_program = top.answers.count == 1 && level.depth && !is_platforms;
    for (int i = 0; i < rest.count; i++) {
        const hh_entry *entry = &rest.items[i];
        int size = folder_size(rest, i);
        bool is_alone = (size ? size : 1) == level.entries.count;
        if (size) {
            int length = (int)strcspn(entry->path, "/");
            Level inner = {hh_entries_in(&scratch, (hh_entries){rest.items + i, size},
                                         hh_format(&scratch, "%.*s/", length, entry->path))};
            search_within(found, &level, inner, hh_format(&scratch, "%.*s", length, entry->path),
                          is_alone);
            i += size - 1;
        } else if (hh_is_zip_name(entry->path)) {
            search_zip(found, &level, entry, is_alone);
        } else if (!search_links(found, entry, level.is_class) && level.is_class && !is_platforms &&
                   !hh_may_be_shader(entry->path)) {
            name_after(found, found->list.count, without_extension(&scratch, entry->path));
        }
    }
    // Beside the only program, the rest are its notes, its model and its includes.
    if (has_one_program && count_answers(found, first) == 1) drop_empty(found, first);
    hh_arena_free(&scratch);
}

static hh_submissions find(hh_arena *arena, const hh_exercise *exercise, hh_entries entries,
                           bool is_class) {
    Found found = {arena, exercise};
    search(&found, (Level){entries, .depth = !is_class, .is_class = is_class,
                           .openings = &(int){MOST_OPENED}});
    if (!is_class) {
        mark_starters_empty(&found, 0);
        drop_empty(&found, 0);
    }
    return found.list;
}

hh_submissions hh_find_submissions(hh_arena *arena, const hh_exercise *exercise,
                                   hh_entries entries) {
    return find(arena, exercise, entries, true);
}

hh_submissions hh_find_answers(hh_arena *arena, const hh_exercise *exercise, hh_entries entries) {
    return find(arena, exercise, entries, false);
}
