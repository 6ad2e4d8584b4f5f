#include "gfx/particles_store.h"

#include <string.h>

#include "base/maths.h"
#include "base/system.h"

enum { MAX_KINDS = 4096, FIRST_CAPACITY = 4096 };

/* Added to each slowed velocity, so that none dwindles into the subnormal numbers that processors are slow at. */
#define CREEP 1e-20F

Particles *particles_create(double step_seconds) {
    Particles *particles = NEW(Particles);
    particles->step_seconds = step_seconds;
    return particles;
}

void particles_destroy(Particles *particles) {
    SpriteColumns *sprites = &particles->sprites;
    void *blocks[] = {particles->x,         particles->y,      particles->vx, particles->vy, particles->keep,
                      particles->last_step, particles->traits, sprites->x,    sprites->y,    sprites->vx,
                      sprites->vy,          sprites->size,     sprites->color};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) free(blocks[i]);
    ARRAY_FREE(particles->kinds);
    ARRAY_FREE(particles->batches);
    free(particles);
}

void particles_clear(Particles *particles) { particles->count = particles->kinds.count = 0; }

size_t particles_count(const Particles *particles) { return particles->count; }

static void reserve(Particles *particles, size_t needed) {
    if (needed <= particles->capacity) return;
    size_t capacity = FIRST_CAPACITY;
    while (capacity < needed) capacity *= 2;
    RESIZE_COLUMN(particles->x, capacity);
    RESIZE_COLUMN(particles->y, capacity);
    RESIZE_COLUMN(particles->vx, capacity);
    RESIZE_COLUMN(particles->vy, capacity);
    RESIZE_COLUMN(particles->keep, capacity);
    RESIZE_COLUMN(particles->last_step, capacity);
    RESIZE_COLUMN(particles->traits, capacity);
    particles->capacity = capacity;
}

static void zero_rest_of_block(Particles *particles) {
    for (size_t i = particles->count; i % PARTICLE_BLOCK; i++) {
        particles->x[i] = particles->y[i] = particles->vx[i] = particles->vy[i] = particles->keep[i] = 0;
        particles->last_step[i] = 0;
    }
}

static Color color_between(Color from, Color to, double share) {
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= (Color)lrint((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share) << shift;
    return mixed;
}

static void set_look(ParticleKind *kind, const ParticleLook *look) {
    kind->look = *look;
    int last = look->color_count - 1;
    for (int i = 0; i < RAMP_SIZE; i++) {
        double place = (double)i * last / (RAMP_SIZE - 1);
        int stop = (int)place;
        kind->ramp[i] = color_between(look->colors[stop], look->colors[MIN_OF(stop + 1, last)], place - stop);
    }
}

static bool same_look(const ParticleLook *a, const ParticleLook *b) {
    return a->first_size == b->first_size && a->last_size == b->last_size && a->shape == b->shape &&
           a->blend == b->blend && a->layer == b->layer && a->color_count == b->color_count &&
           !memcmp(a->colors, b->colors, a->color_count * sizeof *a->colors);
}

/* NULL when too many looks are in use. */
static ParticleKind *kind_with_look(Particles *particles, const ParticleLook *look) {
    ParticleKind *unused = NULL;
    ARRAY_EACH (kind, particles->kinds) {
        if (same_look(&kind->look, look)) return kind;
        if (!kind->users && !unused) unused = kind;
    }
    if (!unused) {
        if (particles->kinds.count == MAX_KINDS) return NULL;
        ARRAY_PUSH(particles->kinds, (ParticleKind){0});
        unused = &ARRAY_LAST(particles->kinds);
    }
    set_look(unused, look);
    return unused;
}

static Vec2 random_arrow(Rng *random, double angle, double spread, double length) {
    float heading = (float)(angle + spread * (rng_unit(random) - 0.5));
    return (Vec2){cosf(heading) * length, sinf(heading) * length};
}

void particles_emit(Particles *particles, const Emitter *emitter, const Burst *burst) {
    Rng *random = &particles->random;
    size_t count = (size_t)clamp(burst->count + rng_unit(random), 0, (double)(PARTICLES_MAX - particles->count));
    ParticleKind *kind = count ? kind_with_look(particles, &emitter->look) : NULL;
    if (!kind) return;
    kind->users += count;
    reserve(particles, particles->count + count);

    double step = particles->step_seconds, angle = fmod(burst->angle, TAU);
    Vec2 origin = place_wrapped(burst->position, particles->wrap);
    float keep = (float)clamp(1 - emitter->drag * step, 0, 1);
    ParticleTraits traits = {0, (float)burst->scale, burst->tint, (uint32_t)(kind - particles->kinds.items)};
    for (size_t i = particles->count; i < particles->count + count; i++) {
        Vec2 place = origin;
        if (emitter->radius > 0) {
            double distance = emitter->radius * burst->scale * sqrt(rng_unit(random));
            place = vec2_add(place, random_arrow(random, 0, TAU, distance));
        }
        double speed = burst->scale * rng_between(random, emitter->speed.x, emitter->speed.y);
        Vec2 velocity = vec2_add(burst->velocity, random_arrow(random, angle, emitter->spread, speed));
        double life = clamp(rng_between(random, emitter->life.x, emitter->life.y), step, PARTICLE_MAX_LIFE);
        uint32_t steps = (uint32_t)lrint(life / step);
        particles->x[i] = (float)place.x;
        particles->y[i] = (float)place.y;
        particles->vx[i] = (float)(velocity.x * step);
        particles->vy[i] = (float)(velocity.y * step);
        particles->keep[i] = keep;
        particles->last_step[i] = particles->clock + steps;
        traits.life = (float)steps;
        particles->traits[i] = traits;
    }
    particles->count += count;
}

static inline void remove_particle(Particles *particles, size_t i) {
    size_t last = --particles->count;
    particles->kinds.items[particles->traits[i].kind].users--;
    particles->x[i] = particles->x[last];
    particles->y[i] = particles->y[last];
    particles->vx[i] = particles->vx[last];
    particles->vy[i] = particles->vy[last];
    particles->keep[i] = particles->keep[last];
    particles->last_step[i] = particles->last_step[last];
    particles->traits[i] = particles->traits[last];
}

/* These are inlined into a function for each instruction set. They read sign bits rather than compare, since gcc
 * compares vectors that are wider than the processor's one lane at a time. */
#define KERNEL static inline __attribute__((always_inline))
enum { LANES = 8 };
typedef float Floats __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef int32_t Ints __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef uint32_t Words __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

/* Drag comes first, so that the place less the velocity is exactly where the particle was. */
KERNEL void move_along_axis(float *places, float *velocities, const float *keep, float field_size) {
    Floats size = {field_size, field_size, field_size, field_size, field_size, field_size, field_size, field_size};
#pragma GCC unroll 4
    for (int i = 0; i < PARTICLE_BLOCK; i += LANES) {
        Floats velocity = *(Floats *)(velocities + i) * *(const Floats *)(keep + i) + CREEP;
        Floats place = *(Floats *)(places + i) + velocity;
        Ints before_start = (Ints)place >> 31, before_end = (Ints)(place - size) >> 31;
        *(Floats *)(velocities + i) = velocity;
        *(Floats *)(places + i) = place + (Floats)((Ints)size & before_start) - (Floats)((Ints)size & ~before_end);
    }
}

KERNEL uint32_t expired_bits(const uint32_t *last_step, uint32_t clock) {
    Words bits = {0}, lane_bit = {1, 2, 4, 8, 16, 32, 64, 128};
#pragma GCC unroll 4
    for (int i = 0; i < PARTICLE_BLOCK; i += LANES)
        bits |= (Words)((Ints)(*(const Words *)(last_step + i) - clock) >> 31) & lane_bit << i;
    uint64_t pairs[LANES / 2];
    memcpy(pairs, &bits, sizeof pairs);
    uint64_t pair = pairs[0] | pairs[1] | pairs[2] | pairs[3];
    return (uint32_t)(pair | pair >> 32);
}

/* From the end, so that whatever fills a gap is alive and has already moved. */
KERNEL void step_blocks(Particles *particles) {
    float width = (float)particles->wrap.x, height = (float)particles->wrap.y;
    size_t blocks = (particles->count + PARTICLE_BLOCK - 1) / PARTICLE_BLOCK;
    uint32_t in_use = UINT32_MAX >> (blocks * PARTICLE_BLOCK - particles->count);
    for (; blocks--; in_use = UINT32_MAX) {
        size_t first = blocks * PARTICLE_BLOCK;
        move_along_axis(particles->x + first, particles->vx + first, particles->keep + first, width);
        move_along_axis(particles->y + first, particles->vy + first, particles->keep + first, height);
        uint32_t expired = expired_bits(particles->last_step + first, particles->clock) & in_use;
        while (expired) {
            int highest = 31 - __builtin_clz(expired);
            remove_particle(particles, first + highest);
            expired ^= 1U << highest;
        }
    }
}

#if HAVE_AVX2
TARGET_AVX2 static void step_blocks_avx2(Particles *particles) { step_blocks(particles); }
#endif

void particles_step(Particles *particles, Vec2 wrap) {
    particles->clock++;
    particles->wrap = wrap;
    zero_rest_of_block(particles);
#if HAVE_AVX2
    if (simd_level() == SIMD_AVX2) {
        step_blocks_avx2(particles);
        return;
    }
#endif
    step_blocks(particles);
}
