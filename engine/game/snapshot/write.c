/* All state as bytes. Saves and replays hold these bytes, so a change here needs a new version of both.
 *
 *   engine state   tick, random stream, players, outcome, held actions, timers, the world        hashed
 *   surroundings   view, pointer, the code's fingerprint and memos                               not hashed
 *   from version 3 seed, the players' pointers, wheel and autopilot                              not hashed
 *                  additions.c                                                                   hashed in part
 *   Lua data       each mod's state and profile, each timer's arguments, each entity's data      hashed by content
 *   identities     the console's variables, and the order of tables as keys; not in version 1     not hashed
 */
#include "game/snapshot/snapshot.h"
#include "vm/codec/codec.h"

typedef struct {
    Subject subject; /* First, since the codec's hooks share one context. */
    Game *game;
    Bytes *out;
    uint64_t hash;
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
        bytes_put_varint(out, timer->due - game->state.timer_clock);
        bytes_put_string(out, game->code.events.items[timer->event].name);
    }
    vm_suspend_budget(L);
    world_save(game->state.world, out);
    vm_resume_budget(L);
}

static void write_surroundings(const Game *game, Bytes *out) {
    const Input *input = &game->state.input;
    bytes_put_point(out, input->view);
    bytes_put_u8(out, input->pointer.given * SNAPSHOT_HAS_POINTER | SNAPSHOT_HAS_ADDITIONS);
    bytes_put_point(out, input->pointer.place);
    bytes_put_u64(out, game->code.fingerprint);
    bytes_put_block(out, game->code.memo.items, game->code.memo.count);
    bytes_put_block(out, game->code.tunable_memo.items, game->code.tunable_memo.count);
    bytes_put_u64(out, game->state.seed);
    for (const Pointer *pointer = input->own_pointers; pointer < input->own_pointers + MAX_PLAYERS; pointer++) {
        bytes_put_u8(out, pointer->given);
        if (pointer->given) bytes_put_point(out, pointer->place);
    }
    bytes_put(out, (uint8_t[]){(uint8_t)input->wheel, input->autopilot}, 2);
}

/* Returns their hash, which is 0 when there are none. */
static uint64_t write_additions(const Game *game, Bytes *out) {
    Bytes records = {0};
    size_t deciding = additions_write(game, &records);
    bytes_put_block(out, records.items, records.count);
    uint64_t hash = deciding ? hash_bytes(records.items, deciding) : 0;
    ARRAY_FREE(records);
    return hash;
}

static void write_object(lua_State *L, void *context, const VmObject *object, Bytes *out) {
    (void)L;
    const Writing *writing = context;
    if (object->kind == OBJECT_ENTITY)
        bytes_put_string(out,
                         names_text(world_names(writing->game->state.world), ((const EntityHandle *)object)->type));
}

static void warn(void *context, const char *message) { game_warn(((Writing *)context)->game, message); }

static void write_timer_arguments(lua_State *L, Writing *writing, Codec *codec) {
    const Game *game = writing->game;
    push_ref(L, game->handles.timers);
    int handles = lua_gettop(L);
    ARRAY_EACH (timer, game->state.timers.heap) {
        const Event *event = &game->code.events.items[timer->event];
        const char *place = event->handlers.count ? event->handlers.items[0].place : "game.after";
        writing->subject = (Subject){place, "a timer's argument", event->name};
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
    for (Slot slot = 0; slot < game->state.bodies->count; slot++) {
        if (!(game->state.bodies->flags[slot] & BODY_ALIVE)) continue;
        if (!push_data_if_any(L, game, slot)) {
            codec_write_empty_table(L, codec);
            continue;
        }
        const Definition *type =
            definition_at(game, KIND_ENTITY, (int)(entity_type_of(game, slot) - game->code.types.items));
        writing->subject = (Subject){type->origins.items[0].place, "entity.data", type->name};
        codec_write(L, codec, lua_gettop(L));
        lua_pop(L, 1);
    }
}

static void snapshot_body(lua_State *L, void *context) {
    Writing *writing = context;
    Bytes *out = writing->out;
    ARRAY_EMPTY(*out);
    write_engine_state(L, writing->game, out);
    uint64_t engine_hash = hash_bytes(out->items, out->count);
    write_surroundings(writing->game, out);
    engine_hash ^= write_additions(writing->game, out);
    CodecHooks hooks = {writing, describe_subject, write_object, warn, .constants = KEEP_ALL_CONSTANTS};
    Codec *codec = codec_begin_writing(L, &hooks, out);
    roots_write(L, writing->game, codec, out, &writing->subject);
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
