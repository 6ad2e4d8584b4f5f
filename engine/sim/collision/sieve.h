/* Where a few discs are, coarsely, so that a crowd which is tested only against those need hardly be looked at. The
 * plane is folded into one small bitmap, with the field as its period, so a seam is nothing special. */
#pragma once

#include "sim/collision/grid.h"

enum { SIEVE_SIDE = 64 };
#define SIEVE_FARTHEST 0x1p29 /* In cells. */

typedef struct {
    Vec2 cells_a_unit;
    double reach; /* Of the bodies that it can tell about. */
    uint64_t rows[SIEVE_SIDE];
} Sieve;

Sieve sieve_for(Field field);
void sieve_add(Sieve *sieve, const Grid *grid);

/* The offset makes the cast round down. */
static inline uint32_t sieve_line(double cells) { return (uint32_t)(int32_t)(cells + 2 * SIEVE_FARTHEST); }

/* False only if nothing within `reach` of that place touches a disc. */
static inline bool sieve_may_touch(const Sieve *sieve, Vec2 place, double reach) {
    Vec2 cells = {place.x * sieve->cells_a_unit.x, place.y * sieve->cells_a_unit.y};
    if (reach > sieve->reach || fabs(cells.x) + fabs(cells.y) > SIEVE_FARTHEST) return true;
    return sieve->rows[sieve_line(cells.y) % SIEVE_SIDE] >> sieve_line(cells.x) % SIEVE_SIDE & 1;
}
