// Flat register code for one stage. Calls are inlined and vectors split into scalars. Control flow
// becomes arithmetic on a mask, so that one instruction can serve a whole batch of invocations.
#pragma once

#include "glsl/tree/query.h"

// Operands a, b and c and the result are registers, unless a comment says otherwise. Ranges of
// opcodes are tested by their ends, so a new one must go into its group.
typedef enum {
    // Of a.
    OP_MOVE,
    OP_INT_TO_FLOAT,
    OP_UINT_TO_FLOAT,
    OP_FLOAT_TO_INT,
    OP_FLOAT_TO_UINT,
    OP_SQRT,
    OP_FLOOR,
    OP_ROUND_EVEN,
    OP_TRUNC,
    // Of a and b.
    OP_FLOAT_ADD,
    OP_FLOAT_SUBTRACT,
    OP_FLOAT_MULTIPLY,
    OP_FLOAT_DIVIDE,
    OP_FLOAT_MIN,
    OP_FLOAT_MAX,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_INT_DIVIDE,
    OP_UINT_DIVIDE,
    OP_SHIFT_LEFT,
    OP_INT_SHIFT_RIGHT,
    OP_UINT_SHIFT_RIGHT,
    OP_AND,
    OP_AND_NOT,
    OP_OR,
    OP_XOR,
    OP_FLOAT_LESS,
    OP_FLOAT_LESS_EQUAL,
    OP_FLOAT_EQUAL,
    OP_INT_LESS,
    OP_UINT_LESS,
    OP_EQUAL,
    // Of a, b and c.
    OP_SELECT,             // c ? b : a
    OP_FLOAT_MULTIPLY_ADD, // a * b + c, rounded twice
    OP_DOT_TERM, // The same, where c is the result just before, and nothing else reads that.
    OP_LIBRARY,  // The C library's function for hh_op c, of a and b.
    // The rest read or change more than their operands and one result.
    OP_GATHER,       // The register b places after a, where b is at most the number c.
    OP_SCATTER,      // Writes a, where the mask is on, to the register b places after the result.
    OP_TEXTURE_SIZE, // Three results, for sampler a at level b.
    OP_TEXEL,        // Four results, for sampler a, and x, y, z and the level from b on.
    OP_JUMP, // Back to instruction c. The registers from `result` on are the loop's temporaries.
    OP_JUMP_IF_IDLE, // To instruction c if the mask is off in every lane.
    OP_ITERATION,    // Counts an iteration of the loop at site c.
    OP_EVENT,        // Tells the machine's observer that site c is reached.
} hh_opcode;

typedef struct {
    hh_opcode opcode;
    int result, a, b, c;
    bool is_masked; // The result changes only where the mask is on. Only tuned code has this.
} hh_instruction;

// Arithmetic on registers a, b and c.
static inline bool hh_is_plain(hh_opcode opcode) {
    return opcode < OP_LIBRARY;
}

// A gather's or scatter's offset can be negative: a swizzle's index may step back within its
// vector.
enum { HH_MOST_STEP_BACK = 3 };

// Constant i is register -1 - i.
enum {
    HH_ZERO_REGISTER = -1,
    HH_ONE_REGISTER = -2, // The integer, and so true.
    HH_MASK_REGISTER = 0, // 1 in the lanes that run the present statement.
    HH_ITERATIONS_REGISTER = 1,
    HH_FIRST_FREE_REGISTER = 2,
};

// A local variable that is alive, and through `outer` all the others, the callers' included.
typedef struct hh_scope {
    const hh_variable *variable;
    int first_register;
    const hh_function *function; // That declares it.
    const struct hh_scope *outer;
} hh_scope;

typedef enum {
    HH_AT_EMIT,
    HH_AT_END_PRIMITIVE,
    HH_AT_LOOP,      // Before a loop. An event only if the loop is observed.
    HH_AT_ITERATION, // Before each test of such a loop.
    HH_AT_WRITE,     // After a write to an output, in code that traces.
    HH_AT_BARRIER,   // The machine stops here, until it is run again.
} hh_site_kind;

// A place in the source, once for each time that it is inlined.
typedef struct hh_site {
    hh_site_kind kind;
    const hh_node *node;
    const hh_function *function;
    const hh_scope *scope;
    const struct hh_site *loop; // The loop around it, or NULL.
    int iterations_at_start; // At a loop: a register that holds the iterations counted before it.
} hh_site;

typedef struct {
    const hh_shader *shader;
    HH_LIST(hh_instruction) instructions;
    HH_LIST(uint32_t) constants;
    HH_LIST(const hh_site *) sites;
    // By variable id: the first of its registers, or 0 if it has none. A local has its latest.
    HH_LIST(int) homes;
    int register_count;
    const bool *is_read; // Of tuned code, by register: whether its value at the start matters.
    int result;          // Of an expression's code: the first register of its value.
} hh_code;

// Which events the code has besides its emits. Zero is none.
typedef struct {
    bool traces;                // HH_AT_WRITE.
    const bool *observed_loops; // By loop id: HH_AT_LOOP and HH_AT_ITERATION.
    bool is_in_lockstep;        // HH_AT_BARRIER after each statement of main.
} hh_code_options;

// Each returns NULL if the code would pass HH_MAX_REGISTERS or HH_MAX_INSTRUCTIONS.
hh_code *hh_code_for_shader(hh_arena *arena, const hh_shader *shader, hh_code_options options);
hh_code *hh_code_for_expression(hh_arena *arena, const hh_node *expression);

static inline bool hh_has_barriers(const hh_code *code) {
    for (int i = 0; i < code->sites.count; i++)
        if (code->sites.items[i]->kind == HH_AT_BARRIER) return true;
    return false;
}

// Afterwards a global has its right value only at an emit, or at the end if it is among `results`.
void hh_code_prune(hh_code *code, hh_variables results);

// A quicker copy of a geometry shader's code, on the same registers. Its only events are emits and
// ends of primitives, and the outputs have their values there only if `keeps_outputs`.
const hh_code *hh_code_tuned(hh_arena *arena, const hh_code *code, bool keeps_outputs);
