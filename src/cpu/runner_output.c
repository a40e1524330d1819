// Turns the emits of a batch, which come a statement at a time, into primitives in GL's order.
#include "cpu/expand.h"
#include "cpu/runner.h"
#include "vm/machine_rows.h"

#include <string.h>

// Gives each lane the first one's history, which until now has stood for all.
static void diverge(hh_runner *runner) {
    int room = runner->lane_room, kept = runner->asked[0] < room ? runner->asked[0] : room;
    for (int n = 1; n < runner->geometry.lanes; n++) {
        runner->asked[n] = runner->asked[0];
        runner->made[n] = runner->made[0];
        runner->strip_length[n] = runner->strip_length[0];
        for (int i = HH_FIRST_ROW; i < HH_FIRST_ROW + kept; i++)
            runner->strip_places[n * room + i] = runner->strip_places[i];
    }
    runner->has_diverged = true;
}

static bool is_in_step(const hh_runner *runner) {
    return !runner->has_diverged;
}

HH_WIDEST_VECTORS void hh_runner_observe(void *context, const hh_site *site) {
    hh_runner *runner = context;
    const hh_machine *machine = &runner->geometry;
    if (!hh_is_output_site(site)) return;
    if (is_in_step(runner) && hh_varies(machine, HH_MASK_REGISTER)) diverge(runner);
    bool in_step = is_in_step(runner);
    int width = in_step ? 1 : machine->lanes;
    if (width > 1) hh_widen(machine, HH_MASK_REGISTER);
    const hh_register *mask = &machine->registers[HH_MASK_REGISTER];
    if (site->kind == HH_AT_END_PRIMITIVE) {
        EACH_LANE(runner->strip_length[n] &= mask->i[n] - 1);
        return;
    }

    const hh_shader *shader = machine->code->shader;
    int limit = shader->max_vertices, corners = hh_corners(shader->output),
        room = runner->lane_room;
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
    if (in_step) {
        int first = rows.i[0];
        if (!first) return;
        width = machine->lanes;
        EACH_LANE(rows.i[n] = first + n * room);
    }
    hh_store_rows(machine, runner->lane_vertices, &rows, runner->sources, runner->vertex_words);
}

// Each vertex far enough into its strip ends a primitive. Every other triangle swaps its first two
// corners, which keeps the winding and leaves the provoking vertex last.
uint32_t *hh_unroll_strips(uint32_t *out, const uint16_t *places, int count, uint32_t first,
                           hh_primitive output) {
    for (int i = 0; i < count; i++) {
        uint32_t vertex = first + (uint32_t)i, is_odd = places[i] & 1;
        if (places[i] + 1 < output.corners) continue;
        if (output.kind == HH_TRIANGLES) *out++ = vertex - 2 + is_odd;
        if (output.kind != HH_POINTS)
            *out++ = vertex - 1 - (output.kind == HH_TRIANGLES ? is_odd : 0);
        *out++ = vertex;
    }
    return out;
}

// Appends to the chunk the vertices and indices of `lanes` lanes that have done as the first has.
HH_INLINE void append_lanes(hh_runner *runner, int first, int lanes, int kept) {
    const hh_primitive output = hh_output_primitive(runner->draw);
    hh_chunk *chunk = &runner->chunk;
    size_t words = (size_t)runner->vertex_words, room = (size_t)runner->lane_room;
    size_t row = HH_FIRST_ROW + (size_t)first * room;
    uint32_t *indices = runner->indices + chunk->index_count;
    int width = runner->made[first] * output.corners;
    hh_unroll_strips(indices, runner->strip_places + row, kept, chunk->vertex_count, output);
    for (int lane = 0; lane < lanes; lane++, row += room) {
        memcpy(runner->vertices + chunk->vertex_count * words, runner->lane_vertices + row * words,
               sizeof(uint32_t) * words * (size_t)kept);
        uint32_t *copy = runner->indices + chunk->index_count, shift = (uint32_t)(lane * kept);
        if (lane) EACH_LANE(copy[n] = indices[n] + shift);
        chunk->index_count += (uint32_t)width;
        chunk->vertex_count += (uint32_t)kept;
    }
}

HH_WIDEST_VECTORS void hh_runner_gather(hh_runner *runner) {
    int limit = runner->geometry.code->shader->max_vertices, lanes = runner->geometry.lanes;
    int alike = is_in_step(runner) ? lanes : 1;
    for (int n = 0; n < lanes; n += alike) {
        int asked = runner->asked[n];
        if (!asked) continue;
        hh_count_invocations(&runner->counts, alike, limit, asked, runner->made[n]);
        if (runner->sources) append_lanes(runner, n, alike, asked < limit ? asked : limit);
        runner->asked[n] = runner->made[n] = runner->strip_length[n] = 0;
    }
    runner->has_diverged = false;
}
