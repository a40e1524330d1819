// What a tessellation program gets that a host would have supplied.
#include "fixture.h"

#include "cpu/expand.h"

static bool try_stages(const char *vertex, const char *control, const char *evaluation,
                       const char *geometry) {
    const char *texts[HH_STAGE_COUNT] = {[HH_VERTEX] = vertex,
                                         [HH_TESS_CONTROL] = control,
                                         [HH_TESS_EVALUATION] = evaluation,
                                         [HH_GEOMETRY] = geometry};
    for (int stage = 0; stage < HH_STAGE_COUNT; stage++)
        if (texts[stage]) texts[stage] = hh_format(&arena, "#version 410\n%s", texts[stage]);
    diagnostics = (hh_diagnostics){.arena = &arena};
    hh_files files = hh_files_of_stages(&arena, texts);
    return hh_scene_set_effect(scene, &files, false, &diagnostics);
}

static void use_stages(const char *vertex, const char *control, const char *evaluation) {
    if (!try_stages(vertex, control, evaluation, NULL))
        fail_msg("%s", diagnostics.list.items[0].message);
}

static hh_draw main_draw(void) {
    hh_draw draw;
    assert_true(hh_scene_draw(scene, &draw, &diagnostics));
    return draw;
}

// The corners at (0, 0), (1, 0), (1, 1) and (0, 1) of the domain are those that the digits name.
static const char *blending(const char *order) {
    return hh_format(
        &arena,
        "layout(quads) in; uniform mat4 mvp; in vec3 vPosition[];\n"
        "void main() { vec2 t = gl_TessCoord.xy;\n"
        "  vec3 p = mix(mix(vPosition[%c], vPosition[%c], t.x), mix(vPosition[%c], vPosition[%c], "
        "t.x), t.y);\n"
        "  vec3 n = normalize(cross(vPosition[1] - vPosition[0], vPosition[2] - vPosition[0]));\n"
        "  gl_Position = mvp * vec4(p + 0.001 * n, 1); }",
        order[0], order[1], order[3], order[2]);
}

TEST(quads_come_in_the_order_that_the_evaluation_shader_blends) {
    static const char *const orders[] = {"0123", "0132", "2310", "0321", "1203"};
    use_shape("square");
    hh_serial last = 0;
    for (int i = 0; i < HH_COUNT(orders); i++) {
        use_stages(NULL, NULL, blending(orders[i]));
        hh_draw draw = main_draw();
        assert_true(draw.feed.primitive.kind == HH_PATCHES && draw.feed.primitive.corners == 4);
        assert_int_equal(draw.count, 1);
        for (int corner = 0; corner < 4; corner++)
            assert_int_equal(draw.feed.indices[orders[i][corner] - '0'], corner);
        assert_true(draw.feed_serial != last);
        last = draw.feed_serial;
    }
}

TEST(each_size_of_patch_is_cut_from_the_meshes_that_have_it) {
    static const struct {
        const char *shape;
        int size, count;
    } cases[] = {{"cube", 1, 8},  {"cube", 2, 18},   {"cube", 3, 12},    {"cube", 4, 6},
                 {"cube", 6, 12}, {"cube", 16, 0},   {"triangle", 4, 1}, {"grid", 4, 576},
                 {"curve", 4, 1}, {"curve", 5, 0},   {"helix", 4, 32},   {"helix", 2, 96},
                 {"net", 16, 1},  {"points", 32, 22}};
    for (int i = 0; i < HH_COUNT(cases); i++) {
        use_shape(cases[i].shape);
        use_stages(NULL, NULL,
                   hh_format(&arena,
                             "#pragma hedgehog patch %d\nlayout(isolines) in; void main() { "
                             "gl_Position = gl_in[0].gl_Position; }",
                             cases[i].size));
        assert_int_equal(main_draw().feed.primitive.corners, cases[i].size);
        assert_int_equal(main_draw().count, cases[i].count);
        assert_int_equal(hh_scene_check_mesh(scene, &diagnostics), cases[i].count > 0);
    }
}

TEST(a_patch_pragma_must_make_sense) {
    assert_false(try_stages(NULL, NULL,
                            "#pragma hedgehog patch 33\nlayout(quads) in; void main() {}", NULL));
    assert_only_diagnostic(2, "patch takes a whole number from 1 to 32");
    assert_true(try_stages("#pragma hedgehog patch 3\nvoid main() {}", NULL, NULL, NULL));
    assert_only_diagnostic(2, "there is no tessellation shader");
    assert_false(try_stages(NULL, NULL,
                            "#pragma hedgehog vertices 3\nlayout(quads) in; void main() {}", NULL));
    assert_only_diagnostic(2, "one patch takes 4 vertices");
}

TEST(a_geometry_shader_must_take_what_the_tessellator_makes) {
    assert_false(try_stages(NULL, NULL, "layout(isolines) in; void main() {}",
                            "layout(triangles) in; layout(points, max_vertices = 1) out;\nvoid "
                            "main() { gl_Position = vec4(1); EmitVertex(); }"));
    assert_only_diagnostic(3, "needs 'layout(lines) in;'");
}

TEST(the_default_control_shader_hands_on_what_the_vertex_shader_wrote) {
    use_shape("triangle");
    use_stages("out B { float m; } b; out float x; layout(location = 5) out float y;\n"
               "void main() { b.m = 1; x = 20; y = 300; gl_PointSize = 4000; }",
               NULL,
               "layout(triangles) in; in B { float m; } b[]; in float x[]; layout(location = 5) in "
               "float z[];\n"
               "void main() { gl_Position = vec4(b[0].m + x[1] + z[2] + gl_in[0].gl_PointSize); }");
    assert_true(try_set("uOuterLevel=1 uInnerLevel=1"));
    Table table = expanded();
    assert_int_equal(table.rows, 3);
    assert_true(table.values[0] == 4321);

    assert_false(try_stages("void main() {}", NULL,
                            "layout(quads) in;\nin vec4 v[];\nvoid main() { gl_Position = v[0]; }",
                            NULL));
    assert_only_diagnostic(3, "the vertex shader has no output 'v'");
    assert_int_equal(diagnostics.list.items[0].place.stage, HH_TESS_EVALUATION);
}

TEST(the_default_evaluation_shader_fits_the_control_shader) {
    static const struct {
        int vertices;
        const char *level;
        hh_domain domain;
        const char *mesh;
    } cases[] = {{3, "Inner", HH_DOMAIN_TRIANGLES, "icosahedron"},
                 {4, "Inner", HH_DOMAIN_QUADS, "cube"},
                 {16, "Inner", HH_DOMAIN_QUADS, "bezier-teapot"},
                 {4, "Outer", HH_DOMAIN_ISOLINES, "curve"},
                 {2, "Inner", HH_DOMAIN_ISOLINES, "helix"}};
    for (int i = 0; i < HH_COUNT(cases); i++) {
        use_stages(
            NULL,
            hh_format(
                &arena,
                "layout(vertices = %d) out; in vec3 vPos[]; out vec3 cPos[]; out int cKind[];\n"
                "void main() { cPos[gl_InvocationID] = vPos[gl_InvocationID]; "
                "cKind[gl_InvocationID] = 1; gl_TessLevel%s[0] = 2; }",
                cases[i].vertices, cases[i].level),
            NULL);
        assert_int_equal(diagnostics.list.count, 0);
        assert_int_equal(scene->effect->program.stages[HH_TESS_EVALUATION]->tess_mode.domain,
                         cases[i].domain);
        assert_string_equal(scene->effect->opening.mesh, cases[i].mesh);
    }
}

TEST(levels_start_where_they_show_and_cameras_are_known) {
    use_stages(NULL,
               "layout(vertices = 3) out; uniform int a; uniform vec4 b; uniform float "
               "tess_fac_inner, given = 3;\n"
               "uniform float MinTessLevel, MaxTessLevel, MinDepth, MaxDepth; uniform vec3 "
               "gEyeWorldPos, eye_position, ViewPosition;\n"
               "void main() { gl_TessLevelOuter[0] = gl_TessLevelOuter[1] = a; "
               "gl_TessLevelOuter[2] = b.w; gl_TessLevelInner[1] = given;\n"
               "  gl_TessLevelInner[0] = tess_fac_inner + MinTessLevel + MaxTessLevel + MinDepth + "
               "MaxDepth; }",
               NULL);
    static const char *const starts[][2] = {
        {"a", "8"},     {"b", "8,8,8,8"},      {"tess_fac_inner", "8"},
        {"given", "3"}, {"MinTessLevel", "2"}, {"MaxTessLevel", "16"}};
    for (int i = 0; i < HH_COUNT(starts); i++) {
        assert_string_equal(value_of(starts[i][0]), starts[i][1]);
        assert_true(parameter(starts[i][0])->low == 0 && parameter(starts[i][0])->high == 64);
    }
    assert_true(component_of("MinDepth", 0) < component_of("MaxDepth", 0));
    static const char *const cameras[] = {"gEyeWorldPos", "eye_position", "ViewPosition"};
    for (int i = 0; i < HH_COUNT(cameras); i++)
        assert_int_equal(parameter(cameras[i])->binding.role, HH_ROLE_CAMERA_POSITION);
}

TEST(a_vertex_shader_with_no_attributes_makes_its_own_patches) {
    static const char evaluation[] =
        "layout(quads) in; void main() { gl_Position = gl_in[3].gl_Position; }";
    use_shape("cube");
    use_stages("uniform vec4 table[8]; void main() { gl_Position = table[gl_VertexID]; }", NULL,
               evaluation);
    assert_int_equal(main_draw().count, 2);
    use_stages("void main() { gl_Position = vec4(gl_InstanceID); }", NULL, evaluation);
    assert_int_equal(main_draw().count, 4096);
    use_stages("#pragma hedgehog instances 5\nvoid main() { gl_Position = vec4(gl_InstanceID); }",
               NULL, evaluation);
    assert_int_equal(main_draw().count, 5);
}

TEST(a_height_map_starts_as_terrain) {
    use_shape("grid");
    use_stages(NULL, NULL,
               "layout(quads) in; uniform sampler2D tex, colorMap;\n"
               "void main() { gl_Position = texture(tex, gl_TessCoord.xy) + texture(colorMap, "
               "vec2(0)); }");
    assert_string_equal(scene->effect->opening.mesh, "grid");
    hh_draw draw = main_draw();
    const hh_texture *heights = &draw.textures[0];
    assert_true(heights->serial != draw.textures[1].serial);
    int least = 255, most = 0;
    for (const uint8_t *at = heights->pixels;
         at < heights->pixels + (size_t)4 * heights->width * heights->height; at += 4) {
        assert_true(at[0] == at[1] && at[0] == at[2]);
        least = *at < least ? *at : least;
        most = *at > most ? *at : most;
    }
    assert_true(least < 30 && most > 200);
}

TEST(edges_are_a_second_draw_that_is_not_counted) {
    use_shape("square");
    use_stages(NULL, NULL, blending("0123"));
    hh_pass pass = frame().picture.items[0];
    assert_int_equal(pass.draws.count, 2);
    assert_true(pass.draws.items[1].is_edges &&
                pass.draws.items[1].state.polygon_mode == HH_POLYGON_LINE);
    use_stages(NULL, NULL, hh_format(&arena, "#pragma hedgehog edges off\n%s", blending("0123")));
    assert_int_equal(frame().picture.items[0].draws.count, 1);
}

// Making these triangles one by one would take minutes.
TEST(a_planned_geometry_shader_after_tessellation_is_counted_from_one_primitive) {
    assert_true(try_stages(
        "#pragma hedgehog vertices 2\n#pragma hedgehog instances 1000000\nvoid main() {}",
        "layout(vertices = 1) out; void main() { float n = 64 * gl_PrimitiveID;\n"
        "  gl_TessLevelOuter = float[](n, n, n, n); gl_TessLevelInner = float[](n, n); }",
        "layout(quads) in; void main() { gl_Position = vec4(gl_TessCoord, 1); }",
        "layout(triangles, invocations = 2) in; layout(points, max_vertices = 2) out;\n"
        "void main() { for (int i = 0; i < 3; i++) {\n"
        "  gl_Position = gl_in[i].gl_Position; EmitVertex(); } }"));
    hh_draw draw = main_draw();
    hh_counts counts = {0};
    assert_true(hh_expand(&draw, NULL, &counts, &diagnostics));
    double invocations = 1e6 * 64 * 64 * 2 * 2;
    assert_true(counts.input_primitives == 2e6 && counts.output_primitives == 2 * invocations &&
                counts.dropped_vertices == invocations);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCENE(quads_come_in_the_order_that_the_evaluation_shader_blends),
        WITH_SCENE(each_size_of_patch_is_cut_from_the_meshes_that_have_it),
        WITH_SCENE(a_patch_pragma_must_make_sense),
        WITH_SCENE(a_geometry_shader_must_take_what_the_tessellator_makes),
        WITH_SCENE(the_default_control_shader_hands_on_what_the_vertex_shader_wrote),
        WITH_SCENE(the_default_evaluation_shader_fits_the_control_shader),
        WITH_SCENE(levels_start_where_they_show_and_cameras_are_known),
        WITH_SCENE(a_vertex_shader_with_no_attributes_makes_its_own_patches),
        WITH_SCENE(a_height_map_starts_as_terrain),
        WITH_SCENE(edges_are_a_second_draw_that_is_not_counted),
        WITH_SCENE(a_planned_geometry_shader_after_tessellation_is_counted_from_one_primitive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
