// Programs with no geometry shader, and the settings that they lean on, as the inspector and the
// exports meet them.
#include "fixture.h"

#include "export/export.h"
#include "inspect/inspect.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// The triangle twice: instance 0 on the left and instance 1 on the right, until the clock lifts it.
static void use_two_triangles(void) {
    use_shaders("#pragma hedgehog instances 2\n"
                "in vec3 aPosition; uniform float uTime; void main() {\n"
                "  vec2 shift = vec2(gl_InstanceID - 0.5, uTime * gl_InstanceID);\n"
                "  gl_Position = vec4(0.25 * aPosition.xy + shift, 0, 1); }",
                NULL, NULL);
    use_obj("v -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 2 3\n");
    use_camera("none");
    scene->time = 0;
}

TEST(picks_an_instance_where_the_vertex_shader_puts_it) {
    use_two_triangles();
    assert_int_equal(hh_scene_pick(scene, 0.25F, 0.5F), 0);
    assert_int_equal(hh_scene_pick(scene, 0.75F, 0.5F), 1);
    assert_int_equal(hh_scene_pick(scene, 0.5F, 0.5F), -1);
}

TEST(a_trace_has_a_step_for_each_corner) {
    use_two_triangles();
    const char *json = hh_scene_trace(&arena, scene, 1, &diagnostics);
    assert_contains(json, "\"gl_InstanceID\":1");
    assert_contains(json, "\"kind\":\"vertex\"");
    assert_contains(json,
                    "\"outputs\":{\"gl_Position\":[0.5,0.25,0,1]},\"locals\":{\"shift\":[0.5,0]}");
}

static float height_of_marks(void) {
    return marks_draw(HH_TRIANGLES).feed.attributes[HH_ATTRIBUTE_POSITION][1];
}

TEST(marks_follow_a_primitive_that_the_clock_moves) {
    use_two_triangles();
    assert_true(hh_scene_select(scene, &(hh_selection){1, false, -1}, &diagnostics));
    assert_float_equal(height_of_marks(), -0.25, 1e-6);
    scene->time = 0.5;
    assert_float_equal(height_of_marks(), 0.25, 1e-6);
}

TEST(refuses_more_instances_than_a_draw_can_number) {
    use_shaders("#pragma hedgehog instances 1000000\n"
                "in vec4 aPosition; void main() { gl_Position = aPosition; }",
                NULL, NULL);
    use_shape("knot");
    hh_draw draw;
    assert_false(hh_scene_draw(scene, &draw, &diagnostics));
    assert_only_diagnostic(2, "so many instances");
}

static bool ignore(void *context, const char *bytes, size_t size) {
    return context && bytes && size;
}

// Gives the OBJ of a cube of side 2 whose projected positions go through the statement.
static const char *export_after(const char *statement) {
    use_shaders(hh_format(&arena,
                          "in vec4 aPosition; uniform mat4 MVP;\n"
                          "void main() { gl_Position = MVP * aPosition; %s }",
                          statement),
                NULL, NULL);
    use_shape("cube");
    hh_text text = {.arena = &arena};
    hh_export request = {HH_EXPORT_OBJ, 0, UINT32_MAX, .output = {append_to_text, ignore, &text}};
    return hh_scene_export(scene, &request, &diagnostics) ? text.chars : NULL;
}

TEST(an_export_of_vertices_moved_in_clip_space_keeps_the_size_of_the_mesh) {
    const char *plain = export_after("");
    assert_int_equal(diagnostics.list.count, 0);
    float widest[2] = {0};
    const char *texts[] = {plain, export_after("gl_Position.xyz += 0.05;")};
    assert_int_equal(diagnostics.list.count, 1);
    assert_contains(diagnostics.list.items[0].message, "after the projection");
    for (int i = 0; i < HH_COUNT(texts); i++)
        for (const char *at = texts[i]; (at = strstr(at, "\nv ")); at++)
            widest[i] = fmaxf(widest[i], fabsf(strtof(at + 2, NULL)));
    assert_true(widest[0] > 0);
    assert_float_equal(widest[1], widest[0], 0.2 * widest[0]);
}

TEST(a_finding_names_its_triangles_and_faces_the_first) {
    use_declarations("");
    use_obj("v -3 0 0\nv -3 1 0\nv -3 0 1\nv 3 0 0\nv 3 0.5 0\nv 3 1 0\nf 1 2 3\nf 4 5 6\n");
    hh_defect_places places;
    assert_true(hh_scene_mark_finding(scene, HH_DEGENERATE_TRIANGLES, &places, &diagnostics));
    assert_int_equal(places.count, 1);
    assert_int_equal(places.triangles[0], 1);
    assert_float_equal(places.camera.yaw, 90, 15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCENE(picks_an_instance_where_the_vertex_shader_puts_it),
        WITH_SCENE(a_trace_has_a_step_for_each_corner),
        WITH_SCENE(marks_follow_a_primitive_that_the_clock_moves),
        WITH_SCENE(refuses_more_instances_than_a_draw_can_number),
        WITH_SCENE(an_export_of_vertices_moved_in_clip_space_keeps_the_size_of_the_mesh),
        WITH_SCENE(a_finding_names_its_triangles_and_faces_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
