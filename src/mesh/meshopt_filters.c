// The filters, as appendix B of the extension gives them. Most work on four integers of 8 or 16
// bits, and leave normalised integers of the same size.
#include "base/text.h"
#include "mesh/meshopt.h"
#include "mesh/vector.h"

#include <string.h>

// `values` are signed, and `mask` has the bits of one set.
typedef void Filter(int32_t values[4], int32_t mask);

static int32_t scaled(double fraction, int32_t most) {
    return (int32_t)round(fmax(-1, fmin(fraction, 1)) * most);
}

static void undo_octahedral(int32_t values[4], int32_t mask) {
    double x = values[0], y = values[1], z = values[2] - fabs(x) - fabs(y), fold = fmin(z, 0);
    hh_vector unit = hh_unit((hh_vector){x - copysign(fold, x), y - copysign(fold, y), z});
    values[0] = scaled(unit.x, mask / 2);
    values[1] = scaled(unit.y, mask / 2);
    values[2] = scaled(unit.z, mask / 2);
}

// The last value holds the scale, and which component was left out as the largest.
static void undo_quaternion(int32_t values[4], int32_t mask) {
    hh_vector rest =
        hh_scale((hh_vector){values[0], values[1], values[2]}, sqrt(0.5) / (values[3] | 3));
    const double components[4] = {sqrt(fmax(0, 1 - hh_dot(rest, rest))), rest.x, rest.y, rest.z};
    int largest = values[3] & 3;
    for (int i = 0; i < 4; i++) values[(largest + i) % 4] = scaled(components[i], mask / 2);
}

// YCoCg. The highest bit of alpha marks how many bits all four have.
static void undo_color(int32_t values[4], int32_t mask) {
    int32_t luma = values[0] & mask, orange = values[1], green = values[2], most = 1;
    while (most < (values[3] & mask)) most = 2 * most + 1;
    int32_t alpha = values[3] & most / 2;
    const double rgba[4] = {luma + orange - green, luma + green, luma - orange - green,
                            2 * alpha + alpha % 2};
    for (int i = 0; i < 4; i++) values[i] = scaled(rgba[i] / most, mask);
}

static void filter_each(uint8_t *elements, hh_meshopt_layout layout, Filter *filter) {
    size_t size = layout.stride / 4;
    int32_t mask = (1 << 8 * size) - 1;
    for (uint8_t *element = elements; layout.count--; element += layout.stride) {
        int32_t values[4] = {0};
        for (size_t i = 0; i < 4; i++) {
            memcpy(&values[i], element + i * size, size);
            if (values[i] > mask / 2) values[i] -= mask + 1;
        }
        filter(values, mask);
        for (size_t i = 0; i < 4; i++) memcpy(element + i * size, &values[i], size);
    }
}

// Each word is a signed mantissa of 24 bits under a signed exponent of 8.
static void undo_exponential(uint8_t *words, size_t size) {
    for (uint8_t *word = words; word < words + size; word += 4) {
        int mantissa = word[0] + 256 * word[1] + 65536 * (int8_t)word[2];
        float value = ldexpf((float)mantissa, (int8_t)word[3]);
        memcpy(word, &value, sizeof value);
    }
}

bool hh_meshopt_unfilter(uint8_t *elements, hh_meshopt_layout layout) {
    static const struct {
        const char *name;
        Filter *undo;
    } filters[] = {
        {"OCTAHEDRAL", undo_octahedral}, {"QUATERNION", undo_quaternion}, {"COLOR", undo_color}};
    if (!layout.filter || hh_equal(layout.filter, "NONE")) return true;
    if (hh_equal(layout.filter, "EXPONENTIAL")) {
        undo_exponential(elements, layout.count * layout.stride);
        return true;
    }
    for (int i = 0; i < HH_COUNT(filters) && layout.stride <= 8; i++) {
        if (!hh_equal(layout.filter, filters[i].name)) continue;
        filter_each(elements, layout, filters[i].undo);
        return true;
    }
    return false;
}
