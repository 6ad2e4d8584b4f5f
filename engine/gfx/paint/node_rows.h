/* Arithmetic along rows of the glow's nodes, each of which holds two channels of 14 bits. */
#pragma once

#include "gfx/paint/lanes.h"

#define NODE_BITS KEPT(UINT32_C(0x3fff3fff))
#define LOW_HALF KEPT(0xffff)

/* These three take single nodes, or vectors of them. */
#define SMOOTHED(before, middle, after) (((before) + 2 * (middle) + (after) + KEPT(0x10001U)) >> 2 & NODE_BITS)
#define MIDWAY(a, b) (((a) + (b)) >> 1 & NODE_BITS)
#define WEIGHTED(node, low, high) (((node)&LOW_HALF) * (low) >> 16 | (((node) >> 16) * (high)&KEPT(0xffff0000)))

/* Compilers turn the plain loops below into vectors, except for WebAssembly. There a loop written with four lanes
 * goes first, and leaves them only the end of the row. */
#ifdef __wasm_simd128__
enum { BY_HAND = true };
#else
enum { BY_HAND = false };
#endif

INLINE Words at_even_places(const uint32_t *from) {
    Words first = load(from), second = load(from + LANES);
    return (Words){first[0], first[2], second[0], second[2]};
}

INLINE Words at_odd_places(const uint32_t *from) {
    Words first = load(from), second = load(from + LANES);
    return (Words){first[1], first[3], second[1], second[3]};
}

static void halve(uint32_t *restrict to, const uint32_t *restrict from, ptrdiff_t count) {
    ptrdiff_t x = 0;
    for (const uint32_t *at = from; BY_HAND && x + LANES <= count; x += LANES) {
        store(to + x, SMOOTHED(at_even_places(at - 1), at_even_places(at), at_odd_places(at)));
        at += 2 * LANES;
    }
    for (; x < count; x++) to[x] = SMOOTHED(from[2 * x - 1], from[2 * x], from[2 * x + 1]);
}

/* Makes `pairs` pairs of nodes. */
static void widen(uint32_t *restrict to, const uint32_t *restrict from, ptrdiff_t pairs) {
    ptrdiff_t x = 0;
    for (; BY_HAND && x + LANES <= pairs; x += LANES) {
        Words nodes = load(from + x), between = MIDWAY(nodes, load(from + x + 1));
        store(to + 2 * x, (Words){nodes[0], between[0], nodes[1], between[1]});
        store(to + 2 * x + LANES, (Words){nodes[2], between[2], nodes[3], between[3]});
    }
    for (; x < pairs; x++) {
        to[2 * x] = from[x];
        to[2 * x + 1] = MIDWAY(from[x], from[x + 1]);
    }
}

/* `low` and `high` weight the two channels of the blurred row. */
INLINE void add_blurred(uint32_t *restrict to, const uint32_t *base, const uint32_t *row, int count, uint32_t low,
                        uint32_t high) {
    int x = 0;
    for (; BY_HAND && x + LANES <= count; x += LANES) {
        Words blurred = SMOOTHED(load(row + x - 1), load(row + x), load(row + x + 1));
        store(to + x, load(base + x) + WEIGHTED(blurred, low, high));
    }
    for (; x < count; x++) {
        uint32_t blurred = SMOOTHED(row[x - 1], row[x], row[x + 1]);
        to[x] = base[x] + WEIGHTED(blurred, low, high);
    }
}
