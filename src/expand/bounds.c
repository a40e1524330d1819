// Proves from the text alone that loops end soon, where all are `for (int i = 0; i < 3; i++)`.
#include "base/limits.h"
#include "expand/compiled.h"

#include <math.h>

static bool writes(void *variable, const hh_node *node) {
    for (int i = 0; i < node->child_count; i++)
        if (hh_written_by(node, i) == variable) return true;
    return false;
}

static bool is_variable(const hh_node *node, const hh_variable *variable) {
    return node->kind == HH_VARIABLE && node->variable == variable;
}

// NaN if it is not a constant int. Values near the ends of the range could wrap, and count as none.
static double constant(const hh_node *node) {
    uint32_t bits = 0;
    bool is_known =
        node && node->is_constant && node->type->kind == HH_INT && hh_evaluate(node, &bits);
    return is_known && bits + (1U << 30) < 1U << 31 ? (double)(int32_t)bits : NAN;
}

// NaN if they cannot be counted.
static double trips(const hh_node *start, const hh_node *loop) {
    const hh_node *test = loop->children[0], *step = loop->children[2];
    if (!start || start->kind != HH_DECLARE || !test || !step) return NAN;
    hh_variable *counter = start->variable;
    bool counts_up =
        test->kind == HH_BINARY && (test->op == HH_LESS || test->op == HH_LESS_EQUAL) &&
        is_variable(test->children[0], counter) && step->op == HH_ADD && writes(counter, step) &&
        (step->kind == HH_POSTFIX || constant(step->children[1]) > 0);
    if (!counts_up || hh_find(loop->children[1], writes, counter)) return NAN;
    return fabs(constant(test->children[1]) - constant(hh_child(start, 0))) + (test->op != HH_LESS);
}

static double rounds(const hh_node *node, const hh_node *previous) {
    if (!node) return 0;
    double inside = 0;
    for (int i = 0; i < node->child_count; i++)
        inside += rounds(node->children[i], i ? node->children[i - 1] : NULL);
    if (node->kind == HH_CALL && !node->function->is_builtin)
        inside += rounds(node->function->body, NULL);
    return node->kind == HH_LOOP ? trips(previous, node) * (1 + inside) : inside;
}

bool hh_loops_are_bounded(const hh_shader *shader) {
    double total = rounds(shader->main->body, NULL);
    for (int i = 0; i < shader->globals.count; i++)
        total += rounds(shader->globals.items[i]->initializer, NULL);
    return total <= HH_MAX_LOOP_ROUNDS;
}
