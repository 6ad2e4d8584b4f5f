#include "gfx/flash_guard.h"

#include "gfx/paint/painter.h"

/* Any cell may change by this many levels of 255 in a second, and a large area by as much again on average. */
#define LEVELS_PER_SECOND 180.0
#define SHORTEST_FRAME (1.0 / 360)
#define LONGEST_FRAME (1.0 / 20) /* A stall must not save up for a flash. */

/* A large area is a third of the surface each way. */
enum { REACH_ACROSS = GUARD_COLUMNS / 6, REACH_DOWN = GUARD_ROWS / 6 };
enum { WINDOW_CELLS = (2 * REACH_ACROSS + 1) * (2 * REACH_DOWN + 1) };

typedef float Field[GUARD_ROWS][GUARD_COLUMNS];

static Area cell_area(const Surface *surface, int column, int row) {
    return (Area){column * surface->width / GUARD_COLUMNS, row * surface->height / GUARD_ROWS,
                  (column + 1) * surface->width / GUARD_COLUMNS, (row + 1) * surface->height / GUARD_ROWS};
}

void flash_guard_measure(FlashGuard *guard, const Surface *surface, int row) {
    const Painter *painter = painter_best();
    for (int column = 0; column < GUARD_COLUMNS; column++) {
        Area area = cell_area(surface, column, row);
        if (area_empty(area)) continue;
        Tally tally = painter->tally(surface, area);
        GuardCell *cell = &guard->cells[row][column];
        for (int i = 0; i < GUARD_CHANNELS; i++) {
            cell->mean[i] = (float)tally.sums[i] / (float)((area.right - area.left) * (area.bottom - area.top));
            cell->least[i] = tally.least >> 8 * i & 255;
        }
    }
}

/* Replaces each value by the sum, or the largest, of those in the window about it. */
static void sweep(Field field, int across, int down, bool largest) {
    Field result = {{0}};
    for (int y = 0; y < GUARD_ROWS; y++) {
        for (int other = MAX_OF(y - down, 0); other <= MIN_OF(y + down, GUARD_ROWS - 1); other++) {
            for (int step = -across; step <= across; step++) {
                for (int x = MAX_OF(-step, 0); x < GUARD_COLUMNS - MAX_OF(step, 0); x++) {
                    float value = field[other][x + step];
                    result[y][x] = largest ? MAX_OF(result[y][x], value) : result[y][x] + value;
                }
            }
        }
    }
    memcpy(field, result, sizeof result);
}

static float largest_change(const GuardCell *cell) {
    float change = 0;
    for (int i = 0; i < GUARD_CHANNELS; i++) change = MAX_OF(change, fabsf(cell->mean[i] - cell->shown[i]));
    return change;
}

/* Lets through all of a change up to `allowed`, and `share` of the rest. True if it held some back. */
static bool follow(GuardCell *cell, float allowed, float share) {
    float change = largest_change(cell);
    bool held = share < 1 && change > allowed;
    float progress = held ? (allowed + share * (change - allowed)) / change : 1;
    for (int i = 0; i < GUARD_CHANNELS; i++)
        cell->shown[i] = held ? cell->shown[i] + progress * (cell->mean[i] - cell->shown[i]) : cell->mean[i];
    return held;
}

bool flash_guard_judge(FlashGuard *guard, double seconds) {
    float allowed = (float)(LEVELS_PER_SECOND * clamp(seconds, SHORTEST_FRAME, LONGEST_FRAME));
    Field excess;
    for (int y = 0; y < GUARD_ROWS; y++)
        for (int x = 0; x < GUARD_COLUMNS; x++)
            excess[y][x] = guard->primed ? MAX_OF(largest_change(&guard->cells[y][x]) - allowed, 0) : 0;
    guard->primed = true;
    for (int largest = 0; largest <= 1; largest++) {
        sweep(excess, REACH_ACROSS, 0, largest);
        sweep(excess, 0, REACH_DOWN, largest);
    }
    bool held = false;
    float budget = allowed * WINDOW_CELLS;
    for (int y = 0; y < GUARD_ROWS; y++)
        for (int x = 0; x < GUARD_COLUMNS; x++)
            held |= follow(&guard->cells[y][x], allowed, budget / MAX_OF(excess[y][x], budget));
    return held;
}

/* Light that the whole cell shares is taken away first, as that leaves the contrast of what is on it. */
static Levels levels_for(const GuardCell *cell) {
    Levels levels;
    for (int i = 0; i < GUARD_CHANNELS; i++) {
        float mean = cell->mean[i], shown = cell->shown[i], shared = MIN_OF(cell->least[i], mean - shown);
        if (shown < mean) {
            levels.gain[i] = shown / MAX_OF(mean - shared, 1e-3F);
            levels.offset[i] = -shared * levels.gain[i];
        } else {
            levels.gain[i] = (255 - shown) / MAX_OF(255 - mean, 1e-3F);
            levels.offset[i] = 255 * (1 - levels.gain[i]);
        }
    }
    return levels;
}

void flash_guard_correct(const FlashGuard *guard, const Surface *surface, int row) {
    const Painter *painter = painter_best();
    for (int column = 0; column < GUARD_COLUMNS; column++) {
        const GuardCell *cell = &guard->cells[row][column];
        if (largest_change(cell) > 0) painter->adjust(surface, cell_area(surface, column, row), levels_for(cell));
    }
}
