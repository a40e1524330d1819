#include "mesh/findings.h"

#include "base/json.h"
#include "mesh/topology.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *key, *label;
    hh_topology primitive;
} kinds[HH_FINDING_KINDS] = {
    {"boundary_edges", "border edges", HH_LINES},
    {"nonmanifold_edges", "non-manifold edges", HH_LINES},
    {"degenerate_triangles", "triangles with no area", HH_POINTS},
    {"flipped_triangles", "triangles wound against their neighbours", HH_TRIANGLES},
    {"opposed_normals", "normals that oppose their face", HH_POINTS},
    {"invalid_normals", "normals that are zero or not finite", HH_POINTS},
};

const char *hh_finding_key(hh_finding_kind kind) {
    return kinds[kind].key;
}

const char *hh_finding_label(hh_finding_kind kind) {
    return kinds[kind].label;
}

typedef struct {
    const hh_mesh *mesh;
    hh_findings *findings;
    uint32_t capacities[HH_FINDING_KINDS];
    bool lacks_memory;
} Survey;

// Counts one finding, which `length` vertices show.
static void note(Survey *survey, hh_finding_kind kind, const uint32_t *vertices, uint32_t length) {
    hh_finding *finding = &survey->findings->kinds[kind];
    size_t used = (size_t)finding->primitive_count * (uint32_t)hh_corners(finding->primitive);
    if (used + length > survey->capacities[kind]) {
        uint32_t *grown = realloc(finding->indices, 2 * (used + length) * sizeof *grown);
        survey->lacks_memory |= !grown;
        if (!grown) return;
        finding->indices = grown;
        survey->capacities[kind] = 2 * (uint32_t)(used + length);
    }
    memcpy(finding->indices + used, vertices, length * sizeof *vertices);
    finding->primitive_count += length / (uint32_t)hh_corners(finding->primitive);
    finding->count++;
}

static hh_vector vertex_normal(const hh_mesh *mesh, uint32_t vertex) {
    return hh_load(mesh->attributes[HH_ATTRIBUTE_NORMAL] + (size_t)3 * vertex);
}

static void survey_vertices(Survey *survey) {
    const hh_mesh *mesh = survey->mesh;
    hh_findings *findings = survey->findings;
    for (uint32_t vertex = 0; vertex < mesh->summary.vertex_count; vertex++) {
        findings->vertices += mesh->welded[vertex] == vertex;
        double square = hh_dot(vertex_normal(mesh, vertex), vertex_normal(mesh, vertex));
        if (!(square > 0 && square < INFINITY)) note(survey, HH_INVALID_NORMALS, &vertex, 1);

        hh_vector p = hh_vertex_position(mesh, vertex);
        const double *origin = mesh->summary.origin;
        double point[3] = {p.x + origin[0], p.y + origin[1], p.z + origin[2]};
        hh_mesh_point_to_file(mesh, HH_AS_IN_FILE, point);
        for (int axis = 0; axis < 3; axis++) {
            if (!vertex || point[axis] < findings->low[axis]) findings->low[axis] = point[axis];
            if (!vertex || point[axis] > findings->high[axis]) findings->high[axis] = point[axis];
        }
    }
    for (uint32_t i = 0; i < mesh->summary.polyline_length; i++)
        findings->polylines += mesh->polylines[i] == HH_NO_INDEX;
}

static void survey_triangles(Survey *survey) {
    const hh_mesh *mesh = survey->mesh;
    bool *is_noted = calloc(mesh->summary.vertex_count, sizeof *is_noted);
    survey->lacks_memory |= !is_noted;
    for (size_t triangle = 0; is_noted && triangle < mesh->summary.triangle_count; triangle++) {
        const uint32_t *vertices = mesh->triangles + 3 * triangle;
        hh_vector area = hh_area_vector(hh_vertex_position(mesh, vertices[0]),
                                        hh_vertex_position(mesh, vertices[1]),
                                        hh_vertex_position(mesh, vertices[2]));
        double length = hh_length(area);
        survey->findings->area += length / 2;
        if (length == 0) note(survey, HH_DEGENERATE_TRIANGLES, vertices, 3);
        for (int i = 0; i < 3; i++) {
            // A normal that lies in the face's plane does not oppose it, however it is rounded.
            double facing = hh_dot(vertex_normal(mesh, vertices[i]), area);
            if (is_noted[vertices[i]] || !(facing < -1e-4 * length) || isinf(facing)) continue;
            is_noted[vertices[i]] = true;
            note(survey, HH_OPPOSED_NORMALS, &vertices[i], 1);
        }
    }
    free(is_noted);
}

// Fills `across` with the corner on the other side of each edge that has just two triangles.
static void survey_edges(Survey *survey, const hh_edge_link *links, uint32_t *across) {
    const hh_mesh *mesh = survey->mesh;
    for (uint32_t corner = 0; corner < 3 * mesh->summary.triangle_count; corner++) {
        if (!links[corner].is_first) continue;
        survey->findings->edges++;
        uint32_t second = links[corner].next;
        const uint32_t ends[2] = {mesh->triangles[corner], mesh->triangles[hh_next_corner(corner)]};
        if (!second || links[second].next) {
            note(survey, second ? HH_NONMANIFOLD_EDGES : HH_BOUNDARY_EDGES, ends, 2);
        } else {
            across[corner] = second;
            across[second] = corner;
        }
    }
}

// How a triangle is wound, compared with the first of its surface. On a surface with only one side,
// such as a Moebius strip, some must disagree with a neighbour either way.
typedef enum { UNSEEN, ALIKE, REVERSED, AT_ODDS } Winding;

// Walks the surface that holds `queue[0]`, and returns how many triangles it has queued.
static uint32_t walk_surface(const hh_mesh *mesh, const uint32_t *across, uint8_t *windings,
                             uint32_t *queue) {
    uint32_t count = 1;
    windings[queue[0]] = ALIKE;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t triangle = queue[i];
        bool is_reversed = windings[triangle] == REVERSED;
        for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
            if (across[corner] == HH_NO_INDEX) continue;
            uint32_t neighbour = across[corner] / 3;
            bool differs = hh_edge_rises(mesh, corner) == hh_edge_rises(mesh, across[corner]);
            Winding implied = differs != is_reversed ? REVERSED : ALIKE;
            if (windings[neighbour] == UNSEEN) {
                windings[neighbour] = (uint8_t)implied;
                queue[count++] = neighbour;
            } else if (windings[neighbour] != implied && windings[neighbour] != AT_ODDS) {
                windings[triangle] = AT_ODDS;
            }
        }
    }
    return count;
}

static void survey_winding(Survey *survey, const uint32_t *across) {
    const hh_mesh *mesh = survey->mesh;
    uint32_t *queue = hh_new_indices(mesh->summary.triangle_count);
    uint8_t *windings = queue ? calloc((size_t)mesh->summary.triangle_count + 1, 1) : NULL;
    survey->lacks_memory |= !windings;
    for (uint32_t first = 0; windings && first < mesh->summary.triangle_count; first++) {
        if (windings[first] != UNSEEN) continue;
        queue[0] = first;
        uint32_t count = walk_surface(mesh, across, windings, queue), reversed = 0;
        for (uint32_t i = 0; i < count; i++) reversed += windings[queue[i]] == REVERSED;
        Winding usual = 2 * reversed > count ? REVERSED : ALIKE;
        for (uint32_t i = 0; i < count; i++)
            if (windings[queue[i]] != usual)
                note(survey, HH_FLIPPED_TRIANGLES, mesh->triangles + (size_t)3 * queue[i], 3);
    }
    free(queue);
    free(windings);
}

bool hh_mesh_findings(const hh_mesh *mesh, hh_findings *findings, hh_diagnostics *diagnostics) {
    *findings = (hh_findings){.triangles = mesh->summary.triangle_count};
    for (int kind = 0; kind < HH_FINDING_KINDS; kind++)
        findings->kinds[kind].primitive = kinds[kind].primitive;
    Survey survey = {.mesh = mesh, .findings = findings};
    survey_vertices(&survey);
    survey_triangles(&survey);

    hh_edge_link *links = hh_link_edges(mesh);
    uint32_t *across = links ? hh_new_indices((size_t)3 * mesh->summary.triangle_count) : NULL;
    if (across) survey_edges(&survey, links, across);
    free(links);
    if (across) survey_winding(&survey, across);
    survey.lacks_memory |= !across;
    free(across);
    return !survey.lacks_memory ||
           hh_fail(diagnostics, "there is not enough memory to look this mesh over");
}

void hh_findings_free(hh_findings *findings) {
    for (int kind = 0; kind < HH_FINDING_KINDS; kind++) free(findings->kinds[kind].indices);
    *findings = (hh_findings){0};
}

void hh_findings_print_json(hh_text *json, const hh_findings *findings) {
    hh_json_begin_object(json, NULL);
    hh_json_number(json, "vertices", findings->vertices);
    hh_json_number(json, "triangles", findings->triangles);
    hh_json_number(json, "edges", findings->edges);
    hh_json_number(json, "polylines", findings->polylines);
    // Numbers are printed as floats, and JSON has no infinity.
    hh_json_number(json, "area", findings->area < FLT_MAX ? findings->area : FLT_MAX);
    hh_json_begin_array(json, "bounds");
    for (int end = 0; end < 2; end++) {
        hh_json_begin_array(json, NULL);
        for (int axis = 0; axis < 3; axis++)
            hh_json_number(json, NULL, (end ? findings->high : findings->low)[axis]);
        hh_json_end_array(json);
    }
    hh_json_end_array(json);
    for (int kind = 0; kind < HH_FINDING_KINDS; kind++)
        hh_json_number(json, kinds[kind].key, findings->kinds[kind].count);
    hh_json_end_object(json);
}
