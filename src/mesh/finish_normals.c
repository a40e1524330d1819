// Making normals. Each face counts by its angle at the vertex, so the result does not depend on
// how a surface was cut into triangles.
//
// All vertices are smoothed first, which needs no edges. Only at a rough vertex, where some face
// strays from that normal by half the crease angle, can there be a crease. Only there are the faces
// sorted into groups that creases divide.
#include "mesh/finish.h"
#include "mesh/topology.h"

enum {
    DEFAULT_CREASE_DEGREES = 30,
    // Beside the creases of a modelled part lie flat faces and quads, so about half of the edges at
    // its rough vertices are flat. In a scan next to none are. A small mesh is never a scan.
    LEAST_TRIANGLES_OF_A_SCAN = 1000,
    MOST_FLAT_PERCENT_OF_A_SCAN = 10,
    VERTICES_SAMPLED = 2000,
};
static const double flat_degrees = 0.25;
// Keeps the edges of a regular 12-sided prism, at 30 degrees to within rounding, all alike.
static const double margin_degrees = 0.05;

// One face at the vertex in hand. The groups are a union-find forest.
typedef struct {
    uint32_t corner, neighbours[2], parent, value;
    float sum[3];
} Member;

typedef struct {
    hh_draft *draft;
    hh_mesh *mesh;
    hh_channel *channel;
    double crease_cosine, flat_cosine;
    float *face_normals;   // Zero for a triangle with no area.
    float *smooth_normals; // For each vertex that `welded` names.
    // A list of corners for each rough vertex.
    uint32_t *first_corners, *next_corners, rough_count;
    HH_ARRAY(Member) members;
    uint32_t *member_beside; // For each vertex, the last member seen with an edge to it.
    uint32_t edges_seen, flat_edges_seen;
} Smoother;

static double cosine_of(double degrees) {
    return cos(degrees * HH_PI / 180);
}

// The angle between two edges from their cross product's length, which is not 0, and their dot
// product. It is only a weight: this polynomial, good to 1e-4, is many times faster than atan2.
static inline double angle_between(double cross, double dot) {
    double t = (cross - fabs(dot)) / (cross + fabs(dot)), t2 = t * t;
    double acute =
        HH_PI / 4 + t * (0.9992138 + t2 * (-0.321175 + t2 * (0.1462645 - t2 * 0.0389865)));
    return dot < 0 ? HH_PI - acute : acute;
}

static inline void accumulate(float *sum, hh_vector normal, double weight) {
    hh_store(sum, hh_add_scaled(hh_load(sum), normal, weight));
}

static void smooth_all(Smoother *smoother) {
    const hh_mesh *mesh = smoother->mesh;
    for (size_t first = 0; first < (size_t)3 * mesh->summary.triangle_count; first += 3) {
        const uint32_t *vertices = mesh->triangles + first;
        hh_vector a = hh_vertex_position(mesh, vertices[0]);
        hh_vector b = hh_vertex_position(mesh, vertices[1]);
        hh_vector c = hh_vertex_position(mesh, vertices[2]);
        hh_vector normal = hh_area_vector(a, b, c);
        double cross = hh_length(normal);
        if (cross == 0) continue;
        normal = hh_scale(normal, 1 / cross);
        hh_store(smoother->face_normals + first, normal);

        hh_vector ab = hh_subtract(b, a), bc = hh_subtract(c, b), ca = hh_subtract(a, c);
        const double dots[3] = {-hh_dot(ca, ab), -hh_dot(ab, bc), -hh_dot(bc, ca)};
        for (int i = 0; i < 3; i++)
            accumulate(smoother->smooth_normals + (size_t)3 * mesh->welded[vertices[i]], normal,
                       angle_between(cross, dots[i]));
    }
    for (size_t i = 0; i < (size_t)3 * mesh->summary.vertex_count; i += 3)
        hh_store(smoother->smooth_normals + i, hh_unit(hh_load(smoother->smooth_normals + i)));
}

static inline hh_vector face_normal(const Smoother *smoother, uint32_t corner) {
    return hh_load(smoother->face_normals + corner - corner % 3);
}

static inline bool has_area(hh_vector normal) {
    return hh_dot(normal, normal) > 0;
}

static bool lacks_normal(const Smoother *smoother, uint32_t corner) {
    const hh_mesh *mesh = smoother->mesh;
    const hh_channel *channel = smoother->channel;
    if (channel->indices.count && channel->indices.items[corner] != HH_NO_INDEX) return false;
    const float *given = mesh->attributes[HH_ATTRIBUTE_NORMAL];
    return !given || hh_is_missing(given + (size_t)3 * mesh->triangles[corner]);
}

// Returns the index of a new value in the channel, or HH_NO_INDEX on failure.
static uint32_t add_normal(Smoother *smoother, hh_vector normal) {
    const double value[3] = {normal.x, normal.y, normal.z};
    if (!hh_draft_add_value(smoother->draft, HH_ATTRIBUTE_NORMAL, value)) return HH_NO_INDEX;
    return smoother->channel->values.count / 3 - 1;
}

static bool start_corner_normals(Smoother *smoother) {
    uint32_t corner_count = 3 * smoother->mesh->summary.triangle_count;
    return HH_PAD(smoother->draft, smoother->channel->indices, corner_count);
}

// The faces' normals become the channel's values as they lie.
static bool make_flat(Smoother *smoother) {
    if (!start_corner_normals(smoother)) return false;
    hh_channel *channel = smoother->channel;
    for (uint32_t corner = 0; corner < channel->indices.count; corner++)
        if (has_area(face_normal(smoother, corner))) channel->indices.items[corner] = corner / 3;
    free(channel->values.items);
    channel->values.items = smoother->face_normals;
    channel->values.count = channel->values.capacity = channel->indices.count;
    smoother->face_normals = NULL;
    return true;
}

static bool list_rough_corners(Smoother *smoother, double crease_degrees) {
    const hh_mesh *mesh = smoother->mesh;
    uint32_t corner_count = 3 * mesh->summary.triangle_count;
    // A rough vertex starts with an empty list, whose end is `corner_count`.
    uint32_t *first_corners = smoother->first_corners = hh_new_indices(mesh->summary.vertex_count);
    if (!first_corners) return hh_draft_lacks_memory(smoother->draft);
    double least_cosine = cosine_of(crease_degrees / 2);
    for (uint32_t first = 0; first < corner_count; first += 3) {
        hh_vector normal = hh_load(smoother->face_normals + first);
        for (uint32_t corner = first; corner < first + 3; corner++) {
            uint32_t vertex = hh_welded_corner(mesh, corner);
            hh_vector smooth = hh_load(smoother->smooth_normals + (size_t)3 * vertex);
            if (hh_dot(normal, smooth) >= least_cosine || !has_area(normal)) continue;
            smoother->rough_count += first_corners[vertex] == HH_NO_INDEX;
            first_corners[vertex] = corner_count;
        }
    }
    if (!smoother->rough_count) return true;

    smoother->next_corners = malloc(((size_t)corner_count + 1) * sizeof(uint32_t));
    smoother->member_beside = hh_new_indices(mesh->summary.vertex_count);
    if (!smoother->next_corners || !smoother->member_beside)
        return hh_draft_lacks_memory(smoother->draft);
    for (uint32_t corner = corner_count; corner--;) {
        uint32_t *first = &first_corners[hh_welded_corner(mesh, corner)];
        if (*first == HH_NO_INDEX || !has_area(face_normal(smoother, corner))) continue;
        smoother->next_corners[corner] = *first;
        *first = corner;
    }
    return true;
}

static Member *group_of(Member *members, uint32_t member) {
    while (members[member].parent != member)
        member = members[member].parent = members[members[member].parent].parent;
    return &members[member];
}

// Joins the newest member to the one, if any, that shares its edge to `neighbour`.
static void join_across(Smoother *smoother, uint32_t neighbour) {
    Member *members = smoother->members.items;
    uint32_t newest = smoother->members.count - 1, other = smoother->member_beside[neighbour];
    smoother->member_beside[neighbour] = newest;
    // The entry may be left from an earlier vertex.
    if (other >= newest ||
        (members[other].neighbours[0] != neighbour && members[other].neighbours[1] != neighbour))
        return;
    double cosine = hh_dot(face_normal(smoother, members[newest].corner),
                           face_normal(smoother, members[other].corner));
    smoother->edges_seen++;
    smoother->flat_edges_seen += cosine > smoother->flat_cosine;
    if (cosine >= smoother->crease_cosine)
        group_of(members, newest)->parent = group_of(members, other)->parent;
}

static bool group_faces(Smoother *smoother, uint32_t vertex) {
    const hh_mesh *mesh = smoother->mesh;
    smoother->members.count = 0;
    for (uint32_t corner = smoother->first_corners[vertex];
         corner < 3 * mesh->summary.triangle_count; corner = smoother->next_corners[corner]) {
        if (!HH_RESERVE(smoother->draft, smoother->members, 1)) return false;
        Member member = {.corner = corner,
                         .neighbours = {hh_welded_corner(mesh, hh_next_corner(corner)),
                                        hh_welded_corner(mesh, hh_previous_corner(corner))},
                         .parent = smoother->members.count,
                         .value = HH_NO_INDEX};
        smoother->members.items[smoother->members.count++] = member;
        join_across(smoother, member.neighbours[0]);
        join_across(smoother, member.neighbours[1]);
    }
    return true;
}

static bool looks_scanned(Smoother *smoother) {
    const hh_mesh_summary *summary = &smoother->mesh->summary;
    if (summary->triangle_count < LEAST_TRIANGLES_OF_A_SCAN) return false;
    uint32_t stride = smoother->rough_count / VERTICES_SAMPLED + 1;
    for (uint32_t vertex = 0, rough = 0; vertex < summary->vertex_count; vertex++)
        if (smoother->first_corners[vertex] != HH_NO_INDEX && rough++ % stride == 0 &&
            !group_faces(smoother, vertex))
            return false;
    return 100.0 * smoother->flat_edges_seen <
           (double)MOST_FLAT_PERCENT_OF_A_SCAN * smoother->edges_seen;
}

static bool give_group_normals(Smoother *smoother, uint32_t vertex) {
    Member *members = smoother->members.items;
    hh_vector apex = hh_vertex_position(smoother->mesh, vertex);
    for (uint32_t i = 0; i < smoother->members.count; i++) {
        hh_vector a =
            hh_subtract(hh_vertex_position(smoother->mesh, members[i].neighbours[0]), apex);
        hh_vector b =
            hh_subtract(hh_vertex_position(smoother->mesh, members[i].neighbours[1]), apex);
        accumulate(group_of(members, i)->sum, face_normal(smoother, members[i].corner),
                   angle_between(hh_length(hh_cross(a, b)), hh_dot(a, b)));
    }
    for (uint32_t i = 0; i < smoother->members.count; i++) {
        if (!lacks_normal(smoother, members[i].corner)) continue;
        Member *group = group_of(members, i);
        if (group->value == HH_NO_INDEX)
            group->value = add_normal(smoother, hh_unit(hh_load(group->sum)));
        if (group->value == HH_NO_INDEX) return false;
        smoother->channel->indices.items[members[i].corner] = group->value;
    }
    return true;
}

static bool keep_creases(Smoother *smoother) {
    const hh_mesh_options *options = &smoother->draft->options;
    double degrees = options->crease_degrees > 0 ? options->crease_degrees : DEFAULT_CREASE_DEGREES;
    smoother->crease_cosine = cosine_of(degrees + margin_degrees);
    smoother->flat_cosine = cosine_of(flat_degrees);
    if (!list_rough_corners(smoother, degrees)) return false;
    if (!smoother->rough_count || (options->normals == HH_NORMALS_AUTO && looks_scanned(smoother)))
        return true;

    if (smoother->draft->has_failed || !start_corner_normals(smoother)) return false;
    for (uint32_t vertex = 0; vertex < smoother->mesh->summary.vertex_count; vertex++)
        if (smoother->first_corners[vertex] != HH_NO_INDEX &&
            !(group_faces(smoother, vertex) && give_group_normals(smoother, vertex)))
            return false;
    return true;
}

// With no faces to go by, normals point away from the centre, so that lighting shows the form.
static void radiate(Smoother *smoother) {
    const hh_mesh *mesh = smoother->mesh;
    hh_vector centre = {mesh->summary.centre[0], mesh->summary.centre[1], mesh->summary.centre[2]};
    for (uint32_t vertex = 0; vertex < mesh->summary.vertex_count; vertex++)
        hh_store(smoother->smooth_normals + (size_t)3 * vertex,
                 hh_unit(hh_subtract(hh_vertex_position(mesh, vertex), centre)));
}

// Fills the smooth normals in, in place: a vertex's welded one never comes after it.
static void give_vertex_normals(Smoother *smoother) {
    hh_mesh *mesh = smoother->mesh;
    float *given = mesh->attributes[HH_ATTRIBUTE_NORMAL], *normals = smoother->smooth_normals;
    for (size_t vertex = mesh->summary.vertex_count; vertex--;) {
        bool is_given = given && !hh_is_missing(given + 3 * vertex);
        const float *source =
            is_given ? given + 3 * vertex : normals + (size_t)3 * mesh->welded[vertex];
        hh_store(normals + 3 * vertex, hh_load(source));
    }
    free(given);
    mesh->attributes[HH_ATTRIBUTE_NORMAL] = normals;
    smoother->smooth_normals = NULL;
}

static bool does_any_corner_lack_normal(const Smoother *smoother) {
    for (uint32_t corner = 0; corner < 3 * smoother->mesh->summary.triangle_count; corner++)
        if (lacks_normal(smoother, corner)) return true;
    return false;
}

static bool make_normals(Smoother *smoother) {
    hh_draft *draft = smoother->draft;
    const hh_mesh_summary *summary = &smoother->mesh->summary;
    smoother->smooth_normals = calloc(summary->vertex_count, sizeof(float[3]));
    if (!smoother->smooth_normals) return hh_draft_lacks_memory(draft);
    if (does_any_corner_lack_normal(smoother)) {
        smoother->face_normals = calloc(summary->triangle_count, sizeof(float[3]));
        if (!smoother->face_normals) return hh_draft_lacks_memory(draft);
        smooth_all(smoother);
        hh_normals normals = draft->options.normals;
        if (normals != HH_NORMALS_SMOOTH &&
            !(normals == HH_NORMALS_FLAT ? make_flat : keep_creases)(smoother))
            return false;
    } else {
        radiate(smoother);
    }
    give_vertex_normals(smoother);
    return true;
}

bool hh_finish_normals(hh_draft *draft) {
    Smoother smoother = {
        .draft = draft, .mesh = draft->mesh, .channel = &draft->channels[HH_ATTRIBUTE_NORMAL]};
    bool is_made = make_normals(&smoother);
    free(smoother.face_normals);
    free(smoother.smooth_normals);
    free(smoother.first_corners);
    free(smoother.next_corners);
    free(smoother.members.items);
    free(smoother.member_beside);
    return is_made;
}
