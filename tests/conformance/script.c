#include "script.h"

#include <stdlib.h>
#include <string.h>

char *find_section(hh_arena *arena, const char *script, const char *heading) {
    const char *start = strstr(script, hh_format(arena, "%s\n", heading));
    if (!start) return NULL;
    start += strlen(heading);
    const char *end = strstr(start, "\n[");
    return hh_copy_string(arena, start, end ? (size_t)(end - start) : strlen(start));
}

char *take_line(char **text) {
    for (char *line; (line = strsep(text, "\n"));) {
        line[strcspn(line, "#")] = 0;
        line += strspn(line, " \t");
        if (*line) return line;
    }
    return NULL;
}

int read_numbers(const char *text, double *numbers, int most) {
    int count = 0;
    for (char *end; count < most; text = end) {
        text += strspn(text, " \t(),");
        double number = strtod(text, &end);
        if (end == text) break;
        numbers[count++] = number;
    }
    return count;
}

// The first free attribute that is wide enough, or HH_ATTRIBUTE_NONE.
static hh_attribute free_attribute(const VertexData *data, int width) {
    hh_attribute attribute = 0;
    while (attribute < HH_ATTRIBUTE_COUNT &&
           (data->names[attribute] || hh_attribute_width(attribute) < width))
        attribute++;
    return attribute;
}

bool read_vertex_data(hh_arena *arena, char *section, VertexData *data) {
    struct {
        hh_attribute attribute;
        int width;
        HH_LIST(float) numbers;
    } columns[HH_ATTRIBUTE_COUNT] = {0};
    int column_count = 0;

    // A heading is "name/type/width".
    char *headings = take_line(&section);
    for (char *heading; (heading = strsep(&headings, " \t"));) {
        if (!*heading) continue;
        int width = strrchr(heading, '/')[1] - '0';
        hh_attribute attribute = free_attribute(data, width);
        if (attribute == HH_ATTRIBUTE_NONE) return false;
        data->names[attribute] = strsep(&heading, "/");
        columns[column_count].attribute = attribute;
        columns[column_count++].width = width;
    }
    for (char *line; (line = take_line(&section)); data->feed.vertex_count++) {
        double row[HH_ATTRIBUTE_COUNT * 4] = {0}, *next = row;
        read_numbers(line, row, HH_COUNT(row));
        for (int c = 0; c < column_count; c++) {
            for (int i = 0; i < hh_attribute_width(columns[c].attribute); i++)
                HH_PUSH(arena, columns[c].numbers, i < columns[c].width ? *next++ : i == 3);
            data->feed.attributes[columns[c].attribute] = columns[c].numbers.items;
        }
    }
    return true;
}

// Which vertex is a corner of primitive `i` of `total`, from the tables of the GL specification.
typedef int corner_rule(int i, int corner, int total);

static int strip_corner(int i, int corner, int total) {
    (void)total;
    return i + (i % 2 && corner < 2 ? 1 - corner : corner);
}

static int fan_corner(int i, int corner, int total) {
    (void)total;
    return corner ? i + corner : 0;
}

static int adjacent_strip_corner(int i, int corner, int total) {
    int before = i ? -2 : 1, after = i == total - 1 ? 5 : 6;
    const int even[] = {0, before, 2, after, 4, 3}, odd[] = {2, before, 0, 3, 4, after};
    return 2 * i + (i % 2 ? odd : even)[corner];
}

bool assemble(hh_arena *arena, hh_feed *feed, const char *mode, int patch_size, int first,
              int count) {
    const struct {
        const char *name;
        hh_topology primitive;
        int stride;
        corner_rule *rule; // NULL for separate primitives.
    } modes[] = {
        {"GL_POINTS", HH_POINTS, 1},
        {"GL_LINES", HH_LINES, 2},
        {"GL_TRIANGLES", HH_TRIANGLES, 3},
        {"GL_TRIANGLES_ADJACENCY", HH_TRIANGLES_ADJACENCY, 6},
        {"GL_PATCHES", HH_PATCHES, patch_size},
        {"GL_TRIANGLE_STRIP", HH_TRIANGLES, 1, strip_corner},
        {"GL_TRIANGLE_FAN", HH_TRIANGLES, 1, fan_corner},
        {"GL_TRIANGLE_STRIP_ADJACENCY", HH_TRIANGLES_ADJACENCY, 2, adjacent_strip_corner},
    };
    for (int m = 0; m < HH_COUNT(modes); m++) {
        if (!hh_equal(modes[m].name, mode)) continue;
        int corners = modes[m].rule ? hh_corners(modes[m].primitive) : modes[m].stride;
        int total = (count - corners) / modes[m].stride + 1;
        uint32_t *indices = HH_NEW(arena, uint32_t, total * corners);
        for (int i = 0; i < total * corners; i++)
            indices[i] =
                first + (modes[m].rule ? modes[m].rule(i / corners, i % corners, total) : i);
        feed->primitive = (hh_primitive){modes[m].primitive, corners};
        feed->primitive_count = total;
        feed->indices = indices;
        // A shader with no inputs is drawn with no vertex data.
        if (!feed->vertex_count) feed->vertex_count = first + count;
        return true;
    }
    return false;
}
