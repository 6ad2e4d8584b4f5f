/* The world as bytes. Counts and ids are varints, and other numbers little-endian.
 *
 *   world   u8 version, f64 width, f64 height, u8 edges, next id, body count, bodies, pair count, pairs
 *   body    ids skipped since the last body, type name, tag count, tag names, shape, changes, changed values
 *   pair    a's id less that of the pair before, then b's id less a's: two bodies that touched on the last tick
 *
 * `changes` has a bit for each value that differs from the body before, which for the first is all zeros. The values
 * are the twelve numbers in the order of BodyNumber, f64 line width, f64 alpha, u32 colour, u32 fill, i32 layer,
 * u32 set_here, u8 flags, and the image's name.
 *
 * Names and shapes are numbered from 1 as they first appear, and 0 is none. A new one's number is followed by it:
 *
 *   name    a string
 *   shape   u8 kind, then: f64 radius; or a count and f64 x, y for each vertex; or width, height and a bit a pixel
 */
#include "sim/internal.h"

enum { FORMAT_VERSION = 1, SMALLEST_BODY_SIZE = 5, LARGEST_FIELD_SIDE = 10000000 };
#define ID_LIMIT (UINT64_C(1) << 62)

enum {
    VALUE_LINE_WIDTH = BODY_NUMBER_COUNT,
    VALUE_ALPHA,
    VALUE_COLOR,
    VALUE_FILL,
    VALUE_LAYER,
    VALUE_SET_HERE,
    VALUE_FLAGS,
    VALUE_IMAGE,
    VALUE_COUNT
};
_Static_assert(BODY_NUMBER_COUNT == 12, "another number needs a new format version");

static size_t size_of_value(int value) { return value < VALUE_COLOR ? 8 : value < VALUE_FLAGS ? 4 : 1; }

static uint64_t bits_of(double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

static void put_name(World *world, Bytes *out, NameId name, uint32_t *names_saved) {
    if (name == NAME_NONE) {
        bytes_put_u8(out, 0);
        return;
    }
    Group *group = world_group(world, name);
    bool is_new = !group->saved_as;
    if (is_new) group->saved_as = ++*names_saved;
    bytes_put_varint(out, group->saved_as);
    if (is_new) bytes_put_string(out, names_text(&world->names, name));
}

static void put_shape(Bytes *out, Shape *shape, uint32_t *shapes_saved) {
    bool is_new = shape && !shape->saved_as;
    if (is_new) shape->saved_as = ++*shapes_saved;
    bytes_put_varint(out, shape ? shape->saved_as : 0);
    if (!is_new) return;
    bytes_put_u8(out, (uint8_t)shape->kind);
    if (shape->kind == SHAPE_CIRCLE) {
        bytes_put_f64(out, shape->outer);
    } else if (shape->kind == SHAPE_POLYGON) {
        bytes_put_varint(out, (uint64_t)shape->count);
        bytes_put(out, shape->points, shape->count * sizeof(Vec2));
    } else {
        const Mask *mask = shape->mask;
        bytes_put_varint(out, (uint64_t)mask->width);
        bytes_put_varint(out, (uint64_t)mask->height);
        bytes_put(out, mask->levels[0], mask_byte_count(mask->width, mask->height));
    }
}

typedef struct {
    uint32_t names_saved, shapes_saved;
    BodyId last_id;
    uint64_t values[VALUE_COUNT];
} WorldWriter;

static void put_values(World *world, Bytes *out, Slot slot, WorldWriter *saving) {
    const Look *look = &world->bodies.look[slot];
    uint64_t values[VALUE_COUNT] = {[VALUE_LINE_WIDTH] = bits_of(look->line_width),
                                    [VALUE_ALPHA] = bits_of(look->alpha),
                                    [VALUE_COLOR] = look->color,
                                    [VALUE_FILL] = look->fill,
                                    [VALUE_LAYER] = (uint32_t)look->layer,
                                    [VALUE_SET_HERE] = look->set_here,
                                    [VALUE_FLAGS] = world->bodies.flags[slot],
                                    [VALUE_IMAGE] = (uint64_t)(look->image - NAME_NONE)};
    for (int i = 0; i < BODY_NUMBER_COUNT; i++) values[i] = bits_of(world->bodies.number[i][slot]);
    uint32_t changes = 0;
    for (int i = 0; i < VALUE_COUNT; i++) changes |= (uint32_t)(values[i] != saving->values[i]) << i;
    bytes_put_varint(out, changes);
    ARRAY_RESERVE(*out, out->count + sizeof values);
    for (uint32_t left = changes & ~(1U << VALUE_IMAGE); left; left &= left - 1) {
        memcpy(out->items + out->count, &values[__builtin_ctz(left)], sizeof *values);
        out->count += size_of_value(__builtin_ctz(left));
    }
    if (changes >> VALUE_IMAGE) put_name(world, out, look->image, &saving->names_saved);
    memcpy(saving->values, values, sizeof values);
}

static void put_body(World *world, Bytes *out, Slot slot, WorldWriter *saving) {
    bytes_put_varint(out, world->bodies.id[slot] - saving->last_id - 1);
    saving->last_id = world->bodies.id[slot];
    put_name(world, out, world->bodies.type[slot], &saving->names_saved);
    size_t tag_count;
    const NameId *tags = world_tags(world, slot, &tag_count);
    bytes_put_varint(out, tag_count);
    for (size_t i = 0; i < tag_count; i++) put_name(world, out, tags[i], &saving->names_saved);
    put_shape(out, world->bodies.shape[slot], &saving->shapes_saved);
    put_values(world, out, slot, saving);
}

static bool both_live(const World *world, IdPair pair) {
    Slot a = world_find(world, pair.a), b = world_find(world, pair.b);
    return a != SLOT_NONE && b != SLOT_NONE && body_is_alive(world, a) && body_is_alive(world, b);
}

static void put_pairs(World *world, Bytes *out) {
    IdPairs *pairs = &world->search.touching;
    size_t kept = 0;
    ARRAY_EACH (pair, *pairs)
        if (both_live(world, *pair)) pairs->items[kept++] = *pair;
    bytes_put_varint(out, pairs->count = kept);
    BodyId last = 0;
    ARRAY_EACH (pair, *pairs) {
        bytes_put_varint(out, pair->a - last);
        bytes_put_varint(out, pair->b - pair->a);
        last = pair->a;
    }
}

void world_save(World *world, Bytes *out) {
    bytes_put_u8(out, FORMAT_VERSION);
    bytes_put_f64(out, world->field.size.x);
    bytes_put_f64(out, world->field.size.y);
    bytes_put_u8(out, (uint8_t)world->field.edges);
    bytes_put_varint(out, world->next_id);
    bytes_put_varint(out, (uint64_t)world_alive_count(world));
    WorldWriter saving = {0};
    SLOT_SET_EACH (slot, world->everyone.members) put_body(world, out, slot, &saving);
    put_pairs(world, out);
    ARRAY_EACH (group, world->groups) group->saved_as = 0;
    SLOT_SET_EACH (slot, world->everyone.members)
        if (world->bodies.shape[slot]) world->bodies.shape[slot]->saved_as = 0;
}

typedef struct {
    World *world;
    Reader *in;
    ARRAY(NameId) names, tags;
    ARRAY(Shape *) shapes;
    BodyDef def; /* The body before. */
} WorldReader;

static bool require(Reader *in, bool condition) {
    in->failed |= !condition;
    return !in->failed;
}

static double read_between(Reader *in, double least, double most) {
    double number = reader_f64(in);
    require(in, number >= least && number <= most);
    return number;
}

static NameId read_name(WorldReader *restoring) {
    Reader *in = restoring->in;
    size_t number = reader_below(in, restoring->names.count + 2);
    if (number <= restoring->names.count) return number ? restoring->names.items[number - 1] : NAME_NONE;
    Names *names = &restoring->world->names;
    const char *text = reader_string(in);
    if (!require(in, names->texts.count < WORLD_MAX_TAGS || names_find(names, text) != NAME_NONE)) return NAME_NONE;
    return ARRAY_PUSH(restoring->names, names_add(names, text));
}

static NameId read_tag(WorldReader *restoring) {
    NameId name = read_name(restoring);
    require(restoring->in, name != NAME_NONE);
    return name;
}

static Shape *read_polygon(World *world, Reader *in) {
    Vec2 points[SHAPE_MAX_VERTICES];
    int count = (int)reader_below(in, SHAPE_MAX_VERTICES + 1);
    reader_copy(in, points, count * sizeof *points);
    bool in_range = count >= 3;
    for (int i = 0; i < count; i++)
        in_range &= fabs(points[i].x) <= WORLD_MAX_MAGNITUDE && fabs(points[i].y) <= WORLD_MAX_MAGNITUDE;
    return require(in, in_range) ? shape_polygon(world, points, count) : NULL;
}

static Shape *read_mask(World *world, Reader *in) {
    int width = (int)reader_below(in, MASK_MAX_SIDE + 1), height = (int)reader_below(in, MASK_MAX_SIDE + 1);
    size_t size = mask_byte_count(width, height);
    const uint8_t *bits = reader_take(in, size);
    if (!require(in, size > 0)) return NULL;
    int bits_in_last_byte = (width * height - 1) % 8 + 1;
    return require(in, bits[size - 1] >> bits_in_last_byte == 0) ? shape_mask_from_bits(world, bits, width, height)
                                                                 : NULL;
}

static Shape *read_circle(World *world, Reader *in) {
    double radius = read_between(in, 0, WORLD_MAX_MAGNITUDE);
    return in->failed ? NULL : shape_circle(world, radius);
}

static Shape *read_shape(WorldReader *restoring) {
    Reader *in = restoring->in;
    size_t number = reader_below(in, restoring->shapes.count + 2);
    if (number <= restoring->shapes.count) return number ? restoring->shapes.items[number - 1] : NULL;
    uint64_t kind = reader_below(in, SHAPE_MASK + 1);
    Shape *shape = (kind == SHAPE_CIRCLE    ? read_circle
                    : kind == SHAPE_POLYGON ? read_polygon
                                            : read_mask)(restoring->world, in);
    return ARRAY_PUSH(restoring->shapes, shape);
}

static void read_values(WorldReader *restoring) {
    Reader *in = restoring->in;
    BodyDef *def = &restoring->def;
    double *number = def->number;
    for (uint64_t changes = reader_below(in, 1 << VALUE_COUNT); changes; changes &= changes - 1) {
        int value = __builtin_ctzll(changes);
        switch (value) {
        case VALUE_LINE_WIDTH:
            def->look.line_width = read_between(in, -WORLD_MAX_MAGNITUDE, WORLD_MAX_MAGNITUDE);
            break;
        case VALUE_ALPHA: def->look.alpha = read_between(in, -WORLD_MAX_MAGNITUDE, WORLD_MAX_MAGNITUDE); break;
        case VALUE_COLOR: def->look.color = reader_u32(in); break;
        case VALUE_FILL: def->look.fill = reader_u32(in); break;
        case VALUE_LAYER: def->look.layer = (int32_t)reader_u32(in); break;
        case VALUE_SET_HERE: def->look.set_here = reader_u32(in); break;
        case VALUE_FLAGS: def->flags = reader_u8(in); break;
        case VALUE_IMAGE: def->look.image = read_name(restoring); break;
        default: number[value] = read_between(in, -WORLD_MAX_MAGNITUDE, WORLD_MAX_MAGNITUDE);
        }
    }
    require(in, def->flags & BODY_ALIVE && number[BODY_DRAG] >= 0 && number[BODY_MASS] > 0 && number[BODY_SCALE] >= 0 &&
                    number[BODY_TIME_SCALE] >= 0 && number[BODY_RESTITUTION] >= 0 && number[BODY_RESTITUTION] <= 1 &&
                    (number[BODY_LIFE] >= 0 || number[BODY_LIFE] == LIFE_UNLIMITED));
}

static void read_tags(WorldReader *restoring) {
    const Names *names = &restoring->world->names;
    restoring->tags.count = 0;
    for (size_t left = reader_count(restoring->in); left > 0; left--) {
        NameId tag = read_tag(restoring);
        if (restoring->in->failed) return;
        if (restoring->tags.count)
            require(restoring->in, strcmp(names_text(names, ARRAY_LAST(restoring->tags)), names_text(names, tag)) < 0);
        ARRAY_PUSH(restoring->tags, tag);
    }
    restoring->def.tags = restoring->tags.items;
    restoring->def.tag_count = restoring->tags.count;
}

static void read_body(WorldReader *restoring, BodyId id_limit) {
    World *world = restoring->world;
    world->next_id += reader_below(restoring->in, id_limit - world->next_id);
    restoring->def.type = read_tag(restoring);
    read_tags(restoring);
    restoring->def.shape = read_shape(restoring);
    read_values(restoring);
    if (!restoring->in->failed) world_spawn(world, &restoring->def);
}

static void read_pairs(World *world, Reader *in) {
    IdPair last = {0, 0};
    size_t count = reader_below(in, MIN_OF(in->left / 2, WORLD_MAX_CONTACTS) + 1);
    for (size_t i = 0; i < count; i++) {
        IdPair pair = {.a = last.a + reader_below(in, ID_LIMIT)};
        pair.b = pair.a + reader_below(in, ID_LIMIT);
        if (!require(in, pair.a < pair.b && (pair.a > last.a || pair.b > last.b) && both_live(world, pair))) return;
        last = ARRAY_PUSH(world->search.touching, pair);
    }
}

bool world_restore(World *world, Reader *in) {
    world_clear(world);
    require(in, reader_u8(in) == FORMAT_VERSION);
    Field field;
    field.size.x = read_between(in, 1, LARGEST_FIELD_SIDE);
    field.size.y = read_between(in, 1, LARGEST_FIELD_SIDE);
    field.edges = (Edges)reader_below(in, EDGES_OPEN + 1);
    BodyId next_id = reader_below(in, ID_LIMIT);
    require(in, next_id > 0);
    size_t count = reader_below(in, MIN_OF(in->left / SMALLEST_BODY_SIZE, WORLD_MAX_BODIES) + 1);
    WorldReader restoring = {.world = world, .in = in, .def.look.image = NAME_NONE};
    for (size_t i = 0; i < count && !in->failed; i++) read_body(&restoring, next_id);
    read_pairs(world, in);
    ARRAY_EACH (shape, restoring.shapes) shape_release(world, *shape);
    ARRAY_FREE(restoring.shapes);
    ARRAY_FREE(restoring.names);
    ARRAY_FREE(restoring.tags);
    if (in->failed) {
        world_clear(world);
        return false;
    }
    world->field = field;
    world->next_id = next_id;
    return true;
}
