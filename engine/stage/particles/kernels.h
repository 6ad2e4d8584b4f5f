/* The loops over particles. Each is written once, in a header here, and compiled for each width of vector. */
#pragma once

#include "stage/particles/store.h"

enum { MOST_HALVINGS = 30 };

/* What the particles of a kind share in one frame. */
typedef struct {
    uint32_t clock;
    float to_come;  /* The part of the last step that is not yet shown. */
    float halvings; /* Of its speed, in a step. */
    float glide;    /* How far it would ever get, in steps at its first speed. */
    float width, height, per_width, per_height;
    float first_size, growth, longest_trail;
} Flight;

typedef struct {
    void (*weed)(Particles *particles); /* Takes away those whose life is over. */
    /* From `first`, which is a whole number of cache lines in. The rest of the last line may be written too. */
    void (*fill_sprites)(const ParticleKind *kind, Flight flight, SpriteColumns to, size_t first);
} ParticleKernels;

extern const ParticleKernels PARTICLE_KERNELS_PORTABLE, PARTICLE_KERNELS_AVX2;

const ParticleKernels *particle_kernels(void);
