/* Starting a game, and playing a tick. */
#include "game/snapshot/snapshot.h"
#include "os/host.h"
#include "vm/code/drift.h"

void run_clear(lua_State *L, Game *game) {
    for (Slot slot = 0; slot < game->state.bodies->count; slot++) entity_kill(game, slot);
    entities_sweep(L, game);
    timers_clear(L, game);
    game->state.frozen_by = NOBODY;
}

void start_new_mods(lua_State *L, Game *game) {
    for (size_t i = 0; i < game->code.events.items[EVENT_START].handlers.count; i++) {
        const Handler *handler = &game->code.events.items[EVENT_START].handlers.items[i];
        if (game->code.mods[handler->mod].started) continue;
        push_ref(L, handler->function);
        call_for_mod(L, game, handler->mod, 0, 0);
    }
    for (int mod = 0; mod < mod_count(game); mod++) game->code.mods[mod].started = true;
}

static void start_body(lua_State *L, void *context) {
    const Start *start = context;
    Game *game = game_of(L);
    State *state = &game->state;
    set_phase(game, PHASE_PLAY);
    run_clear(L, game);
    world_set_field(state->world, field_for_view(&game->code.field, start->view));
    additions_clear(game);
    modifiers_apply_all(L, game);
    scratch_forget(game);
    game->in_menu = false;
    state->seed = start->seed;
    state->random = rng_seeded(start->seed);
    state->tick = 0;
    state->players = (int)clamp(start->players, game->code.about.min_players, game->code.about.players);
    state->input = state->previous_input = (Input){.view = start->view};
    state->view_size = view_size_in(&game->code.field, start->view);
    state->outcome = (Outcome){0};
    for (int mod = 0; mod < mod_count(game); mod++) {
        mod_data_reset(L, &game->code.mods[mod].state);
        game->code.mods[mod].started = false;
    }
    profiles_start(L, game, start->profiles);
    start_new_mods(L, game);
    entities_sweep(L, game);
}

static bool differ(Vec2 a, Vec2 b) { return a.x != b.x || a.y != b.y; }

bool follow_view(Game *game) {
    State *state = &game->state;
    Field now = world_field(state->world), wanted = field_for_view(&game->code.field, state->input.view);
    if (differ(now.size, wanted.size) || now.edges != wanted.edges) world_set_field(state->world, wanted);
    Vec2 view_before = state->view_size;
    state->view_size = view_size_in(&game->code.field, state->input.view);
    return differ(now.size, wanted.size) || differ(view_before, state->view_size);
}

/* A player's own pointer gives way to the mouse when that moves, so the first player can go from one to the other. */
static void keep_pointers(Input *input, const Input *before, unsigned bots) {
    bool mouse_moved =
        input->pointer.given && (!before->pointer.given || differ(input->pointer.place, before->pointer.place));
    if (!input->pointer.given) input->pointer = before->pointer;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        bool gives_way = mouse_moved && !(bots >> player & 1) && (player == 0 || before->autopilot);
        if (!input->own_pointers[player].given && !gives_way)
            input->own_pointers[player] = before->own_pointers[player];
    }
}

static void take_input(lua_State *L, Game *game, const Input *input) {
    State *state = &game->state;
    state->previous_input = state->input;
    state->input = *input;
    keep_pointers(&state->input, &state->previous_input, state->bots);
    if (follow_view(game)) emit_event(L, game, EVENT_RESIZED, 0);
    set_phase(game, PHASE_AUTOPILOT);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (!is_piloted(state, player)) continue;
        if (game_is_bot(game, player)) memset(state->input.amount[player], 0, MAX_ACTIONS);
        game->now.piloted_player = player;
        lua_pushinteger(L, player + 1);
        emit_event(L, game, EVENT_AUTOPILOT, 1);
    }
    set_phase(game, PHASE_PLAY);
}

static void emit_with_dt(lua_State *L, Game *game, EngineEvent event) {
    lua_pushnumber(L, TICK_SECONDS);
    emit_event(L, game, event, 1);
}

static void emit_wall_hits(lua_State *L, Game *game, const Movement *movement) {
    for (size_t i = 0; has_handlers(game, EVENT_WALL) && i < movement->wall_hit_count; i++) {
        const WallHit *hit = &movement->wall_hits[i];
        if (!(game->state.bodies->flags[hit->slot] & BODY_ALIVE)) continue;
        push_entity(L, game, hit->slot);
        lua_pushnumber(L, hit->normal.x);
        lua_pushnumber(L, hit->normal.y);
        lua_pushnumber(L, hit->impulse);
        emit_event(L, game, EVENT_WALL, 4);
    }
}

static void expire(lua_State *L, Game *game, const Movement *movement) {
    for (size_t i = 0; i < movement->expired_count; i++) {
        Slot slot = movement->expired[i];
        double life = game->state.bodies->number[BODY_LIFE][slot]; /* A contact may have given it more. */
        if (life != LIFE_UNLIMITED && life < 1e-6) entity_destroy(L, game, slot);
    }
}

static Movement move_and_collide(Game *game, ContactList *contacts) {
    TimeSpent *spent = game->host->spent;
    double start = spent ? clock_seconds() : 0;
    Movement movement = world_move(game->state.world);
    double moved = spent ? clock_seconds() : 0;
    *contacts = world_find_contacts(game->state.world);
    if (spent) spent->movement += moved - start;
    if (spent) spent->collision += clock_seconds() - moved;
    return movement;
}

static void advance_world(lua_State *L, Game *game) {
    timers_fire(L, game);
    emit_with_dt(L, game, EVENT_TICK);

    ContactList contacts;
    vm_suspend_budget(L);
    Movement movement = move_and_collide(game, &contacts);
    vm_resume_budget(L);

    emit_wall_hits(L, game, &movement);
    contacts_dispatch(L, game, contacts);
    expire(L, game, &movement);
    emit_with_dt(L, game, EVENT_LATE);
}

/* A tick is frozen or not from beginning to end, so a game plays the same however long it is held. */
static void tick_body(lua_State *L, void *input) {
    Game *game = game_of(L);
    State *state = &game->state;
    set_phase(game, PHASE_PLAY);
    rules_follow_timing(L, game);
    game->in_menu = false;
    state->tick++;
    state->was_frozen = game_is_frozen(game);
    state->frozen_ticks += state->was_frozen;
    state->timer_clock += !state->was_frozen;
    world_begin_tick(state->world);
    cameras_begin_tick(&state->cameras);
    state->music_before_tick = state->music;
    state->is_ticking = true;
    take_input(L, game, input);
    if (state->was_frozen) emit_with_dt(L, game, EVENT_FROZEN);
    else advance_world(L, game);
    entities_sweep(L, game);
    state->is_ticking = false;
    cues_add(game->now.cues, &(Cue){CUE_TICK_END, game->state.tick, .field = world_field(game->state.world)}, NULL);
}

bool game_start(Game *game, Start start, Cues *cues, VmFailure *failure) {
    journal_note_start(&game->journal, start);
    return run_guarded(game, start_body, &start, VM_LOAD_BUDGET, cues, failure);
}

bool game_tick(Game *game, const Input *input, Cues *cues, VmFailure *failure) {
    journal_note_tick(&game->journal, input);
    if (!run_guarded(game, tick_body, (void *)input, VM_TICK_BUDGET, cues, failure)) return false;
    vm_pace_collector(game->vm);
    return true;
}

typedef struct {
    int tunable;
    double value;
    bool overridden;
} TuneCall;

static void tune_body(lua_State *L, void *context) {
    const TuneCall *call = context;
    run_tune(L, game_of(L), call->tunable, call->value, call->overridden);
    entities_sweep(L, game_of(L));
}

bool game_tune(Game *game, int tunable, double value, bool overridden, Cues *cues, VmFailure *failure) {
    return run_guarded(game, tune_body, &(TuneCall){tunable, value, overridden}, VM_LOAD_BUDGET, cues, failure);
}

static void drift_warn(void *game, const char *message) { game_warn(game, message); }

static void drift_body(lua_State *L, void *effort) {
    drift_check(L, &(DriftHooks){.context = game_of(L), .warn = drift_warn}, *(int *)effort);
}

void game_check_drift(Game *game, int effort) {
    VmFailure ignored; /* It can only run out of time or memory, and the next tick will say so. */
    run_guarded(game, drift_body, &effort, VM_LOAD_BUDGET, NULL, &ignored);
}
