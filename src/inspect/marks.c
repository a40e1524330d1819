// What the inspector draws over the picture for a selection: the primitive, and the output of its
// steps.
#include "cpu/expand.h"
#include "inspect/inspect.h"
#include "inspect/space.h"

#include <cglm/vec3.h>

// They differ in brightness as well as in hue, and the page's numbers can be read on the faces.
static const vec4 selected = {0.24F, 0.44F, 0.78F, 1}, neighbour = {0.36F, 0.26F, 0.55F, 1};
static const vec4 selected_line = {0.5F, 0.72F, 1, 1};
static const vec4 edge = {1, 1, 1, 1}, ghost = {0.85F, 0.55F, 0.55F, 1};
static const vec4 output_line = {0.55F, 1, 0.6F, 1};
static const vec4 output_faces[] = {{0.16F, 0.5F, 0.3F, 1}, {0.1F, 0.38F, 0.24F, 1}};

// Separate primitives of one kind, in the mesh's space.
typedef struct {
    HH_LIST(float) positions, colors;
    HH_LIST(uint32_t) indices;
} Shapes;

typedef struct {
    hh_marks *marks;
    float scale; // Of the crosses that stand for points.
    Shapes faces, lines;
} Drawing;

static void add_vertex(Drawing *drawing, Shapes *shapes, const float *point, const vec4 color) {
    hh_arena *arena = &drawing->marks->arena;
    uint32_t index = (uint32_t)shapes->indices.count;
    HH_PUSH(arena, shapes->indices, index);
    for (int i = 0; i < 3; i++) HH_PUSH(arena, shapes->positions, point[i]);
    for (int i = 0; i < 4; i++) HH_PUSH(arena, shapes->colors, color[i]);
}

static void add_line(Drawing *drawing, const float *from, const float *to, const vec4 color) {
    add_vertex(drawing, &drawing->lines, from, color);
    add_vertex(drawing, &drawing->lines, to, color);
}

// A point as a small cross, so that one draw of lines serves for points too.
static void add_cross(Drawing *drawing, const float *point, float size, const vec4 color) {
    float arm = size * drawing->scale;
    for (int axis = 0; axis < 3; axis++) {
        vec3 from = {point[0], point[1], point[2]}, to = {point[0], point[1], point[2]};
        from[axis] -= arm;
        to[axis] += arm;
        add_line(drawing, from, to, color);
    }
}

// A point, a line or a triangle. With no `fill` a triangle is only outlined.
static void add_shape(Drawing *drawing, const float *corners[3], hh_topology shape,
                      const float *fill, const vec4 outline) {
    if (shape == HH_POINTS) add_cross(drawing, corners[0], 0.03F, outline);
    if (shape == HH_LINES) add_line(drawing, corners[0], corners[1], outline);
    for (int i = 0; shape == HH_TRIANGLES && i < 3; i++) {
        if (fill) add_vertex(drawing, &drawing->faces, corners[i], fill);
        add_line(drawing, corners[i], corners[(i + 1) % 3], outline);
    }
}

static void add_input(Drawing *drawing, hh_primitive input, vec3 *points, bool is_filled) {
    const hh_topology_info *topology = &hh_topologies[input.kind];
    hh_topology shape = topology->shape;
    const float *corners[HH_MOST_CORNERS + 1] = {0}, *own[3] = {0};
    for (int i = 0; i <= input.corners; i++) corners[i] = points[i % input.corners];

    // In both layouts with adjacency a neighbour is some inputs in a row, from an even one on.
    for (int i = 0; shape != input.kind && i < input.corners; i += 2) {
        bool is_border = shape == HH_TRIANGLES && glm_vec3_eqv(points[i + 1], points[(i + 4) % 6]);
        if (!is_border)
            add_shape(drawing, corners + i, shape, is_filled ? neighbour : NULL, neighbour);
    }
    for (int i = 0; i < hh_corners(shape); i++) own[i] = corners[topology->own_corners[i]];
    bool has_face = is_filled && shape == HH_TRIANGLES;
    // An input point is often hidden in its own output, and needs a mark that reaches out of it.
    if (shape == HH_POINTS)
        add_cross(drawing, own[0], 0.2F, edge);
    else
        add_shape(drawing, own, shape, has_face ? selected : NULL, has_face ? edge : selected_line);
}

static void add_steps(Drawing *drawing, const hh_space *space, hh_primitive output,
                      const hh_trace *trace) {
    for (int i = 0; i < drawing->marks->steps && i < trace->steps.count; i++) {
        if (hh_strip_length(trace, i) < output.corners) continue;
        const hh_step *step = &trace->steps.items[i];
        vec3 points[3];
        bool is_finite = true;
        for (int k = 0; k < output.corners; k++)
            is_finite &= hh_step_point(space, step - k, points[k]);
        if (is_finite)
            add_shape(drawing, (const float *[]){points[0], points[1], points[2]}, output.kind,
                      step->is_dropped ? NULL : output_faces[i % 2],
                      step->is_dropped ? ghost : output_line);
    }
}

typedef struct {
    vec2 least, most; // In normalised device coordinates.
} Box;

static void enclose(Box *box, const vec4 clip) {
    vec2 screen;
    if (!hh_clip_to_screen(clip, screen)) return;
    for (int axis = 0; axis < 2; axis++) {
        box->least[axis] = glm_min(box->least[axis], clip[axis] / clip[3]);
        box->most[axis] = glm_max(box->most[axis], clip[axis] / clip[3]);
    }
}

// Fits the primitive and all that it emits into the picture. The eye stays where it is, since what
// a shader emits may depend on that. `zoom` is how much closer the user has come since.
static hh_lens fit_lens(vec4 *inputs, int corners, const hh_trace *trace, float zoom) {
    static const float filled = 0.8F, most_scale = 500;
    Box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < corners; i++) enclose(&box, inputs[i]);
    for (int i = 0; i < trace->steps.count; i++) {
        vec4 clip;
        hh_step_position(&trace->steps.items[i], clip);
        if (trace->steps.items[i].is_emit) enclose(&box, clip);
    }
    if (box.least[0] > box.most[0]) return (hh_lens){.scale = 1};
    float side = glm_max(box.most[0] - box.least[0], box.most[1] - box.least[1]);
    return (hh_lens){{(box.least[0] + box.most[0]) / 2, (box.least[1] + box.most[1]) / 2},
                     zoom * glm_min(2 * filled / side, most_scale)};
}

static hh_source source_of(hh_scene *scene, const Shapes *shapes, hh_topology topology) {
    uint32_t count = (uint32_t)shapes->indices.count;
    hh_feed feed = {
        .vertex_count = count,
        .attributes = {[HH_ATTRIBUTE_POSITION] = shapes->positions.items,
                       [HH_ATTRIBUTE_COLOR] = shapes->colors.items},
        .primitive = hh_primitive_of(topology),
        .primitive_count = count / (uint32_t)hh_corners(topology),
        .indices = shapes->indices.items,
    };
    return (hh_source){feed, hh_next_serial(scene)};
}

static bool draw_selection(hh_scene *scene, hh_marks *marks, hh_arena *scratch,
                           hh_diagnostics *diagnostics) {
    hh_draw draw;
    const hh_trace *trace = hh_trace_scene(scratch, scene, marks->primitive, &draw, diagnostics);
    if (!trace) return false;
    hh_take_snapshot(&marks->source, &draw);
    draw.first = marks->primitive;
    draw.count = 1;
    if (!hh_expand(&draw, NULL, &marks->counts, diagnostics)) return false;

    hh_space space = hh_scene_space(scene);
    hh_primitive input = draw.feed.primitive, output = hh_output_primitive(&draw);
    vec4 clips[HH_MOST_CORNERS];
    vec3 points[HH_MOST_CORNERS];
    for (int i = 0; i < input.corners; i++) {
        hh_input_position(scene, &draw, trace, marks->primitive, i, clips[i]);
        hh_point_from_clip(&space, clips[i], points[i]);
    }
    if (marks->is_alone)
        marks->lens =
            fit_lens(clips, input.corners, trace, marks->distance / scene->camera.distance);

    Drawing drawing = {marks, marks->is_alone ? 1 / marks->lens.scale : 1};
    // A filled input would hide, or fight with, an output that lies in its plane.
    add_input(&drawing, input, points,
              output.kind != HH_TRIANGLES || !(marks->is_alone || marks->steps >= 0));
    add_steps(&drawing, &space, output, trace);
    marks->faces = source_of(scene, &drawing.faces, HH_TRIANGLES);
    marks->lines = source_of(scene, &drawing.lines, HH_LINES);
    return true;
}

static bool update_marks(hh_scene *scene, hh_diagnostics *diagnostics);

// After an error the scene keeps its marks.
static bool mark(hh_scene *scene, hh_selection selection, float distance,
                 hh_diagnostics *diagnostics) {
    hh_marks marks = {.primitive = selection.primitive,
                      .steps = selection.steps,
                      .is_alone = selection.is_alone,
                      .distance = distance,
                      .update = update_marks};
    hh_arena scratch = {0};
    bool are_made = draw_selection(scene, &marks, &scratch, diagnostics);
    hh_arena_free(&scratch);
    hh_marks_free(are_made ? &scene->state->marks : &marks);
    if (are_made) scene->state->marks = marks;
    return are_made;
}

static bool update_marks(hh_scene *scene, hh_diagnostics *diagnostics) {
    hh_marks *marks = &scene->state->marks;
    hh_draw draw;
    if (!hh_scene_draw(scene, &draw, diagnostics)) return false;
    if (!hh_take_snapshot(&marks->source, &draw)) return true;
    return mark(scene, (hh_selection){marks->primitive, marks->is_alone, marks->steps},
                marks->distance, diagnostics);
}

bool hh_scene_select(hh_scene *scene, const hh_selection *selection, hh_diagnostics *diagnostics) {
    if (!selection) {
        hh_clear_marks(scene);
        return true;
    }
    // Stepping through one primitive keeps the zoom.
    const hh_marks *marks = &scene->state->marks;
    bool stays = marks->is_alone && selection->is_alone && marks->primitive == selection->primitive;
    return mark(scene, *selection, stays ? marks->distance : scene->camera.distance, diagnostics);
}
