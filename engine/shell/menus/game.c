/* The shell's functions for beginning games and asking how they stand. */
#include "shell/binding.h"

static void set_failure(lua_State *L, const PlayStatus *status) {
    static const char *const KINDS[] = {NULL, "load", "play"};
    set_string(L, "failed", KINDS[status->failed]);
    set_string(L, "failure", status->failed ? status->failure.error.text : NULL);
    set_string(L, "failed_mod", status->failed && status->failure.mod[0] ? status->failure.mod : NULL);
    set_string(L, "traceback", status->failed ? status->failure.traceback : NULL);
}

static int status(lua_State *L) {
    static const char *const MODES[] = {"attract", "game", "replay"};
    Session *session = session_of(L);
    const PlayStatus *now = play_status(session->play);
    const Game *game = play_game(session->play);
    check_type(L, 1, "shell.status", LUA_TTABLE);
    lua_settop(L, 1);
    set_string(L, "mode", MODES[session->mode]);
    set_integer(L, "games", session->games);
    set_boolean(L, "loaded", game != NULL);
    set_boolean(L, "over", game && game_outcome(game)->over);
    set_boolean(L, "autopilot", session->launch.autopilot);
    set_integer(L, "players", game ? game_players(game) : 1);
    set_boolean(L, "in_menu", game && game_is_in_menu(game));
    set_integer(L, "tick", (lua_Integer)now->tick);
    set_integer(L, "first_tick", (lua_Integer)now->first_tick);
    set_integer(L, "last_tick", (lua_Integer)now->last_tick);
    set_boolean(L, "looping", now->looping);
    set_integer(L, "loop_start", (lua_Integer)now->loop_start);
    set_integer(L, "loop_end", (lua_Integer)now->loop_end);
    set_boolean(L, "recorded_only", now->recorded_only);
    set_integer(L, "diverged_tick", (lua_Integer)now->diverged_tick);
    set_boolean(L, "replay", now->replay);
    set_boolean(L, "diverged", now->diverged);
    set_boolean(L, "practice", now->practice);
    set_integer(L, "loads", now->loads);
    set_integer(L, "reloads", now->reloads);
    set_number(L, "reload_seconds", now->reload_seconds);
    set_integer(L, "problems", (lua_Integer)now->problems.count);
    set_failure(L, now);
    return 1;
}

static int about(lua_State *L) {
    Session *session = session_of(L);
    const Game *game = play_game(session->play);
    const About *told = game ? game_about(game) : &(About){.title = "Rubble", .players = 1, .min_players = 1};
    lua_newtable(L);
    set_string(L, "id", session_game_id(session));
    set_string(L, "title", told->title ? told->title : mod_set_game(game_mods(game))->name);
    set_string(L, "tagline", told->tagline);
    set_integer(L, "players", told->players);
    set_integer(L, "min_players", told->min_players);
    set_boolean(L, "pointer", told->pointer);
    push_text_list(L, &told->help);
    lua_setfield(L, -2, "help");
    push_and_free(L, session_board(session));
    lua_setfield(L, -2, "board");
    lua_newtable(L);
    for (size_t i = FIRST_ADDED_INDEX; game && i < game_mods(game)->mods.count; i++)
        append_string(L, game_mods(game)->mods.items[i]->manifest.name);
    lua_setfield(L, -2, "mods");
    if (!told->color) return 1;
    push_color(L, told->color);
    lua_setfield(L, -2, "color");
    return 1;
}

static int outcome(lua_State *L) {
    const Game *game = shown_game(L);
    push_outcome(L, game ? game_outcome(game) : &(Outcome){0});
    return 1;
}

static int is_bot(lua_State *L) {
    int player = (int)check_integer(L, 1, "shell.is_bot", 1, MAX_PLAYERS) - 1;
    lua_pushboolean(L, shown_game(L) && game_is_bot(shown_game(L), player));
    return 1;
}

static int split_error(lua_State *L) {
    ErrorParts parts = error_parts(check_string(L, 1, "shell.split_error"));
    lua_pushstring(L, parts.cause);
    if (!parts.file[0]) return 1;
    lua_pushstring(L, parts.file);
    lua_pushinteger(L, parts.line);
    return 3;
}

static int step(lua_State *L) {
    session_to_change(L, "shell.step");
    window_of(L)->wishes.steps++;
    return 0;
}

static int new_game(lua_State *L) {
    int players = (int)check_integer(L, 1, "shell.new_game", 1, MAX_PLAYERS);
    Session *session = session_to_change(L, "shell.new_game");
    return push_result(L, session_begin_game(session, players), play_status(session->own)->failure.error.text);
}

static int choose_option(lua_State *L) {
    const char *what = "shell.choose_option", *name = check_string(L, 1, what), *value = check_string(L, 2, what);
    Error error;
    return push_result(L, session_choose_option(session_to_change(L, what), name, value, &error), error.text);
}

static int attract(lua_State *L) {
    lua_pushboolean(L, session_begin_attract(session_to_change(L, "shell.attract")));
    return 1;
}

const luaL_Reg SHELL_GAME[] = {
    {"status", status},
    {"about", about},
    {"outcome", outcome},
    {"split_error", split_error},
    {"step", step},
    {"new_game", new_game},
    {"attract", attract},
    {"is_bot", is_bot},
    {"choose_option", choose_option},
    {NULL, NULL},
};
