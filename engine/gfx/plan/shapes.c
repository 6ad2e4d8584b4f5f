/* Lines, outlines, fills and circles. */
#include "base/maths.h"
#include "gfx/plan/planner.h"

#define LARGEST_SPRITE_RADIUS 4096.0 /* Larger circles become polygons, of which only the visible part is fine. */
#define ARC_TOLERANCE 0.03
enum { DEEPEST_ARC_SPLIT = 30, COST_STROKE_PIXEL = 3, COST_SHADED_CORNER = 3 };

static Segment segment_of(Vec2 from, Vec2 to) {
    return (Segment){(float)from.x, (float)from.y, (float)to.x, (float)to.y};
}
static Vec2 flipped(Vec2 point) { return (Vec2){point.y, point.x}; }

/* Where the line reaches `x`, or its nearer end if it does not. Measuring from that end keeps the precision. */
static Vec2 point_at_x(Vec2 a, Vec2 b, double x) {
    bool from_a = fabs(x - a.x) < fabs(x - b.x);
    Vec2 near = from_a ? a : b, far = from_a ? b : a;
    return (Vec2){x, near.y + (far.y - near.y) * clamp((x - near.x) / (far.x - near.x), 0, 1)};
}

static bool cut_to_columns(Vec2 *from, Vec2 *to, double left, double right) {
    Vec2 a = *from, b = *to;
    if (MAX_OF(a.x, b.x) < left || MIN_OF(a.x, b.x) > right) return false;
    if (a.x < left || a.x > right) *from = point_at_x(a, b, clamp(a.x, left, right));
    if (b.x < left || b.x > right) *to = point_at_x(a, b, clamp(b.x, left, right));
    return true;
}

static bool cut_to_rows(Vec2 *from, Vec2 *to, double top, double bottom) {
    Vec2 a = flipped(*from), b = flipped(*to);
    bool some = cut_to_columns(&a, &b, top, bottom);
    *from = flipped(a);
    *to = flipped(b);
    return some;
}

static Corner corner_along(Vec2 from, Vec2 to, const Color *two_colors, Vec2 at) {
    double share = clamp(vec2_length(vec2_sub(at, from)) / vec2_length(vec2_sub(to, from)), 0, 1);
    return (Corner){(float)at.x, (float)at.y, color_between(two_colors[0], two_colors[1], share)};
}

Mark stroke_begin(Planner *planner, Bounds bounds, double radius) {
    Mark mark = plan_mark(planner, MARK_STROKE, area_touched(bounds_grown(bounds, line_reach(radius)), planner->clip));
    mark.radius = (float)radius;
    mark.emission = emission_of(planner->marks, 4 * mark.radius);
    mark.first = (uint32_t)planner->marks->segments.count;
    mark.first_corner = (uint32_t)planner->marks->corners.count;
    return mark;
}

void stroke_segment(Planner *planner, const Mark *mark, Vec2 from, Vec2 to, const Color *two_colors) {
    Bounds near = bounds_grown(bounds_of_area(mark->area), line_reach(mark->radius));
    Vec2 a = from, b = to;
    if (!bounds_inside(bounds_with(bounds_at(a), b), near) &&
        !(cut_to_columns(&a, &b, near.left, near.right) && cut_to_rows(&a, &b, near.top, near.bottom)))
        return;
    if (!spend(planner, COST_SEGMENT)) return;
    ARRAY_PUSH(planner->marks->segments, segment_of(a, b));
    if (!two_colors) return;
    ARRAY_PUSH(planner->marks->corners, corner_along(from, to, two_colors, a));
    ARRAY_PUSH(planner->marks->corners, corner_along(from, to, two_colors, b));
}

static double stroke_cost(const Marks *marks, const Mark *mark) {
    double whole = area_cost(mark->area), span = 2 * line_reach(mark->radius), cost = 0;
    if (whole < 64 * COST_SEGMENT) return whole * mark->count / 2;
    for (const Segment *next = marks->segments.items + mark->first, *end = next + mark->count; next < end; next++) {
        double length = fabsf(next->x1 - next->x0) + fabsf(next->y1 - next->y0);
        cost += MIN_OF((length + span) * (span + COST_ROW), whole);
    }
    return cost * COST_STROKE_PIXEL * (mark->corner_count ? 3 : 1);
}

static void count_parts(const Marks *marks, Mark *mark) {
    mark->count = (uint32_t)marks->segments.count - mark->first;
    mark->corner_count = (uint32_t)marks->corners.count - mark->first_corner;
}

void stroke_end(Planner *planner, Mark *mark) {
    count_parts(planner->marks, mark);
    if (mark->count) plan_add(planner, mark, stroke_cost(planner->marks, mark));
}

/* Strokes the planner's points. */
static void add_stroke(Planner *planner, Bounds bounds, Vec2 offset, bool closed, const Color *colors) {
    const Vec2 *points = planner->points.items;
    size_t count = planner->points.count, first = closed || count == 1 ? 0 : 1;
    bounds = bounds_moved(bounds, offset);
    Mark mark = stroke_begin(planner, bounds, line_radius(planner));
    if (!colors && bounds_inside(bounds, bounds_of_area(mark.area)) && spend(planner, COST_SEGMENT * (double)count)) {
        ARRAY_RESERVE(planner->marks->segments, mark.first + count);
        Segment *next = planner->marks->segments.items + mark.first;
        for (size_t to = first, from = first ? 0 : count - 1; to < count; from = to++)
            *next++ = segment_of(vec2_add(points[from], offset), vec2_add(points[to], offset));
        planner->marks->segments.count += count - first;
    } else {
        for (size_t to = first, from = first ? 0 : count - 1; to < count; from = to++)
            stroke_segment(planner, &mark, vec2_add(points[from], offset), vec2_add(points[to], offset),
                           colors ? (Color[]){colors[from], colors[to]} : NULL);
    }
    stroke_end(planner, &mark);
}

static void add_edge_piece(Planner *planner, Bounds box, Vec2 from, Vec2 to) {
    from.x = clamp(from.x, box.left, box.right);
    to.x = clamp(to.x, box.left, box.right);
    if (from.y != to.y && spend(planner, COST_SEGMENT + 24 * fabs(to.x - from.x) + 64 * fabs(to.y - from.y)))
        ARRAY_PUSH(planner->marks->segments, segment_of(from, to));
}

Mark fill_begin(Planner *planner, Bounds bounds) {
    Mark mark = plan_mark(planner, MARK_FILL, area_touched(bounds, planner->clip));
    mark.first = (uint32_t)planner->marks->segments.count;
    mark.first_corner = (uint32_t)planner->marks->corners.count;
    return mark;
}

/* What lies to either side of the box is pressed against it, which keeps the winding inside. */
void fill_edge(Planner *planner, Bounds box, Vec2 from, Vec2 to) {
    if (bounds_inside(bounds_with(bounds_at(from), to), box)) {
        add_edge_piece(planner, box, from, to);
        return;
    }
    if (!cut_to_rows(&from, &to, box.top, box.bottom)) return;
    Vec2 enters = from, leaves = from;
    if (MAX_OF(from.x, to.x) >= box.left && MIN_OF(from.x, to.x) <= box.right) {
        leaves = to;
        cut_to_columns(&enters, &leaves, box.left, box.right);
    }
    add_edge_piece(planner, box, from, enters);
    add_edge_piece(planner, box, enters, leaves);
    add_edge_piece(planner, box, leaves, to);
}

void fill_end(Planner *planner, Mark *mark) {
    count_parts(planner->marks, mark);
    plan_add(planner, mark, area_cost(mark->area) * (1 + COST_SHADED_CORNER * mark->corner_count / 2.0));
}

/* A disc's diameter, or twice a bar's width. */
static float thickness_of(const Vec2 *points, size_t count) {
    double twice_area = 0, perimeter = 0;
    for (size_t to = 0, from = count - 1; to < count; from = to++) {
        twice_area += vec2_cross(vec2_sub(points[from], points[0]), vec2_sub(points[to], points[0]));
        perimeter += vec2_length(vec2_sub(points[to], points[from]));
    }
    return (float)clamp(2 * fabs(twice_area) / perimeter, 0, 1e9);
}

/* Fills the planner's points. */
static void add_fill(Planner *planner, Bounds bounds, Vec2 offset, const Color *colors) {
    Marks *marks = planner->marks;
    const Vec2 *points = planner->points.items;
    size_t count = planner->points.count;
    Mark mark = fill_begin(planner, bounds_moved(bounds, offset));
    if (area_empty(mark.area)) return;
    mark.emission = emission_of(marks, thickness_of(points, count));
    for (size_t to = 0, from = count - 1; to < count; from = to++) {
        Vec2 point = vec2_add(points[to], offset);
        fill_edge(planner, bounds_of_area(mark.area), vec2_add(points[from], offset), point);
        if (colors)
            ARRAY_PUSH(marks->corners,
                       (Corner){(float)clamp(point.x, -1e8, 1e8), (float)clamp(point.y, -1e8, 1e8), colors[to]});
    }
    fill_end(planner, &mark);
}

void plan_tint(Planner *planner, Area area, Color color) {
    if (!(color >> 24) || area_empty(area)) return;
    Marks *marks = planner->marks;
    ARRAY_PUSH(marks->marks,
               (Mark){area, MARK_FILL, .color = color, .first = (uint32_t)marks->segments.count, .count = 2});
    ARRAY_PUSH(marks->segments, (Segment){area.left, area.top, area.left, area.bottom});
    ARRAY_PUSH(marks->segments, (Segment){area.right, area.bottom, area.right, area.top});
}

void plan_polyline(Planner *planner) {
    const DrawCommand *command = planner->command;
    const Vec2 *source = command_points(planner->shot->list, command);
    const Color *colors = command_colors(planner->shot->list, command);
    size_t count = planner->points.count = command->points.count;
    ARRAY_RESERVE(planner->points, count);
    Mapping mapping = planner->mapping;
    Bounds bounds = bounds_at(mapped(&mapping, source[0]));
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        Vec2 point = planner->points.items[i] = mapped(&mapping, source[i]);
        bounds = bounds_with(bounds, point);
        sum += point.x + point.y;
    }
    bool filled = command->kind == COMMAND_FILL;
    if (!isfinite(sum) || (!filled && command->width == 0)) return;
    Copies copies = plan_copies(planner, filled ? bounds : bounds_grown(bounds, line_reach(line_radius(planner))));
    for (int i = 0; i < copies.count && spend(planner, COST_POINT * (double)count); i++) {
        if (filled) add_fill(planner, bounds, copies.offsets[i], colors);
        else add_stroke(planner, bounds, copies.offsets[i], command->kind == COMMAND_OUTLINE, colors);
    }
}

typedef struct {
    Mapping mapping; /* From a circle of radius 1. */
    double radius;   /* No point is further from the centre. */
    double from;     /* The angle at which the arc begins. */
    Bounds visible;
} Ellipse;

static Vec2 point_on(const Ellipse *ellipse, double angle) { return mapped(&ellipse->mapping, exact_turn(angle)); }

/* Continues the planner's points along at most a quarter turn, finely only where that can be seen. */
static void flatten_arc(Planner *planner, const Ellipse *ellipse, double from, double sweep, int depth) {
    Vec2 end = point_on(ellipse, from + sweep);
    double bulge = ellipse->radius * sweep * sweep / 8;
    Bounds piece = bounds_grown(bounds_with(bounds_at(ARRAY_LAST(planner->points)), end), bulge);
    bool visible = bounds_meet(piece, ellipse->visible);
    if (spend(planner, 8 * COST_POINT) && visible && bulge > ARC_TOLERANCE && depth < DEEPEST_ARC_SPLIT) {
        flatten_arc(planner, ellipse, from, sweep / 2, depth + 1);
        flatten_arc(planner, ellipse, from + sweep / 2, sweep / 2, depth + 1);
    } else {
        ARRAY_PUSH(planner->points, end);
    }
}

static double longest_radius(const Planner *planner) {
    const DrawCommand *command = planner->command;
    if (!is_skewed(planner)) return command->arc.radius * vec2_length(command->axis) * planner->scale;
    Vec2 across = planner->mapping.across, down = planner->mapping.down;
    return command->arc.radius * sqrt(vec2_dot(across, across) + vec2_dot(down, down));
}

/* A circle stays round even where rounding has stretched the view a little, as those that are sprites do. */
static Ellipse ellipse_at(const Planner *planner, Vec2 center, double radius, double reach) {
    const DrawCommand *command = planner->command;
    Ellipse ellipse = {{center, {radius, 0}, {0, radius}},
                       radius,
                       command->arc.from,
                       bounds_grown(bounds_of_area(planner->clip), reach)};
    if (is_skewed(planner)) {
        ellipse.mapping.across = vec2_scale(planner->mapping.across, command->arc.radius);
        ellipse.mapping.down = vec2_scale(planner->mapping.down, command->arc.radius);
    } else {
        Vec2 axis = planner->sight->lens ? lens_project(planner->sight->lens, command->axis) : command->axis;
        ellipse.from += exact_atan2(axis.y, axis.x);
    }
    return ellipse;
}

static void add_flattened(Planner *planner, Ellipse ellipse) {
    const DrawCommand *command = planner->command;
    double quarter = command->arc.sweep / 4;
    planner->points.count = 0;
    ARRAY_PUSH(planner->points, point_on(&ellipse, ellipse.from));
    for (int i = 0; i < 4; i++) flatten_arc(planner, &ellipse, ellipse.from + i * quarter, quarter, 0);
    Bounds bounds = bounds_at(planner->points.items[0]);
    ARRAY_EACH (point, planner->points) bounds = bounds_with(bounds, *point);
    if (command->kind == COMMAND_DISC) add_fill(planner, bounds, (Vec2){0, 0}, NULL);
    else add_stroke(planner, bounds, (Vec2){0, 0}, false, NULL);
}

void plan_round(Planner *planner) {
    const DrawCommand *command = planner->command;
    bool filled = command->kind == COMMAND_DISC;
    double radius = longest_radius(planner);
    double reach = line_reach(filled ? 0 : line_radius(planner));
    if (!filled && command->width == 0) return;
    Copies copies = plan_copies(planner, bounds_grown(bounds_at(planner->mapping.origin), radius + reach));
    for (int i = 0; i < copies.count; i++) {
        Vec2 center = vec2_add(planner->mapping.origin, copies.offsets[i]);
        if (command->arc.sweep == TAU && radius < LARGEST_SPRITE_RADIUS && !is_skewed(planner))
            plan_lone_sprite(planner, filled ? MARK_DOTS : MARK_RINGS, center, radius);
        else add_flattened(planner, ellipse_at(planner, center, radius, reach));
    }
}
