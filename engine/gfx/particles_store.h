/* How particles lie in memory. Time is counted in steps here. */
#pragma once

#include "base/memory.h"
#include "base/random.h"
#include "gfx/particles.h"

enum { PARTICLE_BLOCK = 32, RAMP_SIZE = 256 };

/* A copy of an emitter's look, kept for as long as any particle has it. */
typedef struct {
    ParticleLook look;
    Color ramp[RAMP_SIZE];
    size_t users;
    size_t next_sprite; /* While batches are being made. */
} ParticleKind;

/* What a step does not read. */
typedef struct {
    float life;
    float scale;
    Color tint;
    uint32_t kind;
} ParticleTraits;

typedef struct {
    float *x, *y, *vx, *vy, *size;
    Color *color;
    size_t capacity;
} SpriteColumns;

struct Particles {
    size_t count, capacity; /* The capacity is whole blocks, and what lies past the count is harmless to move. */
    float *x, *y, *vx, *vy;
    float *keep;         /* The share of its velocity that a step leaves. */
    uint32_t *last_step; /* The clock when it is last seen. */
    ParticleTraits *traits;
    ARRAY(ParticleKind) kinds;

    uint32_t clock; /* May wrap round: only differences count. */
    double step_seconds;
    Vec2 wrap;
    Rng random;

    SpriteColumns sprites;
    ARRAY(ParticleBatch) batches;
};

#define RESIZE_COLUMN(column, capacity) ((column) = mem_resize((column), (capacity), sizeof *(column)))
