// Invocations of a control shader run in no set order between barriers. So a sample of patches is
// run in several orders, and only a result that differs is reported.
#include "glsl/tree/query.h"
#include "inspect/patches.h"

#include <math.h>

// One number that the tessellator or the evaluation shader takes.
typedef struct {
    double value;
    const hh_variable *output; // NULL for a level.
    int level;
} Number;

typedef struct {
    bool is_kept;
    HH_LIST(Number) numbers;
} Result;

static Result read_lane(const hh_explainer *explainer, const hh_control *control, int lane) {
    const hh_shader *evaluation = explainer->scene->effect->program.stages[HH_TESS_EVALUATION];
    hh_levels levels = hh_probed_levels(control, lane);
    Result result = {hh_keeps_patch(evaluation->tess_mode, &levels)};
    for (int i = 0; i < HH_LEVELS; i++)
        if (hh_domain_uses(evaluation->tess_mode.domain, i))
            HH_PUSH(explainer->arena, result.numbers,
                    (Number){hh_clamped(levels.values[i], 0, HH_MAX_TESS_LEVEL), NULL, i});
    for (int i = 0; i < evaluation->globals.count; i++) {
        const hh_variable *input = evaluation->globals.items[i], *output = input->source;
        if (!output || !input->is_read) continue;
        const hh_register *words = hh_machine_variable(&control->runner.geometry, output);
        for (int k = 0; k < output->type->words; k++)
            HH_PUSH(
                explainer->arena, result.numbers,
                (Number){hh_word_value(hh_word_kind(output->type, k), words[k].u[lane]), output});
    }
    return result;
}

// Invocations run one after another, or as on a GPU side by side, a statement at a time.
typedef struct {
    bool is_in_lockstep, is_backwards;
} Order;

static bool run(hh_explainer *explainer, Order order, uint32_t stride, int lanes, Result *results) {
    hh_arena arena = {0};
    const hh_draw *draw = &explainer->draw;
    const hh_code *code =
        hh_code_for_shader(&arena, draw->pipeline->stages[HH_TESS_CONTROL].shader,
                           (hh_code_options){.is_in_lockstep = order.is_in_lockstep});
    hh_control control;
    hh_diagnostics failures = {.arena = &arena};
    if (code) hh_control_start(&control, &arena, draw, code, &failures);
    control.runs_backwards = order.is_backwards;
    bool ends = code && hh_probe_control(&control, 0, stride, lanes);
    for (int lane = 0; ends && lane < lanes; lane++)
        results[lane] = read_lane(explainer, &control, lane);
    hh_arena_free(&arena);
    return ends;
}

// Invocations that each work out the same value may still round it differently.
static const Number *first_difference(const Result *a, const Result *b) {
    for (int i = 0; (a->is_kept || b->is_kept) && i < a->numbers.count; i++) {
        double x = a->numbers.items[i].value, y = b->numbers.items[i].value;
        if (isnan(x) != isnan(y) || fabs(x - y) > 1e-4 * (1 + fmin(fabs(x), fabs(y))))
            return &a->numbers.items[i];
    }
    return NULL;
}

// A number that depends on the order, and its patch. NULL if there is none.
static const Number *find_race(hh_explainer *explainer, uint32_t *patch) {
    static const Order others[] = {{false, true}, {true, false}, {true, true}};
    uint32_t total = explainer->draw.count, stride = (total + HH_LANES - 1) / HH_LANES;
    int lanes = (int)((total + stride - 1) / stride);
    Result first[HH_LANES], other[HH_LANES];
    if (!run(explainer, (Order){0}, stride, lanes, first)) return NULL;
    for (int i = 0; i < HH_COUNT(others) && run(explainer, others[i], stride, lanes, other); i++) {
        for (int lane = 0; lane < lanes; lane++) {
            const Number *number = first_difference(&first[lane], &other[lane]);
            *patch = (uint32_t)lane * stride;
            if (number) return number;
        }
    }
    return NULL;
}

// Finding a read that lacks its barrier

// From the least likely cause to the likeliest.
typedef enum { NO_CAUSE, READ_OF_PATCH_OUTPUT, READ_OF_CONTROL_POINT } Cause;

typedef struct {
    // By variable id, since the last barrier: whether an invocation writes it and not all alike.
    bool *is_written_by_one;
    bool is_noting_writes;
    Cause cause;
    const hh_node *node; // The variable, where it is named.
} Search;

static bool is_invocation_id(void *context, const hh_node *node) {
    (void)context;
    return node->kind == HH_VARIABLE && node->variable->system == HH_INVOCATION_ID;
}

static bool is_output(const hh_node *node) {
    return node->kind == HH_VARIABLE && node->variable->storage == HH_OUTPUT;
}

static void suspect(Search *search, Cause cause, const hh_node *node) {
    if (search->is_noting_writes || cause <= search->cause) return;
    search->cause = cause;
    search->node = node;
}

// `is_chosen` is whether only some invocations get here.
static void visit(Search *search, const hh_node *node, bool is_chosen, bool is_target) {
    if (!node) return;
    bool is_own_element = node->kind == HH_INDEX && is_output(node->children[0]) &&
                          is_invocation_id(NULL, node->children[1]);
    const hh_node *named = is_own_element ? node->children[0] : node;
    if (is_output(named)) {
        int id = named->variable->id;
        search->is_written_by_one[id] |= is_target && (is_chosen || is_own_element);
        if (!is_own_element && !is_target && search->is_written_by_one[id])
            suspect(search,
                    named->variable->is_patch ? READ_OF_PATCH_OUTPUT : READ_OF_CONTROL_POINT,
                    named);
        return;
    }
    if (node->kind == HH_CALL && !node->function->is_builtin)
        visit(search, node->function->body, is_chosen, false);
    bool chooses = (node->kind == HH_IF || node->kind == HH_SWITCH) &&
                   hh_find(node->children[0], is_invocation_id, NULL);
    for (int i = 0; i < node->child_count; i++)
        visit(search, node->children[i], is_chosen || chooses,
              hh_writes_child(node, i) || (is_target && !i && hh_is_selection(node)));
}

static void list_statements(hh_arena *arena, hh_node *node, hh_nodes *statements) {
    if (node->kind != HH_BLOCK) HH_PUSH(arena, *statements, node);
    for (int i = 0; node->kind == HH_BLOCK && i < node->child_count; i++)
        list_statements(arena, node->children[i], statements);
}

static Search find_cause(hh_arena *arena, const hh_shader *shader) {
    hh_nodes statements = {0};
    list_statements(arena, shader->main_as_written->body, &statements);
    Search search = {0};
    for (int first = 0, end = 0; first < statements.count; first = ++end) {
        while (end < statements.count && statements.items[end]->kind != HH_BARRIER) end++;
        search.is_written_by_one = HH_NEW(arena, bool, shader->variable_count);
        for (int pass = 0; pass < 2; pass++) {
            search.is_noting_writes = !pass;
            for (int i = first; i < end; i++) visit(&search, statements.items[i], false, false);
        }
    }
    return search;
}

void hh_explain_races(hh_explainer *explainer) {
    const hh_shader *shader = explainer->draw.pipeline->stages[HH_TESS_CONTROL].shader;
    uint32_t patch;
    const Number *number = shader->output_vertices > 1 ? find_race(explainer, &patch) : NULL;
    if (!number) return;
    Search found = find_cause(explainer->arena, shader);
    if (found.cause) {
        hh_say(explainer, "race", (int)patch, found.node->place,
               "this reads '%s' from another invocation, which need not have written it yet, so "
               "drivers differ; call barrier() after the write and before this line",
               found.node->variable->name);
        return;
    }
    hh_say(
        explainer, "race", (int)patch,
        number->output ? hh_last_write(shader, number->output)
                       : hh_control_trace_of(explainer, patch)->level_places[number->level],
        "several invocations write to %s, and the order in which they run decides its value; let "
        "one alone write it, inside 'if (gl_InvocationID == 0)'",
        number->output ? hh_format(explainer->arena, "'%s'", number->output->name)
                       : hh_level_name(explainer->arena, number->level));
}
