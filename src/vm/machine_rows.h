// Between registers, which hold one word of many vertices, and a table with a row for each vertex.
#pragma once

#include "vm/machine.h"

// Lanes that have nothing to store write to row 0, which nothing reads.
enum { HH_FIRST_ROW = 1 };

typedef uint32_t hh_quad __attribute__((vector_size(16), aligned(4), may_alias));

#ifdef __clang__
#define HH_SHUFFLE __builtin_shufflevector
#else
#define HH_SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (hh_quad){__VA_ARGS__})
#endif

HH_INLINE void hh_transpose(uint32_t *const to[4], size_t to_offset, uint32_t *const from[4],
                            size_t from_offset) {
    hh_quad a = *(hh_quad *)(from[0] + from_offset), b = *(hh_quad *)(from[1] + from_offset),
            c = *(hh_quad *)(from[2] + from_offset), d = *(hh_quad *)(from[3] + from_offset);
    hh_quad ab_low = HH_SHUFFLE(a, b, 0, 4, 1, 5), ab_high = HH_SHUFFLE(a, b, 2, 6, 3, 7),
            cd_low = HH_SHUFFLE(c, d, 0, 4, 1, 5), cd_high = HH_SHUFFLE(c, d, 2, 6, 3, 7);
    *(hh_quad *)(to[0] + to_offset) = HH_SHUFFLE(ab_low, cd_low, 0, 1, 4, 5);
    *(hh_quad *)(to[1] + to_offset) = HH_SHUFFLE(ab_low, cd_low, 2, 3, 6, 7);
    *(hh_quad *)(to[2] + to_offset) = HH_SHUFFLE(ab_high, cd_high, 0, 1, 4, 5);
    *(hh_quad *)(to[3] + to_offset) = HH_SHUFFLE(ab_high, cd_high, 2, 3, 6, 7);
}

typedef enum { HH_TO_ROWS, HH_TO_REGISTERS } hh_direction;

// Copies between lane n of the `words` registers and row `rows->u[n]` of the table.
HH_INLINE void hh_copy_rows(hh_direction direction, uint32_t *table, const hh_register *rows,
                            hh_register *const *registers, int words, int lanes) {
    hh_register starts;
    for (int i = 0; i < lanes; i++) starts.u[i] = rows->u[i] * (uint32_t)words;
    size_t width = (size_t)words, n = words < 4 ? 0 : (size_t)lanes / 4 * 4;
    for (size_t next = 0; n && next < width; next += 4) {
        size_t word = next < width - 4 ? next : width - 4; // The last four may overlap.
        uint32_t *column[4] = {registers[word]->u, registers[word + 1]->u, registers[word + 2]->u,
                               registers[word + 3]->u};
        uint32_t *part = table + word;
        for (size_t lane = 0; lane < n; lane += 4) {
            const uint32_t *at = &starts.u[lane];
            uint32_t *row[4] = {part + at[0], part + at[1], part + at[2], part + at[3]};
            if (direction == HH_TO_REGISTERS)
                hh_transpose(column, lane, row, 0);
            else if (at[0] | at[1] | at[2] | at[3])
                hh_transpose(row, 0, column, lane);
        }
    }
    for (; n < (size_t)lanes; n++) {
        uint32_t *row = table + rows->u[n] * width;
        for (size_t word = 0; word < width; word++) {
            if (direction == HH_TO_ROWS)
                row[word] = registers[word]->u[n];
            else
                registers[word]->u[n] = row[word];
        }
    }
}

// The registers are the machine's own, unless it ran a single lane.
HH_INLINE void hh_store_rows(const hh_machine *machine, uint32_t *table, const hh_register *rows,
                             hh_register *const *registers, int words) {
    for (int word = 0; machine->lanes > 1 && word < words; word++)
        hh_widen(machine, (int)(registers[word] - machine->registers));
    hh_copy_rows(HH_TO_ROWS, table, rows, registers, words, machine->lanes);
}
