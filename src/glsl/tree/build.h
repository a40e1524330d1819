// Making trees after the front end. Nothing is converted here, and nothing is checked but by the
// validator. A node never changes once it is made, so trees can share it.
#pragma once

#include "glsl/tree/query.h"

typedef struct {
    hh_arena *arena;
    hh_shader *shader; // Numbers the new variables, functions and loops.
    hh_place place;    // Of the new nodes.
} hh_builder;

// Starts on a copy of the shader, which leaves the original as it is.
hh_builder hh_start_building(hh_arena *arena, const hh_shader *shader);

// A node like `model`, with its own list of children, and summarized.
hh_node *hh_make_node(hh_arena *arena, const hh_node *model);
// A copy of a node with one child replaced, or the node itself if it has that child already.
hh_node *hh_with_child(hh_arena *arena, hh_node *node, int index, hh_node *child);
// The same for all children at once: `map` gives the one to put at each index that is not NULL.
typedef hh_node *hh_child_map(void *context, const hh_node *parent, int index);
hh_node *hh_map_children(hh_arena *arena, hh_node *node, hh_child_map *map, void *context);

// The last two arguments of a function below that takes a list.
#define HH_NODES(...) (hh_node *[]){__VA_ARGS__}, HH_COUNT(((hh_node *[]){__VA_ARGS__}))

hh_variable *hh_build_variable(hh_builder *b, hh_storage storage, const hh_type *type,
                               const char *name);
// The caller gives it a body.
hh_function *hh_build_function(hh_builder *b, const hh_type *result, const char *name);
// Adds an `in` parameter, and returns a reference to it.
hh_node *hh_build_parameter(hh_builder *b, hh_function *function, const hh_type *type,
                            const char *name);

// Expressions.

hh_node *hh_build_literal(hh_builder *b, hh_kind kind, uint32_t bits);
hh_node *hh_build_void(hh_builder *b);
// Literals and constructors that give these words, or zeros if `words` is NULL.
hh_node *hh_build_value(hh_builder *b, const hh_type *type, const uint32_t *words);
// Constructors that put a value together from the uint that `word` gives for each of its words.
typedef hh_node *hh_word_source(hh_builder *b, int word, void *context);
hh_node *hh_build_from_words(hh_builder *b, const hh_type *type, int first_word,
                             hh_word_source *word, void *context);
hh_node *hh_build_reference(hh_builder *b, const hh_variable *variable);
// A reference to a variable that `is_external`.
hh_node *hh_build_external(hh_builder *b, const hh_type *type, const char *name);
hh_node *hh_build_index(hh_builder *b, hh_node *whole, hh_node *index);
// One component of a vector.
hh_node *hh_build_component(hh_builder *b, hh_node *vector, int component);
hh_node *hh_build_unary(hh_builder *b, hh_op op, hh_node *operand);
hh_node *hh_build_binary(hh_builder *b, hh_op op, hh_node *left, hh_node *right);
hh_node *hh_build_assign(hh_builder *b, hh_node *target, hh_node *value);
// ++target for HH_ADD, and --target for HH_SUBTRACT, of an integer.
hh_node *hh_build_step(hh_builder *b, hh_op op, hh_node *target);
hh_node *hh_build_conditional(hh_builder *b, hh_node *condition, hh_node *then, hh_node *otherwise);
// `left && right` and `left, right`. Where one side is NULL, these give the other.
hh_node *hh_build_and(hh_builder *b, hh_node *left, hh_node *right);
hh_node *hh_build_comma(hh_builder *b, hh_node *left, hh_node *right);
hh_node *hh_build_construct(hh_builder *b, const hh_type *type, hh_node **arguments, int count);
// The value itself if it has that type, and otherwise a constructor.
hh_node *hh_build_conversion(hh_builder *b, const hh_type *type, hh_node *value);
hh_node *hh_build_call(hh_builder *b, hh_function *function, hh_node **arguments, int count);
// Calls a built-in that GLSL 3.30 and ES 3.00 share. It can be printed, but not executed.
hh_node *hh_build_native_call(hh_builder *b, const hh_type *result, const char *name,
                              hh_node **arguments, int count);

// Statements.

// Leaves out those that are NULL.
hh_node *hh_build_block(hh_builder *b, hh_node **statements, int count);
hh_node *hh_build_declare(hh_builder *b, const hh_variable *variable, hh_node *initializer);
// `then` is a block.
hh_node *hh_build_if(hh_builder *b, hh_node *condition, hh_node *then);
// A loop that tests first, with the place, id and body of another.
hh_node *hh_build_loop_like(hh_builder *b, const hh_node *loop, hh_node *test, hh_node *step);
hh_node *hh_build_break(hh_builder *b);
hh_node *hh_build_return(hh_builder *b, hh_node *value);
