// Turns a census into lists of what exists, and draws them. They serve until something changes that
// an emit depends on.
#include "cpu/expand.h"
#include "render/instanced/count_pass.h"

// The GPU has cut a loop short among these invocations. The executor can say which.
static bool explain_cut(const Call *call, uint32_t first, uint32_t end) {
    uint32_t per_primitive = hh_invocations_per_primitive(call->draw);
    hh_draw suspects = *call->draw;
    suspects.first = first / per_primitive;
    suspects.count = (end - 1) / per_primitive - suspects.first + 1;
    return hh_check_loops(&suspects, call->diagnostics);
}

static void send_list(Call *call, const uint32_t *end) {
    Census *census = &call->pass->census;
    if (end == census->entries) return;
    List *list = &census->lists[census->list_count++ % KEPT_LISTS];
    list->first_invocation = census->counted.first;
    list->entries = (uint32_t)(end - census->entries);
    hh_bind_texture(GL_TEXTURE_2D, LIST_UNIT, &list->texture, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, TEXTURE_ROW,
                 (GLsizei)((list->entries + TEXTURE_ROW - 1) / TEXTURE_ROW), 0, GL_RED_INTEGER,
                 GL_UNSIGNED_INT, census->entries);
    census->listed_per_invocation +=
        hh_draw_entries(call, list, census->run_extra) / hh_invocations_of(call->draw).count;
    // The GPU draws this list while the next is written.
    glFlush();
}

static uint32_t *list_tally(uint32_t *end, uint32_t runs, int bits, uint32_t entry) {
    for (; runs; runs >>= bits, entry += 1 << ENTRY_SHIFT) {
        uint32_t made = runs & ((1U << bits) - 1);
        // Most invocations make 0, 1 or 2 at random, which a branch would guess wrongly.
        end[0] = entry;
        end[1] = entry + 1;
        for (uint32_t nth = 2; nth < made; nth++) end[nth] = entry + nth;
        end += made;
    }
    return end;
}

static void count_tally(hh_counts *counts, const Tally *tally) {
    uint32_t both = (uint32_t)tally->kept_and_made;
    counts->emitted_vertices += both >> HH_CENSUS_COUNT_BITS;
    counts->output_primitives += both & ((1 << HH_CENSUS_COUNT_BITS) - 1);
    counts->dropped_vertices += tally->dropped;
    if (tally->most_asked > (float)counts->most_asked) counts->most_asked = (int)tally->most_asked;
}

static bool draw_what_was_counted(Call *call) {
    Census *census = &call->pass->census;
    hh_packing packing = hh_census_packing(call->draw->pipeline);
    Range invocations = census->counted;
    uint32_t *end = census->entries, per_tally = (uint32_t)packing.invocations;
    const Tally *tally = census->tallies;
    for (uint32_t invocation = 0; invocation < invocations.count;
         invocation += per_tally, tally++) {
        if (tally->most_asked == 0) continue;
        uint32_t next =
            invocation + per_tally < invocations.count ? invocation + per_tally : invocations.count;
        if (tally->most_asked < 0 &&
            !explain_cut(call, invocations.first + invocation, invocations.first + next))
            return false;
        count_tally(&census->counts, tally);
        end = list_tally(end, (uint32_t)tally->runs, packing.bits, invocation << ENTRY_SHIFT);
        if (end - census->entries < LIST_ENTRIES) continue;
        send_list(call, end);
        end = census->entries;
    }
    send_list(call, end);
    return true;
}

// Long runs share more vertices, and waste more where a strip ends. Those of triangles must be of
// even length, so that each starts with the strip's own winding.
static int best_run_extra(const Call *call) {
    const hh_counts *counts = &call->pass->census.counts;
    double corners = hh_geometry_of(call->draw)->output;
    // Feedback takes no indexed draw.
    if (corners == HH_POINTS || !call->draw->pipeline->replay_reason ||
        call->pass->program.target.captures)
        return 0;
    double strips = (counts->emitted_vertices - counts->output_primitives) / (corners - 1);
    int length = 1;
    while (length < LONGEST_RUN && 2 * length * strips < 1.3 * counts->output_primitives)
        length *= 2;
    return length - 1;
}

static bool list_and_draw(Call *call, Census *census, Range invocations) {
    census->listed = (Range){0};
    census->counts = (hh_counts){0};
    census->listed_per_invocation = census->list_count = 0;
    for (uint32_t done = 0; done < invocations.count; done += MOST_COUNTED) {
        uint32_t left = invocations.count - done;
        Range part = {invocations.first + done, left < MOST_COUNTED ? left : MOST_COUNTED};
        if (!hh_take_census(call, part) || !draw_what_was_counted(call)) return false;
    }
    int run_extra = best_run_extra(call);
    if (run_extra != census->run_extra)
        census->counted = (Range){0};
    else if (census->list_count <= KEPT_LISTS)
        census->listed = invocations;
    census->run_extra = run_extra;
    return true;
}

static void add_counts(const Call *call, const hh_counts *found) {
    hh_counts *counts = call->counts;
    counts->input_primitives += call->draw->count;
    if (hh_has_early_exits(call->draw->pipeline)) {
        hh_count_template(counts, call->draw, &call->pass->template, found->output_primitives);
        return;
    }
    counts->output_primitives += found->output_primitives;
    counts->emitted_vertices += found->emitted_vertices;
    counts->dropped_vertices += found->dropped_vertices;
    if (found->most_asked > counts->most_asked) counts->most_asked = found->most_asked;
}

bool hh_draw_by_census(Call *call) {
    Census *census = &call->pass->census;
    Range invocations = hh_invocations_of(call->draw);
    bool has_lists = hh_same_range(census->listed, invocations);
    for (int i = 0; has_lists && i < census->list_count; i++) {
        hh_bind_texture(GL_TEXTURE_2D, LIST_UNIT, &census->lists[i].texture, GL_NEAREST);
        hh_draw_entries(call, &census->lists[i], census->run_extra);
    }
    if (!has_lists && !list_and_draw(call, census, invocations)) return false;
    add_counts(call, &census->counts);
    return true;
}
