#include "unit/mesh/fixture.h"

#include <string.h>

#define TEXT "ply\nformat ascii 1.0\n"
#define XYZ "property float x\nproperty float y\nproperty float z\n"
#define CORNERS "property list uchar int vertex_indices\n"
#define ONE_FACE "element vertex 3\n" XYZ "element face 1\n" CORNERS
#define POINTS "0 0 0\n2 0 0\n0 1 0\n"

static hh_mesh *ply(const char *text) {
    return read_text("a.ply", text);
}

static hh_mesh *read_file(hh_text file) {
    return read_bytes((hh_mesh_options){.name = "a.ply"}, file.chars, file.length);
}

static void put(hh_text *file, const void *value, size_t size, bool is_big_endian) {
    for (size_t i = 0; i < size; i++)
        hh_append(file, (const char *)value + (is_big_endian ? size - 1 - i : i), 1);
}

TEST(binary_comes_in_both_byte_orders_with_any_types) {
    static const struct {
        const char *name;
        size_t size;
    } types[] = {{"uchar", 1}, {"uint8", 1}, {"ushort", 2}, {"int16", 2}, {"int", 4}, {"uint", 4}};
    for (int i = 0; i < 2 * HH_COUNT(types); i++) {
        bool is_big = i % 2;
        hh_text file = new_text();
        hh_print(&file,
                 "ply\nformat binary_%s_endian 1.0\nelement vertex 3\nproperty double y\n"
                 "property short z\nproperty float32 x\nelement face 1\n"
                 "property list %s int32 vertex_index\nend_header\n",
                 is_big ? "big" : "little", types[i / 2].name);
        for (int vertex = 0; vertex < 3; vertex++) {
            put(&file, &(double){vertex == 2}, 8, is_big);
            put(&file, &(int16_t){-2}, 2, is_big);
            put(&file, &(float){vertex == 1 ? 3 : 0}, 4, is_big);
        }
        put(&file, &(uint32_t){3}, types[i / 2].size, is_big);
        for (int32_t vertex = 0; vertex < 3; vertex++) put(&file, &vertex, 4, is_big);
        hh_feed feed = feed_of(read_file(file), HH_TRIANGLES);
        assert_indices(feed, 0, 1, 2);
        assert_floats(feed.attributes[HH_ATTRIBUTE_POSITION], 0, 0, -2, 3, 0, -2, 0, 1, -2);
    }
}

TEST(exactly_one_line_ending_comes_before_binary_data) {
    static const char *const endings[] = {"\n", "\r\n", "\r"};
    for (int i = 0; i < HH_COUNT(endings); i++) {
        hh_text file = new_text();
        for (const char *c = "ply\nformat binary_little_endian 1.0\nelement vertex 1\n" XYZ
                             "end_header\n";
             *c; c++)
            hh_print(&file, "%s", *c == '\n' ? endings[i] : (char[]){*c, 0});
        hh_append(&file, "\n\0\x80?\0\0\0@\0\0@@", 12);
        assert_floats(feed_of(read_file(file), HH_POINTS).attributes[HH_ATTRIBUTE_POSITION], 1, 2,
                      3);
    }
}

TEST(binary_triangles_and_quads_mix_and_a_bad_index_gives_its_offset) {
    hh_text file = new_text();
    hh_print(&file, "ply\nformat binary_little_endian 1.0\nelement vertex 4\n" XYZ
                    "element face 3\n" CORNERS "end_header\n");
    put(&file, (float[]){0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0}, 48, false);
    for (int face = 0; face < 3; face++) {
        uint8_t count = face == 1 ? 4 : 3;
        put(&file, &count, 1, false);
        put(&file, (int32_t[]){0, 1, 2, 3}, sizeof(int32_t) * count, false);
    }
    assert_surface(read_file(file), 4, 2);
    assert_bytes_refused("a.ply", file.chars, file.length - 1,
                         "a.ply: at byte 259: expected a number, but the file ends");
    file.chars[file.length - 4] = 4;
    assert_bytes_refused("a.ply", file.chars, file.length,
                         "a.ply: at byte 247: vertex index 4 is out of range");
}

TEST(text_may_be_wrapped_and_have_unknown_elements_in_any_order) {
    assert_surface(ply("\xEF\xBB\xBFPLY\r\nformat ASCII 1.0\r\ncomment end_header\r\nobj_info x\r\n"
                       "element camera 2\r\nproperty list uchar float view\r\nproperty int x\r\n"
                       "element face 1\r\nproperty uchar flags\r\n" CORNERS
                       "element vertex 3\r\n" XYZ
                       "end_header\r\n2 7 7 7\r\n0 7\r\n9 3 0\r\n1\t2\r\n0 0 0 2 0\r\n0 0 1 0"),
                   1, 1);
}

TEST(vertices_keep_normals_texture_coordinates_and_colours) {
    hh_feed feed =
        feed_of(ply(TEXT "element vertex 1\n" XYZ "property float nx\nproperty float ny\n"
                         "property float nz\nproperty float s\nproperty float t\n"
                         "property uchar red\nproperty uchar green\nproperty uchar blue\n"
                         "element face 0\nend_header\n1 2 3 0 1 0 .5 .25 1 0 51\n"),
                HH_POINTS);
    assert_floats(feed.attributes[HH_ATTRIBUTE_NORMAL], 0, 1, 0);
    assert_floats(feed.attributes[HH_ATTRIBUTE_TEXCOORD], 0.5F, 0.25F);
    assert_floats(feed.attributes[HH_ATTRIBUTE_COLOR], 1 / 255.0F, 0, 0.2F, 1);
}

#define FLOAT_COLOR "property float red\nproperty float green\nproperty float blue\n"

TEST(float_colours_run_to_1_or_to_255) {
    hh_mesh *to_1 = ply(TEXT "element vertex 1\n" XYZ FLOAT_COLOR "end_header\n0 0 0 1 0.2 0\n");
    hh_mesh *to_255 = ply(TEXT "element vertex 1\n" XYZ FLOAT_COLOR "end_header\n0 0 0 255 51 0\n");
    assert_floats(to_1->attributes[HH_ATTRIBUTE_COLOR], 1, 0.2F, 0, 1);
    assert_floats(to_255->attributes[HH_ATTRIBUTE_COLOR], 1, 0.2F, 0, 1);
}

TEST(faces_may_have_texture_coordinates_and_colours) {
    hh_mesh *mesh =
        ply(TEXT "element vertex 4\n" XYZ "element face 2\n"
                 "property list uchar float texcoord\n" CORNERS FLOAT_COLOR "end_header\n" POINTS
                 "2 1 0\n6 0 0 .5 0 0 .5 3 0 1 2 1 0 0\n6 0 .5 .75 0 1 1 3 2 1 3 0 0 1\n");
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_TEXCOORD, 1), 0.5F, 0);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_TEXCOORD, 4), 0.75F, 0);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_COLOR, 2), 1, 0, 0, 1);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_COLOR, 3), 0, 0, 1, 1);
    assert_int_equal(count_of(mesh, HH_BOUNDARY_EDGES), 4);
}

TEST(normals_that_are_all_zero_count_as_none) {
    hh_mesh *mesh = ply(TEXT "element vertex 3\n" XYZ "property float nx\nproperty float ny\n"
                             "property float nz\nelement face 1\n" CORNERS "end_header\n"
                             "0 0 0 0 0 0\n0 1 0 0 0 0\n1 0 0 0 0 0\n3 0 1 2\n");
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_NORMAL, 0), 0, 0, -1);
}

TEST(a_cloud_loses_the_points_where_the_scanner_saw_nothing) {
    hh_feed feed = feed_of(ply(TEXT "element vertex 3\n" XYZ FLOAT_COLOR "end_header\n"
                                    "1 2 3 1 0 0\nnan nan nan 0 1 0\n4 5 6 0 0 1\n"),
                           HH_POINTS);
    assert_indices(feed, 0, 1);
    assert_floats(feed.attributes[HH_ATTRIBUTE_POSITION], 1, 2, 3, 4, 5, 6);
    assert_floats(feed.attributes[HH_ATTRIBUTE_COLOR], 1, 0, 0, 1, 0, 0, 1, 1);
}

TEST(edges_become_polylines_and_strips_triangles) {
    hh_mesh *edges = ply(TEXT "element vertex 3\n" XYZ "element edge 2\nproperty int vertex1\n"
                              "property int vertex2\nend_header\n" POINTS "0 1\n1 2\n");
    assert_indices(feed_of(edges, HH_LINES), 0, 1, 1, 2);
    hh_mesh *strips = ply(TEXT "element vertex 4\n" XYZ "element tristrips 1\n"
                               "property list int int vertex_indices\nend_header\n" POINTS
                               "2 1 0\n8 0 1 2 3 -1 0 1 3\n");
    assert_indices(feed_of(strips, HH_TRIANGLES), 0, 1, 2, 2, 1, 3, 0, 1, 3);
}

TEST(bad_files_are_refused_with_their_line) {
    static const char *const cases[][2] = {
        {"hello", "a.ply:1: expected 'ply', but found 'hello'"},
        {TEXT "element vertex 3\nproperty flo",
         "a.ply:4: expected 'end_header', but the file ends"},
        {TEXT "element vertex 3\nproperty real x\n", "a.ply:4: expected a type, but found 'real'"},
        {TEXT "element vertex \\\n3\n", "a.ply:3: expected a count, but the line ends"},
        {TEXT "element vertex -3\n", "a.ply:3: expected a count"},
        {TEXT "element vertex 1\nproperty float q\nend_header\n1\n",
         "a.ply:3: the vertices have no"},
        {TEXT "element vertex 4000000000\n" XYZ "end_header\n" POINTS,
         "a.ply:3: the file is too short for a count of 4000000000"},
        {TEXT ONE_FACE "end_header\n" POINTS "3 0 1 3\n",
         "a.ply:13: vertex index 3 is out of range"},
        {TEXT ONE_FACE "end_header\n" POINTS "3 0 1 -1\n", "a.ply:13: vertex index -1 is out of"},
        {TEXT ONE_FACE "end_header\n" POINTS "3 0 1",
         "a.ply:13: expected a number, but the file ends"},
        {TEXT ONE_FACE "end_header\n" POINTS "2000000000 0 1", "a.ply:13: the file is too short"},
        {TEXT ONE_FACE "end_header\n" POINTS "3 0 1 2\n3 0 1 2\n", "a.ply:14: the file holds more"},
    };
    for (int i = 0; i < HH_COUNT(cases); i++) assert_refused("a.ply", cases[i][0], cases[i][1]);
}

TEST(a_count_past_the_limit_is_refused_from_the_header) {
    for (int excess = 0; excess < 2; excess++) {
        hh_text file = new_text();
        hh_print(&file,
                 "ply\nformat binary_little_endian 1.0\nelement face %d\n" CORNERS "end_header\n\3",
                 HH_MAX_TRIANGLES + excess);
        hh_append(&file, hh_alloc(file.arena, HH_MAX_TRIANGLES), HH_MAX_TRIANGLES);
        // At the limit it gets as far as the first face, which has no vertices to name.
        assert_bytes_refused("a.ply", file.chars, file.length,
                             excess ? "a.ply:3: the mesh passes the limit of 20000000 triangles"
                                    : "a.ply: at byte 108: vertex index 0");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(binary_comes_in_both_byte_orders_with_any_types),
        CASE(exactly_one_line_ending_comes_before_binary_data),
        CASE(binary_triangles_and_quads_mix_and_a_bad_index_gives_its_offset),
        CASE(text_may_be_wrapped_and_have_unknown_elements_in_any_order),
        CASE(vertices_keep_normals_texture_coordinates_and_colours),
        CASE(float_colours_run_to_1_or_to_255),
        CASE(faces_may_have_texture_coordinates_and_colours),
        CASE(normals_that_are_all_zero_count_as_none),
        CASE(a_cloud_loses_the_points_where_the_scanner_saw_nothing),
        CASE(edges_become_polylines_and_strips_triangles),
        CASE(bad_files_are_refused_with_their_line),
        CASE(a_count_past_the_limit_is_refused_from_the_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
