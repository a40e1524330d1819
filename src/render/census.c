// Replay for a large job. A first pass counts what each item makes, and only that is drawn.
#include "expand/compiled.h"
#include "expand/expand.h"
#include "render/pass.h"

enum {
    // An entry of the list holds an item and, below it, which of its primitives is meant.
    ENTRY_SHIFT = 11,
    MOST_ITEMS = 1 << (32 - ENTRY_SHIFT),
    // The GPU draws one list while the next is written.
    LIST_ROWS = 32,
    LIST_ENTRIES = LIST_ROWS * TEXTURE_ROW,
};

// What a census and a list cost, in slots drawn: for each item, and for each primitive listed.
static const double ITEM_COST = 0.35, LISTED_COST = 1.2;

// One vertex of shaders/runtime/census.glsl.
typedef struct {
    float packed, kept, dropped, most_asked;
} Tally;

typedef struct {
    const Tally *tallies;
    uint32_t tally_count, first_item, items;
    int bits;
    uint32_t most; // Primitives of one item.
    double made;
} Census;

bool hh_census_pays(const Draw *draw) {
    const struct hh_compiled *compiled = draw->job->pipeline->compiled;
    // The executor can count a few items, but only a census sees every loop that is cut short.
    if (compiled->rounds[HH_GEOMETRY] == HH_ROUNDS_UNKNOWN) return true;
    if (hh_has_few_slots(draw->job)) return false;
    return !draw->skips_counts ||
           ITEM_COST + LISTED_COST * draw->pass->made_per_item < compiled->most_primitives;
}

static bool count_on_gpu(Draw *draw, hh_arena *scratch, Census *census) {
    Pass *pass = draw->pass;
    hh_target target = {.path = HH_PATH_INSTANCED,
                        .reads_cache = pass->program.target.reads_cache,
                        .takes_census = true};
    if (!hh_program_update(&pass->census, draw->job, target, draw->diagnostics)) return false;
    hh_program_use(&pass->census, draw->job);
    hh_set_pair(&pass->census, RANGE_UNIFORM, census->first_item, census->items);
    size_t words = census->tally_count * sizeof(Tally) / sizeof(float);
    hh_begin_feedback(&pass->feedback, HH_POINTS, words, true);
    hh_draw_batch(&pass->census, &(hh_chunk){.vertices = (const uint32_t[]){0}, .vertex_count = 1},
                  1, HH_POINTS, 0, census->tally_count);
    hh_end_feedback();
    census->tallies = hh_read_feedback(scratch, words);
    hh_program_use(&pass->program, draw->job);
    return true;
}

// The GPU has cut a loop short among these items. The executor can say which.
static bool explain_cut(const Draw *draw, uint32_t item, uint32_t count) {
    uint32_t invocations = (uint32_t)hh_geometry_of(draw->job)->invocations;
    hh_job suspects = *draw->job;
    suspects.first = item / invocations;
    suspects.count = (item + count - 1) / invocations - suspects.first + 1;
    return hh_check_loops(&suspects, draw->diagnostics);
}

static bool add_up(Draw *draw, Census *census) {
    hh_counts *counts = draw->counts;
    uint32_t per_tally = (uint32_t)(HH_CENSUS_WORD_BITS / census->bits),
             mask = (1U << census->bits) - 1;
    for (uint32_t i = 0; i < census->tally_count; i++) {
        const Tally *tally = &census->tallies[i];
        if (tally->most_asked == 0) continue;
        uint32_t skipped = i * per_tally, left = census->items - skipped, made = 0;
        if (tally->most_asked < 0 &&
            !explain_cut(draw, census->first_item + skipped, left < per_tally ? left : per_tally))
            return false;
        for (uint32_t packed = (uint32_t)tally->packed; packed; packed >>= census->bits) {
            made += packed & mask;
            if ((packed & mask) > census->most) census->most = packed & mask;
        }
        census->made += made;
        counts->emitted_vertices += tally->kept;
        counts->dropped_vertices += tally->dropped;
        if (tally->most_asked > (float)counts->most_asked)
            counts->most_asked = (int)tally->most_asked;
    }
    counts->output_primitives += census->made;
    return true;
}

static void draw_entries(Draw *draw, const Census *census, const uint32_t *list, uint32_t count) {
    GLsizei rows = (GLsizei)((count + TEXTURE_ROW - 1) / TEXTURE_ROW);
    hh_bind_texture(GL_TEXTURE_2D, LIST_UNIT, &draw->pass->list, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, TEXTURE_ROW, rows, 0, GL_RED_INTEGER, GL_UNSIGNED_INT,
                 list);
    hh_draw_slots(draw, 1, 0, count, (int)census->first_item);
}

static void draw_listed(Draw *draw, hh_arena *scratch, const Census *census) {
    uint32_t per_tally = (uint32_t)(HH_CENSUS_WORD_BITS / census->bits),
             mask = (1U << census->bits) - 1;
    // One tally's entries, at most 2 items of 1024, may run over the end; and so may the last row.
    uint32_t *list =
                 HH_NEW(scratch, uint32_t,
                        (census->made < LIST_ENTRIES ? census->made : LIST_ENTRIES) + TEXTURE_ROW),
             *end = list;
    for (uint32_t i = 0; i < census->tally_count; i++) {
        uint32_t entry = i * per_tally << ENTRY_SHIFT;
        for (uint32_t packed = (uint32_t)census->tallies[i].packed; packed;
             packed >>= census->bits) {
            // Most items make 0, 1 or 2 at random, which a branch would guess wrongly.
            end[0] = entry;
            end[1] = entry + 1;
            for (uint32_t nth = 2; nth < (packed & mask); nth++) end[nth] = entry + nth;
            end += packed & mask;
            entry += 1 << ENTRY_SHIFT;
        }
        if (end == list || (end - list < LIST_ENTRIES && i + 1 < census->tally_count)) continue;
        draw_entries(draw, census, list, (uint32_t)(end - list));
        end = list;
    }
}

static bool draw_part(Draw *draw, hh_arena *scratch, uint32_t item, uint32_t count) {
    Census census = {
        .first_item = item, .items = count, .bits = hh_census_bits(draw->job->pipeline)};
    census.tally_count = (count - 1) / (uint32_t)(HH_CENSUS_WORD_BITS / census.bits) + 1;
    if (!count_on_gpu(draw, scratch, &census) || !add_up(draw, &census)) return false;
    draw->pass->made_per_item = census.made / count;
    // A capture must be one draw, so it takes the slots and drops the empty ones afterwards.
    if (LISTED_COST * draw->pass->made_per_item < census.most &&
        !draw->pass->program.target.captures)
        draw_listed(draw, scratch, &census);
    else
        hh_draw_slots(draw, census.most, item, count, -1);
    return true;
}

bool hh_draw_by_census(Draw *draw, uint32_t item, uint32_t count) {
    draw->counts->input_primitives += draw->job->count;
    bool is_well = true;
    for (uint32_t done = 0; done < count && is_well; done += MOST_ITEMS) {
        hh_arena scratch = {0};
        is_well = draw_part(draw, &scratch, item + done,
                            count - done < MOST_ITEMS ? count - done : MOST_ITEMS);
        hh_arena_free(&scratch);
    }
    return is_well;
}
