// Seeded random numbers, the same on every machine.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

// SplitMix64, which gives unrelated streams for neighbouring seeds.
// Returns a number from 0 to `count` - 1.
static inline int below(Random *random, int count) {
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return (int)((bits ^ bits >> 31) % (uint64_t)count);
}
