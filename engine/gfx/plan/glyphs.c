/* The characters of a mod's font. They are filled from their outlines, so they are sharp at any size and angle. */
#include "gfx/plan/planner.h"

#define CURVE_TOLERANCE 0.05
enum { MOST_PIECES = 128 };

static Vec2 control_point(const Curve *curve, int index) { return (Vec2){curve->x[index], curve->y[index]}; }

static Vec2 point_along(const Curve *curve, double share) {
    double rest = 1 - share;
    const double weights[] = {rest * rest * rest, 3 * rest * rest * share, 3 * rest * share * share,
                              share * share * share};
    Vec2 point = {0, 0};
    for (int i = 0; i < 4; i++) point = vec2_add(point, vec2_scale(control_point(curve, i), weights[i]));
    return point;
}

static Bounds bounds_of_curves(const Curve *curves, size_t count) {
    Bounds bounds = bounds_at(control_point(curves, 0));
    for (const Curve *curve = curves; curve < curves + count; curve++)
        for (int i = 1; i < 4; i++) bounds = bounds_with(bounds, control_point(curve, i));
    return bounds;
}

void plan_glyph(Planner *planner, const Typeface *typeface, uint32_t glyph, uint8_t rows, const Mapping *mapping,
                float emission) {
    const CachedGlyph *cached = glyph_cache_get(&planner->glyphs, typeface, glyph, rows);
    planner->left_out |= !cached;
    if (!cached || !cached->count || !spend(planner, COST_POINT * (double)cached->count)) return;
    const Curve *curves = planner->glyphs.curves.items + cached->first;
    Mark mark = fill_begin(planner, bounds_of_box(mapping, bounds_of_curves(curves, cached->count)));
    if (area_empty(mark.area)) return;
    mark.emission = emission;
    double fineness = fmax(vec2_length(mapping->across), vec2_length(mapping->down)) / CURVE_TOLERANCE;
    for (const Curve *curve = curves; curve < curves + cached->count; curve++) {
        int pieces = (int)clamp(sqrt(curve->bend * fineness) + 1, 1, MOST_PIECES);
        if (!spend(planner, COST_POINT * pieces)) return;
        Vec2 from = mapped(mapping, control_point(curve, 0));
        for (int i = 1; i <= pieces; i++) {
            Vec2 to = mapped(mapping, i == pieces ? control_point(curve, 3) : point_along(curve, (double)i / pieces));
            fill_edge(planner, bounds_of_area(mark.area), from, to);
            from = to;
        }
    }
    fill_end(planner, &mark);
}
