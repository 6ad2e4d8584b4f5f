#include "sim/shapes/shape.h"

static int cells_across(int pixels, int level) { return ((pixels - 1) >> level) + 1; }

Cover mask_cover(const Mask *mask, int level, int column, int row) {
    if (column << level >= mask->width || row << level >= mask->height) return COVER_EMPTY;
    size_t at = (size_t)row * cells_across(mask->width, level) + column;
    if (level > 0) return mask->levels[level][at];
    return (mask->levels[0][at / 8] >> at % 8 & 1) * COVER_SOLID;
}

static void add_level(Mask *mask) {
    int below = mask->top_level++, level = mask->top_level;
    int columns = cells_across(mask->width, level), rows = cells_across(mask->height, level);
    uint8_t *cell = mask->levels[level] = mem_resize(NULL, rows, columns);
    for (int y = 0; y < 2 * rows; y += 2) {
        for (int x = 0; x < 2 * columns; x += 2) {
            unsigned sum = mask_cover(mask, below, x, y) + mask_cover(mask, below, x + 1, y) +
                           mask_cover(mask, below, x, y + 1) + mask_cover(mask, below, x + 1, y + 1);
            *cell++ = (sum > 0) + (sum == 4 * COVER_SOLID);
        }
    }
}

static void extend_hull(Mask *mask, size_t side_start, double x, double y) {
    Vec2 point = {x - mask->width / 2.0, y - mask->height / 2.0};
    for (; mask->hull.count >= side_start + 2; mask->hull.count--) {
        const Vec2 *last = &ARRAY_LAST(mask->hull);
        if (vec2_cross(vec2_sub(*last, last[-1]), vec2_sub(point, *last)) > 0) break;
    }
    ARRAY_PUSH(mask->hull, point);
}

/* Down the right side, or up the left. */
static void trace_hull_side(Mask *mask, bool right) {
    size_t side_start = mask->hull.count;
    for (int i = 0; i < mask->height; i++) {
        int y = right ? i : mask->height - 1 - i;
        for (int j = 0; j < mask->width; j++) {
            int x = right ? mask->width - 1 - j : j;
            if (mask_cover(mask, 0, x, y) == COVER_EMPTY) continue;
            extend_hull(mask, side_start, x + right, y + !right);
            extend_hull(mask, side_start, x + right, y + right);
            break;
        }
    }
}

Mask *mask_create(const uint8_t *bits, int width, int height) {
    Mask *mask = NEW(Mask);
    *mask = (Mask){.width = width, .height = height, .levels = {mem_copy(bits, mask_byte_count(width, height))}};
    while (1 << mask->top_level < MAX_OF(width, height)) add_level(mask);
    trace_hull_side(mask, true);
    trace_hull_side(mask, false);
    return mask;
}

void mask_destroy(Mask *mask) {
    if (!mask) return;
    for (int level = 0; level <= mask->top_level; level++) free(mask->levels[level]);
    ARRAY_FREE(mask->hull);
    free(mask);
}
