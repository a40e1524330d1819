// STL, as text or binary. Its normals are so often wrong, and its colour bytes so often junk, that
// only the positions are read.
#include "mesh/fill.h"
#include "mesh/scan.h"

#include <string.h>

// Every machine that we run on is little-endian, as the format is.
enum { COUNT_OFFSET = 80, HEADER_SIZE = 84, RECORD_SIZE = 50, NORMAL_SIZE = 12 };

static uint32_t stated_count(const hh_draft *draft) {
    uint32_t count;
    memcpy(&count, draft->start + COUNT_OFFSET, sizeof count);
    return count;
}

bool hh_fits_binary_stl(const hh_draft *draft) {
    int64_t size = draft->end - draft->start;
    return size >= HEADER_SIZE && size == HEADER_SIZE + (int64_t)RECORD_SIZE * stated_count(draft);
}

static bool parse_binary(hh_draft *draft) {
    for (; draft->at < draft->end; draft->at += RECORD_SIZE) {
        if (draft->at > draft->stop) return true;
        float corners[3][3];
        memcpy(corners, draft->at + NORMAL_SIZE, sizeof corners);
        for (int i = 0; i < 3; i++) {
            const double point[3] = {corners[i][0], corners[i][1], corners[i][2]};
            if (!hh_draft_share_point(draft, point)) return false;
        }
        if (!hh_draft_add_face(draft)) return false;
    }
    draft->parse = NULL;
    return true;
}

static bool is_padding(const char *p, const char *end) {
    while (p < end && (unsigned char)*p <= ' ') p++;
    return p == end;
}

static bool open_binary(hh_draft *draft) {
    draft->is_binary = true;
    draft->at = draft->end;
    size_t size = (size_t)(draft->end - draft->start);
    if (size < HEADER_SIZE)
        return hh_draft_fail(draft, "the file is too short for a binary STL, and does not begin "
                                    "with 'solid' as a text STL does");
    size_t count = stated_count(draft), held = (size - HEADER_SIZE) / RECORD_SIZE;
    bool is_whole = (size - HEADER_SIZE) % RECORD_SIZE == 0;
    if (count > held)
        return hh_draft_fail(draft,
                             "the file is cut off: its count is %g triangles, but it holds %g",
                             (double)count, (double)held);
    if (!count && !is_whole) return hh_draft_fail(draft, "the file is cut off inside a triangle");

    draft->at = draft->start + HEADER_SIZE + count * RECORD_SIZE;
    if (draft->end - draft->at >= RECORD_SIZE && !is_padding(draft->at, draft->end)) {
        if (count)
            hh_draft_warn(draft, "more follows the %g triangles that the file counts, and is %s",
                          (double)count, is_whole ? "read as triangles" : "left out");
        if (is_whole) count = held;
    }
    draft->at = draft->start + HEADER_SIZE;
    draft->end = draft->at + count * RECORD_SIZE;
    draft->parse = parse_binary;
    return hh_draft_check_size(draft, 0, (double)count) &&
           HH_RESERVE(draft, draft->corners, 3 * (uint32_t)count) &&
           HH_RESERVE(draft, draft->points, 2 * (uint32_t)count);
}

static const char *read_vertex(hh_draft *draft, const char *p) {
    double point[3];
    for (int axis = 0; axis < 3; axis++) {
        const char *number = hh_skip_space(p);
        if (!(p = hh_scan_number(number, &point[axis]))) {
            hh_fail_expecting(draft, number, "a number");
            return NULL;
        }
    }
    return hh_draft_share_point(draft, point) ? p : NULL;
}

// Only "vertex" and the ends of faces and solids carry meaning. Exporters vary the rest: "end loop"
// for "endloop", several solids, empty ones, faces with no normal.
static bool parse_text(hh_draft *draft) {
    bool *is_in_solid = draft->parser;
    const char *p = draft->at;
    while (*(p = hh_skip_space(p))) {
        draft->at = p;
        if (p > draft->stop) return true;
        if (hh_is_word(p, "vertex")) {
            *is_in_solid = true;
            if (!(p = read_vertex(draft, p + strlen("vertex")))) return false;
            continue;
        }
        if (draft->face.count && !hh_draft_add_face(draft)) return false;
        if (hh_is_word(p, "normal")) {
            for (int words = 0; words < 4; words++) p = hh_skip_space(hh_skip_word(p));
        } else if (hh_is_word(p, "facet") || hh_is_word(p, "outer") || hh_is_word(p, "loop") ||
                   hh_is_word(p, "endloop") || hh_is_word(p, "endfacet")) {
            p = hh_skip_word(p);
        } else if (hh_is_word(p, "end")) {
            p = hh_skip_blanks(hh_skip_word(p));
            if (!hh_is_word(p, "solid")) continue;
            *is_in_solid = false;
            p = hh_skip_line(p);
        } else if (hh_is_word(p, "solid") || hh_is_word(p, "endsolid")) {
            *is_in_solid = (*p | ' ') == 's';
            p = hh_skip_line(p);
        } else if (hh_is_word(p, "color")) {
            p = hh_skip_line(p);
        } else {
            bool is_last_word = hh_skip_word(p) == draft->end;
            return hh_fail_expecting(draft, is_last_word ? draft->end : p, "an STL keyword");
        }
    }
    draft->parse = NULL;
    if (*is_in_solid) return hh_fail_expecting(draft, p, "'endsolid'");
    return is_padding(p, draft->end) || hh_fail_expecting(draft, p, "text");
}

// Binary files from SolidWorks begin with "solid" too, but text has no NUL, and the count of any
// binary file below 2^24 triangles does.
static bool is_text(const hh_draft *draft) {
    if (hh_fits_binary_stl(draft)) return false;
    for (const char *p = draft->start; p < draft->end && p - draft->start < HEADER_SIZE; p++)
        if (!*p) return false;
    return hh_is_word(hh_skip_space(draft->start), "solid") ||
           hh_is_word(hh_skip_space(draft->start), "facet");
}

void hh_open_stl(hh_draft *draft) {
    if (is_text(draft)) {
        draft->parser = HH_NEW(&draft->arena, bool, 1);
        draft->parse = parse_text;
    } else {
        open_binary(draft);
    }
}
