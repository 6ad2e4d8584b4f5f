#include "sim/kernels/crossing.h"
#include "sim/kernels/kernels.h"
#include "sim/kernels/pushing.h"

const SimKernels SIM_KERNELS_PORTABLE = {cross_sketches, push_bodies};

const SimKernels *sim_kernels(void) {
#if HAVE_AVX2
    if (simd_level() == SIMD_AVX2) return &SIM_KERNELS_AVX2;
#endif
    return &SIM_KERNELS_PORTABLE;
}
