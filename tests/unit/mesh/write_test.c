#include "mesh/shapes.h"
#include "mesh/write.h"
#include "unit/mesh/fixture.h"

#include <string.h>

static bool append(void *text, const char *bytes, size_t size) {
    hh_append(text, bytes, size);
    return true;
}

// Writes a mesh's own feed, as an effect that passes it through would give it.
static const char *written(hh_mesh *mesh, hh_write_format format, hh_topology primitive) {
    hh_feed feed;
    assert_true(hh_mesh_feed(mesh, primitive, HH_IN_UNIT_SPHERE, &feed, diagnostics()));
    const float *colors = feed.attributes[HH_ATTRIBUTE_COLOR];
    hh_text file = new_text();
    hh_writer writer = {format, primitive, colors != NULL, mesh, HH_IN_UNIT_SPHERE, append, &file};
    char header[HH_WRITER_HEADER_SIZE];
    size_t length = hh_writer_header(&writer, header);
    hh_append(&file, header, length);
    assert_true(hh_writer_add(&writer, feed.attributes[HH_ATTRIBUTE_POSITION], colors, feed.indices,
                              feed.primitive_count * feed.primitive.corners));
    assert_true(hh_writer_finish(&writer, UINT64_MAX));
    assert_int_equal(hh_writer_header(&writer, header), length);
    return memcpy(file.chars, header, length);
}

// Every corner of every primitive comes back where it was, to a millionth of the mesh's size.
static void assert_round_trip(hh_mesh *mesh) {
    for (int i = 0; i < 6; i++) {
        hh_topology primitive = (hh_topology[]){HH_POINTS, HH_LINES, HH_TRIANGLES}[i / 2];
        hh_mesh *copy = read_text(i % 2 ? "a.ply" : "a.obj", written(mesh, i % 2, primitive));
        hh_feed before = feed_of(mesh, primitive), after = feed_of(copy, primitive);
        assert_int_equal(after.primitive_count, before.primitive_count);
        for (size_t k = 0; k < (size_t)3 * before.primitive_count * before.primitive.corners; k++) {
            size_t old = before.indices[k / 3], new = after.indices[k / 3], axis = k % 3;
            double moved = copy->attributes[0][3 * new + axis] + copy->summary.origin[axis] -
                           mesh->summary.origin[axis] - mesh->attributes[0][3 * old + axis];
            assert_true(fabs(moved) < 1e-6 * mesh->summary.radius);
            if (mesh->attributes[HH_ATTRIBUTE_COLOR])
                assert_floats(&after.attributes[HH_ATTRIBUTE_COLOR][4 * new + axis],
                              before.attributes[HH_ATTRIBUTE_COLOR][4 * old + axis]);
        }
    }
}

TEST(what_is_written_overlays_the_file_at_any_size_and_place) {
    assert_round_trip(keep(hh_shape("knot")));
    assert_round_trip(read_text("a.obj", "v 0 0 0 1 0.2 0\nv -1.5 0 0\nv 0 0.001 7\nf 1 2 3\n"));
    assert_round_trip(
        read_text("a.obj", "v 5e5 4e6 0\nv 500000.01 4e6 0\nv 5e5 4000000.02 0\nf 1 2 3\n"));
    assert_round_trip(read_text("a.obj", "v 0 0 0\nv 1.234567e-25 0 0\nv 0 2e-25 0\nf 1 2 3\n"));
    assert_round_trip(read_text("a.obj", "v 0 0 0\nv 1.234567e25 0 0\nv 0 2e25 0\nf 1 2 3\n"));
}

TEST(numbers_are_short_and_a_primitive_that_is_not_finite_is_left_out) {
    hh_text file = new_text();
    hh_writer writer = {HH_WRITE_OBJ,  HH_LINES, false, keep(hh_shape("sphere")),
                        HH_AS_IN_FILE, append,   &file};
    const float positions[] = {0.1F, -0.0F, 100, -0.025F, 1e-12F, 3, NAN, 0, 0};
    assert_true(hh_writer_add(&writer, positions, NULL, (uint32_t[]){1, 2, 0, 1}, 4));
    assert_string_equal(file.chars, "v 0.1 0 100\nv -0.025 0 3\nl 1 2\n");
    assert_int_equal(writer.skipped, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(what_is_written_overlays_the_file_at_any_size_and_place),
        CASE(numbers_are_short_and_a_primitive_that_is_not_finite_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
