// GL fixes the rings of a pattern and the length of their segments (section 11.2.2). Where the
// short segments lie and how rings are stitched was found by capturing a driver's output, and
// tests/differential/patterns.c holds this file to it.
#include "cpu/tessellator.h"

#include <assert.h>

enum { INNER = HH_OUTER_LEVELS, MOST_SIDES = 4, SLOTS = HH_MAX_TESS_LEVEL / 2 };

// Levels

static int outer_levels(hh_domain domain) {
    return domain == HH_DOMAIN_QUADS ? 4 : domain == HH_DOMAIN_TRIANGLES ? 3 : 2;
}

// The number of isolines is always a whole level.
static hh_spacing spacing_of(hh_tess_mode mode, int level) {
    return mode.domain == HH_DOMAIN_ISOLINES && level == 0 ? HH_EQUAL_SPACING : mode.spacing;
}

bool hh_round_levels(hh_tess_mode mode, const float levels[HH_LEVELS], hh_pattern_key *key,
                     float fractions[HH_LEVELS]) {
    int outers = outer_levels(mode.domain), inners = outers - 2;
    bool is_divided = false;
    for (int i = 0; i < HH_LEVELS; i++) {
        key->segments[i] = 0;
        fractions[i] = 0;
        if (i < INNER ? i >= outers : i >= INNER + inners) continue;

        float level = levels[i];
        if (i < INNER && !(level > 0)) return false;
        hh_spacing spacing = spacing_of(mode, i);
        int is_odd = spacing == HH_FRACTIONAL_ODD;
        float least = spacing == HH_FRACTIONAL_EVEN ? 2 : 1;
        float most = (float)(HH_MAX_TESS_LEVEL - is_odd);
        level = level > least ? level : least; // NaN too.
        level = level < most ? level : most;

        int segments = (int)level;
        segments += (float)segments < level;
        if (spacing != HH_EQUAL_SPACING) {
            segments += (segments + is_odd) % 2;
            if (segments > 2) fractions[i] = (level - (float)(segments - 2)) / 2;
        }
        key->segments[i] = (uint8_t)segments;
        is_divided |= segments > 1;
    }
    // Unless all levels are 1, an inner level of 1 counts as just above it.
    for (int i = INNER; i < HH_LEVELS; i++)
        if (is_divided && key->segments[i] == 1)
            key->segments[i] = mode.spacing == HH_FRACTIONAL_ODD ? 3 : 2;
    return true;
}

// Places along an edge
//
// An edge is two mirrored halves, with one more segment between them if the count is odd. A half
// has SLOTS places for segments, which fill by bisection as the level grows: the first, the middle,
// the quarters, the eighths. So the newest segment is the short one, and no other changes places.

// How many segments a half holds before this slot is filled.
static int rank_of(int slot) {
    return slot ? (SLOTS + slot) / (slot & -slot) / 2 : 0;
}

// Where the newest segment is, among the `count` of a half.
static int newest_segment(int count) {
    int rank = count - 1;
    return rank ? 2 * (rank - (1 << (31 - __builtin_clz((unsigned)rank)))) + 1 : 0;
}

typedef struct {
    int32_t start, slide;
    uint8_t level;
} Coordinate;

static Coordinate mirrored(Coordinate c) {
    return (Coordinate){HH_TESS_ONE - c.start, -c.slide, c.level};
}

static int32_t segment_length(int segments) {
    return (HH_TESS_ONE + segments / 2) / segments;
}

typedef struct {
    hh_tess_mode mode;
    hh_pattern_key key;
    int sides;
    hh_pattern_point *points;
    uint32_t *indices;
    uint32_t point_count, index_count;
} Builder;

// The place of a point on an edge that `level` divides.
static Coordinate place(const Builder *b, int level, int point) {
    int segments = b->key.segments[level];
    if (2 * point > segments) return mirrored(place(b, level, segments - point));

    Coordinate c = {.start = HH_TESS_ONE / 2, .level = (uint8_t)level};
    if (2 * point == segments) return c;
    int32_t end = c.start = point * segment_length(segments);
    if (point > 0 && spacing_of(b->mode, level) != HH_EQUAL_SPACING) {
        int former = point - (point > newest_segment(segments / 2));
        c.start = former * segment_length(segments - 2);
        c.slide = end - c.start;
    }
    return c;
}

static hh_pattern_point point_at(Coordinate u, Coordinate v) {
    return (hh_pattern_point){{u.start, v.start}, {u.slide, v.slide}, {u.level, v.level}};
}

// Rings

// Its points run counter-clockwise from the corner nearest to (0, 0).
typedef struct {
    int segments[MOST_SIDES], perimeter;
    bool is_flat; // A line or a point, whose way back shares the points of its way out.
    uint32_t first;
} Ring;

static uint32_t index_on(const Ring *ring, int at) {
    if (at == ring->perimeter || (ring->is_flat && 2 * at > ring->perimeter))
        at = ring->perimeter - at;
    return ring->first + (uint32_t)at;
}

// The inner level that divides a side, and with `side + 1` the one that runs across it.
static int inner_level(const Builder *b, int side) {
    return INNER + (b->sides == 4 ? side % 2 : 0);
}

// The point that is `along` a side and `inward` from it, as if the domain were square.
static hh_pattern_point point_on_side(const Builder *b, int side, Coordinate along,
                                      Coordinate inward) {
    if (b->sides == 4) {
        Coordinate turns[] = {along, inward, mirrored(along), mirrored(inward)};
        return point_at(turns[(4 - side) % 4], turns[(5 - side) % 4]);
    }
    // In a triangle, a ring's corner is where the perpendiculars from two sides meet.
    int32_t start = inward.start / 3, slide = inward.slide / 3;
    Coordinate weights[] = {
        {along.start - start, along.slide - slide, along.level},
        {2 * start, 2 * slide, along.level},
        mirrored((Coordinate){along.start + start, along.slide + slide, along.level}),
    };
    return point_at(weights[(3 - side) % 3], weights[(4 - side) % 3]);
}

static Ring add_ring(Builder *b, int depth) {
    Ring ring = {.first = b->point_count};
    int levels[MOST_SIDES];
    for (int side = 0; side < b->sides; side++) {
        levels[side] = depth ? inner_level(b, side) : (side + 1) % b->sides;
        ring.perimeter += ring.segments[side] = b->key.segments[levels[side]] - 2 * depth;
        ring.is_flat |= ring.segments[side] == 0;
    }
    for (int side = 0, corner = 0; side < b->sides; corner += ring.segments[side++]) {
        Coordinate inward = place(b, inner_level(b, side + 1), depth);
        for (int i = 0; i <= ring.segments[side]; i++)
            b->points[index_on(&ring, corner + i)] =
                point_on_side(b, side, place(b, levels[side], depth + i), inward);
    }
    b->point_count += (uint32_t)(ring.is_flat ? ring.perimeter / 2 + 1 : ring.perimeter);
    return ring;
}

// Stitching

// A row of triangles between two rails. Each triangle takes one segment of one rail.
typedef struct {
    const Ring *outer, *inner;
    int outer_at, inner_at, inner_step;
} Seam;

typedef enum { OUTER_RAIL, INNER_RAIL } Rail;

static void add_triangle(Builder *b, Seam *seam, Rail rail) {
    uint32_t *corners = b->indices + b->index_count;
    b->index_count += 3;
    corners[b->mode.is_clockwise] = index_on(seam->inner, seam->inner_at);
    corners[!b->mode.is_clockwise] = index_on(seam->outer, seam->outer_at);
    corners[2] = rail == OUTER_RAIL ? index_on(seam->outer, ++seam->outer_at)
                                    : index_on(seam->inner, seam->inner_at += seam->inner_step);
}

// Takes the segments of both rails in the order of their slots. The inner rail is an edge that has
// lost the segment at each end.
static void stitch_side(Builder *b, Seam *seam, int side) {
    int outer = seam->outer->segments[side], inner = seam->inner->segments[side] + 2;
    for (int slot = 0; slot < SLOTS; slot++) {
        if (slot && rank_of(slot) < inner / 2) add_triangle(b, seam, INNER_RAIL);
        if (rank_of(slot) < outer / 2) add_triangle(b, seam, OUTER_RAIL);
    }
    if (inner % 2) add_triangle(b, seam, INNER_RAIL);
    if (outer % 2) add_triangle(b, seam, OUTER_RAIL);
    for (int slot = SLOTS - 1; slot >= 0; slot--) {
        if (rank_of(slot) < outer / 2) add_triangle(b, seam, OUTER_RAIL);
        if (slot && rank_of(slot) < inner / 2) add_triangle(b, seam, INNER_RAIL);
    }
}

// Fills a ring that is one segment wide: a triangle, or a row of cells.
static void fill_middle(Builder *b, const Ring *ring) {
    int is_tall = ring->segments[1] > 1, cells = ring->segments[is_tall];
    Seam seam = {ring, ring, is_tall, ring->perimeter - !is_tall, -1};
    for (int cell = 0; cell < cells; cell++) {
        bool is_turned = is_tall && 2 * cell + 1 == cells;
        add_triangle(b, &seam, is_turned ? INNER_RAIL : OUTER_RAIL);
        if (b->sides == 4) add_triangle(b, &seam, is_turned ? OUTER_RAIL : INNER_RAIL);
    }
}

static void add_rings(Builder *b) {
    int wide = b->key.segments[INNER], tall = b->key.segments[inner_level(b, 1)];
    int narrowest = wide < tall ? wide : tall;
    Ring outer = add_ring(b, 0);
    for (int depth = 1; 2 * depth <= narrowest; depth++) {
        Ring inner = add_ring(b, depth);
        Seam seam = {&outer, &inner, .inner_step = 1};
        for (int side = 0; side < b->sides; side++) stitch_side(b, &seam, side);
        outer = inner;
    }
    if (!outer.is_flat) fill_middle(b, &outer);
}

static void add_isolines(Builder *b) {
    for (int line = 0; line < b->key.segments[0]; line++) {
        for (int i = 0; i <= b->key.segments[1]; i++) {
            if (i > 0) {
                b->indices[b->index_count++] = b->point_count - 1;
                b->indices[b->index_count++] = b->point_count;
            }
            b->points[b->point_count++] = point_at(place(b, 1, i), place(b, 0, line));
        }
    }
}

hh_pattern hh_tessellate(hh_arena *arena, hh_tess_mode mode, hh_pattern_key key) {
    Builder b = {mode, key, .sides = outer_levels(mode.domain)};
    bool is_lines = mode.domain == HH_DOMAIN_ISOLINES;
    const uint8_t *n = key.segments;
    int grid = is_lines ? n[0] * n[1] : n[INNER] * n[inner_level(&b, 1)];
    int most_points = grid + n[0] + n[1] + n[2] + n[3];
    // A plane mesh has fewer than two triangles for each point.
    int most_indices = most_points * (is_lines ? 2 : 6);
    b.points = HH_NEW(arena, hh_pattern_point, most_points);
    b.indices = HH_NEW(arena, uint32_t, most_indices);

    if (is_lines)
        add_isolines(&b);
    else
        add_rings(&b);
    assert(b.point_count <= (uint32_t)most_points && b.index_count <= (uint32_t)most_indices);

    if (mode.is_point_mode)
        for (b.index_count = 0; b.index_count < b.point_count; b.index_count++)
            b.indices[b.index_count] = b.index_count;
    uint32_t corners = (uint32_t)hh_corners(hh_tessellated_topology(mode));
    return (hh_pattern){b.points, b.indices, b.point_count, b.index_count / corners};
}
