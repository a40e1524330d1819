// Layout qualifiers, among them those that shape geometry and tessellation shaders.
#include "glsl/check/checks.h"
#include "glsl/check/errors.h"
#include "glsl/read/cursor.h"
#include "glsl/read/grammar.h"
#include "glsl/read/word_lists.h"

// In the order of LayoutWord.
#define EVERYDAY_WORDS                                                                     \
    "max_vertices points lines triangles lines_adjacency invocations triangles_adjacency " \
    "line_strip triangle_strip vertices quads isolines equal_spacing "                     \
    "fractional_even_spacing fractional_odd_spacing ccw cw point_mode location "
#define RARE_WORDS                                                                        \
    "origin_upper_left pixel_center_integer stream index "                                \
    "binding shared packed std140 std430 row_major column_major depth_any depth_greater " \
    "depth_less depth_unchanged offset xfb_buffer xfb_offset xfb_stride align "           \
    "early_fragment_tests "
#define LAYOUT_WORDS EVERYDAY_WORDS RARE_WORDS

typedef enum {
    MAX_VERTICES,
    POINTS,
    LINES,
    TRIANGLES,
    LINES_ADJACENCY,
    INVOCATIONS,
    TRIANGLES_ADJACENCY,
    LINE_STRIP,
    TRIANGLE_STRIP,
    VERTICES,
    QUADS,
    ISOLINES,
    EQUAL_SPACING,
    FRACTIONAL_EVEN_SPACING,
    FRACTIONAL_ODD_SPACING,
    CCW,
    CW,
    POINT_MODE,
    LOCATION,
    ORIGIN_UPPER_LEFT,
    PIXEL_CENTER_INTEGER,
    STREAM,
    INDEX,
    BINDING,
    SHARED,
    COLUMN_MAJOR = SHARED + 5,
    LAYOUT_WORD_COUNT = COLUMN_MAJOR + 11,
} LayoutWord;

static const hh_topology input_topologies[LAYOUT_WORD_COUNT] = {
    [POINTS] = HH_POINTS,
    [LINES] = HH_LINES,
    [TRIANGLES] = HH_TRIANGLES,
    [LINES_ADJACENCY] = HH_LINES_ADJACENCY,
    [TRIANGLES_ADJACENCY] = HH_TRIANGLES_ADJACENCY,
};
static const hh_topology output_topologies[LAYOUT_WORD_COUNT] = {
    [POINTS] = HH_POINTS, [LINE_STRIP] = HH_LINES, [TRIANGLE_STRIP] = HH_TRIANGLES};

// layout = "layout" "(" layout-item { "," layout-item } ")"
// layout-item = name [ "=" assignment ]
void glsl_layout(Compiler *c, Layout *layout) {
    glsl_expect(c, '(');
    for (const Token *name = glsl_expect_name(c); name; name = glsl_further_name(c)) {
        char *lower = hh_copy_string(&c->scratch, name->name->text, name->name->length);
        for (char *at = lower; *at; at++) *at = (char)(*at >= 'A' && *at <= 'Z' ? *at | ' ' : *at);
        LayoutItem item = {name, glsl_word_index(LAYOUT_WORDS, lower), -1};
        if (glsl_accept(c, '=')) {
            hh_node *value = glsl_assignment(c);
            if (!glsl_constant_integer(c, value, name->name->text, &item.value)) item.value = 1;
            if (value->kind != HH_LITERAL) glsl_since(c, &value->place, 440, "a computed layout");
        }
        if (item.word < 0) {
            for (const char *words = LAYOUT_WORDS; *words;)
                glsl_name(&c->names, &c->owners.layout_words, glsl_next_word(&c->scratch, &words))
                    ->value = c;
            glsl_error(c, &name->place, "unknown layout '%s'%s", name->name->text,
                       glsl_suggest(&c->names, &c->owners.layout_words, lower, NULL));
            c->has_lost_declarations = true;
        } else {
            HH_PUSH(&c->scratch, *layout, item);
        }
    }
    glsl_expect(c, ')');
}

static int agree(Compiler *c, const LayoutItem *item, int earlier, int value) {
    if (earlier == value) return value;
    glsl_error(c, &item->name->place, "this '%s' disagrees with an earlier layout",
               item->name->name->text);
    return earlier;
}

static int in_range(Compiler *c, const LayoutItem *item, int least, int most) {
    if (item->value >= least && item->value <= most) return item->value;
    glsl_error(c, &item->name->place, "'%s' needs a value from %d to %d", item->name->name->text,
               least, most);
    return least;
}

static bool apply_geometry_layout(Compiler *c, const LayoutItem *item, bool is_input) {
    hh_shader *shader = c->shader;
    int word = item->word;
    hh_topology input = input_topologies[word], output = output_topologies[word];
    if (!is_input && word == MAX_VERTICES) {
        int count = in_range(c, item, 0, HH_MAX_VERTICES);
        if (shader->max_vertices_place.line) count = agree(c, item, shader->max_vertices, count);
        shader->max_vertices = count;
        shader->max_vertices_place = item->name->place;
    } else if (is_input && word == INVOCATIONS) {
        glsl_leave_core(c);
        int count = in_range(c, item, 1, HH_MAX_INVOCATIONS);
        shader->invocations =
            shader->invocations ? agree(c, item, shader->invocations, count) : count;
        glsl_since(c, &item->name->place, 400, "invocations");
    } else if (is_input && input) {
        shader->input = shader->input ? agree(c, item, (int)shader->input, (int)input) : (int)input;
        glsl_set_corners(c, &c->inputs, hh_corners(shader->input));
    } else if (!is_input && output) {
        shader->output =
            shader->output ? agree(c, item, (int)shader->output, (int)output) : (int)output;
    } else {
        return false;
    }
    return true;
}

static bool apply_evaluation_layout(Compiler *c, const LayoutItem *item) {
    hh_tess_mode *mode = &c->shader->tess_mode;
    int word = item->word;
    int domain = word == TRIANGLES  ? HH_DOMAIN_TRIANGLES
                 : word == QUADS    ? HH_DOMAIN_QUADS
                 : word == ISOLINES ? HH_DOMAIN_ISOLINES
                                    : HH_NO_DOMAIN;
    if (domain) {
        mode->domain = mode->domain ? agree(c, item, (int)mode->domain, domain) : domain;
    } else if (word >= EQUAL_SPACING && word <= FRACTIONAL_ODD_SPACING) {
        int spacing = HH_EQUAL_SPACING + word - EQUAL_SPACING;
        mode->spacing = c->has_spacing ? agree(c, item, (int)mode->spacing, spacing) : spacing;
        c->has_spacing = true;
    } else if (word == CW || word == CCW) {
        mode->is_clockwise =
            c->has_winding ? agree(c, item, mode->is_clockwise, word == CW) : word == CW;
        c->has_winding = true;
    } else if (word == POINT_MODE) {
        mode->is_point_mode = true;
    } else {
        return false;
    }
    return true;
}

// Takes an item of `layout(...) in;` or `layout(...) out;`. Returns false if it does not belong.
static bool apply_stage_layout(Compiler *c, const LayoutItem *item, bool is_input) {
    hh_shader *shader = c->shader;
    if (shader->stage == HH_GEOMETRY) return apply_geometry_layout(c, item, is_input);
    if (shader->stage == HH_TESS_EVALUATION) return is_input && apply_evaluation_layout(c, item);
    if (shader->stage != HH_TESS_CONTROL || is_input || item->word != VERTICES) return false;
    int count = in_range(c, item, 1, HH_MAX_PATCH_VERTICES);
    shader->output_vertices =
        shader->output_vertices ? agree(c, item, shader->output_vertices, count) : count;
    glsl_set_corners(c, &c->outputs, shader->output_vertices);
    return true;
}

// Takes any other item. Most say how memory or feedback is laid out, which changes no picture.
static bool apply_other_layout(Compiler *c, const LayoutItem *item, Qualifiers *qualifiers) {
    const hh_place *place = &item->name->place;
    bool is_fragment = c->shader->stage == HH_FRAGMENT;
    bool is_uniform = qualifiers->bits & Q_UNIFORM, is_input = qualifiers->bits & Q_IN;
    if (item->word == LOCATION) {
        bool is_outer = is_input ? c->shader->stage == HH_VERTEX : is_fragment;
        qualifiers->location = in_range(c, item, 0, HH_MAX_VALUE_WORDS);
        glsl_since(c, place, is_uniform ? 430 : is_outer ? 330 : 410, "this layout(location)");
        return true;
    }
    switch (item->word) {
    case ORIGIN_UPPER_LEFT: return c->shader->origin_upper_left = is_fragment && is_input;
    case PIXEL_CENTER_INTEGER: return c->shader->pixel_center_integer = is_fragment && is_input;
    case STREAM:
    case INDEX:
        if (item->value)
            glsl_error(c, place, "only %s 0 is supported: Hedgehog draws one view",
                       item->name->name->text);
        glsl_leave_core(c);
        return true;
    default:
        if (item->word >= SHARED && item->word <= COLUMN_MAJOR)
            return !(qualifiers->bits & DIRECTIONS);
        if (item->word < LOCATION) return false;
        glsl_since(c, place, 420, item->name->name->text);
        return true;
    }
}

static const char *layout_cure(hh_stage stage, int word, bool is_bare, bool is_input) {
    if (word >= LOCATION) return "";
    if (hh_is_tessellation_stage(stage) || (word >= VERTICES && stage != HH_GEOMETRY))
        return "; a control shader has a line such as 'layout(vertices = 3) out;', and an "
               "evaluation shader one such as 'layout(triangles, equal_spacing, ccw) in;'";
    is_bare &= stage == HH_GEOMETRY;
    if (is_bare && !is_input && word == LINES) return "; did you mean 'line_strip'?";
    if (is_bare && !is_input && word == TRIANGLES) return "; did you mean 'triangle_strip'?";
    if (is_bare && is_input && word == LINE_STRIP) return "; did you mean 'lines'?";
    if (is_bare && is_input && word == TRIANGLE_STRIP) return "; did you mean 'triangles'?";
    return "; a geometry shader has lines such as 'layout(triangles) in;' and "
           "'layout(triangle_strip, max_vertices = 3) out;'";
}

void glsl_apply_layout(Compiler *c, Layout layout, Qualifiers *qualifiers) {
    unsigned direction = qualifiers->bits & DIRECTIONS;
    bool is_bare = direction && glsl_peek(c) == ';' && !c->cursor.function;
    for (int i = 0; i < layout.count; i++) {
        const LayoutItem *item = &layout.items[i];
        bool is_repeated = i && item->word == item[-1].word && c->version < 420 && !c->is_lenient;
        if (!is_repeated && ((is_bare && apply_stage_layout(c, item, direction == Q_IN)) ||
                             apply_other_layout(c, item, qualifiers)))
            continue;
        glsl_error(c, &item->name->place, "'%s' does not belong in this layout%s",
                   item->name->name->text,
                   layout_cure(c->shader->stage, item->word, is_bare, direction == Q_IN));
        c->has_lost_declarations = true;
    }
}
