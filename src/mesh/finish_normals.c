// Making normals. Each face counts by its angle at the vertex, so the result does not depend on
// how a surface was cut into triangles.
//
// All vertices are smoothed first, which needs no edges. Only at a rough vertex, where some face
// strays from that normal by half the crease angle, can there be a crease. Only there are the faces
// sorted into groups that creases divide. Where a file has smoothing groups, they say what a crease
// is.
#include "mesh/finish.h"

enum {
    DEFAULT_CREASE_DEGREES = 30,
    // Beside the creases of a modelled part lie flat faces and quads, so about half of the edges at
    // its rough vertices are flat. In a scan next to none are. A small mesh is never a scan.
    LEAST_TRIANGLES_OF_A_SCAN = 1000,
    MOST_FLAT_PERCENT_OF_A_SCAN = 10,
    VERTICES_SAMPLED = 2000,
};
enum { END_OF_LIST = INT32_MAX };
static const double flat_degrees = 0.25;
// Keeps the edges of a regular 12-sided prism, at 30 degrees to within rounding, all alike.
static const double margin_degrees = 0.05;

// One face at the vertex in hand. The groups are a union-find forest.
typedef struct {
    uint32_t corner, neighbours[2], parent, value;
    float sum[3];
} Member;

typedef struct hh_smoother {
    hh_draft *draft;
    hh_mesh *mesh;
    hh_channel *channel;
    double crease_cosine, rough_cosine, flat_cosine;
    const uint32_t *smoothing_groups; // For each triangle, or NULL.
    float *face_normals;              // Zero for a triangle with no area.
    float *smooth_normals;            // For each vertex that `welded` names.
    // A list of corners for each rough vertex. Any other has HH_NO_INDEX.
    uint32_t *first_corners, *next_corners, rough_count;
    HH_ARRAY(Member) members;
    uint32_t *member_beside; // For each vertex, the last member seen with an edge to it.
    uint32_t edges_seen, flat_edges_seen;
} Smoother;

static double cosine_of(double degrees) {
    return cos(degrees * HH_PI / 180);
}

// An angle is only a weight here. This polynomial, good to 1e-4, is many times faster than atan2.
static inline float angle_of_cotangent(float cotangent) {
    float t = copysignf(1, cotangent) * (1 - 2 / (fabsf(cotangent) + 1)), t2 = t * t;
    float series = t * (0.9992138F + t2 * (-0.321175F + t2 * (0.1462645F - t2 * 0.0389865F)));
    return (float)(HH_PI / 2) - copysignf((float)(HH_PI / 4), cotangent) - series;
}

static inline void accumulate(float *restrict sum, const float *restrict normal, float weight) {
    for (int axis = 0; axis < 3; axis++) sum[axis] += normal[axis] * weight;
}

// The angles of a batch are found in a loop of their own, which vectorises.
enum { BATCH_CORNERS = 3 * 64 };

static void sum_batch(Smoother *smoother, size_t first, size_t count) {
    const hh_mesh *mesh = smoother->mesh;
    const uint32_t *vertices = mesh->triangles + first;
    float *face_normals = smoother->face_normals + first, angles[BATCH_CORNERS] = {0};
    for (size_t i = 0; i < count; i += 3) {
        hh_vector a = hh_vertex_position(mesh, vertices[i]);
        hh_vector b = hh_vertex_position(mesh, vertices[i + 1]);
        hh_vector c = hh_vertex_position(mesh, vertices[i + 2]);
        hh_vector cross = hh_area_vector(a, b, c), ab = hh_subtract(b, a), ac = hh_subtract(c, a);
        double length = hh_length(cross), scale = length > 0 ? 1 / length : 0, dot = hh_dot(ab, ac);
        hh_store(face_normals + i, hh_scale(cross, scale));
        hh_store(angles + i,
                 hh_scale((hh_vector){dot, hh_dot(ab, ab) - dot, hh_dot(ac, ac) - dot}, scale));
    }
    for (int i = 0; i < BATCH_CORNERS; i++) angles[i] = angle_of_cotangent(angles[i]);
    for (size_t i = 0; i < count; i += 3)
        for (size_t corner = i; corner < i + 3; corner++)
            accumulate(smoother->smooth_normals + (size_t)3 * mesh->welded[vertices[corner]],
                       face_normals + i, angles[corner]);
}

bool hh_sum_normals(hh_draft *draft) {
    Smoother *smoother = draft->smoother;
    if (!smoother->face_normals) return true;
    hh_slice slice = hh_next_slice(draft, draft->mesh->summary.triangle_count);
    for (uint32_t first = 3 * slice.first, end = 3 * slice.end; first < end; first += BATCH_CORNERS)
        sum_batch(smoother, first, end - first < BATCH_CORNERS ? end - first : BATCH_CORNERS);
    if (draft->cursor) return true;
    for (size_t i = 0; i < (size_t)3 * draft->mesh->summary.vertex_count; i += 3)
        hh_store(smoother->smooth_normals + i, hh_unit(hh_load(smoother->smooth_normals + i)));
    return true;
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

bool hh_find_rough_vertices(hh_draft *draft) {
    Smoother *smoother = draft->smoother;
    if (!smoother->first_corners) return true;
    hh_slice slice = hh_next_slice(draft, draft->mesh->summary.triangle_count);
    const uint32_t *triangles = draft->mesh->triangles, *welded = draft->mesh->welded;
    const float *smooth_normals = smoother->smooth_normals, least = (float)smoother->rough_cosine;
    for (size_t first = (size_t)3 * slice.first; first < (size_t)3 * slice.end; first += 3) {
        const float *face = smoother->face_normals + first;
        for (size_t corner = first; corner < first + 3; corner++) {
            size_t vertex = welded[triangles[corner]];
            const float *smooth = smooth_normals + 3 * vertex;
            if (face[0] * smooth[0] + face[1] * smooth[1] + face[2] * smooth[2] >= least ||
                !has_area(hh_load(face)))
                continue;
            smoother->rough_count += smoother->first_corners[vertex] == HH_NO_INDEX;
            smoother->first_corners[vertex] = END_OF_LIST;
        }
    }
    return true;
}

static bool list_rough_corners(Smoother *smoother) {
    const hh_mesh *mesh = smoother->mesh;
    uint32_t corner_count = 3 * mesh->summary.triangle_count;
    smoother->next_corners = malloc(((size_t)corner_count + 1) * sizeof(uint32_t));
    smoother->member_beside = hh_new_indices(mesh->summary.vertex_count);
    if (!smoother->next_corners || !smoother->member_beside)
        return hh_draft_lacks_memory(smoother->draft);
    for (uint32_t corner = corner_count; corner--;) {
        uint32_t *first = &smoother->first_corners[hh_welded_corner(mesh, corner)];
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

// A file can also part two faces of one smoothing group, by giving each its own vertex. But it does
// that for a seam in a texture too, so there the angle decides.
static bool is_smooth_between(const Smoother *smoother, uint32_t a, uint32_t b, double cosine) {
    const uint32_t *groups = smoother->smoothing_groups, *vertices = smoother->mesh->triangles;
    uint32_t group = groups ? groups[a / 3] : HH_NO_INDEX;
    if (groups && (group != groups[b / 3] || group == HH_NO_SMOOTHING)) return false;
    return (group != HH_NO_INDEX && vertices[a] == vertices[b]) ||
           cosine >= smoother->crease_cosine;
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
    if (is_smooth_between(smoother, members[newest].corner, members[other].corner, cosine))
        group_of(members, newest)->parent = group_of(members, other)->parent;
}

static bool group_faces(Smoother *smoother, uint32_t vertex) {
    const hh_mesh *mesh = smoother->mesh;
    smoother->members.count = 0;
    for (uint32_t corner = smoother->first_corners[vertex]; corner != END_OF_LIST;
         corner = smoother->next_corners[corner]) {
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
    if (summary->triangle_count < LEAST_TRIANGLES_OF_A_SCAN || smoother->smoothing_groups)
        return false;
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
        uint32_t corner = members[i].corner;
        accumulate(
            group_of(members, i)->sum, smoother->face_normals + corner - corner % 3,
            angle_of_cotangent((float)(hh_dot(a, b) / (hh_length(hh_cross(a, b)) + DBL_MIN))));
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
    if (!list_rough_corners(smoother)) return false;
    if (smoother->draft->options.normals == HH_NORMALS_AUTO && looks_scanned(smoother)) return true;
    if (smoother->draft->has_failed || !start_corner_normals(smoother)) return false;
    for (uint32_t vertex = 0; vertex < smoother->mesh->summary.vertex_count; vertex++)
        if (smoother->first_corners[vertex] != HH_NO_INDEX &&
            !(group_faces(smoother, vertex) && give_group_normals(smoother, vertex)))
            return false;
    return true;
}

// For vertices with no face to go by. Pointing away from the centre, they show the form when lit.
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
        if (!is_given && mesh->welded[vertex] == vertex) continue;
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

static void use_smoothing_groups(Smoother *smoother) {
    const uint32_t *groups = smoother->smoothing_groups = smoother->draft->smoothing_groups.items;
    // Between groups even level faces have a crease, so every vertex may be rough.
    for (uint32_t i = 0; i < smoother->draft->smoothing_groups.count; i++)
        if (groups[i] != groups[0] || groups[i] == HH_NO_SMOOTHING)
            smoother->rough_cosine = INFINITY;
}

bool hh_start_normals(hh_draft *draft) {
    const hh_mesh_options *options = &draft->options;
    const hh_mesh_summary *summary = &draft->mesh->summary;
    double degrees = options->crease_degrees > 0 ? options->crease_degrees : DEFAULT_CREASE_DEGREES;
    Smoother *smoother = draft->smoother = HH_NEW(&draft->arena, Smoother, 1);
    *smoother = (Smoother){.draft = draft,
                           .mesh = draft->mesh,
                           .channel = &draft->channels[HH_ATTRIBUTE_NORMAL],
                           .crease_cosine = cosine_of(degrees + margin_degrees),
                           .rough_cosine = cosine_of(degrees / 2),
                           .flat_cosine = cosine_of(flat_degrees),
                           .smooth_normals = calloc(summary->vertex_count, sizeof(float[3]))};
    if (!smoother->smooth_normals) return hh_draft_lacks_memory(draft);
    if (!does_any_corner_lack_normal(smoother)) {
        radiate(smoother);
        return true;
    }
    smoother->face_normals = malloc(summary->triangle_count * sizeof(float[3]));
    if (!smoother->face_normals) return hh_draft_lacks_memory(draft);
    if (options->normals == HH_NORMALS_SMOOTH || options->normals == HH_NORMALS_FLAT) return true;
    if (options->normals == HH_NORMALS_AUTO) use_smoothing_groups(smoother);
    smoother->first_corners = hh_new_indices(summary->vertex_count);
    return smoother->first_corners || hh_draft_lacks_memory(draft);
}

bool hh_finish_normals(hh_draft *draft) {
    Smoother *smoother = draft->smoother;
    if (smoother->rough_count && !keep_creases(smoother)) return false;
    if (smoother->face_normals && draft->options.normals == HH_NORMALS_FLAT && !make_flat(smoother))
        return false;
    give_vertex_normals(smoother);
    hh_end_normals(draft);
    return true;
}

void hh_end_normals(hh_draft *draft) {
    Smoother *smoother = draft->smoother;
    if (!smoother) return;
    free(smoother->face_normals);
    free(smoother->smooth_normals);
    free(smoother->first_corners);
    free(smoother->next_corners);
    free(smoother->members.items);
    free(smoother->member_beside);
    draft->smoother = NULL;
}
