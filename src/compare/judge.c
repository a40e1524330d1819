#include "compare/judge.h"

#include "base/json.h"
#include "compare/pictures.h"

#include <math.h>
#include <string.h>

const char *hh_first_diagnostic(hh_arena *arena, const hh_diagnostics *diagnostics,
                                hh_severity severity) {
    for (int i = 0; i < diagnostics->list.count; i++) {
        const hh_diagnostic *each = &diagnostics->list.items[i];
        if (each->severity != severity) continue;
        if (each->place.line && each->place.file)
            return hh_format(arena, "%s, line %d: %s.", each->place.file, each->place.line,
                             each->message);
        char *sentence = hh_format(arena, "%s.", each->message);
        if (*sentence >= 'a' && *sentence <= 'z') *sentence += 'A' - 'a';
        return sentence;
    }
    return NULL;
}

const char *hh_first_error(hh_arena *arena, const hh_diagnostics *diagnostics) {
    return hh_first_diagnostic(arena, diagnostics, HH_ERROR);
}

// A wasteful answer is still right, so there is much room. The least is some tens of milliseconds.
static hh_cost limit_for(hh_cost reference) {
    return (hh_cost){.primitives = 4 * reference.primitives + 20000,
                     .work = fmax(20 * reference.work, 5e6)};
}

static hh_indices all_drawn(hh_arena *arena, const hh_geometry *geometry) {
    hh_indices list = {0};
    for (uint32_t i = 0; i < geometry->count; i++)
        if (!hh_is_degenerate(geometry, i)) HH_PUSH(arena, list, i);
    return list;
}

static hh_difference difference_of(hh_arena *arena, const hh_geometry *expected,
                                   const hh_geometry *given) {
    if (expected->kind == given->kind) return hh_match(arena, expected, given, (hh_leniency){0});
    return (hh_difference){all_drawn(arena, expected), all_drawn(arena, given)};
}

static const char *explain_geometry(hh_arena *arena, hh_verdict *verdict, hh_trial *answer) {
    hh_mismatch *mismatch = &verdict->mismatch;
    hh_geometry *given = &verdict->given.geometry;
    if (hh_input_count(&answer->draw) == mismatch->tried->setup.inputs &&
        hh_count_made(arena, &answer->draw, given, &(hh_diagnostics){.arena = arena})) {
        mismatch->expected_makers = hh_find_makers(arena, &mismatch->tried->expected.geometry);
        mismatch->given_makers = hh_find_makers(arena, given);
    }
    return hh_geometry_advice(arena, mismatch, &verdict->primitive);
}

// Returns false after an error.
static bool run_case(hh_arena *arena, const hh_criteria *criteria, const hh_case *tried,
                     hh_trial *answer, hh_result *given, hh_diagnostics *diagnostics) {
    hh_cost limit = limit_for(tried->expected.cost), *cost = &given->cost;
    const hh_file *scene_file = answer->scene->script->file;
    if (scene_file && criteria->has_geometry)
        return hh_fail(diagnostics, "the task is one program, and '%s' is a scene",
                       scene_file->name);
    if (!hh_trial_weigh(answer, criteria->has_picture, limit, cost, diagnostics)) return false;
    if (cost->primitives > limit.primitives)
        return hh_fail(diagnostics, "it makes %g primitives, where %g are enough", cost->primitives,
                       tried->expected.cost.primitives);
    if (cost->work > limit.work)
        return hh_fail(diagnostics, "it takes too long: about %g times the work that is needed",
                       round(cost->work / fmax(tried->expected.cost.work, 1)));
    return hh_trial_run(arena, answer, criteria, given, diagnostics);
}

hh_verdict *hh_judge_case(hh_arena *arena, const hh_target *target, const hh_case *tried,
                          hh_trial *answer, bool explains) {
    const hh_criteria *criteria = &target->criteria;
    hh_verdict *verdict = HH_NEW(arena, hh_verdict, 1);
    verdict->primitive = -1;
    hh_diagnostics errors = {.arena = arena};
    bool is_set_up = hh_trial_set_up(answer, &tried->setup, &errors);
    // A part of the mesh means nothing to an answer that takes another kind of primitive.
    if (is_set_up && tried->setup.count && answer->draw.count != tried->setup.count &&
        tried != target->cases.items && answer->draw.feed.primitive_count != tried->setup.inputs)
        return verdict;
    if (!is_set_up || !run_case(arena, criteria, tried, answer, &verdict->given, &errors)) {
        verdict->outcome = HH_BROKEN;
        verdict->message = hh_first_error(arena, &errors);
        return verdict;
    }

    hh_mismatch *mismatch = &verdict->mismatch;
    *mismatch = (hh_mismatch){criteria, tried, answer, &verdict->given.geometry};
    if (criteria->has_geometry)
        mismatch->difference = difference_of(arena, &tried->expected.geometry, mismatch->given);
    const char *fault = NULL;
    if (hh_differs(mismatch->difference))
        fault = explains ? explain_geometry(arena, verdict, answer) : "";
    else if (criteria->has_picture)
        fault = hh_picture_fault(arena, tried->expected.picture, verdict->given.picture);
    if (!fault) return verdict;
    verdict->outcome = HH_FAILED;
    if (!explains) return verdict;
    const char *cause = hh_parameter_advice(arena, target, tried, answer->scene->script);
    verdict->message = cause ? hh_format(arena, "%s %s", cause, fault) : fault;
    return verdict;
}

hh_report_card hh_judge(hh_arena *arena, const hh_target *target, hh_trial *answer,
                        const hh_diagnostics *errors) {
    hh_report_card card = {HH_NEW(arena, hh_outcome, target->cases.count), 0, -1, NULL, -1};
    bool is_broken = !answer->scene->effect;
    if (is_broken) {
        card.first_failed = 0;
        card.message = hh_format(arena, "It does not compile. %s", hh_first_error(arena, errors));
    }
    for (int i = 0; i < target->cases.count; i++) {
        card.outcomes[i] = HH_UNTRIED;
        if (is_broken) continue;
        hh_arena scratch = {0};
        const hh_verdict *verdict =
            hh_judge_case(&scratch, target, &target->cases.items[i], answer, !card.message);
        card.outcomes[i] = verdict->outcome;
        card.passed += verdict->outcome == HH_PASSED;
        is_broken = verdict->outcome == HH_BROKEN;
        if (verdict->message && !card.message) {
            card.first_failed = i;
            card.message = hh_format(arena, "%s", verdict->message);
            card.primitive = verdict->primitive;
        }
        hh_arena_free(&scratch);
    }
    return card;
}

bool hh_is_broken(const hh_target *target, const hh_report_card *card) {
    bool is_broken = card->outcomes[0] == HH_UNTRIED;
    for (int i = 0; i < target->cases.count; i++) is_broken |= card->outcomes[i] == HH_BROKEN;
    return is_broken;
}

const char *hh_report_card_remark(hh_arena *arena, const hh_target *target,
                                  const hh_report_card *card) {
    const hh_case *failed = &target->cases.items[card->first_failed];
    if (card->outcomes[0] == HH_UNTRIED) return hh_format(arena, "%s", card->message);
    return hh_format(arena, "%s%s%s: %s", failed->name,
                     strstr(failed->name, failed->setup.mesh) ? "" : ", on the ",
                     strstr(failed->name, failed->setup.mesh) ? "" : failed->setup.mesh,
                     card->message);
}

void hh_describe_report_card(hh_text *json, const hh_target *target, const hh_report_card *card) {
    static const char *const outcomes[] = {[HH_PASSED] = "passed",
                                           [HH_FAILED] = "failed",
                                           [HH_BROKEN] = "failed",
                                           [HH_UNTRIED] = "untried"};
    hh_json_boolean(json, "matches", !card->message);
    hh_json_number(json, "passed", card->passed);
    hh_json_number_or_null(json, "firstFailed", card->first_failed, card->message);
    hh_json_string(json, "message", card->message);
    hh_json_number_or_null(json, "primitive", card->primitive, card->primitive >= 0);
    hh_json_begin_array(json, "checks");
    for (int i = 0; i < target->cases.count; i++) {
        const hh_case *each = &target->cases.items[i];
        hh_json_begin_object(json, NULL);
        hh_json_string(json, "name", each->name);
        hh_json_string(json, "outcome", outcomes[card->outcomes[i]]);
        hh_describe_setup(json, &each->setup);
        hh_json_end_object(json);
    }
    hh_json_end_array(json);
}
