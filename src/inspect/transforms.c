#include "inspect/transforms.h"

#include "glsl/tree/query.h"

// One side of an `if` or a `?:`, or a case of a switch.
typedef struct hh_branch {
    const struct hh_branch *outer;
    bool jumps; // So what follows it may be its `else`.
} Branch;

// Follows one of the camera's matrices through the shaders in the order of the text. It errs
// towards silence: a matrix of the author's, an inverse, a part of it or a step through a scalar
// makes it forget.
typedef struct {
    hh_arena *arena;
    const hh_effect *effect;
    const Branch *branch;
    hh_role role;
    hh_applications *of_variable[HH_STAGE_COUNT];
    hh_stage stage, before;
    hh_applications returned, found;
} Follower;

hh_role hh_matrix_named(const hh_effect *effect, const hh_node *node) {
    const hh_parameter *parameter = hh_parameter_named(&effect->parameters, node);
    if (!parameter || node->type->columns != 4) return HH_NO_ROLE;
    hh_binding binding = parameter->binding;
    bool is_plain = hh_is_common(binding) && binding.role != HH_ROLE_NORMAL_MATRIX;
    return is_plain ? binding.role : HH_NO_ROLE;
}

static hh_applications of_variable(const Follower *follower, const hh_node *node) {
    const hh_variable *variable = node->variable;
    if (hh_matrix_named(follower->effect, node) & follower->role)
        return (hh_applications){.first = node->place};
    return variable->source ? follower->of_variable[follower->before][variable->source->id]
                            : follower->of_variable[follower->stage][variable->id];
}

static bool encloses(const Branch *outer, const Branch *inner) {
    while (inner && inner != outer) inner = inner->outer;
    return inner == outer;
}

// Whether some run surely passes through that branch and then gets here. Two branches that lie side
// by side may exclude each other.
static bool leads_here(const Follower *follower, const Branch *branch) {
    if (encloses(branch, follower->branch)) return true;
    while (branch && branch != follower->branch && !branch->jumps) branch = branch->outer;
    return branch == follower->branch;
}

static hh_applications product(const Follower *follower, const hh_node *node, hh_applications left,
                               hh_applications right) {
    if (node->children[0]->type->columns == 1) return left;
    bool is_projected = hh_matrix_named(follower->effect, node->children[0]) == HH_ROLE_PROJECTION;
    if (!left.first.line) return node->type->columns > 1 || is_projected ? right : left;
    left.branch = follower->branch;
    if (!right.first.line || left.second.line) return left;
    if (!right.second.line && !leads_here(follower, right.branch)) return left;
    return right.second.line ? right : (hh_applications){right.first, node->place};
}

static bool starts_branch(const hh_node *node, int child) {
    if (node->kind == HH_SWITCH) return node->children[child]->kind == HH_CASE;
    return child > 0 && (node->kind == HH_IF || node->kind == HH_CONDITIONAL);
}

static bool ends_with_jump(const hh_node *node) {
    if (!node || node->kind != HH_BLOCK || !node->child_count) return false;
    hh_node_kind last = node->children[node->child_count - 1]->kind;
    return last == HH_RETURN || last == HH_BREAK || last == HH_CONTINUE;
}

static hh_applications follow(Follower *follower, const hh_node *node) {
    hh_applications none = {0}, most = none, operands[2] = {0};
    if (!node) return none;
    hh_applications *variables = follower->of_variable[follower->stage];
    const Branch *outer = follower->branch;
    for (int i = 0; i < node->child_count; i++) {
        if (starts_branch(node, i))
            follower->branch =
                hh_copy(follower->arena, &(Branch){outer, ends_with_jump(node->children[i])},
                        sizeof(Branch));
        hh_applications operand = operands[i > 0] = follow(follower, node->children[i]);
        if (operand.second.line || !most.first.line) most = operand;
        if (node->kind == HH_CALL) variables[node->function->parameters.items[i]->id] = operand;
    }
    follower->branch = outer;
    if (node->kind == HH_BINARY && node->op == HH_MULTIPLY &&
        (node->children[0]->type->columns > 1 || node->children[1]->type->columns > 1))
        most = product(follower, node, operands[0], operands[1]);
    switch (node->kind) {
    case HH_VARIABLE: return of_variable(follower, node);
    case HH_DECLARE: variables[node->variable->id] = most; break;
    case HH_RETURN: follower->returned = most; break;
    case HH_ASSIGN: {
        const hh_variable *target = hh_written_by(node, 0);
        bool replaces = !node->op && node->children[0]->kind == HH_VARIABLE;
        // A write to one component, as in `p.x += 0.1`, leaves the rest as they were.
        if (replaces || most.first.line) variables[target->id] = replaces ? operands[1] : most;
        if (target->system == HH_POSITION &&
            follower->stage == hh_last_vertex_stage(&follower->effect->program)->stage &&
            variables[target->id].second.line)
            follower->found = variables[target->id];
        break;
    }
    case HH_INDEX:
        if (node->children[0]->type->columns > 1) return none;
        break;
    case HH_CALL:
        if (hh_equal(node->function->name, "ftransform"))
            return (hh_applications){.first = node->place, .branch = follower->branch};
        if (node->function->is_builtin)
            return node->type->columns == 1 && node->type->rows >= 3 ? most : none;
        follower->returned = none;
        follow(follower, node->function->body);
        return follower->returned;
    default: break;
    }
    return node->type->kind == HH_FLOAT && (node->type->rows < 3 || node->type->columns == 3)
               ? none
               : most;
}

hh_applications hh_find_applied_twice(const hh_effect *effect, hh_role role) {
    hh_arena arena = {0};
    Follower follower = {.arena = &arena, .effect = effect, .role = role};
    for (; follower.stage != HH_FRAGMENT; follower.stage++) {
        const hh_shader *shader = effect->program.stages[follower.stage];
        if (!shader) continue;
        follower.of_variable[follower.stage] =
            HH_NEW(&arena, hh_applications, shader->variable_count);
        follow(&follower, shader->main->body);
        follower.before = follower.stage;
    }
    hh_arena_free(&arena);
    return follower.found;
}
