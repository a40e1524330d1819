#include "unit/mesh/fixture.h"

#include <string.h>

#define FACET                                                                             \
    "facet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 0 1 0\nendloop\n" \
    "endfacet\n"

// A square of two triangles. Its normals are wrong and its attribute bytes are junk.
static hh_text binary_square(const char *header, uint32_t count) {
    static const float triangles[2][12] = {{1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0},
                                           {0, 0, 0, -0.0F, 0, 0, 1, 1, -0.0F, 0, 1, 0}};
    hh_text file = new_text();
    hh_print(&file, "%s", header);
    while (file.length < 80) hh_print(&file, " ");
    hh_append(&file, (const char *)&count, sizeof count);
    for (int i = 0; i < 2; i++) {
        hh_append(&file, (const char *)triangles[i], sizeof triangles[i]);
        hh_append(&file, "\x10\x7F", 2);
    }
    return file;
}

static hh_mesh *read_square(const char *name, hh_text file) {
    hh_mesh *mesh = read_bytes((hh_mesh_options){.name = name}, file.chars, file.length);
    assert_surface(mesh, 2, 1);
    return mesh;
}

TEST(a_binary_file_is_welded_and_gets_new_normals) {
    hh_mesh *mesh = read_square("a.STL", binary_square("", 2));
    assert_int_equal(findings_of(mesh)->vertices, 4);
    assert_int_equal(count_of(mesh, HH_BOUNDARY_EDGES), 4);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_NORMAL, 0), 0, 0, 1);
}

TEST(a_binary_file_may_begin_with_anything_and_have_any_name) {
    read_square("a.stl", binary_square("solid part\nfacet", 2));
    read_square("download", binary_square("<stl>", 2));
    read_square("a.obj", binary_square("ply", 2));
}

TEST(whole_records_are_read_when_the_count_is_zero_or_too_small) {
    read_square("a.stl", binary_square("solid", 0));
    assert_int_equal(diagnostics()->list.count, 0);
    read_square("a.stl", binary_square("solid", 1));
    assert_int_equal(diagnostics()->list.count, 1);
}

TEST(padding_after_the_records_is_ignored) {
    hh_text file = binary_square("solid", 2);
    hh_append(&file, (const char[100]){0}, 100);
    read_square("a.stl", file);
}

TEST(a_binary_file_shorter_than_its_count_is_cut_off) {
    hh_text file = binary_square("solid", 2);
    assert_bytes_refused("a.stl", file.chars, 183, "a.stl: at byte 183: the file is cut off");
    assert_bytes_refused("a.stl", file.chars, 134, "a.stl: at byte 134: the file is cut off");
    file = binary_square("", UINT32_MAX);
    assert_bytes_refused("a.stl", file.chars, file.length,
                         "a.stl: at byte 184: the file is cut off: its count is 4294967295");
}

TEST(a_position_that_is_not_finite_is_refused_with_its_record) {
    hh_text file = binary_square("", 2);
    memset(file.chars + 150, 0xFF, 4);
    assert_bytes_refused("a.stl", file.chars, file.length, "a.stl: at byte 134: a position is not");
}

TEST(text_may_have_several_solids_and_loose_keywords) {
    assert_surface(read_text("a.stl", "solid empty\nendsolid empty\nsolid vertex 1\n" FACET
                                      "endsolid\nsolid\n" FACET "end solid b"),
                   2, 2);
    assert_surface(read_text("a.stl", "\xEF\xBB\xBF SOLID A\r\nFACET NORMAL -1.#IND nan 0\r\n"
                                      "OUTER LOOP\r\n\tVERTEX 0 0 0\r\nVERTEX 2,0E+000 0\r\n0\r\n"
                                      "Vertex 0 1 0\r\nEND LOOP\r\nEND FACET\r\nENDSOLID\r\n"),
                   1, 1);
}

TEST(many_distinct_points_outgrow_the_table) {
    hh_text file = new_text();
    hh_print(&file, "solid\n");
    for (int i = 0; i < 2000; i++)
        hh_print(&file, "facet vertex %d 0 0 vertex %d 1 0 vertex %d 0 0\n", i, i, i + 1);
    hh_print(&file, "endsolid\n");
    assert_int_equal(read_text("a.stl", file.chars)->summary.vertex_count, 4001);
}

TEST(bad_text_is_refused_with_its_line) {
    assert_refused("a.stl", "solid\n" FACET, "a.stl:9: expected 'endsolid', but the file ends");
    assert_refused("a.stl", "solid\n" FACET "fac",
                   "a.stl:9: expected an STL keyword, but the file ends");
    assert_refused("a.stl", "solid\nfacet\nvertex 1 2\nvertex", "a.stl:4: expected a number");
    assert_refused("a.stl", "solid\nvertex 1 2 3\nendloop\n", "a.stl:3: a face needs 3 corners");
    assert_refused("a.stl", "solid\nendsolid\n", "a.stl: the file holds no vertices");
    assert_refused("a.stl", "<html>", "a.stl:1: this is a web page");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_binary_file_is_welded_and_gets_new_normals),
        CASE(a_binary_file_may_begin_with_anything_and_have_any_name),
        CASE(whole_records_are_read_when_the_count_is_zero_or_too_small),
        CASE(padding_after_the_records_is_ignored),
        CASE(a_binary_file_shorter_than_its_count_is_cut_off),
        CASE(a_position_that_is_not_finite_is_refused_with_its_record),
        CASE(text_may_have_several_solids_and_loose_keywords),
        CASE(many_distinct_points_outgrow_the_table),
        CASE(bad_text_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
