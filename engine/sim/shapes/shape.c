#include "sim/internal.h"

/* All that makes two shapes equal. */
typedef struct {
    ShapeKind kind;
    int width, height;
    const void *data;
    size_t size;
} Identity;

static Identity identity_of(const Shape *shape) {
    const Mask *mask = shape->mask;
    if (mask)
        return (Identity){SHAPE_MASK, mask->width, mask->height, mask->levels[0],
                          mask_byte_count(mask->width, mask->height)};
    if (shape->kind == SHAPE_CIRCLE) return (Identity){SHAPE_CIRCLE, .data = &shape->outer, sizeof shape->outer};
    return (Identity){SHAPE_POLYGON, .data = shape->points, shape->count * sizeof(Vec2)};
}

static bool same_identity(Identity a, Identity b) {
    return a.kind == b.kind && a.width == b.width && a.height == b.height && a.size == b.size &&
           memcmp(a.data, b.data, a.size) == 0;
}

static Shape **bucket_for(const ShapeTable *table, uint64_t hash) {
    return &table->buckets[hash & (table->bucket_count - 1)];
}

static void link_shape(ShapeTable *table, Shape *shape) {
    Shape **bucket = bucket_for(table, shape->hash);
    shape->next_in_bucket = *bucket;
    *bucket = shape;
}

static void grow_table(ShapeTable *table) {
    ShapeTable old = *table;
    table->bucket_count = MAX_OF(2 * old.bucket_count, 64);
    table->buckets = mem_zeroed(table->bucket_count, sizeof(Shape *));
    for (size_t i = 0; i < old.bucket_count; i++) {
        for (Shape *shape = old.buckets[i], *next; shape; shape = next) {
            next = shape->next_in_bucket;
            link_shape(table, shape);
        }
    }
    free(old.buckets);
}

static Shape *allocate(int count) {
    Shape *shape = mem_resize(NULL, 1, sizeof(Shape) + count * sizeof(Vec2));
    *shape = (Shape){.count = count, .inner = -1};
    return shape;
}

static void set_points(Shape *shape, const void *points) {
    memcpy(shape->points, points, shape->count * sizeof(Vec2));
    double farthest = 0;
    for (int i = 0; i < shape->count; i++) farthest = MAX_OF(farthest, vec2_dot(shape->points[i], shape->points[i]));
    shape->outer = sqrt(farthest);
}

/* How far the origin is from the nearest edge, or negative if it is outside. An outline is as good as random, so this
 * has no branches. */
static double room_round_origin(const Vec2 *points, int count) {
    double least = INFINITY;
    bool inside = false;
    Vec2 from = points[count - 1];
    for (const Vec2 *to = points; to < points + count; from = *to++) {
        Vec2 span = vec2_sub(*to, from);
        double length = vec2_dot(span, span) + 1e-300, along = -vec2_dot(from, span);
        along = MIN_OF(along, length);
        Vec2 nearest = vec2_along(from, span, (along + fabs(along)) / (2 * length));
        least = MIN_OF(vec2_dot(nearest, nearest), least);
        inside ^= ((from.y > 0) != (to->y > 0)) & ((vec2_cross(from, *to) > 0) == (to->y > 0));
    }
    return inside ? sqrt(least) : -1;
}

static Shape *make_polygon(const void *points, int count) {
    Shape *shape = allocate(count);
    set_points(shape, points);
    shape->inner = room_round_origin(shape->points, count) / BOUND_SLACK;
    return shape;
}

static Shape *make_shape(Identity identity) {
    if (identity.kind == SHAPE_POLYGON) return make_polygon(identity.data, (int)(identity.size / sizeof(Vec2)));
    Shape *shape = allocate(identity.kind == SHAPE_MASK ? 4 : 0);
    if (identity.kind == SHAPE_CIRCLE) {
        shape->inner = shape->outer = *(const double *)identity.data;
    } else {
        double x = identity.width / 2.0, y = identity.height / 2.0;
        set_points(shape, (Vec2[]){{-x, -y}, {x, -y}, {x, y}, {-x, y}});
        shape->mask = mask_create(identity.data, identity.width, identity.height);
    }
    return shape;
}

static Shape *intern(ShapeTable *table, Identity identity) {
    if (table->count >= table->bucket_count) grow_table(table);
    uint64_t hash = hash_bytes(identity.data, identity.size);
    for (Shape *shape = *bucket_for(table, hash); shape; shape = shape->next_in_bucket)
        if (shape->hash == hash && same_identity(identity_of(shape), identity)) return shape_retain(shape);
    Shape *shape = make_shape(identity);
    shape->kind = identity.kind;
    shape->hash = hash;
    if (shape->kind == SHAPE_POLYGON)
        shape->sketch = sketch_add(&table->sketches, shape->points, shape->count, shape->outer);
    shape->serial = ++table->last_serial;
    link_shape(table, shape);
    table->count++;
    if (shape->kind == SHAPE_POLYGON) table->vertices += shape->count;
    return shape_retain(shape);
}

Shape *shape_circle(World *world, double radius) {
    return intern(&world->shapes, (Identity){SHAPE_CIRCLE, .data = &radius, sizeof radius});
}

Shape *shape_polygon(World *world, const Vec2 *points, int count) {
    return intern(&world->shapes, (Identity){SHAPE_POLYGON, .data = points, count * sizeof *points});
}

Shape *shape_mask_from_bits(World *world, const uint8_t *bits, int width, int height) {
    return intern(&world->shapes, (Identity){SHAPE_MASK, width, height, bits, mask_byte_count(width, height)});
}

Shape *shape_mask(World *world, const uint8_t *solid, int width, int height) {
    uint8_t *bits = mem_zeroed(mask_byte_count(width, height), 1);
    for (size_t i = 0; i < (size_t)width * height; i++) bits[i / 8] |= (solid[i] != 0) << i % 8;
    Shape *shape = shape_mask_from_bits(world, bits, width, height);
    free(bits);
    return shape;
}

Shape *shape_retain(Shape *shape) {
    if (shape) shape->references++;
    return shape;
}

static void unlink_and_free(Shape **link) {
    Shape *shape = *link;
    *link = shape->next_in_bucket;
    mask_destroy(shape->mask);
    free(shape);
}

void shape_release(World *world, Shape *shape) {
    if (!shape || --shape->references) return;
    Shape **link = bucket_for(&world->shapes, shape->hash);
    while (*link != shape) link = &(*link)->next_in_bucket;
    sketch_remove(&world->shapes.sketches, shape->sketch);
    if (shape->kind == SHAPE_POLYGON) world->shapes.vertices -= shape->count;
    unlink_and_free(link);
    world->shapes.count--;
}

void shape_table_free(ShapeTable *table) {
    for (size_t i = 0; i < table->bucket_count; i++)
        while (table->buckets[i]) unlink_and_free(&table->buckets[i]);
    free(table->buckets);
    ARRAY_FREE(table->sketches.all);
    ARRAY_FREE(table->sketches.unused);
}

size_t world_vertex_count(const World *world) { return world->shapes.vertices; }

ShapeKind shape_kind(const Shape *shape) { return shape->kind; }
double shape_radius(const Shape *shape) { return shape->outer; }

const Vec2 *shape_points(const Shape *shape, int *count) {
    *count = shape->count;
    return shape->points;
}
