#include "base/simd.h"
#include "sim/kernels/kernels.h"

#if HAVE_AVX2
#include "sim/kernels/crossing.h"
#include "sim/kernels/pushing.h"

const SimKernels SIM_KERNELS_AVX2 = {cross_sketches, push_bodies};
#endif
