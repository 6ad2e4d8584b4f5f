/* The world's insides, for this folder alone. */
#pragma once

#include "base/simd.h"
#include "sim/collision/grid.h"
#include "sim/collision/pair.h"
#include "sim/field.h"
#include "sim/forces.h"
#include "sim/index.h"
#include "sim/slot_set.h"

/* Set in the id of a slot that has been swept. The ids stay in order beneath it. */
#define ID_SWEPT (UINT64_C(1) << 63)

/* A body's tags, in order of their text. Few bodies need the heap. */
enum { TAGS_IN_PLACE = 6 };
typedef struct {
    uint32_t count, heap_capacity;
    union {
        NameId in_place[TAGS_IN_PLACE], *heap;
    };
} TagList;

/* The living bodies with one tag. */
typedef struct {
    SlotSet members;
    Index *index;
    Grid *grid;
    uint64_t searched_in; /* The last contact search that it took part in. */
    size_t partners;      /* In that search: the bodies that it is tested against, its own included. */
    uint32_t saved_as;    /* The name's number in the save being written, from 1. Otherwise 0. */
} Group;

/* Copied from the shape, so that a pass over all bodies need not visit it. */
typedef struct {
    double outer, inner;
    SketchId sketch;
} Profile;

typedef struct {
    BodyId a, b; /* a < b */
} IdPair;
typedef ARRAY(IdPair) IdPairs; /* In order. */

typedef struct {
    Keys watched; /* Two tags each, the lower above the higher. */
    bool watched_is_tidy;
    uint64_t serial;
    ARRAY(Group *) groups; /* Those in this search. */
    SlotSet sifted;
    ARRAY(Disc) discs;
    PairList candidates;
    Collider *colliders; /* By slot, as the search saw them. Only those that took part are filled in. */
    Slot collider_capacity;
    ARRAY(Vec2) moves; /* Like the colliders, and only if some body is swept. */
    ARRAY(Shape *) retired;
    ARRAY(Contact) contacts, swept; /* `swept` is in order of a, then b. */
    Keys by_time;
    IdPairs touching, touched_before;
    bool (*alarm)(const void *context); /* May be NULL. */
    const void *alarm_context;
} ContactSearch;

static inline bool search_is_overdue(const ContactSearch *search) {
    return search->alarm && search->alarm(search->alarm_context);
}

/* Working space for flock.c. */
typedef struct {
    Vec2 position, velocity;
    Slot slot;
} Bird;
typedef struct {
    ARRAY(Bird) birds;
    ARRAY(uint32_t) starts;
} Flock;

struct World {
    Bodies bodies;
    /* More columns. */
    TagList *tags;
    Profile *profile;
    Vec2 *move;                              /* What world_move did, before wrapping. */
    double *start_x, *start_y, *start_angle; /* start_x is NAN for a body spawned since the tick began. */
    uint32_t *revision;
    Slot capacity;

    Field field;
    BodyId next_id;
    Names names;
    ShapeTable shapes;
    Group everyone;
    ARRAY(Group) groups; /* By name. */
    ARRAY(Slot) killed;  /* Since the last sweep. */

    ContactSearch search;
    ChangeLog log;
    Flock flock;
    ARRAY(WallHit) wall_hits;
    ARRAY(Slot) expired, near_slots;
    Keys near_keys, spare_keys;
    FigureCache figure_caches[2];
};

void world_clear(World *world);

/* The pointer lasts until a group is asked for a newer name. NAME_NONE gives everyone. */
Group *world_group(World *world, NameId tag);
void tags_begin(World *world, Slot slot, const BodyDef *def);
void tags_enrol(World *world, Slot slot); /* In all its groups. */
void tags_withdraw(World *world, Slot slot);
void tags_free(TagList *list);

void body_keep_in_field(World *world, Slot slot); /* Wraps it, or puts it inside the walls that hold it. */

void contacts_end_tick(World *world);                              /* Drops all that refers to slots. */
void contacts_retire_shape(World *world, Slot slot, Shape *shape); /* Releases it once no contact needs it. */
void contacts_free(ContactSearch *search);
void candidates_find(World *world);
/* How a and b met in this tick's sweep, for a < b. */
bool contacts_find_meeting(World *world, Slot a, Slot b, Meeting *meeting);
bool contacts_touched_before(const World *world, Slot a, Slot b);

static inline double bounded(double value) { return clamp(value, -WORLD_MAX_MAGNITUDE, WORLD_MAX_MAGNITUDE); }
static inline Vec2 vec2_bounded(Vec2 v) { return (Vec2){bounded(v.x), bounded(v.y)}; }

static inline bool body_is_alive(const World *world, Slot slot) { return world->bodies.flags[slot] & BODY_ALIVE; }

static inline Vec2 body_position(const World *world, Slot slot) {
    return (Vec2){world->bodies.number[BODY_X][slot], world->bodies.number[BODY_Y][slot]};
}

static inline void body_set_position(World *world, Slot slot, Vec2 position) {
    world->bodies.number[BODY_X][slot] = position.x;
    world->bodies.number[BODY_Y][slot] = position.y;
}

static inline bool field_holds(Field field, Vec2 point) {
    return point.x >= 0 && point.x < field.size.x && point.y >= 0 && point.y < field.size.y;
}

static inline Vec2 body_position_in_field(const World *world, Slot slot) {
    Vec2 position = body_position(world, slot);
    bool stays = world->field.edges != EDGES_WRAP || field_holds(world->field, position);
    return stays ? position : field_wrap(world->field, position);
}

static inline double body_radius(const World *world, Slot slot) {
    return world->profile[slot].outer * world->bodies.number[BODY_SCALE][slot];
}

/* Filled in place: a copy read straight after these narrow writes would stall the processor. */
static inline void body_collider(const World *world, Slot slot, Collider *collider) {
    const Bodies *bodies = &world->bodies;
    const Profile *profile = &world->profile[slot];
    double scale = bodies->number[BODY_SCALE][slot];
    collider->position = body_position(world, slot);
    collider->angle = bodies->number[BODY_ANGLE][slot];
    collider->scale = scale;
    collider->outer = profile->outer * scale;
    collider->inner = profile->inner < 0 ? -INFINITY : profile->inner * scale;
    collider->shape = bodies->shape[slot];
    collider->sketch = profile->sketch;
    collider->swept = bodies->flags[slot] & BODY_SWEPT;
    collider->slid = collider->shape_retired = false;
}
