#include "base/lanes.h"
#include "sim/internal.h"

void pair_list_reset(PairList *pairs, Slot slot_count, size_t limit) {
    pairs->keys.count = pairs->tidy_count = 0;
    pairs->slot_bits = bits_needed(slot_count);
    pairs->limit = limit;
    pairs->overflowed = false;
}

void pair_list_tidy(PairList *pairs) {
    uint64_t *keys = pairs->keys.items;
    size_t kept = pairs->tidy_count;
    for (size_t i = kept, count = pairs->keys.count; i < count; i++) {
        uint64_t a = keys[i] >> 32, b = (uint32_t)keys[i];
        keys[kept] = MIN_OF(a, b) << pairs->slot_bits | MAX_OF(a, b);
        kept += a != b;
    }
    pairs->keys.count = kept;
    keys_sort_unique(&pairs->keys, &pairs->spare, 2 * pairs->slot_bits);
    pairs->tidy_count = pairs->keys.count;
    pairs->overflowed |= pairs->keys.count > pairs->limit;
}

static bool can_go_on(PairList *pairs) {
    if (pairs->keys.count > pairs->tidy_count + pairs->limit) pair_list_tidy(pairs);
    return !pairs->overflowed;
}

/* Writes probe.slot << 32 | slot for each disc in the range that the probe overlaps, and returns how many. It may write
 * GRID_PADDING more. */
typedef size_t Scan(const Grid *grid, uint32_t first, uint32_t end, Disc probe, uint64_t *out);

/* Most runs are short, and a fixed number of steps is easier to foresee than where one ends. */
static inline size_t scan_portable(const Grid *grid, uint32_t first, uint32_t end, Disc probe, uint64_t *out) {
    size_t count = 0;
    do {
        unsigned lanes = 0;
        for (int i = 0; i < GRID_PADDING; i += DOUBLE_LANES) {
            Doubles x = (Doubles)load(grid->x + first + i) - probe.centre.x;
            Doubles y = (Doubles)load(grid->y + first + i) - probe.centre.y;
            Doubles reach = (Doubles)load(grid->radius + first + i) + probe.radius;
            lanes |= signs((Ints)(x * x + y * y <= reach * reach)) << 2 * i;
        }
        lanes &= 0x55U >> 2 * (GRID_PADDING - MIN_OF(end - first, GRID_PADDING));
        /* More than one in a step is rare, unless the crowd is so dense that it is usual. */
        do {
            out[count] = (uint64_t)probe.slot << 32 | (uint32_t)grid->slot[first + __builtin_ctz(lanes | 0x40) / 2];
            count += lanes != 0;
        } while (lanes &= lanes - 1);
        first += GRID_PADDING;
    } while (first < end);
    return count;
}

typedef struct {
    const Grid *grid;
    const Level *level;
    PairList *pairs;
    Scan *scan;
} Target;

INLINE void scan_discs(Target target, uint32_t first, uint32_t end, Disc probe) {
    Keys *keys = &target.pairs->keys;
    ARRAY_RESERVE(*keys, keys->count + (end - first) + GRID_PADDING);
    keys->count += target.scan(target.grid, first, end, probe, keys->items + keys->count);
}

/* A run of cells, which may go round the end of the table. */
INLINE void scan_cells(Target target, uint32_t cell, uint32_t count, Disc probe) {
    const uint32_t *starts = target.grid->cell_starts.items + target.level->first_cell;
    uint32_t size = target.level->mask + 1, end = cell + count;
    scan_discs(target, starts[cell], starts[MIN_OF(end, size)], probe);
    if (end > size) scan_discs(target, starts[0], starts[end - size], probe);
}

static Disc disc_at(const Grid *grid, uint32_t i) {
    return (Disc){.centre = {grid->x[i], grid->y[i]}, .radius = grid->radius[i], .slot = grid->slot[i]};
}

INLINE void probe_plane(Target target, Disc probe) {
    const Level *level = target.level;
    Box box = box_grown((Box){probe.centre, probe.centre}, probe.radius + level->largest_radius);
    Box bounds = target.grid->bounds;
    if (!boxes_meet(box, bounds)) return;
    int64_t column = level_line(level, MAX_OF(box.low.x, bounds.low.x));
    int64_t columns = level_line(level, MIN_OF(box.high.x, bounds.high.x)) - column + 1;
    int64_t row = level_line(level, MAX_OF(box.low.y, bounds.low.y));
    int64_t rows = level_line(level, MIN_OF(box.high.y, bounds.high.y)) - row + 1;
    if ((double)rows * (double)(columns + 8) > level->mask) {
        scan_discs(target, level->first, level->end, probe);
        return;
    }
    for (; rows > 0; rows--) {
        scan_cells(target, level_cell(level, column, row), (uint32_t)columns, probe);
        row++;
    }
}

/* The nearest copy of any disc is across at most one seam on each axis, and that the nearer one. */
INLINE void probe_across_seams(Target target, Disc probe, Vec2 size) {
    Vec2 at = probe.centre;
    double reach = probe.radius + target.level->largest_radius;
    bool across_x = MIN_OF(at.x, size.x - at.x) <= reach, across_y = MIN_OF(at.y, size.y - at.y) <= reach;
    if (!across_x && !across_y) return;
    Vec2 copy = {at.x < size.x / 2 ? at.x + size.x : at.x - size.x, at.y < size.y / 2 ? at.y + size.y : at.y - size.y};
    for (int seams = 1; seams < 4; seams++) {
        if ((seams & 1 && !across_x) || (seams & 2 && !across_y)) continue;
        probe.centre = (Vec2){seams & 1 ? copy.x : at.x, seams & 2 ? copy.y : at.y};
        probe_plane(target, probe);
    }
}

/* Each disc looks only at the rest of its cell, the next cell, and the three below: the others look at it. This is the
 * hottest loop, so it works on copies that can stay in registers. It stops when the list needs attention. */
INLINE uint32_t scan_neighbours(Target target, uint32_t i) {
    const Grid grid = *target.grid;
    const Level level = *target.level;
    const uint32_t *starts = grid.cell_starts.items + level.first_cell;
    Keys *keys = &target.pairs->keys;
    uint64_t *out = keys->items + keys->count, *full = keys->items + keys->capacity;
    for (; i < level.end; i++) {
        uint32_t cell = grid.cell[i] - level.first_cell, below = (cell + level.row_stride - 1) & level.mask;
        if (MAX_OF(cell, below) + 2 > level.mask) break;
        uint32_t row_end = starts[cell + 2], below_first = starts[below], below_end = starts[below + 3];
        uint32_t most_written = row_end - i + below_end - below_first + GRID_PADDING;
        if ((size_t)(full - out) < most_written) break;
        Disc probe = disc_at(&grid, i);
        out += target.scan(&grid, i + 1, row_end, probe, out);
        out += target.scan(&grid, below_first, below_end, probe, out);
    }
    keys->count = out - keys->items;
    return i;
}

INLINE void join_level_with_itself(Target target, Field field) {
    const Grid *grid = target.grid;
    const Level level = *target.level;
    ARRAY_RESERVE(target.pairs->keys, GRID_PADDING);
    for (uint32_t i = level.first; can_go_on(target.pairs) && (i = scan_neighbours(target, i)) < level.end; i++) {
        uint32_t cell = grid->cell[i] - level.first_cell;
        scan_discs(target, i + 1, grid->cell_starts.items[grid->cell[i] + 1], disc_at(grid, i));
        scan_cells(target, (cell + 1) & level.mask, 1, disc_at(grid, i));
        scan_cells(target, (cell + level.row_stride - 1) & level.mask, 3, disc_at(grid, i));
    }
    if (field.edges != EDGES_WRAP) return;
    /* Of a pair across a seam, one is near the left or the top. */
    const double *x = grid->x, *y = grid->y;
    for (uint32_t i = level.first; i < level.end; i++)
        if (MIN_OF(x[i], y[i]) <= 2 * level.largest_radius && can_go_on(target.pairs))
            probe_across_seams(target, disc_at(grid, i), field.size);
}

INLINE void probe_with_level(Target target, const Grid *grid, const Level *level, Field field) {
    for (uint32_t i = level->first; i < level->end && can_go_on(target.pairs); i++) {
        probe_plane(target, disc_at(grid, i));
        if (field.edges == EDGES_WRAP) probe_across_seams(target, disc_at(grid, i), field.size);
    }
}

/* Roughly, in vectors scanned. */
static double cost_of_probing(const Level *probes, const Level *target) {
    double across = 2 * (probes->largest_radius + target->largest_radius) * target->cells_a_unit + 1;
    return (probes->end - probes->first) * (4 + MIN_OF(across * (across + 8), target->mask) / 8);
}

INLINE void join(const Grid *a, const Grid *b, Field field, PairList *pairs, Scan *scan) {
    ARRAY_EACH (of_a, a->levels) {
        ARRAY_EACH (of_b, b->levels) {
            if (of_a == of_b) {
                join_level_with_itself((Target){a, of_a, pairs, scan}, field);
            } else if (a != b || of_a < of_b) {
                bool a_probes = cost_of_probing(of_a, of_b) <= cost_of_probing(of_b, of_a);
                Target target = {a_probes ? b : a, a_probes ? of_b : of_a, pairs, scan};
                probe_with_level(target, a_probes ? a : b, a_probes ? of_a : of_b, field);
            }
        }
    }
}

#if HAVE_AVX2
#include <immintrin.h>

TARGET_AVX2 static inline size_t scan_avx2(const Grid *grid, uint32_t first, uint32_t end, Disc probe, uint64_t *out) {
    /* For each set of lanes, their numbers packed to the front. */
    static const int32_t PACKED[16][4] = {{0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
                                          {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    __m256i high = _mm256_set1_epi64x((int64_t)probe.slot << 32);
    size_t count = 0;
    do {
        __m256d x = _mm256_loadu_pd(grid->x + first) - probe.centre.x;
        __m256d y = _mm256_loadu_pd(grid->y + first) - probe.centre.y;
        __m256d reach = _mm256_loadu_pd(grid->radius + first) + probe.radius;
        unsigned lanes = (unsigned)_mm256_movemask_pd(_mm256_cmp_pd(x * x + y * y, reach * reach, _CMP_LE_OQ));
        lanes &= (1U << MIN_OF(end - first, 4)) - 1;
        __m128 slots = _mm_castsi128_ps(_mm_loadu_si128((const __m128i *)(grid->slot + first)));
        slots = _mm_permutevar_ps(slots, _mm_loadu_si128((const __m128i *)PACKED[lanes]));
        _mm256_storeu_si256((__m256i *)(out + count), _mm256_cvtepu32_epi64(_mm_castps_si128(slots)) | high);
        count += (size_t)__builtin_popcount(lanes);
        first += 4;
    } while (first < end);
    return count;
}

TARGET_AVX2 static void join_avx2(const Grid *a, const Grid *b, Field field, PairList *pairs) {
    join(a, b, field, pairs, scan_avx2);
}
#endif

void grid_join(const Grid *a, const Grid *b, Field field, PairList *pairs) {
#if HAVE_AVX2
    if (simd_level() == SIMD_AVX2) {
        join_avx2(a, b, field, pairs);
        return;
    }
#endif
    join(a, b, field, pairs, scan_portable);
}
