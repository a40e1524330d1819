// What the inspector draws over the picture: a primitive, the output of its steps, or defects.
#include "cpu/expand.h"
#include "inspect/inspect.h"
#include "inspect/space.h"

#include <cglm/box.h>
#include <stdlib.h>

// They differ in brightness as well as in hue, and the page's numbers can be read on the faces.
static const vec4 selected = {0.24F, 0.44F, 0.78F, 1}, neighbour = {0.36F, 0.26F, 0.55F, 1};
static const vec4 selected_line = {0.5F, 0.72F, 1, 1}, defect = {1, 0.25F, 0.55F, 1};
static const vec4 edge = {1, 1, 1, 1}, ghost = {0.85F, 0.55F, 0.55F, 1};
static const vec4 output_line = {0.55F, 1, 0.6F, 1};
static const vec4 output_faces[] = {{0.16F, 0.5F, 0.3F, 1}, {0.1F, 0.38F, 0.24F, 1}};

enum { FACES, LINES };

typedef struct {
    hh_marks *marks;
    struct {
        HH_LIST(float) positions, colors;
        HH_LIST(uint32_t) indices;
    } passes[2];
} Drawing;

static void add_vertex(Drawing *drawing, int pass, const float *point, const vec4 color) {
    hh_arena *arena = &drawing->marks->arena;
    uint32_t index = (uint32_t)drawing->passes[pass].indices.count;
    HH_PUSH(arena, drawing->passes[pass].indices, index);
    for (int i = 0; i < 3; i++) HH_PUSH(arena, drawing->passes[pass].positions, point[i]);
    for (int i = 0; i < 4; i++) HH_PUSH(arena, drawing->passes[pass].colors, color[i]);
}

static void add_line(Drawing *drawing, const float *from, const float *to, const vec4 color) {
    add_vertex(drawing, LINES, from, color);
    add_vertex(drawing, LINES, to, color);
}

// A point as a small cross, so that one pass of lines serves for points too.
static void add_cross(Drawing *drawing, const float *point, float size, const vec4 color) {
    float arm = size * (drawing->marks->is_alone ? drawing->marks->focus_radius : 1);
    for (int axis = 0; axis < 3; axis++) {
        vec3 from = {point[0], point[1], point[2]}, to = {point[0], point[1], point[2]};
        from[axis] -= arm;
        to[axis] += arm;
        add_line(drawing, from, to, color);
    }
}

// A point, a line or a triangle. With no `fill` a triangle is only outlined.
static void add_shape(Drawing *drawing, const float *corners[3], int count, const float *fill,
                      const vec4 outline) {
    if (count == HH_POINTS) add_cross(drawing, corners[0], 0.03F, outline);
    if (count == HH_LINES) add_line(drawing, corners[0], corners[1], outline);
    for (int i = 0; count == HH_TRIANGLES && i < count; i++) {
        if (fill) add_vertex(drawing, FACES, corners[i], fill);
        add_line(drawing, corners[i], corners[(i + 1) % count], outline);
    }
}

static void add_input(Drawing *drawing, const hh_feed *feed, uint32_t primitive, bool is_filled) {
    hh_primitive kind = feed->primitive;
    const float *corners[HH_TRIANGLES_ADJACENCY + 1] = {0}, *own[3] = {0};
    for (int i = 0; i <= (int)kind; i++) corners[i] = hh_corner(feed, primitive, i % (int)kind);
    int count = kind == HH_TRIANGLES_ADJACENCY ? 3 : kind == HH_LINES_ADJACENCY ? 2 : (int)kind;

    // In both layouts each neighbour is `count` inputs in a row, and starts at an even one.
    for (int i = 0; count < (int)kind && i < (int)kind; i += 2) {
        bool is_border = count == HH_TRIANGLES &&
                         glm_vec3_eqv((float *)corners[i + 1], (float *)corners[(i + 4) % 6]);
        if (!is_border)
            add_shape(drawing, corners + i, count, is_filled ? neighbour : NULL, neighbour);
    }
    for (int i = 0; i < count; i++) own[i] = corners[hh_own_corner(kind, i)];
    bool has_face = is_filled && count == HH_TRIANGLES;
    // An input point is often hidden in its own output, and needs a mark that reaches out of it.
    if (count == HH_POINTS)
        add_cross(drawing, own[0], 0.2F, edge);
    else
        add_shape(drawing, own, count, has_face ? selected : NULL, has_face ? edge : selected_line);
}

static void add_steps(Drawing *drawing, const hh_scene *scene, const hh_trace *trace, int steps) {
    int count = (int)scene->effect->program.stages[HH_GEOMETRY]->output;
    hh_space space = hh_scene_space(scene);
    for (int i = 0; i < steps && i < trace->steps.count; i++) {
        if (hh_strip_length(trace, i) < count) continue;
        const hh_step *step = &trace->steps.items[i];
        vec3 points[3];
        bool is_finite = true;
        for (int k = 0; k < count; k++) is_finite &= hh_step_point(&space, step - k, points[k]);
        if (is_finite)
            add_shape(drawing, (const float *[]){points[0], points[1], points[2]}, count,
                      step->is_dropped ? NULL : output_faces[i % 2],
                      step->is_dropped ? ghost : output_line);
    }
}

// Has the camera circle the primitive and all that it emits.
static void focus_on(hh_scene *scene, const hh_feed *feed, const hh_trace *trace,
                     hh_arena *scratch) {
    hh_marks *marks = &scene->state->marks;
    hh_space space = hh_scene_space(scene);
    int count = (int)feed->primitive;
    vec3 *points = HH_NEW(scratch, vec3, count + trace->steps.count);
    for (int i = 0; i < count; i++)
        glm_vec3_copy((float *)hh_corner(feed, marks->primitive, i), points[i]);
    for (int i = 0; i < trace->steps.count; i++)
        count += trace->steps.items[i].is_emit &&
                 hh_step_point(&space, &trace->steps.items[i], points[count]);

    vec3 box[2];
    glm_aabb_invalidate(box);
    for (int i = 0; i < count; i++) {
        glm_vec3_minv(box[0], points[i], box[0]);
        glm_vec3_maxv(box[1], points[i], box[1]);
    }
    glm_aabb_center(box, marks->focus);
    float radius = 0;
    for (int i = 0; i < count; i++)
        radius = glm_max(radius, glm_vec3_distance(points[i], marks->focus));
    // A lone point has no size, and a stray vertex must not carry the camera past the far plane.
    marks->focus_radius = glm_clamp(0.9F * radius, 0.002F, 100);
}

static bool mark_selection(hh_scene *scene, const hh_selection *selection, hh_arena *scratch,
                           hh_diagnostics *diagnostics) {
    hh_marks *marks = &scene->state->marks;
    bool is_stepping = selection->steps >= 0;
    marks->primitive = selection->primitive;
    marks->is_alone = selection->is_alone;
    marks->hides_effect = is_stepping;

    hh_draw draw;
    const hh_trace *trace = hh_trace_scene(scratch, scene, marks->primitive, &draw, diagnostics);
    if (trace && marks->is_alone) {
        focus_on(scene, &draw.feed, trace, scratch);
        // What a shader emits may depend on where the camera now is.
        trace = hh_trace_scene(scratch, scene, marks->primitive, &draw, diagnostics);
    }
    draw.first = marks->primitive;
    draw.count = 1;
    if (!trace || !hh_expand(&draw, NULL, &marks->counts, diagnostics)) return false;

    // A filled input would hide, or fight with, an output that lies in its plane.
    bool emits_faces = scene->effect->program.stages[HH_GEOMETRY]->output == HH_TRIANGLES;
    Drawing drawing = {.marks = marks};
    add_input(&drawing, &draw.feed, marks->primitive,
              !emits_faces || !(marks->is_alone || is_stepping));
    add_steps(&drawing, scene, trace, selection->steps);
    for (int pass = FACES; pass <= LINES; pass++) {
        hh_primitive primitive = pass == FACES ? HH_TRIANGLES : HH_LINES;
        uint32_t count = (uint32_t)drawing.passes[pass].indices.count;
        marks->passes[pass].serial = hh_next_serial(scene);
        marks->passes[pass].feed = (hh_feed){
            .vertex_count = count,
            .attributes = {[HH_ATTRIBUTE_POSITION] = drawing.passes[pass].positions.items,
                           [HH_ATTRIBUTE_COLOR] = drawing.passes[pass].colors.items},
            .primitive = primitive,
            .primitive_count = count / primitive,
            .indices = drawing.passes[pass].indices.items,
        };
    }
    return true;
}

// Starts new marks, and returns the old ones for `settle`.
static hh_marks set_aside(hh_scene *scene) {
    hh_marks old = scene->state->marks;
    scene->state->marks = (hh_marks){0};
    return old;
}

// Keeps the new marks if they were made, or else the old ones.
static bool settle(hh_scene *scene, hh_marks old, bool are_made) {
    hh_marks kept = are_made ? scene->state->marks : old;
    if (are_made) scene->state->marks = old;
    hh_clear_marks(scene);
    scene->state->marks = kept;
    return are_made;
}

bool hh_scene_select(hh_scene *scene, const hh_selection *selection, hh_diagnostics *diagnostics) {
    hh_arena scratch = {0};
    hh_marks old = set_aside(scene);
    bool are_made = !selection || mark_selection(scene, selection, &scratch, diagnostics);
    hh_arena_free(&scratch);
    return settle(scene, old, are_made);
}

// The marks get vertices of their own, so that a few defects do not upload a large mesh again.
static bool mark_finding(hh_scene *scene, const hh_finding *finding, hh_diagnostics *diagnostics) {
    hh_draw draw;
    size_t count = (size_t)finding->primitive_count * finding->primitive;
    if (!count) return true;
    if (!hh_scene_draw(scene, &draw, diagnostics)) return false;
    hh_marks *marks = &scene->state->marks;
    float *positions = marks->memory = calloc(count, (3 + 4 + 1) * sizeof(float));
    if (!positions) return hh_fail(diagnostics, "there is not enough memory to mark so many");
    float *colors = positions + 3 * count;
    uint32_t *indices = (uint32_t *)(colors + 4 * count);
    for (size_t i = 0; i < count; i++) {
        const float *point =
            draw.feed.attributes[HH_ATTRIBUTE_POSITION] + 3 * (size_t)finding->indices[i];
        glm_vec3_copy((float *)point, positions + 3 * i);
        glm_vec4_ucopy((float *)defect, colors + 4 * i);
        indices[i] = (uint32_t)i;
    }
    int pass = finding->primitive == HH_TRIANGLES ? FACES : LINES;
    marks->passes[pass].serial = hh_next_serial(scene);
    marks->passes[pass].feed = (hh_feed){
        .vertex_count = (uint32_t)count,
        .attributes = {[HH_ATTRIBUTE_POSITION] = positions, [HH_ATTRIBUTE_COLOR] = colors},
        .primitive = finding->primitive,
        .primitive_count = finding->primitive_count,
        .indices = indices,
    };
    return true;
}

const hh_findings *hh_scene_findings(hh_scene *scene, hh_diagnostics *diagnostics) {
    hh_scene_state *state = scene->state;
    if (state->has_findings) return &state->findings;
    state->findings = (hh_findings){0};
    state->has_findings = hh_mesh_findings(scene->mesh, &state->findings, diagnostics);
    if (state->has_findings) return &state->findings;
    hh_findings_free(&state->findings);
    return NULL;
}

bool hh_scene_mark_finding(hh_scene *scene, hh_finding_kind kind, hh_diagnostics *diagnostics) {
    const hh_findings *findings = hh_scene_findings(scene, diagnostics);
    if (!findings) return false;
    hh_marks old = set_aside(scene);
    return settle(scene, old, mark_finding(scene, &findings->kinds[kind], diagnostics));
}
