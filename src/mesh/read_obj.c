// Wavefront OBJ: v, vt, vn, f, l, p and s. Groups, materials and the rest are passed over.
#include "mesh/fill.h"
#include "mesh/scan.h"

#include <string.h>

// A vertex, and a triangle with its share of vertices, seldom take less text.
enum { LEAST_TEXT_OF_A_VERTEX = 28, LEAST_TEXT_OF_A_TRIANGLE = 30 };

// An index as the file has it, for a message.
typedef struct {
    char text[25];
    double place;
} Quote;

typedef struct {
    // An index may name what the file gives only later, so the largest such is checked at the end.
    struct {
        uint32_t count, largest; // Indices count from 1 here.
        Quote quote;
    } lists[HH_ATTRIBUTE_COLOR];
    double stated_faces, stated_at; // What an opening comment counts, and its line.
    uint32_t smoothing_group;       // Of the faces being read. HH_NO_INDEX before the first "s".
    bool has_lone_points, has_warned_of_curves;
} Obj;

static const char *const list_names[] = {
    [HH_ATTRIBUTE_POSITION] = "vertex",
    [HH_ATTRIBUTE_NORMAL] = "normal",
    [HH_ATTRIBUTE_TEXCOORD] = "texture coordinate",
};

// Each function that reads returns where it stopped, or NULL after an error or to wait.
static const char *expected(hh_draft *draft, const char *p, const char *what) {
    hh_fail_expecting(draft, p, what);
    return NULL;
}

static inline bool ends_statement(char c) {
    return (unsigned char)c < ' ' || c == '#';
}

// "v" x y z [w | r g b [a]]    "vn" x y z    "vt" u [v [w]]
static inline const char *read_numbers(hh_draft *draft, Obj *obj, const char *p,
                                       hh_attribute attribute) {
    double numbers[8] = {[6] = 1};
    int count = 0;
    for (p = hh_skip_blanks(p); !ends_statement(*p); count += count < 8) {
        const char *end = hh_scan_number(p, &numbers[count < 7 ? count : 7]);
        if (!end) return expected(draft, p, "a number");
        p = hh_skip_blanks(end);
    }
    if (count < (attribute == HH_ATTRIBUTE_TEXCOORD ? 1 : 3)) return expected(draft, p, "a number");
    obj->lists[attribute].count++;
    if (attribute != HH_ATTRIBUTE_POSITION)
        return hh_draft_add_value(draft, attribute, numbers) ? p : NULL;
    if (!hh_draft_add_point(draft, numbers)) return NULL;
    bool has_color = count == 6 || count == 7;
    return !has_color || hh_draft_set_value(draft, HH_ATTRIBUTE_COLOR, numbers + 3) ? p : NULL;
}

static Quote quote_index(hh_draft *draft, const char *p) {
    Quote quote = {{*p}, hh_place_in_file(draft, p)};
    for (size_t i = 1; i < sizeof quote.text - 1 && hh_is_digit(p[i]); i++) quote.text[i] = p[i];
    return quote;
}

static const char *refuse_index(hh_draft *draft, Quote quote, hh_attribute attribute,
                                uint32_t count) {
    hh_draft_fail_at(draft, quote.place, "%s index %s is out of range: %s %u, counted from 1",
                     list_names[attribute], quote.text,
                     quote.text[0] == '-' ? "before this line there are" : "the file has", count);
    return NULL;
}

// A negative index counts back from this line.
__attribute__((noinline)) static const char *
read_any_index(hh_draft *draft, Obj *obj, const char *p, hh_attribute attribute, uint32_t *index) {
    const char *start = p;
    p += *p == '-' || *p == '+';
    if (!hh_is_digit(*p)) return expected(draft, start, "an index");
    uint32_t number = 0, count = obj->lists[attribute].count;
    for (; hh_is_digit(*p); p++)
        number = number < UINT32_MAX / 20 ? number * 10 + (uint32_t)(*p - '0') : INT32_MAX;
    if (*start == '-') number = number <= count ? count + 1 - number : 0;
    // Some exporters write 0 for a normal or a texture coordinate that they do not have.
    if (!number && (attribute == HH_ATTRIBUTE_POSITION || (*start == '-' && count)))
        return refuse_index(draft, quote_index(draft, start), attribute, count);
    if (number > count && number > obj->lists[attribute].largest) {
        obj->lists[attribute].largest = number;
        obj->lists[attribute].quote = quote_index(draft, start);
    }
    *index = number - 1;
    return p;
}

static inline const char *read_index(hh_draft *draft, Obj *obj, const char *p,
                                     hh_attribute attribute, uint32_t *index) {
    uint32_t number = 0;
    const char *end = p + hh_scan_digits(p, &number);
    *index = number - 1;
    bool is_usual = *index < obj->lists[attribute].count && !hh_is_digit(*end);
    return is_usual ? end : read_any_index(draft, obj, p, attribute, index);
}

// corner = v ["/" [vt] ["/" [vn]]]
static inline const char *read_corner(hh_draft *draft, Obj *obj, const char *p, uint32_t *corner) {
    const char *start = p;
    p = read_index(draft, obj, p, HH_ATTRIBUTE_POSITION, &corner[HH_ATTRIBUTE_POSITION]);
    if (p && *p == '/' && *++p > ' ' && *p != '/')
        p = read_index(draft, obj, p, HH_ATTRIBUTE_TEXCOORD, &corner[HH_ATTRIBUTE_TEXCOORD]);
    if (p && *p == '/' && *++p > ' ')
        p = read_index(draft, obj, p, HH_ATTRIBUTE_NORMAL, &corner[HH_ATTRIBUTE_NORMAL]);
    if (p && !hh_ends_word(p)) return expected(draft, start, "a corner such as 1 or 1/2/3");
    return p ? hh_skip_blanks(p) : NULL;
}

// A last corner with fewer parts than the first was cut short, and its number may have been too.
static bool is_face_cut_off(const hh_draft *draft) {
    if (draft->face.count < 3 * HH_CORNER_ATTRIBUTES) return true;
    const uint32_t *first = draft->face.items;
    const uint32_t *last = first + draft->face.count - HH_CORNER_ATTRIBUTES;
    for (int i = 0; i < HH_CORNER_ATTRIBUTES; i++)
        if (first[i] != HH_NO_INDEX && last[i] == HH_NO_INDEX) return true;
    return false;
}

static const char *read_face(hh_draft *draft, Obj *obj, const char *p) {
    uint32_t points[3], count = obj->lists[HH_ATTRIBUTE_POSITION].count;
    const char *end = hh_scan_plain_triangle(p, points);
    if (end && --points[0] < count && --points[1] < count && --points[2] < count)
        return hh_draft_add_triangle(draft, points) ? end : NULL;

    for (p = hh_skip_blanks(p); !ends_statement(*p);) {
        uint32_t *corner = hh_draft_add_corner(draft);
        if (!corner || !(p = read_corner(draft, obj, p, corner))) return NULL;
    }
    if (p == draft->end && is_face_cut_off(draft)) return expected(draft, p, "more of this face");
    return hh_draft_add_face(draft) ? p : NULL;
}

// Every vertex is a point already, so "p" needs only checking. Blender writes a curve as one "l"
// for each segment, so a lone segment continues the polyline that it touches.
static const char *read_polyline(hh_draft *draft, Obj *obj, const char *p, bool is_points) {
    uint32_t corner[HH_CORNER_ATTRIBUTES] = {0}, count = 0;
    obj->has_lone_points |= is_points;
    for (p = hh_skip_blanks(p); !ends_statement(*p); count++) {
        uint32_t from = corner[0];
        if (!(p = read_corner(draft, obj, p, corner))) return NULL;
        if (is_points || !count) continue;
        if (!hh_draft_add_segment(draft, from, corner[0], count > 1 || ends_statement(*p)))
            return NULL;
    }
    return count < (is_points ? 1 : 2) ? expected(draft, p, "an index") : p;
}

static const char *pass_over(hh_draft *draft, Obj *obj, const char *p) {
    // Numbers with no keyword have been broken off the line above, which is now wrong.
    if (hh_is_digit(*p) || *p == '-' || *p == '.')
        return expected(draft, p, "a keyword such as v or f");
    if ((hh_is_word(p, "surf") || hh_is_word(p, "curv")) && !obj->has_warned_of_curves) {
        hh_draft_warn(draft, "free-form curves and surfaces are left out; export them as polygons");
        obj->has_warned_of_curves = true;
    }
    // A backslash may also end a Windows path, so here it joins only a line that has no keyword.
    for (;;) {
        p = hh_skip_line(p);
        if (p[-1] != '\\') return p;
        const char *next = hh_skip_space(p);
        if (hh_must_wait(draft, next)) return NULL;
        if (!*next || *next >= 'A') return p;
        p = next;
    }
}

// Gives the present group to the faces that were read since it began.
static bool end_smoothing_group(hh_draft *draft, const Obj *obj) {
    uint32_t first = draft->smoothing_groups.count, end = draft->corners.count / 3;
    if (!HH_PAD(draft, draft->smoothing_groups, end)) return false;
    for (uint32_t i = first; i < end; i++) draft->smoothing_groups.items[i] = obj->smoothing_group;
    return true;
}

// "s" (number | "off" | "on"). 3ds Max writes a mask of 32 bits as the number.
static const char *read_smoothing_group(hh_draft *draft, Obj *obj, const char *p) {
    if (!end_smoothing_group(draft, obj)) return NULL;
    p = hh_skip_blanks(p);
    double number = 0;
    if (!hh_scan_number(p, &number) || !isfinite(number)) number = hh_is_word(p, "on");
    obj->smoothing_group = (uint32_t)fmin(fabs(number), HH_NO_INDEX - 1);
    return hh_skip_line(p);
}

static const char *read_statement(hh_draft *draft, Obj *obj, const char *p) {
    int keyword = *p | ' ', second = p[1] | ' ';
    if (hh_ends_word(p + 1)) {
        if (keyword == 'f') return read_face(draft, obj, p + 1);
        if (keyword == 'v') return read_numbers(draft, obj, p + 1, HH_ATTRIBUTE_POSITION);
        if (keyword == 's') return read_smoothing_group(draft, obj, p + 1);
        if (keyword == 'l' || keyword == 'p')
            return read_polyline(draft, obj, p + 1, keyword == 'p');
    } else if (keyword == 'v' && hh_ends_word(p + 2)) {
        if (second == 'n') return read_numbers(draft, obj, p + 2, HH_ATTRIBUTE_NORMAL);
        if (second == 't') return read_numbers(draft, obj, p + 2, HH_ATTRIBUTE_TEXCOORD);
    }
    if ((keyword == 'v' || keyword == 'f') && (p[1] == ',' || p[1] == ';' || hh_is_digit(p[1])))
        return expected(draft, p, "a space after the keyword");
    return pass_over(draft, obj, p);
}

static bool check_lists(hh_draft *draft, const Obj *obj) {
    for (hh_attribute attribute = 0; attribute < HH_ATTRIBUTE_COLOR; attribute++) {
        uint32_t count = obj->lists[attribute].count;
        hh_channel *channel = &draft->channels[attribute];
        // Faces often keep their indices when the normals themselves have been stripped.
        if (!count && attribute != HH_ATTRIBUTE_POSITION)
            channel->indices.count = 0;
        else if (obj->lists[attribute].largest > count)
            return refuse_index(draft, obj->lists[attribute].quote, attribute, count);
        // With no faces to name them, values go with the vertices, if there are as many.
        bool is_per_point = !draft->corners.count && count == hh_draft_point_count(draft);
        if (!channel->indices.count && !is_per_point) channel->values.count = 0;
    }
    return true;
}

static uint32_t points_up_to_last_used(const hh_draft *draft) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < draft->corners.count; i++)
        count = draft->corners.items[i] + 1 > count ? draft->corners.items[i] + 1 : count;
    for (uint32_t i = 0; i < draft->polylines.count; i++)
        count = draft->polylines.items[i] + 1 > count ? draft->polylines.items[i] + 1 : count;
    return count;
}

// The format has no counts and no end mark, but a file cut at the end of a line may show it.
static bool check_end(hh_draft *draft, const Obj *obj) {
    // MeshLab counts the triangles of the polygons that it writes.
    uint32_t triangles = draft->corners.count / 3;
    if (triangles < obj->stated_faces)
        return hh_draft_fail_at(draft, obj->stated_at,
                                "this comment counts %g faces, and the file has %u: it is cut "
                                "off; if you removed faces, remove the comment too",
                                obj->stated_faces, triangles);
    uint32_t used = points_up_to_last_used(draft), count = hh_draft_point_count(draft);
    bool is_cloud = !used && !obj->lists[HH_ATTRIBUTE_TEXCOORD].count;
    if (used < count && !is_cloud && !obj->has_lone_points)
        hh_draft_warn(draft, "no face uses the last %u of the %u vertices: the file may be cut off",
                      count - used, count);
    return true;
}

// MeshLab opens a file with "# Faces: 12", and some converters with "# face count = 12".
static void read_opening_comments(hh_draft *draft, Obj *obj) {
    const char *first = hh_skip_space(draft->at);
    for (const char *p = draft->at; (p = memchr(p, '#', (size_t)(first - p)));
         p = hh_skip_line(p)) {
        const char *word = hh_skip_blanks(p + 1), *number = hh_skip_blanks(hh_skip_word(word));
        if (hh_is_word(word, "face") && hh_is_word(number, "count"))
            number = hh_skip_blanks(hh_skip_word(hh_skip_blanks(hh_skip_word(number))));
        else if (!hh_is_word(word, "faces:"))
            continue;
        if (hh_scan_number(number, &obj->stated_faces)) obj->stated_at = hh_place_in_file(draft, p);
    }
}

static bool parse(hh_draft *draft) {
    const char *p = draft->at;
    while (*(p = hh_skip_space(p))) {
        draft->at = p;
        if (!(p = read_statement(draft, draft->parser, p))) return false;
    }
    draft->at = p;
    // A program may write its string's own NUL at the end.
    if (hh_must_wait(draft, p) || hh_left_in_file(draft, p) > 1)
        return hh_fail_expecting(draft, p, "text");
    draft->parse = NULL;
    const Obj *obj = draft->parser;
    return check_lists(draft, obj) && check_end(draft, obj) &&
           (obj->smoothing_group == HH_NO_INDEX || end_smoothing_group(draft, obj));
}

bool hh_open_obj(hh_draft *draft) {
    Obj *obj = draft->parser = HH_NEW(&draft->arena, Obj, 1);
    obj->smoothing_group = HH_NO_INDEX;
    draft->parse = parse;
    draft->coding = HH_TEXT_FILE;
    read_opening_comments(draft, obj);
    // Room that stays unused costs nothing, and growing would copy the arrays.
    double size = draft->window.file_size;
    uint32_t points = (uint32_t)fmin(size / LEAST_TEXT_OF_A_VERTEX, HH_MAX_POINTS);
    uint32_t triangles = (uint32_t)fmin(size / LEAST_TEXT_OF_A_TRIANGLE, HH_MAX_TRIANGLES);
    return HH_RESERVE(draft, draft->points, 3 * points) &&
           HH_RESERVE(draft, draft->corners, 3 * triangles);
}
