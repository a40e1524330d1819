// Checks all that tree.h promises of a tree, to catch our own mistakes where they are made.
#pragma once

#include "glsl/tree/tree.h"

typedef struct {
    const char *rule; // The first that is broken, or NULL if the tree is valid.
    const hh_node *node;
} hh_tree_fault;

hh_tree_fault hh_validate(const hh_shader *shader);

// In a debug build, ends the program if the tree that `maker` has made is not valid.
#ifdef NDEBUG
#define HH_ASSERT_VALID(shader, maker) ((void)0)
#else
#define HH_ASSERT_VALID(shader, maker) hh_assert_valid(shader, maker)
void hh_assert_valid(const hh_shader *shader, const char *maker);
#endif
