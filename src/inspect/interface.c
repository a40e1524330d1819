// Slips in the use of a stage's inputs and built-in variables.
#include "glsl/tree/query.h"
#include "inspect/explainer.h"

typedef struct {
    const hh_variable *variable;
    hh_place place;
} FirstRead;

// Stops at the first mention of the variable, and notes its place if that reads it.
static bool find_mention(void *context, const hh_node *node) {
    FirstRead *read = context;
    if (node->kind == HH_ASSIGN && !node->op && hh_written_by(node, 0) == read->variable) {
        hh_find(node->children[1], find_mention, read);
        return true;
    }
    for (int i = 0; node->kind == HH_CALL && i < node->child_count; i++)
        if (hh_written_by(node, i) == read->variable) return true;
    if (node->kind != HH_VARIABLE || node->variable != read->variable) return false;
    read->place = node->place;
    return true;
}

// Where a built-in is read before anything is written to it. No place if it is not.
static hh_place first_read(const hh_shader *shader, hh_system_value system) {
    FirstRead read = {0};
    for (int i = 0; i < shader->globals.count; i++)
        if (shader->globals.items[i]->system == system) read.variable = shader->globals.items[i];
    for (int i = 0; read.variable && i < shader->globals.count; i++)
        if (hh_find(shader->globals.items[i]->initializer, find_mention, &read)) return read.place;
    if (read.variable) hh_find(shader->main->body, find_mention, &read);
    return read.place;
}

static void check_primitive_id(hh_explainer *explainer, const hh_shader *fragment) {
    hh_place place = first_read(explainer->geometry, HH_PRIMITIVE_ID);
    if (place.line)
        hh_say(explainer, "interface", -1, place,
               "gl_PrimitiveID is an output of a geometry shader, and has no value yet; the number "
               "of the input primitive is gl_PrimitiveIDIn");
    const hh_variable *input = hh_system_input(fragment, HH_PRIMITIVE_ID);
    if (input && !(input->source && input->source->is_written))
        hh_say(explainer, "interface", -1, first_read(fragment, HH_PRIMITIVE_ID),
               "gl_PrimitiveID is undefined here, as the geometry shader never writes it; add "
               "'gl_PrimitiveID = gl_PrimitiveIDIn;' before each EmitVertex");
}

static void check_point_coord(hh_explainer *explainer, const hh_shader *fragment) {
    hh_place place = first_read(fragment, HH_POINT_COORD);
    if (place.line && explainer->output.kind != HH_POINTS)
        hh_say(explainer, "interface", -1, place,
               "gl_PointCoord has a value only in a point, and this is a %s; pass the coordinates "
               "in a variable of your own",
               hh_topologies[explainer->output.kind].noun);
}

static void check_locations(hh_explainer *explainer) {
    const hh_effect *effect = explainer->scene->effect;
    for (int i = 0; i < effect->inputs.count; i++) {
        const hh_variable *input = effect->inputs.items[i].variable;
        for (int j = 0; j < i; j++) {
            const hh_variable *earlier = effect->inputs.items[j].variable;
            if (hh_share_location(input, earlier))
                hh_say(explainer, "interface", -1, input->place,
                       "'%s' and '%s' are both at location %d, so a real program would give them "
                       "the same data, or fail to link; give each a location of its own",
                       earlier->name, input->name,
                       input->location > earlier->location ? input->location : earlier->location);
        }
    }
}

void hh_explain_interface(hh_explainer *explainer) {
    const hh_effect *effect = explainer->scene->effect;
    const hh_shader *fragment = effect->program.stages[HH_FRAGMENT];
    if (explainer->geometry) check_primitive_id(explainer, fragment);
    if (!effect->is_default[HH_FRAGMENT]) check_point_coord(explainer, fragment);
    check_locations(explainer);
}
