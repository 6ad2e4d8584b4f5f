/* The shell's functions for beginning games and asking how they stand. */
#include "shell/binding.h"

#include "os/files.h"

static const char *const REPLAYS[] = {"last", "best", NULL};

static void set_failure(lua_State *L, const PlayStatus *status) {
    static const char *const KINDS[] = {NULL, "load", "play"};
    set_string(L, "failed", KINDS[status->failed]);
    set_string(L, "failure", status->failed ? status->failure.error.text : NULL);
    set_string(L, "failed_mod", status->failed && status->failure.mod[0] ? status->failure.mod : NULL);
    set_string(L, "traceback", status->failed ? status->failure.traceback : NULL);
}

static int status(lua_State *L) {
    static const char *const MODES[] = {"attract", "game", "replay"};
    App *app = app_of(L);
    const PlayStatus *now = play_status(app->play);
    const Game *game = play_game(app->play);
    check_type(L, 1, "shell.status", LUA_TTABLE);
    lua_settop(L, 1);
    set_string(L, "mode", MODES[app->mode]);
    set_integer(L, "games", app->games);
    set_boolean(L, "loaded", game != NULL);
    set_boolean(L, "over", game && game->outcome.over);
    set_boolean(L, "autopilot", app->options->autopilot);
    set_integer(L, "players", game ? game->players : 1);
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
    App *app = app_of(L);
    const Game *game = play_game(app->play);
    const About *told = game ? &game->about : &(About){.title = "Rubble", .players = 1};
    lua_newtable(L);
    set_string(L, "id", app_game_id(app));
    set_string(L, "title", told->title ? told->title : game->set->mods.items[1]->manifest.name);
    set_string(L, "tagline", told->tagline);
    set_integer(L, "players", told->players);
    set_boolean(L, "pointer", told->pointer);
    push_text_list(L, &told->help);
    lua_setfield(L, -2, "help");
    push_and_free(L, app_board(app));
    lua_setfield(L, -2, "board");
    lua_newtable(L);
    for (size_t i = 2; game && i < game->set->mods.count; i++)
        lua_pushstring(L, game->set->mods.items[i]->manifest.name), append(L);
    lua_setfield(L, -2, "mods");
    if (!told->color) return 1;
    push_color(L, told->color);
    lua_setfield(L, -2, "color");
    return 1;
}

static int outcome(lua_State *L) {
    const Game *game = play_game(app_of(L)->play);
    lua_newtable(L);
    set_string(L, "summary", game ? game->outcome.summary : "");
    lua_newtable(L);
    for (int i = 0; game && i < game->outcome.score_count; i++) lua_pushnumber(L, game->outcome.scores[i]), append(L);
    lua_setfield(L, -2, "scores");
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
    app_to_change(L, "shell.step")->steps++;
    return 0;
}

static int new_game(lua_State *L) {
    int players = (int)check_integer(L, 1, "shell.new_game", 1, MAX_PLAYERS);
    App *app = app_to_change(L, "shell.new_game");
    return push_result(L, app_begin_game(app, players), play_status(app->own)->failure.error.text);
}

static int attract(lua_State *L) {
    lua_pushboolean(L, app_begin_attract(app_to_change(L, "shell.attract")));
    return 1;
}

static int continue_game(lua_State *L) {
    Error error;
    return push_result(L, app_continue(app_to_change(L, "shell.continue_game"), &error), error.text);
}

static void set_exists(lua_State *L, const char *field, char *path) {
    bool exists = path && path_kind(path) == PATH_FILE;
    free(path);
    set_boolean(L, field, exists);
}

static int kept_files(lua_State *L) {
    const App *app = app_of(L);
    lua_newtable(L);
    set_exists(L, "save", app_save_path(app));
    set_exists(L, "last", app_replay_path(app, false));
    set_exists(L, "best", app_replay_path(app, true));
    return 1;
}

static int watch(lua_State *L) {
    bool best = check_choice(L, 1, "shell.watch", REPLAYS);
    App *app = app_to_change(L, "shell.watch");
    char *path = app_replay_path(app, best);
    bool begun = path && app_begin_replay(app, path);
    free(path);
    lua_pushboolean(L, begun);
    return 1;
}

static int keep_as_best(lua_State *L) {
    App *app = app_to_change(L, "shell.keep_as_best");
    char *path = app_replay_path(app, true);
    app_keep_replay(app, path);
    free(path);
    return 0;
}

const luaL_Reg SHELL_GAME[] = {
    {"status", status},
    {"about", about},
    {"outcome", outcome},
    {"split_error", split_error},
    {"step", step},
    {"new_game", new_game},
    {"attract", attract},
    {"continue_game", continue_game},
    {"kept_files", kept_files},
    {"watch", watch},
    {"keep_as_best", keep_as_best},
    {NULL, NULL},
};
