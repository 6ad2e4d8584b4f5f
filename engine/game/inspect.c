#include "game/inspect.h"

#include "game/bind/entities.h"
#include "sim/queries.h"

enum { MOST_DETAILS = 2000, LONGEST_INHERITANCE = 8 };

typedef struct {
    Slot slot;
    int mod;
    const char *path;
    Details *out;
} Inquiry;

int inspect_count(const Game *game, const char *type) {
    World *world = game->state.world;
    if (!type) return world_alive_count(world);
    NameId name = names_find(world_names(world), type);
    int count = 0;
    for (Slot slot = 0; name != NAME_NONE && (slot = world_next_tagged(world, name, slot)) != SLOT_NONE; slot++)
        count += game->state.bodies->type[slot] == name;
    return count;
}

const char *inspect_type(const Game *game, BodyId id) {
    Slot slot = world_find(game->state.world, id);
    return slot == SLOT_NONE ? NULL : names_text(world_names(game->state.world), game->state.bodies->type[slot]);
}

BodyId inspect_next(const Game *game, const char *type, BodyId from, bool backward) {
    const Bodies *bodies = game->state.bodies;
    NameId name = names_find(world_names(game->state.world), type);
    Slot start = from ? world_find(game->state.world, from) : SLOT_NONE, count = bodies->count;
    if (start == SLOT_NONE && backward) start = 0;
    for (Slot step = 1; step <= count; step++) {
        Slot slot = (start + (backward ? 2 * count - step : step)) % count;
        if (bodies->flags[slot] & BODY_ALIVE && bodies->type[slot] == name) return bodies->id[slot];
    }
    return 0;
}

BodyId inspect_pick(const Game *game, Rect where, Vec2 point, double reach) {
    if (!rect_holds(where, point)) return 0;
    point = vec2_sub(point, (Vec2){where.x, where.y});
    double scale = game->state.view_size.x / where.width;
    point = vec2_scale(point, scale);
    for (int i = lens_count(game) - 1; i >= 0; i--) {
        Lens lens = camera_lens(game, i, 1);
        if (i != MAIN_CAMERA && !rect_holds(lens.area, point)) continue;
        point = field_wrap(world_field(game->state.world), lens_field_point(&lens, point));
        scale /= lens.zoom;
        break;
    }
    Slot slot = world_pick(game->state.world, point, reach * scale);
    return slot == SLOT_NONE ? 0 : game->state.bodies->id[slot];
}

Vec2 inspect_view_size(const Game *game) { return game->state.view_size; }
size_t inspect_lua_bytes(const Game *game) { return vm_memory_used(game->vm); }

static void add(Details *out, const char *name, const char *text) {
    if (out->count < MOST_DETAILS) ARRAY_PUSH(*out, (Detail){text_copy(name), text_copy(text)});
}

void details_free(Details *details) {
    ARRAY_EACH (detail, *details) {
        free(detail->name);
        free(detail->text);
    }
    ARRAY_FREE(*details);
}

static void list_fields(lua_State *L, void *context) {
    const Inquiry *inquiry = context;
    for (EntityField field = 0; field <= FIELD_TAGS; field++) {
        push_field(L, game_of(L), field, inquiry->slot);
        if (!lua_isnil(L, 1)) add(inquiry->out, entity_field_name(field), vm_push_readable(L, 1));
        lua_settop(L, 0);
    }
}

static void list_data(lua_State *L, void *context) {
    enum { DATA = 1, KEYS, KEY };
    const Inquiry *inquiry = context;
    if (!push_data_if_any(L, game_of(L), inquiry->slot)) return;
    lua_Integer count = vm_push_first_keys(L, DATA, MOST_DETAILS);
    for (lua_Integer i = 1; i <= count; i++) {
        bool named = lua_rawgeti(L, KEYS, i) == LUA_TSTRING;
        const char *name = named ? lua_tostring(L, KEY) : lua_pushfstring(L, "[%s]", vm_push_readable(L, KEY));
        lua_pushvalue(L, KEY);
        lua_rawget(L, DATA);
        add(inquiry->out, name, vm_push_readable(L, -1));
        lua_settop(L, KEYS);
    }
}

static void inquire(Game *game, VmBody *body, Inquiry inquiry) {
    VmFailure failure;
    if (!vm_run(game->vm, body, &inquiry, VM_LOAD_BUDGET, &failure)) add(inquiry.out, "(error)", failure.error.text);
}

void inspect_fields(Game *game, BodyId id, Details *out) {
    inquire(game, list_fields, (Inquiry){.slot = world_find(game->state.world, id), .out = out});
}

void inspect_data(Game *game, BodyId id, Details *out) {
    inquire(game, list_data, (Inquiry){.slot = world_find(game->state.world, id), .out = out});
}

void inspect_entity_members(Details *out) {
    for (EntityField field = 0; field < FIELD_COUNT; field++)
        if (!is_for_types(field)) add(out, entity_field_name(field), field >= FIELD_METHODS ? "function" : "field");
}

/* Pushes the table that the one on top inherits from. An __index that is a function is not followed. */
static bool push_parent(lua_State *L) {
    return lua_getmetatable(L, -1) && raw_field(L, lua_gettop(L), "__index") == LUA_TTABLE;
}

static void push_entity_member(lua_State *L, const char *name) {
    Game *game = game_of(L);
    Slot slot = world_find(game->state.world, ((const VmObject *)lua_touserdata(L, -1))->id);
    if (slot == SLOT_NONE || !text_equal(name, "data") || !push_data_if_any(L, game, slot)) lua_pushnil(L);
}

/* Of the value on top. `game.state` stands for what calling it gives. */
static void push_member(lua_State *L, const GameMod *mod, const char *name) {
    if (is_entity(L, -1)) {
        push_entity_member(L, name);
        return;
    }
    push_ref(L, mod->game);
    bool is_state = lua_rawequal(L, -1, -2) && text_equal(name, "state()");
    lua_pop(L, 1);
    if (is_state) {
        push_ref(L, mod->state.table);
        return;
    }
    for (int depth = 0; depth < LONGEST_INHERITANCE && lua_istable(L, -1); depth++) {
        if (!lua_stringtonumber(L, name)) lua_pushstring(L, name);
        if (lua_rawget(L, -2) != LUA_TNIL) return;
        lua_pop(L, 1);
        if (!push_parent(L)) break;
    }
    lua_pushnil(L);
}

static void list_keys(lua_State *L, Details *out) {
    for (int depth = 0; depth < LONGEST_INHERITANCE && lua_istable(L, -1); depth++) {
        for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
            if (lua_type(L, -2) == LUA_TSTRING) add(out, lua_tostring(L, -2), luaL_typename(L, -1));
        if (!push_parent(L)) break;
    }
}

static void list_members(lua_State *L, void *context) {
    enum { GAME = 1, VALUE };
    const Inquiry *inquiry = context;
    const GameMod *mod = &game_of(L)->code.mods[inquiry->mod];
    luaL_checkstack(L, 2 * LONGEST_INHERITANCE + LUA_MINSTACK, NULL);
    push_ref(L, mod->game);
    push_ref(L, mod->environment);
    for (const char *step = inquiry->path; *step; lua_settop(L, VALUE)) {
        size_t size = strcspn(step, ".");
        const char *name = lua_pushlstring(L, step, size);
        lua_pushvalue(L, VALUE);
        push_member(L, mod, name);
        lua_replace(L, VALUE);
        step += size + (step[size] == '.');
    }
    if (is_entity(L, VALUE)) inspect_entity_members(inquiry->out);
    for (int i = 0; lua_rawequal(L, GAME, VALUE) && GAME_LIVE_FIELDS[i]; i++)
        add(inquiry->out, GAME_LIVE_FIELDS[i], "field");
    list_keys(L, inquiry->out);
}

void inspect_members(Game *game, int mod, const char *path, Details *out) {
    inquire(game, list_members, (Inquiry){.mod = mod, .path = path, .out = out});
}
