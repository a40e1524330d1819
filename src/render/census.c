// Replay for a large job. A first pass counts what each item makes, and only that is drawn.
#include "expand/compiled.h"
#include "expand/expand.h"
#include "render/pass.h"

// An entry of the list holds an item and, below it, which of its primitives is meant.
enum { ENTRY_SHIFT = 11, MOST_ITEMS = 1 << (32 - ENTRY_SHIFT) };

// What a census costs, measured in slots drawn: for each item, and for each primitive listed.
static const double ITEM_COST = 1, LISTED_COST = 1.3;

// One vertex of shaders/runtime/census.glsl.
typedef struct {
    float packed, kept, dropped, most_asked;
} Tally;

typedef struct {
    uint32_t first_item, items;
    uint32_t bits, items_per_tally, tally_count;
    Tally *tallies;
    uint32_t *list;
} Census;

bool hh_census_pays(const Draw *draw) {
    const struct hh_compiled *compiled = draw->job->pipeline->compiled;
    // The executor can count a few items, but only a census sees every loop that is cut short.
    if (compiled->rounds[HH_GEOMETRY] == HH_ROUNDS_UNKNOWN) return true;
    if (hh_has_few_slots(draw->job)) return false;
    return !draw->skips_counts ||
           ITEM_COST + LISTED_COST * draw->pass->made_per_item < compiled->most_primitives;
}

// The memory is kept between frames, since fresh pages would cost as much as the census.
static void find_room(Pass *pass, Census *census) {
    // One tally may run the list over its end by 2 items of 1024, and the last row is sent whole.
    size_t entries = LIST_ENTRIES + TEXTURE_ROW,
           size = entries * sizeof(uint32_t) + census->tally_count * sizeof(Tally);
    if (size > pass->room_size) {
        hh_arena_free(&pass->room_arena);
        pass->room = hh_alloc(&pass->room_arena, pass->room_size = size);
    }
    census->list = pass->room;
    census->tallies = (Tally *)(census->list + entries);
}

static bool count_on_gpu(Draw *draw, const Census *census) {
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
    hh_read_feedback(census->tallies, words);
    hh_program_use(&pass->program, draw->job);
    return true;
}

// The GPU has cut a loop short among this tally's items. The executor can say which.
static bool explain_cut(const Draw *draw, const Census *census, uint32_t tally) {
    uint32_t invocations = (uint32_t)hh_geometry_of(draw->job)->invocations;
    uint32_t first = tally * census->items_per_tally, end = first + census->items_per_tally;
    if (end > census->items) end = census->items;
    hh_job suspects = *draw->job;
    suspects.first = (census->first_item + first) / invocations;
    suspects.count = (census->first_item + end - 1) / invocations - suspects.first + 1;
    return hh_check_loops(&suspects, draw->diagnostics);
}

static void draw_list(Draw *draw, const Census *census, uint32_t count) {
    if (!count) return;
    GLsizei rows = (GLsizei)((count + TEXTURE_ROW - 1) / TEXTURE_ROW);
    hh_bind_texture(GL_TEXTURE_2D, LIST_UNIT, &draw->pass->list, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, TEXTURE_ROW, rows, 0, GL_RED_INTEGER, GL_UNSIGNED_INT,
                 census->list);
    hh_draw_slots(draw, 1, 0, count, (int)census->first_item);
    draw->counts->output_primitives += count;
    // The GPU draws this list while the next is written.
    glFlush();
}

static uint32_t *list_tally(uint32_t *end, uint32_t packed, uint32_t bits, uint32_t entry) {
    for (; packed; packed >>= bits, entry += 1 << ENTRY_SHIFT) {
        uint32_t made = packed & ((1U << bits) - 1);
        // Most items make 0, 1 or 2 at random, which a branch would guess wrongly.
        end[0] = entry;
        end[1] = entry + 1;
        for (uint32_t nth = 2; nth < made; nth++) end[nth] = entry + nth;
        end += made;
    }
    return end;
}

static bool draw_what_exists(Draw *draw, const Census *census) {
    hh_counts *counts = draw->counts;
    uint32_t *end = census->list;
    for (uint32_t i = 0; i < census->tally_count; i++) {
        const Tally *tally = &census->tallies[i];
        if (tally->most_asked == 0) continue;
        if (tally->most_asked < 0 && !explain_cut(draw, census, i)) return false;
        counts->emitted_vertices += tally->kept;
        counts->dropped_vertices += tally->dropped;
        if (tally->most_asked > (float)counts->most_asked)
            counts->most_asked = (int)tally->most_asked;
        end = list_tally(end, (uint32_t)tally->packed, census->bits,
                         i * census->items_per_tally << ENTRY_SHIFT);
        if (end - census->list < LIST_ENTRIES) continue;
        draw_list(draw, census, (uint32_t)(end - census->list));
        end = census->list;
    }
    draw_list(draw, census, (uint32_t)(end - census->list));
    return true;
}

bool hh_draw_by_census(Draw *draw, uint32_t item, uint32_t count) {
    Census census = {.bits = (uint32_t)hh_census_bits(draw->job->pipeline)};
    census.items_per_tally = HH_CENSUS_WORD_BITS / census.bits;
    double made_before = draw->counts->output_primitives;
    for (uint32_t done = 0; done < count; done += MOST_ITEMS) {
        census.first_item = item + done;
        census.items = count - done < MOST_ITEMS ? count - done : MOST_ITEMS;
        census.tally_count = (census.items - 1) / census.items_per_tally + 1;
        find_room(draw->pass, &census);
        if (!count_on_gpu(draw, &census) || !draw_what_exists(draw, &census)) return false;
    }
    draw->counts->input_primitives += draw->job->count;
    draw->pass->made_per_item = (draw->counts->output_primitives - made_before) / count;
    return true;
}
