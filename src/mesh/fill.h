// What readers and the finishing step use to fill a draft.
#pragma once

#include "mesh/draft.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

// Makes room for `more` items, and is true if it could.
#define HH_RESERVE(draft, array, more)                                                  \
    ((array).capacity - (array).count >= (more) ||                                      \
     ((array).items = hh_grow(draft, (array).items, &(array).capacity,                  \
                              (uint64_t)(array).count + (more), sizeof *(array).items), \
      !(draft)->has_failed))

// Lengthens an array to `length` with missing items, whose bits are all set.
#define HH_PAD(draft, array, length)                        \
    ((array).count >= (length) ||                           \
     (HH_RESERVE(draft, array, (length) - (array).count) && \
      hh_fill_missing((array).items, &(array).count, length, sizeof *(array).items)))

// Frees an array and leaves it empty.
#define HH_DISCARD(array) \
    (free((array).items), (array).items = NULL, (array).count = (array).capacity = 0)

// On failure returns the old items, with the error reported.
void *hh_grow(hh_draft *draft, void *items, uint32_t *capacity, uint64_t needed, size_t item_size);
bool hh_fill_missing(void *items, uint32_t *count, uint32_t length, size_t item_size);
bool hh_draft_lacks_memory(hh_draft *draft);

static inline uint32_t hh_draft_point_count(const hh_draft *draft) {
    return draft->points.count / 3;
}

// Whether floats can hold it.
static inline bool hh_is_finite_point(const double point[3]) {
    return fabs(point[0]) + fabs(point[1]) + fabs(point[2]) <= FLT_MAX;
}

// The slow half of hh_draft_add_point: makes room, checks the limit and notes a stray.
bool hh_draft_prepare_point(hh_draft *draft, const double point[3]);

static inline bool hh_draft_add_point(hh_draft *draft, const double point[3]) {
    uint32_t count = draft->points.count;
    bool is_usual = draft->points.capacity - count >= 3 && count < 3U * HH_MAX_POINTS &&
                    hh_is_finite_point(point);
    if (!is_usual && !hh_draft_prepare_point(draft, point)) return false;
    for (uint32_t axis = 0; axis < 3; axis++) draft->points.items[count + axis] = point[axis];
    draft->points.count = count + 3;
    return true;
}

// A face of three corners that have nothing but their points.
static inline bool hh_draft_add_triangle(hh_draft *draft, const uint32_t points[3]) {
    uint32_t count = draft->corners.count;
    if (count == 3U * HH_MAX_TRIANGLES) return hh_draft_check_size(draft, 0, HH_MAX_TRIANGLES + 1);
    if (!HH_RESERVE(draft, draft->corners, 3)) return false;
    for (uint32_t i = 0; i < 3; i++) draft->corners.items[count + i] = points[i];
    draft->corners.count = count + 3;
    return true;
}

// The slow half of hh_draft_add_value.
bool hh_draft_prepare_value(hh_draft *draft, hh_attribute attribute);

// Appends to a channel's values, for corners to name by index.
static inline bool hh_draft_add_value(hh_draft *draft, hh_attribute attribute,
                                      const double *value) {
    hh_channel *channel = &draft->channels[attribute];
    uint32_t width = (uint32_t)hh_attribute_width(attribute);
    if (channel->values.capacity - channel->values.count < width &&
        !hh_draft_prepare_value(draft, attribute))
        return false;
    float *values = channel->values.items + channel->values.count;
    for (uint32_t i = 0; i < width; i++) values[i] = (float)value[i];
    channel->values.count += width;
    return true;
}

// Gives the newest point a value.
bool hh_draft_set_value(hh_draft *draft, hh_attribute attribute, const double *value);

// Adds a corner to the face being read, and returns its index for each attribute, all missing so
// far. The one for the position is its point. Returns NULL on failure.
static inline uint32_t *hh_draft_add_corner(hh_draft *draft) {
    if (!HH_RESERVE(draft, draft->face, HH_CORNER_ATTRIBUTES)) return NULL;
    uint32_t *corner = draft->face.items + draft->face.count;
    draft->face.count += HH_CORNER_ATTRIBUTES;
    for (int i = 0; i < HH_CORNER_ATTRIBUTES; i++) corner[i] = HH_NO_INDEX;
    return corner;
}

// Adds a corner that has nothing but its point.
static inline bool hh_draft_add_plain_corner(hh_draft *draft, uint32_t point) {
    uint32_t *corner = hh_draft_add_corner(draft);
    if (corner) corner[HH_ATTRIBUTE_POSITION] = point;
    return corner;
}

// Ends the face being read. The reader sees to it that its indices are in range by the end.
bool hh_draft_add_face(hh_draft *draft);

// The same for formats that write loose edges and points as short faces.
bool hh_draft_add_face_or_segment(hh_draft *draft);

// Adds a line. With `may_continue`, it lengthens the last polyline if that ends at `from`.
bool hh_draft_add_segment(hh_draft *draft, uint32_t from, uint32_t to, bool may_continue);

// Each sets the draft's `parse` and `coding`, unless it must wait for more of the header.
bool hh_open_obj(hh_draft *draft);
bool hh_open_off(hh_draft *draft);
bool hh_open_ply(hh_draft *draft);
bool hh_open_stl(hh_draft *draft);

// Whether text begins with one of OFF's keywords.
bool hh_is_off(const char *p);

// Whether the file's size is just what its count would make it as a binary STL.
enum { HH_STL_HEADER_SIZE = 84 };
bool hh_is_whole_binary_stl(const hh_draft *draft);
