#include "cpu/control.h"

void hh_control_start(hh_control *control, hh_arena *arena, const hh_draw *draw,
                      const hh_code *code, hh_diagnostics *diagnostics) {
    *control = (hh_control){0};
    hh_runner_start(&control->runner, arena, draw, code, diagnostics);
    control->runner.geometry.observe = NULL;
    if (!hh_has_barriers(code)) return;

    bool *is_shared = HH_NEW(arena, bool, code->register_count);
    for (int i = 0; i < code->shader->globals.count; i++) {
        const hh_variable *global = code->shader->globals.items[i];
        for (int word = 0; global->storage != HH_GLOBAL && word < global->type->words; word++)
            is_shared[code->homes.items[global->id] + word] = true;
    }
    for (int reg = 0; reg < code->register_count; reg++)
        if (!is_shared[reg]) HH_PUSH(arena, control->own, reg);
    control->saved = HH_NEW(arena, hh_register, control->own.count * code->shader->output_vertices);
}

void hh_find_levels(const hh_code *code, int registers[HH_LEVELS]) {
    for (int i = 0; i < code->shader->globals.count; i++) {
        const hh_variable *output = code->shader->globals.items[i];
        bool is_inner = output->system == HH_TESS_LEVEL_INNER;
        if (!is_inner && output->system != HH_TESS_LEVEL_OUTER) continue;
        for (int word = 0; word < output->type->words; word++)
            registers[(is_inner ? HH_OUTER_LEVELS : 0) + word] =
                code->homes.items[output->id] + word;
    }
}

static void clear_outputs(const hh_machine *machine) {
    const hh_variables *globals = &machine->code->shader->globals;
    for (int i = 0; i < globals->count; i++) {
        const hh_variable *global = globals->items[i];
        for (int word = 0; global->storage == HH_OUTPUT && word < global->type->words; word++)
            hh_set_same(machine, machine->code->homes.items[global->id] + word, 0);
    }
}

static bool take_turn(hh_control *control, int invocation, int *resumes_at, int lanes) {
    hh_machine *machine = &control->runner.geometry;
    const hh_variable *id = hh_system_input(machine->code->shader, HH_INVOCATION_ID);
    if (id) hh_set_same(machine, machine->code->homes.items[id->id], (uint32_t)invocation);
    int first_saved = invocation * control->own.count;
    for (int i = 0; *resumes_at && i < control->own.count; i++) {
        machine->registers[control->own.items[i]] = control->saved[first_saved + i];
        hh_set_uniformity(machine, control->own.items[i], HH_VARIES);
    }
    machine->resumes_at = *resumes_at;
    if (!hh_run_or_fail(machine, lanes, control->runner.diagnostics)) return false;
    *resumes_at = machine->resumes_at;
    for (int i = 0; *resumes_at && i < control->own.count; i++) {
        hh_widen(machine, control->own.items[i]);
        control->saved[first_saved + i] = machine->registers[control->own.items[i]];
    }
    return true;
}

bool hh_control_run(hh_control *control, uint32_t first_patch, int lanes) {
    if (!hh_runner_load(&control->runner, first_patch, 1, lanes)) return false;
    clear_outputs(&control->runner.geometry);
    return hh_control_take_turns(control, lanes);
}

bool hh_control_take_turns(hh_control *control, int lanes) {
    int count = control->runner.geometry.code->shader->output_vertices;
    // Barriers stand only in main's own block, so all invocations stop at the same ones.
    int resumes_at[HH_MAX_PATCH_VERTICES] = {0};
    do {
        for (int turn = 0; turn < count; turn++) {
            int invocation = control->runs_backwards ? count - 1 - turn : turn;
            if (!take_turn(control, invocation, &resumes_at[invocation], lanes)) return false;
        }
    } while (resumes_at[0]);
    return true;
}
