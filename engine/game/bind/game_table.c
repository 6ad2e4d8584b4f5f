/* The `game` table itself: its fields, and what describes the game as a whole. */
#include "game/draw/scene.h"
#include "vm/code/notes.h"

#define FIELD_SIDE .type = VALUE_NUMBER, .min = 1, .max = 1e6

static const char *const EDGES[] = {"wrap", "bounce", "open", NULL};

static const Schema FIELD_SCHEMA = {.fields = (const SchemaField[]){
                                        {.name = "width", FIELD_SIDE},
                                        {.name = "height", FIELD_SIDE},
                                        {.name = "short_side", FIELD_SIDE},
                                        {.name = "long_side", FIELD_SIDE},
                                        {.name = "edges", .type = VALUE_STRING, .choices = EDGES},
                                        {.name = "background", .type = VALUE_COLOR},
                                        {0},
                                    }};

static const Schema ABOUT_SCHEMA = {.fields = (const SchemaField[]){
                                        {.name = "title", .type = VALUE_STRING},
                                        {.name = "tagline", .type = VALUE_STRING},
                                        {.name = "color", .type = VALUE_COLOR},
                                        {.name = "players", .type = VALUE_INTEGER, .min = 1, .max = MAX_PLAYERS},
                                        {.name = "help", .type = VALUE_STRINGS},
                                        {.name = "pointer", .type = VALUE_BOOLEAN},
                                        {0},
                                    }};

static const Schema OUTCOME_SCHEMA = {.fields = (const SchemaField[]){
                                          {.name = "scores", .type = VALUE_TABLE},
                                          {.name = "summary", .type = VALUE_STRING},
                                          {0},
                                      }};

Field field_for_view(const FieldDef *def, Vec2 view) {
    Field field = {.size = def->size, .edges = def->edges};
    if (field.size.x > 0) return field;
    double ratio = clamp(fmax(view.x, view.y) / fmax(fmin(view.x, view.y), 1), 1, 8);
    double longer = def->long_side, shorter = def->short_side > 0 ? def->short_side : 720;
    if (longer > 0) shorter = fmax(round(longer / ratio), 1);
    else longer = round(shorter * ratio);
    field.size = view.x >= view.y ? (Vec2){longer, shorter} : (Vec2){shorter, longer};
    return field;
}

/* For `rubble check`. Past the most, only the last is kept. */
static void remember_field_call(lua_State *L, Game *game) {
    enum { MOST_CALLS = 64 };
    const FieldDef *def = &game->code.field;
    FieldCall call = {*def, .mod = game->now.loading_mod, .place = keep_text(game, vm_push_place(L))};
    if (def->size.x > 0 || def->short_side > 0 || def->long_side > 0) call.given |= GIVES_SIZE;
    if (raw_field(L, 1, "edges") != LUA_TNIL) call.given |= GIVES_EDGES;
    if (raw_field(L, 1, "background") != LUA_TNIL) call.given |= GIVES_BACKGROUND;
    if (game->code.field_calls.count == MOST_CALLS) game->code.field_calls.count--;
    ARRAY_PUSH(game->code.field_calls, call);
}

/* game.field(options) */
static int api_field(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_LOAD, "game.field");
    schema_check(L, 1, &FIELD_SCHEMA, "game.field");
    FieldDef def = {.size = {field_number(L, 1, "width", 0), field_number(L, 1, "height", 0)},
                    .short_side = field_number(L, 1, "short_side", 0),
                    .long_side = field_number(L, 1, "long_side", 0),
                    .edges = field_choice(L, 1, "edges", EDGES, EDGES_WRAP),
                    .background = field_color(L, 1, "background", RGBA_BLACK)};
    if ((def.size.x > 0) != (def.size.y > 0)) vm_raise(L, "game.field needs both 'width' and 'height', or neither");
    if ((def.size.x > 0) + (def.short_side > 0) + (def.long_side > 0) > 1)
        vm_raise(L, "game.field takes only one of a size, 'short_side' and 'long_side'");
    game->code.field = def;
    remember_field_call(L, game);
    return 0;
}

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
    about->color = field_color(L, 1, "color", about->color);
    about->players = (int)field_number(L, 1, "players", about->players);
    about->pointer = field_boolean(L, 1, "pointer", about->pointer);
    field_strings(L, 1, "help", &about->help);
    return 0;
}

/* game.finish([outcome]) */
static int api_finish(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.finish");
    Outcome outcome = {.over = true};
    if (!lua_isnoneornil(L, 1)) {
        schema_check(L, 1, &OUTCOME_SCHEMA, "game.finish");
        const char *summary = field_string(L, 1, "summary", "");
        if (strlen(summary) >= sizeof outcome.summary)
            vm_raise(L, "game.finish: 'summary' is longer than %zu bytes", sizeof outcome.summary - 1);
        snprintf(outcome.summary, sizeof outcome.summary, "%s", summary);
        if (raw_field(L, 1, "scores") != LUA_TNIL)
            outcome.score_count = check_list(L, -1, "game.finish: 'scores'", MAX_PLAYERS);
        for (int i = 0; i < outcome.score_count; i++) {
            lua_rawgeti(L, -1, i + 1);
            outcome.scores[i] = check_number(L, -1, "game.finish: each of 'scores'", ANY_NUMBER);
            lua_pop(L, 1);
        }
    }
    if (!game->state.outcome.over) game->state.outcome = outcome;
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

enum { LIVE_TICK, LIVE_WIDTH, LIVE_HEIGHT, LIVE_TIME, LIVE_PLAYERS, LIVE_OVER, LIVE_LOADING };
const char *const GAME_LIVE_FIELDS[] = {"tick", "width", "height", "time", "players", "over", "loading", NULL};

static _Noreturn void unknown_game_field(lua_State *L, const char *key) {
    Suggestion nearest = {.wrong = key};
    for (int i = 0; GAME_LIVE_FIELDS[i]; i++) suggestion_offer(&nearest, GAME_LIVE_FIELDS[i]);
    for (lua_Integer i = 1, count = vm_push_sorted_keys(L, 1); i <= count; i++) {
        if (lua_rawgeti(L, -1, i) == LUA_TSTRING) suggestion_offer(&nearest, lua_tostring(L, -1));
        lua_pop(L, 1);
    }
    vm_raise(L, "game has no field '%s'%s", key, suggestion_text(&nearest));
}

static int api_index(lua_State *L) {
    Game *game = game_of(L);
    const char *key = check_string(L, 2, "a field of game");
    int field = 0;
    while (GAME_LIVE_FIELDS[field] && !text_equal(key, GAME_LIVE_FIELDS[field])) field++;
    if (!(game->now.phase & PHASE_READ) && (field == LIVE_WIDTH || field == LIVE_HEIGHT || field == LIVE_PLAYERS))
        refuse_phase(L, PHASE_READ, lua_pushfstring(L, "game.%s", key));
    double behind = game->now.phase == PHASE_DRAW && game->state.tick > 0 ? 1 - game->now.drawing.fraction : 0;
    switch (field) {
    case LIVE_TICK: lua_pushinteger(L, (lua_Integer)game->state.tick); break;
    case LIVE_WIDTH: push_tidy_number(L, world_field(game->state.world).size.x); break;
    case LIVE_HEIGHT: push_tidy_number(L, world_field(game->state.world).size.y); break;
    case LIVE_TIME: lua_pushnumber(L, ((double)game->state.tick - behind) / TICKS_PER_SECOND); break;
    case LIVE_PLAYERS: lua_pushinteger(L, game->state.players); break;
    case LIVE_OVER: lua_pushboolean(L, game->state.outcome.over); break;
    case LIVE_LOADING: lua_pushstring(L, game->now.loading_mod < 0 ? NULL : mod_id(game, game->now.loading_mod)); break;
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
    static const luaL_Reg FUNCTIONS[] = {{"field", api_field},     {"about", api_about},   {"finish", api_finish},
                                         {"has_mod", api_has_mod}, {"random", api_random}, {0}};
    static const luaL_Reg METAMETHODS[] = {{"__index", api_index}, {"__newindex", api_new_index}, {0}};
    static void (*const TOPICS[])(lua_State *, int) = {definitions_bind, rules_bind,     events_bind,   contacts_bind,
                                                       tunables_bind,    mod_state_bind, entities_bind, queries_bind,
                                                       timers_bind,      input_bind,     scene_bind,    effects_bind};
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
