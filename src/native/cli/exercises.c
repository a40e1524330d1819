// `hedgehog compare`, `exercise` and `grade`.
#include "base/json.h"
#include "effect/file_names.h"
#include "exercise/answers.h"
#include "exercise/links.h"
#include "exercise/sheet.h"
#include "mesh/read.h"
#include "native/assets.h"
#include "native/builtin_meshes.h"
#include "native/cli/commands.h"
#include "native/cli/packed.h"
#include "native/disk_entries.h"
#include "native/report.h"

#include <sys/stat.h>
#include <unistd.h>

// Where `hedgehog-gl serve` puts the playground.
static const char LOCAL_SITE[] = "http://localhost:8330/";

static bool open_exercise(hh_session *session, const char *operand, hh_exercise *exercise) {
    hh_arena *arena = &session->names;
    hh_diagnostics *diagnostics = &session->diagnostics;
    hh_entries source = {0};
    if (hh_is_folder(operand))
        return hh_add_disk_entries(arena, operand, "", &source, diagnostics) &&
               hh_make_exercise(arena, source, hh_builtin_mesh, exercise, diagnostics);
    hh_span bytes =
        hh_is_link(operand) ? hh_span_of(operand) : hh_read_disk_file(arena, operand, diagnostics);
    return bytes.bytes && hh_open_exercise(arena, bytes, hh_builtin_mesh, exercise, diagnostics);
}

static bool write_output(hh_session *session, const char *name, hh_span bytes) {
    hh_diagnostics *diagnostics = &session->diagnostics;
    for (int i = 0; i < session->options->operands.count; i++)
        if (hh_is_same_file(session->options->operands.items[i], name))
            return hh_fail(diagnostics, "'%s' is an input; write the output to another file", name);
    hh_output_file file;
    return hh_output_open(&file, name, diagnostics) &&
           hh_output_close(&file, hh_output_write(&file, bytes.bytes, bytes.size));
}

// compare

static bool names_exercise(hh_arena *arena, const char *operand) {
    if (hh_is_link(operand)) return hh_is_published_exercise(operand);
    hh_diagnostics ignored = {.arena = arena};
    hh_entries entries = {0};
    if (hh_is_folder(operand))
        return hh_is_folder(hh_format(arena, "%s/solution", operand)) &&
               hh_is_folder(hh_format(arena, "%s/starter", operand));
    if (!hh_is_zip_name(operand))
        return hh_has_extension(operand, "json") || hh_is_exercise_file(operand);
    return hh_add_zip_entries(arena, hh_read_disk_file(arena, operand, &ignored), &entries) &&
           hh_is_exercise_source(entries);
}

// Only its shaders count, and not the view that a link or a zip may hold.
static bool read_effect(hh_session *session, const char *operand, hh_shader_files *shaders) {
    hh_options options = {.operand = operand, .mesh = ""};
    return hh_unpack_operand(&session->names, &options, &session->diagnostics) &&
           hh_read_shaders(&session->names, options.operand, shaders, &session->diagnostics);
}

// A reference that is no exercise has no starter. Its assets lie beside its `shaders`.
static bool open_reference(hh_session *session, const char *operand, hh_exercise *exercise,
                           hh_shader_files *shaders) {
    if (names_exercise(&session->names, operand)) return open_exercise(session, operand, exercise);
    if (!read_effect(session, operand, shaders)) return false;
    hh_diagnostics *diagnostics = &session->diagnostics;
    hh_trial reference;
    bool is_made = hh_trial_start(&reference, &shaders->files, hh_builtin_mesh, diagnostics);
    if (is_made) hh_load_assets(reference.scene, shaders, diagnostics);
    is_made = is_made && hh_make_target(&session->names, &reference, HH_THOROUGH_PRIMITIVES,
                                        &exercise->target, diagnostics);
    hh_print_diagnostics(diagnostics, shaders);
    hh_trial_free(&reference);
    return is_made;
}

static void print_card(hh_session *session, const hh_target *target, const hh_report_card *card) {
    hh_text text = {.arena = &session->names};
    if (session->options->as_json) {
        hh_json_begin_object(&text, NULL);
        hh_describe_report_card(&text, target, card);
        hh_json_end_object(&text);
    } else if (card->message) {
        hh_print(&text, "%s\nThe answer passes %d of %d checks.",
                 hh_report_card_remark(text.arena, target, card), card->passed,
                 target->cases.count);
    } else {
        hh_print(&text, "The answer matches, in all %d checks.", card->passed);
    }
    hh_print_line(stdout, text.chars);
}

// The answer gets the assets that lie beside the reference.
static hh_report_card judge_beside(hh_arena *arena, const hh_target *target,
                                   const hh_shader_files *reference, const hh_files *files,
                                   hh_diagnostics *errors) {
    hh_trial answer;
    if (hh_trial_start(&answer, files, hh_builtin_mesh, errors))
        hh_load_assets(answer.scene, reference, errors);
    hh_report_card card = hh_judge(arena, target, &answer, errors);
    hh_trial_free(&answer);
    return card;
}

// A folder is read as `grade` would read it, if that finds just one answer there.
static bool read_answer(hh_session *session, const hh_exercise *exercise, const char *operand,
                        hh_shader_files *shaders) {
    hh_arena *arena = &session->names;
    hh_entries entries = {0};
    if (hh_is_folder(operand) &&
        !hh_add_disk_entries(arena, operand, "", &entries, &session->diagnostics))
        return false;
    hh_submissions found = hh_find_answers(arena, exercise, entries);
    if (found.count == 1 && !found.items->fault)
        *shaders =
            (hh_shader_files){found.items->files,
                              hh_format(arena, "%s%s", operand, *hh_base_name(operand) ? "/" : "")};
    else if (!read_effect(session, operand, shaders))
        return false;
    hh_whole_answer whole = hh_complete_answer(arena, exercise, &shaders->files, hh_builtin_mesh);
    shaders->files = whole.files;
    if (*whole.note) fprintf(stderr, "hedgehog: note:%s\n", whole.note);
    return true;
}

bool hh_run_compare(hh_session *session) {
    hh_arena *arena = &session->names;
    const char *const *operands = session->options->operands.items;
    hh_shader_files reference = {0}, answer;
    hh_exercise exercise = {0};
    if (!open_reference(session, operands[0], &exercise, &reference) ||
        !(reference.folder ? read_effect(session, operands[1], &answer)
                           : read_answer(session, &exercise, operands[1], &answer)))
        return false;
    hh_diagnostics errors = {.arena = arena};
    hh_report_card card =
        reference.folder
            ? judge_beside(arena, &exercise.target, &reference, &answer.files, &errors)
            : hh_judge_answer(arena, &exercise, &answer.files, hh_builtin_mesh, &errors);
    hh_print_diagnostics(&errors, &answer);
    print_card(session, &exercise.target, &card);
    session->is_mismatch = card.message;
    return true;
}

// exercise

static bool write_starter(hh_session *session, const hh_exercise *exercise) {
    hh_arena *arena = &session->names;
    const char *folder = session->options->starter;
    hh_files files = hh_starter_folder(arena, exercise);
    const hh_file *end = files.items + files.count;
    struct stat status;
    for (const hh_file *file = files.items; file < end; file++)
        if (!stat(hh_format(arena, "%s/%s", folder, file->name), &status))
            return hh_fail(&session->diagnostics,
                           "nothing was written, since '%s' has a %s already", folder, file->name);
    for (const hh_file *file = files.items; file < end; file++)
        if (!hh_write_new_file(arena, folder, file->name, (hh_span){file->text, file->length},
                               &session->diagnostics))
            return false;
    return true;
}

bool hh_run_exercise(hh_session *session) {
    const hh_options *options = session->options;
    hh_arena *arena = &session->names;
    hh_diagnostics *diagnostics = &session->diagnostics;
    hh_exercise exercise;
    if (!open_exercise(session, options->operand, &exercise)) return false;
    if (options->starter && !write_starter(session, &exercise)) return false;
    bool wants_file = !hh_equal(options->output, "-") || !(options->site || options->starter);
    if (!wants_file && !options->site) return true;
    hh_span file = hh_publish_exercise(arena, &exercise, hh_builtin_mesh, diagnostics);
    if (!file.bytes || (wants_file && !write_output(session, options->output, file))) return false;
    if (!options->site) return true;
    const char *link = hh_link_to_exercise(arena, options->site, file, diagnostics);
    if (link) puts(link);
    return link;
}

// grade

// An entry's slashes would be taken for folders of the class's.
static const char *entry_name(hh_arena *arena, hh_strings operands, int index) {
    char *path = hh_format(arena, "%s", operands.items[index]);
    for (size_t length = strlen(path); length > 1 && path[length - 1] == '/';)
        path[--length] = '\0';
    const char *base = hh_base_name(path);
    bool is_shared = false;
    for (int i = 1; i < operands.count; i++)
        is_shared |= i != index && hh_equal(hh_base_name(operands.items[i]), base);
    if (!is_shared) return base;
    for (char *slash = path; (slash = strchr(slash, '/'));) *slash = ' ';
    return path + strspn(path, ". ");
}

// A shader or a scene brings the stages that lie beside it, as it does for any other command.
static void add_program(hh_arena *arena, const char *path, const char *name, hh_entries *entries) {
    hh_shader_files shaders = {0};
    hh_read_shaders(arena, path, &shaders, &(hh_diagnostics){.arena = arena});
    for (int i = 0; i < shaders.files.count; i++) {
        hh_file file = shaders.files.items[i];
        const char *within = hh_format(arena, "%s/%s", hh_stem_of(arena, name), file.name);
        if (!hh_find_entry(*entries, within))
            HH_PUSH(arena, *entries, hh_entry_of(within, (hh_span){file.text, file.length}));
    }
}

static bool gather_entries(hh_session *session, hh_entries *entries) {
    hh_arena *arena = &session->names;
    hh_strings operands = session->options->operands;
    for (int i = 1, links = 0; i < operands.count; i++) {
        const char *operand = operands.items[i], *name = entry_name(arena, operands, i);
        if (hh_is_link(operand)) {
            name = hh_format(arena, "link %d.url", ++links);
            HH_PUSH(arena, *entries, hh_entry_of(name, hh_span_of(operand)));
        } else if (!hh_is_folder(operand) && !access(operand, R_OK) &&
                   (hh_is_scene_file(operand) ||
                    hh_classify_file(arena, operand, NULL, false).stages)) {
            add_program(arena, operand, name, entries);
        } else if (!hh_add_disk_entries(arena, operand, name, entries, &session->diagnostics)) {
            return false;
        }
    }
    return true;
}

static hh_mark *mark_all(hh_session *session, const hh_exercise *exercise, hh_submissions all) {
    hh_mark *marks = HH_NEW(&session->names, hh_mark, all.count);
    bool shows_progress = isatty(STDERR_FILENO);
    int right = 0;
    for (int i = 0; i < all.count; i++) {
        if (shows_progress) fprintf(stderr, "\rMarking %d of %d", i + 1, all.count);
        marks[i] = hh_mark_submission(&session->names, exercise, &all.items[i], hh_builtin_mesh,
                                      session->options->sheet);
        right += marks[i].passed == marks[i].checks;
    }
    fprintf(stderr, "%sMarked %d answer%s, and %d passed every check.\n",
            shows_progress ? "\r" : "", all.count, all.count > 1 ? "s" : "", right);
    return marks;
}

static bool write_marks(hh_session *session, const hh_exercise *exercise, const hh_mark *marks,
                        int count) {
    const hh_options *options = session->options;
    hh_text csv = {.arena = &session->names}, json = csv, sheet = csv;
    hh_print_csv_header(&csv);
    hh_json_begin_array(&json, NULL);
    for (int i = 0; i < count; i++) {
        hh_print_csv_row(&csv, &marks[i]);
        hh_json_begin_object(&json, NULL);
        hh_describe_mark(&json, &marks[i]);
        hh_json_end_object(&json);
    }
    hh_json_end_array(&json);
    if (options->as_json) puts(json.chars);
    if (options->sheet)
        hh_print_sheet(&sheet, exercise, marks, count, options->site ? options->site : LOCAL_SITE);
    bool wants_csv = !options->as_json || !hh_equal(options->output, "-");
    return (!wants_csv || write_output(session, options->output, hh_span_of(csv.chars))) &&
           (!options->sheet || write_output(session, options->sheet, hh_span_of(sheet.chars)));
}

bool hh_run_grade(hh_session *session) {
    hh_exercise exercise;
    hh_entries entries = {0};
    if (!open_exercise(session, session->options->operand, &exercise) ||
        !gather_entries(session, &entries))
        return false;
    hh_submissions all = hh_find_submissions(&session->names, &exercise, entries);
    if (!all.count) return hh_fail(&session->diagnostics, "there is no answer to mark");
    if (!exercise.is_from_source)
        hh_warn_at(&session->diagnostics, (hh_place){0},
                   "only the published cases were run; give the exercise's own folder or zip to "
                   "run the others too");
    return write_marks(session, &exercise, mark_all(session, &exercise, all), all.count);
}
