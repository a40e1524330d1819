// Rewriting a shader into another, which shares with it all that did not change.
//
// A rule is given each node from the top down, and returns what takes its place. It goes on into
// the node's children only by calling hh_rewrite_children, so it can act before or after them:
//
//     static hh_node *drop_discards(hh_rewriter *r, hh_node *node) {
//         if (node->kind == HH_DISCARD) return hh_build_block(&r->build, NULL, 0);
//         return hh_rewrite_children(r, node);
//     }
#pragma once

#include "glsl/tree/build.h"

typedef struct hh_rewriter hh_rewriter;

typedef hh_node *hh_rule(hh_rewriter *r, hh_node *node);

struct hh_rewriter {
    hh_builder build; // Its place is that of the node in hand.
    void *context;
    const hh_function *function; // That holds the node.
    bool is_target;              // The node, or a part of it, is being written to.

    // Private.
    hh_rule *rule;
    hh_contents wanted;
    hh_nodes temporaries;
    hh_function **rewritten; // By id.
};

// Rewrites main, and once each the functions that it reaches, but for native built-ins. It leaves
// the initialisers of globals and constants alone. A function that changes gets a new id, so both
// versions can be called. Returns the shader itself if nothing changed. The rule is given only the
// nodes that may hold something `wanted`.
const hh_shader *hh_rewrite_shader(hh_arena *arena, const hh_shader *shader, hh_contents wanted,
                                   hh_rule *rule, void *context);

// For a shader that nothing shares yet. It also rewrites the initialisers that run, and there
// `function` is NULL and there can be no temporaries.
void hh_rewrite_in_place(hh_arena *arena, hh_shader *shader, hh_rule *rule, void *context);

// Applies the rule to one node, which may be NULL.
hh_node *hh_rewrite(hh_rewriter *r, hh_node *node);

// Applies it to a node's children, and to the function that it calls.
hh_node *hh_rewrite_children(hh_rewriter *r, hh_node *node);

// A reference to a new local, which is declared at the top of the function.
hh_node *hh_temporary(hh_rewriter *r, const hh_type *type, const char *name);

// Adds `temporary = value` to the comma expression `*before`, which may be NULL, and returns the
// temporary. A constant or a sampler is returned as it is.
hh_node *hh_evaluate_once(hh_rewriter *r, hh_node *value, hh_node **before);

// Does so for each index of a target, which can then be read and written any number of times.
hh_node *hh_fix_indices(hh_rewriter *r, hh_node *target, hh_node **before);
