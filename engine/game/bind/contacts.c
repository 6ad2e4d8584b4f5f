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
    World *world = api_of(L)->world;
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
static int game_contact(lua_State *L) {
    Api *api = api_in_phase(L, PHASE_LOAD, "game.contact");
    ContactRule rule = {.a = world_name(L, api, check_name(L, 1, "game.contact: the first tag"))};
    rule.b = world_name(L, api, check_name(L, 2, "game.contact: the second tag"));
    rule.handler = declare_handler(L, api, 3, "game.contact");
    ARRAY_PUSH(api->contacts, rule);
    return 0;
}

void contacts_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"contact", game_contact}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}

void contacts_compile(lua_State *L, Api *api) {
    static const luaL_Reg METAMETHODS[] = {
        {"__index", hit_index}, {"__newindex", hit_new_index}, {"__tostring", hit_text}, {0}};
    push_object(L, OBJECT_OTHER, 0, sizeof(HitHandle), 0);
    push_locked_metatable(L, "hit", METAMETHODS);
    lua_setmetatable(L, -2);
    api->hit = luaL_ref(L, LUA_REGISTRYINDEX);

    world_watch_alarm(api->world, vm_overdue_flag(api->vm));
    size_t kept = 0;
    ARRAY_EACH (rule, api->contacts) {
        vm_check_budget(L);
        if (!handler_compile(api, &rule->handler)) continue;
        world_watch_pair(api->world, rule->a, rule->b);
        warn_of_unknown_tag(api, rule->a, rule->handler.mod, rule->handler.place);
        warn_of_unknown_tag(api, rule->b, rule->handler.mod, rule->handler.place);
        api->contacts.items[kept++] = *rule;
    }
    api->contacts.count = kept;
}

static bool matches(const World *world, const ContactRule *rule, Slot a, Slot b) {
    return world_has_tag(world, a, rule->a) && world_has_tag(world, b, rule->b);
}

/* The table of handles lies on the stack just above the hit. */
static void dispatch(lua_State *L, Api *api, Contact contact, HitHandle *hit, int hit_at) {
    ARRAY_EACH (rule, api->contacts) {
        if (!(api->bodies->flags[contact.a] & api->bodies->flags[contact.b] & BODY_ALIVE)) return;
        hit->flipped = !matches(api->world, rule, contact.a, contact.b);
        if (hit->flipped && !matches(api->world, rule, contact.b, contact.a)) continue;
        push_ref(L, rule->handler.function);
        push_handle_from(L, api, hit->flipped ? contact.b : contact.a, hit_at + 1);
        push_handle_from(L, api, hit->flipped ? contact.a : contact.b, hit_at + 1);
        lua_pushvalue(L, hit_at);
        call_for_mod(L, api, rule->handler.mod, 3, 0);
    }
}

void contacts_dispatch(lua_State *L, Api *api, ContactList list) {
    if (list.overflowed) {
        const ContactRule *blamed = api->contacts.items;
        ARRAY_EACH (rule, api->contacts)
            if ((double)world_count_tagged(api->world, rule->a) * world_count_tagged(api->world, rule->b) >
                (double)world_count_tagged(api->world, blamed->a) * world_count_tagged(api->world, blamed->b))
                blamed = rule;
        if (*vm_overdue_flag(api->vm))
            vm_raise_at(L, blamed->handler.place,
                        "finding contacts ran too long (over %g s); use fewer rules, or fewer or simpler shapes",
                        VM_ENGINE_BUDGET);
        vm_raise_at(L, blamed->handler.place, "too many entities touch at once; the limit is %d contacts a tick",
                    WORLD_MAX_CONTACTS);
    }
    push_ref(L, api->hit);
    HitHandle *hit = lua_touserdata(L, -1);
    int hit_at = lua_gettop(L);
    push_ref(L, api->entities->handles);
    hit->active = true;
    for (size_t i = 0; i < list.count; i++) {
        if (i % 64 == 0) vm_check_budget(L); /* Handlers that are C functions never meet the watchdog. */
        hit->contact = i;
        hit->known = false;
        dispatch(L, api, list.items[i], hit, hit_at);
    }
    hit->active = false;
    lua_pop(L, 2);
}

void contacts_forget(lua_State *L, Api *api) {
    push_ref(L, api->hit);
    ((HitHandle *)lua_touserdata(L, -1))->active = false;
    lua_pop(L, 1);
}
