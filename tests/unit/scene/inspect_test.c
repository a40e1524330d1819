#include "fixture.h"

#include "inspect/inspect.h"

#include <math.h>

static const char fan[] = "layout(points) in; layout(line_strip, max_vertices = 2) out;\n"
                          "struct Tip { bool is; int at[2]; }; out float gAge;\n"
                          "void main() { for (int i = 0; i < 3; i++) {\n"
                          "  Tip tip = Tip(i == 2, int[](i, 7)); gAge = 1.0 / float(i);\n"
                          "  gl_Position = vec4(i, 0, gl_in[0].gl_Position.z, 2); EmitVertex(); }\n"
                          "  EndPrimitive(); }";

TEST(a_trace_lists_each_step_with_its_values) {
    use_shaders("in vec4 pos; void main() { gl_Position = pos; }", fan, NULL);
    use_obj("v 0.5 0.5 0\nv 1 1 1\n");
    use_camera("none");
    const char *json = hh_scene_trace(&arena, scene, 0, &diagnostics);
    assert_contains(json, "\"inputs\":[\n{\"gl_Position\":[0.5,0.5,0,1]");
    assert_contains(json, "\"corners\":[[0.75,0.25]]");
    assert_contains(json, "\"outputs\":{\"gl_Position\":[0,0,0,2],\"gAge\":\"inf\"}");
    assert_contains(
        json,
        "{\"kind\":\"emit\",\"file\":\"shader.geom\",\"line\":6,\"dropped\":true,\"invocation\":0,"
        "\"outputs\":{\"gl_Position\":[2,0,0,2],\"gAge\":0.5},"
        "\"locals\":{\"i\":2,\"tip\":{\"is\":true,\"at\":[2,7]}},"
        "\"kept\":[],\"unwritten\":[],\"screen\":[1,0.5],\"joins\":[1]}");
    assert_contains(json, "{\"kind\":\"end\",\"file\":\"shader.geom\",\"line\":7,");
}

TEST(a_trace_leaves_out_what_an_inner_variable_hides) {
    use_shaders(NULL,
                "layout(points) in; layout(points, max_vertices = 1) out; int a = 1, b = 2;"
                "void put(int c) { int a = 5; { int c = 6; EmitVertex(); } }"
                "void main() { int c = 3; gl_Position = vec4(0); put(4); }",
                NULL);
    assert_contains(hh_scene_trace(&arena, scene, 0, &diagnostics),
                    "\"locals\":{\"b\":2,\"main.c\":3,\"a\":5,\"c\":6}");
}

TEST(refuses_a_primitive_past_the_last) {
    use_declarations("");
    assert_null(hh_scene_trace(&arena, scene, 1, &diagnostics));
    assert_only_diagnostic(0, "no triangle 1");
}

// Where the middle of each output primitive lies in the picture.
static int pick_middle(Table table, int primitive, int corners) {
    float sum[4] = {0};
    for (int i = 0; i < 4 * corners; i++) sum[i % 4] += table.values[4 * corners * primitive + i];
    return hh_scene_pick(scene, (1 + sum[0] / sum[3]) / 2, (1 - sum[1] / sum[3]) / 2);
}

TEST(picks_the_nearest_triangle_under_the_pointer) {
    use_declarations("");
    use_obj("v -1 -1 -1\nv 1 -1 -1\nv 0 1 -1\nv -1 -1 1\nv 1 -1 1\nv 0 1 1\nf 1 2 3\nf 4 5 6\n");
    use_camera("0,0,3");
    assert_int_equal(hh_scene_pick(scene, 0.5F, 0.5F), 1);
    assert_int_equal(hh_scene_pick(scene, 0.02F, 0.02F), -1);
    use_camera("180,0,3");
    assert_int_equal(hh_scene_pick(scene, 0.5F, 0.5F), 0);
    // From between the two, the one behind the eye does not count.
    use_camera("0,0,0.2");
    assert_int_equal(hh_scene_pick(scene, 0.5F, 0.5F), 0);
}

TEST(picks_each_triangle_of_a_grid_where_it_is_drawn) {
    use_declarations("");
    use_shape("grid");
    use_camera("30,40,3");
    Table table = expanded();
    for (int i = 0; i < table.rows / 3; i += 37) assert_int_equal(pick_middle(table, i, 3), i);
}

TEST(picks_lines_and_points) {
    use_shaders(
        NULL,
        "layout(lines) in; layout(points, max_vertices = 2) out; void main() {\n"
        "  for (int i = 0; i < 2; i++) { gl_Position = gl_in[i].gl_Position; EmitVertex(); }}",
        NULL);
    use_shape("helix");
    assert_int_equal(pick_middle(expanded(), 40, 2), 40);
    assert_int_equal(hh_scene_pick(scene, 0, 0), -1);

    use_shaders(NULL,
                "layout(points) in; layout(points, max_vertices = 1) out;\n"
                "void main() { gl_Position = gl_in[0].gl_Position; EmitVertex(); }",
                NULL);
    assert_int_equal(pick_middle(expanded(), 17, 1), 17);
}

static uint32_t marked(hh_topology topology) {
    return marks_draw(topology).count;
}

TEST(marks_a_triangle_and_its_neighbours_but_none_across_a_border) {
    use_shaders(NULL,
                "layout(triangles_adjacency) in; layout(points, max_vertices = 1) out;\n"
                "void main() {}",
                NULL);
    use_shape("cube");
    assert_true(hh_scene_select(scene, &(hh_selection){3, false, -1}, &diagnostics));
    assert_int_equal(marked(HH_TRIANGLES), 4);
    assert_false(hh_scene_select(scene, &(hh_selection){12, false, -1}, &diagnostics));
    assert_int_equal(marked(HH_TRIANGLES), 4);

    use_shape("square");
    assert_null(marks_draw(HH_TRIANGLES).pipeline);
    assert_true(hh_scene_select(scene, &(hh_selection){0, false, -1}, &diagnostics));
    assert_int_equal(marked(HH_TRIANGLES), 2);
}

TEST(shows_a_primitive_alone_and_large) {
    use_declarations("#pragma hedgehog surface");
    use_shape("knot");
    const float *before = expanded().values;
    assert_true(hh_scene_select(scene, &(hh_selection){500, true, -1}, &diagnostics));
    hh_draw alone = effect_draw();
    assert_null(surface_draw().pipeline);
    assert_int_equal(alone.first, 500);
    assert_int_equal(alone.count, 1);
    // The shader's own output is as before, and only the lens makes it large.
    const float *corners = expanded().values + 500 * 12;
    assert_memory_equal(corners, before + 500 * 12, 12 * sizeof *corners);
    float farthest = 0;
    for (const float *row = corners; row < corners + 12; row += 4)
        for (int axis = 0; axis < 2; axis++)
            farthest = fmaxf(farthest, fabsf(row[axis] / row[3] - alone.lens.centre[axis]) *
                                           alone.lens.scale);
    assert_true(farthest > 0.7 && farthest < 1);
    assert_int_equal(hh_scene_pick(scene, 0.5F, 0.02F), -1);

    assert_true(hh_scene_select(scene, NULL, &diagnostics));
    assert_non_null(surface_draw().pipeline);
}

TEST(the_output_grows_with_the_steps) {
    use_shaders(NULL, fan, NULL);
    static const uint32_t lines_after[] = {0, 0, 1, 2, 2}, cross = 3;
    for (int steps = 0; steps < HH_COUNT(lines_after); steps++) {
        assert_true(hh_scene_select(scene, &(hh_selection){0, true, steps}, &diagnostics));
        assert_int_equal(marked(HH_LINES), cross + lines_after[steps]);
        assert_int_equal(effect_draw().count, 0);
        assert_int_equal(hh_scene_counts(scene, &(hh_counts){0})->most_asked, 3);
    }
}

TEST(marks_the_border_of_a_mesh) {
    use_declarations("");
    use_shape("square");
    assert_true(
        hh_scene_mark_finding(scene, HH_BOUNDARY_EDGES, &(hh_defect_places){0}, &diagnostics));
    assert_int_equal(marked(HH_LINES), 4);
    assert_true(
        hh_scene_mark_finding(scene, HH_NONMANIFOLD_EDGES, &(hh_defect_places){0}, &diagnostics));
    assert_int_equal(marked(HH_LINES), 0);

    use_shape("triangle");
    assert_int_equal(hh_scene_findings(scene, &diagnostics)->kinds[HH_BOUNDARY_EDGES].count, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCENE(a_trace_lists_each_step_with_its_values),
        WITH_SCENE(a_trace_leaves_out_what_an_inner_variable_hides),
        WITH_SCENE(refuses_a_primitive_past_the_last),
        WITH_SCENE(picks_the_nearest_triangle_under_the_pointer),
        WITH_SCENE(picks_each_triangle_of_a_grid_where_it_is_drawn),
        WITH_SCENE(picks_lines_and_points),
        WITH_SCENE(marks_a_triangle_and_its_neighbours_but_none_across_a_border),
        WITH_SCENE(shows_a_primitive_alone_and_large),
        WITH_SCENE(the_output_grows_with_the_steps),
        WITH_SCENE(marks_the_border_of_a_mesh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
