/* All state as bytes. Saves and replays hold these bytes, so a change here needs a new version of both.
 *
 *   engine state   tick, random stream, players, outcome, held actions, timers, the world        hashed
 *   surroundings   view, pointer, the code's fingerprint and memos, the mods' ids                not hashed
 *   Lua data       each mod's state, each timer's arguments, each entity's data                  hashed by content
 *   identities     the console's variables, and the order of tables as keys; not in version 1     not hashed
 */
#include "game/snapshot/snapshot.h"
#include "vm/codec/codec.h"

typedef struct {
    Game *game;
    Bytes *out;
    uint64_t hash;
    const char *place, *owner, *root; /* Of the value being written. */
} Writing;

static void write_held_actions(const Game *game, Bytes *out) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        for (size_t action = 0; action < game->code.actions.count; action++) {
            if (!game->state.input.amount[player][action]) continue;
            bytes_put_u8(out, game->state.input.amount[player][action]);
            bytes_put_varint(out, player);
            bytes_put_string(out, game->code.actions.items[action].name);
        }
    }
    bytes_put_u8(out, 0);
}

static void write_engine_state(lua_State *L, Game *game, Bytes *out) {
    bytes_put_varint(out, game->state.tick);
    bytes_put_u64(out, game->state.random.state);
    bytes_put_varint(out, game->state.players - 1);
    bytes_put_u8(out, game->state.outcome.over);
    bytes_put_varint(out, game->state.outcome.score_count);
    for (int i = 0; i < game->state.outcome.score_count; i++) bytes_put_f64(out, game->state.outcome.scores[i]);
    bytes_put_string(out, game->state.outcome.summary);
    write_held_actions(game, out);
    timers_tidy(L, game);
    bytes_put_varint(out, game->state.timers.last_id);
    bytes_put_varint(out, game->state.timers.heap.count);
    ARRAY_EACH (timer, game->state.timers.heap) {
        bytes_put_varint(out, timer->id);
        bytes_put_varint(out, timer->due - game->state.tick);
        bytes_put_string(out, game->code.events.items[timer->event].name);
    }
    vm_suspend_budget(L);
    world_save(game->state.world, out);
    vm_resume_budget(L);
}

static void write_surroundings(const Game *game, Bytes *out) {
    bytes_put_f64(out, game->state.input.view.x);
    bytes_put_f64(out, game->state.input.view.y);
    bytes_put_u8(out, game->state.input.has_pointer);
    bytes_put_f64(out, game->state.input.pointer.x);
    bytes_put_f64(out, game->state.input.pointer.y);
    bytes_put_u64(out, game->code.fingerprint);
    bytes_put_block(out, game->code.memo.items, game->code.memo.count);
    bytes_put_block(out, game->code.tunable_memo.items, game->code.tunable_memo.count);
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
        bytes_put_string(out,
                         names_text(world_names(writing->game->state.world), ((const EntityHandle *)object)->type));
}

static void warn(void *context, const char *message) { game_warn(((Writing *)context)->game, message); }

static bool is_blank(lua_State *L, int table) {
    int top = lua_gettop(L);
    lua_pushnil(L);
    bool blank = !lua_next(L, table) && !lua_getmetatable(L, table);
    lua_settop(L, top);
    return blank;
}

static void write_mods(lua_State *L, Writing *writing, Codec *codec) {
    const Game *game = writing->game;
    bytes_put_varint(writing->out, game->code.set->mods.count);
    for (int mod = 0; mod < mod_count(game); mod++) {
        bytes_put_string(writing->out, mod_id(game, mod));
        push_ref(L, game->code.mods[mod].state);
        codec_announce(L, codec, lua_gettop(L));
        lua_pop(L, 1);
    }
    for (int mod = 0; mod < mod_count(game); mod++) {
        push_ref(L, game->code.mods[mod].state);
        bool blank = is_blank(L, lua_gettop(L)); /* Left out, so that a mod which keeps nothing changes no hash. */
        bytes_put_u8(writing->out, !blank);
        *writing = (Writing){writing->game, writing->out, .place = game->code.mods[mod].state_place, .root = "state"};
        if (!blank) codec_write_contents(L, codec, lua_gettop(L));
        lua_pop(L, 1);
    }
}

static void write_timer_arguments(lua_State *L, Writing *writing, Codec *codec) {
    const Game *game = writing->game;
    push_ref(L, game->handles.timers);
    int handles = lua_gettop(L);
    ARRAY_EACH (timer, game->state.timers.heap) {
        const Event *event = &game->code.events.items[timer->event];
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
    Game *game = writing->game;
    writing->root = "entity.data";
    for (Slot slot = 0; slot < game->state.bodies->count; slot++) {
        if (!(game->state.bodies->flags[slot] & BODY_ALIVE)) continue;
        if (!push_data_if_any(L, game, slot)) {
            codec_write_empty_table(L, codec);
            continue;
        }
        const Definition *type =
            definition_at(game, KIND_ENTITY, (int)(entity_type_of(game, slot) - game->code.types.items));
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
    write_engine_state(L, writing->game, out);
    uint64_t engine_hash = hash_bytes(out->items, out->count);
    write_surroundings(writing->game, out);
    CodecHooks hooks = {writing, describe, write_object, warn, .constants = KEEP_ALL_CONSTANTS};
    Codec *codec = codec_begin_writing(L, &hooks, out);
    write_mods(L, writing, codec);
    write_timer_arguments(L, writing, codec);
    write_entity_data(L, writing, codec);
    writing->hash = mix_bits(engine_hash) ^ codec_hash(codec);
    write_console_variables(L, writing->game, codec, out);
    codec_write_births(L, codec);
    weight_note(writing->game, codec_heaviest(codec));
}

bool game_snapshot_quietly(Game *game, Bytes *out, uint64_t *hash, VmFailure *failure) {
    Writing writing = {.game = game, .out = out};
    if (!run_guarded(game, snapshot_body, &writing, VM_LOAD_BUDGET, NULL, failure)) return false;
    *hash = writing.hash;
    return true;
}

bool game_snapshot(Game *game, Bytes *out, uint64_t *hash, VmFailure *failure) {
    bool ok = game_snapshot_quietly(game, out, hash, failure);
    if (ok) journal_note_snapshot(&game->journal, reader_over(out), RESTORE_PLAINLY);
    else if (failure->exhausted) weight_blame(game, failure);
    else journal_blame(game, failure);
    return ok;
}
