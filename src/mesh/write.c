// Each primitive gets vertices of its own, as in the table that transform feedback gives. PLY puts
// all vertices before all faces, and so its faces can be written at the end from their count alone.
#include "mesh/write.h"

#include "base/number.h"

#include <math.h>

enum { BUFFER_SIZE = 32 * 1024, LONGEST_PRIMITIVE = 512, COUNT_WIDTH = 20 };

// Positions keep this many digits of the mesh's radius, which is all that a float has.
static const double steps_in_a_radius = 1e7;

typedef struct {
    hh_writer *writer;
    char *end;
    char chars[BUFFER_SIZE];
} Buffer;

static char *put(char *out, const char *string) {
    while (*string) *out++ = *string++;
    return out;
}

static char *put_whole(char *out, uint64_t number) {
    return out + hh_write_whole(out, number);
}

static int decimals_for(double radius) {
    int decimals = 0;
    for (double scale = 1; scale * radius < steps_in_a_radius; decimals++) scale *= 10;
    return decimals;
}

size_t hh_writer_header(const hh_writer *writer, char header[HH_WRITER_HEADER_SIZE]) {
    if (writer->format == HH_WRITE_OBJ)
        return (size_t)(put(header, "# Written by Hedgehog\n") - header);

    // The comment takes up the room that the counts leave.
    char digits[2 * COUNT_WIDTH], *used = put_whole(digits, writer->vertices);
    if (writer->primitive != HH_POINTS) used = put_whole(used, writer->primitives);
    char *out = put(header, "ply\nformat ascii 1.0\ncomment Written by Hedgehog");
    for (; used < digits + sizeof digits; used++) *out++ = ' ';

    out = put_whole(put(out, "\nelement vertex "), writer->vertices);
    const double *origin = writer->mesh->summary.origin;
    const char *type = origin[0] != 0 || origin[1] != 0 || origin[2] != 0 ? "double " : "float ";
    for (int axis = 0; axis < 3; axis++) {
        out = put(put(out, "\nproperty "), type);
        *out++ = "xyz"[axis];
    }
    if (writer->has_colors)
        out = put(out, "\nproperty uchar red\nproperty uchar green\nproperty uchar blue"
                       "\nproperty uchar alpha");
    if (writer->primitive != HH_POINTS) {
        bool is_edge = writer->primitive == HH_LINES;
        out = put(out, is_edge ? "\nelement edge " : "\nelement face ");
        out = put(put_whole(out, writer->primitives),
                  is_edge ? "\nproperty int vertex1\nproperty int vertex2"
                          : "\nproperty list uchar int vertex_indices");
    }
    return (size_t)(put(out, "\nend_header\n") - header);
}

static bool flush(Buffer *buffer) {
    size_t size = (size_t)(buffer->end - buffer->chars);
    buffer->end = buffer->chars;
    return !size || buffer->writer->write(buffer->writer->context, buffer->chars, size);
}

static bool make_room(Buffer *buffer) {
    return buffer->end - buffer->chars < BUFFER_SIZE - LONGEST_PRIMITIVE || flush(buffer);
}

static char *put_color(char *out, const float *color, hh_write_format format) {
    for (int i = 0; i < (format == HH_WRITE_PLY ? 4 : 3); i++) {
        double level = color[i] > 1 ? 1 : color[i] > 0 ? color[i] : 0;
        *out++ = ' ';
        out = format == HH_WRITE_PLY ? put_whole(out, (uint64_t)llrint(level * 255))
                                     : out + hh_write_rounded(out, level, 4);
    }
    return out;
}

static char *put_position(char *out, const hh_writer *writer, const float *position, int decimals) {
    double point[3] = {position[0], position[1], position[2]};
    hh_mesh_point_to_file(writer->mesh, writer->placement, point);
    for (int axis = 0; axis < 3; axis++) {
        if (axis) *out++ = ' ';
        out += hh_write_rounded(out, point[axis], decimals);
    }
    return out;
}

static char *put_primitive(char *out, const char *keyword, uint64_t first, uint32_t corners) {
    out = put(out, keyword);
    for (uint32_t i = 0; i < corners; i++) {
        out = put_whole(out, first + i);
        *out++ = i + 1 < corners ? ' ' : '\n';
    }
    return out;
}

static bool are_finite(const float *positions, const uint32_t *indices, uint32_t count) {
    for (uint32_t i = 0; i < 3 * count; i++)
        if (!isfinite(positions[(size_t)3 * indices[i / 3] + i % 3])) return false;
    return true;
}

bool hh_writer_add(hh_writer *writer, const float *positions, const float *colors,
                   const uint32_t *indices, uint32_t index_count) {
    static const char *const keywords[] = {
        [HH_POINTS] = "p ", [HH_LINES] = "l ", [HH_TRIANGLES] = "f "};
    Buffer buffer;
    buffer.writer = writer;
    buffer.end = buffer.chars;
    uint32_t corners = (uint32_t)hh_corners(writer->primitive);
    int decimals = decimals_for(writer->mesh->summary.radius);
    bool is_obj = writer->format == HH_WRITE_OBJ;
    for (uint32_t first = 0; first + corners <= index_count; first += corners) {
        if (!are_finite(positions, indices + first, corners)) {
            writer->skipped++;
            continue;
        }
        if (!make_room(&buffer)) return false;
        char *out = buffer.end;
        for (uint32_t i = first; i < first + corners; i++) {
            size_t vertex = indices[i];
            out = put_position(put(out, is_obj ? "v " : ""), writer, positions + 3 * vertex,
                               decimals);
            if (writer->has_colors) out = put_color(out, colors + 4 * vertex, writer->format);
            *out++ = '\n';
        }
        if (is_obj)
            out = put_primitive(out, keywords[writer->primitive], writer->vertices + 1, corners);
        buffer.end = out;
        writer->vertices += corners;
        writer->primitives++;
    }
    return flush(&buffer);
}

bool hh_writer_finish(hh_writer *writer, uint64_t most) {
    if (writer->format == HH_WRITE_OBJ || writer->primitive == HH_POINTS)
        writer->finished = writer->primitives;
    Buffer buffer;
    buffer.writer = writer;
    buffer.end = buffer.chars;
    uint32_t corners = (uint32_t)hh_corners(writer->primitive);
    const char *list_length = writer->primitive == HH_TRIANGLES ? "3 " : "";
    for (; most && writer->finished < writer->primitives; most--) {
        uint64_t first = writer->finished++ * corners;
        if (!make_room(&buffer)) return false;
        buffer.end = put_primitive(buffer.end, list_length, first, corners);
    }
    return flush(&buffer);
}
