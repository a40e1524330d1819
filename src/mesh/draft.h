// A mesh on its way in. A reader for each format fills a draft, and one finishing step makes a
// mesh of it. The work goes in short steps, so that a caller can show progress or stop:
//
//     hh_draft_start(&draft, options, diagnostics);
//     hh_draft_open(&draft, bytes, size);        // or hh_draft_add_part, any number of times
//     while (hh_draft_step(&draft)) show(hh_draft_progress(&draft));
//     hh_mesh *mesh = hh_draft_end(&draft);
//
// After an error the later calls do nothing, and hh_draft_end returns NULL.
#pragma once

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

// A face with more than three corners, which the draft holds as a fan until its points are known.
typedef struct {
    uint32_t first_corner, corner_count;
} hh_polygon;

// A point whose position is not finite, and where the file has it.
typedef struct {
    uint32_t point;
    const char *at;
} hh_stray;

typedef struct hh_draft {
    hh_mesh_options options;
    hh_diagnostics *diagnostics;
    bool has_failed;

    // The file, if there is one. `parse` reads from `at` to about `stop`, keeps what it must in
    // `parser`, and sets itself to NULL once it has read everything.
    const char *start, *at, *stop, *end;
    bool is_binary;
    bool (*parse)(struct hh_draft *draft);
    void *parser;
    hh_arena arena;

    HH_ARRAY(double) points;
    HH_ARRAY(uint32_t) corners;   // Three points for each triangle.
    HH_ARRAY(uint32_t) polylines; // As in hh_mesh.
    HH_ARRAY(hh_polygon) polygons;
    HH_ARRAY(hh_stray) strays;
    hh_channel channels[HH_ATTRIBUTE_COUNT]; // The one for positions is not used.
    HH_ARRAY(uint32_t) face;                 // The face being read: see hh_draft_add_face.
    HH_ARRAY(uint32_t) point_table;          // For sharing points, and then for welding.

    int finishing_step;
    uint32_t cursor;              // See hh_next_slice.
    struct hh_smoother *smoother; // While normals are being made.
    hh_mesh *mesh;
} hh_draft;

// The options' name must last as long as the draft.
void hh_draft_start(hh_draft *draft, const hh_mesh_options *options, hh_diagnostics *diagnostics);

// Refuses a file whose header counts more than the limits or its size allow, so that a caller need
// not load it. `head` is the file's first HH_HEAD_SIZE bytes, and a NUL.
enum { HH_HEAD_SIZE = 4096 };
bool hh_draft_check_head(hh_draft *draft, const char *head, double file_size);

// The bytes, with a NUL after them, must last for as long as the draft needs them.
void hh_draft_open(hh_draft *draft, const char *bytes, size_t size);

// The first finishing step may still name a line of the file.
static inline bool hh_draft_needs_file(const hh_draft *draft) {
    return !draft->finishing_step;
}

// Returns whether there is more to do.
bool hh_draft_step(hh_draft *draft);
double hh_draft_progress(const hh_draft *draft);

// Frees the draft. Returns the mesh if every step has been taken and none failed.
hh_mesh *hh_draft_end(hh_draft *draft);

// Takes the remaining steps, and ends the draft.
hh_mesh *hh_draft_complete(hh_draft *draft);

// Numbered as in GL and glTF.
typedef enum {
    HH_PART_POINTS,
    HH_PART_LINES,
    HH_PART_LINE_LOOP,
    HH_PART_LINE_STRIP,
    HH_PART_TRIANGLES,
    HH_PART_TRIANGLE_STRIP,
    HH_PART_TRIANGLE_FAN,
} hh_part_mode;

// One draw of a scene that a library has read.
typedef struct {
    hh_part_mode mode;
    const double *matrix; // From the part to the file's space, column by column.
    uint32_t vertex_count, index_count;
    const float *attributes[HH_ATTRIBUTE_COUNT]; // As in hh_feed.
    const uint32_t *indices;                     // NULL takes the vertices in order.
} hh_part;

bool hh_draft_add_part(hh_draft *draft, const hh_part *part);

// Reports an error after the file's name and, while a file is being read, the line or offset of
// `at`. Returns false, as do all functions on drafts that fail.
bool hh_draft_fail(hh_draft *draft, const char *format, ...) HH_PRINTF(2);
void hh_draft_warn(hh_draft *draft, const char *format, ...) HH_PRINTF(2);

// Refuses a mesh of this size if it is past the limits.
bool hh_draft_check_size(hh_draft *draft, double points, double triangles);
