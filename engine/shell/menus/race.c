/* The shell's functions for racing a replay. */
#include "shell/binding.h"

static int race(lua_State *L) {
    enum { BEST, LAST, SHOWN, NAMED };
    static const char *const REPLAYS[] = {"best", "last", "shown", "file", NULL};
    int which = check_choice(L, 1, "shell.race", REPLAYS);
    const char *path = which == NAMED ? check_string(L, 2, "shell.race: the path") : NULL;
    FileMark mark = path ? 0 : (FileMark)luaL_optinteger(L, 2, 0);
    Session *session = session_to_change(L, "shell.race");
    Error error;
    bool begun = path             ? session_race_file(session, path, &error)
                 : which == SHOWN ? session_race_shown(session, &error)
                                  : session_race_kept(session, which == BEST ? KEPT_BEST : KEPT_LAST, mark, &error);
    if (!begun) error_report("%s", error.text);
    return push_result(L, begun, error.text);
}

static int standing(lua_State *L) {
    push_standing(L, session_standing(session_of(L), 1));
    return 1;
}

static int has_ghosts(lua_State *L) {
    lua_pushboolean(L, shown_game(L) && game_about(shown_game(L))->has_ghosts);
    return 1;
}

const luaL_Reg SHELL_RACE[] = {{"race", race}, {"standing", standing}, {"has_ghosts", has_ghosts}, {NULL, NULL}};
