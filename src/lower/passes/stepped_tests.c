// Mesa 22 miscounts a loop that steps a counter and then compares it to decide whether to end, as
// `while (i < n) { i++; if (i < 1) break; ... }` does: it also tries the comparison on the value
// before the first step. Such a comparison becomes `(i < 1) != hh_false`, with a uniform that is
// never set, which its loop analysis cannot see through.
#include "lower/passes/passes.h"

// Of a counter's steps, or of the change that makes a comparison come true.
typedef enum { EITHER_WAY, UP, DOWN } Direction;

typedef struct {
    const hh_variable *variable;
    Direction direction;
} Step;

// Real loops have one or two, and each comparison searches them all.
enum { MOST_STEPS = 16 };

typedef struct {
    hh_builder *build;
    Step steps[MOST_STEPS]; // So far in this iteration.
    int step_count;
} Iteration;

static Direction reversed(Direction direction) {
    return direction == UP ? DOWN : direction == DOWN ? UP : EITHER_WAY;
}

// For `i++`, `i += c`, `i = i * c` and their kin. Otherwise the variable is NULL.
static Step step_of(const hh_node *node) {
    if (!hh_writes_child(node, 0) || node->children[0]->kind != HH_VARIABLE ||
        node->type->words != 1)
        return (Step){0};
    const hh_variable *variable = node->children[0]->variable;
    const hh_node *change = node->op ? node : node->children[1];
    if (change != node && (change->kind != HH_BINARY || change->children[0]->kind != HH_VARIABLE ||
                           change->children[0]->variable != variable))
        return (Step){0};
    const hh_node *amount = hh_child(change, 1);
    if (amount && !amount->is_constant) return (Step){0};
    bool is_positive = !amount || (amount->kind == HH_LITERAL && amount->bits <= INT32_MAX);
    Direction direction = change->op == HH_ADD ? UP : change->op == HH_SUBTRACT ? DOWN : EITHER_WAY;
    return (Step){variable, is_positive ? direction : EITHER_WAY};
}

static bool note_step(void *context, const hh_node *node) {
    Iteration *iteration = context;
    Step step = node->kind == HH_CALL ? (Step){0} : step_of(node);
    if (step.variable && iteration->step_count < MOST_STEPS)
        iteration->steps[iteration->step_count++] = step;
    return false;
}

// A comparison that stays true as the counter moves on is safe: if it holds before the first step,
// it holds after it too.
static bool can_be_miscounted(const Iteration *iteration, const hh_node *counter,
                              const hh_node *limit, Direction ending) {
    if (counter->kind == HH_CONSTRUCT || counter->kind == HH_ASSIGN) counter = counter->children[0];
    // Only a limit that the driver can work out lets it count at all.
    bool may_be_known =
        limit->is_constant || (limit->kind == HH_VARIABLE && hh_is_local(limit->variable));
    for (int i = 0; may_be_known && counter->kind == HH_VARIABLE && i < iteration->step_count;
         i++) {
        Step step = iteration->steps[i];
        if (step.variable == counter->variable &&
            (ending == EITHER_WAY || step.direction != ending))
            return true;
    }
    return false;
}

// For a condition that ends the loop when it is `ending_value`.
static hh_node *hide_comparisons(Iteration *iteration, hh_node *node, bool ending_value) {
    hh_builder *b = iteration->build;
    if (node->kind != HH_UNARY && node->kind != HH_BINARY) return node;
    hh_operator_class operator_class = hh_operations[node->op].operator_class;
    if (operator_class != HH_ORDERING && operator_class != HH_EQUALITY) {
        for (int i = 0; i < node->child_count; i++)
            node = hh_with_child(b->arena, node, i,
                                 hide_comparisons(iteration, node->children[i],
                                                  ending_value != (node->op == HH_NOT)));
        return node;
    }
    Direction ending = operator_class == HH_EQUALITY                      ? EITHER_WAY
                       : node->op == HH_LESS || node->op == HH_LESS_EQUAL ? DOWN
                                                                          : UP;
    if (!ending_value) ending = reversed(ending);
    const hh_node *left = node->children[0], *right = node->children[1];
    if (!can_be_miscounted(iteration, left, right, ending) &&
        !can_be_miscounted(iteration, right, left, reversed(ending)))
        return node;
    return hh_build_binary(b, HH_NOT_EQUAL, node, hh_build_external(b, node->type, "hh_false"));
}

static bool leaves_loop(const hh_node *node) {
    if (!node || hh_is_expression(node) || node->kind == HH_LOOP) return false;
    for (int i = 0; i < node->child_count; i++)
        if (leaves_loop(node->children[i])) return true;
    return node->kind == HH_BREAK || node->kind == HH_RETURN;
}

// Goes through a loop's body in order. A loop inside it has a turn of its own.
static hh_node *lower_part(void *context, const hh_node *parent, int index) {
    Iteration *iteration = context;
    hh_node *node = parent->children[index];
    if (node->kind == HH_LOOP) return node;
    if (node->kind == HH_BLOCK || node->kind == HH_IF)
        return hh_map_children(iteration->build->arena, node, lower_part, iteration);
    if (node->has_effects) hh_find(node, note_step, iteration);
    if (index != 0 || !iteration->step_count) return node;
    if (parent->kind == HH_LOOP) return hide_comparisons(iteration, node, false);
    for (int i = 1; parent->kind == HH_IF && i <= 2; i++)
        if (leaves_loop(parent->children[i])) node = hide_comparisons(iteration, node, i == 1);
    return node;
}

static hh_node *lower_loop(hh_rewriter *r, hh_node *node) {
    node = hh_rewrite_children(r, node);
    if (node->kind != HH_LOOP) return node;
    Iteration iteration = {.build = &r->build};
    if (!node->tests_last) return hh_map_children(r->build.arena, node, lower_part, &iteration);
    node = hh_with_child(r->build.arena, node, 1, lower_part(&iteration, node, 1));
    return hh_with_child(r->build.arena, node, 0, lower_part(&iteration, node, 0));
}

const hh_shader *hh_lower_stepped_tests(hh_arena *arena, const hh_shader *shader,
                                        const hh_lowering *lowering) {
    (void)lowering;
    return hh_rewrite_shader(arena, shader, HH_HAS(HH_LOOP), lower_loop, NULL);
}
