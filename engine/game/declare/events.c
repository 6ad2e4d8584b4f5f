/* game.on and game.emit. */
#include "game/declare/declare.h"

enum { MAX_EVENTS = 65536, MAX_HANDLERS = 20000 };

/* In the order of EngineEvent. */
static const char *const ENGINE_EVENT_NAMES[ENGINE_EVENTS] = {
    "start", "autopilot", "tick",     "late",  "draw",          "spawn",          "destroy",
    "wall",  "resized",   "reloaded", "tuned", "rubble:frozen", "rubble:finished"};

static int add_event(Game *game, const char *name) {
    NameId id = names_add(&game->code.event_names, name);
    ARRAY_PUSH(game->code.events, (Event){.name = names_text(&game->code.event_names, id)});
    return id;
}

/* A mod whose id is "rubble" may have had such an event first. The engine's then gets a name that no script can give.
 */
void events_create(Game *game) {
    for (int i = 0; i < ENGINE_EVENTS; i++) {
        const char *name = ENGINE_EVENT_NAMES[i], *colon = strchr(name, ':');
        int namesake = colon ? owner_of(game, name) : NOBODY;
        char hidden[NAME_SIZE];
        bool is_taken = namesake != NOBODY && count_mentions(game, namesake, colon + 1);
        add_event(game, is_taken ? TEXT_JOIN(hidden, sizeof hidden, "the engine's ", colon + 1) : name);
    }
}

int event_named(lua_State *L, Game *game, const char *full_name) {
    int event = names_find(&game->code.event_names, full_name);
    if (event >= 0) return event;
    if (game->code.events.count >= MAX_EVENTS) vm_raise(L, "too many different events; the limit is %d", MAX_EVENTS);
    return add_event(game, full_name);
}

static bool is_optional(const Game *game, int mod, const char *full_name) {
    size_t size = strcspn(full_name, ":");
    ARRAY_EACH (wanted, game->code.set->mods.items[mod]->manifest.optional)
        if (strlen(wanted->id) == size && strncmp(wanted->id, full_name, size) == 0) return true;
    return false;
}

typedef enum { USE_LISTEN, USE_EMIT } EventUse;

/* A mod may emit an event that only others will listen for, under a name that another mod uses too. And it may listen
 * for a family of its own whose names it puts together in play. */
static bool may_have_meant(const Game *game, int mod, const char *other, EventUse use) {
    bool is_own = owner_of(game, other) == mod;
    return use == USE_EMIT ? is_own : !is_own || game_find(game, KIND_EVENT, other) >= 0;
}

/* An event need not be defined, so an unknown name is only a slip if it is near a known one and its mod's source never
 * mentions it again. */
static void refuse_slip(lua_State *L, const Game *game, const char *name, EventUse use, const char *what) {
    int mod = calling_mod(L);
    int owner = owner_of(game, name);
    if (game_find(game, KIND_EVENT, name) >= 0 || (owner < 0 && is_optional(game, mod, name))) return;
    Suggestion nearest = {.wrong = name};
    ARRAY_EACH (event, game->code.events) {
        bool known = event->handlers.count || event - game->code.events.items < ENGINE_EVENTS;
        if (known && (owner != mod || may_have_meant(game, mod, event->name, use)))
            suggestion_offer(&nearest, event->name);
    }
    ARRAY_EACH (definition, kind_at(game, KIND_EVENT)->definitions)
        if (owner != mod || may_have_meant(game, mod, definition->name, use))
            suggestion_offer(&nearest, definition->name);
    if (owner < 0)
        vm_raise(L, "%s: there is no event '%s'%s", what, name,
                 nearest.best[0] ? suggestion_text(&nearest) : "; no such mod is loaded, or listed in `optional`");
    /* A name put together in play is in no source at all, and is taken on trust. */
    const char *bare = strchr(name, ':') + 1;
    if (nearest.best[0] && count_mentions(game, owner, bare) == (owner == mod) && count_mentions(game, mod, bare) > 0)
        vm_raise(L, "%s: there is no event '%s'%s If it is a new one, declare it with game.define(\"event\", ...)",
                 what, owner == mod ? bare : name, suggestion_text(&nearest));
}

static int check_event(lua_State *L, Game *game, int index, EventUse use, const char *what) {
    if (lua_type(L, index) != LUA_TSTRING)
        vm_raise(L, "%s: the event's name must be a string, not %s", what, value_description(L, index));
    char buffer[NAME_SIZE];
    const char *given = lua_tostring(L, index), *name = qualify(game, given, calling_mod(L), buffer);
    /* A mod may have "mod:wall" too. It can listen for both, but can emit only its own. */
    int event = names_find(&game->code.event_names, use == USE_LISTEN ? given : name);
    if (event < 0) event = names_find(&game->code.event_names, use == USE_LISTEN ? name : given);
    if (event >= 0) return event;
    check_name(L, index, "an event's name");
    refuse_slip(L, game, name, use, what);
    return event_named(L, game, name);
}

int check_own_event(lua_State *L, Game *game, int index, const char *what) {
    int event = check_event(L, game, index, USE_EMIT, what);
    if (event < ENGINE_EVENTS) vm_raise(L, "%s: only the engine emits '%s'", what, ENGINE_EVENT_NAMES[event]);
    game->code.events.items[event].emitted = true;
    return event;
}

Handler declare_handler(lua_State *L, Game *game, int first, const char *what) {
    lua_settop(L, first + 1);
    Handler handler = {.rule = -1, .function = LUA_NOREF, .mod = calling_mod(L)};
    if (lua_type(L, first) == LUA_TSTRING) {
        handler.rule = declare_rule(L, game, first, first + 1, what);
        handler.mod = definition_at(game, KIND_RULE, handler.rule)->mod;
    } else {
        check_type(L, first, lua_pushfstring(L, "%s: the handler", what), LUA_TFUNCTION);
        if (lua_type(L, first + 1) == LUA_TSTRING) vm_raise(L, "%s: the handler's name goes before the handler", what);
        lua_pushvalue(L, first);
        handler.function = luaL_ref(L, LUA_REGISTRYINDEX);
    }
    if (++game->now.loader->handler_count > MAX_HANDLERS)
        vm_raise(L, "too many handlers; the limit is %d", MAX_HANDLERS);
    handler.place = keep_text(game, vm_push_place(L));
    return handler;
}

/* game.on(event, [name,] handler) */
static int api_on(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_LOAD, "game.on");
    int event = check_event(L, game, 1, USE_LISTEN, "game.on");
    Handler handler = declare_handler(L, game, 2, "game.on");
    ARRAY_PUSH(game->code.events.items[event].handlers, handler);
    return 0;
}

void emit_event(lua_State *L, Game *game, int event, int count) {
    int first = lua_gettop(L) - count + 1;
    if (has_handlers(game, event)) {
        luaL_checkstack(L, count + 1, NULL);
        enter_nesting(L, game->code.events.items[event].name);
        /* By index, since a handler that emits a new event moves the events. */
        for (size_t i = 0; i < game->code.events.items[event].handlers.count; i++) {
            const Handler *handler = &game->code.events.items[event].handlers.items[i];
            push_ref(L, handler->function);
            for (int argument = 0; argument < count; argument++) lua_pushvalue(L, first + argument);
            call_for_mod(L, game, handler->mod, count, 0);
        }
        vm_host(L)->nesting--;
    }
    lua_pop(L, count);
}

/* game.emit(event, ...) */
static int api_emit(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_READ, "game.emit");
    int event = check_own_event(L, game, 1, "game.emit");
    emit_event(L, game, event, lua_gettop(L) - 1);
    return 0;
}

void events_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"on", api_on}, {"emit", api_emit}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}

bool handler_compile(const Game *game, Handler *handler) {
    if (handler->rule < 0) return true;
    const Definition *rule = definition_at(game, KIND_RULE, handler->rule);
    handler->function = rule->value;
    return !rule->removed;
}

void events_compile(Game *game) {
    ARRAY_EACH (event, game->code.events) {
        int declared = game_find(game, KIND_EVENT, event->name);
        bool removed = declared >= 0 && definition_at(game, KIND_EVENT, declared)->removed;
        size_t kept = 0;
        ARRAY_EACH (handler, event->handlers)
            if (handler_compile(game, handler) && !removed) event->handlers.items[kept++] = *handler;
        event->handlers.count = kept;
    }
}

void game_check_events(Game *game) {
    ARRAY_EACH (event, game->code.events) {
        int owner = owner_of(game, event->name);
        if (event - game->code.events.items < ENGINE_EVENTS || owner < 0 || event->emitted || !event->handlers.count)
            continue;
        const Handler *handler = event->handlers.items;
        if (game_find(game, KIND_EVENT, event->name) >= 0 ||
            count_mentions(game, owner, strchr(event->name, ':') + 1) > (owner == handler->mod))
            continue;
        const char *advice = owner == handler->mod ? "; the engine's own include start, tick and draw" : "";
        char *message =
            text_format("%s: nothing defines or emits the event '%s'%s", handler->place, event->name, advice);
        game_warn(game, message);
        free(message);
    }
}
