/* Turning particles into sprites. */
#include "stage/particles/kernels.h"

#define STREAK_SECONDS 0.06
#define FEWEST_HALVINGS 1e-12 /* No drag is taken as very slight drag, so that one formula serves. */
enum { BATCH_ALIGNMENT = CACHE_LINE / sizeof(float) };

static void reserve_sprites(SpriteColumns *sprites, size_t needed) {
    if (needed <= sprites->capacity && sprites->capacity <= 2 * needed + BATCH_ALIGNMENT) return;
    size_t room = needed + needed / 4 + BATCH_ALIGNMENT;
    mem_aligned_free(sprites->x);
    float *x = mem_aligned(room * (5 * sizeof(float) + sizeof(Color)));
    *sprites = (SpriteColumns){x, x + room, x + 2 * room, x + 3 * room, x + 4 * room, (Color *)(x + 5 * room), room};
}

static void add_batch(Particles *particles, const ParticleKind *kind, size_t first) {
    const SpriteColumns *sprites = &particles->sprites;
    ParticleBatch batch = {pen_of(COLOR_WHITE),
                           {.shape = kind->look.shape,
                            .count = kind->count,
                            .x = sprites->x + first,
                            .y = sprites->y + first,
                            .size = sprites->size + first,
                            .color = sprites->color + first}};
    if (kind->look.shape == SPRITE_STREAK) {
        batch.sprites.vx = sprites->vx + first;
        batch.sprites.vy = sprites->vy + first;
    }
    batch.pen.layer = kind->look.layer;
    batch.pen.blend = kind->look.blend;
    batch.pen.wrap = kind->look.layer < LAYER_HUD;
    ARRAY_PUSH(particles->batches, batch);
}

static Flight flight_of(const Particles *particles, const ParticleKind *kind, double fraction) {
    double keep = clamp(1 - kind->drag * particles->step_seconds, 0, 1);
    double halvings = clamp(-log2(keep), FEWEST_HALVINGS, MOST_HALVINGS);
    Vec2 wrap = particles->wrap;
    return (Flight){.clock = particles->clock,
                    .to_come = (float)(1 - clamp(fraction, 0, 1)),
                    .halvings = (float)halvings,
                    .glide = (float)(1 / expm1(halvings * log(2))),
                    .width = (float)wrap.x,
                    .height = (float)wrap.y,
                    .per_width = wrap.x > 0 ? (float)(1 / wrap.x) : 0,
                    .per_height = wrap.y > 0 ? (float)(1 / wrap.y) : 0,
                    .first_size = kind->look.first_size,
                    .growth = kind->look.last_size - kind->look.first_size,
                    .longest_trail = (float)(STREAK_SECONDS / particles->step_seconds)};
}

const ParticleBatch *particles_batches(Particles *particles, double fraction, size_t *count) {
    reserve_sprites(&particles->sprites, particles->slabs.count * SLAB_PAGES * PAGE_PARTICLES);
    particles->batches.count = 0;
    size_t first = 0;
    ARRAY_EACH (kind, particles->kinds) {
        if (!kind->count) continue;
        particle_kernels()->fill_sprites(kind, flight_of(particles, kind, fraction), particles->sprites, first);
        add_batch(particles, kind, first);
        first += (kind->count + BATCH_ALIGNMENT - 1) / BATCH_ALIGNMENT * BATCH_ALIGNMENT;
    }
    *count = particles->batches.count;
    return particles->batches.items;
}
