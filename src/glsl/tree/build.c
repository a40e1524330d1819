#include "glsl/tree/build.h"

#include <assert.h>

hh_builder hh_start_building(hh_arena *arena, const hh_shader *shader) {
    return (hh_builder){.arena = arena, .shader = hh_copy(arena, shader, sizeof *shader)};
}

hh_node *hh_make_node(hh_arena *arena, const hh_node *model) {
    hh_node *node = hh_copy(arena, model, sizeof *model);
    if (model->child_count)
        node->children =
            hh_copy(arena, model->children, (size_t)model->child_count * sizeof(hh_node *));
    hh_summarize(node);
    return node;
}

hh_node *hh_with_child(hh_arena *arena, hh_node *node, int index, hh_node *child) {
    if (node->children[index] == child) return node;
    node = hh_make_node(arena, node);
    node->children[index] = child;
    hh_summarize(node);
    return node;
}

hh_node *hh_map_children(hh_arena *arena, hh_node *node, hh_child_map *map, void *context) {
    hh_node *copy = node;
    for (int i = 0; i < node->child_count; i++) {
        hh_node *child = node->children[i] ? map(context, node, i) : NULL;
        if (child == node->children[i]) continue;
        if (copy == node) copy = hh_make_node(arena, node);
        copy->children[i] = child;
    }
    if (copy != node) hh_summarize(copy);
    return copy;
}

static hh_node *make(hh_builder *b, hh_node_kind kind, const hh_type *type, hh_op op,
                     hh_node **children, int count) {
    return hh_make_node(b->arena, &(hh_node){.kind = kind,
                                             .op = op,
                                             .place = b->place,
                                             .type = type,
                                             .children = children,
                                             .child_count = count});
}

hh_variable *hh_build_variable(hh_builder *b, hh_storage storage, const hh_type *type,
                               const char *name) {
    hh_variable *variable = HH_NEW(b->arena, hh_variable, 1);
    variable->name = variable->link_name = name;
    variable->type = type;
    variable->id = b->shader->variable_count++;
    variable->storage = storage;
    variable->location = -1;
    variable->copies_in = storage == HH_PARAMETER;
    return variable;
}

hh_function *hh_build_function(hh_builder *b, const hh_type *result, const char *name) {
    hh_function *function = HH_NEW(b->arena, hh_function, 1);
    function->name = name;
    function->id = b->shader->function_count++;
    function->result = result;
    return function;
}

hh_node *hh_build_parameter(hh_builder *b, hh_function *function, const hh_type *type,
                            const char *name) {
    hh_variable *parameter = hh_build_variable(b, HH_PARAMETER, type, name);
    HH_PUSH(b->arena, function->parameters, parameter);
    return hh_build_reference(b, parameter);
}

hh_node *hh_build_literal(hh_builder *b, hh_kind kind, uint32_t bits) {
    hh_node *node = make(b, HH_LITERAL, hh_scalar_type(kind), HH_NO_OP, NULL, 0);
    node->bits = bits;
    return node;
}

hh_node *hh_build_void(hh_builder *b) {
    return make(b, HH_LITERAL, &hh_void, HH_NO_OP, NULL, 0);
}

// Constructors down to the scalars, which `scalar` makes.
typedef hh_node *ScalarMaker(hh_builder *b, hh_kind kind, int word, const void *context);

static hh_node *assemble(hh_builder *b, const hh_type *type, int word, ScalarMaker *scalar,
                         const void *context) {
    if (hh_is_numeric(type) && type->words == 1) return scalar(b, type->kind, word, context);
    int count = hh_argument_count(type);
    hh_node **parts = HH_NEW(b->arena, hh_node *, count);
    for (int i = 0; i < count; word += parts[i++]->type->words)
        parts[i] = assemble(b, hh_argument_type(type, i), word, scalar, context);
    return hh_build_construct(b, type, parts, count);
}

static hh_node *known_scalar(hh_builder *b, hh_kind kind, int word, const void *words) {
    return hh_build_literal(b, kind, words ? ((const uint32_t *)words)[word] : 0);
}

hh_node *hh_build_value(hh_builder *b, const hh_type *type, const uint32_t *words) {
    if (!words && hh_is_numeric(type))
        return hh_build_conversion(b, type, hh_build_literal(b, type->kind, 0));
    return assemble(b, type, 0, known_scalar, words);
}

typedef struct {
    hh_word_source *word;
    void *context;
} Source;

static hh_node *unpacked_scalar(hh_builder *b, hh_kind kind, int word, const void *context) {
    const Source *source = context;
    hh_node *bits = source->word(b, word, source->context);
    return kind == HH_FLOAT
               ? hh_build_native_call(b, hh_scalar_type(kind), "uintBitsToFloat", &bits, 1)
               : hh_build_conversion(b, hh_scalar_type(kind), bits);
}

hh_node *hh_build_from_words(hh_builder *b, const hh_type *type, int first_word,
                             hh_word_source *word, void *context) {
    return assemble(b, type, first_word, unpacked_scalar, &(Source){word, context});
}

hh_node *hh_build_reference(hh_builder *b, const hh_variable *variable) {
    return hh_make_node(b->arena, &(hh_node){.kind = HH_VARIABLE,
                                             .place = b->place,
                                             .type = variable->type,
                                             .variable = (hh_variable *)variable});
}

hh_node *hh_build_external(hh_builder *b, const hh_type *type, const char *name) {
    hh_variable *variable = hh_build_variable(b, HH_GLOBAL, type, name);
    variable->is_external = true;
    return hh_build_reference(b, variable);
}

hh_node *hh_build_index(hh_builder *b, hh_node *whole, hh_node *index) {
    return make(b, HH_INDEX, hh_indexed_type(whole->type), HH_NO_OP, HH_NODES(whole, index));
}

hh_node *hh_build_component(hh_builder *b, hh_node *vector, int component) {
    hh_node *node = make(b, HH_SWIZZLE, hh_scalar_type(vector->type->kind), HH_NO_OP, &vector, 1);
    node->swizzle[0] = (uint8_t)component;
    return node;
}

hh_node *hh_build_unary(hh_builder *b, hh_op op, hh_node *operand) {
    return make(b, HH_UNARY, operand->type, op, &operand, 1);
}

hh_node *hh_build_binary(hh_builder *b, hh_op op, hh_node *left, hh_node *right) {
    const hh_type *type = hh_binary_type(op, left->type, right->type);
    assert(type);
    return make(b, HH_BINARY, type, op, HH_NODES(left, right));
}

hh_node *hh_build_assign(hh_builder *b, hh_node *target, hh_node *value) {
    return make(b, HH_ASSIGN, target->type, HH_NO_OP, HH_NODES(target, value));
}

hh_node *hh_build_step(hh_builder *b, hh_op op, hh_node *target) {
    return make(b, HH_ASSIGN, target->type, op,
                HH_NODES(target, hh_build_literal(b, target->type->kind, 1)));
}

hh_node *hh_build_conditional(hh_builder *b, hh_node *condition, hh_node *then,
                              hh_node *otherwise) {
    return make(b, HH_CONDITIONAL, then->type, HH_NO_OP, HH_NODES(condition, then, otherwise));
}

hh_node *hh_build_and(hh_builder *b, hh_node *left, hh_node *right) {
    if (!left || !right) return left ? left : right;
    return hh_build_binary(b, HH_AND, left, right);
}

hh_node *hh_build_comma(hh_builder *b, hh_node *left, hh_node *right) {
    if (!left || !right) return left ? left : right;
    return make(b, HH_COMMA, right->type, HH_NO_OP, HH_NODES(left, right));
}

hh_node *hh_build_construct(hh_builder *b, const hh_type *type, hh_node **arguments, int count) {
    return make(b, HH_CONSTRUCT, type, HH_NO_OP, arguments, count);
}

hh_node *hh_build_conversion(hh_builder *b, const hh_type *type, hh_node *value) {
    return hh_same_type(value->type, type) ? value : hh_build_construct(b, type, &value, 1);
}

hh_node *hh_build_call(hh_builder *b, hh_function *function, hh_node **arguments, int count) {
    return hh_make_node(b->arena, &(hh_node){.kind = HH_CALL,
                                             .place = b->place,
                                             .type = function->result,
                                             .children = arguments,
                                             .child_count = count,
                                             .function = function});
}

hh_node *hh_build_native_call(hh_builder *b, const hh_type *result, const char *name,
                              hh_node **arguments, int count) {
    hh_function *function = hh_build_function(b, result, name);
    function->is_builtin = function->is_native = true;
    for (int i = 0; i < count; i++)
        HH_PUSH(b->arena, function->parameters,
                hh_build_variable(b, HH_PARAMETER, arguments[i]->type, "x"));
    return hh_build_call(b, function, arguments, count);
}

hh_node *hh_build_block(hh_builder *b, hh_node **statements, int count) {
    hh_node *block = make(b, HH_BLOCK, &hh_void, HH_NO_OP, statements, count);
    block->child_count = 0;
    for (int i = 0; i < count; i++)
        if (statements[i]) block->children[block->child_count++] = statements[i];
    return block;
}

hh_node *hh_build_declare(hh_builder *b, const hh_variable *variable, hh_node *initializer) {
    hh_node *node = make(b, HH_DECLARE, &hh_void, HH_NO_OP, &initializer, 1);
    node->variable = (hh_variable *)variable;
    return node;
}

hh_node *hh_build_if(hh_builder *b, hh_node *condition, hh_node *then) {
    return make(b, HH_IF, &hh_void, HH_NO_OP, HH_NODES(condition, then, NULL));
}

hh_node *hh_build_loop_like(hh_builder *b, const hh_node *loop, hh_node *test, hh_node *step) {
    hh_node model = *loop;
    model.children = (hh_node *[]){test, loop->children[1], step};
    model.tests_last = false;
    return hh_make_node(b->arena, &model);
}

hh_node *hh_build_break(hh_builder *b) {
    return make(b, HH_BREAK, &hh_void, HH_NO_OP, NULL, 0);
}

hh_node *hh_build_return(hh_builder *b, hh_node *value) {
    return make(b, HH_RETURN, &hh_void, HH_NO_OP, &value, 1);
}
