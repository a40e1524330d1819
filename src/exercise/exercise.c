#include "exercise/exercise.h"

#include "base/limits.h"
#include "effect/editing_pragmas.h"
#include "effect/file_groups.h"
#include "effect/file_roles.h"
#include "exercise/links.h"
#include "exercise/png.h"
#include "inspect/chooser.h"
#include "inspect/inspect.h"

#include <string.h>

enum { POSTER_SIDE = 192 };

static hh_entries part_of(hh_arena *arena, hh_entries source, const char *folder) {
    return hh_entries_in(arena, hh_without_common_folders(arena, source), folder);
}

bool hh_is_exercise_source(hh_entries entries) {
    hh_arena scratch = {0};
    bool is_source = part_of(&scratch, entries, "solution/").count &&
                     part_of(&scratch, entries, "starter/").count;
    hh_arena_free(&scratch);
    return is_source;
}

static bool read_program(hh_arena *arena, hh_entries source, const char *folder, hh_files *program,
                         hh_diagnostics *diagnostics) {
    hh_files files = {0};
    hh_file_groups groups = {0};
    if (!hh_read_shader_entries(arena, part_of(arena, source, folder), &files, diagnostics) ||
        !hh_group_files(arena, &files, &groups, diagnostics))
        return false;
    // A starter may come with shaders that its scene has yet to name.
    if (hh_find_scene_file(&files)) {
        *program = files;
        return true;
    }
    if (groups.count == 1) *program = groups.items->files;
    return groups.count == 1 ||
           hh_fail(diagnostics, "an exercise needs one program or scene in %s, and this has %d",
                   folder, groups.count);
}

static bool read_lesson(hh_arena *arena, hh_entries source, hh_exercise *exercise,
                        hh_diagnostics *diagnostics) {
    const hh_entry *entry = hh_find_entry(hh_without_common_folders(arena, source), "lesson.md");
    if (!entry) return hh_fail(diagnostics, "an exercise needs its task in lesson.md");
    hh_span text = entry->size > HH_MAX_SOURCE_BYTES ? (hh_span){0} : entry->read(arena, entry);
    if (!text.bytes) return hh_fail(diagnostics, "lesson.md is too large, or cannot be read");
    exercise->lesson = text.bytes + hh_bom_length(&(hh_file){"", text.bytes, text.size});
    const char *rest = exercise->lesson + strspn(exercise->lesson, "\r\n");
    const char *line = hh_copy_string(arena, rest, strcspn(rest, "\r\n"));
    exercise->title = hh_take(&line, '#') ? hh_take_until(arena, &line, "") : "Exercise";
    return true;
}

// Gives the solution the textures that it has in the playground.
static bool dress_solution(hh_arena *arena, hh_scene *scene, hh_entries entries, hh_assets *assets,
                           hh_diagnostics *diagnostics) {
    hh_files files = {0};
    return hh_choose_assets(arena, scene, entries, &files, diagnostics) &&
           hh_open_assets(arena, files, assets, diagnostics) &&
           hh_give_assets(scene, assets, diagnostics) &&
           (scene->script->file ||
            hh_scene_set_parameters(scene, hh_suited_pictures(arena, scene), false, diagnostics));
}

bool hh_make_exercise(hh_arena *arena, hh_entries source, hh_mesh_opener *open_mesh,
                      hh_exercise *exercise, hh_diagnostics *diagnostics) {
    *exercise = (hh_exercise){.is_from_source = true};
    hh_files solution;
    if (!read_lesson(arena, source, exercise, diagnostics) ||
        !read_program(arena, source, "starter/", &exercise->starter, diagnostics) ||
        !read_program(arena, source, "solution/", &solution, diagnostics))
        return false;
    exercise->stages = hh_stages_among(&solution);
    hh_trial trial;
    hh_diagnostics faults = {.arena = arena};
    bool is_made = hh_trial_start(&trial, &solution, open_mesh, &faults) &&
                   dress_solution(arena, trial.scene, part_of(arena, source, "solution/"),
                                  &exercise->assets, &faults) &&
                   hh_make_target(arena, &trial, HH_MARKING_PRIMITIVES, &exercise->target, &faults);
    if (is_made) {
        hh_cost limit = {.primitives = 1e6, .work = 1e9};
        exercise->poster = hh_png_url(
            arena, hh_trial_portrait(arena, &trial, &exercise->target.opening, POSTER_SIDE, limit));
    } else {
        hh_fail(diagnostics, "the solution fails. %s", hh_first_error(arena, &faults));
    }
    hh_trial_free(&trial);
    return is_made;
}

bool hh_start_answer(hh_trial *answer, const hh_exercise *exercise, const hh_files *files,
                     hh_mesh_opener *open_mesh, hh_diagnostics *diagnostics) {
    if (!hh_trial_start(answer, files, open_mesh, diagnostics)) return false;
    // An answer that has no place for an image fails its checks, and they say why.
    hh_give_assets(answer->scene, &exercise->assets,
                   &(hh_diagnostics){.arena = diagnostics->arena});
    return true;
}

// Adds the warnings of `check` that may say why an answer fails, or that it passes only because
// Hedgehog gives a result where GLSL has none.
static void warn_of_slips(const hh_target *target, hh_trial *answer, const hh_report_card *card,
                          hh_diagnostics *diagnostics) {
    // Slips in the code. The checks' own messages cover a blank or odd picture.
    static const char *const kinds[] = {"undefined", "unset", "unwritten", "index",
                                        "division",  "level", "race",      "nan"};
    if (hh_is_broken(target, card)) return;
    hh_arena scratch = {0};
    hh_diagnostics all = {.arena = &scratch};
    hh_explanations found = {.diagnostics = &all};
    const hh_case *tried = &target->cases.items[card->message ? card->first_failed : 0];
    if (hh_trial_set_up(answer, &tried->setup, &all)) hh_scene_explain(answer->scene, &found);
    for (int i = 0; i < found.list.count; i++) {
        const hh_diagnostic *warning = &all.list.items[found.list.items[i].diagnostic];
        for (int k = 0; k < HH_COUNT(kinds); k++)
            if (hh_equal(found.list.items[i].kind, kinds[k]))
                hh_warn_at(diagnostics, warning->place, "%s", warning->message);
    }
    hh_arena_free(&scratch);
}

hh_report_card hh_judge_answer(hh_arena *arena, const hh_exercise *exercise, const hh_files *files,
                               hh_mesh_opener *open_mesh, hh_diagnostics *errors) {
    hh_trial trial;
    hh_start_answer(&trial, exercise, files, open_mesh, errors);
    hh_report_card card = hh_judge(arena, &exercise->target, &trial, errors);
    warn_of_slips(&exercise->target, &trial, &card, errors);
    hh_trial_free(&trial);
    return card;
}

hh_span hh_publish_exercise(hh_arena *arena, const hh_exercise *exercise, hh_mesh_opener *open_mesh,
                            hh_diagnostics *diagnostics) {
    hh_exercise shown = *exercise;
    shown.target.cases.items = NULL;
    shown.target.cases.count = 0;
    for (int i = 0; i < exercise->target.cases.count; i++)
        if (!exercise->target.cases.items[i].is_secret)
            HH_PUSH(arena, shown.target.cases, exercise->target.cases.items[i]);

    bool is_solved = !hh_judge_answer(arena, &shown, &exercise->starter, open_mesh,
                                      &(hh_diagnostics){.arena = arena})
                          .message;
    hh_span file = hh_write_exercise(arena, &shown);
    if (is_solved)
        hh_fail(diagnostics, "the starter passes every check already; leave something to do, or "
                             "say what counts with #pragma hedgehog compare");
    else if (file.size > HH_MAX_EXERCISE_BYTES)
        hh_fail(diagnostics, "the solution makes too much to publish; lower its defaults");
    else
        return file;
    return (hh_span){0};
}

hh_file hh_lesson_naming(hh_arena *arena, const char *lesson, const char *address) {
    const char *text = hh_format(arena, "%s\n\n[exercise]: %s\n", lesson, address);
    return (hh_file){"lesson.md", text, strlen(text)};
}

// Leaves a starter that does not compile as it is.
static void set_opening(hh_arena *arena, hh_files *program, const hh_setup *opening, bool is_mesh) {
    hh_diagnostics ignored = {.arena = arena};
    hh_effect *effect = hh_effect_new(program, &ignored);
    const char *wanted = is_mesh ? opening->mesh : opening->camera;
    hh_files edited;
    if (effect && !hh_equal(is_mesh ? effect->opening.mesh : effect->opening.camera, wanted) &&
        hh_set_pragma(arena, effect, is_mesh ? "mesh" : "camera", wanted, &edited, &ignored))
        *program = hh_copy_files(arena, &edited);
    hh_effect_free(effect);
}

hh_files hh_starter_folder(hh_arena *arena, const hh_exercise *exercise) {
    hh_files files = hh_copy_files(arena, &exercise->starter);
    if (!hh_find_scene_file(&files)) {
        set_opening(arena, &files, &exercise->target.opening, true);
        set_opening(arena, &files, &exercise->target.opening, false);
    }
    HH_PUSH(arena, files, hh_lesson_naming(arena, exercise->lesson, "by-title"));
    for (int i = 0; i < exercise->assets.files.count; i++)
        HH_PUSH(arena, files, exercise->assets.files.items[i]);
    return files;
}

bool hh_is_published_exercise(const char *text) {
    if (hh_is_link(text)) return strstr(text, "#exercise");
    return hh_take(&text, '{') &&
           hh_starts_with(text + strspn(text, " \t\r\n"), "\"hedgehogExercise\"");
}

bool hh_open_exercise(hh_arena *arena, hh_span bytes, hh_mesh_opener *open_mesh,
                      hh_exercise *exercise, hh_diagnostics *diagnostics) {
    if (hh_starts_with(bytes.bytes, "PK")) {
        hh_entries source = {0};
        return hh_add_zip_entries(arena, bytes, &source)
                   ? hh_make_exercise(arena, source, open_mesh, exercise, diagnostics)
                   : hh_fail(diagnostics, "the exercise's zip is damaged");
    }
    if (hh_is_link(bytes.bytes)) bytes = hh_exercise_in_link(arena, bytes.bytes, diagnostics);
    return bytes.bytes && hh_read_exercise(arena, bytes, exercise, diagnostics);
}
