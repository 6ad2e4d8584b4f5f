/* SplitMix64: one word of state, so it is trivial to save. Replays depend on every bit of it. */
#pragma once

#include <stdint.h>

#define RNG_STEP UINT64_C(0x9e3779b97f4a7c15)

typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t mix_bits(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static inline Rng rng_seeded(uint64_t seed) { return (Rng){mix_bits(seed + RNG_STEP)}; }
static inline uint64_t rng_next(Rng *rng) { return mix_bits(rng->state += RNG_STEP); }
static inline double rng_unit(Rng *rng) { return (double)(rng_next(rng) >> 11) * 0x1p-53; } /* 0 <= value < 1 */
static inline double rng_between(Rng *rng, double low, double high) { return low + (high - low) * rng_unit(rng); }

/* 0 <= value <= most, each equally likely. */
static inline uint64_t rng_up_to(Rng *rng, uint64_t most) {
    uint64_t mask = most ? UINT64_MAX >> __builtin_clzll(most) : 0, value;
    do value = rng_next(rng) & mask;
    while (value > most);
    return value;
}
