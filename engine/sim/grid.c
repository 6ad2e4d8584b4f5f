#include "sim/grid.h"

enum { SIZE_CLASSES = 64, SMALLEST_EXPONENT = -7, CLASSES_IN_LEVEL = 2, CELLS_FOR_EACH_DISC = 2, FEWEST_CELLS = 16 };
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
    level.mask = (1U << bits_needed(MAX_OF(CELLS_FOR_EACH_DISC * count, FEWEST_CELLS) - 1)) - 1;
    level.row_stride = (uint32_t)(level.mask * 0.381966) | 1; /* The golden section spreads rows most evenly. */
    level.cells_a_unit = 1 / (MAX_OF(2 * largest_radius, SMALLEST_CELL) * BOUND_SLACK);
    ARRAY_PUSH(grid->levels, level);
}

/* Also leaves each disc's level in its `cell`. */
static void plan_mixed_levels(Grid *grid, Disc *discs, size_t count) {
    uint32_t counts[SIZE_CLASSES] = {0}, level_of[SIZE_CLASSES];
    double largest[SIZE_CLASSES] = {0};
    for (size_t i = 0; i < count; i++) {
        int class = size_class(discs[i].radius);
        discs[i].cell = class;
        counts[class]++;
        largest[class] = MAX_OF(largest[class], discs[i].radius);
    }
    for (int top = SIZE_CLASSES - 1; top >= 0; top--) {
        if (!counts[top]) continue;
        uint32_t members = 0;
        for (int class = top; class >= 0 && class > top - CLASSES_IN_LEVEL; class --) {
            members += counts[class];
            counts[class] = 0;
            level_of[class] = (uint32_t)grid->levels.count;
        }
        add_level(grid, members, largest[top]);
    }
    for (size_t i = 0; i < count; i++) discs[i].cell = level_of[discs[i].cell];
}

static void plan_levels(Grid *grid, Disc *discs, size_t count) {
    double smallest = INFINITY, largest = 0;
    Box bounds = BOX_EMPTY;
    for (size_t i = 0; i < count; i++) {
        smallest = MIN_OF(smallest, discs[i].radius);
        largest = MAX_OF(largest, discs[i].radius);
        bounds = box_with(bounds, discs[i].centre);
        discs[i].cell = 0;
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
}

void grid_build(Grid *grid, Disc *discs, size_t count) {
    grid->levels.count = 0;
    if (!count) return;
    plan_levels(grid, discs, count);
    reserve_columns(grid, count);
    size_t cell_count = ARRAY_LAST(grid->levels).first_cell + ARRAY_LAST(grid->levels).mask + 1;
    ARRAY_RESERVE(grid->cell_starts, cell_count + 1);
    uint32_t *starts = memset(grid->cell_starts.items, 0, (cell_count + 1) * sizeof *starts);
    for (Disc *disc = discs; disc < discs + count; disc++) {
        const Level *level = &grid->levels.items[disc->cell];
        disc->cell =
            level->first_cell + level_cell(level, level_line(level, disc->centre.x), level_line(level, disc->centre.y));
        starts[disc->cell]++;
    }
    uint32_t total = 0;
    for (size_t cell = 0; cell <= cell_count; cell++) starts[cell] = total += starts[cell];
    for (const Disc *disc = discs; disc < discs + count; disc++) {
        uint32_t at = --starts[disc->cell];
        grid->x[at] = disc->centre.x;
        grid->y[at] = disc->centre.y;
        grid->radius[at] = disc->radius;
        grid->slot[at] = disc->slot;
        grid->cell[at] = disc->cell;
    }
}

void grid_free(Grid *grid) {
    free_columns(grid);
    ARRAY_FREE(grid->levels);
    ARRAY_FREE(grid->cell_starts);
}
