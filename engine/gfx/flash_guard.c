#include "gfx/flash_guard.h"

#include "gfx/paint/painter.h"

/* Any cell may change by this many levels of 255 in a second, and a large area by as much again on average.
 * That holds for broad changes and, separately, for isolated ones. */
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
        ChannelSums tally = painter->tally(surface, area);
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

static float median(float a, float b, float c) { return MAX_OF(MIN_OF(a, b), MIN_OF(MAX_OF(a, b), c)); }

/* The part of a change that a cell shares with its neighbours. A median keeps the edges of large shapes. */
static void find_broad(Field broad, Field change) {
    Field across;
    for (int y = 0; y < GUARD_ROWS; y++)
        for (int x = 0; x < GUARD_COLUMNS; x++)
            across[y][x] =
                median(change[y][MAX_OF(x - 1, 0)], change[y][x], change[y][MIN_OF(x + 1, GUARD_COLUMNS - 1)]);
    for (int y = 0; y < GUARD_ROWS; y++)
        for (int x = 0; x < GUARD_COLUMNS; x++)
            broad[y][x] = median(across[MAX_OF(y - 1, 0)][x], across[y][x], across[MIN_OF(y + 1, GUARD_ROWS - 1)][x]);
}

/* Takes back from what is shown the part of `change` that is too fast. True if there is any. */
static bool hold_back(FlashGuard *guard, int channel, Field change, float allowed) {
    Field excess, crowding;
    float total = 0, budget = allowed * WINDOW_CELLS;
    for (int y = 0; y < GUARD_ROWS; y++)
        for (int x = 0; x < GUARD_COLUMNS; x++) total += excess[y][x] = MAX_OF(fabsf(change[y][x]) - allowed, 0);
    if (total <= budget) return false;
    memcpy(crowding, excess, sizeof crowding);
    for (int largest = 0; largest <= 1; largest++) {
        sweep(crowding, REACH_ACROSS, 0, largest);
        sweep(crowding, 0, REACH_DOWN, largest);
    }
    bool held = false;
    for (int y = 0; y < GUARD_ROWS; y++) {
        for (int x = 0; x < GUARD_COLUMNS; x++) {
            if (crowding[y][x] <= budget) continue;
            float *shown = &guard->cells[y][x].shown[channel];
            *shown =
                (float)clamp(*shown - copysignf(excess[y][x], change[y][x]) * (1 - budget / crowding[y][x]), 0, 255);
            held = true;
        }
    }
    return held;
}

/* Isolated changes are judged apart, so that small things move freely while a flash is being held back. */
static bool judge_channel(FlashGuard *guard, int channel, float allowed) {
    Field change, broad;
    for (int y = 0; y < GUARD_ROWS; y++) {
        for (int x = 0; x < GUARD_COLUMNS; x++) {
            GuardCell *cell = &guard->cells[y][x];
            change[y][x] = guard->primed ? cell->mean[channel] - cell->shown[channel] : 0;
            cell->shown[channel] = cell->mean[channel];
        }
    }
    find_broad(broad, change);
    for (int y = 0; y < GUARD_ROWS; y++)
        for (int x = 0; x < GUARD_COLUMNS; x++) change[y][x] -= broad[y][x];
    bool held = hold_back(guard, channel, broad, allowed);
    return hold_back(guard, channel, change, allowed) || held;
}

bool flash_guard_judge(FlashGuard *guard, double seconds) {
    float allowed = (float)(LEVELS_PER_SECOND * clamp(seconds, SHORTEST_FRAME, LONGEST_FRAME));
    bool held = false;
    for (int channel = 0; channel < GUARD_CHANNELS; channel++) held |= judge_channel(guard, channel, allowed);
    guard->primed = true;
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
            levels.gain[i] = mean < 255 ? (255 - shown) / (255 - mean) : 1;
            levels.offset[i] = 255 * (1 - levels.gain[i]);
        }
    }
    return levels;
}

void flash_guard_correct(const FlashGuard *guard, const Surface *surface, int row) {
    const Painter *painter = painter_best();
    for (int column = 0; column < GUARD_COLUMNS; column++) {
        const GuardCell *cell = &guard->cells[row][column];
        bool held = false;
        for (int i = 0; i < GUARD_CHANNELS; i++) held |= cell->shown[i] != cell->mean[i];
        if (held) painter->adjust(surface, cell_area(surface, column, row), levels_for(cell));
    }
}
