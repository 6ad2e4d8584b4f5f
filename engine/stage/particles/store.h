/* How particles lie in memory. Each is kept as it was born: its place, size and colour follow from its age, and are
 * worked out for the frames that are shown. Time is counted in steps here. */
#pragma once

#include "base/memory.h"
#include "base/random.h"
#include "stage/particles/particles.h"

/* Long columns stream from memory well. A power of two would crowd them into the same few places in the cache. */
enum { PAGE_PARTICLES = 960, SLAB_PAGES = 32, RAMP_SIZE = 256 };

/* Particles of one kind, so that a loop over them has no choice to make and can use vectors. Pages are all one size,
 * so any kind can reuse what another gave back. */
typedef struct ParticlePage {
    float x[PAGE_PARTICLES], y[PAGE_PARTICLES], vx[PAGE_PARTICLES], vy[PAGE_PARTICLES];
    uint32_t last_step[PAGE_PARTICLES]; /* The clock when it is last seen. */
    float life[PAGE_PARTICLES], scale[PAGE_PARTICLES];
    Color tint[PAGE_PARTICLES];
    _Alignas(CACHE_LINE) struct ParticlePage *older; /* Or the next spare one. */
} ParticlePage;

/* A copy of what an emitter's particles share, kept for as long as any is alive. */
typedef struct {
    ParticleLook look;
    double drag;
    bool tinted; /* Whether any may have a tint. */
    size_t count;
    ParticlePage *newest; /* Never empty. The older ones are full. */
    Color ramp[RAMP_SIZE];
} ParticleKind;

/* One allocation, which starts at `x`. */
typedef struct {
    float *x, *y, *vx, *vy, *size;
    Color *color;
    size_t capacity;
} SpriteColumns;

struct Particles {
    size_t count;
    ARRAY(ParticleKind) kinds;
    ParticlePage *spare;
    ARRAY(void *) slabs; /* Where the pages are. */

    uint32_t clock; /* May wrap round: only differences count. */
    double step_seconds;
    Vec2 wrap;
    Rng random;

    SpriteColumns sprites;
    ARRAY(ParticleBatch) batches;
};

static inline size_t newest_page_count(const ParticleKind *kind) { return (kind->count - 1) % PAGE_PARTICLES + 1; }

static inline void move_page(ParticlePage **from, ParticlePage **to) {
    ParticlePage *page = *from;
    *from = page->older;
    page->older = *to;
    *to = page;
}
