// Turns the emits of a batch, which come a statement at a time, into primitives in GL's order.
#include "expand/expand.h"
#include "expand/runner.h"

#include <string.h>

void hh_runner_observe(void *context, const hh_site *site) {
    hh_runner *runner = context;
    const hh_register *mask = &runner->geometry.registers[HH_MASK_REGISTER];
    if (site->kind == HH_AT_END_PRIMITIVE)
        for (int n = 0; n < HH_LANES; n++) runner->strip_length[n] &= mask->i[n] - 1;
    if (site->kind != HH_AT_EMIT) return;

    const hh_register *const *sources = runner->sources;
    int limit = runner->geometry.code->shader->max_vertices, words = runner->vertex_words;
    for (int n = 0; n < HH_LANES; n++) {
        if (!mask->u[n]) continue;
        int vertex = runner->asked[n]++;
        if (vertex >= limit) continue;
        runner->strip_places[n * limit + vertex] = (uint16_t)runner->strip_length[n]++;
        if (!words) continue;
        uint32_t *restrict out = &runner->lane_vertices[n * runner->lane_words + vertex * words];
        for (int word = 0; word < words; word++) out[word] = sources[word]->u[n];
    }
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

void hh_runner_gather(hh_runner *runner, int lanes) {
    const hh_shader *shader = runner->geometry.code->shader;
    hh_chunk *chunk = &runner->chunk;
    size_t words = (size_t)runner->vertex_words;
    for (int n = 0; n < lanes; n++) {
        int asked = runner->asked[n],
            kept = asked < shader->max_vertices ? asked : shader->max_vertices;
        const uint16_t *places = &runner->strip_places[(ptrdiff_t)n * shader->max_vertices];
        runner->asked[n] = runner->strip_length[n] = 0;
        int made = 0;
        for (int i = 0; i < kept; i++) made += places[i] + 1U >= shader->output;
        hh_count_items(&runner->counts, 1, shader->max_vertices, asked, made);
        if (!words || !kept) continue;

        memcpy(runner->vertices + chunk->vertex_count * words,
               &runner->lane_vertices[(ptrdiff_t)n * runner->lane_words],
               sizeof(uint32_t) * words * (size_t)kept);
        uint32_t *end = hh_unroll_strips(runner->indices + chunk->index_count, places, kept,
                                         chunk->vertex_count, shader->output);
        chunk->index_count = (uint32_t)(end - runner->indices);
        chunk->vertex_count += (uint32_t)kept;
    }
}
