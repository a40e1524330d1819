#include "compare/advice.h"

#include "compare/values.h"

#include <math.h>
#include <string.h>

typedef struct {
    hh_arena *arena;
    const hh_mismatch *m;
    const hh_geometry *expected, *given;
    int *primitive;
} Adviser;

static const char *noun_of(const hh_geometry *geometry) {
    return hh_topologies[geometry->kind].noun;
}

static const char *so_many(const Adviser *a, uint32_t count) {
    if (!count) return "nothing";
    return hh_format(a->arena, "%u %s%s", count, noun_of(a->expected), count > 1 ? "s" : "");
}

// Such as "Triangle 12", for the start of a sentence.
static const char *subject(const Adviser *a, uint32_t input) {
    if (!a->m->expected_makers) return "The mesh";
    const hh_draw *draw = &a->m->answer->draw;
    *a->primitive = (int)(draw->first + input);
    char *name =
        hh_format(a->arena, "%s %d", hh_topologies[draw->feed.primitive.kind].noun, *a->primitive);
    name[0] += 'A' - 'a';
    return name;
}

static uint32_t maker_of(const uint32_t *makers, uint32_t primitive) {
    return makers ? makers[primitive] : 0;
}

static bool matches_with(const Adviser *a, hh_leniency leniency) {
    return !hh_differs(hh_match(a->arena, a->expected, a->given, leniency));
}

static const char *numbers_text(hh_arena *arena, const float *numbers, int count, double scale) {
    hh_text text = {.arena = arena};
    for (int i = 0; i < count; i++)
        hh_print(&text, i ? ", %g" : "%g", round(numbers[i] * scale * 1000) / 1000 + 0.0);
    return count > 1 ? hh_format(arena, "(%s)", text.chars) : text.chars;
}

static const char *point_text(const Adviser *a, const float *corner) {
    return numbers_text(a->arena, corner, 3, 1.0 / corner[3]);
}

// The answer's corner that is nearest to this one, among those that one input made.
static const float *nearest_corner(const Adviser *a, const float *wanted, uint32_t input,
                                   int words) {
    const float *best = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < a->given->count; i++) {
        if (maker_of(a->m->given_makers, i) != input || hh_is_lost(a->given, i)) continue;
        for (int k = 0; k < hh_corners(a->given->kind); k++) {
            const float *corner = hh_corner_of(a->given, i, k);
            float gap = hh_corner_gap(wanted, corner, words);
            if (gap < least) least = gap, best = corner;
        }
    }
    return best;
}

// Each of these gives its advice, or NULL if the fault is not of its kind.

static const char *on_nothing(const Adviser *a) {
    if (a->given->count) return NULL;
    const hh_trial *answer = a->m->answer;
    uint32_t input = maker_of(a->m->expected_makers, a->m->difference.missing.items[0]);
    const char *wanted = hh_format(
        a->arena, "%s should give %s.", subject(a, input),
        so_many(a, a->m->expected_makers ? a->expected->made[input] : a->expected->count));
    if (answer->counts.dropped_vertices)
        return hh_format(a->arena, "Nothing is drawn, since max_vertices is too small. %s", wanted);
    if (answer->counts.emitted_vertices)
        return hh_format(a->arena,
                         "Nothing is drawn: a %s needs %d vertices before EndPrimitive(). %s",
                         noun_of(a->given), hh_corners(a->given->kind), wanted);
    bool has_geometry_shader = answer->draw.pipeline->chain.count;
    return hh_format(a->arena, "%s %s",
                     has_geometry_shader ? "Nothing is emitted."
                                         : "Every patch is discarded, by an outer level of 0.",
                     wanted);
}

static const char *on_kind(const Adviser *a) {
    if (a->expected->kind == a->given->kind) return NULL;
    const char *wanted = hh_format(a->arena, "It should give %ss, and gives %ss.",
                                   noun_of(a->expected), noun_of(a->given));
    if (!a->m->answer->draw.pipeline->chain.count) return wanted;
    return hh_format(a->arena, "%s The output layout for that is %s.", wanted,
                     hh_topologies[a->expected->kind].output_layout);
}

static const char *on_lost(const Adviser *a) {
    if (!a->m->difference.missing.count) return NULL;
    uint32_t input = maker_of(a->m->expected_makers, a->m->difference.missing.items[0]);
    for (uint32_t i = 0; i < a->given->count; i++)
        if (maker_of(a->m->given_makers, i) == input && hh_is_lost(a->given, i))
            return hh_format(a->arena,
                             "%s gives a position that is not a number, or all zeros. Look for a "
                             "division by 0, or a gl_Position that is never written.",
                             subject(a, input));
    return NULL;
}

static const char *count_cure(const Adviser *a, uint32_t wanted, uint32_t made, uint32_t flat) {
    const hh_trial *answer = a->m->answer;
    const hh_amplifier *amplifier = hh_amplifier_of(answer->draw.pipeline);
    if (made < wanted && answer->counts.dropped_vertices)
        return hh_format(a->arena, " It emits up to %d vertices, but max_vertices is %d.",
                         answer->counts.most_asked, amplifier->max_vertices);
    if (made < wanted && made + flat >= wanted)
        return hh_format(a->arena, " It also makes %s with no %s.", so_many(a, flat),
                         a->given->kind == HH_LINES ? "length" : "area");
    if (!amplifier && answer->draw.pipeline->tessellation)
        return " Check the tessellation levels and the spacing.";
    uint32_t corners = (uint32_t)hh_corners(a->given->kind);
    if (amplifier && made > wanted && made == (wanted - 1) * corners + 1)
        return " That many make one long strip. Is an EndPrimitive() missing?";
    // A strip that starts at an odd place in a longer one is turned over.
    if (made > wanted && wanted > 1 && a->given->kind != HH_POINTS &&
        !hh_match(a->arena, a->expected, a->given, (hh_leniency){.ignores_winding = true})
             .missing.count)
        return " The right ones are all there. Is an EndPrimitive() missing between them?";
    return "";
}

static const char *on_count(const Adviser *a) {
    const hh_mismatch *m = a->m;
    if (m->difference.missing.count == m->difference.extra.count) return NULL;
    uint32_t inputs = m->expected_makers ? m->answer->draw.count : 1;
    uint32_t *wanted = HH_NEW(a->arena, uint32_t, inputs),
             *made = HH_NEW(a->arena, uint32_t, inputs);
    uint32_t *flat = HH_NEW(a->arena, uint32_t, inputs);
    for (uint32_t i = 0; i < a->expected->count; i++)
        wanted[maker_of(m->expected_makers, i)] += !hh_is_degenerate(a->expected, i);
    for (uint32_t i = 0; i < a->given->count; i++)
        (hh_is_degenerate(a->given, i) ? flat : made)[maker_of(m->given_makers, i)]++;
    for (uint32_t i = 0; i < inputs; i++)
        if (wanted[i] != made[i])
            return hh_format(a->arena, "%s should give %s, and gives %s.%s", subject(a, i),
                             so_many(a, wanted[i]),
                             made[i] && wanted[i] ? hh_format(a->arena, "%u", made[i])
                                                  : so_many(a, made[i]),
                             count_cure(a, wanted[i], made[i], flat[i]));
    return NULL;
}

static bool matches_turning_over(const Adviser *a, const hh_indices *triangles) {
    hh_geometry turned = *a->given;
    size_t size = sizeof(float) * (size_t)turned.words;
    turned.corners = hh_alloc(a->arena, 3 * size * turned.count);
    memcpy(turned.corners, a->given->corners, 3 * size * turned.count);
    for (int i = 0; i < triangles->count; i++)
        for (int k = 0; k < 3; k++)
            memcpy(hh_corner_of(&turned, triangles->items[i], k),
                   hh_corner_of(a->given, triangles->items[i], 2 - k), size);
    return !hh_differs(hh_match(a->arena, a->expected, &turned, (hh_leniency){0}));
}

static const char *on_winding(const Adviser *a) {
    const hh_indices *extra = &a->m->difference.extra;
    const char *cure = "Seen from outside, a triangle's corners should run anticlockwise.";
    if (a->given->kind != HH_TRIANGLES || !extra->count || !matches_turning_over(a, extra))
        return NULL;
    if ((uint32_t)extra->count == a->given->count)
        return hh_format(a->arena, "The positions are right, but they face inward. %s", cure);
    const char *first = subject(a, maker_of(a->m->given_makers, extra->items[0]));
    return hh_format(a->arena,
                     "The positions are right, but %d of the %u triangles face inward. %s gives "
                     "one. %s",
                     extra->count, a->given->count, first, cure);
}

static const char *on_outputs(const Adviser *a) {
    const hh_mismatch *m = a->m;
    if (!m->criteria->outputs.count || !m->difference.missing.count ||
        !matches_with(a, (hh_leniency){.ignores_outputs = true}))
        return NULL;
    uint32_t missing = m->difference.missing.items[0];
    uint32_t input = maker_of(m->expected_makers, missing);
    for (int k = 0; k < hh_corners(a->expected->kind); k++) {
        const float *wanted = hh_corner_of(a->expected, missing, k);
        const float *got = nearest_corner(a, wanted, input, HH_POSITION_WORDS);
        for (int i = 0, at = HH_POSITION_WORDS; got && i < m->criteria->outputs.count; i++) {
            hh_judged_output output = m->criteria->outputs.items[i];
            for (int word = at; word < at + output.words; word++)
                if (hh_output_gap(wanted[word], got[word]) > 1)
                    return hh_format(a->arena,
                                     "The positions are right, but %s is not. %s should give it as "
                                     "%s at %s, and gives %s.",
                                     output.name, subject(a, input),
                                     numbers_text(a->arena, wanted + at, output.words, 1),
                                     point_text(a, wanted),
                                     numbers_text(a->arena, got + at, output.words, 1));
            at += output.words;
        }
    }
    return "The positions are right, but the outputs that go with them are not.";
}

static const char *on_transform(const Adviser *a) {
    hh_role lacking = a->m->criteria->transform & ~a->m->answer->scene->effect->transform;
    if (!lacking || a->m->answer->scene->camera.is_none) return NULL;
    return hh_format(a->arena, "The positions are never multiplied by the %s matrix.",
                     lacking & HH_ROLE_PROJECTION ? "projection" : "view");
}

static const char *on_digits(const Adviser *a) {
    if ((uint32_t)a->m->difference.missing.count < a->expected->count / 4 ||
        !matches_with(a, (hh_leniency){.is_loose = true}))
        return "";
    return " That is very near: has a constant too few digits?";
}

static double total_length(const hh_geometry *geometry, hh_indices primitives) {
    int corners = hh_corners(geometry->kind);
    double total = 0;
    for (int i = 0; i < primitives.count * corners; i++) {
        const float *from = hh_corner_of(geometry, primitives.items[i / corners], i % corners);
        const float *to = hh_corner_of(geometry, primitives.items[i / corners], (i + 1) % corners);
        double side[4] = {0};
        for (int k = 0; k < 3; k++) side[k] = (double)from[k] / from[3] - (double)to[k] / to[3];
        total += sqrt(hh_dot4(side, side));
    }
    return total;
}

static const char *size_remark(const Adviser *a) {
    const hh_difference *difference = &a->m->difference;
    double ratio =
        total_length(a->given, difference->extra) / total_length(a->expected, difference->missing);
    bool is_line = a->given->kind == HH_LINES;
    const char *noun = noun_of(a->given);
    if (a->given->kind == HH_POINTS || !isfinite(ratio)) return "";
    if (fabs(ratio - 1) < 1e-3)
        return hh_format(a->arena, "The %ss have the right size, but not the right place. ", noun);
    if (fabs(ratio - 1) < 0.015) return "";
    if (ratio >= 1.95)
        return hh_format(a->arena, "The %ss are about %g times too %s. ", noun,
                         round(ratio * 10) / 10, is_line ? "long" : "large");
    return hh_format(a->arena, "The %ss are about %g%% too %s. ", noun,
                     round(fabs(ratio - 1) * 100),
                     ratio > 1 ? (is_line ? "long" : "large") : (is_line ? "short" : "small"));
}

static const char *on_places(const Adviser *a) {
    enum { MOST_SEARCHED = 16 };
    const hh_indices *missing = &a->m->difference.missing;
    for (int i = 0; i < missing->count && i < MOST_SEARCHED; i++) {
        uint32_t input = maker_of(a->m->expected_makers, missing->items[i]);
        for (int k = 0; k < hh_corners(a->expected->kind); k++) {
            const float *wanted = hh_corner_of(a->expected, missing->items[i], k);
            const float *got = nearest_corner(a, wanted, input, HH_POSITION_WORDS);
            if (!got)
                return hh_format(a->arena, "%s should give %s, and gives nothing.",
                                 subject(a, input), so_many(a, a->expected->made[input]));
            if (hh_corner_gap(wanted, got, HH_POSITION_WORDS) > 1)
                return hh_format(a->arena,
                                 "%s%s should give a vertex at %s, and its nearest is at %s.%s",
                                 size_remark(a), subject(a, input), point_text(a, wanted),
                                 point_text(a, got), on_digits(a));
        }
    }
    return NULL;
}

static const char *on_joins(const Adviser *a) {
    const hh_mismatch *m = a->m;
    uint32_t input = m->difference.missing.count
                         ? maker_of(m->expected_makers, m->difference.missing.items[0])
                         : maker_of(m->given_makers, m->difference.extra.items[0]);
    bool is_strip = a->given->kind == HH_TRIANGLES && m->answer->draw.pipeline->chain.count;
    return hh_format(a->arena, "%s gives the right vertices, but joins them in the wrong way.%s",
                     subject(a, input),
                     is_strip
                         ? " A strip makes a triangle of every three in a row, so it goes from "
                           "side to side, and not round the rim."
                         : "");
}

const char *hh_geometry_advice(hh_arena *arena, const hh_mismatch *mismatch, int *primitive) {
    static const char *(*const advisers[])(const Adviser *) = {
        on_nothing, on_kind,      on_lost,   on_count, on_winding,
        on_outputs, on_transform, on_places, on_joins,
    };
    Adviser adviser = {arena, mismatch, &mismatch->tried->expected.geometry, mismatch->given,
                       primitive};
    const char *advice = NULL;
    *primitive = -1;
    for (int i = 0; !advice; i++) advice = advisers[i](&adviser);
    return advice;
}

static const char *on_parameter(hh_arena *arena, const char *name, const hh_script *answer,
                                bool has_picture) {
    const hh_parameter *parameter = hh_find_parameter(answer->whole, name);
    if (!parameter)
        return hh_format(arena, "The result depends on %s, which is not %s.", name,
                         answer->file ? "declared, or has no slider" : "declared");
    if (hh_reads_parameter(answer, parameter, has_picture)) return NULL;
    return hh_format(arena, "The result depends on %s, which is never used.", name);
}

const char *hh_parameter_advice(hh_arena *arena, const hh_target *target, const hh_case *tried,
                                const hh_script *answer) {
    bool has_picture = target->criteria.has_picture;
    const hh_effect *whole = answer->whole;
    // The clock may have any name.
    bool is_moment = tried->setup.time != target->opening.time;
    if (tried->varied && !(is_moment && whole->clock))
        return on_parameter(arena, tried->varied, answer, has_picture);
    const char *values = hh_format(arena, " %s", tried->setup.values);
    for (int i = 0; i < whole->parameters.list.count; i++) {
        const hh_parameter *each = &whole->parameters.list.items[i];
        bool is_sampler = each->type->kind == HH_SAMPLER;
        if (each->binding.role || each->uniform->initializer || each->is_from_scene ||
            !hh_reads_parameter(answer, each, has_picture) ||
            strstr(values, hh_format(arena, " %s=", each->name)))
            continue;
        return is_sampler
                   ? hh_format(arena, "The task has no texture named %s.", each->name)
                   : hh_format(arena, "Nothing sets the uniform %s, so it is 0 here.", each->name);
    }
    return NULL;
}
