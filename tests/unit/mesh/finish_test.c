// Triangulating, welding, placing and making normals, which all formats share.
#include "mesh/draft.h"
#include "mesh/vector.h"
#include "unit/mesh/fixture.h"

#include <stdio.h>
#include <string.h>

static hh_mesh *obj(const char *text) {
    return read_text("a.obj", text);
}

static hh_mesh *obj_with(hh_mesh_options options, const char *text) {
    options.name = "a.obj";
    return read_bytes(options, text, strlen(text));
}

// One face through the points, from any corner, in a plane that faces along one of the six axes.
static const char *polygon(const double (*points)[2], int count, int start, int facing) {
    hh_text file = new_text();
    for (int i = 0; i < count; i++) {
        double xyz[3] = {0};
        xyz[facing % 3] = points[i][facing / 3];
        xyz[(facing + 1) % 3] = points[i][1 - facing / 3];
        hh_print(&file, "v %g %g %g\nvt %g %g\n", xyz[0], xyz[1], xyz[2], xyz[0], xyz[1]);
    }
    hh_print(&file, "f");
    for (int i = start; i < start + count; i++)
        hh_print(&file, " %d/%d", i % count + 1, i % count + 1);
    hh_print(&file, "\n");
    return file.chars;
}

static void assert_triangulated(const double (*points)[2], int count, int start, int facing) {
    double area = 0;
    for (int i = 0, j = count - 1; i < count; j = i++)
        area += (points[j][0] * points[i][1] - points[i][0] * points[j][1]) / 2;
    hh_mesh *mesh = obj(polygon(points, count, start, facing));
    assert_surface(mesh, count - 2, (float)area);
    assert_int_equal(count_of(mesh, HH_DEGENERATE_TRIANGLES), 0);
    assert_int_equal(count_of(mesh, HH_FLIPPED_TRIANGLES), 0);
    for (int corner = 0; corner < 3 * (count - 2); corner++) {
        const float *position = at_corner(mesh, HH_ATTRIBUTE_POSITION, corner);
        assert_floats(at_corner(mesh, HH_ATTRIBUTE_TEXCOORD, corner), position[0], position[1]);
    }
}

TEST(a_concave_face_is_not_filled_across_its_notch) {
    static const double l_shape[][2] = {{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}};
    static const double dart[][2] = {{0, 0}, {2, 1}, {4, 0}, {2, 3}};
    for (int i = 0; i < 36; i++) assert_triangulated(l_shape, 6, i % 6, i / 6);
    for (int start = 0; start < 4; start++) assert_triangulated(dart, 4, start, 0);
}

TEST(corners_in_a_row_and_bridged_holes_make_no_bad_triangles) {
    static const double row[][2] = {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 1}, {1.5, 1}, {0, 1}};
    static const double frame[][2] = {{0, 0}, {3, 0}, {3, 3}, {0, 3}, {0, 0},
                                      {1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}};
    for (int start = 0; start < 7; start++) assert_triangulated(row, 7, start, 0);
    for (int start = 0; start < 10; start++) assert_triangulated(frame, 10, start, 0);
}

TEST(random_stars_and_skylines_keep_their_area) {
    double points[82][2];
    for (int round = 0; round < 60; round++) {
        int count = 42 + 2 * (round % 20);
        for (int i = 0; i < count; i++) {
            double radius = 0.1 + random_fraction(), angle = 2 * HH_PI * i / count;
            points[i][0] = radius * cos(angle);
            points[i][1] = radius * sin(angle);
        }
        assert_triangulated(points, count, round, round % 6);

        // On a lattice many corners lie exactly on a diagonal.
        for (int i = 0; i < count; i++) {
            points[i][0] = i < 2 ? i * (count - 3) : count - 1 - i;
            points[i][1] = i < 2 ? 0 : 1 + floor(4 * random_fraction());
        }
        assert_triangulated(points, count, round, round % 6);
    }
}

TEST(only_a_concave_face_has_a_limit_on_its_corners) {
    enum { MOST = HH_MAX_CONCAVE_CORNERS };
    static double points[MOST + 1][2];
    for (int i = 0; i <= MOST; i++) {
        points[i][0] = cos(2 * HH_PI * i / (MOST + 1));
        points[i][1] = sin(2 * HH_PI * i / (MOST + 1));
    }
    assert_surface(obj(polygon(points, MOST + 1, 0, 0)), MOST - 1, (float)HH_PI);
    points[MOST / 4][1] = 0;
    assert_int_equal(obj(polygon(points, MOST, 0, 0))->summary.triangle_count, MOST - 2);
    assert_refused("a.obj", polygon(points, MOST + 1, 0, 0),
                   "a.obj: a concave face has 10001 corners");
}

TEST(a_mesh_far_from_the_origin_is_placed_as_one_near_it) {
    hh_feed feeds[2];
    for (int far = 0; far < 2; far++) {
        hh_text file = new_text();
        for (int i = 0; i < 50; i++) {
            char line[100];
            snprintf(line, sizeof line, "v %.9f %.9f %.9f\n", far * 500000.3 + sin(i) * cos(i * i),
                     far * 4000000.1 + cos(i), sin(i) * sin(i * i));
            hh_print(&file, "%s", line);
        }
        hh_mesh *mesh = obj(file.chars);
        assert_true(hh_mesh_feed(mesh, HH_POINTS, HH_IN_UNIT_SPHERE, &feeds[far], diagnostics()));
        const float *first = feeds[far].attributes[HH_ATTRIBUTE_POSITION];
        double point[3] = {first[0], first[1], first[2]};
        hh_mesh_point_to_file(mesh, HH_IN_UNIT_SPHERE, point);
        assert_true(fabs(point[0] - far * 500000.3) + fabs(point[1] - far * 4000000.1 - 1) < 1e-6);
    }
    for (int i = 0; i < 150; i++)
        assert_true(fabsf(feeds[0].attributes[0][i] - feeds[1].attributes[0][i]) < 3e-7F);
}

TEST(with_no_camera_positions_are_the_files_own_floats) {
    hh_feed feed = feed_of(obj("v 0.1 1e-20 -7.3\nv 12.7 3 0.001\n"), HH_POINTS);
    const float expected[] = {0.1F, 1e-20F, -7.3F, 12.7F, 3, 0.001F};
    assert_memory_equal(feed.attributes[HH_ATTRIBUTE_POSITION], expected, sizeof expected);
}

TEST(the_up_axis_turns_onto_y_and_back) {
    const char *file = "v 1 2 3\nv 0 0 0\nv 1 0 0\nvn 0.36 0.48 0.8\nf 1//1 2//1 3//1\n";
    hh_mesh *z_up = obj_with((hh_mesh_options){.up = HH_Z_UP}, file);
    hh_mesh *x_up = obj_with((hh_mesh_options){.up = HH_X_UP}, file);
    assert_floats(at_corner(z_up, HH_ATTRIBUTE_POSITION, 0), 1, 3, -2);
    assert_floats(at_corner(z_up, HH_ATTRIBUTE_NORMAL, 0), 0.36F, 0.8F, -0.48F);
    assert_floats(at_corner(x_up, HH_ATTRIBUTE_POSITION, 0), -2, 1, 3);
    for (int axis = 0; axis < 3; axis++) {
        assert_true(findings_of(z_up)->high[axis] == axis + 1);
        assert_true(findings_of(x_up)->high[axis] == axis + 1);
    }
}

TEST(rounding_noise_round_zero_does_not_open_a_seam) {
    const char *faces = "f 1 2 3\nf 4 3 2\n";
    hh_text file = new_text();
    hh_print(&file, "v 1 0 0\nv 0 0 0\nv 0 1 0\nv -1 0 0\n%sv 6e-17 -0 0\nf 1 5 4\n", faces);
    assert_int_equal(findings_of(obj(file.chars))->vertices, 4);
    hh_print(&file, "v 1e-9 0 0\n");
    assert_int_equal(findings_of(obj(file.chars))->vertices, 5);
}

TEST(a_cube_keeps_its_edges_unless_asked_to_be_smooth) {
    hh_mesh *cube = obj(CUBE);
    assert_int_equal(cube->summary.vertex_count, 24);
    assert_indices(feed_of(cube, HH_POINTS), 0, 1, 2, 3, 4, 5, 6, 7);
    for (int corner = 0; corner < 6; corner++)
        assert_floats(at_corner(cube, HH_ATTRIBUTE_NORMAL, corner), 0, 0, 1);

    // However its faces are cut, each counts by its angle.
    hh_mesh *smooth = obj_with((hh_mesh_options){.normals = HH_NORMALS_SMOOTH}, CUBE);
    assert_int_equal(smooth->summary.vertex_count, 8);
    for (int i = 0; i < 24; i++)
        assert_floats(&smooth->attributes[HH_ATTRIBUTE_NORMAL][i],
                      (smooth->attributes[HH_ATTRIBUTE_POSITION][i] - 0.5F) / sqrtf(0.75F));
}

// Two faces whose normals are 40 degrees apart.
#define ROOF                                                                                      \
    "v 0 0 0\nv 0 1 0\nv 1 0 -0.36397\nv -1 0 -0.36397\nvn 1 0 0\nf 1//1 3//1 2//1\nf 1//1 2//1 " \
    "4//1\n"

TEST(an_option_replaces_the_files_normals) {
    static const struct {
        const char *option;
        float x;
    } cases[] = {{"auto", 1},     {"smooth", 0},    {"flat", 0.34202F},
                 {"0", 0.34202F}, {"39", 0.34202F}, {"41", 0}};
    for (int i = 0; i < HH_COUNT(cases); i++) {
        hh_mesh_options options = {0};
        assert_true(hh_mesh_option_normals(&options, cases[i].option, diagnostics()));
        assert_floats(at_corner(obj_with(options, ROOF), HH_ATTRIBUTE_NORMAL, 0), cases[i].x);
    }
    assert_false(hh_mesh_option_normals(&(hh_mesh_options){0}, "181", diagnostics()));
    assert_false(hh_mesh_option_up(&(hh_mesh_options){0}, "w", diagnostics()));
}

// A square of quads, either folded along its middle or noisy all over.
static hh_mesh *terrain(bool is_noisy) {
    enum { SIDE = 31 };
    hh_text file = new_text();
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            hh_print(&file, "v %d %d %g\n", x, y, is_noisy ? random_fraction() : fabs(x - 15.0));
            if (x && y) hh_print(&file, "f %d %d -1 -2\n", -SIDE - 2, -SIDE - 1);
        }
    }
    return obj(file.chars);
}

TEST(by_default_a_modelled_part_keeps_its_crease_and_a_scan_is_smooth) {
    assert_int_equal(terrain(false)->summary.vertex_count, 31 * 31 + 31);
    assert_int_equal(terrain(true)->summary.vertex_count, 31 * 31);
}

TEST(a_cylinder_is_smooth_round_its_side_and_flat_on_its_cap) {
    hh_text file = new_text();
    for (int i = 0; i < 48; i++)
        hh_print(&file, "v %g %g %d\n", cos(HH_PI * (i % 24) / 12), sin(HH_PI * (i % 24) / 12),
                 i / 24);
    for (int i = 1; i <= 24; i++)
        hh_print(&file, "f %d %d %d %d\n", i, i % 24 + 1, i % 24 + 25, i + 24);
    hh_print(&file, "f");
    for (int i = 25; i <= 48; i++) hh_print(&file, " %d", i);
    hh_mesh *mesh = obj(file.chars);
    for (int corner = 0; corner < 3 * 70; corner++) {
        const float *position = at_corner(mesh, HH_ATTRIBUTE_POSITION, corner);
        float on_cap = corner >= 3 * 48;
        assert_floats(at_corner(mesh, HH_ATTRIBUTE_NORMAL, corner), position[0] * (1 - on_cap),
                      position[1] * (1 - on_cap), on_cap);
    }
}

TEST(smoothing_crosses_a_seam_of_the_texture) {
    hh_mesh *mesh =
        obj("v 0 0 0\nv 0 1 0\nv 1 0 -0.1\nv 0 0 0\nv 0 1 0\nv -1 0 -0.1\nvt 0 0\nvt 1 1\n"
            "f 1/1 3/1 2/1\nf 4/2 5/2 6/2\n");
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_NORMAL, 0), 0, 0, 1);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_NORMAL, 3), 0, 0, 1);
}

TEST(a_triangle_with_no_area_does_not_poison_normals) {
    hh_mesh *mesh = obj(CORNER_POINTS "v 0.1 0.2 0.3\nv 0.3 0.6 0.9\nf 1 2 3\nf 1 4 5\nf 2 2 3\n");
    for (int corner = 0; corner < 9; corner++)
        assert_floats(at_corner(mesh, HH_ATTRIBUTE_NORMAL, corner), 0, 0, 1);
    assert_int_equal(count_of(mesh, HH_DEGENERATE_TRIANGLES), 2);
}

TEST(normals_do_not_depend_on_the_units) {
    assert_floats(
        at_corner(obj("v 0 0 0\nv 0 1e-30 0\nv 0 0 1e-30\nf 1 2 3\n"), HH_ATTRIBUTE_NORMAL, 0), 1,
        0, 0);
    assert_floats(
        at_corner(obj("v 0 0 0\nv 0 1e30 0\nv 0 0 1e30\nf 1 2 3\n"), HH_ATTRIBUTE_NORMAL, 0), 1, 0,
        0);
}

TEST(parts_with_and_without_normals_join) {
    const hh_matrix mirror = {{[0] = -2, [5] = 1, [10] = 1, [15] = 1}};
    const float positions[] = {0, 0, 0, 1, 0, 0, 0, 1, 0}, normals[] = {1, 1, 0, 1, 1, 0, 1, 1, 0};
    hh_part part = {HH_PART_TRIANGLES, mirror, 3, .attributes = {positions}};
    hh_draft draft;
    hh_draft_start(&draft, &(hh_mesh_options){0}, diagnostics());
    assert_true(hh_draft_add_part(&draft, &part));
    part.attributes[HH_ATTRIBUTE_NORMAL] = normals;
    assert_true(hh_draft_add_part(&draft, &part));
    hh_mesh *mesh = keep(hh_draft_complete(&draft));
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_NORMAL, 0), 0, 0, 1);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_NORMAL, 3), -0.44721F, 0.89443F, 0);
}

// LeakSanitizer is the judge of what an abandoned draft leaves behind.
TEST(a_draft_may_be_abandoned_after_any_step) {
    hh_mesh *mesh = NULL;
    for (int steps = 0; !mesh; steps++) {
        hh_draft draft;
        hh_draft_start(&draft, &(hh_mesh_options){0}, diagnostics());
        hh_draft_read(&draft, CUBE, strlen(CUBE), HH_PIECE_SIZE);
        for (int step = 0; step < steps; step++) {
            double before = hh_draft_progress(&draft);
            assert_true(hh_draft_step(&draft));
            assert_true(hh_draft_progress(&draft) >= before);
        }
        bool is_done = hh_draft_progress(&draft) > 0.999;
        mesh = keep(hh_draft_end(&draft));
        assert_int_equal(mesh != NULL, is_done);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_concave_face_is_not_filled_across_its_notch),
        CASE(corners_in_a_row_and_bridged_holes_make_no_bad_triangles),
        CASE(random_stars_and_skylines_keep_their_area),
        CASE(only_a_concave_face_has_a_limit_on_its_corners),
        CASE(a_mesh_far_from_the_origin_is_placed_as_one_near_it),
        CASE(with_no_camera_positions_are_the_files_own_floats),
        CASE(the_up_axis_turns_onto_y_and_back),
        CASE(rounding_noise_round_zero_does_not_open_a_seam),
        CASE(a_cube_keeps_its_edges_unless_asked_to_be_smooth),
        CASE(an_option_replaces_the_files_normals),
        CASE(by_default_a_modelled_part_keeps_its_crease_and_a_scan_is_smooth),
        CASE(a_cylinder_is_smooth_round_its_side_and_flat_on_its_cap),
        CASE(smoothing_crosses_a_seam_of_the_texture),
        CASE(a_triangle_with_no_area_does_not_poison_normals),
        CASE(normals_do_not_depend_on_the_units),
        CASE(parts_with_and_without_normals_join),
        CASE(a_draft_may_be_abandoned_after_any_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
