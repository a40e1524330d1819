// STL, as text or binary. Its normals are so often wrong, and its colour bytes so often junk, that
// only the positions are read.
#include "mesh/fill.h"
#include "mesh/scan.h"

#include <string.h>

// Every machine that we run on is little-endian, as the format is.
enum { COUNT_OFFSET = 80, HEADER_SIZE = 84, RECORD_SIZE = 50, NORMAL_SIZE = 12 };
enum { USUAL_FACET_TEXT_SIZE = 200 };

static uint32_t stated_count(const char *bytes) {
    uint32_t count;
    memcpy(&count, bytes + COUNT_OFFSET, sizeof count);
    return count;
}

double hh_binary_stl_count(const char *bytes, double file_size) {
    if (file_size < HEADER_SIZE) return -1;
    double count = stated_count(bytes);
    return file_size == HEADER_SIZE + RECORD_SIZE * count ? count : -1;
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

static inline bool share_point(hh_draft *draft, const double point[3], uint32_t hash,
                               uint32_t *index) {
    uint32_t count = hh_draft_point_count(draft), size = draft->point_table.count;
    if (count >= size - size / 4 && !resize_table(draft, 2 * size)) return false;
    *index = look_up(draft, point, hash, count);
    if (*index < count) return true;
    return hh_is_finite_point(point) ? hh_draft_add_point(draft, point)
                                     : hh_draft_fail(draft, "a position is not finite");
}

// Searching a large table is mostly waiting for memory. Reading an entry early, for a whole batch,
// makes the waits overlap. WebAssembly has no instruction for prefetching.
enum { BATCH = 64 };

static inline void prefetch(const hh_draft *draft, uint32_t hash) {
    (void)*(volatile uint32_t *)&draft->point_table.items[hash & (draft->point_table.count - 1)];
}

static bool parse_binary(hh_draft *draft) {
    while (draft->at < draft->stop) {
        double corners[BATCH][3][3];
        uint32_t hashes[BATCH][3];
        int count = 0;
        for (const char *p = draft->at; count < BATCH && p < draft->end; count++) {
            float floats[3][3];
            memcpy(floats, p + NORMAL_SIZE, sizeof floats);
            p += RECORD_SIZE;
            for (int i = 0; i < 3; i++) {
                for (int axis = 0; axis < 3; axis++) corners[count][i][axis] = floats[i][axis];
                hashes[count][i] = hash_of(corners[count][i]);
            }
        }
        for (int k = 0; k < count; k++)
            for (int i = 0; i < 3; i++) prefetch(draft, hashes[k][i]);
        for (int k = 0; k < count; k++, draft->at += RECORD_SIZE) {
            uint32_t points[3];
            for (int i = 0; i < 3; i++)
                if (!share_point(draft, corners[k][i], hashes[k][i], &points[i])) return false;
            if (!hh_draft_add_triangle(draft, points)) return false;
        }
    }
    if (draft->at == draft->end) draft->parse = NULL;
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
    size_t count = stated_count(draft->start), held = (size - HEADER_SIZE) / RECORD_SIZE;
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
    // A closed surface has half as many points as triangles.
    return hh_draft_check_size(draft, 0, (double)count) && resize_table(draft, (uint32_t)count) &&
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
    uint32_t index = 0;
    if (!share_point(draft, point, hash_of(point), &index)) return NULL;
    return hh_draft_add_plain_corner(draft, index) ? p : NULL;
}

typedef enum { UNKNOWN, VERTEX, NORMAL, IGNORED, END, SOLID, END_SOLID, COLOR } Keyword;

// The text is mostly keywords, so each is compared as one number. Moves `p` past a known one.
static inline Keyword read_keyword(const char **p) {
    static const struct {
        char letters[9];
        Keyword keyword;
    } keywords[] = {
        {"vertex", VERTEX}, {"facet", IGNORED},      {"normal", NORMAL},    {"outer", IGNORED},
        {"loop", IGNORED},  {"endloop", IGNORED},    {"endfacet", IGNORED}, {"end", END},
        {"solid", SOLID},   {"endsolid", END_SOLID}, {"color", COLOR},
    };
    const char *end = *p;
    uint64_t word = 0;
    for (int shift = 0; shift < 64 && (unsigned)((*end | ' ') - 'a') < 26; shift += 8)
        word |= (uint64_t)(*end++ | ' ') << shift;
    for (int i = 0; i < HH_COUNT(keywords); i++) {
        if (memcmp(keywords[i].letters, &word, sizeof word) != 0 || !hh_ends_word(end)) continue;
        *p = end;
        return keywords[i].keyword;
    }
    return UNKNOWN;
}

// Only "vertex" and the ends of faces and solids carry meaning. Exporters vary the rest: "end loop"
// for "endloop", several solids, empty ones, faces with no normal.
static bool parse_text(hh_draft *draft) {
    bool *is_in_solid = draft->parser;
    const char *p = draft->at;
    while (*(p = hh_skip_space(p))) {
        draft->at = p;
        if (p > draft->stop) return true;
        Keyword keyword = read_keyword(&p);
        if (keyword == UNKNOWN) {
            bool is_last_word = hh_skip_word(p) == draft->end;
            return hh_fail_expecting(draft, is_last_word ? draft->end : p, "an STL keyword");
        }
        if (keyword == VERTEX) {
            *is_in_solid = true;
            if (!(p = read_vertex(draft, p))) return false;
            continue;
        }
        if (draft->face.count && !hh_draft_add_face(draft)) return false;
        if (keyword == END && hh_is_word(hh_skip_blanks(p), "solid")) keyword = END_SOLID;
        if (keyword == SOLID || keyword == END_SOLID) *is_in_solid = keyword == SOLID;
        if (keyword >= SOLID) p = hh_skip_line(p);
        for (int axis = 0; keyword == NORMAL && axis < 3; axis++)
            p = hh_skip_word(hh_skip_space(p));
    }
    draft->parse = NULL;
    if (*is_in_solid) return hh_fail_expecting(draft, p, "'endsolid'");
    return is_padding(p, draft->end) || hh_fail_expecting(draft, p, "text");
}

// Binary files from SolidWorks begin with "solid" too, but text has no NUL, and the count of any
// binary file below 2^24 triangles does.
static bool is_text(const hh_draft *draft) {
    if (hh_binary_stl_count(draft->start, (double)(draft->end - draft->start)) >= 0) return false;
    for (const char *p = draft->start; p < draft->end && p - draft->start < HEADER_SIZE; p++)
        if (!*p) return false;
    return hh_is_word(hh_skip_space(draft->start), "solid") ||
           hh_is_word(hh_skip_space(draft->start), "facet");
}

void hh_open_stl(hh_draft *draft) {
    if (is_text(draft)) {
        draft->parser = HH_NEW(&draft->arena, bool, 1);
        draft->parse = parse_text;
        size_t likely = (size_t)(draft->end - draft->start) / USUAL_FACET_TEXT_SIZE;
        resize_table(draft, likely < HH_MAX_TRIANGLES ? (uint32_t)likely : HH_MAX_TRIANGLES);
    } else {
        open_binary(draft);
    }
}
