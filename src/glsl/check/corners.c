// Arrays with an element for each corner of a primitive or a patch.
#include "glsl/check/checks.h"
#include "glsl/check/errors.h"
#include "glsl/read/cursor.h"

static bool is_input_patch(const Compiler *c, const Side *side) {
    return side == &c->inputs && hh_is_tessellation_stage(c->shader->stage);
}

void glsl_name_corners(Compiler *c, const Side *side, int count) {
    if (is_input_patch(c, side) && count > c->shader->corners_named)
        c->shader->corners_named = count;
}

// GLSL gives these the length gl_MaxPatchVertices, and only some drivers allow another.
static void fit_input_patch(Compiler *c, hh_type *type, const hh_place *place) {
    if (type->length > HH_MAX_PATCH_VERTICES) {
        glsl_error(c, place, "a patch has at most %d vertices", HH_MAX_PATCH_VERTICES);
    } else if (!type->length) {
        type->fits_patch = true;
        glsl_set_length(c, type, HH_MAX_PATCH_VERTICES, place);
    } else if (type->length < HH_MAX_PATCH_VERTICES) {
        glsl_leave_core(c);
        glsl_name_corners(c, &c->inputs, type->length);
    }
}

static void fit_layout(Compiler *c, const Side *side, CornerArray array) {
    int written = array.type->length;
    if (written ? written != side->corners : array.type->used_length > side->corners)
        glsl_error(c, array.place, "the %s has %d vertices, but this takes it for %d",
                   side == &c->inputs ? "input primitive" : "output patch", side->corners,
                   written ? written : array.type->used_length);
    if (side->has_layout) {
        array.type->used_length = 0;
        glsl_set_length(c, array.type, side->corners, array.place);
    }
}

void glsl_add_corner_array(Compiler *c, Side *side, const hh_type *type, const hh_place *place) {
    CornerArray array = {(hh_type *)type, place};
    if (is_input_patch(c, side)) {
        fit_input_patch(c, array.type, place);
        return;
    }
    if (!side->corners) side->corners = type->length;
    if (side->corners) fit_layout(c, side, array);
    if (!side->has_layout) HH_PUSH(&c->scratch, side->waiting, array);
}

void glsl_set_corners(Compiler *c, Side *side, int corners) {
    side->corners = corners;
    side->has_layout = true;
    for (int i = 0; i < side->waiting.count; i++) fit_layout(c, side, side->waiting.items[i]);
    side->waiting.count = 0;
}

bool glsl_ask_for_layout(Compiler *c, const hh_place *place) {
    hh_stage stage = c->shader->stage;
    bool is_geometry = stage == HH_GEOMETRY;
    Side *side = is_geometry ? &c->inputs : &c->outputs;
    if (!side->per_vertex.type || side->has_layout) return false;
    if (!side->has_asked_for_layout)
        glsl_error(c, place,
                   "the number of %s vertices is not known yet; add a line such as '%s' above",
                   is_geometry ? "input" : "output",
                   is_geometry ? "layout(triangles) in;" : "layout(vertices = 3) out;");
    return side->has_asked_for_layout = true;
}

void glsl_check_own_corner(Compiler *c, const hh_node *root, const hh_node *selection) {
    if (!hh_is_per_corner(c->shader->stage, root->variable)) return;
    const hh_node *index = selection && selection->kind == HH_INDEX ? selection->children[1] : NULL;
    if (!index || index->kind != HH_VARIABLE || index->variable->system != HH_INVOCATION_ID)
        glsl_error(
            c, &root->place,
            "each invocation sets only its own vertex; index '%s' by gl_InvocationID, or make "
            "it a 'patch out'",
            root->variable->name);
}

void glsl_check_barrier(Compiler *c, const Token *name) {
    const Cursor *at = &c->cursor;
    if (!at->function || &at->function->base != c->shader->main || at->function->returns_value ||
        at->ifs || at->loops || at->switches || !glsl_is_mark(name - 1, ";{}") ||
        glsl_peek(c) != ';')
        glsl_error(c, &name->place,
                   "every invocation must reach barrier(), so it belongs in main, outside any if, "
                   "loop or switch, and before any return");
}
