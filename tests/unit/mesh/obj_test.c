#include "mesh/scan.h"
#include "unit/mesh/fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static hh_mesh *obj(const char *text) {
    return read_text("a.obj", text);
}

TEST(an_ordinary_file_reads_as_a_clean_one) {
    static const char *const files[] = {
        "v 0 0 0\nv 1.5 0 0\nv 0 2 0\nf 1 2 3\n",
        "\xEF\xBB\xBFv 0 0 0\r\nv 1.5 0 0\r\nv 0 2 0\r\nf 1 2 3\r\n",
        "v 0 0 0\rv 1.5 0 0\rv 0 2 0\rf 1 2 3",
        "  v\t0\t0  0 \n\n\tv +15e-1 -0 .0\nv 0 2. 0 1.0\nf  1\t2 3 \n\x1A",
        "# caf\xE9\nv 0 0 0 # first\nv 1.5 0 0#second\nv 0 2 0\nf 1 2 3 # face\n#MRGB ff00ff00\n",
        "V 0 0 0\nV 1.5E0 0 0\nV 0 2 0\nF 1 2 3\n",
        "v 0,0 0,0 0,0\nv 1,5 0 0\nv 0\302\2402,0 0\nf 1 2 3\n",
        "f 1 2 3\nv 0 0 0\nv 1.5 0 0\nv 0 2 0\n",
        // Rhino, then Maya and Blender.
        "usemtl\nv 0 0 \\\r\n 0\nv 1.5 0 0\nv 0 2 0\nf 1\\\n2 \\ \n  3\n",
        "mtllib my f.mtl\ng default\nv 0 0 0\nv 1.5 0 0\ns off\ng v f\nv 0 2 0\no f 1\nf 1 2 3\n",
        "mtllib C:\\models\\\nv 0 0 0\nparm u 0 \\\n 1 2\nv 1.5 0 0\nv 0 2 0\nf 1 2 3\n",
    };
    for (int i = 0; i < HH_COUNT(files); i++) {
        hh_feed feed = feed_of(obj(files[i]), HH_TRIANGLES);
        assert_indices(feed, 0, 1, 2);
        assert_floats(feed.attributes[HH_ATTRIBUTE_POSITION], 0, 0, 0, 1.5F, 0, 0, 0, 2, 0);
    }
}

TEST(negative_indices_count_back_from_their_own_line_in_each_list) {
    hh_mesh *mesh =
        obj(CORNER_POINTS "vt 0.25 0\nvn 1 0 0\nvn 0 1 0\nf -3/-1/-2 -2/-1/-1 -1/-1/-1\n"
                          "v 5 5 5\nvt 0.5 0\nf -1/-1/-1 -2/-2/-2 -3/-2/-2\n");
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_NORMAL, 0), 1, 0, 0);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_TEXCOORD, 2), 0.25F, 0);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_POSITION, 3), 5, 5, 5);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_TEXCOORD, 3), 0.5F, 0);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_POSITION, 4), 0, 1, 0);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_NORMAL, 4), 1, 0, 0);
}

TEST(the_four_forms_of_face_mix_and_missing_normals_are_made) {
    hh_mesh *mesh = obj(CORNER_POINTS "vt 0.5 0.75 0\nvn 0 3 4\nf 1//1 2//1 3//1\nf 1 2 3\n"
                                      "f 1/1 2/1 3/1\nf 1/1/1 2/1/1 3/1/1\n");
    static const float normal_y[] = {0.6F, 0, 0, 0.6F}, v[] = {0, 0, 0.75F, 0.75F};
    for (int corner = 0; corner < 12; corner++) {
        assert_floats(at_corner(mesh, HH_ATTRIBUTE_NORMAL, corner) + 1, normal_y[corner / 3]);
        assert_floats(at_corner(mesh, HH_ATTRIBUTE_TEXCOORD, corner) + 1, v[corner / 3]);
    }
}

TEST(indices_into_a_list_that_was_stripped_are_ignored) {
    assert_floats(at_corner(obj(CORNER_POINTS "f 1/4/7 2/5/8 3/6/9\n"), HH_ATTRIBUTE_NORMAL, 0), 0,
                  0, 1);
}

TEST(three_more_numbers_are_a_colour_and_only_some_vertices_have_one) {
    hh_mesh *mesh = obj("v 0 0 0\nv 2 0 0 0.5 0.25 0\nv 0 2 0 nan nan nan\nf 1 2 3\n");
    assert_surface(mesh, 1, 2);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_COLOR, 0), 1, 1, 1, 1, 0.5F, 0.25F, 0, 1, 1, 1, 1,
                  1);
    mesh = obj("v 0 0 0 255 51 0\nv 2 0 0\nv 0 2 0\nf 1 2 3\n");
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_COLOR, 0), 1, 0.2F, 0, 1, 1, 1, 1, 1);
}

TEST(numbers_that_are_not_finite_are_read_in_every_spelling) {
    hh_mesh *mesh = obj("v 0 0 -1.07797e-046\nv 1 0 0\nv 0 1 0\nvt nan -inf\n"
                        "vn -1.#IND00 1.#QNAN0 0\nvn -nan(ind) 0 1.#INF\nvn 0 0 1\n"
                        "f 1/1/1 2/1/2 3/1/3\n");
    assert_int_equal(count_of(mesh, HH_INVALID_NORMALS), 2);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_TEXCOORD, 0), 0, 0);
}

TEST(a_position_that_is_not_finite_matters_only_if_it_is_used) {
    hh_mesh *mesh = obj("v nan nan nan\n" CORNER_POINTS "f 2 3 4\n");
    assert_int_equal(diagnostics()->list.count, 1);
    assert_int_equal(findings_of(mesh)->vertices, 3);
    assert_surface(mesh, 1, 0.5F);
    assert_refused("a.obj", CORNER_POINTS "v nan 0 0\nv 1e39 0 0\nf 1 2 5\n",
                   "a.obj:5: a position is not finite");
}

TEST(numbers_round_to_the_floats_that_the_c_library_gives) {
    for (int i = 0; i < 20000; i++) {
        char text[128];
        double value = (random_fraction() - 0.5) * pow(10, 60 * random_fraction() - 30), read = 0;
        int length = snprintf(text, sizeof text, i % 2 ? "%.*e" : "%.*f", i % 41, value);
        assert_ptr_equal(hh_scan_number(text, &read), text + length);
        assert_true((float)read == strtof(text, NULL));
    }
}

TEST(polylines_feed_lines_and_runs_of_four) {
    hh_mesh *mesh = obj(CUBE_POINTS "l 1 2 3 4 5\nl 5 6 7\np 8\n");
    assert_indices(feed_of(mesh, HH_LINES), 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6);
    assert_indices(feed_of(mesh, HH_LINES_ADJACENCY), 0, 1, 2, 3, 1, 2, 3, 4);
    assert_indices(feed_of(mesh, HH_POINTS), 0, 1, 2, 3, 4, 5, 6, 7);
    assert_int_equal(feed_of(mesh, HH_TRIANGLES).primitive_count, 0);
}

TEST(runs_of_four_wrap_round_a_closed_polyline) {
    static const char *const files[] = {CUBE_POINTS "l 1 2 4 1\n",
                                        CUBE_POINTS "l 1 2\nl 2 4\nl 4 1\n",
                                        CUBE_POINTS "v 0 0 0\nl 1 2 4 9\n"};
    for (int i = 0; i < HH_COUNT(files); i++)
        assert_indices(feed_of(obj(files[i]), HH_LINES_ADJACENCY), 3, 0, 1, 3, 0, 1, 3, 0, 1, 3, 0,
                       1);
}

// The first face lies flat. The second shares an edge with it, and ends at vertex 4 or 5.
#define FOLD "v 0 0 0\nv 0 1 0\nv -1 0 0\nv 1 0 -0.1\nv 0 0 -1\n"

static bool is_sharp(const char *text, hh_normals normals) {
    hh_mesh *mesh = read_bytes((hh_mesh_options){.normals = normals}, text, strlen(text));
    return at_corner(mesh, HH_ATTRIBUTE_NORMAL, 0)[0] == 0;
}

TEST(smoothing_groups_decide_where_the_creases_are) {
    assert_false(is_sharp(FOLD "f 1 2 3\nf 2 1 4\n", HH_NORMALS_AUTO));
    assert_true(is_sharp(FOLD "s 1\nf 1 2 3\ns 2\nf 2 1 4\n", HH_NORMALS_AUTO));
    assert_true(is_sharp(FOLD "s off\nf 1 2 3\nf 2 1 4\n", HH_NORMALS_AUTO));
    assert_true(is_sharp(FOLD "s 0\nf 1 2 3\nf 2 1 4\n", HH_NORMALS_AUTO));
    assert_false(is_sharp(FOLD "s 1\nf 1 2 3\nf 2 1 5\n", HH_NORMALS_AUTO));
    assert_false(
        is_sharp(FOLD "s 7\nf 1 2 3\ns 2\nf 3 4 5\ns 7\nf 2 1 5\ns off\n", HH_NORMALS_AUTO));
}

TEST(the_angle_decides_before_any_group_and_between_separate_vertices) {
    assert_false(is_sharp(FOLD "f 1 2 3\nf 2 1 4\ns 1\nf 3 4 5\n", HH_NORMALS_AUTO));
    assert_true(is_sharp(FOLD "v 0 1 0\nv 0 0 0\ns 1\nf 1 2 3\nf 6 7 5\n", HH_NORMALS_AUTO));
    assert_false(is_sharp(FOLD "v 0 1 0\nv 0 0 0\ns 1\nf 1 2 3\nf 6 7 4\n", HH_NORMALS_AUTO));
}

TEST(the_files_normals_and_the_option_come_before_smoothing_groups) {
    assert_true(is_sharp(FOLD "vn 0 0 1\ns 1\nf 1//1 2//1 3//1\nf 2 1 5\n", HH_NORMALS_AUTO));
    assert_false(is_sharp(FOLD "s off\nf 1 2 3\nf 2 1 4\n", HH_NORMALS_CREASE));
}

TEST(segments_that_touch_join_into_a_polyline) {
    assert_indices(feed_of(obj(CUBE_POINTS "l 1 2\nl 2 3\nl 3 4\nl 5 6\n"), HH_LINES_ADJACENCY), 0,
                   1, 2, 3);
}

TEST(a_cloud_keeps_its_normals_and_its_repeated_points) {
    hh_feed feed = feed_of(obj("vn 0 1 0\nv 1 2 3\nvn 1 0 0\nv 1 2 3\n"), HH_POINTS);
    assert_indices(feed, 0, 1);
    assert_floats(feed.attributes[HH_ATTRIBUTE_NORMAL], 0, 1, 0, 1, 0, 0);
}

TEST(a_file_cut_at_the_end_of_a_line_is_noticed_where_it_shows) {
    assert_refused("a.obj", "####\r\n# Vertices: 3\r\n# Faces: 2\r\n" CORNER_POINTS "f 1 2 3\n",
                   "a.obj:3: this comment counts 2 faces, and the file has 1");
    assert_refused("a.obj", "# face count = 1\n" CORNER_POINTS, "a.obj:1: this comment counts 1");
    static const struct {
        const char *text;
        int warnings;
    } cases[] = {
        {CUBE_POINTS "f 1 2 3\n", 1},
        {CORNER_POINTS "vt 0 0\n", 1},
        {CUBE_POINTS "f 1 2 8\n", 0},
        {CUBE_POINTS "f 1 2 3\nl 7 8\n", 0},
        {CUBE_POINTS "f 1 2 3\np 8\n", 0},
        {"# Faces: 0\n" CORNER_POINTS, 0},
        {"# Faces: 1\n# Faces: many\n" CORNER_POINTS "# Faces: 9\nf 1 2 3\n", 0},
    };
    for (int i = 0; i < HH_COUNT(cases); i++) {
        obj(cases[i].text);
        assert_int_equal(diagnostics()->list.count, cases[i].warnings);
    }
}

TEST(bad_files_are_refused_with_their_line) {
    static const char *const cases[][2] = {
        {"", "a.obj:1: the file is empty"},
        {"\xEF\xBB\xBF\r\n", "a.obj:1: the file is empty"},
        {"Not Found\n", "a.obj: the file holds no vertices"},
        {"\n<!DOCTYPE html>\n<p>v 1 2 3", "a.obj:1: this is a web page"},
        {"version https://git-lfs.github.com/spec/v1\n", "a.obj:1: this is a Git LFS pointer"},
        {"\xFF\xFEv", "a.obj:1: this is UTF-16"},
        {CORNER_POINTS "f 1 2 4\nf 1 2 3\n", "a.obj:4: vertex index 4 is out of range"},
        {CORNER_POINTS "f 0 1 2\n", "a.obj:4: vertex index 0 is out of range"},
        {CORNER_POINTS "f 1 2 -4\nv 1 1 1\n", "a.obj:4: vertex index -4 is out of range"},
        {CORNER_POINTS "f 1 2 4294967299\n", "a.obj:4: vertex index 4294967299 is out of range"},
        {CORNER_POINTS "l 1 9\n", "a.obj:4: vertex index 9 is out of range"},
        {CORNER_POINTS "vn 0 0 1\nf 1//1 2//2 3//1\n", "a.obj:5: normal index 2 is out of range"},
        {CORNER_POINTS "f 1 2\n", "a.obj:4: a face needs 3 corners"},
        {CORNER_POINTS "f 1 2 3.5\n", "a.obj:4: expected a corner"},
        {CORNER_POINTS "f 1 2 3\n1\n", "a.obj:5: expected a keyword"},
        {CORNER_POINTS "f 1 2", "a.obj:4: expected more of this face, but the file ends"},
        {CORNER_POINTS "vn 0 0 1\nf 1//1 2//1 3/", "a.obj:5: expected more of this face"},
        {"v 0 0 0\r\nv 1 0", "a.obj:2: expected a number, but the file ends: it is cut off"},
        {"v 0 0 0\rv 1 0\rv 0 0 0", "a.obj:2: expected a number, but the line ends"},
        {"v 1,2,3\n", "a.obj:1: expected a number, but found '1,2,3'"},
    };
    for (int i = 0; i < HH_COUNT(cases); i++) assert_refused("a.obj", cases[i][0], cases[i][1]);
    assert_bytes_refused("a.obj", "v 0 0 0\n\0\0\0\0", 12,
                         "a.obj:2: expected text, but found binary");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(an_ordinary_file_reads_as_a_clean_one),
        CASE(negative_indices_count_back_from_their_own_line_in_each_list),
        CASE(the_four_forms_of_face_mix_and_missing_normals_are_made),
        CASE(indices_into_a_list_that_was_stripped_are_ignored),
        CASE(three_more_numbers_are_a_colour_and_only_some_vertices_have_one),
        CASE(numbers_that_are_not_finite_are_read_in_every_spelling),
        CASE(a_position_that_is_not_finite_matters_only_if_it_is_used),
        CASE(numbers_round_to_the_floats_that_the_c_library_gives),
        CASE(polylines_feed_lines_and_runs_of_four),
        CASE(runs_of_four_wrap_round_a_closed_polyline),
        CASE(smoothing_groups_decide_where_the_creases_are),
        CASE(the_angle_decides_before_any_group_and_between_separate_vertices),
        CASE(the_files_normals_and_the_option_come_before_smoothing_groups),
        CASE(segments_that_touch_join_into_a_polyline),
        CASE(a_cloud_keeps_its_normals_and_its_repeated_points),
        CASE(a_file_cut_at_the_end_of_a_line_is_noticed_where_it_shows),
        CASE(bad_files_are_refused_with_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
