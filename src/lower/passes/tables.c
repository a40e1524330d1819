// Packs the constant tables that Direct3D cannot take into flat arrays of uvec4. ANGLE writes
// faulty HLSL for a constant that holds an array inside an array or a struct. FXC gives each
// element of an array one of its 4,096 registers, which the int[4096] of marching cubes overflows.
//
// `table[i][j]` becomes `read(i * 16 + j)`, with one such function for each type that is read.
#include "lower/passes/passes.h"

#include "glsl/print/print.h"
#include "vm/evaluate.h"

#include <string.h>

enum { LONGEST_UNPACKED = 512 };

typedef struct {
    bool is_examined;
    const uint32_t *words; // NULL if the variable is left as it is.
    hh_function *word;     // uint word(int offset)
    HH_LIST(hh_function *) readers;
} Table;

static bool holds_array(const hh_type *type) {
    for (int i = 0; type->kind == HH_STRUCT && i < type->length; i++)
        if (holds_array(type->fields[i].type)) return true;
    return type->kind == HH_ARRAY;
}

static const uint32_t *words_to_pack(hh_arena *arena, const hh_variable *variable) {
    const hh_type *type = variable->type;
    bool is_long =
        type->kind == HH_ARRAY && type->length > LONGEST_UNPACKED && type->element->words <= 2;
    if (variable->is_constant)
        return is_long || holds_array(type->element ? type->element : type) ? variable->value
                                                                            : NULL;
    // Tables are often written without `const`.
    const hh_node *value = variable->initializer;
    if (variable->storage != HH_GLOBAL || variable->is_written || !value || !value->is_constant ||
        !(is_long || (type->words > LONGEST_UNPACKED && hh_holds_arrays(type))))
        return NULL;
    uint32_t *words = HH_NEW(arena, uint32_t, type->words);
    return hh_evaluate(value, words) ? words : NULL;
}

// The table that a variable is, or that a chain of its fields and elements lies in; or NULL.
static Table *table_of(hh_rewriter *r, const hh_node *node) {
    while (hh_is_selection(node) && hh_is_aggregate(node->children[0]->type))
        node = node->children[0];
    if (node->kind != HH_VARIABLE || !hh_is_aggregate(node->type)) return NULL;
    Table *table = (Table *)r->context + node->variable->id;
    if (!table->is_examined)
        *table =
            (Table){.is_examined = true, .words = words_to_pack(r->build.arena, node->variable)};
    return table->words ? table : NULL;
}

static hh_node *integer(hh_builder *b, int value) {
    return hh_build_literal(b, HH_INT, (uint32_t)value);
}

static hh_node *plus(hh_builder *b, hh_node *offset, int words) {
    return words ? hh_build_binary(b, HH_ADD, offset, integer(b, words)) : offset;
}

static hh_function *make_word_reader(hh_builder *b, const hh_variable *variable,
                                     const uint32_t *words) {
    int length = (variable->type->words + 3) / 4;
    hh_type type = {.kind = HH_ARRAY,
                    .words = 4 * length,
                    .length = length,
                    .element = hh_numeric_type(HH_UINT, 4, 1),
                    .depth = 1};
    hh_variable *packed =
        hh_build_variable(b, HH_GLOBAL, hh_copy(b->arena, &type, sizeof type), variable->name);
    packed->place = variable->place;
    packed->is_constant = true;
    packed->value = memcpy(HH_NEW(b->arena, uint32_t, type.words), words,
                           (size_t)variable->type->words * sizeof *words);
    hh_function *function = hh_build_function(b, hh_scalar_type(HH_UINT), "word");
    hh_node *offset = hh_build_parameter(b, function, hh_scalar_type(HH_INT), "offset");
    hh_node *four = hh_build_index(b, hh_build_reference(b, packed),
                                   hh_build_binary(b, HH_SHIFT_RIGHT, offset, integer(b, 2)));
    hh_node *word = hh_build_index(b, four, hh_build_binary(b, HH_BIT_AND, offset, integer(b, 3)));
    function->body = hh_build_block(b, HH_NODES(hh_build_return(b, word)));
    function->is_builtin = true;
    return function;
}

typedef struct {
    hh_function *word;
    hh_node *offset;
} Cursor;

static hh_node *read_word(hh_builder *b, int word, void *context) {
    const Cursor *cursor = context;
    return hh_build_call(b, cursor->word, HH_NODES(plus(b, cursor->offset, word)));
}

static hh_function *reader_for(hh_builder *b, Table *table, const hh_type *type) {
    for (int i = 0; i < table->readers.count; i++)
        if (hh_identical_type(table->readers.items[i]->result, type))
            return table->readers.items[i];
    hh_function *reader = hh_build_function(b, type, "read");
    Cursor cursor = {table->word, hh_build_parameter(b, reader, hh_scalar_type(HH_INT), "offset")};
    reader->body = hh_build_block(
        b, HH_NODES(hh_build_return(b, hh_build_from_words(b, type, 0, read_word, &cursor))));
    reader->is_builtin = true;
    HH_PUSH(b->arena, table->readers, reader);
    return reader;
}

// In words from the start of the table: `fixed`, plus `varying` if that is not NULL.
typedef struct {
    int fixed;
    hh_node *varying;
} Offset;

static Offset offset_of(hh_rewriter *r, const hh_node *node) {
    if (node->kind == HH_VARIABLE) return (Offset){0};
    hh_builder *b = &r->build;
    const hh_type *whole = node->children[0]->type;
    Offset offset = offset_of(r, node->children[0]);
    int stride = node->type->words;
    uint32_t known;
    if (node->kind == HH_FIELD) {
        offset.fixed += whole->fields[node->field].offset;
    } else if (node->children[1]->is_constant && hh_evaluate(node->children[1], &known) &&
               known < (uint32_t)whole->length) {
        offset.fixed += (int)known * stride;
    } else {
        hh_node *words =
            hh_build_conversion(b, hh_scalar_type(HH_INT), hh_rewrite(r, node->children[1]));
        if (stride > 1) words = hh_build_binary(b, HH_MULTIPLY, words, integer(b, stride));
        offset.varying = offset.varying ? hh_build_binary(b, HH_ADD, offset.varying, words) : words;
    }
    return offset;
}

static hh_node *lower_read(hh_rewriter *r, hh_node *node) {
    hh_builder *b = &r->build;
    // The one write to a table is the statement that globals.c made of its initialiser.
    if (node->kind == HH_ASSIGN && table_of(r, node->children[0]))
        return hh_build_block(b, NULL, 0);
    Table *table = table_of(r, node);
    if (!table) return hh_rewrite_children(r, node);
    Offset offset = offset_of(r, node);
    // A constant expression stays one, since a texture's offset must be.
    if (!offset.varying && hh_is_numeric(node->type))
        return hh_build_value(b, node->type, table->words + offset.fixed);
    if (!table->word) table->word = make_word_reader(b, hh_root(node)->variable, table->words);
    hh_node *argument =
        offset.varying ? plus(b, offset.varying, offset.fixed) : integer(b, offset.fixed);
    return hh_build_call(b, reader_for(b, table, node->type), &argument, 1);
}

const hh_shader *hh_lower_tables(hh_arena *arena, const hh_shader *shader,
                                 const hh_lowering *lowering) {
    (void)lowering;
    return hh_rewrite_shader(arena, shader, HH_HAS_AGGREGATE, lower_read,
                             HH_NEW(arena, Table, shader->variable_count));
}
