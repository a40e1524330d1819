#include "exercise/marks.h"

#include "base/json.h"
#include "exercise/png.h"

#include <string.h>

enum { THUMBNAIL_SIDE = 96 };

static void note_card(hh_arena *arena, hh_mark *mark, const hh_target *target,
                      const hh_report_card *card, bool compiles) {
    mark->passed = card->passed;
    bool is_broken = !compiles;
    for (int i = 0; i < target->cases.count; i++) {
        is_broken |= card->outcomes[i] == HH_BROKEN;
    }
    mark->result = is_broken ? "broken" : card->message ? "wrong" : "right";
    if (card->message) mark->remark = hh_report_card_remark(arena, target, card);
}

hh_mark hh_mark_submission(hh_arena *arena, const hh_exercise *exercise,
                           const hh_submission *submission, hh_mesh_opener *open_mesh,
                           bool wants_thumbnail) {
    const hh_target *target = &exercise->target;
    hh_mark mark = {submission, .checks = target->cases.count, .result = "broken",
                    .remark = submission->fault ? submission->fault : ""};
    if (submission->fault) return mark;
    mark.files = hh_whole_answer(arena, exercise, &submission->files);
    hh_arena scratch = {0};
    hh_diagnostics errors = {.arena = &scratch};
    hh_trial answer;
    bool compiles = hh_start_answer(&answer, exercise, &submission->files, open_mesh, &errors);
    hh_report_card card = hh_judge(&scratch, target, &answer, &errors);
    note_card(arena, &mark, target, &card, compiles);
    if (wants_thumbnail && compiles && card.outcomes[0] != HH_BROKEN) {
        hh_cost limit = {.primitives = HH_THOROUGH_PRIMITIVES, .work = 1e8};
        const char *url =
            hh_png_url(&scratch, hh_trial_portrait(&scratch, &answer, &target->cases.items->setup,
                                                   THUMBNAIL_SIDE, limit));
        mark.thumbnail = url ? hh_format(arena, "%s", url) : NULL;
    }
    hh_trial_free(&answer);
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
    hh_print(csv, "name,result,passed,checks,remark\r\n");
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
