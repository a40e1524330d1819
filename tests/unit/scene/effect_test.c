#include "fixture.h"

#include "effect/editing_pragmas.h"

#include <math.h>
#include <string.h>

static const char *text_of(hh_stage stage) {
    return scene->effect->program.stages[stage]->text;
}

TEST(reads_pragmas) {
    use_declarations("#pragma hedgehog format 1\n"
                     "#pragma hedgehog title A \"fine\" coat  \n"
                     "#pragma hedgehog order 3\n"
                     "#pragma hedgehog mesh torus // a comment\n"
                     "#pragma hedgehog camera 30, 15, 4\n"
                     "#pragma hedgehog time 1.5\n"
                     "#pragma hedgehog surface 0.5, 0, 1\n"
                     "#pragma hedgehog preset \"Long hair\" uTip=1, 0 mesh=knot time=2 uN=3\n"
                     "#pragma hedgehog preset Plain camera=none\n"
                     "uniform vec2 uTip; uniform int uN;");
    assert_int_equal(diagnostics.list.count, 0);
    const hh_effect *effect = scene->effect;
    assert_string_equal(effect->opening.name, "A \"fine\" coat");
    assert_string_equal(effect->opening.mesh, "torus");
    assert_true(effect->order == 3 && effect->settings.draws_surface);
    assert_true(scene->camera.distance == 4 && scene->time == 1.5);

    const uint32_t *surface = surface_draw().uniforms;
    assert_memory_equal(surface + 32, ((float[]){0.5F, 0, 1}), 3 * sizeof(float));

    const hh_preset *presets = effect->presets.items;
    assert_int_equal(effect->presets.count, 2);
    assert_string_equal(presets[0].name, "Long hair");
    assert_string_equal(presets[0].assignments, "uTip=1, 0 uN=3");
    assert_string_equal(presets[0].mesh, "knot");
    assert_true(presets[0].time == 2 && !presets[0].camera);
    assert_string_equal(presets[1].camera, "none");
    assert_true(isnan(presets[1].time));
}

TEST(ignores_a_bad_pragma_with_a_warning) {
    static const char *const cases[][2] = {
        {"titel x", "'titel' is not title"},
        {"camera 1,2", "YAW,PITCH,DISTANCE"},
        {"surface red", "'red' is not R,G,B"},
        {"time soon", "'soon' is not a number"},
        {"preset A uGone=1", "unknown parameter 'uGone'"},
        {"bind uGone=model", "no 'uGone' to bind"},
    };
    for (int i = 0; i < HH_COUNT(cases); i++) {
        use_declarations(hh_format(&arena, "#pragma hedgehog %s", cases[i][0]));
        assert_only_diagnostic(2, cases[i][1]);
        assert_int_equal(scene->effect->presets.count, 0);
        assert_true(scene->camera.distance == 3);
    }
}

TEST(refuses_a_newer_format) {
    assert_false(try_shaders(NULL, passing_through("#pragma hedgehog format 2"), NULL, false));
    assert_only_diagnostic(2, "newer");
}

TEST(refuses_a_role_that_does_not_fit) {
    const char *text = passing_through("#pragma hedgehog bind uK=view\nuniform float uK;");
    assert_false(try_shaders(NULL, text, NULL, false));
    assert_only_diagnostic(2, "'view' is not a role for the float uK");
}

TEST(takes_a_blank_stage_as_a_missing_one) {
    const char *geometry = hh_format(&arena, "#version 330\n%s", passing_through(""));
    const char *texts[HH_STAGE_COUNT] = {
        [HH_VERTEX] = "\xEF\xBB\xBF \r\n", [HH_GEOMETRY] = geometry, [HH_FRAGMENT] = ""};
    hh_files files = hh_files_of_stages(&arena, texts);
    assert_true(hh_scene_set_effect(scene, &files, false, &diagnostics));
    assert_true(scene->effect->is_default[HH_VERTEX] && scene->effect->is_default[HH_FRAGMENT]);
    assert_false(hh_scene_set_effect(scene, &(hh_files){0}, false, &diagnostics));
    assert_only_diagnostic(0, "there is no shader");
}

TEST(a_failed_edit_changes_nothing_and_a_good_one_can_be_undone) {
    use_declarations("uniform int uN;");
    assert_true(try_set("uN=5"));
    hh_serial serial = effect_draw().pipeline_serial;
    assert_false(try_shaders(NULL, "void main() { oops }", NULL, true));
    assert_int_equal(effect_draw().pipeline_serial, serial);

    use_camera("1,2,5");
    use_declarations("");
    assert_int_not_equal(effect_draw().pipeline_serial, serial);
    assert_true(hh_scene_undo_effect(scene));
    assert_string_equal(value_of("uN"), "5");
    assert_true(scene->camera.distance == 5);
    assert_false(hh_scene_undo_effect(scene));
}

TEST(the_default_vertex_shader_does_what_the_geometry_shader_leaves_undone) {
    static const char *const ways[][2] = {
        {"uniform mat4 uProjectionMatrix;", "uProjectionMatrix *"},
        {"uniform mat4 MVP;", "MVP *"},
        {"uniform mat4 gVP;", "gVP *"},
        {"uniform mat4 model, view, projection;", "projection * view * model *"},
        {"uniform mat4 unusedMVP, MVP, proj;", "proj *"},
        {"uniform Matrices { mat4 view, proj; } m;", "m.proj *"},
        {"#pragma hedgehog bind uOdd=projection\nuniform mat4 uOdd;", "uOdd *"},
    };
    use_declarations("");
    Table expected = expanded();
    for (int i = 0; i < HH_COUNT(ways); i++) {
        use_shaders(
            NULL,
            hh_format(&arena,
                      "%s\nlayout(triangles) in; layout(points, max_vertices = 1) out;\n"
                      "void main() { gl_Position = %s gl_in[0].gl_Position; EmitVertex(); }",
                      ways[i][0], ways[i][1]),
            NULL);
        Table table = expanded();
        for (int k = 0; k < 4; k++) assert_float_equal(table.values[k], expected.values[k], 1e-5);
    }
}

TEST(the_default_vertex_shader_feeds_inputs_of_any_name) {
    use_shaders(NULL,
                "layout(triangles) in; layout(points, max_vertices = 1) out;\n"
                "in VS_OUT { vec3 normal; flat int id; vec2 st; } gs_in[];\n"
                "in vec3 vertColor[]; in vec4 worldPos[3]; in float size[];\n"
                "out vec3 n, c, p; out float s;\n"
                "void main() { n = gs_in[0].normal; c = vertColor[0]; p = worldPos[0].xyz;\n"
                "  s = size[0]; gl_Position = vec4(1); EmitVertex(); }",
                NULL);
    use_obj("v 1 2 3\nv 2 2 3\nv 1 3 3\nf 1 2 3\n");
    use_camera("none");
    const float *row = expanded().values;
    assert_memory_equal(row + 4, ((float[]){0, 0, 1}), 3 * sizeof(float));
    assert_true(row[7] > 0.5 && row[8] > 0.5 && row[9] > 0.3);
    assert_memory_equal(row + 10, ((float[]){1, 2, 3, 0.1F}), 4 * sizeof(float));
}

TEST(the_defaults_serve_structs_arrays_and_integers) {
    use_shaders(NULL,
                "layout(points) in; layout(points, max_vertices = 1) out;\n"
                "struct Frame { vec3 normals[2]; }; struct Data { Frame frame; int sides; };\n"
                "in Data vData[]; out Data gData; out int gPlain;\n"
                "void main() { gData = vData[0]; gl_Position = vec4(1); EmitVertex(); }",
                NULL);
    use_camera("none");
    assert_int_equal(diagnostics.list.count, 0);
    assert_memory_equal(expanded().values + 4, ((float[]){0, 0, 1, 0, 0, 1, 8}), 7 * sizeof(float));
}

TEST(the_default_fragment_shader_shows_the_best_output) {
    static const char *const cases[][3] = {
        {"out vec3 gNormal; out vec4 gColor;", "gNormal = vec3(1); gColor = vec4(1);",
         "showColorWithAlpha(vec4(gColor))"},
        {"out vec3 gNormal; out vec4 gColor;", "gNormal = vec3(1);", "showNormal(vec3(gNormal))"},
        {"out vec2 uv; out float gLightIntensity;", "uv = vec2(1); gLightIntensity = 1.0;",
         "showIntensity(float(gLightIntensity))"},
        {"out Data { flat int id; vec3 tint; } o;", "o.id = 1; o.tint = vec3(1);",
         "showColor(vec3(vData.tint))"},
        {"out vec3 position; out float age;", "position = vec3(1); age = 0.0;", "    showFacet();"},
    };
    for (int i = 0; i < HH_COUNT(cases); i++) {
        use_shaders(NULL,
                    hh_format(&arena,
                              "layout(points) in; layout(triangle_strip, max_vertices = 3) out;\n"
                              "%s void main() { %s EmitVertex(); }",
                              cases[i][0], cases[i][1]),
                    NULL);
        assert_contains(text_of(HH_FRAGMENT), cases[i][2]);
    }
}

static const char *position_among(const char *inputs) {
    use_shaders(hh_format(&arena, "%s\nvoid main() { gl_Position = vec4(1); }", inputs),
                passing_through(""), NULL);
    for (int i = 0; i < scene->effect->inputs.count; i++) {
        const hh_variable *input = scene->effect->inputs.items[i].variable;
        if (input->attribute == HH_ATTRIBUTE_POSITION) return input->name;
    }
    return "none";
}

TEST(finds_the_position_by_name_then_location_then_type) {
    assert_string_equal(position_among("layout(location = 0) in vec3 a; in vec3 pos;"), "pos");
    assert_string_equal(position_among("in vec3 a; layout(location = 0) in vec2 b;"), "b");
    assert_string_equal(position_among("in vec2 a; in vec3 normal; in vec4 b; in vec3 c;"), "b");
    assert_string_equal(position_among("#pragma hedgehog bind pos=none\nin vec3 pos;"), "none");
}

TEST(an_attribute_that_the_mesh_lacks_becomes_a_parameter) {
    use_shaders("in vec3 pos; in float aRadius; void main() { gl_Position = vec4(pos, aRadius); }",
                passing_through(""), NULL);
    assert_true(try_set("aRadius=7"));
    assert_true(expanded().values[3] == 7);
}

TEST(each_input_layout_opens_on_a_mesh_that_has_it) {
    static const char *const layouts[] = {"points", "lines", "lines_adjacency"};
    for (int i = 0; i < HH_COUNT(layouts); i++) {
        use_shaders(NULL,
                    hh_format(&arena,
                              "layout(%s) in; layout(points, max_vertices = 1) out; void main() {}",
                              layouts[i]),
                    NULL);
        use_shape(scene->effect->opening.mesh);
        assert_true(hh_scene_check_mesh(scene, &diagnostics));
    }
}

static void rebind(const char *name, const char *role) {
    hh_files edited;
    assert_true(hh_rebind(&arena, scene->effect, name, role, &edited, &diagnostics));
    assert_true(hh_scene_set_effect(scene, &edited, true, &diagnostics));
    assert_string_equal(hh_binding_name(&arena, parameter(name)->binding), role);
}

TEST(rebinding_adds_one_pragma_and_then_changes_it) {
    use_declarations("#pragma hedgehog bind uB=view\nuniform mat4 uA, uB;");
    const char *original = hh_format(&arena, "%s", text_of(HH_GEOMETRY));
    rebind("uA", "projection");
    rebind("uA", "none");
    assert_string_equal(text_of(HH_GEOMETRY),
                        hh_format(&arena, "%s#pragma hedgehog bind uA=none\n", original));
    assert_int_equal(parameter("uB")->binding.role, HH_ROLE_VIEW);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCENE(reads_pragmas),
        WITH_SCENE(ignores_a_bad_pragma_with_a_warning),
        WITH_SCENE(refuses_a_newer_format),
        WITH_SCENE(refuses_a_role_that_does_not_fit),
        WITH_SCENE(takes_a_blank_stage_as_a_missing_one),
        WITH_SCENE(a_failed_edit_changes_nothing_and_a_good_one_can_be_undone),
        WITH_SCENE(the_default_vertex_shader_does_what_the_geometry_shader_leaves_undone),
        WITH_SCENE(the_default_vertex_shader_feeds_inputs_of_any_name),
        WITH_SCENE(the_defaults_serve_structs_arrays_and_integers),
        WITH_SCENE(the_default_fragment_shader_shows_the_best_output),
        WITH_SCENE(finds_the_position_by_name_then_location_then_type),
        WITH_SCENE(an_attribute_that_the_mesh_lacks_becomes_a_parameter),
        WITH_SCENE(each_input_layout_opens_on_a_mesh_that_has_it),
        WITH_SCENE(rebinding_adds_one_pragma_and_then_changes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
