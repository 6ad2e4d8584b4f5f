/* Vectors of neighbouring pixels. */
#pragma once

#include "base/lanes.h"
#include "gfx/paint/painter.h"

#define APART static __attribute__((noinline)) /* Keeps its registers, and its name in a profile. */

typedef int16_t SignedHalves __attribute__((vector_size(4 * LANES)));
typedef uint8_t Octets __attribute__((vector_size(4 * LANES)));

INLINE Floats centers_from(int x) { return to_floats(lanes_from(x)) + 0.5F; }
INLINE Floats absolute(Floats value) { return (Floats)((Ints)value & INT32_MAX); }
INLINE Floats only_where(Ints mask, Floats value) { return (Floats)(mask & (Ints)value); }

#ifdef __AVX2__
INLINE bool any(Words value) { return !_mm256_testz_si256((__m256i)value, (__m256i)value); }
INLINE Words add_saturated(Words a, Words b) { return (Words)_mm256_adds_epu8((__m256i)a, (__m256i)b); }
INLINE Words least_octets(Words a, Words b) { return (Words)_mm256_min_epu8((__m256i)a, (__m256i)b); }
/* An upright image is read from one short stretch of a row, which is much quicker than a true gather. */
INLINE Words gather(const uint32_t *from, int count, Ints indices) {
    Words offsets = (Words)(indices - indices[0]);
    if (!any(offsets / LANES) && indices[0] + LANES <= count)
        return (Words)_mm256_permutevar8x32_epi32((__m256i)load(from + indices[0]), (__m256i)offsets);
    return (Words)_mm256_i32gather_epi32((const int *)from, (__m256i)indices, 4);
}
#else
#ifdef __wasm_simd128__
INLINE bool any(Words value) { return wasm_v128_any_true((v128_t)value); }
INLINE Words add_saturated(Words a, Words b) { return (Words)wasm_u8x16_add_sat((v128_t)a, (v128_t)b); }
INLINE Words least_octets(Words a, Words b) { return (Words)wasm_u8x16_min((v128_t)a, (v128_t)b); }
#else
INLINE bool any(Words value) { return value[0] | value[1] | value[2] | value[3]; }
INLINE Words add_saturated(Words a, Words b) {
    Octets sum = (Octets)a + (Octets)b;
    return (Words)sum | (Words)(sum < (Octets)a);
}
INLINE Words least_octets(Words a, Words b) { return (Words)choose((Ints)((Octets)a < (Octets)b), (Ints)a, (Ints)b); }
#endif
INLINE Words gather(const uint32_t *from, int count, Ints at) {
    (void)count;
    return (Words){from[at[0]], from[at[1]], from[at[2]], from[at[3]]};
}
#endif

INLINE Words swap_red_and_blue(Words pixels) {
#ifdef __wasm_simd128__
    return (Words)wasm_i8x16_swizzle((v128_t)pixels, (v128_t)((Words)LANE_INDICES * 0x04040404 + KEPT(0x03000102U)));
#else
    return (pixels & 0xff00ff00) | (pixels >> 16 & 255) | (pixels & 255) << 16;
#endif
}

INLINE Floats within(Floats value, float low, float high) {
    return lesser(greater(value, floats(low)), floats(KEPT(high)));
}

/* The last vector of a row may be short: beyond it lies another thread's row, or no memory at all. */
static Words load_short(const uint32_t *from, int count) {
    uint32_t lanes[LANES] = {0};
    return load(memcpy(lanes, from, count * sizeof *from));
}
static void store_short(uint32_t *to, int count, Words value) { memcpy(to, &value, count * sizeof *to); }

INLINE Words load_before(const uint32_t *row, int x, int end) {
    return __builtin_expect(x + LANES <= end, 1) ? load(row + x) : load_short(row + x, end - x);
}
INLINE void store_before(uint32_t *row, int x, int end, Words value) {
    if (__builtin_expect(x + LANES <= end, 1)) store(row + x, value);
    else store_short(row + x, end - x, value);
}

/* For loops that go down before they go across, which the processor does not foresee. */
INLINE void fetch_ahead(const uint32_t *row, int x, int end) { __builtin_prefetch(row + MIN_OF(x + 160, end)); }

/* The first pixel whose centre lies beyond `edge`, kept between `low` and `high`. */
INLINE int first_pixel(float edge, int low, int high) { return MIN_OF(MAX_OF((int)(edge + 0.5F), low), high); }

typedef float FourFloats __attribute__((vector_size(16)));
typedef int32_t FourInts __attribute__((vector_size(16)));

/* The pixels of `area` whose centres lie within `reach` of a box. */
INLINE Area area_near(FourFloats box, float reach, Area area) {
    FourInts edges = __builtin_convertvector(box + reach * (FourFloats){-1, -1, 1, 1} + 0.5F, FourInts);
    return area_overlap((Area){edges[0], edges[1], edges[2], edges[3]}, area);
}
