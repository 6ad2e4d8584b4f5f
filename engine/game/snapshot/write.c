/* All state as bytes. Saves and replays hold these bytes, so a change here needs a new version of both.
 *
 *   engine state   tick, random stream, players, outcome, held actions, timers, the world        hashed
 *   surroundings   view, pointer, the code's fingerprint and memos, the mods' ids                not hashed
 *   Lua data       each mod's state, each timer's arguments, each entity's data                  hashed by content
 */
#include "game/bind/entities.h"
#include "vm/codec/codec.h"

typedef struct {
    Api *api;
    Bytes *out;
    uint64_t hash;
    const char *place, *owner, *root; /* Of the value being written. */
} Writing;

static void write_held_actions(const Api *api, Bytes *out) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        for (size_t action = 0; action < api->actions.count; action++) {
            if (!api->input.amount[player][action]) continue;
            bytes_put_u8(out, api->input.amount[player][action]);
            bytes_put_varint(out, player);
            bytes_put_string(out, api->actions.items[action].name);
        }
    }
    bytes_put_u8(out, 0);
}

static void write_engine_state(lua_State *L, Api *api, Bytes *out) {
    bytes_put_varint(out, api->tick);
    bytes_put_u64(out, api->random.state);
    bytes_put_varint(out, api->players - 1);
    bytes_put_u8(out, api->outcome.over);
    bytes_put_varint(out, api->outcome.score_count);
    for (int i = 0; i < api->outcome.score_count; i++) bytes_put_f64(out, api->outcome.scores[i]);
    bytes_put_string(out, api->outcome.summary);
    write_held_actions(api, out);
    timers_tidy(L, api);
    bytes_put_varint(out, api->timers.last_id);
    bytes_put_varint(out, api->timers.heap.count);
    ARRAY_EACH (timer, api->timers.heap) {
        bytes_put_varint(out, timer->id);
        bytes_put_varint(out, timer->due - api->tick);
        bytes_put_string(out, api->events.items[timer->event].name);
    }
    vm_suspend_budget(L);
    world_save(api->world, out);
    vm_resume_budget(L);
}

static void write_surroundings(const Api *api, Bytes *out) {
    bytes_put_f64(out, api->input.view.x);
    bytes_put_f64(out, api->input.view.y);
    bytes_put_u8(out, api->input.has_pointer);
    bytes_put_f64(out, api->input.pointer.x);
    bytes_put_f64(out, api->input.pointer.y);
    bytes_put_u64(out, api->fingerprint);
    bytes_put_block(out, api->code_memo.items, api->code_memo.count);
    bytes_put_block(out, api->tunable_memo.items, api->tunable_memo.count);
}

static const char *describe(lua_State *L, void *context) {
    const Writing *writing = context;
    if (!writing->owner) return lua_pushfstring(L, "%s: %s", writing->place, writing->root);
    return lua_pushfstring(L, "%s: in '%s', %s", writing->place, writing->owner, writing->root);
}

static void write_object(lua_State *L, void *context, const VmObject *object, Bytes *out) {
    (void)L;
    const Writing *writing = context;
    if (object->kind == OBJECT_ENTITY)
        bytes_put_string(out, names_text(world_names(writing->api->world), ((const EntityHandle *)object)->type));
}

static void warn(void *context, const char *message) { api_warn(((Writing *)context)->api, message); }

static bool is_blank(lua_State *L, int table) {
    int top = lua_gettop(L);
    lua_pushnil(L);
    bool blank = !lua_next(L, table) && !lua_getmetatable(L, table);
    lua_settop(L, top);
    return blank;
}

static void write_mods(lua_State *L, Writing *writing, Codec *codec) {
    const Api *api = writing->api;
    bytes_put_varint(writing->out, api->set->mods.count);
    for (int mod = 0; mod < (int)api->set->mods.count; mod++, lua_pop(L, 1)) {
        bytes_put_string(writing->out, mod_id(api, mod));
        push_ref(L, api->mods[mod].state);
        codec_announce(L, codec, lua_gettop(L));
    }
    for (int mod = 0; mod < (int)api->set->mods.count; mod++, lua_pop(L, 1)) {
        push_ref(L, api->mods[mod].state);
        bool blank = is_blank(L, lua_gettop(L)); /* Left out, so that a mod which keeps nothing changes no hash. */
        bytes_put_u8(writing->out, !blank);
        *writing = (Writing){writing->api, writing->out, .place = api->mods[mod].state_place, .root = "state"};
        if (!blank) codec_write_contents(L, codec, lua_gettop(L));
    }
}

static void write_timer_arguments(lua_State *L, Writing *writing, Codec *codec) {
    const Api *api = writing->api;
    push_ref(L, api->timer_handles);
    int handles = lua_gettop(L);
    ARRAY_EACH (timer, api->timers.heap) {
        const Event *event = &api->events.items[timer->event];
        writing->place = event->handlers.count ? event->handlers.items[0].place : "game.after";
        writing->owner = event->name;
        writing->root = "a timer's argument";
        lua_rawgeti(L, handles, (lua_Integer)timer->id);
        int count = push_timer_arguments(L, handles + 1);
        bytes_put_varint(writing->out, count);
        for (int i = 0; i < count; i++) codec_write(L, codec, handles + 2 + i);
        lua_settop(L, handles);
    }
    lua_pop(L, 1);
}

static void write_entity_data(lua_State *L, Writing *writing, Codec *codec) {
    Api *api = writing->api;
    writing->root = "entity.data";
    for (Slot slot = 0; slot < api->bodies->count; slot++) {
        if (!(api->bodies->flags[slot] & BODY_ALIVE)) continue;
        if (!push_data_if_any(L, api, slot)) {
            codec_write_empty_table(codec);
            continue;
        }
        const Definition *type = definition_at(api, KIND_ENTITY, (int)(entity_type_of(api, slot) - api->types.items));
        writing->place = type->origins.items[0].place;
        writing->owner = type->name;
        codec_write(L, codec, lua_gettop(L));
        lua_pop(L, 1);
    }
}

static void snapshot_body(lua_State *L, void *context) {
    Writing *writing = context;
    Bytes *out = writing->out;
    out->count = 0;
    write_engine_state(L, writing->api, out);
    uint64_t engine_hash = hash_bytes(out->items, out->count);
    write_surroundings(writing->api, out);
    CodecHooks hooks = {writing, describe, write_object, warn, NULL};
    Codec *codec = codec_begin_writing(L, &hooks, out);
    write_mods(L, writing, codec);
    write_timer_arguments(L, writing, codec);
    write_entity_data(L, writing, codec);
    writing->hash = mix_bits(engine_hash) ^ codec_hash(codec);
}

bool api_snapshot(Api *api, Bytes *out, uint64_t *hash, VmFailure *failure) {
    Writing writing = {.api = api, .out = out};
    if (!api_guarded(api, snapshot_body, &writing, VM_LOAD_BUDGET, failure)) return false;
    *hash = writing.hash;
    return true;
}
