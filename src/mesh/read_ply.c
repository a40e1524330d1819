// PLY, as text or in either byte order: vertices, faces, edges and triangle strips.
#include "mesh/fill.h"
#include "mesh/scan.h"

#include <string.h>

enum { MAX_HEADER_ENTRIES = 10 * 1000 }; // Elements and properties. A Gaussian splat has 63.

typedef enum { NO_TYPE, INT8, UINT8, INT16, UINT16, INT32, UINT32, FLOAT32, FLOAT64 } Type;

static const struct {
    const char *name, *alias;
    int size;
} types[] = {
    {"", "", 0},           {"char", "int8", 1},     {"uchar", "uint8", 1},
    {"short", "int16", 2}, {"ushort", "uint16", 2}, {"int", "int32", 4},
    {"uint", "uint32", 4}, {"float", "float32", 4}, {"double", "float64", 8},
};

// What a property means. A scalar's role is also its place in the record that it is read into.
typedef enum {
    X,
    Y,
    Z,
    NX,
    NY,
    NZ,
    U,
    V,
    RED,
    GREEN,
    BLUE,
    ALPHA,
    FROM,
    TO,
    UNUSED,
    CORNERS,
    CORNER_TEXCOORDS,
} Role;

static const struct {
    const char *name;
    Role role;
} roles[] = {
    // clang-format off
    {"x", X}, {"y", Y}, {"z", Z},
    {"nx", NX}, {"ny", NY}, {"nz", NZ}, {"normal_x", NX}, {"normal_y", NY}, {"normal_z", NZ},
    {"u", U}, {"v", V}, {"s", U}, {"t", V},
    {"texture_u", U}, {"texture_v", V}, {"texture_s", U}, {"texture_t", V},
    {"red", RED}, {"green", GREEN}, {"blue", BLUE}, {"alpha", ALPHA},
    {"r", RED}, {"g", GREEN}, {"b", BLUE},
    {"diffuse_red", RED}, {"diffuse_green", GREEN}, {"diffuse_blue", BLUE},
    {"vertex1", FROM}, {"vertex2", TO},
    {"vertex_indices", CORNERS}, {"vertex_index", CORNERS}, {"texcoord", CORNER_TEXCOORDS},
    // clang-format on
};

typedef struct {
    Type type, length_type; // Only a list has the second.
    Role role;
    double scale;
} Property;

typedef enum { OTHER, VERTEX, FACE, STRIPS, EDGE } Kind;

typedef struct {
    Kind kind;
    const char *at; // Its line in the header.
    double count;
    HH_LIST(Property) properties;
    unsigned roles; // A bit for each that it has.
} Element;

typedef struct {
    HH_LIST(Element) elements;
    bool is_binary, is_big_endian;
    double vertex_count, face_count;
    int element; // The one being read, whose count goes down.
    const char *p;
} Ply;

static bool has(const Element *element, Role first, Role last) {
    unsigned wanted = (2U << last) - (1U << first);
    return (element->roles & wanted) == wanted;
}

// A line of the header is never joined to the next.
static const char *next_word(const char *p) {
    while (!hh_ends_word(p)) p++;
    const char *next = hh_skip_blanks(p), *line_end = hh_skip_line(p);
    return next < line_end ? next : line_end;
}

static Type type_named(const char *p) {
    for (Type type = INT8; type <= FLOAT64; type++)
        if (hh_is_word(p, types[type].name) || hh_is_word(p, types[type].alias)) return type;
    return NO_TYPE;
}

// "element" name count
static bool declare_element(hh_draft *draft, Ply *ply, const char *name) {
    Element element = {.at = name};
    static const char *const kinds[] = {"", "vertex", "face", "tristrips", "edge"};
    for (Kind kind = VERTEX; kind <= EDGE; kind++)
        if (hh_is_word(name, kinds[kind])) element.kind = kind;
    const char *count = next_word(name);
    if (!hh_scan_number(count, &element.count) || !(element.count >= 0) ||
        element.count != floor(element.count))
        return hh_fail_expecting(draft, count, "a count");
    if (element.kind == VERTEX) ply->vertex_count += element.count;
    HH_PUSH(&draft->arena, ply->elements, element);
    return true;
}

// "property" ["list" type] type name
static bool declare_property(hh_draft *draft, Ply *ply, const char *p) {
    if (!ply->elements.count) return hh_draft_fail(draft, "a property comes before any element");
    Element *element = &ply->elements.items[ply->elements.count - 1];
    Property property = {.role = UNUSED, .scale = 1};
    bool is_list = hh_is_word(p, "list");
    if (is_list) {
        p = next_word(p);
        if (!(property.length_type = type_named(p))) return hh_fail_expecting(draft, p, "a type");
        p = next_word(p);
    }
    if (!(property.type = type_named(p))) return hh_fail_expecting(draft, p, "a type");

    for (int i = 0; i < HH_COUNT(roles); i++) {
        Role role = roles[i].role;
        bool suits = role < UNUSED ? !is_list
                                   : is_list && (element->kind == FACE ||
                                                 (element->kind == STRIPS && role == CORNERS));
        if (suits && !has(element, role, role) && hh_is_word(next_word(p), roles[i].name))
            property.role = role;
    }
    if (property.role >= RED && property.role <= ALPHA && property.type < FLOAT32)
        property.scale = property.type == UINT16 ? 1 / 65535.0 : 1 / 255.0;
    element->roles |= 1U << property.role;
    HH_PUSH(&draft->arena, element->properties, property);
    return true;
}

// Binary data may begin with the byte of a line feed, so exactly one line ending is taken.
static const char *start_of_data(const hh_draft *draft, const char *last_line) {
    const char *first_end = hh_skip_line(draft->start), *p = hh_skip_line(last_line);
    bool ends_are_lone_returns = first_end[0] == '\r' && first_end[1] != '\n';
    if (p[0] == '\r' && p[1] == '\n' && !ends_are_lone_returns) p++;
    return p < draft->end ? p + 1 : p;
}

static bool read_header(hh_draft *draft, Ply *ply) {
    const char *p = hh_skip_space(draft->start);
    if (!hh_is_word(p, "ply")) return hh_fail_expecting(draft, p, "'ply'");
    bool has_format = false;
    for (int entries = 0; entries < MAX_HEADER_ENTRIES;) {
        draft->at = p = hh_skip_space(hh_skip_line(p));
        if (hh_must_wait(draft, hh_skip_line(p) + 1)) return false;
        const char *rest = next_word(p);
        if (hh_is_word(p, "end_header")) {
            ply->p = start_of_data(draft, p);
            return has_format || hh_draft_fail(draft, "the header has no format line");
        }
        if (!*hh_skip_line(p) || hh_is_digit(*p) || *p == '-')
            return hh_fail_expecting(draft, *hh_skip_line(p) ? p : hh_skip_line(p), "'end_header'");
        if (hh_is_word(p, "format")) {
            ply->is_big_endian = hh_is_word(rest, "binary_big_endian");
            ply->is_binary = ply->is_big_endian || hh_is_word(rest, "binary_little_endian");
            if (!ply->is_binary && !hh_is_word(rest, "ascii"))
                return hh_fail_expecting(draft, rest, "'ascii' or a binary format");
            has_format = true;
        } else if (hh_is_word(p, "element") || hh_is_word(p, "property")) {
            if (!((*p | ' ') == 'e' ? declare_element : declare_property)(draft, ply, rest))
                return false;
            entries++;
        }
    }
    return hh_draft_fail(draft, "the header passes the limit of %d entries", MAX_HEADER_ENTRIES);
}

// Refuses, before anything is allocated, counts that the rest of the file is too short for.
static bool check_elements(hh_draft *draft, Ply *ply) {
    // In text each value takes a digit and a space, but for the last.
    double left = hh_left_in_file(draft, ply->p) + !ply->is_binary;
    for (int i = 0; i < ply->elements.count; i++) {
        Element *element = &ply->elements.items[i];
        draft->at = element->at;
        if (!element->count) continue;
        if (element->kind == VERTEX && !has(element, X, Y))
            return hh_draft_fail(draft, "the vertices have no properties x and y");
        if (element->kind == FACE && !has(element, CORNERS, CORNERS))
            return hh_draft_fail(draft, "the faces have no list named vertex_indices");
        if (!element->properties.count) element->count = 0;
        for (int k = 0; k < element->properties.count; k++) {
            const Property *property = &element->properties.items[k];
            Type first = property->length_type ? property->length_type : property->type;
            left -= element->count * (ply->is_binary ? types[first].size : 2);
        }
        if (left < 0)
            return hh_draft_fail(draft,
                                 "the file is too short for a count of %g: it is cut off, "
                                 "or the count is wrong",
                                 element->count);
        if (element->kind == FACE) ply->face_count += element->count;
        if (!hh_draft_check_size(draft, ply->vertex_count, ply->face_count)) return false;
    }
    return true;
}

static inline bool read_text_value(hh_draft *draft, Ply *ply, double *value) {
    const char *p = hh_skip_space(ply->p);
    return (ply->p = hh_scan_number(p, value)) || hh_fail_expecting(draft, p, "a number");
}

static inline bool read_value(hh_draft *draft, Ply *ply, Type type, double *value) {
    if (!ply->is_binary) return read_text_value(draft, ply, value);
    int size = types[type].size;
    union {
        char bytes[8];
        int8_t i8;
        uint8_t u8;
        int16_t i16;
        uint16_t u16;
        int32_t i32;
        uint32_t u32;
        uint64_t u64;
        float f32;
        double f64;
    } raw;
    if (draft->end - ply->p < size) return hh_fail_expecting(draft, draft->end, "a number");
    memcpy(raw.bytes, ply->p, sizeof raw);
    ply->p += size;
    if (ply->is_big_endian) raw.u64 = __builtin_bswap64(raw.u64) >> (64 - 8 * size);
    switch (type) {
    case INT8: *value = raw.i8; break;
    case UINT8: *value = raw.u8; break;
    case INT16: *value = raw.i16; break;
    case UINT16: *value = raw.u16; break;
    case INT32: *value = raw.i32; break;
    case UINT32: *value = raw.u32; break;
    case FLOAT32: *value = raw.f32; break;
    default: *value = raw.f64;
    }
    return true;
}

static inline bool check_index(hh_draft *draft, const Ply *ply, double index) {
    return (index >= 0 && index < ply->vertex_count && index == (uint32_t)index) ||
           hh_draft_fail(draft, "vertex index %g is out of range: the file has %g, counted from 0",
                         index, ply->vertex_count);
}

// An index of -1 starts a new strip.
static bool read_strips(hh_draft *draft, Ply *ply, Type type, uint32_t length) {
    uint32_t recent[3] = {0};
    for (uint32_t run = 0; length--; run++) {
        double index = 0;
        if (!read_value(draft, ply, type, &index)) return false;
        if (index == -1) {
            run = HH_NO_INDEX;
            continue;
        }
        if (!check_index(draft, ply, index)) return false;
        recent[2] = (uint32_t)index;
        if (run >= 2 && !hh_draft_add_triangle(draft, recent)) return false;
        recent[run % 2] = (uint32_t)index;
    }
    return true;
}

static inline bool read_list(hh_draft *draft, Ply *ply, Kind kind, const Property *property) {
    double length = 0, values[2] = {0};
    if (!read_value(draft, ply, property->length_type, &length)) return false;
    if (!(length >= 0 && length <= INT32_MAX && length == (uint32_t)length))
        return hh_draft_fail(draft, "a list cannot have a length of %g", length);
    uint32_t count = (uint32_t)length;
    if (count > hh_left_in_file(draft, ply->p))
        return hh_draft_fail(draft, "the file is too short for a list of %u: it is cut off", count);
    if (property->role == CORNERS && kind == STRIPS)
        return read_strips(draft, ply, property->type, count);

    for (uint32_t i = 0; i < count; i++) {
        double *value = &values[i % 2];
        if (!read_value(draft, ply, property->type, value)) return false;
        if (property->role == CORNERS) {
            if (!check_index(draft, ply, *value) ||
                !hh_draft_add_plain_corner(draft, (uint32_t)*value))
                return false;
        } else if (property->role == CORNER_TEXCOORDS && i % 2) {
            if (!hh_draft_add_value(draft, HH_ATTRIBUTE_TEXCOORD, values)) return false;
        }
    }
    return true;
}

static bool add_vertex(hh_draft *draft, const Element *element, const double *record) {
    return hh_draft_add_point(draft, record + X) &&
           (!has(element, NX, NZ) || hh_draft_set_value(draft, HH_ATTRIBUTE_NORMAL, record + NX)) &&
           (!has(element, U, V) || hh_draft_set_value(draft, HH_ATTRIBUTE_TEXCOORD, record + U)) &&
           (!has(element, RED, BLUE) ||
            hh_draft_set_value(draft, HH_ATTRIBUTE_COLOR, record + RED));
}

static uint32_t value_count(const hh_draft *draft, hh_attribute attribute) {
    return draft->channels[attribute].values.count / (uint32_t)hh_attribute_width(attribute);
}

static inline bool add_face(hh_draft *draft, const Element *element, const double *record,
                            uint32_t first_texcoord) {
    uint32_t count = draft->face.count / HH_CORNER_ATTRIBUTES, *corner = draft->face.items;
    // Blender and VTK write loose edges and points as short faces.
    if (count < 3) return hh_draft_add_face_or_segment(draft);
    bool has_texcoords = value_count(draft, HH_ATTRIBUTE_TEXCOORD) == first_texcoord + count;
    bool has_color = has(element, RED, BLUE);
    for (uint32_t i = 0; (has_texcoords || has_color) && i < count; i++) {
        if (has_texcoords) corner[HH_ATTRIBUTE_TEXCOORD] = first_texcoord + i;
        if (has_color) corner[HH_ATTRIBUTE_COLOR] = value_count(draft, HH_ATTRIBUTE_COLOR);
        corner += HH_CORNER_ATTRIBUTES;
    }
    return (!has_color || hh_draft_add_value(draft, HH_ATTRIBUTE_COLOR, record + RED)) &&
           hh_draft_add_face(draft);
}

// `record` keeps the defaults of the roles that the element lacks.
static inline bool read_record(hh_draft *draft, Ply *ply, const Element *element, double *record) {
    uint32_t first_texcoord = value_count(draft, HH_ATTRIBUTE_TEXCOORD);
    for (int i = 0; i < element->properties.count; i++) {
        const Property *property = &element->properties.items[i];
        if (property->length_type) {
            if (!read_list(draft, ply, element->kind, property)) return false;
        } else {
            if (!read_value(draft, ply, property->type, &record[property->role])) return false;
            record[property->role] *= property->scale;
        }
    }
    if (element->kind == VERTEX) return add_vertex(draft, element, record);
    if (element->kind == FACE) return add_face(draft, element, record, first_texcoord);
    if (element->kind != EDGE || !has(element, FROM, TO)) return true;
    return check_index(draft, ply, record[FROM]) && check_index(draft, ply, record[TO]) &&
           hh_draft_add_segment(draft, (uint32_t)record[FROM], (uint32_t)record[TO], true);
}

// Where both vertices and faces have them, the vertices' colours and the faces' texture coordinates
// are the finer ones.
static void choose_owners(Ply *ply) {
    unsigned held[EDGE + 1] = {0};
    for (int i = 0; i < ply->elements.count; i++)
        if (ply->elements.items[i].count)
            held[ply->elements.items[i].kind] |= ply->elements.items[i].roles;
    for (int i = 0; i < ply->elements.count; i++) {
        Element *element = &ply->elements.items[i];
        if (element->kind == FACE && held[VERTEX] & 1U << RED) element->roles &= ~(1U << RED);
        if (element->kind == VERTEX && held[FACE] & 1U << CORNER_TEXCOORDS)
            element->roles &= ~(1U << U);
    }
}

// Nearly all of most files is one of two kinds of record, which have a short road. Each function
// reads as many as it can, and leaves any other to read_record.

static bool is_plain_face(const Element *element, bool is_binary) {
    const Property *list = element->properties.items;
    return element->kind == FACE && element->properties.count == 1 &&
           (!is_binary ||
            (types[list->length_type].size == 1 && (list->type == INT32 || list->type == UINT32)));
}

static bool read_plain_triangles(hh_draft *draft, Ply *ply, Element *element) {
    uint32_t points[3], point_count = (uint32_t)ply->vertex_count, left = (uint32_t)element->count;
    const char *p = ply->p;
    for (const char *end; left; left--, p = end) {
        if (ply->is_binary) {
            if (*p != 3 || draft->end - p <= (int)sizeof points) break;
            end = p + 1 + sizeof points;
            memcpy(points, p + 1, sizeof points);
        } else {
            p = hh_skip_space(p);
            if (*p != '3' || !(end = hh_scan_plain_triangle(p + 1, points))) break;
        }
        if (points[0] >= point_count || points[1] >= point_count || points[2] >= point_count) break;
        if (!hh_draft_add_triangle(draft, points)) return false;
    }
    ply->p = p;
    element->count = left;
    return true;
}

static bool is_plain_vertex(const Element *element, bool is_binary) {
    bool is_plain = is_binary && element->kind == VERTEX && element->properties.count == 3;
    for (Role axis = X; is_plain && axis <= Z; axis++)
        is_plain = element->properties.items[axis].role == axis &&
                   element->properties.items[axis].type == FLOAT32;
    return is_plain;
}

static bool read_plain_vertices(hh_draft *draft, Ply *ply, Element *element) {
    float xyz[3];
    for (; element->count > 0 && draft->end - ply->p >= (int)sizeof xyz; element->count--) {
        memcpy(xyz, draft->at = ply->p, sizeof xyz);
        ply->p += sizeof xyz;
        if (!hh_draft_add_point(draft, (double[]){xyz[0], xyz[1], xyz[2]})) return false;
    }
    return true;
}

// A record that has not all arrived leaves nothing behind.
static bool read_whole_record(hh_draft *draft, Ply *ply, const Element *element, double *record) {
    hh_channel *texcoords = &draft->channels[HH_ATTRIBUTE_TEXCOORD];
    uint32_t corner_count = draft->corners.count, texcoord_count = texcoords->values.count;
    draft->at = ply->p = ply->is_binary ? ply->p : hh_skip_space(ply->p);
    if (read_record(draft, ply, element, record)) return true;
    draft->face.count = 0;
    draft->corners.count = corner_count;
    texcoords->values.count = texcoord_count;
    return false;
}

static bool parse(hh_draft *draft) {
    Ply *ply = draft->parser;
    ply->p = draft->at;
    for (; ply->element < ply->elements.count; ply->element++) {
        Element *element = &ply->elements.items[ply->element];
        double record[UNUSED + 1] = {[ALPHA] = 1};
        bool are_faces_plain = !ply->is_big_endian && is_plain_face(element, ply->is_binary);
        if (!ply->is_big_endian && is_plain_vertex(element, ply->is_binary) &&
            !read_plain_vertices(draft, ply, element))
            return false;
        for (; element->count > 0; element->count--) {
            if (are_faces_plain && !read_plain_triangles(draft, ply, element)) return false;
            if (!element->count) break;
            if (!read_whole_record(draft, ply, element, record)) return false;
        }
    }
    draft->at = ply->is_binary ? ply->p : hh_skip_space(ply->p);
    if (!ply->is_binary && hh_must_wait(draft, draft->at)) return false;
    draft->parse = NULL;
    // In text, values left over mean that those before them were read into the wrong places.
    if (!ply->is_binary && *draft->at)
        return hh_draft_fail(draft, "the file holds more than its header counts");
    if (hh_left_in_file(draft, draft->at) > 2)
        hh_draft_warn(draft, "more follows what the header counts, and is left out");
    return true;
}

bool hh_open_ply(hh_draft *draft) {
    Ply *ply = draft->parser = HH_NEW(&draft->arena, Ply, 1);
    if (!read_header(draft, ply) || !check_elements(draft, ply)) return false;
    choose_owners(ply);
    draft->coding = ply->is_binary ? HH_BINARY_FILE : HH_TEXT_FILE;
    draft->at = ply->p;
    draft->parse = parse;
    return HH_RESERVE(draft, draft->points, 3 * (uint32_t)ply->vertex_count) &&
           HH_RESERVE(draft, draft->corners, 3 * (uint32_t)ply->face_count);
}
