/* What the files about entities share: handles, fields and types. */
#pragma once

#include "game/bind/bind.h"

/* The first ones are the BodyNumbers. Those before FIELD_TAGS have a bit in Look.set_here, which snapshots store, so
 * their order never changes. */
typedef enum {
    FIELD_SWEPT = BODY_NUMBER_COUNT,
    FIELD_SOLID,
    FIELD_FIXED,
    FIELD_CONFINED,
    FIELD_VISIBLE,
    FIELD_BLEND,
    FIELD_COLOR,
    FIELD_FILL,
    FIELD_LINE_WIDTH,
    FIELD_ALPHA,
    FIELD_LAYER,
    FIELD_IMAGE,
    FIELD_POLYGON, /* Its bit stands for the shape, however that was given. */
    FIELD_RADIUS,
    FIELD_MASK,
    FIELD_TAGS,
    FIELD_DATA,
    FIELD_DRAW, /* These three are for types alone. */
    FIELD_DRAW_REACH,
    FIELD_HELP,
    FIELD_ID, /* The rest are for live entities alone. */
    FIELD_TYPE,
    FIELD_ALIVE,
    FIELD_METHODS,
    FIELD_COUNT = FIELD_METHODS + 4,
    FIELD_UNKNOWN = FIELD_COUNT
} EntityField;

static inline bool is_for_types(EntityField field) { return field >= FIELD_DRAW && field <= FIELD_HELP; }

typedef struct {
    VmObject object;
    Slot slot; /* Where it was last found. */
    NameId type;
} EntityHandle; /* Its user value is its `data`, made when first needed. */

enum { FIELD_BUCKETS = 256, MAX_ENTITY_TAGS = 64 };
enum { MAX_VERTICES_IN_ALL = 1 << 23 }; /* Outlines lie outside Lua's memory, and its limit. */

struct EntityAccess {
    /* Lua keeps one copy of each short string, so a field's name is known by its address. */
    struct {
        const void *name;
        EntityField field;
    } buckets[FIELD_BUCKETS];
    int handles, metatable;  /* Registry references. `handles` is by slot, from 1, until the next sweep. */
    BodyId newest;           /* No entity has a higher id. */
    ARRAY(Slot) destroyed;   /* In this tick. */
    ARRAY(int) type_by_name; /* By the world's NameId; -1 for a name that is no type. */
};

static inline size_t field_bucket(const void *name) { return ((uintptr_t)name * UINT64_C(0x9e3779b97f4a7c15)) >> 56; }

static inline EntityField field_named(const EntityAccess *access, const void *name) {
    for (size_t at = field_bucket(name);; at = (at + 1) % FIELD_BUCKETS) {
        if (!access->buckets[at].name) return FIELD_UNKNOWN;
        if (access->buckets[at].name == name) return access->buckets[at].field;
    }
}

/* entity_fields.c */
extern const SchemaField ENTITY_FIELDS[]; /* By EntityField, up to FIELD_HELP. */
/* A body's values, wherever they are kept: in a BodyDef, or in the world's columns. */
typedef struct {
    double *number; /* The one being set, if any. */
    uint8_t *flags;
    Look *look;
} BodyParts;
/* Up to FIELD_IMAGE. With `mod` -1, a bare name is that of the mod whose code is running. */
void store_field(lua_State *L, Game *game, EntityField field, int value, BodyParts body, int mod);
void push_field(lua_State *L, Game *game, EntityField field, Slot slot);    /* Up to FIELD_TAGS. */
Shape *check_shape(lua_State *L, Game *game, EntityField field, int value); /* A polygon or a radius. Release it. */
Shape *check_mask(lua_State *L, Game *game, const Look *look); /* Borrowed; NULL if the image was removed. */
void copy_flags_and_look(Bodies *bodies, Slot slot, const BodyDef *from, uint32_t fields); /* A bit for each. */
void copy_inherited_fields(Game *game, Slot slot, const BodyDef *from); /* All but the numbers that play changes. */
const char *entity_field_name(EntityField field);
_Noreturn void unknown_entity_field(lua_State *L, int key, const char *what, EntityField end);

/* entity_handle.c */
extern const luaL_Reg ENTITY_METHODS[];
bool is_entity(lua_State *L, int index);
bool is_dead_entity(lua_State *L, int index);
Slot check_entity(lua_State *L, int index, const char *what); /* Alive, or destroyed in this tick. */
Slot check_live_entity(lua_State *L, int index, const char *what);
void push_entity(lua_State *L, Game *game, Slot slot);
void entities_create(lua_State *L, Game *game);
void entities_free(Game *game);
void push_dead_entity(lua_State *L, Game *game, BodyId id, NameId type);
void push_entity_from(lua_State *L, Game *game, Slot slot, int handles); /* With that table already at hand. */
void set_tag(lua_State *L, Game *game, Slot slot, NameId tag, bool present);
void give_first_data(lua_State *L, int entity); /* Pops a new table, or nil. */
void push_entity_data(lua_State *L, int entity);
bool push_data_if_any(lua_State *L, Game *game, Slot slot); /* Pushes nothing when it returns false. */
void entity_kill(Game *game, Slot slot);                    /* With no event. */
void entity_destroy(lua_State *L, Game *game, Slot slot);
void entities_sweep(lua_State *L, Game *game); /* Ends the time in which the destroyed can be read. */
void entities_after_restore(lua_State *L,
                            Game *game); /* Drops all data, and the handles of those that are not there. */

/* entity_types.c */
extern const Schema ENTITY_SCHEMA;
void entity_type_give_way(lua_State *L, int type, int changes); /* A shape in a patch takes the place of the old one. */
void entity_types_compile(lua_State *L, Game *game);
void entities_bind(lua_State *L, int mod);
const EntityType *entity_type_of(const Game *game, Slot slot);
const EntityType *type_named(const Game *game, NameId name); /* NULL when there is none, or it was removed. */
