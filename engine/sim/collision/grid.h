/* Finds the discs that overlap. Discs of like size share a level, whose cells fit them. A level's endless plane of
 * cells is folded into one table, so that neither a vast field nor a far body makes the cells coarse. */
#pragma once

#include "base/sort.h"
#include "sim/shapes/box.h"
#include "sim/world.h"

typedef struct {
    Vec2 centre; /* Inside the field, if that wraps. */
    double radius;
    Slot slot;
} Disc;

typedef struct {
    uint32_t first, end;       /* Its discs. */
    uint32_t first_cell, mask; /* Its part of the table, which is a power of two long. */
    uint32_t row_stride;
    double largest_radius, cells_a_unit;
} Level;

typedef struct {
    ARRAY(Level) levels;
    ARRAY(uint32_t) cell_starts;
    Box bounds; /* Of the centres. */
    size_t capacity;
    double *x, *y, *radius; /* In order of cell. */
    Slot *slot;
    uint32_t *cell;
    uint32_t *disc_cell; /* Working space, in the order given. */
} Grid;

/* Pairs of slots as a << slot_bits | b, where a < b. */
typedef struct {
    Keys keys, spare;
    int slot_bits;
    size_t tidy_count; /* Keys from here on are still as the scan wrote them. */
    size_t limit;
    bool overflowed;
} PairList;

void pair_list_reset(PairList *pairs, Slot slot_count, size_t limit);
void pair_list_tidy(PairList *pairs); /* Sorts it, drops repeats, and checks the limit. */

void grid_build(Grid *grid, const Disc *discs, size_t count);
void grid_free(Grid *grid);
/* Adds each pair of overlapping discs, one from each grid. The grids may be the same. */
void grid_join(const Grid *a, const Grid *b, Field field, PairList *pairs);

static inline int64_t level_line(const Level *level, double coordinate) {
    return (int64_t)(coordinate * level->cells_a_unit);
}

static inline uint32_t level_cell(const Level *level, int64_t column, int64_t row) {
    return (uint32_t)((uint64_t)column + (uint64_t)row * level->row_stride) & level->mask;
}

enum { GRID_PADDING = 4 }; /* A vector may be read from the last disc. */
