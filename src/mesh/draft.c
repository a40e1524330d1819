#include "mesh/fill.h"
#include "mesh/window.h"

#include <stdlib.h>
#include <string.h>

enum { NOWHERE = -1 };

static double place_in_hand(hh_draft *draft) {
    return draft->at ? hh_place_in_file(draft, draft->at) : NOWHERE;
}

static const char *with_place(hh_draft *draft, double place, const char *format,
                              va_list arguments) {
    hh_text text = {.arena = &draft->arena};
    hh_print(&text, "%s", draft->options.name);
    if (place != NOWHERE)
        hh_print(&text, draft->coding == HH_BINARY_FILE ? ": at byte %g" : ":%g", place);
    hh_print(&text, ": ");
    hh_print_list(&text, format, arguments);
    return text.chars;
}

static void fail(hh_draft *draft, double place, const char *format, va_list arguments) {
    if (draft->has_failed) return;
    draft->has_failed = true;
    hh_fail(draft->diagnostics, "%s", with_place(draft, place, format, arguments));
}

bool hh_draft_fail(hh_draft *draft, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fail(draft, place_in_hand(draft), format, arguments);
    va_end(arguments);
    return false;
}

bool hh_draft_fail_at(hh_draft *draft, double place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fail(draft, place, format, arguments);
    va_end(arguments);
    return false;
}

void hh_draft_warn(hh_draft *draft, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    hh_warn_at(draft->diagnostics, (hh_place){0}, "%s",
               with_place(draft, place_in_hand(draft), format, arguments));
    va_end(arguments);
}

bool hh_draft_lacks_memory(hh_draft *draft) {
    return hh_draft_fail(draft, "there is not enough memory for this mesh");
}

bool hh_draft_check_size(hh_draft *draft, double points, double triangles) {
    if (triangles > HH_MAX_TRIANGLES)
        return hh_draft_fail(draft, "the mesh passes the limit of %d triangles", HH_MAX_TRIANGLES);
    if (points > HH_MAX_POINTS)
        return hh_draft_fail(draft, "the mesh passes the limit of %d vertices", HH_MAX_POINTS);
    return true;
}

void *hh_grow(hh_draft *draft, void *items, uint32_t *capacity, uint64_t needed, size_t item_size) {
    uint64_t room = (uint64_t)*capacity + *capacity / 2 + 16;
    if (room < needed) room = needed;
    bool fits = room <= INT32_MAX && room <= SIZE_MAX / 2 / item_size;
    void *grown = fits ? realloc(items, (size_t)room * item_size) : NULL;
    if (!grown) {
        hh_draft_lacks_memory(draft);
        return items;
    }
    *capacity = (uint32_t)room;
    return grown;
}

bool hh_fill_missing(void *items, uint32_t *count, uint32_t length, size_t item_size) {
    memset((char *)items + *count * item_size, 0xFF, (length - *count) * item_size);
    *count = length;
    return true;
}

bool hh_draft_prepare_point(hh_draft *draft, const double point[3]) {
    if (draft->points.count == 3U * HH_MAX_POINTS)
        return hh_draft_check_size(draft, HH_MAX_POINTS + 1, 0);
    if (!hh_is_finite_point(point)) {
        if (!HH_RESERVE(draft, draft->strays, 1)) return false;
        draft->strays.items[draft->strays.count++] =
            (hh_stray){hh_draft_point_count(draft), place_in_hand(draft)};
    }
    return HH_RESERVE(draft, draft->points, 3);
}

// Most files have about one value for each point, so room for that many saves copying.
bool hh_draft_prepare_value(hh_draft *draft, hh_attribute attribute) {
    hh_channel *channel = &draft->channels[attribute];
    uint32_t count = channel->values.count ? 1 : draft->points.capacity / 3 + 1;
    return HH_RESERVE(draft, channel->values, count * (uint32_t)hh_attribute_width(attribute));
}

bool hh_draft_set_value(hh_draft *draft, hh_attribute attribute, const double *value) {
    uint32_t before = (hh_draft_point_count(draft) - 1) * (uint32_t)hh_attribute_width(attribute);
    return HH_PAD(draft, draft->channels[attribute].values, before) &&
           hh_draft_add_value(draft, attribute, value);
}

// Writes one attribute's indices of the face being read, as a fan round its first corner.
static inline void write_fan(const uint32_t *face, uint32_t triangles, uint32_t *out) {
    for (const uint32_t *corner = face; triangles--; out += 3) {
        corner += HH_CORNER_ATTRIBUTES;
        out[0] = face[0];
        out[1] = corner[0];
        out[2] = corner[HH_CORNER_ATTRIBUTES];
    }
}

bool hh_draft_add_face(hh_draft *draft) {
    uint32_t corner_count = draft->face.count / HH_CORNER_ATTRIBUTES, first = draft->corners.count;
    draft->face.count = 0;
    if (corner_count < 3)
        return hh_draft_fail(draft, "a face needs 3 corners, and this has %u", corner_count);
    uint32_t triangles = corner_count - 2, added = 3 * triangles;
    if (first + added > 3U * HH_MAX_TRIANGLES)
        return hh_draft_check_size(draft, 0, HH_MAX_TRIANGLES + 1);

    if (corner_count > 3) {
        if (!HH_RESERVE(draft, draft->polygons, 1)) return false;
        draft->polygons.items[draft->polygons.count++] = (hh_polygon){first, corner_count};
    }
    if (!HH_RESERVE(draft, draft->corners, added)) return false;
    write_fan(draft->face.items, triangles, draft->corners.items + first);
    draft->corners.count += added;

    for (int i = HH_ATTRIBUTE_NORMAL; i < HH_CORNER_ATTRIBUTES; i++) {
        hh_channel *channel = &draft->channels[i];
        if (draft->face.items[i] == HH_NO_INDEX) continue;
        // There will be as many as there are corners.
        if (!HH_RESERVE(draft, channel->indices,
                        draft->corners.capacity - channel->indices.count) ||
            !HH_PAD(draft, channel->indices, first))
            return false;
        write_fan(draft->face.items + i, triangles, channel->indices.items + first);
        channel->indices.count += added;
    }
    return true;
}

bool hh_draft_add_face_or_segment(hh_draft *draft) {
    uint32_t count = draft->face.count / HH_CORNER_ATTRIBUTES;
    if (count >= 3) return hh_draft_add_face(draft);
    draft->face.count = 0;
    const uint32_t *corners = draft->face.items;
    return count < 2 ||
           hh_draft_add_segment(draft, corners[0], corners[HH_CORNER_ATTRIBUTES], true);
}

bool hh_draft_add_segment(hh_draft *draft, uint32_t from, uint32_t to, bool may_continue) {
    uint32_t length = draft->polylines.count;
    if (length > 3U * HH_MAX_POINTS) return hh_draft_check_size(draft, length, 0);
    if (!HH_RESERVE(draft, draft->polylines, 3)) return false;
    uint32_t *polylines = draft->polylines.items;
    if (may_continue && length && polylines[length - 2] == from)
        length--;
    else
        polylines[length++] = from;
    polylines[length++] = to;
    polylines[length++] = HH_NO_INDEX;
    draft->polylines.count = length;
    return true;
}
