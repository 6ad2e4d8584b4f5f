/* A moment in which ticks are shown more slowly. It runs by the wall clock, so it ends whatever the game does. */
#pragma once

#define SLOW_MOTION_LEAST_SPEED 0.05
#define SLOW_MOTION_MOST_SECONDS 5.0
#define SLOW_MOTION_MOST_HOLD 0.5

/* Still for `hold` seconds, then from `speed` back up to 1 in `seconds` more. A zeroed one is over. */
typedef struct {
    double speed, seconds, hold;
    double elapsed;
} SlowMotion;

/* Lets `seconds` go by, and returns how much of the game to show in them. It lasts for `share` of its length. */
double slow_motion_pass(SlowMotion *motion, double seconds, double share);
