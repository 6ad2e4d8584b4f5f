/* Turning particles into sprites. The loops are kept plain enough for compilers to vectorise. */
#include "stage/particles/store.h"

#include "base/simd.h"

#define STREAK_SECONDS 0.06
#define FEWEST_HALVINGS 1e-12 /* No drag is taken as very slight drag, so that one formula serves. */
enum { MOST_HALVINGS = 30, BATCH_ALIGNMENT = CACHE_LINE / sizeof(float) };

static void reserve_sprites(SpriteColumns *sprites, size_t needed) {
    if (needed <= sprites->capacity) return;
    size_t room = MAX_OF(needed, 2 * sprites->capacity) + BATCH_ALIGNMENT;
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

/* What the particles of a kind share in one frame. */
typedef struct {
    uint32_t clock;
    float to_come;  /* The part of the last step that is not yet shown. */
    float halvings; /* Of its speed, in a step. */
    float glide;    /* How far it would ever get, in steps at its first speed. */
    float width, height, per_width, per_height;
    float first_size, growth, longest_trail;
} Flight;

/* Handed from loop to loop over one page. Several short loops keep the processor busier than one long one. */
typedef struct {
    float lived[PAGE_PARTICLES], speed_lost[PAGE_PARTICLES];
    int32_t ramp_place[PAGE_PARTICLES];
} Ages;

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

INLINE float steps_lived(const ParticlePage *page, size_t i, const Flight *flight) {
    float stepped = page->life[i] - (float)(int32_t)(page->last_step[i] - flight->clock);
    return stepped - MIN_OF(flight->to_come, stepped);
}

/* 1 - 2^-halvings, to a millionth of itself however small that is: slight drag multiplies it by a long glide. */
INLINE float share_lost(float halvings) {
    int32_t whole = (int32_t)halvings;
    float part = halvings - (float)whole;
    float lost_in_part =
        part *
        (0.69314718F + part * (-0.24021896F + part * (0.05542027F + part * (-0.00935283F + part * 0.00100434F))));
    union {
        int32_t bits;
        float value;
    } left = {(127 - MIN_OF(whole, MOST_HALVINGS)) << 23};
    return 1 - left.value + left.value * lost_in_part;
}

/* Adding the large number rounds to a whole one, which not every instruction set has a quick way to do. */
INLINE float wrapped(float place, float size, float per_size) {
    return place - (place * per_size - 0.5F + 0x1.8p23F - 0x1.8p23F) * size;
}

INLINE void size_by_age(const ParticlePage *restrict page, size_t count, const Flight *restrict flight,
                        Ages *restrict ages, float *restrict size) {
    for (size_t i = 0; i < count; i++) {
        float lived = steps_lived(page, i, flight), age = lived / page->life[i];
        size[i] = page->scale[i] * (flight->first_size + flight->growth * age);
        ages->lived[i] = lived;
        ages->ramp_place[i] = (int32_t)(age * (RAMP_SIZE - 1));
    }
}

INLINE void place_by_age(const ParticlePage *restrict page, size_t count, const Flight *restrict flight,
                         Ages *restrict ages, float *restrict x, float *restrict y) {
    for (size_t i = 0; i < count; i++) ages->speed_lost[i] = share_lost(ages->lived[i] * flight->halvings);
    for (size_t i = 0; i < count; i++) {
        float flown = flight->glide * ages->speed_lost[i];
        x[i] = wrapped(page->x[i] + page->vx[i] * flown, flight->width, flight->per_width);
        y[i] = wrapped(page->y[i] + page->vy[i] * flown, flight->height, flight->per_height);
    }
}

INLINE void color_by_age(const ParticlePage *restrict page, size_t count, const ParticleKind *restrict kind,
                         const Ages *restrict ages, Color *restrict colors) {
    for (size_t i = 0; i < count; i++) colors[i] = kind->ramp[ages->ramp_place[i]];
    if (!kind->tinted) return;
    for (size_t i = 0; i < count; i++) colors[i] = color_tinted(colors[i], page->tint[i]);
}

INLINE void add_trails(const ParticlePage *restrict page, size_t count, const Flight *restrict flight,
                       const Ages *restrict ages, float *restrict vx, float *restrict vy) {
    for (size_t i = 0; i < count; i++) {
        float steps = MIN_OF(ages->lived[i], flight->longest_trail); /* Never back past where it was born. */
        float trail = steps * (1 - ages->speed_lost[i]);
        vx[i] = page->vx[i] * trail;
        vy[i] = page->vy[i] * trail;
    }
}

/* Pages run from new to old, and sprites from old to new. */
INLINE void fill_sprites(const ParticleKind *kind, Flight flight, SpriteColumns to, size_t first) {
    size_t at = first + kind->count, count = newest_page_count(kind);
    for (const ParticlePage *page = kind->newest; page; page = page->older) {
        Ages ages;
        at -= count;
        size_by_age(page, count, &flight, &ages, to.size + at);
        place_by_age(page, count, &flight, &ages, to.x + at, to.y + at);
        color_by_age(page, count, kind, &ages, to.color + at);
        if (kind->look.shape == SPRITE_STREAK) add_trails(page, count, &flight, &ages, to.vx + at, to.vy + at);
        count = PAGE_PARTICLES;
    }
}

TARGET_AVX2 static void fill_sprites_avx2(const ParticleKind *kind, Flight flight, SpriteColumns to, size_t first) {
    fill_sprites(kind, flight, to, first);
}

const ParticleBatch *particles_batches(Particles *particles, double fraction, size_t *count) {
    reserve_sprites(&particles->sprites, particles->slabs.count * SLAB_PAGES * PAGE_PARTICLES);
    particles->batches.count = 0;
    size_t first = 0;
    ARRAY_EACH (kind, particles->kinds) {
        if (!kind->count) continue;
        Flight flight = flight_of(particles, kind, fraction);
        if (simd_level() == SIMD_AVX2) fill_sprites_avx2(kind, flight, particles->sprites, first);
        else fill_sprites(kind, flight, particles->sprites, first);
        add_batch(particles, kind, first);
        first += (kind->count + BATCH_ALIGNMENT - 1) / BATCH_ALIGNMENT * BATCH_ALIGNMENT;
    }
    *count = particles->batches.count;
    return particles->batches.items;
}
