// Geomview's OFF as text: counts, then a line for each vertex, then a line for each face.
#include "mesh/fill.h"
#include "mesh/scan.h"

#include <string.h>

// A position with w, a normal, a colour and texture coordinates.
enum { MOST_NUMBERS = 4 + 3 + 4 + 2 };

typedef struct {
    bool has_texcoords, has_normals, has_w, has_dimension, has_vertex_colors;
    double dimension, vertex_count, face_count, faces_read;
} Off;

static bool take(const char **p, const char *letters) {
    bool is_there = !strncmp(*p, letters, strlen(letters));
    if (is_there) *p += strlen(letters);
    return is_there;
}

// keyword = ["ST"] ["C"] ["N"] ["4"] ["n"] "OFF". Returns its end, or NULL.
static const char *read_keyword(const char *p, Off *off) {
    off->has_texcoords = take(&p, "ST");
    take(&p, "C");
    off->has_normals = take(&p, "N");
    take(&p, "C"); // Some programs write NCOFF.
    off->has_w = take(&p, "4");
    off->has_dimension = take(&p, "n");
    return take(&p, "OFF") || take(&p, "off") ? p : NULL;
}

bool hh_is_off(const char *p) {
    p = read_keyword(p, &(Off){0});
    // The ModelNet collection has files with no space before the first count.
    return p && (hh_ends_word(p) || hh_is_digit(*p));
}

// Each function that reads returns where it stopped, or NULL after an error or to wait.
static const char *read_whole_number(hh_draft *draft, const char *p, const char *what,
                                     double *value) {
    p = hh_skip_space(p);
    const char *end = hh_scan_number(p, value);
    if (end && *value >= 0 && *value <= INT32_MAX && *value == floor(*value)) return end;
    hh_fail_expecting(draft, p, what);
    return NULL;
}

// Reads the numbers up to the end of the line, of which there must be `least`.
static const char *read_numbers(hh_draft *draft, const char *p, int least, double *numbers,
                                int *count) {
    for (*count = 0;; ++*count) {
        p = hh_skip_blanks(p);
        bool is_over = (unsigned char)*p < ' ' || *p == '#';
        if (is_over && *count >= least) return p;
        const char *end = *count < MOST_NUMBERS ? hh_scan_number(p, &numbers[*count]) : NULL;
        if (!end) {
            hh_fail_expecting(draft, p, *count < MOST_NUMBERS ? "a number" : "the end of the line");
            return NULL;
        }
        p = end;
    }
}

// vertex = position [w] [normal] [r g b [a]] [s t]
static const char *read_vertex(hh_draft *draft, Off *off, const char *p) {
    int dimension = (int)off->dimension, normal = dimension + off->has_w;
    int color = normal + 3 * off->has_normals, least = color + 2 * off->has_texcoords, count = 0;
    double numbers[MOST_NUMBERS], point[3] = {0}, rgba[4] = {[3] = 1};
    if (!(p = read_numbers(draft, p, least, numbers, &count))) return NULL;
    for (int i = 0; i < dimension; i++)
        point[i] = numbers[i] / (off->has_w ? numbers[dimension] : 1);
    bool has_color = count - least == 3 || count - least == 4;
    if (has_color) memcpy(rgba, numbers + color, (size_t)(count - least) * sizeof *rgba);
    off->has_vertex_colors |= has_color;
    bool is_added =
        hh_draft_add_point(draft, point) &&
        (!off->has_normals || hh_draft_set_value(draft, HH_ATTRIBUTE_NORMAL, numbers + normal)) &&
        (!has_color || hh_draft_set_value(draft, HH_ATTRIBUTE_COLOR, rgba)) &&
        (!off->has_texcoords ||
         hh_draft_set_value(draft, HH_ATTRIBUTE_TEXCOORD, numbers + count - 2));
    return is_added ? p : NULL;
}

static bool color_face(hh_draft *draft, const double rgba[4]) {
    uint32_t index = draft->channels[HH_ATTRIBUTE_COLOR].values.count / 4;
    for (uint32_t i = HH_ATTRIBUTE_COLOR; i < draft->face.count; i += HH_CORNER_ATTRIBUTES)
        draft->face.items[i] = index;
    return hh_draft_add_value(draft, HH_ATTRIBUTE_COLOR, rgba);
}

// face = count {index} [r g b [a] | index into a colour map]. A long one may go on over lines.
static const char *read_face(hh_draft *draft, Off *off, const char *p) {
    double corners = 0, index = 0, rgba[MOST_NUMBERS] = {[3] = 1};
    draft->face.count = 0;
    if (!(p = read_whole_number(draft, p, "a face's count of corners", &corners))) return NULL;
    for (int i = 0; i < (int)corners; i++) {
        if (!(p = read_whole_number(draft, p, "an index", &index))) return NULL;
        if (index >= off->vertex_count)
            hh_draft_fail(draft, "vertex index %g is out of range: the file has %g, counted from 0",
                          index, off->vertex_count);
        if (draft->has_failed || !hh_draft_add_plain_corner(draft, (uint32_t)index)) return NULL;
    }
    int count = 0;
    if (!(p = read_numbers(draft, p, 0, rgba, &count))) return NULL;
    bool has_color = count >= 3 && corners >= 3 && !off->has_vertex_colors;
    if (has_color && !color_face(draft, rgba)) return NULL;
    off->faces_read++;
    return hh_draft_add_face_or_segment(draft) ? p : NULL;
}

static bool parse(hh_draft *draft) {
    Off *off = draft->parser;
    for (const char *p = draft->at;;) {
        draft->at = p = hh_skip_space(p);
        bool is_vertex = hh_draft_point_count(draft) < off->vertex_count;
        if (!is_vertex && off->faces_read == off->face_count) break;
        if (!(p = (is_vertex ? read_vertex : read_face)(draft, off, p))) return false;
    }
    if (hh_must_wait(draft, draft->at)) return false;
    draft->parse = NULL;
    return !*draft->at || hh_draft_fail(draft, "the file holds more than its header counts");
}

// header = [keyword] [dimension] vertices faces [edges]
static const char *read_header(hh_draft *draft, Off *off) {
    const char *p = hh_skip_space(draft->start);
    if (hh_is_off(p)) p = read_keyword(p, off);
    draft->at = p;
    if (hh_must_wait(draft, hh_skip_line(hh_skip_space(p)) + 1)) return NULL;
    if (hh_is_word(hh_skip_blanks(p), "binary"))
        hh_draft_fail(draft, "binary OFF is not supported; save it as text");
    if (off->has_dimension && !(p = read_whole_number(draft, p, "a dimension", &off->dimension)))
        return NULL;
    if (hh_must_wait(draft, hh_skip_line(hh_skip_space(p)) + 1)) return NULL;
    if (off->dimension < 2 || off->dimension > 3)
        hh_draft_fail(draft, "its vertices have %g dimensions, and not 2 or 3", off->dimension);
    if (!(p = read_whole_number(draft, p, "a count of vertices", &off->vertex_count)) ||
        hh_must_wait(draft, hh_skip_line(hh_skip_space(p)) + 1) ||
        !(p = read_whole_number(draft, p, "a count of faces", &off->face_count)))
        return NULL;
    return hh_skip_line(p);
}

bool hh_open_off(hh_draft *draft) {
    Off *off = draft->parser = HH_NEW(&draft->arena, Off, 1);
    off->dimension = 3;
    const char *body = read_header(draft, off);
    if (!body || draft->has_failed ||
        !hh_draft_check_size(draft, off->vertex_count, off->face_count))
        return false;
    draft->coding = HH_TEXT_FILE;
    draft->at = body;
    draft->parse = parse;
    return true;
}
