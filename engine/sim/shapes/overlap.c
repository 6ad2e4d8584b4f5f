/* How deep two figures overlap. Concave shapes have no separating axis, so this looks for a nearby place where b is
 * free, slides b back until it meets a, and then tries the direction of that contact for a shorter way. */
#include "sim/shapes/figure.h"

enum { DIRECTIONS = 8, MOST_REFINEMENTS = 6 };

typedef struct {
    const Figure *a, *b;
    Vec2 offset;
} Overlap;

typedef struct {
    Hit hit;      /* Its point is on a, where b leaves it. */
    Vec2 surface; /* The normal there. */
} WayOut;

static bool is_circle(const Figure *figure) { return !figure->mask && !figure->outline.count; }

static bool is_free(Overlap overlap, Vec2 direction, double distance) {
    Vec2 offset = vec2_along(overlap.offset, direction, distance);
    double inner_a = overlap.a->inner, inner_b = overlap.b->inner;
    if (inner_a > 0 && inner_b > 0 && vec2_within(offset, inner_a + inner_b)) return false;
    return !figures_touch(overlap.a, overlap.b, offset);
}

static WayOut slide_back(Overlap overlap, Vec2 direction, double distance) {
    Impact impact = {distance, vec2_scale(direction, overlap.a->outline.radius), direction};
    Path back = {vec2_along(overlap.offset, direction, distance), vec2_negated(direction)};
    impact.time *= BOUND_SLACK;
    figures_meet(overlap.a, overlap.b, back, &impact);
    return (WayOut){{impact.point, direction, MAX_OF(distance - impact.time, 0)}, impact.normal};
}

static WayOut refined(Overlap overlap, WayOut way) {
    for (int i = 0; i < MOST_REFINEMENTS && vec2_dot(way.surface, way.hit.normal) < 1 - 1e-12; i++) {
        double size = overlap.a->outline.radius + overlap.b->outline.radius;
        double distance = way.hit.depth + size * (BOUND_SLACK - 1);
        if (!is_free(overlap, way.surface, distance)) break;
        way = slide_back(overlap, way.surface, distance);
    }
    return way;
}

static Hit search_outward(Overlap overlap) {
    static const Vec2 EIGHTH_TURN = {0.70710678118654752, 0.70710678118654752};
    double radius_a = overlap.a->outline.radius, radius_b = overlap.b->outline.radius, size = radius_a + radius_b;
    Vec2 apart = vec2_unit_or(overlap.offset, (Vec2){1, 0});
    WayOut best = {.hit = {.normal = apart, .depth = INFINITY}};
    double distance = MAX_OF(MIN_OF(radius_a, radius_b) / 16, size / 1024);
    while (best.hit.depth == INFINITY && distance > 0 && distance < 4 * size) {
        Vec2 direction = apart;
        for (int i = 0; i < DIRECTIONS; i++) {
            if (i) direction = vec2_rotate(direction, EIGHTH_TURN);
            double within = MIN_OF(distance, best.hit.depth);
            if (!is_free(overlap, direction, within)) continue;
            WayOut way = refined(overlap, slide_back(overlap, direction, within));
            if (way.hit.depth < best.hit.depth) best = way;
        }
        distance *= 2;
    }
    return best.hit.depth < INFINITY ? best.hit : (Hit){.normal = apart};
}

/* Straight out through the nearest edge, unless another edge is in the way. */
static bool circle_leaves_polygon(Overlap overlap, Hit *hit) {
    bool a_is_circle = is_circle(overlap.a);
    const Outline *polygon = &(a_is_circle ? overlap.b : overlap.a)->outline;
    double radius = (a_is_circle ? overlap.a : overlap.b)->outline.radius;
    Vec2 centre = a_is_circle ? vec2_negated(overlap.offset) : overlap.offset;
    Vec2 nearest = outline_nearest_point(polygon, centre), gap = vec2_sub(centre, nearest);
    double distance = vec2_length(gap) * (outline_contains(polygon, centre) ? -1 : 1);
    double margin = (polygon->radius + radius) * (BOUND_SLACK - 1);
    if (fabs(distance) <= MAX_OF(margin, 1e-150)) return false;
    hit->normal = vec2_scale(gap, (a_is_circle ? -1 : 1) / distance);
    hit->depth = MAX_OF(radius - distance, 0);
    hit->point = a_is_circle ? vec2_scale(hit->normal, radius) : nearest;
    return is_free(overlap, hit->normal, hit->depth + margin);
}

Hit figures_overlap(const Figure *a, const Figure *b, Vec2 offset) {
    Overlap overlap = {a, b, offset};
    double radius_a = a->outline.radius, radius_b = b->outline.radius;
    Hit hit;
    if (is_circle(a) && is_circle(b)) {
        hit.normal = vec2_unit_or(offset, (Vec2){1, 0});
        hit.depth = MAX_OF(radius_a + radius_b - vec2_length(offset), 0);
        hit.point = vec2_scale(hit.normal, radius_a);
    } else if (a->mask || b->mask || is_circle(a) == is_circle(b) || !circle_leaves_polygon(overlap, &hit)) {
        hit = search_outward(overlap);
    }
    /* The middle of the overlap, which is within the smaller figure however deep that lies. */
    double inward = MIN_OF(hit.depth / 2, MIN_OF(radius_a, radius_b));
    hit.point = vec2_along(hit.point, hit.normal, radius_a <= radius_b ? -inward : inward - hit.depth);
    return hit;
}
