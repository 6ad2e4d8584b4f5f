/* game.after. A timer is pending while it is in game->handles.timers; cancelled ones leave the queue when it is tidied.
 */
#include "game/bind/entities.h"

typedef struct {
    VmObject object;
    uint64_t due;
    int argument_count; /* They are a list in its user value. */
} TimerHandle;

static const SchemaField TIMER_FIELDS[] = {{.name = "left"}, {.name = "cancel"}, {0}};

bool push_pending_timer(lua_State *L, const Game *game, uint64_t id) {
    push_ref(L, game->handles.timers);
    bool found = lua_rawgeti(L, -1, (lua_Integer)id) != LUA_TNIL;
    lua_remove(L, -2);
    return found;
}

static void finish(lua_State *L, Game *game, uint64_t id) {
    push_ref(L, game->handles.timers);
    lua_pushnil(L);
    lua_rawseti(L, -2, (lua_Integer)id);
    lua_pop(L, 1);
    game->handles.pending_timers--;
}

static bool is_orphan(lua_State *L, int timer) {
    lua_getiuservalue(L, timer, 1);
    lua_rawgeti(L, -1, 1);
    bool orphan = is_dead_entity(L, -1);
    lua_pop(L, 2);
    return orphan;
}

/* timer:cancel() */
static int timer_cancel(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "timer:cancel");
    const TimerHandle *timer = luaL_testudata(L, 1, "timer");
    if (!timer) vm_raise(L, "write timer:cancel(), with a colon");
    if (push_pending_timer(L, game, timer->object.id)) finish(L, game, timer->object.id);
    return 0;
}

static int timer_index(lua_State *L) {
    const TimerHandle *timer = lua_touserdata(L, 1);
    const Game *game = game_of(L);
    const SchemaField *field = lua_type(L, 2) == LUA_TSTRING ? schema_field(TIMER_FIELDS, lua_tostring(L, 2)) : NULL;
    if (!field) schema_unknown_field(L, 2, TIMER_FIELDS, "timer");
    if (field != TIMER_FIELDS) lua_pushcfunction(L, timer_cancel);
    else if (!push_pending_timer(L, game, timer->object.id) || is_orphan(L, 3)) lua_pushnumber(L, 0);
    else lua_pushnumber(L, (double)(timer->due - game->state.timer_clock) / TICKS_PER_SECOND);
    return 1;
}

static int timer_new_index(lua_State *L) { vm_raise(L, "a timer cannot be changed: cancel it and set another"); }

static int timer_text(lua_State *L) {
    lua_pushfstring(L, "timer #%I", (lua_Integer)((const VmObject *)lua_touserdata(L, 1))->id);
    return 1;
}

void push_finished_timer(lua_State *L, uint64_t id) {
    static const luaL_Reg METAMETHODS[] = {
        {"__index", timer_index}, {"__newindex", timer_new_index}, {"__tostring", timer_text}, {0}};
    push_object(L, OBJECT_TIMER, id, sizeof(TimerHandle), 1);
    push_locked_metatable(L, "timer", METAMETHODS);
    lua_setmetatable(L, -2);
}

void push_new_timer(lua_State *L, Game *game, Timer timer) {
    push_finished_timer(L, timer.id);
    ((TimerHandle *)lua_touserdata(L, -1))->due = timer.due;
    lua_newtable(L);
    lua_setiuservalue(L, -2, 1);
    push_ref(L, game->handles.timers);
    lua_pushvalue(L, -2);
    lua_rawseti(L, -2, (lua_Integer)timer.id);
    lua_pop(L, 1);
    game->handles.pending_timers++;
    timers_add(&game->state.timers, timer);
}

void timers_tidy(lua_State *L, Game *game) {
    size_t kept = 0;
    ARRAY_EACH (timer, game->state.timers.heap) {
        bool pending = push_pending_timer(L, game, timer->id);
        if (pending && is_orphan(L, -1)) finish(L, game, timer->id);
        else if (pending) game->state.timers.heap.items[kept++] = *timer;
        lua_pop(L, 1);
    }
    game->state.timers.heap.count = kept;
    timers_sort(&game->state.timers);
}

void timers_drop_unheard(lua_State *L, Game *game, const char *mod) {
    const char *prefix = lua_pushfstring(L, "%s:", mod);
    ARRAY_EACH (timer, game->state.timers.heap) {
        if (has_handlers(game, timer->event) || !text_starts_with(game->code.events.items[timer->event].name, prefix))
            continue;
        if (push_pending_timer(L, game, timer->id)) finish(L, game, timer->id);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

static void check_argument(lua_State *L, int index) {
    const VmObject *object = lua_touserdata(L, index);
    if (lua_isfunction(L, index) || (object && object->kind == OBJECT_OTHER))
        vm_raise(L, "game.after: argument %d is %s, which a timer cannot keep", index, value_description(L, index));
}

/* game.after(seconds, event, ...) */
static int api_after(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.after");
    double seconds = check_number(L, 1, "game.after: the seconds", 0, 1e9);
    if (lua_isfunction(L, 2))
        vm_raise(L, "game.after takes an event's name, as a function cannot be saved: handle the event with game.on");
    int event = check_own_event(L, game, 2, "game.after"), count = lua_gettop(L) - 2;
    if (count > MAX_TIMER_ARGUMENTS)
        vm_raise(L, "game.after takes at most %d values for the event", MAX_TIMER_ARGUMENTS);
    for (int i = 0; i < count; i++) check_argument(L, 3 + i);
    if (game->handles.pending_timers >= MAX_TIMERS ||
        game->state.timers.heap.count > 2 * game->handles.pending_timers + 64)
        timers_tidy(L, game);
    if (game->handles.pending_timers >= MAX_TIMERS)
        vm_raise(L, "game.after: too many timers; the limit is %d", MAX_TIMERS);

    double ticks = fmax(ceil(seconds * TICKS_PER_SECOND - 1e-6), 1);
    push_new_timer(
        L, game,
        (Timer){.id = ++game->state.timers.last_id, .due = game->state.timer_clock + (uint64_t)ticks, .event = event});
    lua_insert(L, 3);
    set_timer_arguments(L, 3, count);
    return 1;
}

void timers_fire(lua_State *L, Game *game) {
    int top = lua_gettop(L);
    for (Timer timer; timers_take_due(&game->state.timers, game->state.timer_clock, &timer); lua_settop(L, top)) {
        if (!push_pending_timer(L, game, timer.id)) continue;
        finish(L, game, timer.id);
        if (is_orphan(L, top + 1)) continue;
        emit_event(L, game, timer.event, push_timer_arguments(L, top + 1));
    }
}

int push_timer_arguments(lua_State *L, int timer) {
    int count = ((const TimerHandle *)lua_touserdata(L, timer))->argument_count;
    luaL_checkstack(L, count + LUA_MINSTACK, NULL);
    lua_getiuservalue(L, timer, 1);
    int list = lua_gettop(L);
    for (int i = 1; i <= count; i++) lua_rawgeti(L, list, i);
    lua_remove(L, list);
    return count;
}

void set_timer_arguments(lua_State *L, int timer, int count) {
    ((TimerHandle *)lua_touserdata(L, timer))->argument_count = count;
    lua_getiuservalue(L, timer, 1);
    lua_insert(L, -count - 1);
    for (int i = count; i >= 1; i--) lua_rawseti(L, -i - 1, i);
    lua_pop(L, 1);
}

void timers_clear(lua_State *L, Game *game) {
    push_ref(L, game->handles.timers);
    table_clear(L, -1);
    lua_pop(L, 1);
    game->state.timers.heap.count = game->handles.pending_timers = 0;
}

void timers_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"after", api_after}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}
