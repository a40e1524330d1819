// Judging an answer against a target, with no GL. docs/exercises.md says what counts as a match.
#pragma once

#include "compare/advice.h"

typedef enum {
    HH_PASSED,
    HH_FAILED,
    HH_BROKEN, // It cannot be run, or would take too long. The later cases are not tried.
    HH_UNTRIED,
} hh_outcome;

typedef struct {
    hh_outcome outcome;
    const char *message; // Why it failed. NULL unless that was asked, or it is broken.
    int primitive;       // The input primitive that the message names, or -1.
    hh_result given;
    hh_mismatch mismatch; // With a message on geometry.
} hh_verdict;

// Finding the words takes several times as long as finding that it fails.
hh_verdict *hh_judge_case(hh_arena *arena, const hh_target *target, const hh_case *tried,
                          hh_trial *answer, bool explains);

typedef struct {
    hh_outcome *outcomes; // By case.
    int passed;
    int first_failed;    // Or -1.
    const char *message; // For that case.
    int primitive;
} hh_report_card;

// `answer` has been started, whether or not that compiled it; `errors` are from then.
hh_report_card hh_judge(hh_arena *arena, const hh_target *target, hh_trial *answer,
                        const hh_diagnostics *errors);

// It does not compile, or could not be run in some case.
bool hh_is_broken(const hh_target *target, const hh_report_card *card);

// The message, after the name of its case where that matters.
const char *hh_report_card_remark(hh_arena *arena, const hh_target *target,
                                  const hh_report_card *card);

// Writes the members of an object, without its braces.
void hh_describe_report_card(hh_text *json, const hh_target *target, const hh_report_card *card);

// With its place, as a sentence. NULL if there is none.
const char *hh_first_diagnostic(hh_arena *arena, const hh_diagnostics *diagnostics,
                                hh_severity severity);
const char *hh_first_error(hh_arena *arena, const hh_diagnostics *diagnostics);
