#include "mesh/draft.h"
#include "mesh/shapes.h"
#include "mesh/tangents.h"
#include "mesh/vector.h"
#include "unit/mesh/fixture.h"

static hh_mesh *with_tangents(hh_mesh *mesh) {
    hh_mesh *result = hh_mesh_with_tangents(mesh, diagnostics());
    assert_non_null(result);
    return result;
}

TEST(every_shape_has_a_frame_of_unit_vectors_at_right_angles) {
    for (int i = 0; hh_shape_name(i); i++) {
        hh_mesh *mesh = with_tangents(keep(hh_shape(hh_shape_name(i))));
        for (size_t k = 0; k < mesh->summary.vertex_count; k++) {
            hh_vector n = hh_load(mesh->attributes[HH_ATTRIBUTE_NORMAL] + 3 * k);
            hh_vector t = hh_load(mesh->attributes[HH_ATTRIBUTE_TANGENT] + 4 * k);
            hh_vector b = hh_load(mesh->attributes[HH_ATTRIBUTE_BITANGENT] + 3 * k);
            float w = mesh->attributes[HH_ATTRIBUTE_TANGENT][4 * k + 3];
            assert_floats(((float[]){hh_length(t), hh_length(b), hh_dot(hh_cross(t, b), n) * w}), 1,
                          1, 1);
        }
    }
}

// Two triangles share the edge along y, and the same half of a texture.
TEST(each_side_of_a_mirrors_seam_has_its_own_tangent) {
    hh_mesh *plain = read_text("a.obj", CORNER_POINTS "v -1 0 0\nvt 0 0\nvt 1 0\nvt 0 1\n"
                                                      "f 1/1 2/2 3/3\nf 1/1 3/3 4/2\n");
    hh_mesh *mesh = with_tangents(plain);
    for (int corner = 0; corner < 6; corner++) {
        float side = corner < 3 ? 1 : -1;
        assert_floats(at_corner(mesh, HH_ATTRIBUTE_TANGENT, corner), side, 0, 0, side);
        assert_floats(at_corner(mesh, HH_ATTRIBUTE_BITANGENT, corner), 0, 1, 0);
    }
    assert_int_equal(feed_of(mesh, HH_POINTS).primitive_count, 4);
    assert_int_equal(feed_of(mesh, HH_LINES).primitive_count, 5);
    assert_null(plain->attributes[HH_ATTRIBUTE_TANGENT]);
}

// At the origin u runs along x in one triangle, and along x + y in the other.
TEST(vertices_that_a_file_repeats_get_one_tangent) {
    hh_mesh *mesh = with_tangents(read_text(
        "a.obj", CORNER_POINTS "v 0 0 0\nv 0 1 0\nv -1 0 0\nvt 0 0\nvt 1 0\nvt 0 1\nvt -1 1\n"
                               "f 1/1 2/2 3/3\nf 4/1 5/3 6/4\n"));
    for (int corner = 0; corner < 6; corner += 3)
        assert_floats(at_corner(mesh, HH_ATTRIBUTE_TANGENT, corner), 0.92388F, 0.38268F, 0, 1);
}

static hh_mesh *with_and_without_tangents(hh_mesh_options options) {
    const float positions[] = {0, 0, 0, 1, 0, 0, 0, 1, 0}, normals[] = {0, 0, 1, 0, 0, 1, 0, 0, 1};
    const float tangents[] = {0, 1, 0, -1, 0, 1, 0, -1, 0, 1, 0, -1};
    hh_part part = {HH_PART_TRIANGLES, HH_IDENTITY, 3, .attributes = {positions, normals}};
    hh_draft draft;
    hh_draft_start(&draft, &options, diagnostics());
    hh_draft_add_part(&draft, &part);
    part.attributes[HH_ATTRIBUTE_TANGENT] = tangents;
    hh_draft_add_part(&draft, &part);
    return with_tangents(keep(hh_draft_complete(&draft)));
}

TEST(the_files_tangents_turn_with_it_and_go_with_its_normals) {
    hh_mesh *mesh = with_and_without_tangents((hh_mesh_options){0});
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_TANGENT, 0), 1, 0, 0, 1);
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_TANGENT, 3), 0, 1, 0, -1);
    mesh = with_and_without_tangents((hh_mesh_options){.up = HH_Z_UP});
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_TANGENT, 3), 0, 0, -1, -1);
    mesh = with_and_without_tangents((hh_mesh_options){.normals = HH_NORMALS_FLAT});
    assert_floats(at_corner(mesh, HH_ATTRIBUTE_TANGENT, 3), 1, 0, 0, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_shape_has_a_frame_of_unit_vectors_at_right_angles),
        CASE(each_side_of_a_mirrors_seam_has_its_own_tangent),
        CASE(vertices_that_a_file_repeats_get_one_tangent),
        CASE(the_files_tangents_turn_with_it_and_go_with_its_normals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
