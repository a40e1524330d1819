#include "cpu/patches.h"

#include "cpu/control.h"
#include "vm/machine_rows.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    TABLE_WORDS = 4 << 20,   // 16 MB, which is room for about 100,000 ordinary patches.
    JOINED_POINTS = 1 << 14, // In one mesh: few enough to stay in the processor's cache.
};

typedef struct {
    hh_patch_table *table;
    const hh_tessellation *tessellation;
    hh_control control;
    hh_register **sources; // For each word of a row.
    int level_registers[HH_LEVELS];
    // Of the last patch. The next one often has the same.
    uint32_t levels[HH_LEVELS];
    float fractions[HH_LEVELS];
    const hh_known_pattern *pattern; // NULL for levels that discard, as zeros do.
} Filler;

static void list_sources(Filler *filler, hh_arena *arena) {
    const hh_tessellation *tessellation = filler->tessellation;
    const hh_machine *machine = &filler->control.runner.geometry;
    filler->sources = HH_NEW(arena, hh_register *, tessellation->row_words);
    for (int word = 0; word < tessellation->row_words; word++)
        filler->sources[word] = machine->registers + HH_ZERO_REGISTER;
    const hh_variables *globals = &tessellation->rest->program->stages[HH_VERTEX]->globals;
    for (int i = 0; i < globals->count; i++) {
        const hh_variable *input = globals->items[i];
        int first = tessellation->word_of_input[input->id];
        if (!first) continue;
        // The stages may give gl_ClipDistance different lengths.
        int taken = hh_type_for_one_corner(HH_TESS_EVALUATION, input)->words,
            given = hh_type_for_one_corner(HH_TESS_CONTROL, input->source)->words;
        int vertices = input->is_patch ? 1 : tessellation->output_vertices;
        for (int vertex = 0; vertex < vertices; vertex++)
            for (int word = 0; word < taken && word < given; word++)
                filler->sources[first + vertex * taken + word] =
                    hh_machine_variable(machine, input->source) + vertex * given + word;
    }
}

static void choose_pattern(Filler *filler, int lane) {
    uint32_t changes = 0;
    for (int i = 0; i < HH_LEVELS; i++) {
        uint32_t bits = hh_lane(&filler->control.runner.geometry, filler->level_registers[i], lane);
        changes |= bits ^ filler->levels[i];
        filler->levels[i] = bits;
    }
    if (!changes) return;
    float levels[HH_LEVELS];
    memcpy(levels, filler->levels, sizeof levels);
    hh_tess_mode mode = filler->tessellation->mode;
    hh_pattern_key key;
    if (!hh_round_levels(mode, levels, &key, filler->fractions))
        filler->pattern = NULL;
    else if (!filler->pattern || memcmp(&filler->pattern->key, &key, sizeof key) != 0)
        filler->pattern = hh_find_pattern(&filler->table->known, mode, key);
}

static void add_batch(Filler *filler, int lanes) {
    hh_patch_table *table = filler->table;
    size_t words = (size_t)filler->tessellation->row_words;
    uint32_t *start = table->rows - HH_FIRST_ROW * words;
    hh_register rows = {0};
    float fractions[HH_LANES][HH_LEVELS];
    for (int n = 0; n < lanes; n++) {
        choose_pattern(filler, n);
        memcpy(fractions[n], filler->fractions, sizeof filler->fractions);
        if (!filler->pattern) continue;
        rows.u[n] = HH_FIRST_ROW + table->count;
        table->patterns[table->count++] = filler->pattern;
    }
    hh_store_rows(&filler->control.runner.geometry, start, &rows, filler->sources, (int)words);
    for (int n = 0; n < lanes; n++) {
        uint32_t *row = start + rows.u[n] * words;
        memcpy(row, fractions[n], sizeof fractions[n]);
        row[HH_PATCH_ID_WORD] = hh_primitive_id(filler->control.runner.draw, table->end++);
    }
}

// The memory is kept from one filling to the next, since fresh pages cost as much as the work.
static void make_room(hh_patch_table *table, uint32_t patches, size_t words) {
    if (patches <= table->room) return;
    hh_arena_free(&table->arena);
    table->room = patches;
    table->rows = HH_NEW(&table->arena, uint32_t, (HH_FIRST_ROW + patches) * words);
    table->rows += HH_FIRST_ROW * words;
    table->patterns = HH_NEW(&table->arena, const hh_known_pattern *, patches);
}

bool hh_fill_patch_table(hh_patch_table *table, const hh_draw *draw, uint32_t first,
                         hh_diagnostics *diagnostics) {
    assert(!hh_are_too_many(&table->known));
    Filler filler = {.table = table, .tessellation = draw->pipeline->tessellation};
    uint32_t most = TABLE_WORDS / (uint32_t)filler.tessellation->row_words + 1,
             left = draw->first + draw->count - first;
    hh_draw part = *draw;
    part.count = left < most ? left : most;
    make_room(table, part.count, (size_t)filler.tessellation->row_words);
    table->first = table->end = first;
    table->count = 0;

    hh_arena arena = {0};
    const hh_code *code = draw->pipeline->stages[HH_TESS_CONTROL].code;
    hh_control_start(&filler.control, &arena, &part, code, diagnostics);
    hh_runner_share_vertices(&filler.control.runner, &arena);
    hh_find_levels(code, filler.level_registers);
    list_sources(&filler, &arena);
    bool is_well = true;
    for (left = part.count; left && is_well && !hh_are_too_many(&table->known);) {
        uint32_t lanes = left < HH_LANES ? left : HH_LANES;
        is_well = hh_control_run(&filler.control, table->end, (int)lanes);
        if (is_well) add_batch(&filler, (int)lanes);
        left -= lanes;
    }
    free(filler.control.runner.shaded);
    hh_arena_free(&arena);
    return is_well;
}

// A counting sort.
void hh_sort_patch_table(hh_patch_table *table, int row_words) {
    hh_arena scratch = {0};
    size_t words = (size_t)row_words, count = table->count;
    const uint32_t *rows = hh_copy(&scratch, table->rows, count * words * sizeof *rows);
    const hh_known_pattern **patterns = hh_copy(&scratch, table->patterns, count * sizeof(void *));
    uint32_t *places = HH_NEW(&scratch, uint32_t, table->known.count + 1);
    for (size_t i = 0; i < count; i++) places[patterns[i]->number + 1]++;
    for (int i = 0; i < table->known.count; i++) places[i + 1] += places[i];
    for (size_t i = 0; i < count; i++) {
        size_t place = places[patterns[i]->number]++;
        table->patterns[place] = patterns[i];
        memcpy(table->rows + place * words, rows + i * words, words * sizeof *rows);
    }
    hh_arena_free(&scratch);
}

void hh_patch_table_free(hh_patch_table *table) {
    hh_arena_free(&table->arena);
    hh_arena_free(&table->known.arena);
    *table = (hh_patch_table){0};
}

hh_draw hh_evaluation_draw(const hh_draw *draw, hh_feed feed, hh_patch_rows rows) {
    hh_draw rest = *draw;
    rest.pipeline = draw->pipeline->tessellation->rest;
    rest.feed = feed;
    rest.patches = rows;
    rest.extra_instances = rest.first = 0;
    rest.count = feed.primitive_count;
    return rest;
}

hh_draw hh_evaluate_in_order(hh_arena *arena, const hh_patch_table *table, const hh_draw *draw,
                             uint32_t *next) {
    uint32_t first = *next;
    for (uint32_t points = 0; *next < table->count && points < JOINED_POINTS; ++*next)
        points += table->patterns[*next]->feed.vertex_count;
    return hh_evaluation_draw(draw,
                              hh_join_patterns(arena, table->patterns + first, 1, *next - first),
                              (hh_patch_rows){.words = table->rows, .first = first});
}

typedef bool TableTaker(void *context, const hh_patch_table *table);

static bool fill_tables(const hh_draw *draw, TableTaker *take, void *context,
                        hh_diagnostics *diagnostics) {
    hh_patch_table table = {0};
    bool goes_on = true;
    for (uint32_t at = draw->first; goes_on && at < draw->first + draw->count; at = table.end) {
        if (hh_are_too_many(&table.known)) hh_patch_table_free(&table);
        goes_on = hh_fill_patch_table(&table, draw, at, diagnostics) && take(context, &table);
    }
    hh_patch_table_free(&table);
    return goes_on;
}

typedef struct {
    const hh_draw *draw;
    hh_draw_taker *take;
    void *context;
} Evaluator;

static bool evaluate_table(void *context, const hh_patch_table *table) {
    const Evaluator *evaluator = context;
    bool goes_on = true;
    for (uint32_t next = 0; goes_on && next < table->count;) {
        hh_arena arena = {0};
        hh_draw rest = hh_evaluate_in_order(&arena, table, evaluator->draw, &next);
        goes_on = evaluator->take(evaluator->context, &rest);
        hh_arena_free(&arena);
    }
    return goes_on;
}

bool hh_tessellate_draw(const hh_draw *draw, hh_draw_taker *take, void *context,
                        hh_diagnostics *diagnostics) {
    return fill_tables(draw, evaluate_table, &(Evaluator){draw, take, context}, diagnostics);
}

void hh_add_patch_sizes(hh_patch_sizes *sizes, const hh_patch_table *table) {
    for (uint32_t i = 0; i < table->count; i++) {
        const hh_feed *feed = &table->patterns[i]->feed;
        sizes->points += feed->vertex_count;
        sizes->primitives += feed->primitive_count;
        if (feed->vertex_count > sizes->most_points) sizes->most_points = feed->vertex_count;
        if (feed->primitive_count > sizes->most_primitives)
            sizes->most_primitives = feed->primitive_count;
    }
}

static bool measure_table(void *sizes, const hh_patch_table *table) {
    hh_add_patch_sizes(sizes, table);
    return true;
}

bool hh_measure_patches(const hh_draw *draw, hh_patch_sizes *sizes, hh_diagnostics *diagnostics) {
    *sizes = (hh_patch_sizes){0};
    return fill_tables(draw, measure_table, sizes, diagnostics);
}
