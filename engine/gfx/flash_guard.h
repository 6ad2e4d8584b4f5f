/* Reduced flashing. It looks only at finished pixels, so no way of drawing gets round it.
 *
 * The surface is cut into cells, whose mean colours are compared with those last shown. Where a large area has changed
 * too much, its cells are darkened or lightened toward what they were. Nothing is mixed with an earlier frame, so
 * small things that move stay sharp. A zeroed guard lets its first frame through. */
#pragma once

#include "gfx/types.h"

enum { GUARD_COLUMNS = 64, GUARD_ROWS = 36, GUARD_CHANNELS = 3 };

typedef struct {
    float mean[GUARD_CHANNELS], least[GUARD_CHANNELS]; /* This frame, as drawn. */
    float shown[GUARD_CHANNELS];
} GuardCell;

typedef struct {
    GuardCell cells[GUARD_ROWS][GUARD_COLUMNS];
    bool primed;
} FlashGuard;

/* Each frame: measure every row of cells, judge, and if that returns true, correct every row. */
void flash_guard_measure(FlashGuard *guard, const Surface *surface, int row);
bool flash_guard_judge(FlashGuard *guard, double seconds);
void flash_guard_correct(const FlashGuard *guard, const Surface *surface, int row);
