/* What is seen but is neither code nor state, and so outlives a reload. */
#pragma once

#include "sim/world.h"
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
    Particles *particles;
    Shards shards;
    Shake shake;
    Flash flash;
    Rng random;
} Stage;

Stage *stage_create(void);
void stage_destroy(Stage *stage); /* Accepts NULL. */
void stage_clear(Stage *stage);   /* For a new game, or a jump in time. */

void stage_shake(Stage *stage, double strength);
void stage_flash(Stage *stage, Color color, double seconds);
void stage_step(Stage *stage, Field field);                                       /* Once a tick. */
void stage_draw(Stage *stage, DrawList *list, double fraction);                   /* The particles and shards. */
void stage_set_backdrop(const Stage *stage, Backdrop *backdrop, double fraction); /* Its shake and flash. */
