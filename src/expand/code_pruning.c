// Drops the instructions whose results are never used, such as the lighting of a vertex shader
// whose colour the geometry shader ignores, and writes results straight to where they are moved.
#include "expand/code.h"

// How far back the instruction that feeds a move is looked for: a vec4 of dot products.
enum { WINDOW = 20 };

typedef struct {
    hh_code *code;
    bool *is_live;   // By register: read later, before it is next written.
    bool *is_target; // By instruction: a jump lands here.
    bool *is_dropped;
} Pruner;

// Results that depend on nothing but the operands a, b and perhaps c.
static bool is_plain(hh_opcode opcode) {
    return opcode < OP_GATHER;
}

static bool reads(const hh_instruction *at, int reg) {
    bool has_c = at->opcode == OP_SELECT || at->opcode == OP_FLOAT_MULTIPLY_ADD;
    return at->a == reg || at->b == reg || (has_c && at->c == reg);
}

static void use(Pruner *pruner, int first, int count, int below) {
    for (int reg = first < 0 ? 0 : first; reg < first + count && reg < below; reg++)
        pruner->is_live[reg] = true;
}

static void use_variable(Pruner *pruner, const hh_variable *variable) {
    use(pruner, pruner->code->homes.items[variable->id], variable->type->words,
        pruner->code->register_count);
}

// Marks what an instruction reads, among the registers below `below`.
static void use_operands(Pruner *pruner, const hh_instruction *at, int below) {
    const hh_code *code = pruner->code;
    // A swizzle's index may also step back within its vector.
    bool gathers = at->opcode == OP_GATHER;
    use(pruner, at->a - (gathers ? 3 : 0), gathers ? at->c + 4 : 1, below);
    use(pruner, at->b, at->opcode == OP_TEXEL ? 3 : 1, below);
    if (at->opcode == OP_SELECT || at->opcode == OP_FLOAT_MULTIPLY_ADD)
        use(pruner, at->c, 1, below);
    if (at->opcode != OP_EVENT && at->opcode != OP_ROUND) return;

    const hh_site *site = code->sites.items[at->c];
    if (site->kind == HH_AT_ROUND && site->loop) use(pruner, 0, site->loop->rounds_at_start, below);
    // Blaming a loop looks at those round it too, but each of those marks its own.
    if (at->opcode == OP_ROUND) use(pruner, site->rounds_at_start, 1, below);
    for (int i = 0; site->kind == HH_AT_EMIT && i < code->shader->globals.count; i++)
        if (code->shader->globals.items[i]->storage == HH_OUTPUT)
            use_variable(pruner, code->shader->globals.items[i]);
}

// Has the instructions that make a move's source write its target instead, if nothing minds.
static bool absorb_move(Pruner *pruner, int index) {
    hh_instruction *all = pruner->code->instructions.items;
    int from = all[index].a, to = all[index].result;
    if (from < HH_FIRST_FREE_REGISTER || to < HH_FIRST_FREE_REGISTER || pruner->is_live[from])
        return false;
    for (int i = index - 1; i >= 0 && i >= index - WINDOW && !pruner->is_target[i + 1]; i--) {
        if (!is_plain(all[i].opcode) || all[i].result == to) return false;
        if (all[i].result == from) {
            all[i].result = to;
            return true;
        }
        if (reads(&all[i], to) || reads(&all[i], from)) return false;
    }
    return false;
}

static void find_dropped(Pruner *pruner) {
    const hh_code *code = pruner->code;
    const hh_instruction *all = code->instructions.items;
    for (int i = code->instructions.count - 1; i >= 0; i--) {
        const hh_instruction *at = &all[i];
        if (at->opcode <= OP_GATHER && at->result >= HH_FIRST_FREE_REGISTER) {
            pruner->is_dropped[i] =
                !pruner->is_live[at->result] || (at->opcode == OP_MOVE && absorb_move(pruner, i));
            if (pruner->is_dropped[i]) continue;
            pruner->is_live[at->result] = false;
        }
        use_operands(pruner, at, code->register_count);
        // The next round may read anything that is older than the loop. A skip needs no such care:
        // what it skips changes older registers only under the mask, and so reads them first.
        for (int j = at->c; at->opcode == OP_JUMP && j < i; j++)
            use_operands(pruner, &all[j], at->result);
    }
}

void hh_code_prune(hh_code *code, const hh_shader *next_stage) {
    hh_arena scratch = {0};
    hh_instruction *all = code->instructions.items;
    int count = code->instructions.count;
    Pruner pruner = {code, HH_NEW(&scratch, bool, code->register_count),
                     HH_NEW(&scratch, bool, count + 1), HH_NEW(&scratch, bool, count + 1)};
    for (int i = 0; next_stage && i < next_stage->globals.count; i++)
        if (next_stage->globals.items[i]->source)
            use_variable(&pruner, next_stage->globals.items[i]->source);
    for (int i = 0; i < count; i++)
        if (all[i].opcode == OP_JUMP || all[i].opcode == OP_JUMP_IF_IDLE)
            pruner.is_target[all[i].c] = true;
    find_dropped(&pruner);

    int *moved_to = HH_NEW(&scratch, int, count + 1), kept = 0;
    for (int i = 0; i <= count; i++) {
        moved_to[i] = kept;
        if (i < count && !pruner.is_dropped[i]) all[kept++] = all[i];
    }
    for (int i = 0; i < kept; i++)
        if (all[i].opcode == OP_JUMP || all[i].opcode == OP_JUMP_IF_IDLE)
            all[i].c = moved_to[all[i].c];
    code->instructions.count = kept;
    hh_arena_free(&scratch);
}
