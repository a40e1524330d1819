#include "cpu/fragments.h"

#include <math.h>

static float next_random(uint32_t *random) {
    *random = *random * 1664525 + 1013904223;
    return (float)(*random >> 8) * 0x1p-24F;
}

typedef union {
    uint32_t u;
    float f;
} Word;

// A random point on a random primitive of the chunk.
typedef struct {
    const Word *corners[3];
    float weights[3];
} Sample;

static Sample pick_sample(const hh_draw *draw, const hh_chunk *chunk, uint32_t *random) {
    uint32_t corners = (uint32_t)hh_output_primitive(draw).corners;
    uint32_t primitives = chunk->index_count / corners;
    const uint32_t *indices =
        &chunk->indices[(size_t)(next_random(random) * (float)primitives) * corners];
    Sample sample;
    for (uint32_t i = 0; i < 3; i++)
        sample.corners[i] =
            (const Word *)&chunk->vertices[(size_t)indices[i < corners ? i : corners - 1] *
                                           (size_t)draw->pipeline->columns.count];
    float s = next_random(random), t = next_random(random), flip = s + t > 1;
    sample.weights[0] = fabsf(flip - s);
    sample.weights[1] = fabsf(flip - t);
    sample.weights[2] = 1 - sample.weights[0] - sample.weights[1];
    return sample;
}

static float interpolated(const Sample *sample, int column) {
    float sum = 0;
    for (int i = 0; i < 3; i++) sum += sample->weights[i] * sample->corners[i][column].f;
    return sum;
}

// Returns false for a point outside the view, where no fragment would run.
static bool load_fragment(hh_machine *machine, const hh_draw *draw, const hh_chunk *chunk,
                          uint32_t *random, int lane) {
    Sample sample = pick_sample(draw, chunk, random);
    float w = interpolated(&sample, 3), size[3] = {(float)draw->width, (float)draw->height, 1};
    float window[4] = {[3] = 1 / w};
    for (int i = 0; i < 3; i++) {
        float clip = interpolated(&sample, i);
        if (!(fabsf(clip) < w)) return false;
        window[i] = (clip / w + 1) / 2 * size[i];
        if (i < 2) window[i] = floorf(window[i]) + 0.5F;
    }
    const hh_variables *globals = &machine->code->shader->globals;
    for (int i = 0; i < globals->count; i++) {
        const hh_variable *input = globals->items[i];
        if (input->storage != HH_INPUT) continue;
        hh_register *target = hh_machine_variable(machine, input);
        int column = hh_first_column(draw->pipeline, input->source);
        for (int word = 0; word < input->type->words; word++, target++) {
            if (input->system == HH_FRAG_COORD) target->f[lane] = window[word];
            if (input->system == HH_POINT_COORD) target->f[lane] = next_random(random);
            if (input->system == HH_FRONT_FACING) target->u[lane] = next_random(random) < 0.5F;
            if (input->system == HH_PRIMITIVE_ID && !draw->pipeline->chain.count)
                target->i[lane] = (int)(next_random(random) * (float)draw->feed.primitive_count);
            if (column < 0 || word >= input->source->type->words) continue;
            target->u[lane] = sample.corners[2][column + word].u;
            if (input->interpolation != HH_FLAT && hh_word_kind(input->type, word) == HH_FLOAT)
                target->f[lane] = interpolated(&sample, column + word);
        }
    }
    return true;
}

int hh_load_fragments(hh_machine *machine, const hh_draw *draw, const hh_chunk *chunk,
                      uint32_t *random) {
    int lanes = 0;
    for (int i = 0; i < HH_LANES; i++) lanes += load_fragment(machine, draw, chunk, random, lanes);
    return lanes;
}
