/* Starting a game, and playing a tick. */
#include "game/bind/entities.h"
#include "os/host.h"
#include "vm/code/drift.h"

void run_clear(lua_State *L, Game *game) {
    for (Slot slot = 0; slot < game->state.bodies->count; slot++) entity_kill(game, slot);
    entities_sweep(L, game);
    timers_clear(L, game);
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

typedef struct {
    uint64_t seed;
    int players;
    Vec2 view;
} StartCall;

static void start_body(lua_State *L, void *context) {
    const StartCall *call = context;
    Game *game = game_of(L);
    set_phase(game, PHASE_PLAY);
    run_clear(L, game);
    world_set_field(game->state.world, field_for_view(&game->code.field, call->view));
    game->state.random = rng_seeded(call->seed);
    game->state.tick = 0;
    game->state.players = (int)clamp(call->players, 1, game->code.about.players);
    game->state.input = game->state.previous_input = (Input){.view = call->view};
    game->state.outcome = (Outcome){0};
    for (int mod = 0; mod < mod_count(game); mod++) {
        mod_state_reset(L, &game->code.mods[mod]);
        game->code.mods[mod].started = false;
    }
    start_new_mods(L, game);
    entities_sweep(L, game);
}

bool follow_view(Game *game) {
    Field now = world_field(game->state.world), wanted = field_for_view(&game->code.field, game->state.input.view);
    bool resized = now.size.x != wanted.size.x || now.size.y != wanted.size.y;
    if (resized || now.edges != wanted.edges) world_set_field(game->state.world, wanted);
    return resized;
}

static void take_input(lua_State *L, Game *game, const Input *input) {
    game->state.previous_input = game->state.input;
    game->state.input = *input;
    if (!input->has_pointer) {
        game->state.input.pointer = game->state.previous_input.pointer;
        game->state.input.has_pointer = game->state.previous_input.has_pointer;
    }
    if (follow_view(game)) emit_event(L, game, EVENT_RESIZED, 0);
    if (!input->autopilot) return;
    set_phase(game, PHASE_AUTOPILOT);
    for (game->now.piloted_player = 0; game->now.piloted_player < game->state.players; game->now.piloted_player++) {
        lua_pushinteger(L, game->now.piloted_player + 1);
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

static void tick_body(lua_State *L, void *input) {
    Game *game = game_of(L);
    set_phase(game, PHASE_PLAY);
    rules_follow_timing(L, game);
    game->state.tick++;
    world_begin_tick(game->state.world);
    take_input(L, game, input);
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
    entities_sweep(L, game);
    cues_add(game->now.cues, &(Cue){CUE_TICK_END, game->state.tick, .field = world_field(game->state.world)}, NULL);
}

bool game_start(Game *game, uint64_t seed, int players, Vec2 view, Cues *cues, VmFailure *failure) {
    journal_note_start(&game->journal, seed, players, view);
    return run_guarded(game, start_body, &(StartCall){seed, players, view}, VM_LOAD_BUDGET, cues, failure);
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
