/* The inside of a Stage: what is seen but is neither code nor state, and so outlives a reload. */
#pragma once

#include "game/draw/visuals.h"
#include "gfx/image.h"
#include "stage/particles/particles.h"
#include "stage/shards.h"

/* The view is knocked one way and rings down, as a struck thing does. */
typedef struct {
    double strength, phase;
    Vec2 direction;
    Vec2 before, now; /* The offset at each end of the last tick. */
} Shake;

typedef struct {
    Color color;
    double seconds, age;
} Flash;

typedef struct {
    Image image;
    uint64_t file_hash;
    ImageSource source; /* Without its bytes. */
    int users;
} CachedImage;

struct Stage {
    Particles *particles;
    Shards shards;
    Shake shake;
    Flash flash;
    Rng random;
    ARRAY(CachedImage *) images;
};

void stage_shake(Stage *stage, double strength);
void stage_flash(Stage *stage, Color color, double seconds);
/* Adds the particles and shards, and sets the list's shake and flash. */
void stage_draw(Stage *stage, DrawList *list, double fraction);

/* Decodes it, unless an equal one is in use. NULL on failure. Release each before the stage is destroyed. */
const Image *stage_image(Stage *stage, const ImageSource *source, uint64_t file_hash, Error *error);
void stage_release_image(Stage *stage, const Image *image); /* Accepts NULL. */
