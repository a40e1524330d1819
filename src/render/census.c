// For a large job whose items differ in how much they make. A first pass counts what each makes,
// and only that is listed and drawn. The lists serve until something changes that an emit depends
// on.
#include "expand/expand.h"
#include "render/pass.h"

// An entry of a list holds an item and, below it, which of its runs is meant.
enum { ENTRY_SHIFT = 11, MOST_ITEMS = 1 << (32 - ENTRY_SHIFT) };

// Measured in vertices drawn: counting an item, and drawing a vertex by way of a list.
static const double ITEM_COST = 2, LISTED_COST = 1.3;

// One vertex of shaders/runtime/census.glsl.
typedef struct {
    float runs, kept_and_made, dropped, most_asked;
} Tally;

// The items that one pass counts.
typedef struct {
    uint32_t first_item, items;
    uint32_t bits, items_per_tally, tally_count;
    Tally *tallies;
    uint32_t *list;
    double listed_vertices;
} Part;

static bool pays(const Draw *draw, bool is_repeated) {
    const hh_job *job = draw->job;
    // The executor can count a few items, but only a census sees every loop that is cut short.
    if (job->pipeline->compiled->rounds[HH_GEOMETRY] == HH_ROUNDS_UNKNOWN) return true;
    const Census *census = &draw->pass->census;
    double unlisted = (double)census->items * hh_vertices_per_item(draw->pass, job);
    if (unlisted <= FEW_VERTICES) return false;
    double listed = LISTED_COST * census->listed_per_item * census->items;
    // What has been asked for twice will likely be asked for again, and then the counting is free.
    double counting = is_repeated ? 0 : FEW_VERTICES + ITEM_COST * census->items;
    return !draw->skips_counts || counting + listed < unlisted;
}

bool hh_choose_census(const Draw *draw, uint32_t item, uint32_t count) {
    Census *census = &draw->pass->census;
    bool is_repeated = census->first_item == item && census->items == count;
    census->first_item = item;
    census->items = count;
    census->is_kept &= is_repeated;
    return pays(draw, is_repeated);
}

// The memory is kept between frames, since fresh pages would cost as much as the census.
static void find_room(Census *census, Part *part) {
    // One tally may run the list over its end by 2 items of 1024, and the last row is sent whole.
    size_t entries = LIST_ENTRIES + TEXTURE_ROW,
           size = entries * sizeof(uint32_t) + part->tally_count * sizeof(Tally);
    if (size > census->room_size) {
        hh_arena_free(&census->room_arena);
        census->room = hh_alloc(&census->room_arena, census->room_size = size);
    }
    part->list = census->room;
    part->tallies = (Tally *)(part->list + entries);
}

static bool count_on_gpu(Draw *draw, const Part *part) {
    Pass *pass = draw->pass;
    Program *program = &pass->census.program;
    hh_target target = {.path = HH_PATH_INSTANCED,
                        .reads_cache = pass->program.target.reads_cache,
                        .takes_census = true};
    if (!hh_program_update(program, draw->job, target, draw->diagnostics)) return false;
    hh_program_use(program, draw->job);
    hh_set_pair(program, RANGE_UNIFORM, part->first_item, part->items);
    hh_set_run_extra(program, pass->census.run_extra);
    size_t words = part->tally_count * sizeof(Tally) / sizeof(float);
    hh_begin_feedback(&pass->feedback, HH_POINTS, words, true);
    hh_draw_batch(program, &(hh_chunk){.vertices = (const uint32_t[]){0}, .vertex_count = 1}, 1,
                  HH_POINTS, 0, part->tally_count);
    hh_end_feedback();
    hh_read_feedback(part->tallies, words);
    hh_program_use(&pass->program, draw->job);
    return true;
}

// The GPU has cut a loop short among this tally's items. The executor can say which.
static bool explain_cut(const Draw *draw, const Part *part, uint32_t tally) {
    uint32_t invocations = (uint32_t)hh_geometry_of(draw->job)->invocations;
    uint32_t first = tally * part->items_per_tally, end = first + part->items_per_tally;
    if (end > part->items) end = part->items;
    hh_job suspects = *draw->job;
    suspects.first = (part->first_item + first) / invocations;
    suspects.count = (part->first_item + end - 1) / invocations - suspects.first + 1;
    return hh_check_loops(&suspects, draw->diagnostics);
}

static void send_list(Draw *draw, Part *part, uint32_t entries) {
    if (!entries) return;
    Census *census = &draw->pass->census;
    List *list = &census->lists[census->list_count++ % KEPT_LISTS];
    list->first_item = part->first_item;
    list->entries = entries;
    hh_bind_texture(GL_TEXTURE_2D, LIST_UNIT, &list->texture, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, TEXTURE_ROW,
                 (GLsizei)((entries + TEXTURE_ROW - 1) / TEXTURE_ROW), 0, GL_RED_INTEGER,
                 GL_UNSIGNED_INT, part->list);
    part->listed_vertices += hh_draw_entries(draw, list, census->run_extra);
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

static bool draw_what_exists(Draw *draw, Part *part) {
    hh_counts *counts = &draw->pass->census.counts;
    uint32_t *end = part->list;
    for (uint32_t i = 0; i < part->tally_count; i++) {
        const Tally *tally = &part->tallies[i];
        if (tally->most_asked == 0) continue;
        if (tally->most_asked < 0 && !explain_cut(draw, part, i)) return false;
        uint32_t both = (uint32_t)tally->kept_and_made;
        counts->emitted_vertices += both >> HH_CENSUS_COUNT_BITS;
        counts->output_primitives += both & ((1 << HH_CENSUS_COUNT_BITS) - 1);
        counts->dropped_vertices += tally->dropped;
        if (tally->most_asked > (float)counts->most_asked)
            counts->most_asked = (int)tally->most_asked;
        end = list_tally(end, (uint32_t)tally->runs, part->bits,
                         i * part->items_per_tally << ENTRY_SHIFT);
        if (end - part->list < LIST_ENTRIES) continue;
        send_list(draw, part, (uint32_t)(end - part->list));
        end = part->list;
    }
    send_list(draw, part, (uint32_t)(end - part->list));
    return true;
}

// Long runs share more vertices, and waste more where a strip ends. Those of triangles must be of
// even length, so that each starts with the strip's own winding.
static int best_run_extra(const Draw *draw) {
    const hh_counts *counts = &draw->pass->census.counts;
    double corners = hh_geometry_of(draw->job)->output;
    // Feedback takes no indexed draw.
    if (corners == HH_POINTS || !draw->job->pipeline->replay_reason ||
        draw->pass->program.target.captures)
        return 0;
    double strips = (counts->emitted_vertices - counts->output_primitives) / (corners - 1);
    int length = 1;
    while (length < LONGEST_RUN && 2 * length * strips < 1.3 * counts->output_primitives)
        length *= 2;
    return length - 1;
}

static bool take_and_draw(Draw *draw, Census *census) {
    hh_packing packing = hh_census_packing(draw->job->pipeline);
    Part part = {.bits = (uint32_t)packing.bits, .items_per_tally = (uint32_t)packing.items};
    census->counts = (hh_counts){0};
    census->list_count = 0;
    for (uint32_t done = 0; done < census->items; done += MOST_ITEMS) {
        part.first_item = census->first_item + done;
        part.items = census->items - done < MOST_ITEMS ? census->items - done : MOST_ITEMS;
        part.tally_count = (part.items - 1) / part.items_per_tally + 1;
        find_room(census, &part);
        if (!count_on_gpu(draw, &part) || !draw_what_exists(draw, &part)) return false;
    }
    census->listed_per_item = part.listed_vertices / census->items;
    int run_extra = best_run_extra(draw);
    census->is_kept = census->list_count <= KEPT_LISTS && run_extra == census->run_extra;
    census->run_extra = run_extra;
    return true;
}

bool hh_draw_by_census(Draw *draw) {
    Census *census = &draw->pass->census;
    for (int i = 0; census->is_kept && i < census->list_count; i++) {
        hh_bind_texture(GL_TEXTURE_2D, LIST_UNIT, &census->lists[i].texture, GL_NEAREST);
        hh_draw_entries(draw, &census->lists[i], census->run_extra);
    }
    if (!census->is_kept && !take_and_draw(draw, census)) return false;

    hh_counts *counts = draw->counts;
    counts->input_primitives += draw->job->count;
    if (hh_has_gates(draw->job->pipeline)) {
        hh_count_template(counts, draw->job, &draw->pass->template,
                          census->counts.output_primitives);
        return true;
    }
    counts->output_primitives += census->counts.output_primitives;
    counts->emitted_vertices += census->counts.emitted_vertices;
    counts->dropped_vertices += census->counts.dropped_vertices;
    if (census->counts.most_asked > counts->most_asked)
        counts->most_asked = census->counts.most_asked;
    return true;
}

void hh_census_free(Census *census) {
    hh_program_free(&census->program);
    hh_arena_free(&census->room_arena);
    for (int i = 0; i < KEPT_LISTS; i++) glDeleteTextures(1, &census->lists[i].texture);
}
