/* Pieces of a broken outline, which drift, turn and fade. Like particles, they are only seen. */
#pragma once

#include "base/memory.h"
#include "base/random.h"
#include "gfx/draw_list.h"

enum { SHARDS_MAX = 16384, SHARDS_PER_OUTLINE = 48, TRACED_POINTS = 20 };

typedef struct {
    Vec2 middle, velocity;
    double half_length, angle, spin;
    double age, life; /* Seconds. */
    double width;
    Color color;
    int layer;
    Blend blend;
} Shard;

/* Zeroed, it is empty. Release `pieces` with ARRAY_FREE. */
typedef struct {
    ARRAY(Shard) pieces;
    Rng random;
    double last_step; /* Seconds. */
} Shards;

typedef struct {
    Pen pen;            /* As the outline was drawn. */
    Vec2 velocity;      /* Of the whole. */
    Vec2 life, speed;   /* Each from x to y. The speed is outward. */
    double spin;        /* The most, either way. */
    const Image *image; /* If it has no outline. */
    bool own_colors;    /* The image's, tinted by the pen. */
} Shatter;

/* A piece for each edge of a closed outline, or for each few edges of a fine one. Drops what does not fit. */
void shards_add(Shards *shards, const Shatter *shatter, const Vec2 *points, size_t count);
void shards_add_image(Shards *shards, Shatter shatter);      /* Traces an outline first. */
void shards_step(Shards *shards, double seconds, Vec2 wrap); /* `wrap` as for place_wrapped. */
void shards_draw(const Shards *shards, DrawList *list, double fraction);
