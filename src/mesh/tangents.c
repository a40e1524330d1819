// The rules follow MikkTSpace, with which most normal maps are baked: each triangle's direction of
// u is laid in the plane of the vertex's normal and counts by its angle there, and triangles are
// joined only where they agree on position, normal, texture coordinates and handedness.
#include "mesh/tangents.h"

#include "mesh/topology.h"

#include <stdlib.h>
#include <string.h>

// Keeps the time linear where very many vertices share a position.
enum { MOST_NAMESAKES_SEARCHED = 16 };

typedef enum { RIGHT_HANDED, LEFT_HANDED, NO_HAND } Hand;

typedef struct {
    uint32_t first_equal, older_namesake, newest_namesake; // A namesake has the same position.
    uint32_t left_handed_copy;                             // Or 0.
    bool has_hand[NO_HAND];
    float sums[NO_HAND][3]; // Gathered at the first equal vertex.
} Vertex;

typedef struct {
    const hh_mesh *mesh;
    const float *normals, *texcoords;
    Vertex *vertices;
} Maker;

static bool are_equal(const Maker *maker, size_t a, size_t b) {
    hh_vector gap = hh_subtract(hh_load(maker->normals + 3 * a), hh_load(maker->normals + 3 * b));
    return hh_dot(gap, gap) == 0 && maker->texcoords[2 * a] == maker->texcoords[2 * b] &&
           maker->texcoords[2 * a + 1] == maker->texcoords[2 * b + 1];
}

static void find_equal_vertices(Maker *maker) {
    for (uint32_t i = 0; i < maker->mesh->summary.vertex_count; i++) {
        Vertex *vertex = &maker->vertices[i], *welded = &maker->vertices[maker->mesh->welded[i]];
        vertex->newest_namesake = HH_NO_INDEX;
        uint32_t other = welded->newest_namesake;
        for (int searched = 0; other != HH_NO_INDEX && !are_equal(maker, i, other); searched++)
            other = searched < MOST_NAMESAKES_SEARCHED ? maker->vertices[other].older_namesake
                                                       : HH_NO_INDEX;
        vertex->first_equal = other == HH_NO_INDEX ? i : other;
        if (other != HH_NO_INDEX) continue;
        vertex->older_namesake = welded->newest_namesake;
        welded->newest_namesake = i;
    }
}

static hh_vector normal_at(const Maker *maker, size_t vertex) {
    return hh_unit(hh_load(maker->normals + 3 * vertex));
}

// Zero if nothing finite is left of it.
static hh_vector unit_across(hh_vector v, hh_vector normal) {
    hh_vector rest = hh_add_scaled(v, normal, -hh_dot(v, normal));
    return hh_length(rest) > 1e-6 * hh_length(v) ? hh_unit(rest) : (hh_vector){0};
}

static bool is_given(const hh_mesh *mesh, size_t vertex) {
    const float *tangents = mesh->attributes[HH_ATTRIBUTE_TANGENT];
    return tangents && hh_length(hh_load(tangents + 4 * vertex)) > 0;
}

// What one corner adds to the tangent at its vertex.
static Hand corner_tangent(const Maker *maker, uint32_t corner, hh_vector *tangent) {
    const hh_mesh *mesh = maker->mesh;
    size_t a = mesh->triangles[corner], b = mesh->triangles[hh_next_corner(corner)];
    size_t c = mesh->triangles[hh_previous_corner(corner)];
    if (is_given(mesh, a)) return NO_HAND;
    const float *uv = maker->texcoords;
    double du[2] = {uv[2 * b] - uv[2 * a], uv[2 * c] - uv[2 * a]};
    double dv[2] = {uv[2 * b + 1] - uv[2 * a + 1], uv[2 * c + 1] - uv[2 * a + 1]};
    hh_vector apex = hh_vertex_position(mesh, a), normal = normal_at(maker, a);
    hh_vector ab = hh_subtract(hh_vertex_position(mesh, b), apex);
    hh_vector ac = hh_subtract(hh_vertex_position(mesh, c), apex), area = hh_cross(ab, ac);
    double uv_area = du[0] * dv[1] - du[1] * dv[0], turn = uv_area * hh_dot(area, normal);
    if (!(fabs(turn) > 0)) return NO_HAND;
    hh_vector along_u = hh_scale(hh_add_scaled(hh_scale(ab, dv[1]), ac, -dv[0]), 1 / uv_area);
    *tangent = hh_scale(unit_across(along_u, normal), atan2(hh_length(area), hh_dot(ab, ac)));
    return turn > 0 ? RIGHT_HANDED : LEFT_HANDED;
}

// Returns how many vertices there are with the copies.
static uint32_t sum_corners(Maker *maker) {
    const hh_mesh *mesh = maker->mesh;
    uint32_t count = mesh->summary.vertex_count;
    for (uint32_t corner = 0; corner < 3 * mesh->summary.triangle_count; corner++) {
        hh_vector tangent;
        Hand hand = corner_tangent(maker, corner, &tangent);
        if (hand == NO_HAND) continue;
        Vertex *vertex = &maker->vertices[mesh->triangles[corner]];
        float *sum = maker->vertices[vertex->first_equal].sums[hand];
        hh_store(sum, hh_add_scaled(hh_load(sum), tangent, 1));
        vertex->has_hand[hand] = true;
        if (vertex->has_hand[!hand] && !vertex->left_handed_copy)
            vertex->left_handed_copy = count++;
    }
    return count;
}

// With no triangle to go by, any direction across the normal will do.
static void write_tangent(const Maker *maker, size_t vertex, Hand hand, float out[4]) {
    hh_vector normal = normal_at(maker, vertex);
    hh_vector sum = hh_load(maker->vertices[maker->vertices[vertex].first_equal].sums[hand]);
    sum = unit_across(sum, normal);
    if (hh_length(sum) == 0)
        sum =
            unit_across(fabs(normal.x) < 0.9 ? (hh_vector){1, 0, 0} : (hh_vector){0, 1, 0}, normal);
    hh_store(out, hh_unit(sum));
    out[3] = hand == LEFT_HANDED ? -1 : 1;
}

static void write_vertex(const Maker *maker, size_t from, Hand hand, hh_mesh *result, size_t to) {
    const hh_mesh *mesh = maker->mesh;
    for (hh_attribute i = 0; i < HH_ATTRIBUTE_COUNT; i++) {
        size_t width = (size_t)hh_attribute_width(i);
        if (mesh->attributes[i])
            memcpy(result->attributes[i] + to * width, mesh->attributes[i] + from * width,
                   4 * width);
    }
    result->welded[to] = mesh->welded[from];
    float *tangent = result->attributes[HH_ATTRIBUTE_TANGENT] + 4 * to;
    if (!is_given(mesh, from)) write_tangent(maker, from, hand, tangent);
    hh_vector across = hh_cross(normal_at(maker, from), hh_load(tangent));
    hh_store(result->attributes[HH_ATTRIBUTE_BITANGENT] + 3 * to, hh_scale(across, tangent[3]));
}

static hh_mesh *new_mesh_like(const hh_mesh *mesh, uint32_t vertex_count) {
    hh_mesh *result = calloc(1, sizeof *result);
    if (!result) return NULL;
    result->summary = mesh->summary;
    result->summary.vertex_count = vertex_count;
    bool is_whole =
        (result->welded = hh_new_indices(vertex_count)) &&
        (result->triangles = hh_new_indices((size_t)3 * mesh->summary.triangle_count)) &&
        (result->polylines = hh_new_indices(mesh->summary.polyline_length));
    for (hh_attribute i = 0; is_whole && i < HH_ATTRIBUTE_COUNT; i++)
        if (mesh->attributes[i] || i == HH_ATTRIBUTE_TANGENT || i == HH_ATTRIBUTE_BITANGENT)
            is_whole =
                (result->attributes[i] = calloc(vertex_count, 4 * (size_t)hh_attribute_width(i)));
    if (is_whole) return result;
    hh_mesh_free(result);
    return NULL;
}

static hh_mesh *make(Maker *maker) {
    const hh_mesh *mesh = maker->mesh;
    find_equal_vertices(maker);
    hh_mesh *result = new_mesh_like(mesh, sum_corners(maker));
    if (!result) return NULL;
    for (uint32_t i = 0; i < mesh->summary.vertex_count; i++) {
        const Vertex *vertex = &maker->vertices[i];
        bool is_only_left = vertex->has_hand[LEFT_HANDED] && !vertex->left_handed_copy;
        write_vertex(maker, i, is_only_left ? LEFT_HANDED : RIGHT_HANDED, result, i);
        if (vertex->left_handed_copy)
            write_vertex(maker, i, LEFT_HANDED, result, vertex->left_handed_copy);
    }
    for (uint32_t corner = 0; corner < 3 * mesh->summary.triangle_count; corner++) {
        uint32_t copy = maker->vertices[mesh->triangles[corner]].left_handed_copy;
        bool takes_copy = copy && corner_tangent(maker, corner, &(hh_vector){0}) == LEFT_HANDED;
        result->triangles[corner] = takes_copy ? copy : mesh->triangles[corner];
    }
    for (uint32_t i = 0; i < mesh->summary.polyline_length; i++)
        result->polylines[i] = mesh->polylines[i];
    return result;
}

hh_mesh *hh_mesh_with_tangents(hh_mesh *mesh, hh_diagnostics *diagnostics) {
    if (mesh->with_tangents) return mesh->with_tangents;
    Maker maker = {.mesh = mesh,
                   .normals = mesh->attributes[HH_ATTRIBUTE_NORMAL],
                   .texcoords = hh_mesh_texcoords(mesh),
                   .vertices = calloc(mesh->summary.vertex_count, sizeof(Vertex))};
    if (maker.texcoords && maker.vertices) mesh->with_tangents = make(&maker);
    free(maker.vertices);
    if (!mesh->with_tangents) hh_fail(diagnostics, "there is not enough memory for this mesh");
    return mesh->with_tangents;
}
