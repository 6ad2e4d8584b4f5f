/* Making particles, and finding room for them. */
#include "stage/particles/kernels.h"

#include <string.h>

#include "base/maths.h"

enum { MAX_KINDS = 2048 };

static void add_spare_pages(Particles *particles) {
    ParticlePage *pages = mem_aligned(SLAB_PAGES * sizeof *pages);
    ARRAY_PUSH(particles->slabs, pages);
    for (int i = SLAB_PAGES; i--;) move_page(&(ParticlePage *){&pages[i]}, &particles->spare);
}

Particles *particles_create(double step_seconds) {
    Particles *particles = NEW(Particles);
    particles->step_seconds = step_seconds;
    add_spare_pages(particles);
    return particles;
}

void particles_destroy(Particles *particles) {
    mem_aligned_free(particles->sprites.x);
    ARRAY_EACH (slab, particles->slabs) mem_aligned_free(*slab);
    ARRAY_FREE(particles->slabs);
    ARRAY_FREE(particles->kinds);
    ARRAY_FREE(particles->batches);
    free(particles);
}

void particles_clear(Particles *particles) {
    ARRAY_EACH (kind, particles->kinds)
        while (kind->newest) move_page(&kind->newest, &particles->spare);
    particles->count = particles->kinds.count = 0;
}

size_t particles_count(const Particles *particles) { return particles->count; }

/* Returns its place in the kind's newest page. */
static size_t add_particle(Particles *particles, ParticleKind *kind) {
    if (kind->count % PAGE_PARTICLES == 0) {
        if (!particles->spare) add_spare_pages(particles);
        move_page(&particles->spare, &kind->newest);
        memset(kind->newest->last_step, 0, sizeof kind->newest->last_step); /* A step reads it in whole blocks. */
    }
    particles->count++;
    return kind->count++ % PAGE_PARTICLES;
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

/* NULL when too many are in use. */
static ParticleKind *kind_of(Particles *particles, const Emitter *emitter) {
    ParticleKind *unused = NULL;
    ARRAY_EACH (kind, particles->kinds) {
        if (kind->drag == emitter->drag && same_look(&kind->look, &emitter->look)) return kind;
        if (!kind->count && !unused) unused = kind;
    }
    if (!unused) {
        if (particles->kinds.count == MAX_KINDS) return NULL;
        ARRAY_PUSH(particles->kinds, (ParticleKind){0});
        unused = &ARRAY_LAST(particles->kinds);
    }
    set_look(unused, &emitter->look);
    unused->drag = emitter->drag;
    return unused;
}

static Vec2 random_arrow(Rng *random, double angle, double spread, double length) {
    float heading = (float)(angle + spread * (rng_unit(random) - 0.5));
    return (Vec2){cosf(heading) * length, sinf(heading) * length};
}

void particles_emit(Particles *particles, const Emitter *emitter, const Burst *burst) {
    Rng *random = &particles->random;
    size_t count = (size_t)clamp(burst->count + rng_unit(random), 0, (double)(PARTICLES_MAX - particles->count));
    ParticleKind *kind = count ? kind_of(particles, emitter) : NULL;
    if (!kind) return;
    kind->tinted = burst->tint != COLOR_WHITE || (kind->tinted && kind->count);

    double step = particles->step_seconds, angle = fmod(burst->angle, TAU);
    Vec2 origin = place_wrapped(burst->position, particles->wrap);
    while (count--) {
        Vec2 place = origin;
        if (emitter->radius > 0) {
            double distance = emitter->radius * burst->scale * sqrt(rng_unit(random));
            place = vec2_add(place, random_arrow(random, 0, TAU, distance));
        }
        double speed = burst->scale * rng_between(random, emitter->speed.x, emitter->speed.y);
        Vec2 velocity = vec2_add(burst->velocity, random_arrow(random, angle, emitter->spread, speed));
        double life = clamp(rng_between(random, emitter->life.x, emitter->life.y), step, PARTICLE_MAX_LIFE);
        uint32_t steps = (uint32_t)lrint(life / step);
        size_t i = add_particle(particles, kind);
        ParticlePage *page = kind->newest;
        page->x[i] = (float)place.x;
        page->y[i] = (float)place.y;
        page->vx[i] = (float)(velocity.x * step);
        page->vy[i] = (float)(velocity.y * step);
        page->last_step[i] = particles->clock + steps;
        page->life[i] = (float)steps;
        page->scale[i] = (float)burst->scale;
        page->tint[i] = burst->tint;
    }
}

static size_t pages_in_use(const Particles *particles) {
    size_t pages = 0;
    ARRAY_EACH (kind, particles->kinds) pages += (kind->count + PAGE_PARTICLES - 1) / PAGE_PARTICLES;
    return pages;
}

/* After a busy moment, the few pages still in use move to new slabs, and the old ones are given back. */
static void shrink(Particles *particles) {
    __typeof__(particles->slabs) old = particles->slabs;
    particles->slabs = (__typeof__(old)){0};
    particles->spare = NULL;
    add_spare_pages(particles);
    ARRAY_EACH (kind, particles->kinds) {
        for (ParticlePage **link = &kind->newest; *link; link = &(*link)->older) {
            if (!particles->spare) add_spare_pages(particles);
            ParticlePage *page = particles->spare;
            particles->spare = page->older;
            *link = memcpy(page, *link, sizeof *page);
        }
    }
    ARRAY_EACH (slab, old) mem_aligned_free(*slab);
    ARRAY_FREE(old);
}

void particles_step(Particles *particles, Vec2 wrap) {
    particles->clock++;
    particles->wrap = wrap;
    particle_kernels()->weed(particles);
    if (particles->slabs.count > 1 && 8 * pages_in_use(particles) <= particles->slabs.count * SLAB_PAGES)
        shrink(particles);
}
