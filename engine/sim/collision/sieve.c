#include "sim/collision/sieve.h"

#define ROUNDING 0.01 /* In cells. */

Sieve sieve_for(Field field) {
    return (Sieve){.cells_a_unit = {SIEVE_SIDE / field.size.x, SIEVE_SIDE / field.size.y},
                   .reach = MAX_OF(field.size.x, field.size.y) / SIEVE_SIDE};
}

/* A bit for each line of cells within `radius` of `centre`. */
static uint64_t lines_near(double centre, double radius, double cells_a_unit) {
    double low = (centre - radius) * cells_a_unit - ROUNDING, high = (centre + radius) * cells_a_unit + ROUNDING;
    if (high - low >= SIEVE_SIDE - 2 || fabs(low) > SIEVE_FARTHEST) return UINT64_MAX;
    uint32_t first = sieve_line(low), shift = first % SIEVE_SIDE;
    uint64_t lines = (UINT64_C(2) << (sieve_line(high) - first)) - 1;
    return lines << shift | lines >> (SIEVE_SIDE - shift) % SIEVE_SIDE;
}

void sieve_add(Sieve *sieve, const Grid *grid) {
    for (uint32_t i = 0, end = grid->levels.count ? ARRAY_LAST(grid->levels).end : 0; i < end; i++) {
        double radius = grid->radius[i] + sieve->reach;
        uint64_t columns = lines_near(grid->x[i], radius, sieve->cells_a_unit.x);
        for (uint64_t rows = lines_near(grid->y[i], radius, sieve->cells_a_unit.y); rows; rows &= rows - 1)
            sieve->rows[__builtin_ctzll(rows)] |= columns;
    }
}
