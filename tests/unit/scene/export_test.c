#include "fixture.h"

#include "export/export.h"
#include "mesh/read.h"

#include <string.h>

static bool rewrite_start(void *text, const char *bytes, size_t size) {
    memcpy(((hh_text *)text)->chars, bytes, size);
    return true;
}

static const char *exported(hh_export request) {
    hh_text text = {.arena = &arena};
    request.output = (hh_output){append_to_text, rewrite_start, &text};
    return hh_scene_export(scene, &request, &diagnostics) ? text.chars : NULL;
}

static const char zigzag[] = "layout(points) in; layout(line_strip, max_vertices = 3) out;\n"
                             "out vec2 gAt; flat out int gId;\n"
                             "void main() { for (int i = 0; i < 3; i++) {\n"
                             "  gl_Position = vec4(i, 0.1, -2.5e-7, 1); gAt = vec2(1e10, -i);\n"
                             "  gId = 16777217 * gl_PrimitiveIDIn; EmitVertex(); } }";

TEST(csv_unrolls_strips_and_keeps_integers_exact) {
    use_shaders(NULL, zigzag, NULL);
    assert_string_equal(exported((hh_export){HH_EXPORT_CSV, 1, 1}),
                        "x,y,z,w,gAt.0,gAt.1,gId\n"
                        "0,0.1,-2.5e-07,1,10000000000,0,16777217\n"
                        "1,0.1,-2.5e-07,1,10000000000,-1,16777217\n"
                        "1,0.1,-2.5e-07,1,10000000000,-1,16777217\n"
                        "2,0.1,-2.5e-07,1,10000000000,-2,16777217\n");
}

TEST(cuts_a_range_at_the_end_of_the_mesh_and_refuses_one_past_it) {
    use_shaders(NULL, zigzag, NULL);
    assert_string_equal(exported((hh_export){HH_EXPORT_CSV, 3, 9}), "x,y,z,w,gAt.0,gAt.1,gId\n");
    assert_null(exported((hh_export){HH_EXPORT_CSV, 4, 1}));
    assert_only_diagnostic(0, "the mesh has only 3");
}

TEST(refuses_a_table_past_the_callers_limit) {
    use_shaders(NULL, zigzag, NULL);
    assert_non_null(exported((hh_export){HH_EXPORT_FLOATS, 0, 3, .max_values = 3 * 4 * 7}));
    assert_null(exported((hh_export){HH_EXPORT_FLOATS, 0, 3, .max_values = 3 * 4 * 7 - 1}));
    assert_only_diagnostic(0, "too large");
}

static void assert_overlays(hh_export_format format, const float *expected) {
    const char *text = exported((hh_export){format, 0, UINT32_MAX});
    hh_mesh_options options = {format == HH_EXPORT_OBJ ? "out.obj" : "out.ply"};
    hh_mesh *mesh = hh_mesh_read(text, strlen(text), &options, &diagnostics);
    assert_non_null(mesh);
    assert_int_equal(mesh->summary.triangle_count, 1);
    for (int i = 0; i < 9; i++) {
        float found = mesh->attributes[HH_ATTRIBUTE_POSITION][3 * mesh->triangles[i / 3] + i % 3];
        assert_float_equal(found + mesh->summary.origin[i % 3], expected[i], 2e-4);
    }
    hh_mesh_free(mesh);
}

TEST(mesh_files_overlay_the_original_from_any_camera) {
    static const float corners[] = {10, 20, 30, 14, 20, 31, 10, 25, 30};
    static const char *const cameras[] = {"40,-25,2.5", "0,90,20", "none"};
    static const char *const vertex_shaders[] = {
        NULL,
        "in vec4 pos; void main() { gl_Position = pos; }",
        "in vec4 pos; uniform mat4 MVP; void main() { vec4 p = MVP * pos; gl_Position = p / p.w; }",
    };
    use_obj("v 10 20 30\nv 14 20 31\nv 10 25 30\nf 1 2 3\n");
    for (int shader = 0; shader < HH_COUNT(vertex_shaders); shader++) {
        use_shaders(vertex_shaders[shader], passing_through(""), NULL);
        // Dividing by w leaves the depth few digits, and fewer from far away.
        for (int camera = 0; camera < (shader == 2 ? 1 : HH_COUNT(cameras)); camera++) {
            use_camera(cameras[camera]);
            assert_overlays(HH_EXPORT_OBJ, corners);
            assert_overlays(HH_EXPORT_PLY, corners);
        }
    }
}

TEST(steps_write_the_same_file_though_the_camera_and_the_values_move) {
    use_shaders(NULL,
                "layout(triangles) in; layout(line_strip, max_vertices = 2) out;\n"
                "uniform mat4 mvp; uniform float uBy = 1.0;\n"
                "void main() { for (int i = 0; i < 2; i++) {\n"
                "  gl_Position = mvp * gl_in[i].gl_Position * uBy; EmitVertex(); } }",
                NULL);
    use_shape("cube");
    for (hh_export_format format = HH_EXPORT_CSV; format <= HH_EXPORT_PLY; format++) {
        if (format == HH_EXPORT_FLOATS) continue;
        assert_true(try_set("uBy=1"));
        use_camera("10,20,3");
        hh_text text = {.arena = &arena};
        hh_export request = {format, 0, UINT32_MAX,
                             .output = {append_to_text, rewrite_start, &text}};
        const char *whole = exported(request);
        hh_exporter *exporter = hh_export_start(scene, &request, &diagnostics);
        int steps = 0;
        for (double fraction = 0; fraction < 1; steps++) {
            assert_true(hh_export_step(exporter, 5, &fraction, &diagnostics));
            assert_true(try_set("uBy=2"));
            use_camera("90,0,5");
        }
        hh_export_free(exporter);
        assert_int_equal(steps, format == HH_EXPORT_PLY ? 4 : 3);
        assert_string_equal(text.chars, whole);
    }
}

TEST(a_step_fails_once_the_mesh_has_changed) {
    use_shaders(NULL, zigzag, NULL);
    hh_export request = {HH_EXPORT_CSV, 0, 3, .output = {append_to_text, NULL, &(hh_text){&arena}}};
    hh_exporter *exporter = hh_export_start(scene, &request, &diagnostics);
    use_shape("cube");
    assert_false(hh_export_step(exporter, 1, &(double){0}, &diagnostics));
    assert_only_diagnostic(0, "changed during the export");
    hh_export_free(exporter);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCENE(csv_unrolls_strips_and_keeps_integers_exact),
        WITH_SCENE(cuts_a_range_at_the_end_of_the_mesh_and_refuses_one_past_it),
        WITH_SCENE(refuses_a_table_past_the_callers_limit),
        WITH_SCENE(mesh_files_overlay_the_original_from_any_camera),
        WITH_SCENE(steps_write_the_same_file_though_the_camera_and_the_values_move),
        WITH_SCENE(a_step_fails_once_the_mesh_has_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
