/* The columns, and the coming and going of bodies. */
#include "sim/internal.h"

enum {
    MOST_UNSWEPT = 2 * WORLD_MAX_BODIES, /* The living, and those killed since the last sweep. */
    SLOTS_TO_A_DEAD_ONE = 4,             /* Closing the gaps costs a pass over everything, so it waits for this many. */
    COLUMN_COUNT = BODY_NUMBER_COUNT + 12
};

typedef struct {
    void *pointer; /* To the column's own pointer. */
    size_t item_size;
} Column;
#define COLUMN(column)                                                                                                 \
    { &(column), sizeof *(column) }

typedef struct {
    Column items[COLUMN_COUNT];
} Columns;

static Columns columns_of(World *world) {
    Bodies *bodies = &world->bodies;
    Columns columns = {{COLUMN(bodies->id), COLUMN(bodies->type), COLUMN(bodies->flags), COLUMN(bodies->shape),
                        COLUMN(bodies->look), COLUMN(world->tags), COLUMN(world->profile), COLUMN(world->move),
                        COLUMN(world->start_x), COLUMN(world->start_y), COLUMN(world->start_angle),
                        COLUMN(world->revision)}};
    for (int i = 0; i < BODY_NUMBER_COUNT; i++) columns.items[COLUMN_COUNT - 1 - i] = (Column)COLUMN(bodies->number[i]);
    return columns;
}

static char *column_items(Column column) {
    char *items;
    memcpy(&items, column.pointer, sizeof items);
    return items;
}

static void grow_columns(World *world) {
    world->capacity = MAX_OF(2 * world->capacity, 64);
    Columns columns = columns_of(world);
    for (int i = 0; i < COLUMN_COUNT; i++) {
        void *items = mem_resize(column_items(columns.items[i]), world->capacity, columns.items[i].item_size);
        memcpy(columns.items[i].pointer, &items, sizeof items);
    }
}

World *world_create(Field field) {
    World *world = NEW(World);
    world->field = field;
    world->next_id = 1;
    index_forget_all(world);
    grow_columns(world);
    return world;
}

static void free_group(Group *group) {
    ARRAY_FREE(group->members.words);
    index_free(group->index);
    if (group->grid) grid_free(group->grid);
    free(group->grid);
}

void world_destroy(World *world) {
    if (!world) return;
    for (Slot slot = 0; slot < world->bodies.count; slot++) tags_free(&world->tags[slot]);
    Columns columns = columns_of(world);
    for (int i = 0; i < COLUMN_COUNT; i++) free(column_items(columns.items[i]));
    ARRAY_EACH (group, world->groups) free_group(group);
    free_group(&world->everyone);
    names_free(&world->names);
    shape_table_free(&world->shapes);
    contacts_free(&world->search);
    ARRAY_FREE(world->groups);
    ARRAY_FREE(world->killed);
    ARRAY_FREE(world->log.changes);
    ARRAY_FREE(world->flock.birds);
    ARRAY_FREE(world->flock.starts);
    ARRAY_FREE(world->wall_hits);
    ARRAY_FREE(world->expired);
    ARRAY_FREE(world->near_slots);
    ARRAY_FREE(world->near_keys);
    ARRAY_FREE(world->spare_keys);
    free(world);
}

Bodies *world_bodies(World *world) { return &world->bodies; }
Names *world_names(World *world) { return &world->names; }
Field world_field(const World *world) { return world->field; }
Slot world_alive_count(const World *world) { return world->everyone.members.count; }

void world_set_field(World *world, Field field) {
    world->field = field;
    SLOT_SET_EACH (slot, world->everyone.members) body_keep_in_field(world, slot);
    index_forget_all(world);
}

static void take_shape(World *world, Slot slot, Shape *shape) {
    world->bodies.shape[slot] = shape_retain(shape);
    world->profile[slot] = shape ? (Profile){shape->outer, shape->inner, shape->sketch} : (Profile){.inner = -1};
}

Slot world_spawn(World *world, const BodyDef *def) {
    Bodies *bodies = &world->bodies;
    size_t alive = (size_t)world_alive_count(world);
    if (alive == WORLD_MAX_BODIES || alive + world->killed.count >= MOST_UNSWEPT) return SLOT_NONE;
    if (bodies->count == world->capacity) grow_columns(world);
    Slot slot = bodies->count++;
    bodies->id[slot] = world->next_id++;
    bodies->type[slot] = def->type;
    bodies->flags[slot] = def->flags | BODY_ALIVE;
    bodies->look[slot] = def->look;
    for (int i = 0; i < BODY_NUMBER_COUNT; i++) bodies->number[i][slot] = def->number[i];
    world->move[slot] = (Vec2){0, 0};
    world->start_x[slot] = world->start_y[slot] = world->start_angle[slot] = NAN;
    world->revision[slot] = 0;
    take_shape(world, slot, def->shape);
    tags_begin(world, slot, def);
    tags_enrol(world, slot);
    index_note_change(world, slot);
    return slot;
}

void world_kill(World *world, Slot slot) {
    if (!body_is_alive(world, slot)) return;
    tags_withdraw(world, slot);
    world->bodies.flags[slot] &= ~BODY_ALIVE;
    world->revision[slot]++;
    ARRAY_PUSH(world->killed, slot);
}

static void forget(World *world, Slot slot) {
    shape_release(world, world->bodies.shape[slot]);
    take_shape(world, slot, NULL);
    tags_free(&world->tags[slot]);
    world->bodies.id[slot] |= ID_SWEPT;
}

static void empty_groups(World *world) {
    ARRAY_EACH (group, world->groups) slot_set_clear(&group->members);
    slot_set_clear(&world->everyone.members);
    index_forget_all(world);
}

static inline void pack_column(char *items, size_t item_size, const SlotSet *living) {
    char *to = items;
    SLOT_SET_EACH (slot, *living) {
        memmove(to, items + slot * item_size, item_size);
        to += item_size;
    }
}

static void close_gaps(World *world) {
    const SlotSet *living = &world->everyone.members;
    Columns columns = columns_of(world);
    for (int i = 0; i < COLUMN_COUNT; i++) {
        Column column = columns.items[i];
        /* With the usual size as a constant, each item is one move and not a call. */
        if (column.item_size == sizeof(double)) pack_column(column_items(column), sizeof(double), living);
        else pack_column(column_items(column), column.item_size, living);
    }
    /* Callers check a remembered slot by its id, so none may linger past the end. */
    for (Slot slot = living->count; slot < world->bodies.count; slot++) world->bodies.id[slot] = ID_SWEPT;
    world->bodies.count = living->count;
    empty_groups(world);
    for (Slot slot = 0; slot < world->bodies.count; slot++) tags_enrol(world, slot);
}

void world_sweep(World *world) {
    contacts_end_tick(world);
    ARRAY_EACH (slot, world->killed) forget(world, *slot);
    world->killed.count = 0;
    Slot dead = world->bodies.count - world_alive_count(world);
    if (dead * SLOTS_TO_A_DEAD_ONE > world->bodies.count) close_gaps(world);
}

void world_clear(World *world) {
    contacts_end_tick(world);
    for (Slot slot = 0; slot < world->bodies.count; slot++) forget(world, slot);
    empty_groups(world);
    world->bodies.count = 0;
    world->killed.count = world->search.touching.count = world->search.touched_before.count = 0;
    world->next_id = 1;
}

Slot world_find(const World *world, BodyId id) {
    const BodyId *ids = world->bodies.id;
    Slot low = 0, high = world->bodies.count;
    while (low < high) {
        Slot middle = (low + high) / 2;
        if ((ids[middle] & ~ID_SWEPT) < id) low = middle + 1;
        else high = middle;
    }
    return low < world->bodies.count && ids[low] == id ? low : SLOT_NONE;
}

void world_set_shape(World *world, Slot slot, Shape *shape) {
    Shape *old = world->bodies.shape[slot];
    take_shape(world, slot, shape);
    contacts_retire_shape(world, slot, old);
    index_note_change(world, slot);
}

void world_moved(World *world, Slot slot) {
    world->move[slot] = (Vec2){0, 0};
    index_note_change(world, slot);
}
