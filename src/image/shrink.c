// A box filter, for photos and for mipmaps. Lengths along an axis are counted so that a source
// pixel is as long as the result's side, and a result pixel as the source's. Weights are then
// whole.
#include "image/image.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// How much of the source's pixel `from` lies in the result's pixel `to`.
static uint32_t overlap(int64_t from, int from_side, int64_t to, int to_side) {
    int64_t start = from * to_side > to * from_side ? from * to_side : to * from_side;
    int64_t from_end = (from + 1) * to_side, to_end = (to + 1) * from_side;
    int64_t end = from_end < to_end ? from_end : to_end;
    return end > start ? (uint32_t)(end - start) : 0;
}

static int first_covered(int64_t to, int from_side, int to_side) {
    return (int)(to * from_side / to_side);
}

static void sum_rows(hh_pixels from, hh_pixels to, int y, int z, uint32_t *restrict sums) {
    size_t length = (size_t)4 * (size_t)from.width;
    memset(sums, 0, length * sizeof *sums);
    uint32_t z_weight, y_weight;
    for (int layer = first_covered(z, from.depth, to.depth);
         (z_weight = overlap(layer, from.depth, z, to.depth)); layer++) {
        for (int row = first_covered(y, from.height, to.height);
             (y_weight = overlap(row, from.height, y, to.height)); row++) {
            const uint8_t *bytes = from.bytes + ((size_t)layer * from.height + row) * length;
            for (size_t i = 0; i < length; i++) sums[i] += bytes[i] * y_weight * z_weight;
        }
    }
}

static uint8_t *write_row(hh_pixels from, hh_pixels to, const uint32_t *sums, uint8_t *out) {
    double total = (double)from.width * from.height * from.depth;
    for (int x = 0, unused = to.width; x < to.width; x++) {
        // Doubles hold these sums exactly. Starting at a half rounds the quotient.
        double pixel[4] = {total / 2, total / 2, total / 2, total / 2};
        for (int wanted = from.width; wanted;) {
            int weight = wanted < unused ? wanted : unused;
            for (int i = 0; i < 4; i++) pixel[i] += (double)sums[i] * weight;
            wanted -= weight;
            if ((unused -= weight)) continue;
            unused = to.width;
            sums += 4;
        }
        for (int i = 0; i < 4; i++) *out++ = (uint8_t)(pixel[i] / total);
    }
    return out;
}

bool hh_shrink(hh_pixels from, hh_pixels to) {
    assert(to.width <= from.width && to.height <= from.height && to.depth <= from.depth);
    assert((int64_t)from.height * from.depth <= UINT32_MAX / UINT8_MAX);
    uint32_t *sums = malloc((size_t)4 * (size_t)from.width * sizeof *sums);
    if (!sums) return false;
    uint8_t *out = to.bytes;
    for (int z = 0; z < to.depth; z++) {
        for (int y = 0; y < to.height; y++) {
            sum_rows(from, to, y, z, sums);
            out = write_row(from, to, sums, out);
        }
    }
    free(sums);
    return true;
}
