#include "stage/particles/flight.h"
#include "stage/particles/weeding.h"

const ParticleKernels PARTICLE_KERNELS_PORTABLE = {weed, fill_sprites};

const ParticleKernels *particle_kernels(void) {
#if HAVE_AVX2
    if (simd_level() == SIMD_AVX2) return &PARTICLE_KERNELS_AVX2;
#endif
    return &PARTICLE_KERNELS_PORTABLE;
}
