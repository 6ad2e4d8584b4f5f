/* The `game` table itself: its fields, and what describes the game as a whole. */
#include "game/bind/figures.h"
#include "game/draw/scene.h"
#include "game/music/music.h"
#include "vm/code/notes.h"

static const Schema ABOUT_SCHEMA = {.fields = (const SchemaField[]){
                                        {.name = "title", .type = VALUE_STRING},
                                        {.name = "tagline", .type = VALUE_STRING},
                                        {.name = "ghost_report", .type = VALUE_STRING},
                                        {.name = "color", .type = VALUE_COLOR},
                                        {.name = "players", .type = VALUE_INTEGER, .min = 1, .max = MAX_PLAYERS},
                                        {.name = "min_players", .type = VALUE_INTEGER, .min = 1, .max = MAX_PLAYERS},
                                        {.name = "help", .type = VALUE_STRINGS},
                                        {.name = "pointer", .type = VALUE_BOOLEAN},
                                        {.name = "teaches_keys", .type = VALUE_BOOLEAN},
                                        {.name = "title_music"},
                                        {.name = "daily", .type = VALUE_BOOLEAN},
                                        {0},
                                    }};

static const char *keep_line(lua_State *L, Game *game, const char *field, const char *fallback) {
    const char *text = field_string(L, 1, field, fallback);
    if (strlen(text) > 1000) vm_raise(L, "game.about: '%s' is longer than 1000 bytes", field);
    return keep_text(game, text);
}

/* game.about(options) */
static int api_about(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_LOAD, "game.about");
    schema_check(L, 1, &ABOUT_SCHEMA, "game.about");
    About *about = &game->code.about;
    about->title = keep_line(L, game, "title", about->title);
    about->tagline = keep_line(L, game, "tagline", about->tagline);
    about->daily = field_boolean(L, 1, "daily", about->daily);
    about->color = field_color(L, 1, "color", about->color);
    int least = (int)field_number(L, 1, "min_players", 0);
    about->players = (int)field_number(L, 1, "players", MAX_OF(about->players, least));
    if (least > about->players) vm_raise(L, "game.about: 'min_players' is more than 'players'");
    about->min_players = least ? least : MIN_OF(about->min_players, about->players);
    about->pointer = field_boolean(L, 1, "pointer", about->pointer);
    about->teaches_keys = field_boolean(L, 1, "teaches_keys", about->teaches_keys);
    field_strings(L, 1, "help", &about->help);
    tracks_name_title(L, game, 1);
    ghost_name_report(L, game, 1);
    return 0;
}

/* game.has_mod(id) */
static int api_has_mod(lua_State *L) {
    lua_pushboolean(L, mod_set_index(game_of(L)->code.set, check_string(L, 1, "game.has_mod: the id")) >= 0);
    return 1;
}

/* game.random(low, high) */
static int api_random(lua_State *L) {
    double low = check_number(L, 1, "game.random: low", ANY_NUMBER);
    double high = check_number(L, 2, "game.random: high", ANY_NUMBER);
    lua_pushnumber(L, rng_between(vm_host(L)->random, low, high));
    return 1;
}

enum {
    LIVE_TICK,
    LIVE_WIDTH,
    LIVE_HEIGHT,
    LIVE_TIME,
    LIVE_PLAYERS,
    LIVE_OVER,
    LIVE_LOADING,
    LIVE_VIEW_WIDTH,
    LIVE_VIEW_HEIGHT,
    LIVE_FROZEN,
    LIVE_SEED,
    LIVE_WHEEL,
    LIVE_EDGES
};
enum {
    UNKNOWN_WHILE_LOADING = 1 << LIVE_WIDTH | 1 << LIVE_HEIGHT | 1 << LIVE_PLAYERS | 1 << LIVE_VIEW_WIDTH |
                            1 << LIVE_VIEW_HEIGHT | 1 << LIVE_SEED | 1 << LIVE_WHEEL | 1 << LIVE_EDGES
};
const char *const GAME_LIVE_FIELDS[] = {"tick",       "width",       "height", "time", "players", "over",  "loading",
                                        "view_width", "view_height", "frozen", "seed", "wheel",   "edges", NULL};

static _Noreturn void unknown_game_field(lua_State *L, const char *key) {
    Suggestion nearest = {.wrong = key};
    for (int i = 0; GAME_LIVE_FIELDS[i]; i++) suggestion_offer(&nearest, GAME_LIVE_FIELDS[i]);
    for (lua_Integer i = 1, count = vm_push_sorted_keys(L, 1); i <= count; i++) {
        if (lua_rawgeti(L, -1, i) == LUA_TSTRING) suggestion_offer(&nearest, lua_tostring(L, -1));
        lua_pop(L, 1);
    }
    vm_raise(L, "game has no field '%s'%s", key, suggestion_text(&nearest));
}

static double seconds_played(const Game *game) {
    const State *state = &game->state;
    bool is_between = game->now.phase == PHASE_DRAW && state->tick > 0 && !state->was_frozen;
    return ((double)(state->tick - state->frozen_ticks) - (is_between ? 1 - game->now.drawing.fraction : 0)) /
           TICKS_PER_SECOND;
}

static int api_index(lua_State *L) {
    Game *game = game_of(L);
    const char *key = check_string(L, 2, "a field of game");
    int field = 0;
    while (GAME_LIVE_FIELDS[field] && !text_equal(key, GAME_LIVE_FIELDS[field])) field++;
    if (!(game->now.phase & PHASE_READ) && UNKNOWN_WHILE_LOADING >> field & 1)
        refuse_phase(L, PHASE_READ, lua_pushfstring(L, "game.%s", key));
    switch (field) {
    case LIVE_TICK: lua_pushinteger(L, (lua_Integer)game->state.tick); break;
    case LIVE_WIDTH: push_tidy_number(L, world_field(game->state.world).size.x); break;
    case LIVE_HEIGHT: push_tidy_number(L, world_field(game->state.world).size.y); break;
    case LIVE_TIME: lua_pushnumber(L, seconds_played(game)); break;
    case LIVE_PLAYERS: lua_pushinteger(L, game->state.players); break;
    case LIVE_OVER: lua_pushboolean(L, game->state.outcome.over); break;
    case LIVE_LOADING: lua_pushstring(L, game->now.loading_mod < 0 ? NULL : mod_id(game, game->now.loading_mod)); break;
    case LIVE_VIEW_WIDTH: push_tidy_number(L, game->state.view_size.x); break;
    case LIVE_VIEW_HEIGHT: push_tidy_number(L, game->state.view_size.y); break;
    case LIVE_FROZEN: lua_pushboolean(L, game_is_frozen(game)); break;
    case LIVE_SEED: lua_pushinteger(L, (lua_Integer)game->state.seed); break;
    case LIVE_WHEEL: lua_pushinteger(L, game->state.input.wheel); break;
    case LIVE_EDGES: lua_pushstring(L, EDGE_NAMES[game->code.field.edges]); break;
    default: unknown_game_field(L, key);
    }
    return 1;
}

static int api_new_index(lua_State *L) {
    vm_raise(L, "game.%s cannot be set: keep your own values in game.state", check_string(L, 2, "a field of game"));
}

static int none_text(lua_State *L) {
    lua_pushliteral(L, "game.none");
    return 1;
}

static void push_none(lua_State *L, Game *game) {
    static const luaL_Reg METAMETHODS[] = {{"__tostring", none_text}, {0}};
    if (!game->handles.none) {
        push_object(L, OBJECT_OTHER, 0, sizeof(VmObject), 0);
        push_locked_metatable(L, "game.none", METAMETHODS);
        lua_setmetatable(L, -2);
        game->handles.none = luaL_ref(L, LUA_REGISTRYINDEX);
    }
    push_ref(L, game->handles.none);
}

void push_game_table(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"about", api_about}, {"has_mod", api_has_mod}, {"random", api_random}, {0}};
    static const luaL_Reg METAMETHODS[] = {{"__index", api_index}, {"__newindex", api_new_index}, {0}};
    static void (*const TOPICS[])(lua_State *, int) = {
        definitions_bind, rules_bind,   events_bind, contacts_bind, tunables_bind, mod_data_bind,
        entities_bind,    queries_bind, timers_bind, input_bind,    scene_bind,    effects_bind,
        field_bind,       course_bind,  camera_bind, reading_bind,  profile_bind,  scratch_bind,
        modifiers_bind,   music_bind,   images_bind, figures_bind,  ghost_bind,    crowds_bind};
    lua_createtable(L, 0, 64);
    bind_functions(L, FUNCTIONS, mod);
    for (size_t i = 0; i < COUNT_OF(TOPICS); i++) TOPICS[i](L, mod);
    lua_pushstring(L, mod_id(game_of(L), mod));
    lua_setfield(L, -2, "mod");
    lua_pushnumber(L, TICK_SECONDS);
    lua_setfield(L, -2, "dt");
    push_none(L, game_of(L));
    lua_setfield(L, -2, "none");
    push_locked_metatable(L, "game", METAMETHODS);
    lua_setmetatable(L, -2);
    notes_leave_out(L, lua_gettop(L));
}
