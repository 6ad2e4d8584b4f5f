#include "play/tools/test_calls.h"

#include "game/inspect.h"
#include "game/music/music.h"
#include "vm/codec/literal.h"

enum { MAX_TEST_TICKS = 1000000, MOST_HEARD = 4096 };
/* A frame can cost many ticks, so a long test draws only some. A prime does not keep step with what blinks. */
enum { TICKS_ALL_DRAWN = 300, TICKS_BETWEEN_LATER_FRAMES = 29 };

static Tester *tester_of(lua_State *L) {
    Tester *tester = lua_touserdata(L, lua_upvalueindex(1));
    if (tester->stepping) vm_raise(L, "a test cannot drive the game from inside a handler");
    return tester;
}

static bool was_heard_looping(const Tester *tester, const Sound *sound) {
    ARRAY_EACH (heard, tester->heard)
        if (heard->sound == sound && heard->looped) return true;
    return false;
}

static void take_cues(lua_State *L, Tester *tester) {
    vm_suspend_budget(L);
    ARRAY_EACH (cue, tester->cues.list)
        if (cue->kind == CUE_SOUND || (cue->kind == CUE_LOOP && !was_heard_looping(tester, cue->sound)))
            ARRAY_PUSH(tester->heard, (Heard){cue->sound, cue->kind == CUE_LOOP});
    cues_perform(&tester->cues, &tester->audience);
    if (tester->heard.count > MOST_HEARD) {
        Heard *latest = tester->heard.items + tester->heard.count - MOST_HEARD;
        memmove(tester->heard.items, latest, MOST_HEARD * sizeof *latest);
        tester->heard.count = MOST_HEARD;
    }
    vm_resume_budget(L);
}

/* Each call into the game has its own time budget, as in play, so a failure has to be raised again here. */
static int finish_call(lua_State *L, Tester *tester, bool ok, const VmFailure *failure) {
    tester->stepping = false;
    take_cues(L, tester);
    if (ok) return 0;
    lua_pushstring(L, failure->error.text);
    return lua_error(L);
}

bool tester_draw(const Tester *tester, Game *game, VmFailure *failure) {
    return game_draw(game, (Drawing){tester->list, .fraction = 1}, NULL, failure);
}

static void step(lua_State *L, Tester *tester) {
    if (++tester->ticks > MAX_TEST_TICKS) vm_raise(L, "a test may play at most %d ticks", MAX_TEST_TICKS);
    VmFailure failure;
    tester->stepping = true;
    Game *game = game_of(L);
    bool draws = tester->ticks <= TICKS_ALL_DRAWN || tester->ticks % TICKS_BETWEEN_LATER_FRAMES == 0;
    bool ok =
        game_tick(game, &tester->input, &tester->cues, &failure) && (!draws || tester_draw(tester, game, &failure));
    finish_call(L, tester, ok, &failure);
}

static lua_Integer optional_ticks(lua_State *L, int index, const char *what, lua_Integer fallback) {
    return lua_isnoneornil(L, index) ? fallback : check_integer(L, index, what, 0, MAX_TEST_TICKS);
}

static int t_step(lua_State *L) {
    for (lua_Integer left = optional_ticks(L, 1, "t.step: the ticks", 1); left > 0; left--) step(L, tester_of(L));
    return 0;
}

static int t_step_until(lua_State *L) {
    check_type(L, 1, "t.step_until: the condition", LUA_TFUNCTION);
    lua_Integer limit = optional_ticks(L, 2, "t.step_until: the limit", 3600);
    for (lua_Integer ticks = 0;; ticks++) {
        lua_pushvalue(L, 1);
        lua_call(L, 0, 1);
        if (lua_toboolean(L, -1)) {
            lua_pushinteger(L, ticks);
            return 1;
        }
        if (ticks == limit) vm_raise(L, "it did not happen within %lld ticks", limit);
        step(L, tester_of(L));
        lua_pop(L, 1);
    }
}

static uint8_t *check_amount(lua_State *L, const char *what) {
    int action = check_definition(L, 1, KIND_ACTION, acting_mod(L, game_of(L)), what);
    return &tester_of(L)->input.amount[check_player(L, 2)][action];
}

static int t_hold(lua_State *L) {
    *check_amount(L, "t.hold") = AMOUNT_FULL;
    return 0;
}

static int t_release(lua_State *L) {
    *check_amount(L, "t.release") = 0;
    return 0;
}

static int t_tap(lua_State *L) {
    uint8_t *amount = check_amount(L, "t.tap");
    *amount = AMOUNT_FULL;
    step(L, tester_of(L));
    *amount = 0;
    return 0;
}

static int t_aim(lua_State *L) {
    double x = check_number(L, 1, "t.aim: x", ANY_NUMBER), y = check_number(L, 2, "t.aim: y", ANY_NUMBER);
    const Game *game = game_of(L);
    Input *input = &tester_of(L)->input;
    int player = check_player(L, 3);
    Pointer *pointer = player ? &input->own_pointers[player] : &input->pointer;
    *pointer = (Pointer){field_to_view(game, camera_of_player(game, player), (Vec2){x, y}), true};
    return 0;
}

static int t_wheel(lua_State *L) {
    Tester *tester = tester_of(L);
    tester->input.wheel = (int8_t)check_integer(L, 1, "t.wheel: the notches", -INT8_MAX, INT8_MAX);
    step(L, tester);
    tester->input.wheel = 0;
    return 0;
}

static int t_resize(lua_State *L) {
    double width = check_number(L, 1, "t.resize: the width", 1, 1e6);
    tester_of(L)->input.view = (Vec2){width, check_number(L, 2, "t.resize: the height", 1, 1e6)};
    return 0;
}

static int t_autopilot(lua_State *L) {
    tester_of(L)->input.autopilot = lua_isnoneornil(L, 1) || check_boolean(L, 1, "t.autopilot: the argument");
    return 0;
}

static int t_set(lua_State *L) {
    Tester *tester = tester_of(L);
    int tunable = check_definition(L, 1, KIND_TUNABLE, 0, "t.set");
    double value = check_tunable_value(L, 2, &game_of(L)->code.tunables.items[tunable]);
    VmFailure failure;
    tester->stepping = true;
    return finish_call(L, tester, game_tune(game_of(L), tunable, value, true, &tester->cues, &failure), &failure);
}

static int t_restart(lua_State *L) {
    static const SchemaField FIELDS[] = {{.name = "seed", .type = VALUE_INTEGER, .min = 0, .max = 1e15},
                                         {.name = "players", .type = VALUE_INTEGER, .min = 1, .max = MAX_PLAYERS},
                                         {.name = "profile", .type = VALUE_TABLE},
                                         {0}};
    Tester *tester = tester_of(L);
    if (lua_isnoneornil(L, 1)) {
        lua_settop(L, 0);
        lua_newtable(L);
    }
    schema_check(L, 1, &(Schema){.fields = FIELDS}, "t.restart");
    uint64_t seed = (uint64_t)field_number(L, 1, "seed", 1);
    int players = (int)field_number(L, 1, "players", 1);
    Game *game = game_of(L);
    Profile profile = {(char *)mod_id(game, acting_mod(L, game)), "{}"};
    if (raw_field(L, 1, "profile") != LUA_TNIL)
        profile.text = (char *)literal_write(L, -1, "t.restart: profile", PROFILE_MAX_BYTES);
    Start start = {seed, players, tester->input.view, &(Profiles){&profile, 1, 1}};
    VmFailure failure;
    tester->stepping = true;
    bool ok = game_start(game, start, &tester->cues, &failure) && tester_draw(tester, game, &failure);
    return finish_call(L, tester, ok, &failure);
}

static int t_clear(lua_State *L) {
    tester_of(L);
    run_clear(L, game_of(L));
    return 0;
}

static int t_sounds(lua_State *L) {
    Tester *tester = lua_touserdata(L, lua_upvalueindex(1));
    const Game *game = game_of(L);
    take_cues(L, tester);
    lua_newtable(L);
    ARRAY_EACH (heard, tester->heard)
        append_string(L, definition_at(game, KIND_SOUND, (int)(heard->sound - game->code.sounds.items))->name);
    tester->heard.count = 0;
    return 1;
}

static int t_music(lua_State *L) {
    push_music(L, game_of(L));
    return 1;
}

static int t_outcome(lua_State *L) {
    const Outcome *outcome = &game_of(L)->state.outcome;
    if (outcome->over) push_outcome(L, outcome);
    else lua_pushnil(L);
    return 1;
}

static _Noreturn void fail(lua_State *L, int message, const char *text) {
    if (lua_isnil(L, message)) vm_raise(L, "%s", text);
    vm_raise(L, "%s: %s", luaL_tolstring(L, message, NULL), text);
}

static int t_equal(lua_State *L) {
    lua_settop(L, 3);
    if (values_equal(L, 1, 2)) return 0;
    const char *actual = vm_push_readable(L, 1), *expected = vm_push_readable(L, 2);
    fail(L, 3, lua_pushfstring(L, "expected %s, got %s", expected, actual));
}

static int t_near(lua_State *L) {
    lua_settop(L, 4);
    double actual = check_number(L, 1, "t.near: the value", -INFINITY, INFINITY);
    double expected = check_number(L, 2, "t.near: the expected value", ANY_NUMBER);
    double tolerance = lua_isnil(L, 3) ? 1e-6 : check_number(L, 3, "t.near: the tolerance", 0, 1e15);
    if (fabs(actual - expected) <= tolerance) return 0;
    fail(L, 4, lua_pushfstring(L, "expected %f give or take %f, got %f", expected, tolerance, actual));
}

static int t_ok(lua_State *L) {
    lua_settop(L, 2);
    if (lua_toboolean(L, 1)) return 0;
    fail(L, 2, lua_pushfstring(L, "expected a true value, got %s", value_description(L, 1)));
}

static int t_fails(lua_State *L) {
    check_type(L, 1, "t.fails: the first argument", LUA_TFUNCTION);
    const char *wanted = lua_isnoneornil(L, 2) ? "" : check_string(L, 2, "t.fails: the text");
    int nesting = vm_host(L)->nesting;
    lua_pushvalue(L, 1);
    if (lua_pcall(L, 0, 0, 0) == LUA_OK) vm_raise(L, "expected an error, and there was none");
    vm_host(L)->nesting = nesting;
    const char *message = luaL_tolstring(L, -1, NULL);
    if (!strstr(message, wanted)) vm_raise(L, "expected an error that holds '%s', got: %s", wanted, message);
    return 0;
}

static const luaL_Reg FUNCTIONS[] = {{"step", t_step},
                                     {"step_until", t_step_until},
                                     {"hold", t_hold},
                                     {"release", t_release},
                                     {"tap", t_tap},
                                     {"aim", t_aim},
                                     {"wheel", t_wheel},
                                     {"resize", t_resize},
                                     {"autopilot", t_autopilot},
                                     {"set", t_set},
                                     {"restart", t_restart},
                                     {"clear", t_clear},
                                     {"sounds", t_sounds},
                                     {"music", t_music},
                                     {"outcome", t_outcome},
                                     {"equal", t_equal},
                                     {"near", t_near},
                                     {"ok", t_ok},
                                     {"fails", t_fails},
                                     {0}};

static int t_unknown(lua_State *L) {
    Suggestion nearest = {.wrong = luaL_tolstring(L, 2, NULL)};
    for (const luaL_Reg *function = FUNCTIONS; function->name; function++) suggestion_offer(&nearest, function->name);
    vm_raise(L, "t has no function '%s'%s", nearest.wrong, suggestion_text(&nearest));
}

void push_tester(lua_State *L, Tester *tester) {
    lua_newtable(L);
    lua_pushlightuserdata(L, tester);
    luaL_setfuncs(L, FUNCTIONS, 1);
    lua_newtable(L);
    lua_pushcfunction(L, t_unknown);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
}
