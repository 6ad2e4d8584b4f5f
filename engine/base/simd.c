#include "base/simd.h"

#include <stdatomic.h>

#include "base/text.h"

const int UNFORESEEN_ZERO = 0;

static atomic_int chosen_level = -1;

void simd_limit(SimdLevel highest) {
    SimdLevel best = SIMD_PORTABLE;
#if HAVE_AVX2
    if (__builtin_cpu_supports("avx2")) best = SIMD_AVX2;
#endif
    chosen_level = (int)MIN_OF(best, highest);
}

SimdLevel simd_level(void) {
    if (chosen_level < 0) {
        const char *wanted = getenv("RUBBLE_SIMD");
        simd_limit(wanted && text_equal(wanted, "portable") ? SIMD_PORTABLE : SIMD_AVX2);
    }
    return (SimdLevel)chosen_level;
}
