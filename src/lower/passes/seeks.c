// Carries out the plan. A loop that seeks gets to the state in which its wanted iteration starts,
// and then runs just that one. It stays a loop, so that its break and continue keep their meaning.
#include "lower/passes/passes.h"

#include "base/text.h"

static const char template_vectors[] = "hh_words";

static hh_node *word_of_vectors(hh_builder *b, int word, void *vectors) {
    const char *name = hh_format(b->arena, "%s%d", (const char *)vectors, word / 4);
    return hh_build_component(b, hh_build_external(b, hh_numeric_type(HH_UINT, 4, 1), name),
                              word % 4);
}

hh_node *hh_build_unpacked(hh_builder *b, const hh_type *type, const char *vectors,
                           int first_word) {
    return hh_build_from_words(b, type, first_word, word_of_vectors, (void *)vectors);
}

static void load_carried(hh_builder *b, const hh_seek *seek, hh_nodes *statements) {
    int word = seek->first_word;
    for (int i = 0; i < seek->carried.count; i++) {
        const hh_variable *variable = seek->carried.items[i];
        hh_node *value = hh_build_unpacked(b, variable->type, template_vectors, word);
        HH_PUSH(b->arena, *statements, hh_build_assign(b, hh_build_reference(b, variable), value));
        word += variable->type->words;
    }
}

static hh_node *set_silent(hh_builder *b, bool is_silent) {
    return hh_build_assign(b, hh_build_external(b, hh_scalar_type(HH_BOOL), "hh_is_silent"),
                           hh_build_literal(b, HH_BOOL, is_silent));
}

// Runs the earlier iterations with their emits off. The loops inside them do not seek.
static void catch_up(hh_builder *b, const hh_seek *seek, const hh_node *loop,
                     hh_nodes *statements) {
    hh_variable *counter = hh_build_variable(b, HH_LOCAL, hh_scalar_type(HH_UINT), "earlier");
    hh_node *left = hh_build_reference(b, counter);
    hh_node *test = hh_build_binary(b, HH_GREATER, left, hh_build_literal(b, HH_UINT, 0));
    hh_node *own_test = loop->tests_last ? NULL : loop->children[0];
    hh_node *own_step = loop->children[loop->tests_last ? 0 : 2];
    // These iterations are known to happen, so the loop's own test matters only for its effects.
    if (own_test && own_test->has_effects) test = hh_build_and(b, test, own_test);
    hh_node *step = hh_build_comma(b, hh_build_step(b, HH_SUBTRACT, left), own_step);
    hh_node *declaration = hh_build_declare(
        b, counter, hh_build_unpacked(b, counter->type, template_vectors, seek->first_word));
    HH_PUSH(
        b->arena, *statements,
        hh_build_block(b, HH_NODES(set_silent(b, true), declaration,
                                   hh_build_loop_like(b, loop, test, step), set_silent(b, false))));
}

static void run_one_iteration(hh_builder *b, const hh_node *loop, hh_nodes *statements) {
    hh_variable *counter = hh_build_variable(b, HH_LOCAL, hh_scalar_type(HH_INT), "iteration");
    hh_node *iteration = hh_build_reference(b, counter), *zero = hh_build_literal(b, HH_INT, 0);
    hh_node *is_first = hh_build_binary(b, HH_LESS, iteration, hh_build_literal(b, HH_INT, 1));
    hh_node *test = loop->children[0], *step = loop->children[2];
    // A do-while's test belongs to the iteration before it, and may emit.
    test = loop->tests_last ? hh_build_and(b, hh_build_binary(b, HH_OR, is_first, test), is_first)
                            : hh_build_and(b, is_first, test);
    // No later iteration needs the step, and NVIDIA would run it even after a break.
    if (!hh_first_of_kind(step, HH_EMIT)) step = NULL;
    step = hh_build_comma(b, hh_build_step(b, HH_ADD, iteration), step);
    HH_PUSH(b->arena, *statements, hh_build_declare(b, counter, zero));
    HH_PUSH(b->arena, *statements, hh_build_loop_like(b, loop, test, step));
}

static hh_node *lower_seek(hh_rewriter *r, hh_node *node) {
    const hh_seek *seek = node->kind == HH_LOOP ? hh_seek_of(r->context, node) : NULL;
    if (!seek) return hh_rewrite_children(r, node);
    hh_nodes statements = {0};
    if (seek->method == HH_SEEK_BY_CATCHING_UP)
        catch_up(&r->build, seek, node, &statements);
    else
        load_carried(&r->build, seek, &statements);
    run_one_iteration(&r->build, hh_rewrite_children(r, node), &statements);
    return hh_build_block(&r->build, statements.items, statements.count);
}

const hh_shader *hh_lower_seeks(hh_arena *arena, const hh_shader *shader,
                                const hh_lowering *lowering) {
    if (!lowering->plan) return shader;
    return hh_rewrite_shader(arena, shader, HH_HAS(HH_LOOP), lower_seek, (void *)lowering->plan);
}
