#include "exercise/marks.h"

#include "base/json.h"
#include "exercise/answers.h"
#include "exercise/png.h"

#include <string.h>

enum { THUMBNAIL_SIDE = 96 };

static const char CSV_HEADER[] = "name,result,passed,checks,remark\r\n";

// NULL if it would take too long.
static const char *thumbnail_of(hh_arena *arena, const hh_exercise *exercise, const hh_files *files,
                                hh_mesh_opener *open_mesh) {
    hh_arena scratch = {0};
    hh_trial answer;
    hh_cost limit = {.primitives = HH_THOROUGH_PRIMITIVES, .work = 1e8};
    const hh_setup *setup = &exercise->target.cases.items->setup;
    const char *url = NULL;
    if (hh_start_answer(&answer, exercise, files, open_mesh, &(hh_diagnostics){.arena = &scratch}))
        url = hh_png_url(&scratch,
                         hh_trial_portrait(&scratch, &answer, setup, THUMBNAIL_SIDE, limit));
    if (url) url = hh_format(arena, "%s", url);
    hh_trial_free(&answer);
    hh_arena_free(&scratch);
    return url;
}

hh_mark hh_mark_submission(hh_arena *arena, const hh_exercise *exercise,
                           const hh_submission *submission, hh_mesh_opener *open_mesh,
                           bool wants_thumbnail) {
    const hh_target *target = &exercise->target;
    hh_mark mark = {submission, .checks = target->cases.count, .result = "broken",
                    .remark = submission->fault ? submission->fault : ""};
    if (submission->fault) return mark;
    hh_arena scratch = {0};
    hh_whole_answer answer = hh_complete_answer(&scratch, exercise, &submission->files, open_mesh);
    mark.files = hh_copy_files(arena, &answer.files);
    hh_diagnostics diagnostics = {.arena = &scratch};
    hh_report_card card = hh_judge_answer(&scratch, exercise, &mark.files, open_mesh, &diagnostics);
    mark.passed = card.passed;
    if (!hh_is_broken(target, &card)) mark.result = card.message ? "wrong" : "right";
    const char *warning = hh_first_diagnostic(&scratch, &diagnostics, HH_WARNING);
    const char *remark = hh_format(
        arena, "%s%s%s%s", card.message ? hh_report_card_remark(&scratch, target, &card) : "",
        card.message || answer.reading_count > 1 ? answer.note : "", warning ? " Warning: " : "",
        warning ? warning : "");
    mark.remark = remark + strspn(remark, " ");
    if (wants_thumbnail && card.outcomes[0] != HH_BROKEN)
        mark.thumbnail = thumbnail_of(arena, exercise, &mark.files, open_mesh);
    hh_arena_free(&scratch);
    return mark;
}

// A spreadsheet would run a cell that starts as a formula does, quoted or not.
static void print_cell(hh_text *csv, const char *text) {
    hh_print(csv, *text && strchr("=+-@", text[strspn(text, " \t\r\n")]) ? "\"'" : "\"");
    for (; *text; text++) {
        if (*text == '"') hh_print(csv, "\"");
        hh_print(csv, "%c", (unsigned char)*text < ' ' || *text == 0x7F ? ' ' : *text);
    }
    hh_print(csv, "\"");
}

void hh_print_csv_header(hh_text *csv) {
    hh_print(csv, "%s", CSV_HEADER);
}

bool hh_is_csv_of_marks(const char *text) {
    return hh_starts_with(text + hh_bom_length(&(hh_file){"", text, strlen(text)}), CSV_HEADER);
}

void hh_print_csv_row(hh_text *csv, const hh_mark *mark) {
    print_cell(csv, mark->submission->name);
    hh_print(csv, ",%s,%d,%d,", mark->result, mark->passed, mark->checks);
    print_cell(csv, mark->remark);
    hh_print(csv, "\r\n");
}

void hh_describe_mark(hh_text *json, const hh_mark *mark) {
    hh_json_string(json, "name", mark->submission->name);
    hh_json_string(json, "result", mark->result);
    hh_json_number(json, "passed", mark->passed);
    hh_json_number(json, "checks", mark->checks);
    hh_json_string(json, "remark", mark->remark);
}
