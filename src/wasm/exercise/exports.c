// The exports of exercise.wasm, which web/playground/exercise/worker.ts calls. An instance holds
// one exercise at a time. Files come as a name and then the bytes, for each.
#include "base/json.h"
#include "compare/drawing.h"
#include "exercise/answers.h"
#include "exercise/links.h"
#include "exercise/marks.h"
#include "exercise/png.h"
#include "native/builtin_meshes.h"
#include "wasm/call.h"

static hh_arena *const arena = &hh_this_call.arena;
static hh_diagnostics *const diagnostics = &hh_this_call.diagnostics;
static hh_text *const result = &hh_this_call.result;

static hh_arena kept;
static hh_exercise exercise;

static hh_entries argument_entries(void) {
    hh_files files = hh_argument_files();
    hh_entries entries = {0};
    for (const hh_file *file = files.items; file < files.items + files.count; file++)
        HH_PUSH(arena, entries, hh_entry_of(file->name, (hh_span){file->text, file->length}));
    return entries;
}

static void describe_samplers(const hh_files *files) {
    const char **samplers = hh_samplers_of(arena, files);
    hh_json_begin_object(result, "images");
    for (int i = 0; i < files->count; i++)
        if (samplers[i]) hh_json_string(result, samplers[i], files->items[i].name);
    hh_json_end_object(result);
}

// The exercise points into its bytes.
HH_EXPORT("open") void hh_web_open(const char *bytes) {
    size_t size = hh_argument_size(bytes);
    hh_arena_free(&kept);
    hh_span copy = {hh_copy_string(&kept, bytes, size), size};
    if (!hh_open_exercise(&kept, copy, hh_builtin_mesh, &exercise, diagnostics)) return;
    hh_json_begin_object(result, NULL);
    hh_json_string(result, "title", exercise.title);
    hh_json_string(result, "lesson", exercise.lesson);
    hh_describe_files(result, "starter", &exercise.starter);
    hh_describe_assets(result, &exercise.assets.files);
    if (!hh_find_scene_file(&exercise.starter)) describe_samplers(&exercise.assets.files);
    hh_json_string(result, "poster", exercise.poster);
    hh_json_boolean(result, "isFromSource", exercise.is_from_source);
    hh_json_number(result, "work", hh_work_of(&exercise.target));
    hh_json_begin_object(result, "opening");
    hh_describe_setup(result, &exercise.target.opening);
    hh_json_end_object(result);
    hh_json_end_object(result);
}

HH_EXPORT("publish") void hh_web_publish(void) {
    hh_span file = hh_publish_exercise(arena, &exercise, hh_builtin_mesh, diagnostics);
    if (file.bytes) hh_json_chars(result, NULL, file.bytes, file.size);
}

HH_EXPORT("link") void hh_web_link(const char *site, const char *file) {
    const char *link = hh_link_to_exercise(arena, site, hh_span_of(file), diagnostics);
    if (link) hh_json_string(result, NULL, link);
}

static void describe_case(int index, hh_trial *answer) {
    const hh_target *target = &exercise.target;
    const hh_case *tried = &target->cases.items[index];
    const hh_verdict *verdict = answer->scene->effect
                                    ? hh_judge_case(arena, target, tried, answer, true)
                                    : HH_NEW(arena, hh_verdict, 1);
    hh_json_begin_object(result, "shown");
    hh_json_number(result, "index", index);
    hh_json_string(result, "message", verdict->message);
    hh_json_string(result, "expectedPicture", hh_png_url(arena, tried->expected.picture));
    hh_json_string(result, "givenPicture", hh_png_url(arena, verdict->given.picture));
    hh_describe_geometry(result, &target->criteria, tried, verdict);
    hh_json_end_object(result);
}

// Shows the case `index` in full, or if that is negative the first that fails.
HH_EXPORT("check") void hh_web_check(int index) {
    hh_files files = hh_argument_files();
    hh_diagnostics errors = {.arena = arena};
    hh_trial answer;
    hh_whole_answer whole = hh_complete_answer(arena, &exercise, &files, hh_builtin_mesh);
    hh_start_answer(&answer, &exercise, &whole.files, hh_builtin_mesh, &errors);
    hh_report_card card = hh_judge(arena, &exercise.target, &answer, &errors);
    if (card.message) card.message = hh_format(arena, "%s%s", card.message, whole.note);
    if (index < 0 || index >= exercise.target.cases.count)
        index = card.message ? card.first_failed : 0;
    hh_json_begin_object(result, NULL);
    hh_describe_report_card(result, &exercise.target, &card);
    describe_case(index, &answer);
    hh_json_end_object(result);
    hh_trial_free(&answer);
}

// The files of the answer in hand come first.
HH_EXPORT("join") void hh_web_join(int count_in_hand) {
    hh_files all = hh_argument_files(), in_hand = {all.items, count_in_hand};
    hh_files given = {all.items + count_in_hand, all.count - count_in_hand};
    hh_files joined = hh_join_answer(arena, &in_hand, &given);
    hh_describe_files(result, NULL, &joined);
}

HH_EXPORT("findSubmissions") void hh_web_find_submissions(void) {
    hh_submissions all = hh_find_submissions(arena, &exercise, argument_entries());
    hh_json_begin_array(result, NULL);
    for (const hh_submission *each = all.items; each < all.items + all.count; each++) {
        hh_json_begin_object(result, NULL);
        hh_json_string(result, "name", each->name);
        hh_json_string(result, "fault", each->fault ? each->fault : "");
        hh_describe_files(result, "files", &each->files);
        hh_json_end_object(result);
    }
    hh_json_end_array(result);
}

// The files follow these two.
HH_EXPORT("mark") void hh_web_mark(const char *name, const char *fault) {
    hh_files all = hh_argument_files();
    hh_submission submission = {name, {all.items + 1, all.count - 1}, *fault ? fault : NULL};
    hh_mark mark = hh_mark_submission(arena, &exercise, &submission, hh_builtin_mesh, true);
    hh_text row = {.arena = arena};
    hh_print_csv_row(&row, &mark);
    hh_json_begin_object(result, NULL);
    hh_describe_mark(result, &mark);
    hh_describe_files(result, "files", &mark.files);
    hh_json_string(result, "thumbnail", mark.thumbnail);
    hh_json_string(result, "csvRow", row.chars);
    hh_json_end_object(result);
}

HH_EXPORT("csvHeader") void hh_web_csv_header(void) {
    hh_text header = {.arena = arena};
    hh_print_csv_header(&header);
    hh_json_string(result, NULL, header.chars);
}
