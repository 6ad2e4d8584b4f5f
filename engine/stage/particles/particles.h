/* Sparks, smoke and the like. They are only seen, so they have random numbers of their own and are never saved.
 * Lengths are in field units and time in seconds. */
#pragma once

#include "gfx/draw_list.h"

enum { PARTICLES_MAX = 1 << 20, PARTICLE_MAX_COLORS = 16 };
#define PARTICLE_MAX_LIFE 3600.0

typedef struct Particles Particles;

typedef struct {
    Color colors[PARTICLE_MAX_COLORS]; /* Passed through in the course of a life. */
    int color_count;                   /* 1 or more. */
    float first_size, last_size;
    SpriteShape shape;
    Blend blend;
    int layer;
} ParticleLook;

/* Nothing keeps a pointer to one: particles live on when their emitter changes or goes. */
typedef struct {
    Vec2 life, speed; /* Each from x to y. */
    double spread;    /* The width of the cone, in radians. */
    double radius;    /* They start anywhere within this distance. */
    double drag;      /* The share of velocity lost each second. */
    ParticleLook look;
} Emitter;

typedef struct {
    Vec2 position, velocity;
    double angle;
    double count; /* A fraction is a chance of one more. */
    double scale; /* Of speed, radius and size. */
    Color tint;
} Burst;

/* `wrap` is the size of a field that wraps, or else zero. */
static inline Vec2 place_wrapped(Vec2 place, Vec2 wrap) {
    if (wrap.x <= 0 || wrap.y <= 0) return place;
    return (Vec2){place.x - floor(place.x / wrap.x) * wrap.x, place.y - floor(place.y / wrap.y) * wrap.y};
}

Particles *particles_create(double step_seconds);
void particles_destroy(Particles *particles);
void particles_clear(Particles *particles);
size_t particles_count(const Particles *particles);

void particles_emit(Particles *particles, const Emitter *emitter, const Burst *burst); /* Drops what does not fit. */
void particles_step(Particles *particles, Vec2 wrap);

/* The particles that share a look. */
typedef struct {
    Pen pen;
    SpriteBatch sprites;
} ParticleBatch;
/* Places, sizes and colours `fraction` of the way through the last step. Borrowed until the next such call. */
const ParticleBatch *particles_batches(Particles *particles, double fraction, size_t *count);
