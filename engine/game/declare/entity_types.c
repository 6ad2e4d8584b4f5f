/* Entity types, and game.spawn. */
#include "game/bind/entities.h"
#include "vm/codec/classes.h"

static const BodyDef PLAIN_BODY = {
    .number = {[BODY_MASS] = 1,
               [BODY_SCALE] = 1,
               [BODY_TIME_SCALE] = 1,
               [BODY_RESTITUTION] = 1,
               [BODY_LIFE] = LIFE_UNLIMITED},
    .flags = BODY_ALIVE | BODY_CONFINED | BODY_SOLID | BODY_VISIBLE,
    .look = {.color = COLOR_WHITE, .line_width = 1.5, .alpha = 1, .image = NAME_NONE},
};

static bool gives(lua_State *L, int table, EntityField field) {
    int type = raw_field(L, table, ENTITY_FIELDS[field].name);
    bool given = type != LUA_TUSERDATA && lua_toboolean(L, -1); /* Neither false nor game.none. */
    lua_pop(L, 1);
    return given;
}

static int count_shapes(lua_State *L, int table) {
    return gives(L, table, FIELD_POLYGON) + gives(L, table, FIELD_RADIUS) + gives(L, table, FIELD_MASK);
}

static _Noreturn void refuse_two_shapes(lua_State *L, const char *what) {
    vm_raise(L, "%s has one shape: give only one of 'polygon', 'radius' and 'mask'", what);
}

static void check_type_definition(lua_State *L, int table, const char *what) {
    if (count_shapes(L, table) > 1) refuse_two_shapes(L, what);
    if (gives(L, table, FIELD_MASK) && !gives(L, table, FIELD_IMAGE))
        vm_raise(L, "%s: 'mask' needs an 'image' to take the pixels from", what);
    if (raw_field(L, table, "tags") != LUA_TNIL) {
        for (int i = check_list(L, -1, "an entity's 'tags'", MAX_ENTITY_TAGS); i > 0; i--) {
            lua_rawgeti(L, -1, i);
            check_name(L, -1, "a tag");
            lua_pop(L, 1);
        }
    }
    lua_pop(L, 1);
}

const Schema ENTITY_SCHEMA = {.fields = ENTITY_FIELDS, .check = check_type_definition};

void entity_type_give_way(lua_State *L, int type, int changes) {
    if (!count_shapes(L, changes)) return;
    for (EntityField field = FIELD_POLYGON; field <= FIELD_MASK; field++) {
        lua_pushnil(L);
        set_raw_field(L, type, ENTITY_FIELDS[field].name);
    }
}

/* What a table of fields gives, besides the plain values that go straight into the body. */
typedef struct {
    BodyDef body;
    NameId tags[MAX_ENTITY_TAGS];
    int shapes;              /* How many were given. */
    EntityField shape_field; /* Which, if one was. */
    bool has_data;
} Given;

static void add_tags(lua_State *L, Game *game, int list, Given *given) {
    for (int i = 1, count = check_list(L, list, "an entity's 'tags'", MAX_ENTITY_TAGS); i <= count; i++) {
        lua_rawgeti(L, list, i);
        NameId tag = world_name(L, game, check_name(L, -1, "a tag"));
        lua_pop(L, 1);
        if (given->body.tag_count == MAX_ENTITY_TAGS)
            vm_raise(L, "an entity can have at most %d tags", MAX_ENTITY_TAGS);
        given->tags[given->body.tag_count++] = tag;
    }
}

/* Other keys are an error in a spawn; a type has passed its schema. */
static void read_fields(lua_State *L, Game *game, int table, int mod, bool spawning, Given *given) {
    BodyDef *body = &given->body;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        int value = lua_gettop(L);
        EntityField field = field_named(game->handles.entities, lua_topointer(L, value - 1));
        if (field <= FIELD_IMAGE) {
            double *number = field < (int)BODY_NUMBER_COUNT ? &body->number[field] : NULL;
            store_field(L, game, field, value, (BodyParts){number, &body->flags, &body->look}, mod);
        } else if (field == FIELD_MASK && !check_boolean(L, value, "entity field 'mask'")) {
            if (body->shape && shape_kind(body->shape) == SHAPE_MASK) body->shape = NULL;
            body->look.set_here |= 1u << FIELD_POLYGON;
        } else if (field <= FIELD_MASK) {
            given->shapes++;
            given->shape_field = field;
            body->look.set_here |= 1u << FIELD_POLYGON;
        } else if (field == FIELD_TAGS) {
            add_tags(L, game, value, given);
        } else if (field == FIELD_DATA) {
            check_type(L, value, "entity field 'data'", LUA_TTABLE);
            given->has_data = true;
        } else if (spawning && field == FIELD_DRAW) {
            vm_raise(L, "game.spawn: 'draw' is a function, which an entity cannot keep: give it to the type");
        } else if (spawning) {
            unknown_entity_field(L, value - 1, "game.spawn: an entity", FIELD_DRAW);
        }
    }
}

/* The last step that can fail. Returns the shape if it is a new one, for the caller to release. */
static Shape *read_shape(lua_State *L, Game *game, int table, Given *given) {
    BodyDef *body = &given->body;
    if (given->shapes > 1) refuse_two_shapes(L, "game.spawn: an entity");
    bool masked =
        given->shapes ? given->shape_field == FIELD_MASK : body->shape && shape_kind(body->shape) == SHAPE_MASK;
    if (masked) body->shape = check_mask(L, game, &body->look);
    if (masked || !given->shapes) return NULL;
    raw_field(L, table, ENTITY_FIELDS[given->shape_field].name);
    body->shape = check_shape(L, game, given->shape_field, lua_gettop(L));
    lua_pop(L, 1);
    return body->shape;
}

static int field_ref(lua_State *L, int table, const char *name) {
    if (raw_field(L, table, name) != LUA_TNIL) return luaL_ref(L, LUA_REGISTRYINDEX);
    lua_pop(L, 1);
    return LUA_NOREF;
}

static void compile_type(lua_State *L, Game *game, const Definition *definition) {
    ARRAY_PUSH(game->code.types,
               (EntityType){definition->name, definition->removed, .data = LUA_NOREF, .draw = LUA_NOREF});
    if (definition->removed) return;
    EntityType *type = &ARRAY_LAST(game->code.types);
    push_ref(L, definition->value);
    int table = lua_gettop(L);
    Given given = {.body = PLAIN_BODY};
    given.body.type = world_name(L, game, definition->name);
    read_fields(L, game, table, definition->mod, false, &given);
    read_shape(L, game, table, &given); /* The type holds it until the world ends. */
    for (size_t i = 0; i < given.body.tag_count; i++) ARRAY_PUSH(type->tags, given.tags[i]);
    type->body = given.body;
    type->body.tags = type->tags.items;
    type->body.look.set_here = 0;
    type->data = field_ref(L, table, "data");
    type->draw = field_ref(L, table, "draw");
    type->draw_reach = field_number(L, table, "draw_reach", -1);
    lua_pop(L, 1);

    EntityAccess *access = game->handles.entities;
    while (access->type_by_name.count <= (size_t)type->body.type) ARRAY_PUSH(access->type_by_name, -1);
    access->type_by_name.items[type->body.type] = (int)game->code.types.count - 1;
}

void entity_types_compile(lua_State *L, Game *game) {
    ARRAY_EACH (definition, kind_at(game, KIND_ENTITY)->definitions) compile_type(L, game, definition);
}

const EntityType *type_named(const Game *game, NameId name) {
    const EntityAccess *access = game->handles.entities;
    int index = (size_t)name < access->type_by_name.count ? access->type_by_name.items[name] : -1;
    return index < 0 ? NULL : &game->code.types.items[index];
}

const EntityType *entity_type_of(const Game *game, Slot slot) {
    return type_named(game, game->state.bodies->type[slot]);
}

/* Pushes a copy of the type's data with the given values laid over it, or nil if there is neither. */
static void push_first_data(lua_State *L, const EntityType *type, const Given *given) {
    if (type->data != LUA_NOREF) {
        push_ref(L, type->data);
        push_deep_copy(L, -1);
        lua_replace(L, -2);
    } else if (given->has_data) {
        lua_newtable(L);
    } else {
        lua_pushnil(L);
    }
    if (!given->has_data) return;
    raw_field(L, 2, "data");
    if (lua_getmetatable(L, -1)) {
        if (!class_name(L, -1))
            vm_raise(L, "game.spawn: 'data' has a metatable, which cannot be saved unless game.class has named it");
        lua_setmetatable(L, -3);
    }
    table_overlay(L, -2, -1);
    lua_pop(L, 1);
}

/* game.spawn(type, [fields]) */
static int api_spawn(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.spawn");
    int index = check_definition(L, 1, KIND_ENTITY, calling_mod(L), "game.spawn");
    const EntityType *type = &game->code.types.items[index];
    if (type->removed)
        vm_raise(L, "game.spawn: the entity '%s' was removed at %s", type->name,
                 ARRAY_LAST(definition_at(game, KIND_ENTITY, index)->origins).place);
    lua_settop(L, 2);
    Given given = {.body = type->body};
    for (size_t i = 0; i < type->tags.count; i++) given.tags[i] = type->tags.items[i];
    given.body.tags = given.tags;
    if (!lua_isnil(L, 2)) {
        check_type(L, 2, "game.spawn: the fields", LUA_TTABLE);
        read_fields(L, game, 2, calling_mod(L), true, &given);
    }
    push_first_data(L, type, &given);
    Shape *made = read_shape(L, game, 2, &given);
    Slot slot = world_spawn(game->state.world, &given.body);
    shape_release(game->state.world, made);
    if (slot == SLOT_NONE) vm_raise(L, "game.spawn: too many entities; the limit is 262,144");
    game->handles.entities->newest = game->state.bodies->id[slot];
    push_entity(L, game, slot);
    lua_pushvalue(L, 3);
    give_first_data(L, -2);
    lua_pushvalue(L, -1);
    emit_event(L, game, EVENT_SPAWN, 1);
    return 1;
}

void entities_bind(lua_State *L, int mod) {
    _Static_assert(WORLD_MAX_BODIES == 262144, "game.spawn's message names the limit");
    static const luaL_Reg FUNCTIONS[] = {{"spawn", api_spawn}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}
