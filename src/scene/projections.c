#include "scene/projections.h"

#include "glsl/query.h"

// Follows projections through the shaders in the order of the text. It errs towards silence: any
// other matrix, an inverse or a step through a scalar makes it forget them.
typedef struct {
    const hh_effect *effect;
    hh_projections *of_variable[HH_STAGE_COUNT];
    hh_stage stage;
    hh_projections returned, found;
} Follower;

hh_role hh_matrix_named(const hh_effect *effect, const hh_node *node) {
    const hh_parameter *parameter = hh_parameter_named(&effect->parameters, node);
    if (!parameter || node->type->columns != 4) return HH_NO_ROLE;
    hh_binding binding = parameter->binding;
    bool is_plain = hh_is_common(binding) && binding.role != HH_ROLE_NORMAL_MATRIX;
    return is_plain ? binding.role : HH_NO_ROLE;
}

static hh_projections of_variable(const Follower *follower, const hh_node *node) {
    const hh_variable *variable = node->variable;
    if (hh_matrix_named(follower->effect, node) & HH_ROLE_PROJECTION)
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
        // A write to one component, as in `p.x += 0.1`, leaves the rest as they were.
        if (replaces || most.first.line) variables[target->id] = replaces ? operands[1] : most;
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
