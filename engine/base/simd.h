/* Choosing among vector instructions. */
#pragma once

/* Code is compiled for 128-bit vectors and, where it pays, again for AVX2. Both must give the same results. */
typedef enum { SIMD_PORTABLE, SIMD_AVX2 } SimdLevel;
SimdLevel simd_level(void);         /* The best that this processor has; RUBBLE_SIMD=portable turns it off. */
void simd_limit(SimdLevel highest); /* For tests that compare the paths. */

/* For code that is written once and compiled into each caller, with its instruction set and the functions it gives. */
#define INLINE static inline __attribute__((always_inline))

#if defined(__x86_64__)
#define HAVE_AVX2 1
#define TARGET_AVX2 __attribute__((target("avx2")))
#else
#define HAVE_AVX2 0
#define TARGET_AVX2
#endif

extern const int UNFORESEEN_ZERO; /* Outside simd.c, the compiler cannot know its value. */
