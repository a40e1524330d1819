// Writing points, lines or triangles as OBJ or PLY text, a piece at a time.
#pragma once

#include "mesh/mesh.h"

typedef enum { HH_WRITE_OBJ, HH_WRITE_PLY } hh_write_format;

// Fill in the first group and leave the rest zero. Then write out the header, add the pieces,
// finish, and write the header again over the first: it has the same length, and now the counts.
typedef struct {
    hh_write_format format;
    hh_topology primitive; // HH_POINTS, HH_LINES or HH_TRIANGLES.
    bool has_colors;
    // Positions arrive placed as this mesh's feed was, and are written so as to overlay its file.
    const hh_mesh *mesh;
    hh_placement placement;
    bool (*write)(void *context, const char *bytes, size_t size); // False stops the writer.
    void *context;

    uint64_t vertices, primitives, finished;
    uint64_t skipped; // Primitives left out because a position was not finite.
} hh_writer;

enum { HH_WRITER_HEADER_SIZE = 512 };

// Returns the header's length.
size_t hh_writer_header(const hh_writer *writer, char header[HH_WRITER_HEADER_SIZE]);

// Takes 3 floats of position and, with `has_colors`, 4 of colour for each vertex that the indices
// name. Returns false if `write` did.
bool hh_writer_add(hh_writer *writer, const float *positions, const float *colors,
                   const uint32_t *indices, uint32_t index_count);

// Finishes up to `most` more primitives. The file is whole once all are `finished`.
bool hh_writer_finish(hh_writer *writer, uint64_t most);
