#include "base/simd.h"
#include "stage/particles/kernels.h"

#if HAVE_AVX2
#include "stage/particles/flight.h"
#include "stage/particles/weeding.h"

const ParticleKernels PARTICLE_KERNELS_AVX2 = {weed, fill_sprites};
#endif
