#include "effect/files.h"

#include "base/limits.h"
#include "effect/file_roles.h"
#include "glsl/glsl.h"
#include "vm/evaluate.h"

// An editor may leave a byte order mark in a file that is otherwise empty.
static bool is_blank(const hh_file *file) {
    size_t at = hh_bom_length(file);
    while (at < file->length && (unsigned char)file->text[at] <= ' ') at++;
    return at == file->length;
}

static hh_place top_of(const char *name, hh_stage_set stages) {
    hh_stage stage = 0;
    while (stage < HH_STAGE_COUNT && !hh_has_stage(stages, (int)stage)) stage++;
    return (hh_place){stage < HH_STAGE_COUNT ? stage : 0, 1, 1, name};
}

bool hh_accept_files(hh_arena *arena, const hh_files *given, hh_files *files,
                     hh_diagnostics *diagnostics) {
    if (given->count > HH_MAX_FILES)
        return hh_fail(diagnostics, "an effect may have at most %d files", HH_MAX_FILES);
    for (int i = 0; i < given->count; i++) {
        hh_file file = given->items[i];
        hh_stage_set stages = hh_classify_file(arena, file.name, NULL, true).stages;
        if (!hh_check_text(&file, top_of(file.name, stages).stage, diagnostics)) return false;
    }
    *files = hh_copy_files(arena, given);
    return true;
}

static void report_unused(const hh_file_role *role, bool has_stage, hh_diagnostics *diagnostics) {
    const char *name = role->file->name;
    hh_place top = top_of(name, 0);
    if (role->class.kind == HH_UNSUPPORTED_FILE)
        hh_fail_at(diagnostics, top, "%s", role->class.message);
    else if (role->class.kind == HH_SCENE_FILE)
        hh_fail_at(diagnostics, top, "'%s' is a scene, and no part of a program", name);
    else if (has_stage)
        hh_warn_at(diagnostics, top, "'%s' is not used: it is no stage, and no stage includes it",
                   name);
    else if (hh_may_be_shader(name) || role->class.kind == HH_UNKNOWN_FILE)
        hh_fail_at(diagnostics, top, "'%s' has no 'void main()', and its name gives no stage",
                   name);
    else
        hh_fail(diagnostics, "'%s' is not a shader", name);
}

// An extension such as .vert gives a file one stage, whatever else it holds.
static void report_idle_sections(const hh_file_role *role, const hh_file *chosen[HH_STAGE_COUNT],
                                 hh_diagnostics *diagnostics) {
    if (!role->stages || role->outline.main_count < 2) return;
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++)
        if (hh_has_stage(role->outline.sections, (int)stage) && !chosen[stage])
            hh_warn_at(diagnostics, top_of(role->file->name, role->stages),
                       "its %s shader is not used; to run all its stages, end its name in .glsl",
                       hh_stage_name(stage));
}

static void choose_stages(hh_arena *scratch, const hh_files *files,
                          const hh_file *chosen[HH_STAGE_COUNT], hh_diagnostics *diagnostics) {
    const hh_file_role *roles = hh_file_roles(scratch, files, true);
    bool *is_used = HH_NEW(scratch, bool, files->count), has_stage = false;
    for (int i = 0; i < files->count; i++) {
        const hh_file_role *role = &roles[i];
        is_used[i] |= is_blank(role->file) || hh_equal(role->file->name, "lesson.md");
        if (!role->stages || role->class.message || is_blank(role->file)) continue;
        is_used[i] = has_stage = true;
        for (int k = 0; k < role->reached.count; k++) is_used[role->reached.items[k]] = true;
        for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) {
            if (!hh_has_stage(role->stages, (int)stage)) continue;
            if (chosen[stage])
                hh_fail_at(diagnostics, (hh_place){stage, 1, 1, role->file->name},
                           "'%s' and '%s' could each be the %s shader; rename or remove one",
                           chosen[stage]->name, role->file->name, hh_stage_name(stage));
            chosen[stage] = role->file;
        }
    }
    for (int i = 0; i < files->count; i++) {
        if (is_used[i])
            report_idle_sections(&roles[i], chosen, diagnostics);
        else
            report_unused(&roles[i], has_stage, diagnostics);
    }
}

static void drop_repeated_pragmas(hh_arena *scratch, const hh_files *files, hh_program *program) {
    bool **is_read = HH_NEW(scratch, bool *, files->count); // By file, and by byte.
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) {
        hh_shader *shader = program->stages[stage];
        if (!shader) continue;
        int kept = 0;
        for (int i = 0; i < shader->pragmas.count; i++) {
            hh_pragma pragma = shader->pragmas.items[i];
            const hh_file *file = hh_find_file(files, pragma.place.file);
            bool **marks = &is_read[file - files->items];
            if (!*marks) *marks = HH_NEW(scratch, bool, file->length);
            if (!(*marks)[pragma.start]) shader->pragmas.items[kept++] = pragma;
            (*marks)[pragma.start] = true;
        }
        shader->pragmas.count = kept;
    }
}

// Text that several stages share would have each of its mistakes told several times.
static void drop_repeated_diagnostics(hh_diagnostics *diagnostics, int first) {
    int kept = first;
    for (int i = first; i < diagnostics->list.count; i++) {
        hh_diagnostic each = diagnostics->list.items[i];
        bool is_repeat = false;
        for (int k = first; k < kept; k++) {
            const hh_diagnostic *earlier = &diagnostics->list.items[k];
            is_repeat |= hh_same_line(earlier->place, each.place) &&
                         earlier->place.column == each.place.column &&
                         hh_equal(earlier->message, each.message);
        }
        if (is_repeat)
            diagnostics->error_count -= each.severity == HH_ERROR;
        else
            diagnostics->list.items[kept++] = each;
    }
    diagnostics->list.count = kept;
}

bool hh_choose_stages(const hh_files *files, const hh_file *chosen[HH_STAGE_COUNT],
                      hh_diagnostics *diagnostics) {
    int earlier_errors = diagnostics->error_count;
    hh_arena scratch = {0};
    choose_stages(&scratch, files, chosen, diagnostics);
    hh_arena_free(&scratch);
    return diagnostics->error_count == earlier_errors;
}

bool hh_compile_stages(hh_arena *arena, const hh_files *files,
                       const hh_file *const chosen[HH_STAGE_COUNT], hh_program *program,
                       hh_diagnostics *diagnostics) {
    int earlier_errors = diagnostics->error_count, first = diagnostics->list.count;
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++)
        if (chosen[stage] && !is_blank(chosen[stage]))
            program->stages[stage] =
                hh_compile_file(arena, stage, chosen[stage], files, hh_evaluate, diagnostics);
    hh_arena scratch = {0};
    drop_repeated_pragmas(&scratch, files, program);
    hh_arena_free(&scratch);
    drop_repeated_diagnostics(diagnostics, first);
    return diagnostics->error_count == earlier_errors;
}

static void want(hh_arena *arena, hh_wanted_files *wanted, hh_wanted_file file) {
    for (int i = 0; i < wanted->count; i++) {
        if (!hh_equal(wanted->items[i].name, file.name)) continue;
        wanted->items[i].is_required |= file.is_required;
        return;
    }
    if (wanted->count < HH_MAX_FILES) HH_PUSH(arena, *wanted, file);
}

static void want_includes(hh_arena *arena, const hh_files *files, const hh_file_role *role,
                          hh_wanted_files *wanted) {
    for (int i = 0; i < role->outline.includes.count; i++) {
        hh_include include = role->outline.includes.items[i];
        hh_names names = hh_include_names(arena, role->file->name, include.path);
        bool is_there = false, is_required = names.count == 1 && !include.is_conditional;
        for (int k = 0; k < names.count; k++)
            is_there |= hh_find_file(files, names.items[k]) != NULL;
        for (int k = 0; !is_there && k < names.count; k++)
            want(arena, wanted, (hh_wanted_file){names.items[k], is_required});
    }
}

hh_wanted_files hh_files_wanted_by(hh_arena *arena, const hh_files *files) {
    hh_wanted_files wanted = {0};
    // One file too many is enough for the compile to refuse them.
    if (files->count > HH_MAX_FILES) return wanted;
    const hh_file_role *roles = hh_file_roles(arena, files, true), *first = NULL;
    hh_stage_set present = 0;
    for (int i = 0; i < files->count; i++) {
        want_includes(arena, files, &roles[i], &wanted);
        present |= roles[i].stages;
        if (!first && roles[i].stages) first = &roles[i];
    }
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) {
        if (!first || first->class.kind != HH_STAGE_FILE || hh_has_stage(present, (int)stage))
            continue;
        const char *name = hh_sibling_name(arena, first->file->name, stage);
        if (!hh_find_file(files, name)) want(arena, &wanted, (hh_wanted_file){name});
    }
    return wanted;
}
