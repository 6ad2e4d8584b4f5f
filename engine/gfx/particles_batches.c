/* Turning particles into sprites. Size and colour follow from age, so they are worked out only for frames shown. */
#include "gfx/particles_store.h"

#define STREAK_SECONDS 0.06

static void reserve_sprites(SpriteColumns *sprites, size_t capacity) {
    if (capacity <= sprites->capacity) return;
    RESIZE_COLUMN(sprites->x, capacity);
    RESIZE_COLUMN(sprites->y, capacity);
    RESIZE_COLUMN(sprites->vx, capacity);
    RESIZE_COLUMN(sprites->vy, capacity);
    RESIZE_COLUMN(sprites->size, capacity);
    RESIZE_COLUMN(sprites->color, capacity);
    sprites->capacity = capacity;
}

static void add_batch(Particles *particles, const ParticleKind *kind) {
    const SpriteColumns *sprites = &particles->sprites;
    size_t first = kind->next_sprite;
    ParticleBatch batch = {pen_of(COLOR_WHITE),
                           {.shape = kind->look.shape,
                            .count = kind->users,
                            .x = sprites->x + first,
                            .y = sprites->y + first,
                            .size = sprites->size + first,
                            .color = sprites->color + first}};
    if (kind->look.shape == SPRITE_STREAK) {
        batch.sprites.vx = sprites->vx + first;
        batch.sprites.vy = sprites->vy + first;
        batch.sprites.trail = 1;
    }
    batch.pen.layer = kind->look.layer;
    batch.pen.blend = kind->look.blend;
    batch.pen.wrap = kind->look.layer < LAYER_HUD;
    ARRAY_PUSH(particles->batches, batch);
}

static void fill_sprites(Particles *particles, float to_come) {
    SpriteColumns sprites = particles->sprites;
    float longest_trail = (float)(STREAK_SECONDS / particles->step_seconds);
    for (size_t i = 0; i < particles->count; i++) {
        ParticleTraits traits = particles->traits[i];
        ParticleKind *kind = &particles->kinds.items[traits.kind];
        size_t sprite = kind->next_sprite++;
        float stepped = traits.life - (float)(particles->last_step[i] - particles->clock);
        float back = MIN_OF(to_come, stepped), lived = stepped - back, age = lived / traits.life;
        sprites.x[sprite] = particles->x[i] - particles->vx[i] * back;
        sprites.y[sprite] = particles->y[i] - particles->vy[i] * back;
        sprites.size[sprite] = traits.scale * (kind->look.first_size * (1 - age) + kind->look.last_size * age);
        Color color = kind->ramp[(int)(age * (RAMP_SIZE - 1))];
        sprites.color[sprite] = traits.tint == COLOR_WHITE ? color : color_tinted(color, traits.tint);
        if (kind->look.shape == SPRITE_STREAK) {
            float trail = MIN_OF(lived, longest_trail); /* Never back past where it was born. */
            sprites.vx[sprite] = particles->vx[i] * trail;
            sprites.vy[sprite] = particles->vy[i] * trail;
        }
    }
}

const ParticleBatch *particles_batches(Particles *particles, double fraction, size_t *count) {
    reserve_sprites(&particles->sprites, particles->capacity);
    particles->batches.count = 0;
    size_t sprite_count = 0;
    ARRAY_EACH (kind, particles->kinds) {
        kind->next_sprite = sprite_count;
        sprite_count += kind->users;
        if (kind->users) add_batch(particles, kind);
    }
    fill_sprites(particles, (float)(1 - clamp(fraction, 0, 1)));
    *count = particles->batches.count;
    return particles->batches.items;
}
