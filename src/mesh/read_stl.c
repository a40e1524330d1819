// STL, as text or binary. Its normals are so often wrong, and its colour bytes so often junk, that
// only the positions are read.
#include "mesh/fill.h"
#include "mesh/scan.h"
#include "mesh/topology.h"

#include <string.h>

// Every machine that we run on is little-endian, as the format is.
enum { COUNT_OFFSET = 80, HEADER_SIZE = HH_STL_HEADER_SIZE, RECORD_SIZE = 50, NORMAL_SIZE = 12 };
enum { USUAL_FACET_TEXT_SIZE = 200 };

// Points are looked up in batches of about this many: see hh_prefetch.
enum { BATCH = 192 };

typedef struct {
    uint32_t records_left; // Of a binary file.
    bool is_in_solid;      // Of a text file.
    uint32_t first_corner; // From here on, the draft's corners are still places in its batch.
} Stl;

static uint32_t stated_count(const char *bytes) {
    uint32_t count;
    memcpy(&count, bytes + COUNT_OFFSET, sizeof count);
    return count;
}

bool hh_is_whole_binary_stl(const hh_draft *draft) {
    double size = draft->window.file_size;
    return size >= HEADER_SIZE &&
           size == HEADER_SIZE + (double)RECORD_SIZE * stated_count(draft->start);
}

// STL repeats a point for each triangle that has it. A table finds the repeats as they arrive: an
// entry has a point's index in its low bits, and more of the hash above them.
static inline uint32_t hash_of(const double point[3]) {
    uint64_t bits[3];
    memcpy(bits, point, sizeof bits);
    uint64_t hash = (bits[0] ^ bits[0] >> 29) * 0x9E3779B97F4A7C15U +
                    (bits[1] ^ bits[1] >> 29) * 0xC2B2AE3D27D4EB4FU +
                    (bits[2] ^ bits[2] >> 29) * 0xD6E8FEB86659FD93U;
    return (uint32_t)(hash >> 32);
}

// Returns the point's index. If it has none yet, it gets `unused`.
static inline uint32_t look_up(hh_draft *draft, const double point[3], uint32_t hash,
                               uint32_t unused) {
    uint32_t low_bits = draft->point_table.count - 1;
    for (uint32_t slot = hash;; slot++) {
        uint32_t *entry = &draft->point_table.items[slot & low_bits];
        if (*entry == HH_NO_INDEX) {
            *entry = (hash & ~low_bits) | unused;
            return unused;
        }
        if ((*entry ^ hash) > low_bits) continue;
        const double *other = draft->points.items + (size_t)3 * (*entry & low_bits);
        if (other[0] == point[0] && other[1] == point[1] && other[2] == point[2])
            return *entry & low_bits;
    }
}

static bool resize_table(hh_draft *draft, uint32_t least_size) {
    uint32_t size = 256;
    while (size < least_size) size *= 2;
    HH_DISCARD(draft->point_table);
    if (!HH_PAD(draft, draft->point_table, size)) return false;
    for (uint32_t point = 0; point < hh_draft_point_count(draft); point++) {
        const double *position = draft->points.items + (size_t)3 * point;
        look_up(draft, position, hash_of(position), point);
    }
    return true;
}

// Gives the vertex's place in the batch.
static inline bool add_vertex(hh_draft *draft, const double point[3], uint32_t *place) {
    if (!hh_is_finite_point(point)) return hh_draft_fail(draft, "a position is not finite");
    if (!HH_RESERVE(draft, draft->batch, 1)) return false;
    *place = draft->batch.count++;
    draft->batch.items[*place] = (hh_hashed_point){{point[0], point[1], point[2]}, hash_of(point)};
    return true;
}

static bool end_batch(hh_draft *draft, Stl *stl) {
    hh_hashed_point *batch = draft->batch.items;
    uint32_t count = draft->batch.count;
    uint32_t most = hh_draft_point_count(draft) + count, size = draft->point_table.count;
    if (most >= size - size / 4 && !resize_table(draft, most + most / 2)) return false;
    for (uint32_t i = 0; i < count; i++)
        hh_prefetch(&draft->point_table.items[batch[i].hash & (draft->point_table.count - 1)]);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t unused = hh_draft_point_count(draft);
        batch[i].index = look_up(draft, batch[i].point, batch[i].hash, unused);
        if (batch[i].index == unused && !hh_draft_add_point(draft, batch[i].point)) return false;
    }
    uint32_t *corners = draft->corners.items;
    for (uint32_t i = stl->first_corner, end = draft->corners.count; i < end; i++)
        corners[i] = batch[corners[i]].index;
    stl->first_corner = draft->corners.count;
    draft->batch.count = 0;
    return true;
}

static bool parse_binary(hh_draft *draft) {
    Stl *stl = draft->parser;
    for (; stl->records_left; stl->records_left--, draft->at += RECORD_SIZE) {
        if (draft->end - draft->at < RECORD_SIZE) return false;
        float xyz[3][3];
        memcpy(xyz, draft->at + NORMAL_SIZE, sizeof xyz);
        uint32_t places[3] = {0};
        for (int i = 0; i < 3; i++)
            if (!add_vertex(draft, (double[]){xyz[i][0], xyz[i][1], xyz[i][2]}, &places[i]))
                return false;
        if (!hh_draft_add_triangle(draft, places)) return false;
        if (draft->batch.count >= BATCH && !end_batch(draft, stl)) return false;
    }
    draft->parse = NULL;
    return end_batch(draft, stl);
}

static bool is_padding(const char *p, const char *end) {
    while (p < end && (unsigned char)*p <= ' ') p++;
    return p == end;
}

static bool refuse_binary(hh_draft *draft, double count, double held) {
    double size = draft->window.file_size;
    draft->coding = HH_BINARY_FILE;
    if (size < HEADER_SIZE)
        return hh_draft_fail_at(draft, size,
                                "the file is too short for a binary STL, and does not begin "
                                "with 'solid' as a text STL does");
    if (!count) return hh_draft_fail_at(draft, size, "the file is cut off inside a triangle");
    return hh_draft_fail_at(draft, size,
                            "the file is cut off: its count is %g triangles, but it holds %g",
                            count, floor(held));
}

static bool open_binary(hh_draft *draft, Stl *stl) {
    double held = (draft->window.file_size - HEADER_SIZE) / RECORD_SIZE;
    double count = held < 0 ? 0 : stated_count(draft->start);
    bool is_whole = held == floor(held);
    if (count > held || (!count && !is_whole)) return refuse_binary(draft, count, held);

    // Past the count may lie padding, or triangles that the exporter failed to count.
    double counted_size = HEADER_SIZE + RECORD_SIZE * count;
    const char *rest =
        draft->start + (size_t)fmin(counted_size, (double)(draft->end - draft->start));
    bool has_room = held >= count + 1 && count <= HH_MAX_TRIANGLES;
    bool has_more = has_room && !is_padding(rest, draft->end);
    if (has_room && !has_more && hh_must_wait(draft, draft->end)) return false;
    draft->coding = HH_BINARY_FILE;
    if (has_more && count) {
        draft->at = rest;
        hh_draft_warn(draft, "more follows the %g triangles that the file counts, and is %s", count,
                      is_whole ? "read as triangles" : "left out");
    }
    if (has_more && is_whole) count = held;

    draft->at = draft->start + HEADER_SIZE;
    draft->parse = parse_binary;
    if (!hh_draft_check_size(draft, 0, count)) return false;
    stl->records_left = (uint32_t)count;
    // A closed surface has half as many points as triangles.
    return resize_table(draft, stl->records_left) &&
           HH_RESERVE(draft, draft->corners, 3 * stl->records_left) &&
           HH_RESERVE(draft, draft->points, 2 * stl->records_left);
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
    uint32_t place = 0;
    return add_vertex(draft, point, &place) && hh_draft_add_plain_corner(draft, place) ? p : NULL;
}

static bool end_face(hh_draft *draft, Stl *stl) {
    return hh_draft_add_face(draft) && (draft->batch.count < BATCH || end_batch(draft, stl));
}

typedef enum { UNKNOWN, VERTEX, NORMAL, IGNORED, END, SOLID, END_SOLID, COLOR } Keyword;

#define LOWER_CASE 0x2020202020202020U

// The text is mostly keywords, so each is compared as one number. Moves `p` past it if it is there.
static inline bool skip_keyword(const char **p, const char *keyword) {
    size_t length = strlen(keyword);
    uint64_t word, letters = 0;
    memcpy(&word, *p, sizeof word);
    memcpy(&letters, keyword, length);
    uint64_t difference = (word | LOWER_CASE) ^ letters;
    if (difference << (64 - 8 * length) || !hh_ends_word(*p + length)) return false;
    *p += length;
    return true;
}

static inline Keyword read_keyword(const char **p) {
    if (skip_keyword(p, "vertex")) return VERTEX;
    if (skip_keyword(p, "normal")) return NORMAL;
    if (skip_keyword(p, "facet") || skip_keyword(p, "outer") || skip_keyword(p, "loop") ||
        skip_keyword(p, "endloop") || skip_keyword(p, "endfacet"))
        return IGNORED;
    if (skip_keyword(p, "end")) return END;
    if (skip_keyword(p, "solid")) return SOLID;
    if (skip_keyword(p, "endsolid")) return END_SOLID;
    return skip_keyword(p, "color") ? COLOR : UNKNOWN;
}

// Only "vertex" and the ends of faces and solids carry meaning. Exporters vary the rest: "end loop"
// for "endloop", several solids, empty ones, faces with no normal.
static bool parse_text(hh_draft *draft) {
    Stl *stl = draft->parser;
    const char *p = draft->at;
    while (*(p = hh_skip_space(p))) {
        draft->at = p;
        Keyword keyword = read_keyword(&p);
        if (keyword == UNKNOWN) {
            bool is_last_word = hh_skip_word(p) == draft->end;
            return hh_fail_expecting(draft, is_last_word ? draft->end : p, "an STL keyword");
        }
        if (keyword == VERTEX) {
            stl->is_in_solid = true;
            if (!(p = read_vertex(draft, p))) return false;
            continue;
        }
        if (draft->face.count && !end_face(draft, stl)) return false;
        if (keyword == END && hh_is_word(hh_skip_blanks(p), "solid")) keyword = END_SOLID;
        if (keyword == SOLID || keyword == END_SOLID) stl->is_in_solid = keyword == SOLID;
        if (keyword >= SOLID) p = hh_skip_line(p);
        for (int axis = 0; keyword == NORMAL && axis < 3; axis++)
            p = hh_skip_word(hh_skip_space(p));
        if (hh_must_wait(draft, p)) return false;
    }
    draft->at = p;
    if (is_padding(p, draft->end) && hh_must_wait(draft, draft->end)) return false;
    draft->parse = NULL;
    if (stl->is_in_solid) return hh_fail_expecting(draft, p, "'endsolid'");
    return is_padding(p, draft->end) ? end_batch(draft, stl) : hh_fail_expecting(draft, p, "text");
}

// Binary files from SolidWorks begin with "solid" too, but text has no NUL, and the count of any
// binary file below 2^24 triangles does.
static bool is_text(const hh_draft *draft) {
    if (hh_is_whole_binary_stl(draft)) return false;
    for (const char *p = draft->start; p < draft->end && p - draft->start < HEADER_SIZE; p++)
        if (!*p) return false;
    return hh_is_word(hh_skip_space(draft->start), "solid") ||
           hh_is_word(hh_skip_space(draft->start), "facet");
}

bool hh_open_stl(hh_draft *draft) {
    draft->parser = HH_NEW(&draft->arena, Stl, 1);
    if (!is_text(draft)) return open_binary(draft, draft->parser);
    draft->parse = parse_text;
    draft->coding = HH_TEXT_FILE;
    uint32_t likely =
        (uint32_t)fmin(draft->window.file_size / USUAL_FACET_TEXT_SIZE, HH_MAX_TRIANGLES);
    return resize_table(draft, likely) && HH_RESERVE(draft, draft->corners, 4 * likely) &&
           HH_RESERVE(draft, draft->points, 2 * likely);
}
