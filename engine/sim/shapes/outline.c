#include "sim/shapes/outline.h"

#include "sim/world.h"

typedef struct {
    Vec2 from, to;
} Edge;

typedef struct {
    int count;
    uint16_t items[SHAPE_MAX_VERTICES];
} EdgeList;

static Edge edge_of(const Outline *polygon, int index) {
    return (Edge){polygon->points[index], polygon->points[index + 1 < polygon->count ? index + 1 : 0]};
}

static Edge edge_moved(Edge edge, Vec2 offset) {
    return (Edge){vec2_add(edge.from, offset), vec2_add(edge.to, offset)};
}

static void find_edges(const Outline *polygon, Box box, EdgeList *found) {
    int count = 0;
    for (int first = 0; first < polygon->count; first += EDGES_IN_RUN) {
        if (polygon->runs && !boxes_meet(polygon->runs[first / EDGES_IN_RUN], box)) continue;
        for (int i = first, end = MIN_OF(first + EDGES_IN_RUN, polygon->count); i < end; i++) {
            Edge edge = edge_of(polygon, i);
            found->items[count] = (uint16_t)i;
            count += boxes_meet(box_between(edge.from, edge.to), box);
        }
    }
    found->count = count;
}

/* The edges that `other` might touch, from the start of its path until `time`. */
static void find_edges_near(const Outline *polygon, const Outline *other, Path path, double time, EdgeList *found) {
    Vec2 start = vec2_add(other->centre, path.offset);
    Box box = box_between(start, vec2_along(start, path.motion, time));
    find_edges(polygon, box_grown(box, other->radius + (other->radius + polygon->radius) * (BOUND_SLACK - 1)), found);
}

static double side_of(Edge edge, Vec2 point) {
    return vec2_cross(vec2_sub(edge.to, edge.from), vec2_sub(point, edge.from));
}

static bool same_side(double a, double b) { return ((a > 0) & (b > 0)) | ((a < 0) & (b < 0)); }

bool outline_contains(const Outline *polygon, Vec2 point) {
    EdgeList edges;
    find_edges(polygon, (Box){point, {INFINITY, point.y}}, &edges);
    bool inside = false;
    for (int i = 0; i < edges.count; i++) {
        Edge edge = edge_of(polygon, edges.items[i]);
        bool from_below = edge.from.y > point.y, to_below = edge.to.y > point.y;
        inside ^= from_below != to_below && (side_of(edge, point) > 0) == to_below;
    }
    return inside;
}

static Vec2 nearest_on_edge(Edge edge, Vec2 point) {
    Vec2 span = vec2_sub(edge.to, edge.from);
    double along = vec2_dot(vec2_sub(point, edge.from), span), whole = vec2_dot(span, span);
    return along <= 0 ? edge.from : along >= whole ? edge.to : vec2_along(edge.from, span, along / whole);
}

Vec2 outline_nearest_point(const Outline *polygon, Vec2 point) {
    Vec2 best = point;
    double least = INFINITY;
    for (int i = 0; i < polygon->count; i++) {
        Vec2 nearest = nearest_on_edge(edge_of(polygon, i), point), gap = vec2_sub(nearest, point);
        if (vec2_dot(gap, gap) >= least) continue;
        least = vec2_dot(gap, gap);
        best = nearest;
    }
    return best;
}

static inline bool edges_touch(Edge a, Edge b) {
    return boxes_meet(box_between(a.from, a.to), box_between(b.from, b.to)) &&
           !same_side(side_of(a, b.from), side_of(a, b.to)) && !same_side(side_of(b, a.from), side_of(b, a.to));
}

static bool polygon_touches_circle(const Outline *polygon, const Outline *circle, Vec2 offset) {
    Vec2 centre = vec2_add(circle->centre, offset);
    EdgeList edges;
    find_edges_near(polygon, circle, (Path){.offset = offset}, 0, &edges);
    for (int i = 0; i < edges.count; i++) {
        Edge edge = edge_of(polygon, edges.items[i]);
        if (vec2_within(vec2_sub(nearest_on_edge(edge, centre), centre), circle->radius)) return true;
        if (edges_touch(edge, (Edge){centre, centre})) return true;
    }
    return outline_contains(polygon, centre);
}

static bool holds_first_vertex(const Outline *outer, const Outline *inner, Vec2 offset) {
    Vec2 vertex = vec2_add(inner->points[0], offset);
    return vec2_within(vec2_sub(vertex, outer->centre), outer->radius) && outline_contains(outer, vertex);
}

static bool polygons_touch(const Outline *a, const Outline *b, Vec2 offset) {
    EdgeList of_a, of_b;
    find_edges_near(a, b, (Path){.offset = offset}, 0, &of_a);
    find_edges_near(b, a, (Path){.offset = vec2_negated(offset)}, 0, &of_b);
    for (int j = 0; j < of_b.count; j++) {
        Edge edge = edge_moved(edge_of(b, of_b.items[j]), offset);
        for (int i = 0; i < of_a.count; i++)
            if (edges_touch(edge, edge_of(a, of_a.items[i]))) return true;
    }
    return holds_first_vertex(a, b, offset) || holds_first_vertex(b, a, vec2_negated(offset));
}

static Vec2 between_centres(const Outline *a, const Outline *b, Vec2 offset) {
    return vec2_sub(vec2_add(b->centre, offset), a->centre);
}

bool outlines_touch(const Outline *a, const Outline *b, Vec2 offset) {
    if (!vec2_within(between_centres(a, b, offset), a->radius + b->radius)) return false;
    if (a->count && b->count) return polygons_touch(a, b, offset);
    if (a->count) return polygon_touches_circle(a, b, offset);
    return !b->count || polygon_touches_circle(b, a, vec2_negated(offset));
}

double time_to_reach(Path path, double radius) {
    if (vec2_within(path.offset, radius)) return 0;
    double closing = -vec2_dot(path.offset, path.motion), speed_squared = vec2_dot(path.motion, path.motion);
    if (closing <= 0 || speed_squared == 0) return INFINITY;
    /* Unlike the usual discriminant, this keeps its precision for a small circle far away. */
    double miss = vec2_cross(path.offset, path.motion), room = radius * radius * speed_squared - miss * miss;
    return room < 0 ? INFINITY : MAX_OF(closing - sqrt(room), 0) / speed_squared;
}

/* A moving circle against a fixed one at `centre`. */
static bool circle_meets_circle(Vec2 centre, double radius, Path path, double moving_radius, Impact *impact) {
    path.offset = vec2_sub(path.offset, centre);
    double time = time_to_reach(path, radius + moving_radius);
    if (time >= impact->time) return false;
    Vec2 normal = vec2_unit_or(vec2_negated(path.motion), (Vec2){1, 0});
    if (radius + moving_radius > 0) normal = vec2_unit_or(vec2_along(path.offset, path.motion, time), normal);
    *impact = (Impact){time, vec2_along(centre, normal, radius), normal};
    return true;
}

static Vec2 normal_against(Edge edge, Vec2 motion) {
    Vec2 normal = vec2_unit_or((Vec2){edge.to.y - edge.from.y, edge.from.x - edge.to.x}, (Vec2){1, 0});
    return vec2_dot(normal, motion) > 0 ? vec2_negated(normal) : normal;
}

/* Edges that share a vertex work out the same side for it, so a point cannot slip between them. */
static bool point_meets_edge(Edge edge, Path path, Impact *impact) {
    Vec2 from = vec2_sub(edge.from, path.offset), to = vec2_sub(edge.to, path.offset);
    double from_side = vec2_cross(path.motion, from), to_side = vec2_cross(path.motion, to);
    if (same_side(from_side, to_side) || from_side == to_side) return false;
    Vec2 span = vec2_sub(edge.to, edge.from), ahead = vec2_along(from, span, from_side / (from_side - to_side));
    double time = vec2_dot(ahead, path.motion) / vec2_dot(path.motion, path.motion);
    /* Rounding can put a point that starts on the edge just behind it. */
    if (time < 0 && vec2_dot(ahead, ahead) <= 1e-26 * vec2_dot(span, span)) time = 0;
    if (!(time >= 0 && time < impact->time)) return false;
    *impact = (Impact){time, vec2_add(path.offset, ahead), normal_against(edge, path.motion)};
    return true;
}

static bool circle_meets_polygon(const Outline *polygon, const Outline *circle, Path path, Impact *impact) {
    EdgeList edges;
    find_edges_near(polygon, circle, path, impact->time, &edges);
    Path centre = {vec2_add(circle->centre, path.offset), path.motion};
    double lane = circle->radius * vec2_length(path.motion) * BOUND_SLACK;
    bool met = false;
    for (int i = 0; i < edges.count; i++) {
        Edge edge = edge_of(polygon, edges.items[i]);
        double from_side = vec2_cross(path.motion, vec2_sub(edge.from, centre.offset));
        double to_side = vec2_cross(path.motion, vec2_sub(edge.to, centre.offset));
        if ((MIN_OF(from_side, to_side) > lane) | (MAX_OF(from_side, to_side) < -lane)) continue;
        Path rim = centre;
        if (circle->radius > 0) {
            met |= circle_meets_circle(edge.from, 0, centre, circle->radius, impact);
            rim.offset = vec2_along(centre.offset, normal_against(edge, path.motion), -circle->radius);
        }
        met |= point_meets_edge(edge, rim, impact);
    }
    return met;
}

static bool vertices_meet_edges(const Outline *still, const EdgeList *edges, const Outline *moving,
                                const EdgeList *vertices, Path path, Impact *impact) {
    bool met = false;
    for (int j = 0; j < vertices->count; j++) {
        Path vertex = {vec2_add(moving->points[vertices->items[j]], path.offset), path.motion};
        for (int i = 0; i < edges->count; i++) met |= point_meets_edge(edge_of(still, edges->items[i]), vertex, impact);
    }
    return met;
}

static Path reversed(Path path) { return (Path){vec2_negated(path.offset), vec2_negated(path.motion)}; }

/* Restates an impact that was found with a and b changed round. */
static bool turn_round(Path path, Impact *impact) {
    impact->point = vec2_add(impact->point, vec2_along(path.offset, path.motion, impact->time));
    impact->normal = vec2_negated(impact->normal);
    return true;
}

static bool polygons_meet(const Outline *a, const Outline *b, Path path, Impact *impact) {
    EdgeList of_a, of_b;
    find_edges_near(a, b, path, impact->time, &of_a);
    find_edges_near(b, a, reversed(path), impact->time, &of_b);
    bool met = vertices_meet_edges(a, &of_a, b, &of_b, path, impact);
    return vertices_meet_edges(b, &of_b, a, &of_a, reversed(path), impact) ? turn_round(path, impact) : met;
}

bool outlines_meet(const Outline *a, const Outline *b, Path path, Impact *impact) {
    if (!a->count && !b->count)
        return circle_meets_circle(a->centre, a->radius, (Path){vec2_add(b->centre, path.offset), path.motion},
                                   b->radius, impact);
    Path centres = {between_centres(a, b, path.offset), path.motion};
    if (time_to_reach(centres, a->radius + b->radius) >= impact->time) return false;
    if (a->count && b->count) return polygons_meet(a, b, path, impact);
    if (a->count) return circle_meets_polygon(a, b, path, impact);
    return circle_meets_polygon(b, a, reversed(path), impact) && turn_round(path, impact);
}
