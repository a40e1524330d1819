// What the traces of a few primitives show, mostly on the line of an emit.
#include "cpu/expand.h"
#include "inspect/debugger/lineage.h"
#include "inspect/patches.h"

#include <cglm/vec3.h>

enum { SPREAD_PRIMITIVES = 12 };

// All the strips that start at one EmitVertex.
typedef struct {
    hh_place place;
    int primitive;
    unsigned signs;
    int strips, folded_strips;
} Site;

typedef struct {
    hh_explainer *explainer;
    hh_draw whole; // The explainer's, while no patch is looked into.
    const hh_trace *trace;
    int primitive;
    uint32_t finished; // How many output primitives the trace has made so far.
    // Of the input that is being read: the survey named it, or else it is this one of the spread.
    bool is_suspect;
    uint32_t turn;
    bool *is_said_undefined, *is_said_not_finite; // For each output.
    HH_LIST(Site) sites;
} Reader;

static bool is_first_time(bool *is_said) {
    bool is_first = !*is_said;
    *is_said = true;
    return is_first;
}

// Of the output primitive that the trace is making.
static bool trace_lineage(hh_arena *arena, const Reader *reader, hh_lineage *lineage) {
    const hh_explainer *explainer = reader->explainer;
    hh_diagnostics ignored = {.arena = arena};
    hh_subject subject = {(uint32_t)reader->primitive, reader->finished};
    if (explainer->draw.pipeline->evaluates) {
        hh_draw earlier = hh_part_of(&explainer->draw, 0, subject.primitive);
        hh_counts counts = {0};
        if (!hh_expand(&earlier, NULL, &counts, &ignored)) return false;
        subject =
            (hh_subject){explainer->patch, subject.output + (uint32_t)counts.output_primitives};
    }
    return hh_trace_lineage(arena, &reader->whole, subject, lineage, &ignored);
}

// Where a NaN arose, or else what wrote the output. It has no line if neither is known.
static hh_place blame_not_finite(const Reader *reader, const hh_variable *output) {
    const hh_explainer *explainer = reader->explainer;
    hh_arena arena = {0};
    hh_lineage lineage;
    hh_stage stage = explainer->last->stage;
    int causes = trace_lineage(&arena, reader, &lineage) ? lineage.stages[stage].count : 0;
    hh_place place = {0};
    for (int i = 0; i < causes && !place.line; i++) {
        const hh_live_variable *given =
            hh_given_by(&arena, &lineage.stages[stage].items[i], output);
        if (!given || hh_is_finite(output->type, given->words)) continue;
        place = given->written_place;
        if (!given->nan.is_known) continue;
        hh_position position = {stage, i};
        hh_nan_source origin = hh_nan_origin(&lineage, &position, given->nan);
        if (!origin.input && !explainer->scene->effect->is_default[position.stage])
            place = origin.place;
    }
    hh_arena_free(&arena);
    return place;
}

static void say_not_finite(const Reader *reader, const hh_step *step, const hh_variable *output) {
    hh_explainer *explainer = reader->explainer;
    hh_place place = blame_not_finite(reader, output);
    hh_say(explainer, "nan", reader->primitive, place.line ? place : step->place,
           "'%s' is NaN or infinite %s, for %s%s; look for a division by zero, or for normalize "
           "of a zero vector%s",
           output->name,
           explainer->geometry ? "when it is emitted"
                               : hh_format(explainer->arena, "when the %s shader ends",
                                           hh_stage_name(explainer->last->stage)),
           hh_primitive_name(explainer, reader->primitive),
           place.line ? ", and that comes from this line" : "", hh_zero_hint(explainer));
}

static void check_outputs(Reader *reader, const hh_step *step, bool ends_primitive) {
    hh_explainer *explainer = reader->explainer;
    int primitive = reader->primitive;
    for (int i = 0; i < step->outputs.count; i++) {
        const hh_traced_value *value = &step->outputs.items[i];
        const hh_variable *output = value->variable;
        // A flat value is taken from a primitive's last vertex alone.
        bool is_flat = output->interpolation == HH_FLAT || output->system == HH_PRIMITIVE_ID;
        if (!explainer->matters[i] || (is_flat && !ends_primitive)) continue;
        if (value->freshness == HH_UNWRITTEN && is_first_time(&reader->is_said_undefined[i]))
            hh_say(explainer, "unwritten", primitive, step->place,
                   "'%s' has not been written %s, so its value is undefined", output->name,
                   explainer->geometry ? "before this EmitVertex" : "for every vertex");
        if (value->freshness == HH_KEPT && is_first_time(&reader->is_said_undefined[i]))
            hh_say(explainer, "kept", primitive, step->place,
                   "'%s' is undefined after an EmitVertex, and is not written again before this "
                   "one; it keeps its value here, but for other drivers set it before each",
                   output->name);
        if (!hh_is_finite(output->type, value->words) &&
            is_first_time(&reader->is_said_not_finite[i]))
            say_not_finite(reader, step, output);
    }
}

static void check_overflow(Reader *reader, int index) {
    hh_explainer *explainer = reader->explainer;
    if (hh_has_said(explainer, "overflow")) return;
    const hh_step *steps = reader->trace->steps.items;
    int limit = explainer->geometry->max_vertices, asked = limit;
    for (int i = index; i < reader->trace->steps.count; i++)
        asked += steps[i].is_emit && steps[i].invocation == steps[index].invocation;
    hh_say(explainer, "overflow", reader->primitive, steps[index].place,
           "the shader emits %d vertices for %s, but max_vertices is %d, so vertex %d "
           "and those after it are dropped; %s",
           asked, hh_primitive_name(explainer, reader->primitive), limit, limit + 1,
           hh_overflow_cure(explainer->scene->effect, asked));
}

// Looks at a strip when `index` is its last emit.
static void check_length(Reader *reader, int index) {
    hh_explainer *explainer = reader->explainer;
    const hh_trace *trace = reader->trace;
    const hh_step *step = &trace->steps.items[index];
    int length = hh_strip_length(trace, index), needed = explainer->output.corners;
    bool is_last = index + 1 == trace->steps.count || step[1].invocation != step->invocation;
    if (length >= needed || (!is_last && step[1].is_emit) || hh_has_said(explainer, "strip"))
        return;
    hh_say(explainer, "strip", reader->primitive, step[!is_last].place,
           "this strip ends after %d %s and draws nothing, since a %s needs %d; call "
           "EndPrimitive() after the last vertex of a shape",
           length, length == 1 ? "vertex" : "vertices", hh_topologies[explainer->output.kind].noun,
           needed);
}

static Site *site_at(Reader *reader, hh_place place) {
    for (int i = 0; i < reader->sites.count; i++) {
        Site *site = &reader->sites.items[i];
        if (hh_same_line(site->place, place) && site->place.column == place.column) return site;
    }
    const hh_explainer *explainer = reader->explainer;
    int input = explainer->draw.pipeline->evaluates ? (int)explainer->patch : reader->primitive;
    HH_PUSH(explainer->arena, reader->sites, (Site){place, input});
    return &reader->sites.items[reader->sites.count - 1];
}

// Whether the second triangle of a strip folds back over the first, as when the vertices go round a
// polygon or make a fan.
static bool is_folded(const hh_space *space, const hh_step *first) {
    vec3 points[4], normals[2];
    for (int i = 0; i < 4; i++)
        if (!hh_step_point(space, first + i, points[i])) return false;
    vec3 shared, to_first, to_last;
    glm_vec3_sub(points[2], points[1], shared);
    glm_vec3_sub(points[0], points[1], to_first);
    glm_vec3_sub(points[3], points[1], to_last);
    glm_vec3_cross(shared, to_first, normals[0]);
    glm_vec3_cross(shared, to_last, normals[1]);
    float areas = glm_vec3_norm(normals[0]) * glm_vec3_norm(normals[1]);
    // Rounding leaves a triangle with no area a normal that points anywhere.
    float least = 1e-3F * glm_vec3_norm2(shared) * glm_vec3_norm(to_first) * glm_vec3_norm(to_last);
    return areas > least && glm_vec3_dot(normals[0], normals[1]) > 0.999F * areas;
}

static void note_strip(Reader *reader, const hh_step *first, int length) {
    const hh_explainer *explainer = reader->explainer;
    int count = explainer->output.corners;
    if (length < count) return;
    Site *site = site_at(reader, first->place);
    for (int start = 0; start + count <= length; start++) {
        vec4 corners[3];
        for (int i = 0; i < count; i++) hh_step_position(first + start + i, corners[i]);
        site->signs |= hh_shape_signs(&explainer->draw, corners, count);
    }
    site->strips++;
    site->folded_strips += explainer->output.kind == HH_TRIANGLES && length > count &&
                           is_folded(&explainer->space, first);
}

static void read_trace(Reader *reader) {
    const hh_trace *trace = reader->trace;
    int corners = reader->explainer->output.corners;
    reader->finished = 0;
    for (int i = 0, length = 0; i < trace->steps.count; i++) {
        const hh_step *step = &trace->steps.items[i];
        if (step->is_dropped) check_overflow(reader, i);
        if (!step->is_emit || step->is_dropped) continue;
        check_outputs(reader, step, ++length >= corners);
        reader->finished += length >= corners;
        check_length(reader, i);
        if (i + 1 == trace->steps.count || hh_strip_length(trace, i + 1) < 2 ||
            step[1].is_dropped) {
            note_strip(reader, step - (length - 1), length);
            length = 0;
        }
    }
}

static void read_primitive(Reader *reader, uint32_t primitive) {
    hh_explainer *explainer = reader->explainer;
    if (explainer->has_failed) return;
    hh_arena arena = {0};
    reader->primitive = (int)primitive;
    reader->trace =
        hh_trace_primitive(&arena, &explainer->draw, primitive, explainer->out->diagnostics);
    if (reader->trace) read_trace(reader);
    explainer->has_failed = !reader->trace;
    hh_arena_free(&arena);
}

// Each turn takes another part of the pattern, so that one patch can serve for all of them.
static void read_pattern(hh_explainer *explainer, void *context) {
    Reader *reader = context;
    for (unsigned sign = HH_NOT_FINITE; reader->is_suspect && sign; sign >>= 1) {
        int suspect = explainer->signs & sign ? hh_first_showing(explainer, sign) : -1;
        if (suspect >= 0) read_primitive(reader, (uint32_t)suspect);
    }
    if (!reader->is_suspect)
        read_primitive(reader,
                       explainer->draw.count * (2 * reader->turn + 1) / (2 * SPREAD_PRIMITIVES));
}

static void read_input(Reader *reader, uint32_t input) {
    if (reader->explainer->draw.pipeline->tessellation)
        hh_look_into_patch(reader->explainer, input, read_pattern, reader);
    else
        read_primitive(reader, input);
}

// Whether the whole mesh is in sight, so that the camera is not why a part of the output is not.
static bool sees_whole_mesh(const hh_scene *scene) {
    return scene->effect->transform == HH_ROLE_VIEW_PROJECTION && !scene->camera.is_none &&
           scene->camera.distance >= 2.6F;
}

// One site's strips are held against the others', since explain.c speaks of a picture that is
// blank.
static void check_sites(Reader *reader) {
    hh_explainer *explainer = reader->explainer;
    unsigned signs = 0;
    for (int i = 0; i < reader->sites.count; i++) signs |= reader->sites.items[i].signs;
    for (int i = 0; signs & HH_VISIBLE && i < reader->sites.count; i++) {
        const Site *site = &reader->sites.items[i];
        // An index past the last corner wraps round to the first, which folds the strip.
        if (site->folded_strips == site->strips && !hh_has_said(explainer, "index"))
            hh_say(explainer, "folded", site->primitive, site->place,
                   "this strip folds over itself, as its vertices go round the shape; a strip "
                   "zigzags from side to side, so emit a square's corners in the order 0, 1, 3, 2");
        if (site->strips < SPREAD_PRIMITIVES || site->signs & (HH_VISIBLE | HH_CULLED)) continue;
        if (site->signs & HH_IN_VIEW)
            hh_say(explainer, "flat", site->primitive, site->place,
                   "the shapes that start here have no size, since their corners lie at one point "
                   "or in one line%s",
                   hh_zero_hint(explainer));
        else if (sees_whole_mesh(explainer->scene) && !hh_has_said(explainer, "twice"))
            hh_say(explainer, "outside", site->primitive, site->place,
                   "the shapes that start here lie outside the view; the mesh fits a sphere of "
                   "radius 1");
    }
}

void hh_explain_steps(hh_explainer *explainer) {
    int outputs = explainer->draw.pipeline->outputs.count;
    Reader reader = {.explainer = explainer,
                     .whole = explainer->draw,
                     .is_suspect = true,
                     .is_said_undefined = HH_NEW(explainer->arena, bool, outputs),
                     .is_said_not_finite = HH_NEW(explainer->arena, bool, outputs)};
    // undefined.c may have found the very operation that makes the NaN.
    for (int i = 0; i < outputs; i++) reader.is_said_not_finite[i] = hh_has_said(explainer, "nan");
    for (int i = 0; i < explainer->suspects.count; i++)
        read_input(&reader, explainer->suspects.items[i]);
    uint64_t total = explainer->draw.count;
    uint64_t spread = total < SPREAD_PRIMITIVES && !explainer->draw.pipeline->tessellation
                          ? total
                          : SPREAD_PRIMITIVES;
    for (reader.is_suspect = false; reader.turn < spread; reader.turn++)
        read_input(&reader, (uint32_t)(total * reader.turn / spread));
    if (!explainer->has_failed && explainer->geometry) check_sites(&reader);
}
