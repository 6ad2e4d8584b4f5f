/* Vectors, in the notation that gcc and clang share: 128 bits for SSE2, NEON and WebAssembly, and 256 in a file named
 * avx2.c. Every operation gives the same result in a lane however many lanes there are, NaNs included. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/simd.h"

#ifdef __AVX2__
enum { LANES = 8 };
#define LANE_INDICES                                                                                                   \
    { 0, 1, 2, 3, 4, 5, 6, 7 }
#else
enum { LANES = 4 };
#define LANE_INDICES                                                                                                   \
    { 0, 1, 2, 3 }
#endif
enum { DOUBLE_LANES = LANES / 2 };

typedef float Floats __attribute__((vector_size(4 * LANES)));
typedef double Doubles __attribute__((vector_size(4 * LANES)));
typedef int32_t Ints __attribute__((vector_size(4 * LANES)));
typedef uint32_t Words __attribute__((vector_size(4 * LANES)));
typedef uint64_t Longs __attribute__((vector_size(4 * LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));

/* For a constant in a busy loop. A browser builds a constant vector afresh at each use, in four instructions, but
 * keeps in a register one that it cannot foresee. */
#ifdef __wasm_simd128__
#define KEPT(value) ((__typeof__(value))((value) + (__typeof__(value))UNFORESEEN_ZERO))
#else
#define KEPT(value) (value)
#endif

INLINE Floats floats(float value) { return value - (Floats){0}; }
INLINE Doubles doubles(double value) { return value - (Doubles){0}; }
INLINE Words words(uint32_t value) { return value + (Words){0}; }
INLINE Ints lanes_from(int x) { return x + (Ints)LANE_INDICES; }
INLINE Floats to_floats(Ints value) { return __builtin_convertvector(value, Floats); }
INLINE Ints truncated(Floats value) { return __builtin_convertvector(value, Ints); }
INLINE Ints choose(Ints mask, Ints yes, Ints no) { return (mask & yes) | (~mask & no); }

INLINE Words load(const void *from) {
    Words value;
    memcpy(&value, from, sizeof value);
    return value;
}
INLINE void store(void *to, Words value) { memcpy(to, &value, sizeof value); }

/* What the notation lacks. `signs` gives each lane's top bit, the first lane's lowest. */
#if defined(__AVX2__)
#include <immintrin.h>
INLINE Floats lesser(Floats a, Floats b) { return _mm256_min_ps(a, b); }
INLINE Floats greater(Floats a, Floats b) { return _mm256_max_ps(a, b); }
INLINE Floats square_root(Floats value) { return _mm256_sqrt_ps(value); }
INLINE Doubles lesser_doubles(Doubles a, Doubles b) { return _mm256_min_pd(a, b); }
INLINE Doubles greater_doubles(Doubles a, Doubles b) { return _mm256_max_pd(a, b); }
INLINE Doubles root_of_doubles(Doubles value) { return _mm256_sqrt_pd(value); }
INLINE unsigned signs(Ints value) { return (unsigned)_mm256_movemask_ps((Floats)value); }
INLINE Floats spread_lane(Floats value, int lane) { return _mm256_permutevar8x32_ps(value, _mm256_set1_epi32(lane)); }
#else
#if defined(__SSE2__)
#include <emmintrin.h>
INLINE Floats lesser(Floats a, Floats b) { return _mm_min_ps(a, b); }
INLINE Floats greater(Floats a, Floats b) { return _mm_max_ps(a, b); }
INLINE Floats square_root(Floats value) { return _mm_sqrt_ps(value); }
INLINE Doubles lesser_doubles(Doubles a, Doubles b) { return _mm_min_pd(a, b); }
INLINE Doubles greater_doubles(Doubles a, Doubles b) { return _mm_max_pd(a, b); }
INLINE Doubles root_of_doubles(Doubles value) { return _mm_sqrt_pd(value); }
INLINE unsigned signs(Ints value) { return (unsigned)_mm_movemask_ps((Floats)value); }
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
INLINE Floats lesser(Floats a, Floats b) { return (Floats)wasm_f32x4_pmin((v128_t)b, (v128_t)a); }
INLINE Floats greater(Floats a, Floats b) { return (Floats)wasm_f32x4_pmax((v128_t)b, (v128_t)a); }
INLINE Floats square_root(Floats value) { return (Floats)wasm_f32x4_sqrt((v128_t)value); }
INLINE Doubles lesser_doubles(Doubles a, Doubles b) { return (Doubles)wasm_f64x2_pmin((v128_t)b, (v128_t)a); }
INLINE Doubles greater_doubles(Doubles a, Doubles b) { return (Doubles)wasm_f64x2_pmax((v128_t)b, (v128_t)a); }
INLINE Doubles root_of_doubles(Doubles value) { return (Doubles)wasm_f64x2_sqrt((v128_t)value); }
INLINE unsigned signs(Ints value) { return wasm_i32x4_bitmask((v128_t)value); }
#else /* For NEON, compilers make one or two instructions of each, and a few of `signs`. */
#include <math.h>
INLINE Floats lesser(Floats a, Floats b) { return (Floats)choose(a < b, (Ints)a, (Ints)b); }
INLINE Floats greater(Floats a, Floats b) { return (Floats)choose(a > b, (Ints)a, (Ints)b); }
INLINE Floats square_root(Floats v) { return (Floats){sqrtf(v[0]), sqrtf(v[1]), sqrtf(v[2]), sqrtf(v[3])}; }
INLINE Doubles lesser_doubles(Doubles a, Doubles b) { return (Doubles)choose((Ints)(a < b), (Ints)a, (Ints)b); }
INLINE Doubles greater_doubles(Doubles a, Doubles b) { return (Doubles)choose((Ints)(a > b), (Ints)a, (Ints)b); }
INLINE Doubles root_of_doubles(Doubles value) { return (Doubles){sqrt(value[0]), sqrt(value[1])}; }
INLINE unsigned signs(Ints value) {
    Longs bits = (Longs)(value >> 31 & (Ints){1, 2, 4, 8});
    uint64_t both = bits[0] | bits[1];
    return (unsigned)(both | both >> 32);
}
#endif
INLINE Floats spread_lane(Floats value, int lane) { return floats(value[lane]); }
#endif
