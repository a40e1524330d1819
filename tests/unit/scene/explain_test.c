#include "fixture.h"

#include "inspect/inspect.h"

// The body starts on line 4.
static void use_body(const char *output, const char *body, const char *fragment) {
    use_shaders(
        NULL,
        hh_format(&arena,
                  "layout(triangles) in; layout(%s) out; out vec4 gColor; flat out int gId;\n"
                  "void put(int i) { gl_Position = gl_in[i].gl_Position; } void main() {\n"
                  "%s\n}",
                  output, body),
        fragment);
}

static hh_explanations explain(void) {
    hh_explanations found = {.diagnostics = &diagnostics};
    assert_true(hh_scene_explain(scene, &found));
    return found;
}

static hh_explanation explain_one(const char *kind) {
    hh_explanations found = explain();
    assert_int_equal(found.list.count, 1);
    assert_string_equal(found.list.items[0].kind, kind);
    return found.list.items[0];
}

TEST(says_nothing_of_a_sound_shader) {
    use_body("line_strip, max_vertices = 2",
             "float unused = 0.0 / 0.0; put(0); EmitVertex(); put(1); gId = 1; EmitVertex();\n"
             "EndPrimitive(); EndPrimitive();",
             NULL);
    assert_int_equal(explain().list.count, 0);
}

TEST(says_when_separate_shapes_lack_an_end) {
    use_body("line_strip, max_vertices = 6",
             "for (int i = 0; i < 3; i++) { put(i); EmitVertex();\nput(i); gl_Position.x++; "
             "EmitVertex(); }",
             NULL);
    explain_one("joined");
    assert_only_diagnostic(5, "all 6 vertices join into one strip");
}

TEST(one_curve_needs_no_end) {
    use_body("line_strip, max_vertices = 6",
             "for (int i = 0; i < 6; i++) { put(i % 3); EmitVertex(); }", NULL);
    assert_int_equal(explain().list.count, 0);
}

static void use_projecting_stages(const char *position) {
    use_shaders(
        "in vec4 aPos; uniform mat4 mvp;\nvoid main() { gl_Position = mvp * aPos; }",
        hh_format(
            &arena,
            "layout(triangles) in; layout(points, max_vertices = 1) out; uniform mat4 projection;\n"
            "vec4 place(vec4 p) {\nreturn %s; }\n"
            "void main() { gl_Position = place(gl_in[0].gl_Position); EmitVertex(); }",
            position),
        NULL);
}

TEST(names_both_lines_of_a_double_projection) {
    use_projecting_stages("projection * vec4(p.xyz, 1)");
    explain_one("twice");
    assert_only_diagnostic(4, "line 3 of shader.vert has projected already");
}

TEST(undoing_a_projection_first_is_sound) {
    use_projecting_stages("projection * (inverse(projection) * p)");
    assert_int_equal(explain().list.count, 0);
}

TEST(flags_the_first_dropped_emit) {
    use_body("line_strip, max_vertices = 4",
             "put(0); EmitVertex(); put(1); EmitVertex(); EndPrimitive();\n"
             "put(1); EmitVertex(); put(2); EmitVertex(); EndPrimitive();\n"
             "put(2); EmitVertex();\nput(0); EmitVertex();",
             NULL);
    explain_one("overflow");
    assert_only_diagnostic(6,
                           "emits 6 vertices for primitive 0, but max_vertices is 4, so vertex 5");
}

TEST(finds_the_one_primitive_of_many_that_overflows) {
    use_body("points, max_vertices = 1",
             "put(0); EmitVertex(); if (gl_PrimitiveIDIn == 2021) EmitVertex();", NULL);
    use_shape("knot");
    assert_int_equal(explain_one("overflow").primitive, 2021);
}

TEST(more_components_than_gl_guarantees_is_one_warning) {
    const char *text = "layout(points) in;\nlayout(points, max_vertices = %d) out; out vec4 c;\n"
                       "void main() { c = gl_Position = gl_in[0].gl_Position; EmitVertex(); }";
    use_shaders(NULL, hh_format(&arena, text, 128), NULL);
    assert_int_equal(explain().list.count, 0);
    use_shaders(NULL, hh_format(&arena, text, 256), NULL);
    assert_int_equal(explain().list.count, 0);
    assert_only_diagnostic(3, "2048");
    assert_int_equal(hh_output_components(scene->effect), 2048);
}

TEST(warns_once_of_a_colour_that_is_set_once) {
    const char *body = "gColor = vec4(1); put(0); EmitVertex();\n"
                       "put(1); EmitVertex();\nput(2); EmitVertex();";
    use_body("triangle_strip, max_vertices = 3", body, NULL);
    explain_one("kept");
    assert_only_diagnostic(5, "'gColor' is undefined after an EmitVertex");

    use_body("triangle_strip, max_vertices = 3", body, "out vec4 c; void main() { c = vec4(1); }");
    assert_int_equal(explain().list.count, 0);
}

TEST(warns_of_an_output_that_is_read_and_never_written) {
    use_body("points, max_vertices = 1", "put(0);\nEmitVertex(); gColor = vec4(1);",
             "in vec4 gColor; out vec4 c; void main() { c = gColor; }");
    explain_one("unwritten");
    assert_only_diagnostic(5, "'gColor' has not been written");
}

TEST(warns_of_a_short_strip_where_it_ends) {
    use_body("triangle_strip, max_vertices = 3",
             "put(0); EmitVertex(); put(1); EmitVertex();\nEndPrimitive();", NULL);
    explain_one("strip");
    assert_only_diagnostic(5, "ends after 2 vertices and draws nothing, since a triangle needs 3");
}

TEST(finds_the_primitive_with_a_nan_position) {
    use_body("points, max_vertices = 1",
             "put(0); gl_Position.xyz += normalize(vec3(gl_PrimitiveIDIn - 777)) / 9.0;\n"
             "EmitVertex();",
             NULL);
    use_shape("torus");
    assert_int_equal(explain_one("nan").primitive, 777);
    assert_only_diagnostic(4, "normalizes a zero vector");

    use_body("points, max_vertices = 1",
             "put(0); gl_Position.x += 0.0 / float(gl_PrimitiveIDIn - 777);\nEmitVertex();", NULL);
    use_shape("torus");
    assert_int_equal(explain_one("nan").primitive, 777);
    assert_only_diagnostic(4, "'gl_Position' is NaN");
}

TEST(blames_the_line_that_makes_an_output_not_finite) {
    use_shaders("in vec4 aPos; uniform mat4 mvp; out vec3 v;\n"
                "void main() { vec3 z = 0.0 * aPos.xyz;\n"
                "vec3 n = z / length(z);\n"
                "v = 2.0 * n;\n"
                "gl_Position = mvp * aPos; }",
                NULL, "in vec3 v; out vec4 c; void main() { c = vec4(v, 1); }");
    explain_one("nan");
    assert_only_diagnostic(4, "'v' is NaN or infinite when the vertex shader ends");

    // An infinity is not followed past the line that wrote it.
    use_body("points, max_vertices = 9",
             "for (int i = 0; i < 9; i++) { gColor = vec4(1.0 / float(i - 5));\n"
             "put(0); gId = 1; EmitVertex(); }",
             NULL);
    explain_one("nan");
    assert_only_diagnostic(4, "'gColor' is NaN or infinite when it is emitted");
}

TEST(says_when_nothing_is_emitted) {
    use_body("points, max_vertices = 1", "put(0);", NULL);
    assert_int_equal(explain().list.count, 0);
    assert_only_diagnostic(3, "is never called");
    use_body("points, max_vertices = 1", "put(0);\nif (gl_Position.w < 0.0) EmitVertex();", NULL);
    explain_one("nothing");
    assert_only_diagnostic(5, "no primitive of this mesh reaches an EmitVertex");
}

TEST(looks_past_its_sample_before_saying_that_nothing_is_emitted) {
    use_shaders(NULL,
                "layout(triangles) in; layout(points, max_vertices = 256) out;\n"
                "void main() { gl_Position = gl_in[0].gl_Position;\n"
                "  if (gl_PrimitiveIDIn == 3839) EmitVertex(); }",
                NULL);
    use_shape("knot");
    assert_int_equal(explain().list.count, 0);
}

TEST(says_when_everything_is_outside_the_view) {
    use_body("points, max_vertices = 1", "put(0); gl_Position.x += 50.0;\nEmitVertex();", NULL);
    explain_one("outside");
    assert_only_diagnostic(5, "outside the view");

    // Both ends are outside, and the line crosses the picture.
    use_body("line_strip, max_vertices = 2",
             "gl_Position = vec4(-9, 0, 0, 1); EmitVertex();\n"
             "gl_Position = vec4(9, 0, 0, 1); EmitVertex();",
             NULL);
    assert_int_equal(explain().list.count, 0);
}

TEST(an_endless_loop_is_one_error) {
    use_body("points, max_vertices = 1", "put(0);\nwhile (gl_Position.w > 0.0) {} EmitVertex();",
             NULL);
    assert_false(hh_scene_explain(scene, &(hh_explanations){.diagnostics = &diagnostics}));
    assert_only_diagnostic(5, "loop");
}

// A triangle in the mesh's own space. The body starts on line 5, and `put` projects and emits.
static void use_modelling(const char *declarations, const char *body) {
    use_shaders(
        NULL,
        hh_format(&arena,
                  "layout(triangles) in; layout(triangle_strip, max_vertices = 12) out;\n"
                  "uniform mat4 mvp, projection, view; %s\n"
                  "void put(vec4 p) { gl_Position = mvp * p; EmitVertex(); } void main() {\n"
                  "%s\n}",
                  declarations, body),
        NULL);
    use_shape("torus");
}

#define EACH_CORNER "for (int i = 0; i < 3; i++) "
#define CORNER "gl_in[i].gl_Position"
#define EMIT_AT(position) "{ gl_Position = " position "; EmitVertex(); }"

TEST(names_the_cause_of_each_beginners_mistake) {
    static const struct {
        const char *declarations, *body, *kind;
        int line;
        const char *message;
    } mistakes[] = {
        {"", EACH_CORNER "put(vec4(" CORNER ".xyz, 0));", "outside", 4,
         "its w is 0 before it is projected"},
        {"", EACH_CORNER EMIT_AT("vec4(" CORNER ".xy + 9.0, 0, 0)"), "outside", 5,
         "its w is 0, which"},
        {"", EACH_CORNER "put(vec4(0, -90, i, 1));", "outside", 4, "is at (0, -90, 0)"},
        {"", EACH_CORNER "put(vec4(9, 9, 90 + i, 1));", "outside", 4, "behind the camera"},
        {"", EACH_CORNER EMIT_AT("vec4(" CORNER ".xyz, 1)"), "outside", 5, "its w is 1"},
        {"uniform mat4 mine;", EACH_CORNER EMIT_AT("mine * vec4(" CORNER ".xyz, 1)"), "outside", 5,
         "nothing fills in 'mine'"},
        {"", EACH_CORNER EMIT_AT("view * projection * " CORNER), "order", 5, "wrong way round"},
        {"", EACH_CORNER EMIT_AT(CORNER " * mvp"), "order", 5, "wrong way round"},
        {"", EACH_CORNER "put(" CORNER " + vec4(0.1, 0, 0, 1));", "offset", 5, "adds 1"},
        {"", EACH_CORNER "{ vec4 p = " CORNER "; put(p + vec4(vec3(0.1), 1)); }", "offset", 5,
         "adds 1"},
        {"", EACH_CORNER "put(gl_in[0].gl_Position);", "flat", 4,
         "lie at one point or in one line"},
        {"uniform float uSize = 0.0;", EACH_CORNER "put(vec4(uSize * " CORNER ".xyz, 1));", "flat",
         4, "uSize is 0"},
        {"uniform int uN = 0;", "for (int i = 0; i < uN; i++) put(" CORNER ");", "nothing", 4,
         "uN is 0"},
        {"", EACH_CORNER "put(vec4(1 / 2 * " CORNER ".xyz, 1));", "division", 5, "1 / 2 is 0"},
        {"uniform int uN = 5;",
         "for (int i = 0; i <= uN; i++) { float t = i / uN; put(vec4(t, t * t, 0, 1)); }",
         "division", 5, "float(i)"},
        {"", "for (int i = 0; i <= 3; i++) put(" CORNER ");", "index", 5, "takes i up to 3"},
        {"",
         EACH_CORNER "put(" CORNER
                     ");\n" EACH_CORNER EMIT_AT("mvp * " CORNER ".zxyw") "\n"
                                                                         "EndPrimitive();",
         "joined", 4, "joins the one on line 6"},
        {"", "for (int i = 0; i < 6; i++) put(vec4(cos(float(i)), sin(float(i)), 0, 1));", "folded",
         4, "zigzags"},
        {"",
         EACH_CORNER "put(" CORNER "); EndPrimitive();\n" EACH_CORNER EMIT_AT(
             "mvp * (" CORNER " - vec4(0, 9, 0, 0))"),
         "outside", 6, "the shapes that start here"},
        {"",
         EACH_CORNER "put(" CORNER
                     "); EndPrimitive();\n" EACH_CORNER EMIT_AT("mvp * gl_in[0].gl_Position"),
         "flat", 6, "the shapes that start here"},
        {"out vec3 gColor;", EACH_CORNER "{ gColor = vec3(30, 200, 30); put(" CORNER "); }",
         "color", 5, "not to 255"},
        {"out vec3 gColor;", EACH_CORNER "{ gColor = vec3(0); put(" CORNER "); }", "color", 5,
         "background 1,1,1"},
        {"", EACH_CORNER "{ vec4 p = mvp * " CORNER "; p.x += 0.1; put(p); }", "twice", 4,
         "line 5 has projected already"},
        {"", EACH_CORNER "put(view * " CORNER ");", "twice", 4, "in eye space already"},
        {"", EACH_CORNER EMIT_AT("projection * (view * (view * " CORNER "))"), "twice", 5,
         "in eye space already"},
    };
    for (int i = 0; i < HH_COUNT(mistakes); i++) {
        use_modelling(mistakes[i].declarations, mistakes[i].body);
        explain_one(mistakes[i].kind);
        assert_only_diagnostic(mistakes[i].line, mistakes[i].message);
    }
}

TEST(says_nothing_of_what_only_looks_like_a_mistake) {
    static const char *const sound[][2] = {
        {"", "for (int i = 0; i < 4; i++) put(vec4(i % 2, i / 2, 0, 1));"},
        {"uniform int uN = 2;",
         "for (int i = 0; i < uN * uN; i++) put(vec4(i % uN, i / uN, 0, 1));"},
        {"", "for (int i = 0; i <= 3; i++) if (i < 3) put(" CORNER ");"},
        {"", EACH_CORNER "put(" CORNER " + vec4(0, 0, 1, 0));"},
        {"", EACH_CORNER EMIT_AT(CORNER " * transpose(mvp)")},
        {"", EACH_CORNER "put(" CORNER " + vec4(view[0].xyz, 0) / 9.0);"},
        {"", EACH_CORNER "put(" CORNER " + vec4(vec3(0.1, 0, 0) * mat3(view), 0));"},
        {"", EACH_CORNER EMIT_AT("projection * (view * " CORNER " + view * vec4(0, 0.1, 0, 0))")},
        {"", EACH_CORNER "put(" CORNER "); EndPrimitive();" EACH_CORNER "put(" CORNER ".zxyw);"},
        {"", "for (int i = 0; i < 6; i++) { put(vec4(cos(float(i)), sin(float(i)), 0, 1));"
             "put(vec4(0, 0, 0, 1)); }"},
        {"out vec3 gColor;\n#pragma hedgehog background 1,1,1",
         EACH_CORNER "{ gColor = vec3(0); put(" CORNER "); }"},
    };
    for (int i = 0; i < HH_COUNT(sound); i++) {
        use_modelling(sound[i][0], sound[i][1]);
        explain();
        assert_int_equal(diagnostics.list.count, 0);
    }
    assert_true(frame().picture.items->clear.color[0] == 1);
}

TEST(says_when_the_fragment_shader_writes_nothing) {
    use_body("points, max_vertices = 1", "put(0); EmitVertex();",
             "out vec4 c;\nvoid main() { vec4 d = vec4(1); }");
    explain_one("unwritten");
    assert_only_diagnostic(3, "writes no colour");
}

TEST(ftransform_is_a_projection) {
    use_shaders("void main() { gl_Position = ftransform(); }",
                "layout(triangles) in; layout(points, max_vertices = 1) out; uniform mat4 mvp;\n"
                "void main() { gl_Position = mvp * gl_in[0].gl_Position; EmitVertex(); }",
                NULL);
    explain_one("twice");
}

TEST(says_that_a_point_has_one_vertex) {
    use_shaders(NULL,
                "layout(points) in; layout(points, max_vertices = 9) out; uniform float n = 4.0;\n"
                "void main() { for (int i = 0; i <= n; i++)\n" EMIT_AT(CORNER) "}",
                NULL);
    use_shape("points");
    explain_one("index");
    assert_only_diagnostic(4, "write [0] in place of [i]");
}

// The body starts on line 3. Across each triangle gColor.r runs from 0 to 1.
static void use_fragment(const char *body) {
    use_body("triangle_strip, max_vertices = 3",
             EACH_CORNER "{ put(i); gColor = vec4(i == 0); EmitVertex(); }",
             hh_format(&arena,
                       "in vec4 gColor; out vec4 c; void cut(float x) { if (x > 0.0) discard; }\n"
                       "void main() { %s }",
                       body));
    use_shape("torus");
}

TEST(says_why_a_fragment_shader_shows_nothing) {
    static const struct {
        const char *body, *kind;
        int line;
        const char *message;
    } mistakes[] = {
        {"c = gColor; if (gColor.r < 2.0) discard;", "discarded", 3, "discards all"},
        {"for (int i = 0; i < 2; i++) cut(float(i)); c = gColor;", "discarded", 2, "discards all"},
        {"c = vec4(1);\nc.rgb *= max(-gColor.r, 0.0);", "color", 4, "'c' is black throughout"},
        {"c = vec4(normalize(gColor.rgb - gColor.rgb), 1);", "color", 3, "is NaN throughout"},
        {"c = vec4(255, 128, 0, 1);", "color", 3, "not to 255"},
        {"c = vec4(vec3(dFdx(gl_FragCoord.y)), 1);", "color", 3, "is black throughout"},
        {"c = vec4(1); if (fwidth(gl_FragCoord.x) == 1.0) discard;", "discarded", 3, "discards"},
    };
    for (int i = 0; i < HH_COUNT(mistakes); i++) {
        use_fragment(mistakes[i].body);
        explain_one(mistakes[i].kind);
        assert_only_diagnostic(mistakes[i].line, mistakes[i].message);
    }
}

TEST(says_nothing_of_a_fragment_shader_that_shows_little) {
    static const char *const sound[] = {
        "cut(gColor.r - 0.002); c = vec4(1);",
        "c = vec4(vec3(gColor.r > 0.9), 1);",
        "c = vec4(1); if (gColor.r < 2.0) return; discard;",
        "c = vec4(1); for (int i = 0; i < 2; i++) { if (gColor.r < 2.0) break; discard; }",
        "c = vec4(vec3(dFdx(gColor.r) < 0.0), 1);",
        "c = vec4(vec3(sqrt(dFdx(gl_FragCoord.x) - 0.5)), 1);",
    };
    for (int i = 0; i < HH_COUNT(sound); i++) {
        use_fragment(sound[i]);
        assert_int_equal(explain().list.count, 0);
    }
}

TEST(says_when_white_comes_from_a_mesh_with_no_colours) {
    use_shaders("in vec4 aPos;\nin vec3 aColor; out vec3 vColor;\n"
                "void main() { gl_Position = aPos; vColor = aColor; }",
                "layout(points) in; layout(points, max_vertices = 1) out;\n"
                "in vec3 vColor[]; out vec3 gColor; void main() {\n"
                "gColor = vColor[0]; gl_Position = gl_in[0].gl_Position; EmitVertex(); }",
                NULL);
    use_shape("points");
    explain_one("color");
    assert_only_diagnostic(3, "'aColor' is white, as this mesh has no colours");
}

TEST(gives_up_the_search_on_a_large_output_and_says_so) {
    use_body("points, max_vertices = 256",
             "for (int i = 0; i < 256; i++) { gl_Position = vec4(99, 0, 0, 1); EmitVertex(); }",
             NULL);
    use_shape("knot");
    explain_one("outside");
    assert_only_diagnostic(4, "primitives were tried");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCENE(says_nothing_of_a_sound_shader),
        WITH_SCENE(says_when_separate_shapes_lack_an_end),
        WITH_SCENE(one_curve_needs_no_end),
        WITH_SCENE(names_both_lines_of_a_double_projection),
        WITH_SCENE(undoing_a_projection_first_is_sound),
        WITH_SCENE(flags_the_first_dropped_emit),
        WITH_SCENE(finds_the_one_primitive_of_many_that_overflows),
        WITH_SCENE(more_components_than_gl_guarantees_is_one_warning),
        WITH_SCENE(warns_once_of_a_colour_that_is_set_once),
        WITH_SCENE(warns_of_an_output_that_is_read_and_never_written),
        WITH_SCENE(warns_of_a_short_strip_where_it_ends),
        WITH_SCENE(finds_the_primitive_with_a_nan_position),
        WITH_SCENE(blames_the_line_that_makes_an_output_not_finite),
        WITH_SCENE(says_when_nothing_is_emitted),
        WITH_SCENE(looks_past_its_sample_before_saying_that_nothing_is_emitted),
        WITH_SCENE(says_when_everything_is_outside_the_view),
        WITH_SCENE(names_the_cause_of_each_beginners_mistake),
        WITH_SCENE(says_nothing_of_what_only_looks_like_a_mistake),
        WITH_SCENE(says_when_the_fragment_shader_writes_nothing),
        WITH_SCENE(ftransform_is_a_projection),
        WITH_SCENE(says_that_a_point_has_one_vertex),
        WITH_SCENE(says_why_a_fragment_shader_shows_nothing),
        WITH_SCENE(says_nothing_of_a_fragment_shader_that_shows_little),
        WITH_SCENE(says_when_white_comes_from_a_mesh_with_no_colours),
        WITH_SCENE(gives_up_the_search_on_a_large_output_and_says_so),
        WITH_SCENE(an_endless_loop_is_one_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
