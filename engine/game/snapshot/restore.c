/* Reading what write.c wrote. */
#include "game/snapshot/snapshot.h"
#include "vm/codec/codec.h"

enum { BYTES_READ_A_SECOND = 2 << 20 }; /* At the least. */

void refuse_damaged(lua_State *L) { vm_raise(L, "the stored game is damaged"); }

typedef struct {
    Game *game;
    Reader in;
    RestoreManner manner;
    Reader code_memo, tunable_memo;
    int gone[OBJECT_TIMER + 1]; /* Registry references: by id, the one handle of each dead entity or spent timer. */
} Restoring;

static void read_outcome(Reader *in, Outcome *outcome) {
    *outcome = (Outcome){.over = reader_u8(in)};
    outcome->score_count = (int)reader_below(in, MAX_PLAYERS + 1);
    for (int i = 0; i < outcome->score_count; i++) outcome->scores[i] = reader_finite(in);
    snprintf(outcome->summary, sizeof outcome->summary, "%s", reader_string(in));
}

static void read_held_actions(Game *game, Reader *in) {
    game->state.input = (Input){0};
    for (uint8_t amount; (amount = reader_u8(in));) {
        uint64_t player = reader_below(in, MAX_PLAYERS);
        int action = game_find(game, KIND_ACTION, reader_string(in));
        if (action >= 0) game->state.input.amount[player][action] = amount;
    }
}

static void read_timers(lua_State *L, Game *game, Reader *in) {
    timers_clear(L, game);
    game->state.timers.last_id = reader_below(in, LAST_TICK);
    for (size_t count = reader_below(in, MAX_TIMERS + 1); count > 0; count--) {
        Timer timer = {.id = reader_below(in, game->state.timers.last_id + 1)};
        timer.due = game->state.timer_clock + reader_below(in, LAST_TICK);
        const char *event = reader_string(in);
        push_ref(L, game->handles.timers);
        if (in->failed || !strchr(event, ':') || lua_rawgeti(L, -1, (lua_Integer)timer.id) != LUA_TNIL)
            refuse_damaged(L);
        lua_pop(L, 1);
        timer.event = event_named(L, game, event);
        push_new_timer(L, game, timer);
        lua_pop(L, 2);
    }
}

static void read_engine_state(lua_State *L, Game *game, Reader *in) {
    game->state.tick = reader_below(in, LAST_TICK);
    game->state.random.state = reader_u64(in);
    game->state.players = (int)reader_below(in, MAX_PLAYERS) + 1;
    read_outcome(in, &game->state.outcome);
    read_held_actions(game, in);
    read_timers(L, game, in);
    vm_suspend_budget(L);
    bool whole = world_restore(game->state.world, in);
    vm_resume_budget(L);
    entities_after_restore(L, game);
    if (!whole) refuse_damaged(L);
}

static void read_additions(Game *game, Reader *in) {
    Input *input = &game->state.input;
    game->state.seed = reader_u64(in);
    for (Pointer *pointer = input->own_pointers; pointer < input->own_pointers + MAX_PLAYERS; pointer++)
        if (reader_u8(in)) *pointer = (Pointer){reader_point(in), true};
    input->wheel = (int8_t)reader_u8(in);
    input->autopilot = reader_u8(in);
    Reader records = reader_block(in);
    additions_read(game, &records);
    in->failed |= records.failed;
}

/* True if the snapshot was taken under the code that is loaded now. */
static bool read_surroundings(Restoring *restoring) {
    Reader *in = &restoring->in;
    Input *input = &restoring->game->state.input;
    input->view = reader_point(in);
    uint8_t flags = reader_u8(in);
    input->pointer = (Pointer){reader_point(in), flags & SNAPSHOT_HAS_POINTER};
    uint64_t fingerprint = reader_u64(in);
    restoring->code_memo = reader_block(in);
    restoring->tunable_memo = reader_block(in);
    additions_clear(restoring->game);
    if (flags & SNAPSHOT_HAS_ADDITIONS) read_additions(restoring->game, in);
    restoring->game->state.previous_input = *input;
    restoring->game->state.view_size = view_size_in(&restoring->game->code.field, input->view);
    return fingerprint == restoring->game->code.fingerprint &&
           !tunables_changed_the_code(restoring->game, restoring->tunable_memo);
}

static void read_object(lua_State *L, void *context, VmObject object, Reader *in) {
    Restoring *restoring = context;
    Game *game = restoring->game;
    const char *type = object.kind == OBJECT_ENTITY ? reader_string(in) : NULL;
    if (in->failed) refuse_damaged(L);
    Slot slot = type ? world_find(game->state.world, object.id) : SLOT_NONE;
    if (slot != SLOT_NONE) {
        push_entity(L, game, slot);
        return;
    }
    if (!type && push_pending_timer(L, game, object.id)) return;
    if (!type) lua_pop(L, 1);
    push_ref(L, restoring->gone[object.kind]);
    if (lua_rawgeti(L, -1, (lua_Integer)object.id) == LUA_TNIL) {
        lua_pop(L, 1);
        if (type) push_dead_entity(L, game, object.id, world_name(L, game, type));
        else push_finished_timer(L, object.id);
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, (lua_Integer)object.id);
    }
    lua_replace(L, -2);
}

static void push_skipped(lua_State *L, void *context, uint64_t id) {
    Game *game = ((Restoring *)context)->game;
    push_entity(L, game, world_find(game->state.world, id));
    push_entity_data(L, lua_gettop(L));
    lua_replace(L, -2);
}

static void read_lua_data(lua_State *L, Restoring *restoring) {
    Game *game = restoring->game;
    Reader *in = &restoring->in;
    CodecHooks hooks = {.context = restoring,
                        .read_object = read_object,
                        .require = require_late_file,
                        .push_skipped = push_skipped,
                        .constants =
                            restoring->manner == RESTORE_RELOADING_COPIES ? KEEP_NO_CONSTANTS : KEEP_ALL_CONSTANTS};
    Codec *codec = codec_begin_reading(L, &hooks, in);
    int top = lua_gettop(L);
    roots_read(L, game, codec, in);
    ARRAY_EACH (timer, game->state.timers.heap) {
        int count = (int)reader_below(in, MAX_TIMER_ARGUMENTS + 1);
        luaL_checkstack(L, count + LUA_MINSTACK, NULL);
        push_pending_timer(L, game, timer->id);
        for (int i = 0; i < count; i++) codec_read(L, codec);
        set_timer_arguments(L, top + 1, count);
        lua_settop(L, top);
    }
    for (Slot slot = 0; slot < game->state.bodies->count; slot++) {
        if (codec_skip_empty_data(L, codec, game->state.bodies->id[slot])) continue;
        push_entity(L, game, slot);
        codec_read(L, codec);
        if (!lua_istable(L, -1)) refuse_damaged(L);
        give_first_data(L, -2);
        lua_settop(L, top);
    }
    if (in->left) {
        read_console_variables(L, game, codec, in);
        codec_read_births(L, codec);
    }
    if (in->failed || in->left) refuse_damaged(L);
    lua_settop(L, 0);
}

static void restore_body(lua_State *L, void *context) {
    Restoring *restoring = context;
    Game *game = restoring->game;
    contacts_forget(L, game);
    read_engine_state(L, game, &restoring->in);
    bool changed = !read_surroundings(restoring) || restoring->manner != RESTORE_PLAINLY;
    modifiers_apply_all(L, game);
    scratch_forget(game);
    for (int kind = OBJECT_ENTITY; kind <= OBJECT_TIMER; kind++) restoring->gone[kind] = new_table_ref(L);
    read_lua_data(L, restoring);
    for (int kind = OBJECT_ENTITY; kind <= OBJECT_TIMER; kind++)
        luaL_unref(L, LUA_REGISTRYINDEX, restoring->gone[kind]);
    for (Slot slot = 0; slot < game->state.bodies->count; slot++)
        if (!entity_type_of(game, slot)) entity_kill(game, slot);
    entities_sweep(L, game);

    game->migrated = changed;
    if (changed) {
        migrate_state(L, game, restoring->code_memo);
    } else {
        game->code.memo.count = 0;
        bytes_put(&game->code.memo, restoring->code_memo.next, restoring->code_memo.left);
    }
    bool resized = follow_view(game);
    start_new_mods(L, game);
    if (resized) emit_event(L, game, EVENT_RESIZED, 0);
    if (changed) emit_event(L, game, EVENT_RELOADED, 0);
    emit_changed_tunables(L, game, restoring->tunable_memo);
    entities_sweep(L, game);
}

bool game_restore(Game *game, Reader snapshot, RestoreManner manner, Cues *cues, VmFailure *failure) {
    Restoring restoring = {.game = game, .in = snapshot, .manner = manner};
    journal_note_snapshot(&game->journal, snapshot, manner);
    /* What one machine could write, a slower one must be able to read. */
    double budget = VM_LOAD_BUDGET + (double)snapshot.left / BYTES_READ_A_SECOND;
    return run_guarded(game, restore_body, &restoring, budget, cues, failure);
}

SnapshotGlance snapshot_glance(Reader snapshot) {
    uint64_t tick = reader_below(&snapshot, INT64_MAX);
    reader_u64(&snapshot);
    return (SnapshotGlance){tick, 1 + (int)reader_below(&snapshot, MAX_PLAYERS)};
}
