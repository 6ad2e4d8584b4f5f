/* A particle's place, size and colour, from its age. */
#pragma once

#include "base/lanes.h"
#include "stage/particles/kernels.h"

/* Handed from loop to loop over one page. Several short loops keep the processor busier than one long one. */
typedef struct {
    float lived[PAGE_PARTICLES], speed_lost[PAGE_PARTICLES];
    int32_t ramp_place[PAGE_PARTICLES];
} Ages;

INLINE Floats load_floats(const float *from) { return (Floats)load(from); }
INLINE void store_floats(float *to, Floats value) { store(to, (Words)value); }

/* 1 - 2^-halvings, to a millionth of itself however small that is: slight drag multiplies it by a long glide. */
INLINE Floats share_lost(Floats halvings) {
    halvings = lesser(halvings, floats(MOST_HALVINGS));
    Ints whole = truncated(halvings);
    Floats part = halvings - to_floats(whole), left = (Floats)((127 - (Words)whole) << 23);
    Floats lost_in_part =
        part *
        (0.69314718F + part * (-0.24021896F + part * (0.05542027F + part * (-0.00935283F + part * 0.00100434F))));
    return 1 - left + left * lost_in_part;
}

/* Adding the large number rounds to a whole one, which not every instruction set has a quick way to do. */
INLINE Floats wrapped(Floats place, float size, float per_size) {
    return place - (place * per_size - 0.5F + 0x1.8p23F - 0x1.8p23F) * size;
}

INLINE void size_by_age(const ParticlePage *page, size_t count, Flight flight, Ages *ages, float *size) {
    for (size_t i = 0; i < count; i += LANES) {
        Floats life = load_floats(page->life + i);
        Floats stepped = life - to_floats((Ints)(load(page->last_step + i) - flight.clock));
        Floats lived = stepped - lesser(floats(flight.to_come), stepped), age = lived / life;
        store_floats(size + i, load_floats(page->scale + i) * (flight.first_size + flight.growth * age));
        store_floats(ages->lived + i, lived);
        store(ages->ramp_place + i, (Words)truncated(age * (float)(RAMP_SIZE - 1)));
    }
}

INLINE void place_by_age(const ParticlePage *page, size_t count, Flight flight, Ages *ages, float *x, float *y) {
    for (size_t i = 0; i < count; i += LANES)
        store_floats(ages->speed_lost + i, share_lost(load_floats(ages->lived + i) * flight.halvings));
    for (size_t i = 0; i < count; i += LANES) {
        Floats flown = flight.glide * load_floats(ages->speed_lost + i);
        Floats across = load_floats(page->x + i) + load_floats(page->vx + i) * flown;
        Floats down = load_floats(page->y + i) + load_floats(page->vy + i) * flown;
        store_floats(x + i, wrapped(across, flight.width, flight.per_width));
        store_floats(y + i, wrapped(down, flight.height, flight.per_height));
    }
}

INLINE void color_by_age(const ParticlePage *restrict page, size_t count, const ParticleKind *restrict kind,
                         const Ages *restrict ages, Color *restrict colors) {
    for (size_t i = 0; i < count; i++) colors[i] = kind->ramp[ages->ramp_place[i]];
    if (!kind->tinted) return;
    for (size_t i = 0; i < count; i += LANES) {
        Halves color = (Halves)load(colors + i), tint = (Halves)load(page->tint + i);
        Halves low = (color & 255) * (tint & 255) + 128, high = (color >> 8) * (tint >> 8) + 128;
        store(colors + i, (Words)((low + (low >> 8)) >> 8 | ((high + (high >> 8)) & 0xff00))); /* As color_tinted. */
    }
}

INLINE void add_trails(const ParticlePage *page, size_t count, Flight flight, const Ages *ages, float *vx, float *vy) {
    for (size_t i = 0; i < count; i += LANES) {
        Floats steps = lesser(load_floats(ages->lived + i), floats(flight.longest_trail)); /* Never past its birth. */
        Floats trail = steps * (1 - load_floats(ages->speed_lost + i));
        store_floats(vx + i, load_floats(page->vx + i) * trail);
        store_floats(vy + i, load_floats(page->vy + i) * trail);
    }
}

/* Pages run from new to old, and sprites from old to new. */
static void fill_sprites(const ParticleKind *kind, Flight flight, SpriteColumns to, size_t first) {
    size_t at = first + kind->count, count = newest_page_count(kind);
    for (const ParticlePage *page = kind->newest; page; page = page->older) {
        Ages ages;
        at -= count;
        size_by_age(page, count, flight, &ages, to.size + at);
        place_by_age(page, count, flight, &ages, to.x + at, to.y + at);
        color_by_age(page, count, kind, &ages, to.color + at);
        if (kind->look.shape == SPRITE_STREAK) add_trails(page, count, flight, &ages, to.vx + at, to.vy + at);
        count = PAGE_PARTICLES;
    }
}
