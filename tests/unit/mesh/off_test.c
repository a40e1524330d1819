#include "unit/mesh/fixture.h"

#define POINTS "0 0 0\n1.5 0 0\n0 2 0\n"

static hh_mesh *off(const char *text) {
    return read_text("a.off", text);
}

TEST(every_form_of_header_gives_the_same_triangle) {
    static const char *const files[] = {
        "OFF\n3 1 3\n" POINTS "3 0 1 2\n",
        "\xEF\xBB\xBF# made\r\nOFF # here\r\n\r\n3 1\r\n0 0 0\r\n1.5\t0 0 #\r\n0 2 0\r\n3 0 1 2",
        "OFF3 1 0\n" POINTS "3 0\n1 2\n",
        "OFF 3 1 0\n" POINTS "3 0 1 2 7\n",
        "3 1 0\n" POINTS "3 0 1 2\n",
        "4OFF\n3 1 0\n0 0 0 1\n3 0 0 2\n0 1 0 0.5\n3 0 1 2\n",
        "nOFF\n2\n3 1 0\n0 0\n1.5 0\n0 2\n3 0 1 2\n",
    };
    for (int i = 0; i < HH_COUNT(files); i++) {
        hh_mesh *mesh = off(files[i]);
        assert_surface(mesh, 1, 1.5F);
        assert_floats(at_corner(mesh, HH_ATTRIBUTE_POSITION, 1), 1.5F, 0, 0);
    }
    assert_surface(read_text("download", files[0]), 1, 1.5F);
}

TEST(vertices_have_normals_colours_and_texture_coordinates) {
#define REST " 0 1 0 255 0 51 255 0.25 0.5\n"
    hh_mesh *mesh = off("STCNOFF\n3 1 0\n0 0 0" REST "1 0 0" REST "0 1 0" REST "3 0 1 2 0 0 0\n");
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_NORMAL, 2), 0, 1, 0);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_COLOR, 2), 1, 0, 0.2F, 1);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_TEXCOORD, 2), 0.25F, 0.5F);
}

TEST(faces_have_colours_and_short_ones_are_lines) {
    hh_mesh *mesh = off("OFF\n3 4 0\n" POINTS "3 0 1 2 0.5 0 0\n3 0 2 1\n2 0 1 0 0 1\n1 2\n");
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_COLOR, 0), 0.5F, 0, 0, 1);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_COLOR, 3), 1, 1, 1, 1);
    assert_int_equal(findings_of(mesh)->polylines, 1);
}

TEST(a_bad_file_is_refused_on_its_line) {
    assert_refused("a.off", "OFF\n3 2 0\n" POINTS "3 0 1 2\n",
                   "a.off:7: expected a face's count of corners, but the file ends");
    assert_refused("a.off", "OFF\n3 1 0\n0 0 0\n1 0\n", "a.off:4: expected a number");
    assert_refused("a.off", "OFF\n3 1 0\n" POINTS "3 0 1 3\n", "a.off:6: vertex index 3 is out");
    assert_refused("a.off", "OFF\n3 0 0\n" POINTS "3 0 1 2\n", "a.off:6: the file holds more");
    assert_refused("a.off", "OFF BINARY\n\1\2", "a.off:1: binary OFF is not supported");
    assert_refused("a.off", "OFF\n3 90000000 0\n", "a.off:1: the mesh passes the limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_form_of_header_gives_the_same_triangle),
        CASE(vertices_have_normals_colours_and_texture_coordinates),
        CASE(faces_have_colours_and_short_ones_are_lines),
        CASE(a_bad_file_is_refused_on_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
