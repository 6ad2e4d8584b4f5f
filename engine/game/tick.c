/* Starting a game, playing a tick and drawing a frame. */
#include "base/simd.h"
#include "game/bind/entities.h"
#include "game/bind/sounds.h"
#include "game/draw/visuals.h"
#include "vm/drift.h"

void run_clear(lua_State *L, Api *api) {
    for (Slot slot = 0; slot < api->bodies->count; slot++) entity_kill(api, slot);
    entities_sweep(L, api);
    timers_clear(L, api);
}

void start_new_mods(lua_State *L, Api *api) {
    for (size_t i = 0; i < api->events.items[EVENT_START].handlers.count; i++) {
        const Handler *handler = &api->events.items[EVENT_START].handlers.items[i];
        if (api->mods[handler->mod].started) continue;
        push_ref(L, handler->function);
        call_for_mod(L, api, handler->mod, 0, 0);
    }
    for (size_t mod = 0; mod < api->set->mods.count; mod++) api->mods[mod].started = true;
}

static void run_start(lua_State *L, Api *api, uint64_t seed, int players, Vec2 view) {
    api_set_phase(api, PHASE_PLAY);
    run_clear(L, api);
    world_set_field(api->world, field_for_view(&api->field, view));
    api->random = rng_seeded(seed);
    api->tick = 0;
    api->players = (int)clamp(players, 1, api->about.players);
    api->input = api->previous_input = (Input){.view = view};
    api->outcome = (Outcome){0};
    for (size_t mod = 0; mod < api->set->mods.count; mod++) {
        mod_state_reset(L, &api->mods[mod]);
        api->mods[mod].started = false;
    }
    start_new_mods(L, api);
    entities_sweep(L, api);
}

bool follow_view(Api *api) {
    Field now = world_field(api->world), wanted = field_for_view(&api->field, api->input.view);
    bool resized = now.size.x != wanted.size.x || now.size.y != wanted.size.y;
    if (resized || now.edges != wanted.edges) world_set_field(api->world, wanted);
    return resized;
}

static void take_input(lua_State *L, Api *api, const Input *input) {
    api->previous_input = api->input;
    api->input = *input;
    if (!input->has_pointer) {
        api->input.pointer = api->previous_input.pointer;
        api->input.has_pointer = api->previous_input.has_pointer;
    }
    if (follow_view(api)) api_emit(L, api, EVENT_RESIZED, 0);
    if (!input->autopilot) return;
    api_set_phase(api, PHASE_AUTOPILOT);
    for (api->piloted_player = 0; api->piloted_player < api->players; api->piloted_player++) {
        lua_pushinteger(L, api->piloted_player + 1);
        api_emit(L, api, EVENT_AUTOPILOT, 1);
    }
    api_set_phase(api, PHASE_PLAY);
}

static void emit_with_dt(lua_State *L, Api *api, EngineEvent event) {
    lua_pushnumber(L, TICK_SECONDS);
    api_emit(L, api, event, 1);
}

static void emit_wall_hits(lua_State *L, Api *api, const Movement *movement) {
    for (size_t i = 0; has_handlers(api, EVENT_WALL) && i < movement->wall_hit_count; i++) {
        const WallHit *hit = &movement->wall_hits[i];
        if (!(api->bodies->flags[hit->slot] & BODY_ALIVE)) continue;
        push_entity(L, api, hit->slot);
        lua_pushnumber(L, hit->normal.x);
        lua_pushnumber(L, hit->normal.y);
        lua_pushnumber(L, hit->impulse);
        api_emit(L, api, EVENT_WALL, 4);
    }
}

static void expire(lua_State *L, Api *api, const Movement *movement) {
    for (size_t i = 0; i < movement->expired_count; i++) {
        Slot slot = movement->expired[i];
        double life = api->bodies->number[BODY_LIFE][slot]; /* A contact may have given it more. */
        if (life != LIFE_UNLIMITED && life < 1e-6) entity_destroy(L, api, slot);
    }
}

/* Adds the time since the last lap to `total`. */
static void lap(const Api *api, double *since, double *total) {
    if (!api->host->profile) return;
    double now = clock_seconds();
    if (total) *total += now - *since;
    *since = now;
}

static void run_tick(lua_State *L, Api *api, const Input *input) {
    api_set_phase(api, PHASE_PLAY);
    rules_follow_profile(L, api);
    api->tick++;
    world_begin_tick(api->world);
    take_input(L, api, input);
    timers_fire(L, api);
    emit_with_dt(L, api, EVENT_TICK);

    double since = 0;
    vm_suspend_budget(L);
    lap(api, &since, NULL);
    Movement movement = world_move(api->world);
    lap(api, &since, &api->times.movement);
    ContactList contacts = world_find_contacts(api->world);
    lap(api, &since, &api->times.collision);
    vm_resume_budget(L);

    emit_wall_hits(L, api, &movement);
    contacts_dispatch(L, api, contacts);
    expire(L, api, &movement);
    emit_with_dt(L, api, EVENT_LATE);
    entities_sweep(L, api);
    sounds_end_tick(api);
    lap(api, &since, NULL);
    if (!api->host->unseen) stage_step(api->host->stage, world_field(api->world));
    lap(api, &since, &api->times.effects);
}

typedef struct {
    uint64_t seed;
    int players;
    Vec2 view;
} StartCall;

static void start_body(lua_State *L, void *context) {
    const StartCall *call = context;
    run_start(L, api_of(L), call->seed, call->players, call->view);
}

bool api_start(Api *api, uint64_t seed, int players, Vec2 view, VmFailure *failure) {
    return api_guarded(api, start_body, &(StartCall){seed, players, view}, VM_LOAD_BUDGET, failure);
}

static void tick_body(lua_State *L, void *input) { run_tick(L, api_of(L), input); }

bool api_tick(Api *api, const Input *input, VmFailure *failure) {
    if (!api_guarded(api, tick_body, (void *)input, VM_TICK_BUDGET, failure)) return false;
    vm_pace_collector(api->vm);
    return true;
}

typedef struct {
    int tunable;
    double value;
    bool overridden;
} TuneCall;

static void tune_body(lua_State *L, void *context) {
    const TuneCall *call = context;
    run_tune(L, api_of(L), call->tunable, call->value, call->overridden);
    entities_sweep(L, api_of(L));
}

bool api_tune(Api *api, int tunable, double value, bool overridden, VmFailure *failure) {
    return api_guarded(api, tune_body, &(TuneCall){tunable, value, overridden}, VM_LOAD_BUDGET, failure);
}

typedef struct {
    DrawList *list;
    bool scripted;
} DrawCall;

static void draw_body(lua_State *L, void *context) {
    const DrawCall *call = context;
    api_set_phase(api_of(L), PHASE_DRAW);
    rules_follow_profile(L, api_of(L));
    visuals_draw(L, api_of(L), call->list, call->scripted);
}

bool api_draw(Api *api, DrawList *list, double fraction, bool scripted, VmFailure *failure) {
    api->fraction = fraction;
    return api_guarded(api, draw_body, &(DrawCall){list, scripted}, VM_TICK_BUDGET, failure);
}

static void drift_warn(void *api, const char *message) { api_warn(api, message); }

static void drift_body(lua_State *L, void *effort) {
    drift_check(L, &(DriftHooks){.context = api_of(L), .warn = drift_warn}, *(int *)effort);
}

void api_check_drift(Api *api, int effort) {
    VmFailure ignored; /* It can only run out of time or memory, and the next tick will say so. */
    api_guarded(api, drift_body, &effort, VM_LOAD_BUDGET, &ignored);
}
