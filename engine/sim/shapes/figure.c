/* A mask is tested as its solid squares, found by going down its quadtree wherever the other figure comes near. */
#include "sim/shapes/figure.h"

#include "base/maths.h"

/* Below this a mask's pixels are lost in rounding, and its quadtree would rule nothing out. */
static const double SMALLEST_MASK_SCALE = 1e-9;

static void place_polygon(CachedFigure *cached, const Shape *shape) {
    Outline *outline = &cached->figure.outline;
    Vec2 axis = cached->figure.axis;
    int count = outline->count = shape->count;
    outline->points = cached->points;
    for (int i = 0; i < count; i++) cached->points[i] = vec2_rotate(shape->points[i], axis);
    if (count <= SKETCH_MAX_VERTICES) return;
    outline->runs = cached->runs;
    for (int first = 0; first < count; first += EDGES_IN_RUN) {
        int end = MIN_OF(first + EDGES_IN_RUN, count);
        Box box = box_with(BOX_EMPTY, cached->points[end % count]);
        for (int i = first; i < end; i++) box = box_with(box, cached->points[i]);
        cached->runs[first / EDGES_IN_RUN] = box;
    }
}

const Figure *figure_place(FigureCache *cache, const Shape *shape, double angle, double scale) {
    static const Figure POINT;
    if (!shape || (shape->mask && shape->mask->hull.count && scale < SMALLEST_MASK_SCALE)) return &POINT;
    /* Small shapes share one entry, so that they do not displace those that are slow to place. */
    CachedFigure *cached =
        &cache->figures[shape->count <= SKETCH_MAX_VERTICES ? 0 : 1 + shape->serial % (CACHED_FIGURES - 1)];
    Figure *figure = &cached->figure;
    if (cached->serial == shape->serial && cached->angle == angle && figure->scale == scale) return figure;
    cached->serial = shape->serial;
    cached->angle = angle;
    *figure = (Figure){.outline.radius = shape->outer * scale, .mask = shape->mask, .scale = scale};
    figure->inner = MAX_OF(shape->inner, 0) * scale;
    if (shape->kind == SHAPE_CIRCLE) return figure;
    figure->outline.radius *= BOUND_SLACK;
    figure->axis = vec2_scale(exact_turn(angle + 0.0), scale + 0.0); /* Adding zero makes -0 the same as 0. */
    if (shape->kind == SHAPE_POLYGON) place_polygon(cached, shape);
    return figure;
}

/* A whole circle or polygon, or one cell of a mask. A mixed cell's outline is the circle around it. */
typedef struct {
    const Figure *figure;
    Cover cover;
    int level, column, row;
    Outline outline;
    Vec2 corners[4];
} Part;

static Vec2 mask_point(const Figure *figure, double x, double y) {
    return vec2_rotate((Vec2){x - figure->mask->width / 2.0, y - figure->mask->height / 2.0}, figure->axis);
}

static void take_cell(Part *part, const Figure *figure, int level, int column, int row) {
    part->cover = mask_cover(figure->mask, level, column, row);
    if (part->cover == COVER_EMPTY) return;
    part->figure = figure;
    part->level = level;
    part->column = column;
    part->row = row;
    double side = 1 << level, x = column * side, y = row * side;
    part->outline = (Outline){.centre = mask_point(figure, x + side / 2, y + side / 2),
                              .radius = side * figure->scale * 0.70711, /* Just over half the diagonal. */
                              .points = part->corners};
    if (part->cover == COVER_MIXED) return;
    part->outline.count = 4;
    for (int i = 0; i < 4; i++)
        part->corners[i] = mask_point(figure, x + side * (i == 1 || i == 2), y + side * (i >= 2));
}

static bool take_whole(Part *part, const Figure *figure) {
    if (figure->mask) take_cell(part, figure, figure->mask->top_level, 0, 0);
    else *part = (Part){.figure = figure, .cover = COVER_SOLID, .outline = figure->outline};
    return part->cover != COVER_EMPTY;
}

static bool take_quarter(Part *part, const Part *whole, int quarter) {
    take_cell(part, whole->figure, whole->level - 1, 2 * whole->column + quarter % 2, 2 * whole->row + quarter / 2);
    return part->cover != COVER_EMPTY;
}

/* The quarter that lies farthest along `direction`. Trying it first finds an answer soonest. */
static int leading_quarter(const Part *part, Vec2 direction) {
    return (vec2_dot(part->figure->axis, direction) > 0) + 2 * (vec2_cross(part->figure->axis, direction) > 0);
}

static bool both_solid(const Part *a, const Part *b) { return a->cover == COVER_SOLID && b->cover == COVER_SOLID; }

static bool should_split_first(const Part *a, const Part *b) {
    return a->cover == COVER_MIXED && (b->cover != COVER_MIXED || a->outline.radius >= b->outline.radius);
}

static bool parts_touch(const Part *a, const Part *b, Vec2 offset) {
    if (!outlines_touch(&a->outline, &b->outline, offset)) return false;
    if (both_solid(a, b)) return true;
    bool split_a = should_split_first(a, b);
    Vec2 to_b = vec2_sub(vec2_add(b->outline.centre, offset), a->outline.centre);
    int first = split_a ? leading_quarter(a, to_b) : leading_quarter(b, vec2_negated(to_b));
    for (int i = 0; i < 4; i++) {
        Part quarter;
        if (!take_quarter(&quarter, split_a ? a : b, first ^ i)) continue;
        if (parts_touch(split_a ? &quarter : a, split_a ? b : &quarter, offset)) return true;
    }
    return false;
}

static bool parts_meet(const Part *a, const Part *b, Path path, Impact *impact) {
    if (both_solid(a, b)) return outlines_meet(&a->outline, &b->outline, path, impact);
    Impact bound = *impact;
    if (!outlines_meet(&a->outline, &b->outline, path, &bound) &&
        !outlines_touch(&a->outline, &b->outline, path.offset))
        return false;
    bool split_a = should_split_first(a, b), met = false;
    int first = split_a ? leading_quarter(a, vec2_negated(path.motion)) : leading_quarter(b, path.motion);
    for (int i = 0; i < 4; i++) {
        Part quarter;
        if (take_quarter(&quarter, split_a ? a : b, first ^ i))
            met |= parts_meet(split_a ? &quarter : a, split_a ? b : &quarter, path, impact);
    }
    return met;
}

bool figures_touch(const Figure *a, const Figure *b, Vec2 offset) {
    if (!a->mask && !b->mask) return outlines_touch(&a->outline, &b->outline, offset);
    Part whole_a, whole_b;
    return take_whole(&whole_a, a) && take_whole(&whole_b, b) && parts_touch(&whole_a, &whole_b, offset);
}

bool figures_meet(const Figure *a, const Figure *b, Path path, Impact *impact) {
    if (!a->mask && !b->mask) return outlines_meet(&a->outline, &b->outline, path, impact);
    Part whole_a, whole_b;
    return take_whole(&whole_a, a) && take_whole(&whole_b, b) && parts_meet(&whole_a, &whole_b, path, impact);
}
