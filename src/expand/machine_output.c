// Turns the emits of a batch, which come a statement at a time, into primitives in GL's order.
#include "expand/expand.h"
#include "expand/machine_rows.h"
#include "expand/runner.h"

#include <string.h>

HH_WIDEST_VECTORS void hh_runner_observe(void *context, const hh_site *site) {
    hh_runner *runner = context;
    const hh_machine *machine = &runner->geometry;
    int width = machine->lanes;
    if (site->kind > HH_AT_END_PRIMITIVE) return;
    if (!HH_BRIEF) runner->has_diverged |= hh_varies(machine, HH_MASK_REGISTER);
    hh_widen(machine, HH_MASK_REGISTER);
    const hh_register *mask = &machine->registers[HH_MASK_REGISTER];
    if (site->kind == HH_AT_END_PRIMITIVE) {
        EACH_LANE(runner->strip_length[n] &= mask->i[n] - 1);
        return;
    }

    const hh_shader *shader = machine->code->shader;
    int limit = shader->max_vertices, corners = (int)shader->output, room = runner->lane_room;
    hh_register rows;
    EACH_LANE({
        int keeps = mask->i[n] & (runner->asked[n] < limit);
        rows.i[n] = (HH_FIRST_ROW + n * room + runner->asked[n]) & -keeps;
        runner->asked[n] += mask->i[n];
        runner->strip_length[n] += keeps;
        runner->made[n] += keeps & (runner->strip_length[n] >= corners);
    })
    if (!runner->sources) return;
    uint16_t *places = runner->strip_places;
    LANE_BY_LANE places[rows.u[n]] = (uint16_t)(runner->strip_length[n] - 1);
    hh_store_rows(machine, runner->lane_vertices, &rows, runner->sources, runner->vertex_words);
}

// Each vertex far enough into its strip ends a primitive. Every other triangle swaps its first two
// corners, which keeps the winding and leaves the provoking vertex last.
uint32_t *hh_unroll_strips(uint32_t *out, const uint16_t *places, int count, uint32_t first,
                           hh_primitive output) {
    for (int i = 0; i < count; i++) {
        uint32_t vertex = first + (uint32_t)i, is_odd = places[i] & 1;
        if (places[i] + 1U < output) continue;
        if (output == HH_TRIANGLES) *out++ = vertex - 2 + is_odd;
        if (output != HH_POINTS) *out++ = vertex - 1 - (output == HH_TRIANGLES ? is_odd : 0);
        *out++ = vertex;
    }
    return out;
}

// Appends a lane's vertices to the chunk, and their indices.
HH_INLINE void append_lane(hh_runner *runner, int n, int kept) {
    const hh_primitive output = runner->geometry.code->shader->output;
    hh_chunk *chunk = &runner->chunk;
    size_t words = (size_t)runner->vertex_words,
           row = HH_FIRST_ROW + (size_t)(n * runner->lane_room);
    memcpy(runner->vertices + chunk->vertex_count * words, runner->lane_vertices + row * words,
           sizeof(uint32_t) * words * (size_t)kept);
    uint32_t *restrict indices = runner->indices + chunk->index_count;
    uint32_t count = (uint32_t)runner->made[n] * output;
    if (HH_BRIEF || runner->has_diverged || !n) {
        hh_unroll_strips(indices, runner->strip_places + row, kept, chunk->vertex_count, output);
    } else {
        const uint32_t *restrict first_lane = indices - (size_t)n * count;
        for (uint32_t i = 0; i < count; i++) indices[i] = first_lane[i] + (uint32_t)(n * kept);
    }
    chunk->index_count += count;
    chunk->vertex_count += (uint32_t)kept;
}

HH_WIDEST_VECTORS void hh_runner_gather(hh_runner *runner) {
    int limit = runner->geometry.code->shader->max_vertices;
    for (int n = 0; n < runner->geometry.lanes; n++) {
        int asked = runner->asked[n];
        if (!asked) continue;
        hh_count_items(&runner->counts, 1, limit, asked, runner->made[n]);
        if (runner->sources) append_lane(runner, n, asked < limit ? asked : limit);
        runner->asked[n] = runner->made[n] = runner->strip_length[n] = 0;
    }
    if (!HH_BRIEF) runner->has_diverged = false;
}
