// What the generator's parts share: expression.c writes values, generate.c statements and geometry
// shaders, and generate_tessellation.c whole programs.
//
// A plan exists when the emits depend only on constants and uniforms. The generator calls such
// values steady, and knows which variables are, so that it can write shaders that have a plan,
// shaders that only just lack one, and shaders that are nowhere near.
#pragma once

#include "generate.h"

typedef enum { INT, FLOAT, BOOL, VEC2, PLAIN_SHAPES } PlainShape;
enum { VEC4 = PLAIN_SHAPES, IVEC2, MAT2, INTS, FLOATS, STRAND, STRANDS, SHAPE_COUNT };
enum { NO_SHAPE = -1, MAX_PARAMETERS = 3 };

// All of these strings are forms: see put().
typedef struct {
    const char *type;
    const char *value;               // Small enough to be stored again and again.
    const char *parts[PLAIN_SHAPES]; // What follows the name to reach a plain value, or NULL.
} Shape;

extern const Shape shapes[SHAPE_COUNT];

typedef struct {
    const char *name; // A form.
    int shape;
    bool is_steady, is_writable;
} Variable;

typedef enum {
    PURE,     // Changes nothing, and is as steady as its arguments.
    QUIET,    // Changes only what is not steady.
    EMITTING, // May do anything, so it is called only where control is steady.
} Purity;

typedef struct {
    const char *name;
    Purity purity;
    int result; // A shape, or NO_SHAPE.
    bool result_is_steady;
    Variable parameters[MAX_PARAMETERS];
    bool copies_out[MAX_PARAMETERS];
    int parameter_count;
    int steps, lines; // Statements that one call may run, and that inlining it adds.
} Function;

// What a statement may do at this point.
typedef struct {
    bool is_steady; // All primitives get here together.
    bool may_break, may_continue, may_return;
    int first_writable; // Earlier variables may only be read.
    int rounds;         // How often the enclosing loops may run it.
    int depth;
} Context;

typedef struct {
    hh_arena *arena;
    Random *random;
    hh_text text;
    HH_LIST(Variable) variables;
    HH_LIST(Function) functions;
    Function function; // The one being written.
    Context context;
    int name_count;
    int expression_depth;
    bool wants_steady; // The expression being written must be steady.

    // The style of the whole shader.
    int corners, strip_length;
    int slip_percent; // How often a value that should be steady is not.
    bool emits_whole_strips, has_undefined_cases, has_no_loops;
    int first_input, input_count, first_output, output_count; // Among the variables.
} Generator;

bool chance(Generator *g, int percent);

// The same, but never in a shader that GLSL defines.
bool leaves_undefined(Generator *g, int percent);

// Writes a form: text in which these are replaced at random.
//   @i @f @b @v   an int, float, bool or vec2 expression
//   @I @F @B @V   a read of a variable, or of a part of one
//   @k @q         a literal: an int from 1 to 4, or a multiple of 1/4
//   @n            a count of rounds, from 0 to 4
//   @c            the number of an input corner
//   @1 @3         an index from 0 to that number
//   @[a;b;c]      one of the forms a, b and c, which hold no @[ themselves
void put(Generator *g, const char *form);

// Whether a call fits in what is left of the function's budget, which it then takes.
bool afford_call(Generator *g, const Function *callee);

Generator new_generator(hh_arena *arena, Random *random, bool has_undefined_cases);

// In `form`, $ stands for `name`.
void put_line(Generator *g, const char *form, const char *name);
void put_declaration(Generator *g);
void put_statements(Generator *g, int count);

// A block's variables and context end with it.
typedef struct {
    Context context;
    int variable_count;
} Scope;

Scope open_block(Generator *g, bool is_steady);
Scope open_function(Generator *g, Function function);
void close_block(Generator *g, Scope outer);

// The struct, the uniforms and some mutable globals.
void put_globals(Generator *g);
// Declares the variables of one qualifier, and makes them known.
void put_interface(Generator *g, const char *qualifier, const Variable *variables, int count);
void put_helpers(Generator *g, int emitting_percent);

// All before the functions. `corners` is from 1 to 3, or 0 for any input layout.
void start_geometry_shader(Generator *g, int corners, const Variable *inputs, int input_count);
void put_emitting_main(Generator *g, const char *opening);
