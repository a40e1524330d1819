// A mesh on its way in. A reader for each format fills a draft, and one finishing step makes a
// mesh of it. The work goes in short steps, so that a caller can show progress or stop:
//
//     hh_draft_start(&draft, options, diagnostics);
//     hh_draft_open(&draft, file_size);          // or hh_draft_add_part, any number of times
//     for each piece of the file:
//         put it in hh_draft_room(&draft, size), and hh_draft_take(&draft, size);
//     while (hh_draft_step(&draft)) show(hh_draft_progress(&draft));
//     hh_mesh *mesh = hh_draft_end(&draft);
//
// After an error the later calls do nothing, and hh_draft_end returns NULL.
#pragma once

#include "mesh/matrix.h"
#include "mesh/read.h"

// A growable array from malloc.
#define HH_ARRAY(type)            \
    struct {                      \
        type *items;              \
        uint32_t count, capacity; \
    }

// The values of one attribute. With `indices` there is an entry for each corner; without, value n
// belongs to point n. A value or an index with all bits set, or past the end, is missing.
typedef struct {
    HH_ARRAY(float) values;
    HH_ARRAY(uint32_t) indices;
} hh_channel;

// The first attributes may differ between the corners at a point. The rest belong to points.
enum { HH_CORNER_ATTRIBUTES = HH_ATTRIBUTE_COLOR + 1 };

// A face with more than three corners, which the draft holds as a fan until its points are known.
typedef struct {
    uint32_t first_corner, corner_count;
} hh_polygon;

// A point whose position is not finite, and where the file has it.
typedef struct {
    uint32_t point;
    double place;
} hh_stray;

// A point that may turn out to repeat an earlier one.
typedef struct {
    double point[3];
    uint32_t hash, index;
} hh_hashed_point;

// The smoothing group of a face that is smooth with no other.
enum { HH_NO_SMOOTHING = 0 };

typedef enum { HH_UNKNOWN_CODING, HH_TEXT_FILE, HH_BINARY_FILE } hh_coding;

// The bytes of a file that have arrived and are not read yet.
typedef struct {
    HH_ARRAY(char) bytes;
    double offset, file_size;
    uint32_t wanted;             // How many to gather before the reader is tried again.
    uint32_t counted, line_ends; // How many lines of the file end before that byte.
} hh_window;

typedef struct hh_draft {
    hh_mesh_options options;
    hh_diagnostics *diagnostics;
    bool has_failed;

    // The file, if there is one: see window.h. `parse` keeps what it must in `parser`, and sets
    // itself to NULL once it has read everything.
    hh_window window;
    hh_coding coding;
    const char *start, *at, *end;
    bool (*parse)(struct hh_draft *draft);
    void *parser;
    hh_arena arena;

    HH_ARRAY(double) points;
    HH_ARRAY(uint32_t) corners;   // Three points for each triangle.
    HH_ARRAY(uint32_t) polylines; // As in hh_mesh.
    HH_ARRAY(hh_polygon) polygons;
    HH_ARRAY(hh_stray) strays;
    HH_ARRAY(uint32_t) smoothing_groups;     // For each triangle, or empty. Some may be missing.
    hh_channel channels[HH_ATTRIBUTE_COUNT]; // The one for positions is not used.
    HH_ARRAY(uint32_t) face;                 // The face being read: see hh_draft_add_face.
    HH_ARRAY(hh_hashed_point) batch;         // Points that wait to be looked up.
    HH_ARRAY(uint32_t) point_table;          // For sharing points, and then for welding.

    int finishing_step;
    uint32_t cursor;              // See hh_next_slice.
    struct hh_smoother *smoother; // While normals are being made.
    hh_mesh *mesh;
} hh_draft;

// The options' name must last as long as the draft.
void hh_draft_start(hh_draft *draft, const hh_mesh_options *options, hh_diagnostics *diagnostics);

void hh_draft_open(hh_draft *draft, double file_size);

// A piece of this size takes about a millisecond to read, and stays in the processor's cache.
enum { HH_PIECE_SIZE = 512 * 1024 };

// Where to put up to `size` more bytes of the file, or NULL after an error.
char *hh_draft_room(hh_draft *draft, uint32_t size);

// Reads the `size` bytes that were put there. A header that counts more than the limits or the
// file's size allow is refused at once, so a caller need not load the rest.
bool hh_draft_take(hh_draft *draft, uint32_t size);

// Opens and reads a file that is in memory, in pieces of `piece_size`.
void hh_draft_read(hh_draft *draft, const char *bytes, size_t size, uint32_t piece_size);

// Takes one step of the finishing, and returns whether there is more to do.
bool hh_draft_step(hh_draft *draft);
double hh_draft_progress(const hh_draft *draft);

// Frees the draft. Returns the mesh if every step has been taken and none failed.
hh_mesh *hh_draft_end(hh_draft *draft);

// Takes the remaining steps, and ends the draft.
hh_mesh *hh_draft_complete(hh_draft *draft);

// Numbered as in GL and glTF, as far as they go.
typedef enum {
    HH_PART_POINTS,
    HH_PART_LINES,
    HH_PART_LINE_LOOP,
    HH_PART_LINE_STRIP,
    HH_PART_TRIANGLES,
    HH_PART_TRIANGLE_STRIP,
    HH_PART_TRIANGLE_FAN,
    HH_PART_FACES, // Points, segments and polygons, by their sizes.
} hh_part_mode;

// A joint's share in placing a vertex. With a weight of 0 it needs no joint.
typedef struct {
    const hh_matrix *joint;
    float weight;
} hh_influence;

// One draw of a scene that a library has read.
typedef struct {
    hh_part_mode mode;
    hh_matrix matrix; // From the part to the file's space.
    uint32_t vertex_count, index_count;
    const float *attributes[HH_ATTRIBUTE_COUNT]; // As in hh_feed.
    const uint32_t *indices;                     // NULL takes the vertices in order.
    const uint32_t *face_sizes;                  // For HH_PART_FACES. They add up to `index_count`.
    // For a skin. A vertex that has any weight is placed by its joints, and not by the matrix.
    const hh_influence *influences;
    uint32_t influences_per_vertex;
} hh_part;

bool hh_draft_add_part(hh_draft *draft, const hh_part *part);

// Reports an error after the file's name and, while a file is being read, the line or offset of
// `at`. Returns false, as do all functions on drafts that fail.
bool hh_draft_fail(hh_draft *draft, const char *format, ...) HH_PRINTF(2);
// The same at a line or offset that hh_place_in_file gave.
bool hh_draft_fail_at(hh_draft *draft, double place, const char *format, ...) HH_PRINTF(3);
void hh_draft_warn(hh_draft *draft, const char *format, ...) HH_PRINTF(2);

// Refuses a mesh of this size if it is past the limits.
bool hh_draft_check_size(hh_draft *draft, double points, double triangles);
