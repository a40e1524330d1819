#include "scene/mistakes.h"

#include "glsl/query.h"

typedef struct {
    int emits, emitting_loops;
    hh_place last_emit;
} Emits;

static bool count_until_end(void *context, const hh_node *node) {
    Emits *found = context;
    if (node->kind == HH_EMIT) found->last_emit = node->place;
    found->emits += node->kind == HH_EMIT;
    found->emitting_loops += node->kind == HH_LOOP && hh_first_of_kind(node, HH_EMIT);
    return node->kind == HH_END_PRIMITIVE;
}

hh_place hh_find_joined_strips(const hh_shader *geometry) {
    Emits found = {0};
    int corners = (int)geometry->output;
    if (geometry->output == HH_POINTS || hh_find(geometry->main->body, count_until_end, &found))
        return (hh_place){0};
    bool looks_separate =
        found.emitting_loops > 1 || found.emits >= (found.emitting_loops ? corners : 2 * corners);
    return looks_separate ? found.last_emit : (hh_place){0};
}

// Follows projections through the shaders in the order of the text. It errs towards silence: any
// other matrix, an inverse or a step through a scalar makes it forget them.
typedef struct {
    const hh_effect *effect;
    hh_projections *of_variable[HH_STAGE_COUNT];
    hh_stage stage;
    hh_projections returned, found;
} Follower;

static bool is_projection(const hh_effect *effect, const hh_variable *uniform) {
    for (int i = 0; i < effect->parameters.list.count; i++) {
        const hh_parameter *parameter = &effect->parameters.list.items[i];
        hh_role role = parameter->binding.role;
        if (parameter->offset == uniform->offset)
            return !parameter->binding.is_inverse &&
                   (role == HH_ROLE_PROJECTION || role == HH_ROLE_VIEW_PROJECTION ||
                    role == HH_ROLE_MODEL_VIEW_PROJECTION);
    }
    return false;
}

static hh_projections of_variable(const Follower *follower, const hh_node *node) {
    const hh_variable *variable = node->variable;
    if (variable->storage == HH_UNIFORM && node->type->columns == 4 &&
        is_projection(follower->effect, variable))
        return (hh_projections){.first = node->place};
    return variable->source ? follower->of_variable[HH_VERTEX][variable->source->id]
                            : follower->of_variable[follower->stage][variable->id];
}

static hh_projections product(const hh_node *node, hh_projections left, hh_projections right) {
    if (!left.first.line) return node->type->columns > 1 ? right : left;
    if (!right.first.line || left.second.line) return left;
    return right.second.line ? right : (hh_projections){right.first, node->place};
}

static hh_projections follow(Follower *follower, const hh_node *node) {
    hh_projections none = {0}, most = none, operands[2] = {0};
    if (!node) return none;
    hh_projections *variables = follower->of_variable[follower->stage];
    for (int i = 0; i < node->child_count; i++) {
        hh_projections operand = operands[i > 0] = follow(follower, node->children[i]);
        if (operand.second.line || !most.first.line) most = operand;
        if (node->kind == HH_CALL) variables[node->function->parameters.items[i]->id] = operand;
    }
    if (node->kind == HH_BINARY && node->op == HH_MULTIPLY && node->children[0]->type->columns > 1)
        most = product(node, operands[0], operands[1]);
    switch (node->kind) {
    case HH_VARIABLE: return of_variable(follower, node);
    case HH_DECLARE: variables[node->variable->id] = most; break;
    case HH_RETURN: follower->returned = most; break;
    case HH_ASSIGN: {
        const hh_variable *target = hh_written_by(node, 0);
        bool replaces = !node->op && node->children[0]->kind == HH_VARIABLE;
        variables[target->id] = replaces ? operands[1] : most;
        if (target->system == HH_POSITION && follower->stage == HH_GEOMETRY &&
            variables[target->id].second.line)
            follower->found = variables[target->id];
        break;
    }
    case HH_CALL:
        if (node->function->is_builtin)
            return node->type->columns == 1 && node->type->rows >= 3 ? most : none;
        follower->returned = none;
        follow(follower, node->function->body);
        return follower->returned;
    default: break;
    }
    return node->type->kind == HH_FLOAT && node->type->rows < 3 ? none : most;
}

hh_projections hh_find_double_projection(const hh_effect *effect) {
    hh_arena arena = {0};
    Follower follower = {.effect = effect};
    for (; follower.stage <= HH_GEOMETRY; follower.stage++) {
        const hh_shader *shader = effect->program.stages[follower.stage];
        follower.of_variable[follower.stage] =
            HH_NEW(&arena, hh_projections, shader->variable_count);
        follow(&follower, shader->main->body);
    }
    hh_arena_free(&arena);
    return follower.found;
}
