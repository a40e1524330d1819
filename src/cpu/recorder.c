#include "cpu/recorder.h"

enum { WORDS_PER_VALUE = 8 };

void hh_record_value(hh_recorder *recorder, hh_traced_values *values, const hh_variable *variable,
                     const hh_register *registers) {
    uint32_t *words = HH_NEW(recorder->arena, uint32_t, variable->type->words);
    for (int i = 0; i < variable->type->words; i++) words[i] = registers[i].u[0];
    recorder->words += (size_t)variable->type->words + WORDS_PER_VALUE;
    HH_PUSH(recorder->arena, *values, (hh_traced_value){variable, variable->type, words});
}

// Only the attributes that a vertex shader reads are loaded.
static bool is_shown(const hh_machine *machine, const hh_variable *global) {
    bool is_attribute = global->storage == HH_INPUT && machine->code->shader->stage == HH_VERTEX;
    return is_attribute ? global->is_read : !global->is_constant;
}

void hh_record_globals(hh_recorder *recorder, hh_traced_values *values, hh_storage storage) {
    const hh_machine *machine = recorder->machine;
    const hh_variables *globals = &machine->code->shader->globals;
    for (int i = 0; i < globals->count; i++)
        if (globals->items[i]->storage == storage && is_shown(machine, globals->items[i]))
            hh_record_value(recorder, values, globals->items[i],
                            hh_machine_variable(machine, globals->items[i]));
}

// The names that a step has listed so far: a hash table with linear probing, at most half full.
typedef struct {
    struct Listing {
        const char *name, *caller;
    } * slots;
    uint32_t size;
} Listed;

// Lists the name, and returns whether it is new.
static bool add_name(Listed listed, const char *name, const char *caller) {
    for (uint32_t i = hh_hash_text(caller ? hh_hash_text(0, caller) : 0, name);; i++) {
        struct Listing *slot = &listed.slots[i % listed.size];
        if (slot->name && (slot->caller != caller || !hh_equal(slot->name, name))) continue;
        bool is_new = !slot->name;
        *slot = (struct Listing){name, caller};
        return is_new;
    }
}

hh_traced_values hh_record_locals(hh_recorder *recorder, const hh_site *site) {
    hh_traced_values innermost_first = {0}, globals = {0}, ordered = {0};
    hh_record_globals(recorder, &globals, HH_GLOBAL);
    hh_arena scratch = {0};
    Listed listed = {.size = 2 * (uint32_t)globals.count + 1};
    for (const hh_scope *scope = site->scope; scope; scope = scope->outer) listed.size += 2;
    listed.slots = HH_NEW(&scratch, struct Listing, listed.size);
    for (const hh_scope *scope = site->scope; scope; scope = scope->outer) {
        const char *caller = scope->function == site->function ? NULL : scope->function->name;
        if (!add_name(listed, scope->variable->name, caller)) continue;
        hh_record_value(recorder, &innermost_first, scope->variable,
                        recorder->machine->registers + scope->first_register);
        innermost_first.items[innermost_first.count - 1].caller = caller;
    }
    for (int i = 0; i < globals.count; i++)
        if (add_name(listed, globals.items[i].variable->name, NULL))
            HH_PUSH(recorder->arena, ordered, globals.items[i]);
    for (int i = innermost_first.count - 1; i >= 0; i--)
        HH_PUSH(recorder->arena, ordered, innermost_first.items[i]);
    hh_arena_free(&scratch);
    return ordered;
}

void hh_record_corners(hh_recorder *recorder, hh_traced_values *corners, hh_storage storage) {
    hh_traced_values arrays = {0};
    hh_record_globals(recorder, &arrays, storage);
    for (int i = 0; i < arrays.count; i++) {
        hh_traced_value value = arrays.items[i];
        if (!hh_is_per_corner(recorder->machine->code->shader->stage, value.variable)) continue;
        value.type = value.type->element;
        for (int corner = 0; corner < arrays.items[i].type->length; corner++) {
            HH_PUSH(recorder->arena, corners[corner], value);
            value.words += value.type->words;
        }
    }
}

bool hh_check_recorded(const hh_recorder *recorder, hh_diagnostics *diagnostics) {
    return !hh_is_full(recorder) ||
           hh_fail(diagnostics, "the trace would hold more than %d numbers", HH_MAX_TRACED_WORDS);
}
