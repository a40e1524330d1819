#include "fixture.h"

#include "cpu/expand.h"
#include "inspect/inspect.h"
#include "inspect/space.h"

#include <math.h>

static const char passes_on[] = "#version 400\nlayout(triangles) in;\n"
                                "layout(triangle_strip, max_vertices = 3) out;\n"
                                "uniform mat4 uModelViewProjectionMatrix;\n"
                                "void main() { for (int i = 0; i < 3; i++) {\n"
                                "gl_Position = uModelViewProjectionMatrix * gl_in[i].gl_Position;\n"
                                "EmitVertex(); } }";

// Flat triangles, which the geometry shader projects if there is one.
static void use_patches(const char *geometry, const char *shape, const char *levels) {
    const char *texts[HH_STAGE_COUNT] = {
        [HH_VERTEX] = "#version 400\nin vec4 aPosition; void main() { gl_Position = aPosition; }",
        [HH_TESS_EVALUATION] = hh_format(
            &arena,
            "#version 400\nlayout(triangles) in; uniform mat4 uModelViewProjectionMatrix;\n"
            "void main() { gl_Position = %s (mat3x4(gl_in[0].gl_Position, gl_in[1].gl_Position, "
            "gl_in[2].gl_Position) * gl_TessCoord); }",
            geometry ? "" : "uModelViewProjectionMatrix *"),
        [HH_GEOMETRY] = geometry};
    hh_files files = hh_files_of_stages(&arena, texts);
    assert_true(hh_scene_set_effect(scene, &files, false, &diagnostics));
    assert_true(try_set(levels));
    use_shape(shape);
}

static int pick_middle_of(uint32_t patch) {
    hh_draw draw = effect_draw();
    float middle[3] = {0};
    for (int i = 0; i < 9; i++) middle[i % 3] += hh_corner(&draw, patch, i / 3)[i % 3] / 3;
    hh_space space = hh_scene_space(scene);
    vec4 clip;
    vec2 screen;
    hh_point_to_clip(&space, middle, clip);
    assert_true(hh_clip_to_screen(clip, screen));
    return hh_scene_pick(scene, screen[0], screen[1]);
}

static void select_patch(uint32_t patch, bool is_alone, int steps) {
    assert_true(hh_scene_select(scene, &(hh_selection){patch, is_alone, steps}, &diagnostics));
}

TEST(picks_a_patch_however_fine) {
    for (int has_geometry = 0; has_geometry < 2; has_geometry++) {
        use_patches(has_geometry ? passes_on : NULL, "grid", "uOuterLevel=64 uInnerLevel=64");
        uint32_t patch = effect_draw().count / 2 + 5;
        assert_int_equal(pick_middle_of(patch), patch);
    }
    assert_int_equal(hh_scene_pick(scene, 0, 0), -1);
}

// Discarded patches show that no shader was run.
TEST(picks_among_very_many_patches_by_the_mesh) {
    use_patches(NULL, "grid-240", "uOuterLevel=0");
    uint32_t patch = effect_draw().count / 2 + 205;
    assert_int_equal(pick_middle_of(patch), patch);
    assert_int_equal(hh_scene_pick(scene, 0, 0), -1);
}

TEST(a_discarded_patch_cannot_be_picked) {
    use_patches(NULL, "triangle", "uOuterLevel=0");
    assert_int_equal(pick_middle_of(0), -1);
    select_patch(0, true, -1);
    assert_int_equal(marks_draw(HH_TRIANGLES).count, 0);
    assert_int_not_equal(marks_draw(HH_LINES).count, 0);
}

TEST(a_coarse_draw_lowers_only_the_high_levels) {
    use_patches(NULL, "triangle", "uOuterLevel=1 uInnerLevel=64");
    hh_draw fine = effect_draw(), coarse = hh_coarse_draw(&arena, &fine, 2);
    hh_counts counts = {0};
    assert_true(hh_expand(&coarse, NULL, &counts, &diagnostics));
    assert_int_equal(counts.output_primitives, 3);
}

TEST(marks_the_pattern_where_the_patch_lies) {
    for (int has_geometry = 0; has_geometry < 2; has_geometry++) {
        use_patches(has_geometry ? passes_on : NULL, "icosahedron", "uOuterLevel=1 uInnerLevel=1");
        select_patch(7, false, -1);
        hh_draw effect = effect_draw(), faces = marks_draw(HH_TRIANGLES);
        assert_int_equal(faces.count, 1);
        for (int axis = 0; axis < 3; axis++) {
            float apart = 0;
            for (int i = 0; i < 3; i++)
                apart += hh_corner(&faces, 0, i)[axis] - hh_corner(&effect, 7, i)[axis];
            assert_true(fabsf(apart) < 1e-4F);
        }
    }
}

TEST(a_patch_alone_is_all_that_is_drawn_and_counted) {
    use_patches(NULL, "icosahedron", "uOuterLevel=2 uInnerLevel=2");
    select_patch(7, true, -1);
    hh_draw draw = frame().picture.items[0].draws.items[0];
    assert_int_equal(draw.first, 7);
    assert_int_equal(draw.count, 1);
    assert_true(draw.lens.scale > 1);
    assert_int_equal(hh_scene_counts(scene, NULL)->output_primitives, 6);
}

TEST(steps_go_through_the_vertices_and_then_the_emits) {
    use_patches(passes_on, "triangle", "uOuterLevel=2 uInnerLevel=2");
    select_patch(0, true, 7);
    assert_int_equal(marks_draw(HH_TRIANGLES).count, 0);
    select_patch(0, true, 7 + 2 * 3);
    assert_int_equal(marks_draw(HH_TRIANGLES).count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCENE(picks_a_patch_however_fine),
        WITH_SCENE(picks_among_very_many_patches_by_the_mesh),
        WITH_SCENE(a_discarded_patch_cannot_be_picked),
        WITH_SCENE(a_coarse_draw_lowers_only_the_high_levels),
        WITH_SCENE(marks_the_pattern_where_the_patch_lies),
        WITH_SCENE(a_patch_alone_is_all_that_is_drawn_and_counted),
        WITH_SCENE(steps_go_through_the_vertices_and_then_the_emits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
