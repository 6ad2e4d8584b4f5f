/* Entities as Lua sees them: one handle for each id. */
#include "game/bind/entities.h"
#include "vm/birth.h"

static inline Slot locate(const Game *game, EntityHandle *handle) {
    const Bodies *bodies = game->state.bodies;
    if ((uint32_t)handle->slot < (uint32_t)bodies->count && bodies->id[handle->slot] == handle->object.id)
        return handle->slot;
    return handle->slot = world_find(game->state.world, handle->object.id);
}

static inline bool is_alive(const Game *game, Slot slot) {
    return slot != SLOT_NONE && game->state.bodies->flags[slot] & BODY_ALIVE;
}

static const char *push_name(lua_State *L, const EntityHandle *handle) {
    const char *type = names_text(world_names(game_of(L)->state.world), handle->type);
    return lua_pushfstring(L, "%s #%I", type, (lua_Integer)handle->object.id);
}

static _Noreturn void refuse_dead(lua_State *L, const EntityHandle *handle, const char *what) {
    vm_raise(L, "%s: the entity %s was destroyed and is dead; check entity.alive first", what, push_name(L, handle));
}

bool is_entity(lua_State *L, int index) {
    const VmObject *object = lua_touserdata(L, index);
    return object && object->kind == OBJECT_ENTITY;
}

bool is_dead_entity(lua_State *L, int index) {
    return is_entity(L, index) && !is_alive(game_of(L), locate(game_of(L), lua_touserdata(L, index)));
}

static EntityHandle *check_handle(lua_State *L, int index, const char *what) {
    if (is_entity(L, index)) return lua_touserdata(L, index);
    vm_raise(L, "%s needs an entity, not %s%s", what, value_description(L, index),
             text_starts_with(what, "entity:") ? "; call it with a colon" : "");
}

Slot check_entity(lua_State *L, int index, const char *what) {
    EntityHandle *handle = check_handle(L, index, what);
    Slot slot = locate(game_of(L), handle);
    if (slot == SLOT_NONE) refuse_dead(L, handle, what);
    return slot;
}

Slot check_live_entity(lua_State *L, int index, const char *what) {
    Slot slot = check_entity(L, index, what);
    if (!is_alive(game_of(L), slot)) refuse_dead(L, lua_touserdata(L, index), what);
    return slot;
}

void push_dead_entity(lua_State *L, Game *game, BodyId id, NameId type) {
    EntityHandle *handle = push_object(L, OBJECT_ENTITY, id, sizeof *handle, 1);
    handle->slot = SLOT_NONE;
    handle->type = type;
    push_ref(L, game->handles.entities->metatable);
    lua_setmetatable(L, -2);
}

void push_entity_from(lua_State *L, Game *game, Slot slot, int handles) {
    if (lua_rawgeti(L, handles, slot + 1) != LUA_TNIL) return;
    lua_pop(L, 1);
    push_dead_entity(L, game, game->state.bodies->id[slot], game->state.bodies->type[slot]);
    ((EntityHandle *)lua_touserdata(L, -1))->slot = slot;
    lua_pushvalue(L, -1);
    lua_rawseti(L, handles, slot + 1);
}

void push_entity(lua_State *L, Game *game, Slot slot) {
    push_ref(L, game->handles.entities->handles);
    push_entity_from(L, game, slot, lua_gettop(L));
    lua_replace(L, -2);
}

void give_first_data(lua_State *L, int entity) {
    const VmObject *object = lua_touserdata(L, entity);
    if (!lua_isnil(L, -1) && !is_code(birth_of(L, -1))) set_birth(L, -1, birth_numbered(BORN_AS_DATA, object->id));
    lua_setiuservalue(L, entity, 1);
}

void push_entity_data(lua_State *L, int entity) {
    if (lua_getiuservalue(L, entity, 1) != LUA_TNIL) return;
    lua_pop(L, 1);
    lua_newtable(L);
    lua_pushvalue(L, -1);
    give_first_data(L, entity);
}

bool push_data_if_any(lua_State *L, Game *game, Slot slot) {
    int top = lua_gettop(L);
    push_ref(L, game->handles.entities->handles);
    bool found = lua_rawgeti(L, -1, slot + 1) != LUA_TNIL && lua_getiuservalue(L, -1, 1) != LUA_TNIL;
    if (found) lua_replace(L, top + 1);
    lua_settop(L, top + found);
    return found;
}

static __attribute__((noinline)) int read_other_field(lua_State *L, Game *game, EntityField field) {
    EntityHandle *handle = lua_touserdata(L, 1);
    Slot slot = locate(game, handle);
    if (field == FIELD_UNKNOWN || is_for_types(field)) unknown_entity_field(L, 2, "entity", FIELD_COUNT);
    if (field >= FIELD_METHODS) lua_pushcfunction(L, ENTITY_METHODS[field - FIELD_METHODS].func);
    else if (field == FIELD_ALIVE) lua_pushboolean(L, is_alive(game, slot));
    else if (field == FIELD_ID) lua_pushinteger(L, (lua_Integer)handle->object.id);
    else if (field == FIELD_TYPE) lua_pushstring(L, names_text(world_names(game->state.world), handle->type));
    else if (slot == SLOT_NONE) refuse_dead(L, handle, lua_pushfstring(L, "cannot read '%s'", lua_tostring(L, 2)));
    else if (field == FIELD_DATA) push_entity_data(L, 1);
    else push_field(L, game, field, slot);
    return 1;
}

/* Mods spend most of their time in these two, so plain numbers take the shortest way. */
static int entity_index(lua_State *L) {
    Game *game = game_of(L);
    EntityField field = field_named(game->handles.entities, lua_topointer(L, 2));
    if (field < (int)BODY_LIFE && game->now.phase != PHASE_DRAW) {
        Slot slot = locate(game, lua_touserdata(L, 1));
        if (slot != SLOT_NONE) {
            lua_pushnumber(L, game->state.bodies->number[field][slot]);
            return 1;
        }
    }
    return read_other_field(L, game, field);
}

static void write_shape(lua_State *L, Game *game, EntityField field, Slot slot) {
    Look *look = &game->state.bodies->look[slot];
    const Shape *old = game->state.bodies->shape[slot];
    if (field != FIELD_MASK) {
        Shape *shape = lua_isnil(L, 3) ? NULL : check_shape(L, game, field, 3);
        world_set_shape(game->state.world, slot, shape);
        shape_release(game->state.world, shape);
    } else if (check_boolean(L, 3, "entity field 'mask'")) {
        world_set_shape(game->state.world, slot, check_mask(L, game, look));
    } else if (old && shape_kind(old) == SHAPE_MASK) {
        world_set_shape(game->state.world, slot, NULL);
    }
    look->set_here |= 1u << FIELD_POLYGON;
}

static __attribute__((noinline)) int write_other_field(lua_State *L, Game *game, EntityField field) {
    if (field == FIELD_UNKNOWN || is_for_types(field)) unknown_entity_field(L, 2, "entity", FIELD_COUNT);
    const char *name = entity_field_name(field);
    if (field == FIELD_TAGS) vm_raise(L, "entity field 'tags' cannot be set: use entity:tag and entity:untag");
    if (field > FIELD_DATA) vm_raise(L, "entity field '%s' is read-only", name);
    if (game->now.phase != PHASE_PLAY) refuse_phase(L, PHASE_PLAY, lua_pushfstring(L, "setting entity.%s", name));
    EntityHandle *handle = lua_touserdata(L, 1);
    Slot slot = locate(game, handle);
    if (!is_alive(game, slot)) refuse_dead(L, handle, lua_pushfstring(L, "cannot set '%s'", name));
    Bodies *bodies = game->state.bodies;
    if (field == FIELD_DATA) {
        check_type(L, 3, "entity field 'data'", LUA_TTABLE);
        lua_setiuservalue(L, 1, 1);
    } else if (field >= FIELD_POLYGON) {
        write_shape(L, game, field, slot);
    } else {
        double *number = field < (int)BODY_NUMBER_COUNT ? &bodies->number[field][slot] : NULL;
        store_field(L, game, field, 3, (BodyParts){number, &bodies->flags[slot], &bodies->look[slot]}, -1);
        if (field == (int)BODY_SCALE) world_moved(game->state.world, slot);
        if (field == FIELD_IMAGE && bodies->shape[slot] && shape_kind(bodies->shape[slot]) == SHAPE_MASK)
            world_set_shape(game->state.world, slot, lua_isnil(L, 3) ? NULL : check_mask(L, game, &bodies->look[slot]));
    }
    return 0;
}

static int entity_new_index(lua_State *L) {
    Game *game = game_of(L);
    EntityField field = field_named(game->handles.entities, lua_topointer(L, 2));
    if (field <= (int)BODY_SPIN && game->now.phase == PHASE_PLAY && lua_type(L, 3) == LUA_TNUMBER) {
        double number = lua_tonumber(L, 3);
        Slot slot = locate(game, lua_touserdata(L, 1));
        if (fabs(number) <= WORLD_MAX_MAGNITUDE && is_alive(game, slot)) {
            game->state.bodies->number[field][slot] = number;
            game->state.bodies->look[slot].set_here |= 1u << field;
            if (field <= (int)BODY_Y) world_moved(game->state.world, slot);
            return 0;
        }
    }
    return write_other_field(L, game, field);
}

static int entity_text(lua_State *L) {
    push_name(L, lua_touserdata(L, 1));
    return 1;
}

void set_tag(lua_State *L, Game *game, Slot slot, NameId tag, bool present) {
    size_t count;
    world_tags(game->state.world, slot, &count);
    if (present && count >= MAX_ENTITY_TAGS && !world_has_tag(game->state.world, slot, tag))
        vm_raise(L, "an entity can have at most %d tags", MAX_ENTITY_TAGS);
    world_set_tag(game->state.world, slot, tag, present);
}

static int change_tag(lua_State *L, const char *what, bool present) {
    Game *game = game_in_phase(L, PHASE_PLAY, what);
    Slot slot = check_live_entity(L, 1, what);
    NameId tag = world_name(L, game, check_name(L, 2, "a tag"));
    if (!present && tag == game->state.bodies->type[slot])
        vm_raise(L, "entity:untag cannot take off the entity's type");
    set_tag(L, game, slot, tag, present);
    return 0;
}

static int entity_tag(lua_State *L) { return change_tag(L, "entity:tag", true); }
static int entity_untag(lua_State *L) { return change_tag(L, "entity:untag", false); }

static int entity_has(lua_State *L) {
    Game *game = game_of(L);
    Slot slot = check_entity(L, 1, "entity:has");
    NameId tag = names_find(world_names(game->state.world), check_string(L, 2, "entity:has: the tag"));
    lua_pushboolean(L, tag != NAME_NONE && world_has_tag(game->state.world, slot, tag));
    return 1;
}

void entity_kill(Game *game, Slot slot) {
    if (!is_alive(game, slot)) return;
    world_kill(game->state.world, slot);
    ARRAY_PUSH(game->handles.entities->destroyed, slot);
}

void entity_destroy(lua_State *L, Game *game, Slot slot) {
    if (!is_alive(game, slot)) return;
    entity_kill(game, slot);
    if (!has_handlers(game, EVENT_DESTROY)) return;
    push_entity(L, game, slot);
    emit_event(L, game, EVENT_DESTROY, 1);
}

static int entity_destroy_method(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "entity:destroy");
    entity_destroy(L, game, locate(game, check_handle(L, 1, "entity:destroy")));
    return 0;
}

const luaL_Reg ENTITY_METHODS[] = {
    {"tag", entity_tag}, {"untag", entity_untag}, {"has", entity_has}, {"destroy", entity_destroy_method}, {0}};

/* Of the handle on top. A dead one may stay in state, and must not keep its data alive. */
static void forget_data(lua_State *L) {
    lua_pushnil(L);
    lua_setiuservalue(L, -2, 1);
}

static void clear_slot(lua_State *L, int handles, Slot slot) {
    lua_pushnil(L);
    lua_rawseti(L, handles, slot + 1);
}

/* The living keep their order, so each handle moves down to a place that has been left. */
static void follow_packed_slots(lua_State *L, const Bodies *bodies, int handles, Slot count_before) {
    for (Slot from = 0, to = 0; from < count_before; from++) {
        if (lua_rawgeti(L, handles, from + 1) == LUA_TNIL) {
            lua_pop(L, 1);
            continue;
        }
        EntityHandle *handle = lua_touserdata(L, -1);
        while (bodies->id[to] != handle->object.id) to++;
        handle->slot = to;
        clear_slot(L, handles, from);
        lua_rawseti(L, handles, to + 1);
    }
}

void entities_sweep(lua_State *L, Game *game) {
    push_ref(L, game->handles.entities->handles);
    int handles = lua_gettop(L);
    ARRAY_EACH (slot, game->handles.entities->destroyed) {
        if (lua_rawgeti(L, handles, *slot + 1) != LUA_TNIL) forget_data(L);
        lua_settop(L, handles);
        clear_slot(L, handles, *slot);
    }
    game->handles.entities->destroyed.count = 0;
    Slot count_before = game->state.bodies->count;
    world_sweep(game->state.world);
    if (game->state.bodies->count != count_before) follow_packed_slots(L, game->state.bodies, handles, count_before);
    lua_pop(L, 1);
}

void entities_after_restore(lua_State *L, Game *game) {
    const Bodies *bodies = game->state.bodies;
    game->handles.entities->newest = bodies->count ? bodies->id[bodies->count - 1] : 0;
    game->handles.entities->destroyed.count = 0;
    push_ref(L, game->handles.entities->handles);
    lua_createtable(L, bodies->count, 0);
    int found = lua_gettop(L), handles = found - 1;
    for (lua_pushnil(L); lua_next(L, handles);) {
        EntityHandle *handle = lua_touserdata(L, -1);
        Slot slot = locate(game, handle);
        forget_data(L);
        if (slot == SLOT_NONE) {
            lua_pop(L, 1);
            continue;
        }
        handle->type = bodies->type[slot];
        lua_rawseti(L, found, slot + 1);
    }
    table_clear(L, handles); /* In place, since a loop of game.each may hold it. */
    table_overlay(L, handles, found);
    lua_pop(L, 2);
}

void entities_create(lua_State *L, Game *game) {
    static const luaL_Reg METAMETHODS[] = {
        {"__index", entity_index}, {"__newindex", entity_new_index}, {"__tostring", entity_text}, {0}};
    EntityAccess *access = game->handles.entities = NEW(EntityAccess);
    access->handles = new_table_ref(L);
    push_locked_metatable(L, "entity", METAMETHODS);
    access->metatable = luaL_ref(L, LUA_REGISTRYINDEX);
    for (EntityField field = 0; field < FIELD_COUNT; field++) {
        lua_pushstring(L, entity_field_name(field));
        const void *name = lua_topointer(L, -1);
        luaL_ref(L, LUA_REGISTRYINDEX);
        size_t at = field_bucket(name);
        while (access->buckets[at].name) at = (at + 1) % FIELD_BUCKETS;
        access->buckets[at].name = name;
        access->buckets[at].field = field;
    }
}

void entities_free(Game *game) {
    ARRAY_EACH (type, game->code.types) ARRAY_FREE(type->tags);
    ARRAY_FREE(game->code.types);
    if (!game->handles.entities) return;
    ARRAY_FREE(game->handles.entities->destroyed);
    ARRAY_FREE(game->handles.entities->type_by_name);
    free(game->handles.entities);
}
