/* Every shape becomes a heap of segments with a thickness, and every segment is measured against every other. */
#include "scene.h"

typedef struct {
    Vec2 from, to;
} Segment;

typedef struct {
    Segment segments[MODEL_MAX_POINTS];
    int count;
    double thickness;
} Heap;

static void add_loop(Heap *heap, const Vec2 *points, int count, Vec2 axis, Vec2 offset) {
    for (int i = 0; i < count; i++)
        heap->segments[heap->count++] = (Segment){vec2_add(vec2_rotate(points[i], axis), offset),
                                                  vec2_add(vec2_rotate(points[(i + 1) % count], axis), offset)};
}

static void fill_heap(Heap *heap, const Scene *scene, Slot slot, Vec2 offset) {
    const Model *model = slot == SLOT_NONE ? NULL : &scene->models.items[slot];
    heap->count = 0;
    heap->thickness = 0;
    if (!model || model->kind == SHAPE_CIRCLE) {
        heap->segments[heap->count++] = (Segment){offset, offset};
        if (model) heap->thickness = model->radius * NUMBER(scene, SCALE, slot);
        return;
    }
    double angle = NUMBER(scene, ANGLE, slot);
    Vec2 axis = vec2_scale((Vec2){cos(angle), sin(angle)}, NUMBER(scene, SCALE, slot));
    if (model->kind == SHAPE_POLYGON) add_loop(heap, model->points, model->count, axis, offset);
    for (int i = 0; model->kind == SHAPE_MASK && i < model->width * model->height; i++) {
        int row = i / model->width;
        double x = i % model->width - model->width / 2.0, y = row - model->height / 2.0;
        if (model->pixels[i]) add_loop(heap, (Vec2[]){{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}, 4, axis, offset);
    }
}

static double squared_gap(Vec2 point, Segment segment) {
    Vec2 span = vec2_sub(segment.to, segment.from), from = vec2_sub(point, segment.from);
    double along = vec2_dot(span, span) > 0 ? clamp(vec2_dot(from, span) / vec2_dot(span, span), 0, 1) : 0;
    Vec2 gap = vec2_sub(from, vec2_scale(span, along));
    return vec2_dot(gap, gap);
}

static bool segments_cross(Segment a, Segment b) {
    Vec2 r = vec2_sub(a.to, a.from), s = vec2_sub(b.to, b.from), between = vec2_sub(b.from, a.from);
    if (vec2_cross(r, s) == 0) return false;
    double t = vec2_cross(between, s) / vec2_cross(r, s), u = vec2_cross(between, r) / vec2_cross(r, s);
    return t >= 0 && t <= 1 && u >= 0 && u <= 1;
}

static bool encloses(const Heap *heap, Vec2 point) {
    Segment far_out = {point, {point.x + 98765.4321, point.y + 12345.6789}};
    int crossings = 0;
    for (int i = 0; i < heap->count; i++) crossings += segments_cross(heap->segments[i], far_out);
    return crossings % 2;
}

/* From the vertices of one to the other. */
static double gap_one_way(const Heap *a, const Heap *b) {
    double least = INFINITY;
    for (int i = 0; i < a->count; i++) {
        if (i % 4 == 0 && encloses(b, a->segments[i].from)) return 0;
        for (int j = 0; j < b->count; j++) {
            if (segments_cross(a->segments[i], b->segments[j])) return 0;
            double gap = squared_gap(a->segments[i].from, b->segments[j]);
            least = MIN_OF(least, gap);
        }
    }
    return sqrt(least);
}

double reference_gap(const Scene *scene, Slot a, Slot b, Vec2 offset) {
    static Heap first, second;
    fill_heap(&first, scene, a, (Vec2){0, 0});
    fill_heap(&second, scene, b, offset);
    return fmax(fmin(gap_one_way(&first, &second), gap_one_way(&second, &first)) - first.thickness - second.thickness,
                0);
}

static double radius_of(const Scene *scene, Slot slot) {
    return slot == SLOT_NONE ? 0 : shape_radius(scene->bodies->shape[slot]) * NUMBER(scene, SCALE, slot);
}

/* Creeps forward by the gap, which can never overshoot. */
static double time_on_plane(const Scene *scene, Slot a, Slot b, Vec2 offset, Vec2 motion) {
    double reach = radius_of(scene, a) + radius_of(scene, b);
    if (squared_gap((Vec2){0, 0}, (Segment){offset, vec2_add(offset, motion)}) > reach * reach) return INFINITY;
    for (double time = 0; time <= 1;) {
        double gap = reference_gap(scene, a, b, vec2_add(offset, vec2_scale(motion, time)));
        if (gap < 1e-9) return time;
        if (vec2_length(motion) == 0) break;
        time += gap / vec2_length(motion);
    }
    return INFINITY;
}

double reference_time(const Scene *scene, Slot a, Slot b, Vec2 offset, Vec2 motion) {
    Field field = world_field(scene->world);
    double farthest = radius_of(scene, a) + radius_of(scene, b) + vec2_length(offset) + vec2_length(motion);
    int images = field.edges == EDGES_WRAP ? (int)(farthest / fmin(field.size.x, field.size.y)) : 0;
    double first = INFINITY;
    for (int row = -images; row <= images; row++) {
        for (int column = -images; column <= images && first > 0; column++) {
            Vec2 image = {offset.x + column * field.size.x, offset.y + row * field.size.y};
            first = fmin(first, time_on_plane(scene, a, b, image, motion));
        }
    }
    return first;
}
