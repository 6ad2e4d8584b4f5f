/* Taking away the particles whose life is over. */
#pragma once

#include "base/lanes.h"
#include "stage/particles/kernels.h"

enum { BLOCK = 64 };

/* The kind's last particle fills the gap. */
INLINE void remove_particle(Particles *particles, ParticleKind *kind, ParticlePage *page, size_t i) {
    const ParticlePage *newest = kind->newest;
    size_t last = --kind->count % PAGE_PARTICLES;
    page->x[i] = newest->x[last];
    page->y[i] = newest->y[last];
    page->vx[i] = newest->vx[last];
    page->vy[i] = newest->vy[last];
    page->last_step[i] = newest->last_step[last];
    page->life[i] = newest->life[last];
    page->scale[i] = newest->scale[last];
    page->tint[i] = newest->tint[last];
    particles->count--;
    if (last == 0) move_page(&kind->newest, &particles->spare);
}

INLINE uint64_t expired_bits(const uint32_t *last_step, uint32_t clock) {
    uint64_t bits = 0;
#pragma GCC unroll 16
    for (int i = 0; i < BLOCK; i += LANES) bits |= (uint64_t)signs((Ints)(load(last_step + i) - clock)) << i;
    return bits;
}

/* From the end, so that whatever fills a gap is known to be alive. */
INLINE void weed_page(Particles *particles, ParticleKind *kind, ParticlePage *page, size_t count) {
    size_t blocks = (count + BLOCK - 1) / BLOCK;
    for (uint64_t in_use = UINT64_MAX >> (blocks * BLOCK - count); blocks--; in_use = UINT64_MAX) {
        size_t first = blocks * BLOCK;
        uint64_t expired = expired_bits(page->last_step + first, particles->clock) & in_use;
        while (expired) {
            int highest = 63 - __builtin_clzll(expired);
            remove_particle(particles, kind, page, first + highest);
            expired ^= UINT64_C(1) << highest;
        }
    }
}

static void weed(Particles *particles) {
    ARRAY_EACH (kind, particles->kinds) {
        size_t count = newest_page_count(kind);
        for (ParticlePage *page = kind->newest, *older; page; page = older) {
            older = page->older; /* The page may become a spare. */
            weed_page(particles, kind, page, count);
            count = PAGE_PARTICLES;
        }
    }
}
