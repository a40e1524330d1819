// What the text alone proves: that loops end soon, and how many primitives an invocation can make.
// Both rest on loops of the form `for (int i = 0; i < 3; i++)`.
#include "analysis/bounds.h"

#include "vm/evaluate.h"

#include <math.h>

// NaN if it is not a constant int, or an int among `uniforms`, which may be NULL. Values near the
// ends of the range could wrap, and count as none.
static double known(const hh_node *node, const uint32_t *uniforms) {
    if (!node || node->type->kind != HH_INT) return NAN;
    uint32_t bits = node->bits;
    if (uniforms && node->kind == HH_VARIABLE && node->variable->storage == HH_UNIFORM)
        bits = uniforms[node->variable->offset];
    else if (node->kind != HH_LITERAL && !(node->is_constant && hh_evaluate(node, &bits)))
        return NAN;
    return bits + (1U << 30) < 1U << 31 ? (double)(int32_t)bits : NAN;
}

// The most iterations of a loop that follows the statement `start`, or NaN if they cannot be
// counted.
static double trip_count(const hh_node *start, const hh_node *loop, const uint32_t *uniforms) {
    const hh_node *test = loop->children[0], *step = loop->children[2];
    if (!start || start->kind != HH_DECLARE || !test || !step) return NAN;
    hh_variable *counter = start->variable;
    bool counts_up =
        test->kind == HH_BINARY && (test->op == HH_LESS || test->op == HH_LESS_EQUAL) &&
        test->children[0]->kind == HH_VARIABLE && test->children[0]->variable == counter &&
        step->op == HH_ADD && step->child_count && hh_written_by(step, 0) == counter &&
        (step->kind == HH_POSTFIX || known(step->children[1], uniforms) > 0);
    if (!counts_up || hh_writes(loop->children[1], counter)) return NAN;
    return fabs(known(test->children[1], uniforms) - known(hh_child(start, 0), uniforms)) +
           (test->op != HH_LESS);
}

static double iterations(const hh_node *node, const hh_node *previous) {
    if (!node || !hh_may_hold(node, HH_HAS(HH_LOOP))) return 0;
    double inside = 0;
    for (int i = 0; i < node->child_count; i++)
        inside += iterations(node->children[i], i ? node->children[i - 1] : NULL);
    if (node->kind == HH_CALL && !node->function->is_builtin)
        inside += iterations(node->function->body, NULL);
    return node->kind == HH_LOOP ? trip_count(previous, node, NULL) * (1 + inside) : inside;
}

bool hh_loops_are_bounded(const hh_shader *shader) {
    double total = iterations(shader->main->body, NULL);
    for (int i = 0; i < shader->globals.count; i++)
        total += iterations(shader->globals.items[i]->initializer, NULL);
    // More would be within the limit too, but the executor should first measure what they cost.
    return total <= 1024;
}

// The most primitives made, and the longest open strip, over all control paths to some point.
// Taking the two from different paths can only overstate. Both are -1 where no path leads.
typedef struct {
    int made, strip;
} Bound;

static const Bound UNREACHED = {-1, -1};

typedef struct {
    int corners, max_vertices;
    int budget; // Nodes that may still be visited, since loops are unrolled.
    Bound now, at_jumps, at_returns;
    const uint32_t *uniforms;
} Tally;

static void merge(Bound *into, Bound other) {
    if (other.made > into->made) into->made = other.made;
    if (other.strip > into->strip) into->strip = other.strip;
}

static void tally(Tally *t, const hh_node *node, const hh_node *previous);

// A break is treated as a continue, and the loop may end after any of its three parts.
static void tally_loop(Tally *t, const hh_node *node, double most_iterations) {
    Bound outer = t->at_jumps, after = t->now;
    for (int iteration = 0; !(iteration >= most_iterations) && t->budget > 0; iteration++) {
        Bound before = t->now;
        t->at_jumps = UNREACHED;
        // A do-while starts with its body.
        for (int i = 0; i < 3; i++) {
            int part = (i + node->tests_last) % 3;
            tally(t, node->children[part], NULL);
            if (part == 1) merge(&t->now, t->at_jumps);
            merge(&after, t->now);
        }
        merge(&t->now, before);
        if (t->now.made == before.made && t->now.strip == before.strip) break;
    }
    t->now = after;
    t->at_jumps = outer;
}

static void tally(Tally *t, const hh_node *node, const hh_node *previous) {
    enum {
        COUNTED = HH_HAS(HH_EMIT) | HH_HAS(HH_END_PRIMITIVE) | HH_HAS(HH_BREAK) |
                  HH_HAS(HH_CONTINUE) | HH_HAS(HH_RETURN)
    };
    if (!node || !hh_may_hold(node, COUNTED) || (hh_is_expression(node) && !node->has_effects) ||
        --t->budget < 0)
        return;
    if (node->kind == HH_LOOP) {
        tally_loop(t, node, trip_count(previous, node, t->uniforms));
        return;
    }
    bool branches =
        node->kind == HH_IF || node->kind == HH_CONDITIONAL || hh_short_circuits(node->op);
    Bound after_first = UNREACHED, after_second = UNREACHED;
    for (int i = 0; i < node->child_count; i++) {
        if (node->children[i] && node->children[i]->kind == HH_CASE) merge(&t->now, after_first);
        if (branches && i == 2) t->now = after_first;
        tally(t, node->children[i], i ? node->children[i - 1] : NULL);
        if (i < 2) *(i ? &after_second : &after_first) = t->now;
    }
    if (branches) merge(&t->now, node->child_count == 3 ? after_second : after_first);

    switch (node->kind) {
    case HH_SWITCH:
        merge(&t->now, after_first);
        merge(&t->now, t->at_jumps);
        break;
    case HH_CALL:
        if (!node->function->is_builtin) {
            Tally outer = *t;
            t->at_returns = t->at_jumps = UNREACHED;
            tally(t, node->function->body, NULL);
            merge(&t->now, t->at_returns);
            t->at_returns = outer.at_returns;
            t->at_jumps = outer.at_jumps;
        }
        break;
    case HH_EMIT:
        if (t->now.made < 0) break;
        if (t->now.strip < t->corners - 1)
            t->now.strip++;
        else
            t->now.made++;
        // max_vertices gives a bound as tight as this already.
        if (t->now.made > t->max_vertices) t->budget = 0;
        break;
    case HH_END_PRIMITIVE:
        if (t->now.strip > 0) t->now.strip = 0;
        break;
    case HH_BREAK:
    case HH_CONTINUE:
    case HH_RETURN:
        merge(node->kind == HH_RETURN ? &t->at_returns : &t->at_jumps, t->now);
        t->now = UNREACHED;
        break;
    default: break;
    }
}

int hh_most_primitives(const hh_shader *shader, const uint32_t *uniforms) {
    Tally t = {hh_corners(shader->output),
               shader->max_vertices,
               100 * 1000,
               {0, 0},
               UNREACHED,
               UNREACHED,
               uniforms};
    for (int i = 0; i < shader->globals.count; i++)
        tally(&t, shader->globals.items[i]->initializer, NULL);
    tally(&t, shader->main->body, NULL);
    merge(&t.now, t.at_returns);
    int one_strip = shader->max_vertices < t.corners ? 0 : shader->max_vertices - t.corners + 1;
    return t.budget > 0 && t.now.made < one_strip ? t.now.made : one_strip;
}
