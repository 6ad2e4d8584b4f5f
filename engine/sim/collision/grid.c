#include "sim/collision/grid.h"

enum { SIZE_CLASSES = 64, SMALLEST_EXPONENT = -7, CLASSES_IN_LEVEL = 2, FEWEST_CELLS = 16, LOOK_AHEAD = 32 };
static const double SMALLEST_CELL = 0x1p-6;

/* Each class holds radii twice those of the one below. */
static int size_class(double radius) {
    uint64_t bits;
    memcpy(&bits, &radius, sizeof bits);
    int exponent = (int)(bits >> 52 & 0x7ff) - 1023 - SMALLEST_EXPONENT;
    return MIN_OF(MAX_OF(exponent, 0), SIZE_CLASSES - 1);
}

static void add_level(Grid *grid, uint32_t count, double largest_radius) {
    Level level = {.largest_radius = largest_radius};
    if (grid->levels.count) {
        const Level *last = &ARRAY_LAST(grid->levels);
        level.first = last->end;
        level.first_cell = last->first_cell + last->mask + 1;
    }
    level.end = level.first + count;
    level.mask = (1U << bits_needed(MAX_OF(count + count / 4, FEWEST_CELLS) - 1)) - 1;
    level.row_stride = (uint32_t)(level.mask * 0.381966) | 1; /* The golden section spreads rows most evenly. */
    level.cells_a_unit = 1 / (MAX_OF(2 * largest_radius, SMALLEST_CELL) * BOUND_SLACK);
    ARRAY_PUSH(grid->levels, level);
}

/* Also leaves each disc's level in disc_cell. */
static void plan_mixed_levels(Grid *grid, const Disc *discs, size_t count) {
    uint32_t counts[SIZE_CLASSES] = {0}, level_of[SIZE_CLASSES];
    double largest[SIZE_CLASSES] = {0};
    for (size_t i = 0; i < count; i++) {
        int rank = size_class(discs[i].radius);
        grid->disc_cell[i] = rank;
        counts[rank]++;
        largest[rank] = MAX_OF(largest[rank], discs[i].radius);
    }
    for (int top = SIZE_CLASSES - 1; top >= 0; top--) {
        if (!counts[top]) continue;
        uint32_t members = 0;
        for (int rank = top; rank >= 0 && rank > top - CLASSES_IN_LEVEL; rank--) {
            members += counts[rank];
            counts[rank] = 0;
            level_of[rank] = (uint32_t)grid->levels.count;
        }
        add_level(grid, members, largest[top]);
    }
    for (size_t i = 0; i < count; i++) grid->disc_cell[i] = level_of[grid->disc_cell[i]];
}

static void plan_levels(Grid *grid, const Disc *discs, size_t count) {
    double smallest = INFINITY, largest = 0;
    Box bounds = BOX_EMPTY;
    for (size_t i = 0; i < count; i++) {
        smallest = MIN_OF(smallest, discs[i].radius);
        largest = MAX_OF(largest, discs[i].radius);
        bounds = box_with(bounds, discs[i].centre);
        grid->disc_cell[i] = 0;
    }
    grid->bounds = bounds;
    if (largest <= smallest * (1 << CLASSES_IN_LEVEL)) add_level(grid, (uint32_t)count, largest);
    else plan_mixed_levels(grid, discs, count);
}

static void free_columns(Grid *grid) {
    free(grid->x);
    free(grid->y);
    free(grid->radius);
    free(grid->slot);
    free(grid->cell);
    free(grid->disc_cell);
}

static void reserve_columns(Grid *grid, size_t count) {
    if (count + GRID_PADDING <= grid->capacity) return;
    free_columns(grid);
    size_t capacity = grid->capacity = 2 * count + GRID_PADDING;
    grid->x = mem_zeroed(capacity, sizeof *grid->x);
    grid->y = mem_zeroed(capacity, sizeof *grid->y);
    grid->radius = mem_zeroed(capacity, sizeof *grid->radius);
    grid->slot = mem_zeroed(capacity, sizeof *grid->slot);
    grid->cell = mem_zeroed(capacity, sizeof *grid->cell);
    grid->disc_cell = mem_zeroed(capacity, sizeof *grid->disc_cell);
}

/* Leaves each cell's entry in the table at its end. */
static void count_discs(Grid *grid, const Disc *discs, size_t count) {
    size_t cell_count = ARRAY_LAST(grid->levels).first_cell + ARRAY_LAST(grid->levels).mask + 1;
    ARRAY_RESERVE(grid->cell_starts, cell_count + 1);
    uint32_t *starts = memset(grid->cell_starts.items, 0, (cell_count + 1) * sizeof *starts), *cells = grid->disc_cell;
    for (size_t i = 0; i < count; i++) {
        const Level *level = &grid->levels.items[cells[i]];
        cells[i] = level->first_cell +
                   level_cell(level, level_line(level, discs[i].centre.x), level_line(level, discs[i].centre.y));
    }
    for (size_t i = 0; i < count; i++) starts[cells[i]]++;
    uint32_t total = 0;
    for (size_t cell = 0; cell <= cell_count; cell++) starts[cell] = total += starts[cell];
}

void grid_build(Grid *grid, const Disc *discs, size_t count) {
    grid->levels.count = 0;
    if (!count) return;
    reserve_columns(grid, count);
    plan_levels(grid, discs, count);
    count_discs(grid, discs, count);
    /* One narrow column is scattered and the rest gathered, which is kinder to the cache. */
    const Grid columns = *grid;
    uint32_t *order = columns.cell;
    for (uint32_t i = 0; i < count; i++) order[--columns.cell_starts.items[columns.disc_cell[i]]] = i;
    for (size_t at = 0; at < count; at++) {
        uint32_t later = order[MIN_OF(at + LOOK_AHEAD, count - 1)];
        __builtin_prefetch(&discs[later].centre);
        __builtin_prefetch(&discs[later].slot);
        __builtin_prefetch(&columns.disc_cell[later]);
        const Disc *disc = &discs[order[at]];
        columns.x[at] = disc->centre.x;
        columns.y[at] = disc->centre.y;
        columns.radius[at] = disc->radius;
        columns.slot[at] = disc->slot;
        columns.cell[at] = columns.disc_cell[order[at]];
    }
}

void grid_free(Grid *grid) {
    free_columns(grid);
    ARRAY_FREE(grid->levels);
    ARRAY_FREE(grid->cell_starts);
}
