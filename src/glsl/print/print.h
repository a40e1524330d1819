// Prints typed trees in the GLSL that 3.30 and ES 3.00 share. It spells a tree as it stands, so
// what those languages or their drivers cannot take must have been rewritten first.
//
// Asking for the name of a type, a global or a function first adds its declaration to the module,
// so a module holds just what it uses, in an order that compiles. Every name gets a prefix, such
// as g12_, which keeps it clear of both languages' reserved words and of the other stages. Inputs
// and outputs are printed as plain globals: the caller connects them. Each statement ends with a
// comment that gives its place, such as `// geometry 12 fur.geom`.
#pragma once

#include "glsl/tree/query.h"

enum { HH_PRINTER_BUCKETS = 512 };

typedef struct {
    hh_arena *arena;
    hh_text module;
    hh_stage stage; // Of the tree being printed. Change it to add another stage to the module.
    struct hh_declared *declared[HH_PRINTER_BUCKETS];
} hh_printer;

// Whether the module has yet to declare this name. It must then do so.
bool hh_is_first_use(hh_printer *printer, const char *name);

// names.c
const char *hh_printed_name(hh_arena *arena, char prefix, unsigned number, const char *name);
// The letter that a stage's variables start with.
char hh_stage_prefix(hh_stage stage);
const char *hh_printed_uniform(hh_arena *arena, const hh_variable *uniform);
const char *hh_printed_variable(hh_arena *arena, hh_stage stage, const hh_variable *variable);
const char *hh_print_type(hh_printer *printer, const hh_type *type);
// Neither language has arrays of arrays, so an inner array is the field `e` of a struct.
static inline bool hh_holds_arrays(const hh_type *type) {
    return type->kind == HH_ARRAY && type->element->kind == HH_ARRAY;
}
const char *hh_print_element_type(hh_printer *printer, const hh_type *array);
const char *hh_print_variable(hh_printer *printer, const hh_variable *variable);
// Prints zeros if `words` is NULL.
void hh_print_value(hh_printer *printer, hh_text *out, const hh_type *type, const uint32_t *words);

// A part of a value that GL can pass by itself.
typedef struct {
    const char *path; // Such as "light.color" or "bones[2]".
    const hh_type *type;
    int offset, count;
} hh_leaf;

typedef HH_LIST(hh_leaf) hh_leaves;

enum {
    HH_AUTHORS_FIELDS = 1, // Spells fields as the author did, not as printed.
    HH_WHOLE_ARRAYS = 2,   // Keeps matrices, and arrays of leaves, in one piece.
};

hh_leaves hh_list_leaves(hh_arena *arena, const char *name, const hh_type *type, unsigned style);

// expressions.c
void hh_print_expression(hh_printer *printer, hh_text *out, const hh_node *node);
// The same, in brackets if it is a comma expression.
void hh_print_initializer(hh_printer *printer, hh_text *out, const hh_node *node);

// statements.c. EmitVertex and EndPrimitive become hh_emit() and hh_end().
const char *hh_print_function(hh_printer *printer, const hh_function *function);
// A block to put into the shader's real main.
const char *hh_print_main_body(hh_printer *printer, const hh_function *main);

// Ends a line with the comment that gives its place, if it has one.
void hh_end_line(hh_text *out, hh_place place);
// The author's place for a line of printed text, or none.
hh_place hh_printed_place(hh_arena *arena, const char *text, int line);
