/* game.contact, and the `hit` that its handlers get. */
#include "game/bind/entities.h"

/* One object serves every contact, so that a handler which ignores it costs nothing. */
typedef struct {
    VmObject object;
    bool active, flipped, known;
    size_t contact;
    Hit hit;
} HitHandle;

static const SchemaField HIT_FIELDS[] = {
    {.name = "x"}, {.name = "y"}, {.name = "nx"}, {.name = "ny"}, {.name = "depth"}, {.name = "first"}, {0}};

static int hit_index(lua_State *L) {
    HitHandle *handle = lua_touserdata(L, 1);
    World *world = game_of(L)->state.world;
    const SchemaField *field = lua_type(L, 2) == LUA_TSTRING ? schema_field(HIT_FIELDS, lua_tostring(L, 2)) : NULL;
    if (!field) schema_unknown_field(L, 2, HIT_FIELDS, "hit");
    if (!handle->active) vm_raise(L, "a hit is valid only in its contact handler: copy hit.%s there", field->name);
    if (text_equal(field->name, "first")) {
        lua_pushboolean(L, world_contact_is_first(world, handle->contact));
        return 1;
    }
    if (!handle->known) handle->hit = world_contact_hit(world, handle->contact);
    handle->known = true;
    Hit hit = handle->hit;
    if (handle->flipped) hit.normal = vec2_sub((Vec2){0}, hit.normal);
    double values[] = {hit.point.x, hit.point.y, hit.normal.x, hit.normal.y, hit.depth};
    lua_pushnumber(L, values[field - HIT_FIELDS]);
    return 1;
}

static int hit_new_index(lua_State *L) { vm_raise(L, "a hit cannot be changed"); }

static int hit_text(lua_State *L) {
    lua_pushliteral(L, "a hit");
    return 1;
}

/* game.contact(a, b, [name,] handler) */
static int api_contact(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_LOAD, "game.contact");
    ContactHandler pair = {.a = world_name(L, game, check_name(L, 1, "game.contact: the first tag"))};
    pair.b = world_name(L, game, check_name(L, 2, "game.contact: the second tag"));
    pair.handler = declare_handler(L, game, 3, "game.contact");
    ARRAY_PUSH(game->code.contacts, pair);
    return 0;
}

void contacts_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"contact", api_contact}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}

void contacts_compile(lua_State *L, Game *game) {
    static const luaL_Reg METAMETHODS[] = {
        {"__index", hit_index}, {"__newindex", hit_new_index}, {"__tostring", hit_text}, {0}};
    push_object(L, OBJECT_OTHER, 0, sizeof(HitHandle), 0);
    push_locked_metatable(L, "hit", METAMETHODS);
    lua_setmetatable(L, -2);
    game->handles.hit = luaL_ref(L, LUA_REGISTRYINDEX);

    world_watch_alarm(game->state.world, vm_is_overdue, game->vm);
    size_t kept = 0;
    ARRAY_EACH (pair, game->code.contacts) {
        vm_check_budget(L);
        if (!handler_compile(game, &pair->handler)) continue;
        world_watch_pair(game->state.world, pair->a, pair->b);
        warn_of_unknown_tag(game, pair->a, pair->handler.mod, pair->handler.place);
        warn_of_unknown_tag(game, pair->b, pair->handler.mod, pair->handler.place);
        game->code.contacts.items[kept++] = *pair;
    }
    game->code.contacts.count = kept;
}

static bool matches(const World *world, const ContactHandler *pair, Slot a, Slot b) {
    return world_has_tag(world, a, pair->a) && world_has_tag(world, b, pair->b);
}

/* The table of handles lies on the stack just above the hit. */
static void dispatch(lua_State *L, Game *game, Contact contact, HitHandle *hit, int hit_at) {
    ARRAY_EACH (pair, game->code.contacts) {
        if (!(game->state.bodies->flags[contact.a] & game->state.bodies->flags[contact.b] & BODY_ALIVE)) return;
        hit->flipped = !matches(game->state.world, pair, contact.a, contact.b);
        if (hit->flipped && !matches(game->state.world, pair, contact.b, contact.a)) continue;
        push_ref(L, pair->handler.function);
        push_entity_from(L, game, hit->flipped ? contact.b : contact.a, hit_at + 1);
        push_entity_from(L, game, hit->flipped ? contact.a : contact.b, hit_at + 1);
        lua_pushvalue(L, hit_at);
        call_for_mod(L, game, pair->handler.mod, 3, 0);
    }
}

void contacts_dispatch(lua_State *L, Game *game, ContactList list) {
    if (list.overflowed) {
        const ContactHandler *blamed = game->code.contacts.items;
        ARRAY_EACH (pair, game->code.contacts)
            if ((double)world_count_tagged(game->state.world, pair->a) *
                    world_count_tagged(game->state.world, pair->b) >
                (double)world_count_tagged(game->state.world, blamed->a) *
                    world_count_tagged(game->state.world, blamed->b))
                blamed = pair;
        if (vm_is_overdue(game->vm))
            vm_raise_at(L, blamed->handler.place,
                        "finding contacts ran too long (over %g s); use fewer rules, or fewer or simpler shapes",
                        VM_ENGINE_BUDGET);
        vm_raise_at(L, blamed->handler.place, "too many entities touch at once; the limit is %d contacts a tick",
                    WORLD_MAX_CONTACTS);
    }
    push_ref(L, game->handles.hit);
    HitHandle *hit = lua_touserdata(L, -1);
    int hit_at = lua_gettop(L);
    push_ref(L, game->handles.entities->handles);
    hit->active = true;
    for (size_t i = 0; i < list.count; i++) {
        if (i % 64 == 0) vm_check_budget(L); /* Handlers that are C functions never meet the watchdog. */
        hit->contact = i;
        hit->known = false;
        dispatch(L, game, list.items[i], hit, hit_at);
    }
    hit->active = false;
    lua_pop(L, 2);
}

void contacts_forget(lua_State *L, Game *game) {
    push_ref(L, game->handles.hit);
    ((HitHandle *)lua_touserdata(L, -1))->active = false;
    lua_pop(L, 1);
}
