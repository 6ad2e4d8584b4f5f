/* When to tick, and how many pixels to draw. Pure arithmetic: the caller reads the clock. */
#pragma once

#include <stdbool.h>

#define LONGEST_FRAME 0.1 /* Seconds. Time past this is dropped, so that a stall is not followed by a rush. */

typedef struct {
    double owed; /* Ticks; 0 to 1 between calls. It is also how far to draw from the last tick but one to the last. */
} TickClock;

int tick_clock_advance(TickClock *clock, double seconds, double speed); /* How many ticks to play now. */
void tick_clock_rest(TickClock *clock); /* While paused: shows the last tick exactly, and resumes from it smoothly. */

/* When the frame after one that was due at `due` is due. It keeps the rhythm, unless that has been lost. */
double next_frame_time(double due, double now, double period);

enum { RESOLUTION_WINDOW = 30 }; /* Frames that are judged together. */

/* A zeroed one starts at full resolution. */
typedef struct {
    int level;
    int frames, slow_frames, roomy_frames; /* In this window. */
    double seconds;                        /* Their cost, added up. */
    double cost_above;                     /* Of a frame at full size, during an unbroken run of steps down. */
    int roomy_windows, calm_windows, rest_windows;
    int setbacks; /* Steps that had to be taken back. Each doubles the wait before the next. */
    bool just_raised;
} Resolution;

double resolution_scale(const Resolution *resolution); /* Of each side, at most 1. */
/* `seconds` is what the frame's pixels cost, and `budget` what they may cost. The scale stays at `least` or above. */
void resolution_note_frame(Resolution *resolution, double seconds, double budget, double least);
