// Setting a machine up, and its simplest use: the value of a constant expression.
#include "base/limits.h"
#include "expand/machine.h"

static uint32_t most_rounds(const hh_code *code, const hh_job *job) {
    if (!job) return HH_MAX_LOOP_ROUNDS;
    if (code->shader->stage == HH_FRAGMENT) return HH_MAX_FRAGMENT_ROUNDS;
    float share = HH_MAX_MILLION_ROUNDS * 1e6F / (float)job->feed.primitive_count;
    return (uint32_t)hh_clamped(share, HH_FEWEST_LOOP_ROUNDS, HH_MAX_LOOP_ROUNDS);
}

void hh_machine_start(hh_machine *machine, hh_arena *arena, const hh_code *code,
                      const hh_job *job) {
    // A register that starts on a cache line is loaded twice as fast with wide vectors.
    enum { LINE = 64 };
    char *memory =
        (char *)HH_NEW(arena, hh_register, code->constants.count + code->register_count + 1);
    hh_register *constants = (hh_register *)(memory + -(uintptr_t)memory % LINE);
    *machine = (hh_machine){.code = code,
                            .job = job,
                            .most_rounds = most_rounds(code, job),
                            .registers = constants + code->constants.count};
    machine->forms = HH_NEW(arena, hh_form, code->constants.count + code->register_count) +
                     code->constants.count;
    for (int i = 0; i < code->constants.count; i++)
        hh_set_same(machine, -1 - i, code->constants.items[i]);
    for (int i = 0; job && i < code->shader->globals.count; i++) {
        const hh_variable *global = code->shader->globals.items[i];
        int home = code->homes.items[global->id];
        for (int word = 0; word < global->type->words; word++) {
            if (global->storage == HH_INPUT) hh_set_form(machine, home + word, HH_VARIES);
            if (global->storage == HH_UNIFORM)
                hh_set_same(machine, home + word, job->uniforms[global->offset + word]);
        }
    }
}

void hh_machine_widen_all(const hh_machine *machine) {
    for (int reg = 0; reg < machine->code->register_count; reg++) hh_widen(machine, reg);
}

bool hh_evaluate(const hh_node *constant, uint32_t *words) {
    hh_arena arena = {0};
    hh_machine machine;
    const hh_code *code = hh_code_for_expression(&arena, constant);
    if (code) hh_machine_start(&machine, &arena, code, NULL);
    bool ran = code && hh_machine_run(&machine, 1);
    for (int i = 0; ran && i < constant->type->words; i++)
        words[i] = machine.registers[code->result + i].u[0];
    hh_arena_free(&arena);
    return ran;
}
