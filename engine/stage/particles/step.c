/* Time passing for particles: those whose life is over are taken away. */
#include "stage/particles/store.h"

#include "base/simd.h"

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

/* Reads sign bits rather than compares, since gcc compares vectors wider than the processor's one lane at a time. */
INLINE uint64_t expired_bits(const uint32_t *last_step, uint32_t clock) {
    enum { LANES = 8 };
    typedef int32_t Ints __attribute__((vector_size(4 * LANES)));
    typedef uint32_t Words __attribute__((vector_size(4 * LANES), may_alias));
    Words low = {0}, high = {0}, lane_bit = {1, 2, 4, 8, 16, 32, 64, 128};
#pragma GCC unroll 4
    for (int i = 0; i < BLOCK / 2; i += LANES) {
        low |= (Words)((Ints)(*(const Words *)(last_step + i) - clock) >> 31) & lane_bit << i;
        high |= (Words)((Ints)(*(const Words *)(last_step + BLOCK / 2 + i) - clock) >> 31) & lane_bit << i;
    }
    uint32_t low_bits = 0, high_bits = 0;
    for (int i = 0; i < LANES; i++) {
        low_bits |= low[i];
        high_bits |= high[i];
    }
    return low_bits | (uint64_t)high_bits << 32;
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

INLINE void weed(Particles *particles) {
    ARRAY_EACH (kind, particles->kinds) {
        size_t count = newest_page_count(kind);
        for (ParticlePage *page = kind->newest, *older; page; page = older) {
            older = page->older; /* The page may become a spare. */
            weed_page(particles, kind, page, count);
            count = PAGE_PARTICLES;
        }
    }
}

TARGET_AVX2 static void weed_avx2(Particles *particles) { weed(particles); }

void particles_step(Particles *particles, Vec2 wrap) {
    particles->clock++;
    particles->wrap = wrap;
    if (simd_level() == SIMD_AVX2) weed_avx2(particles);
    else weed(particles);
}
