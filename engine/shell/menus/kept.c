/* The shell's functions for saves and replays. */
#include "shell/binding.h"

#include <time.h>

static const char *const KEPT_NAMES[] = {"save", "last", "best", NULL};

static FileMark optional_mark(lua_State *L, int index) { return (FileMark)luaL_optinteger(L, index, 0); }

static void push_item(lua_State *L, const ShelfItem *item) {
    char date[32] = "";
    const struct tm *parts = localtime(&(time_t){(time_t)item->written});
    if (parts) strftime(date, sizeof date, "%Y-%m-%d %H:%M:%S", parts);
    lua_newtable(L);
    set_integer(L, "mark", (lua_Integer)item->mark);
    set_string(L, "date", date);
}

static void set_summary(lua_State *L, const char *path) {
    SaveSummary summary;
    if (save_file_summary(path, &summary)) {
        push_text_list(L, &summary.mods);
        lua_setfield(L, -2, "mods");
        set_integer(L, "tick", (lua_Integer)summary.glance.tick);
        set_integer(L, "players", summary.glance.players);
        set_boolean(L, "practice", summary.practice);
    }
    text_list_free(&summary.mods);
}

static int kept_files(lua_State *L) {
    Kept which = (Kept)check_choice(L, 1, "shell.kept_files", KEPT_NAMES);
    const char *game = luaL_optstring(L, 2, session_game_id(session_of(L)));
    vm_suspend_budget(L);
    ShelfItems items =
        which == KEPT_SAVE ? session_saves_of(session_of(L), game) : session_kept_files(session_of(L), which);
    lua_newtable(L);
    ARRAY_EACH (item, items) {
        push_item(L, item);
        if (which == KEPT_SAVE) set_summary(L, item->path);
        append(L);
    }
    shelf_items_free(&items);
    vm_resume_budget(L);
    return 1;
}

static int keep_game(lua_State *L) {
    Error error;
    bool kept = session_put_away(session_to_change(L, "shell.keep_game"), &error);
    if (!kept) error_report("%s", error.text);
    return push_result(L, kept, error.text);
}

static int continue_game(lua_State *L) {
    Error error;
    FileMark mark = optional_mark(L, 1);
    return push_result(L, session_continue(session_to_change(L, "shell.continue_game"), mark, &error), error.text);
}

static int delete_save(lua_State *L) {
    Error error;
    return push_result(L, session_delete_save(session_of(L), optional_mark(L, 1), &error), error.text);
}

static int watch(lua_State *L) {
    Kept which = (Kept)(KEPT_LAST + check_choice(L, 1, "shell.watch", KEPT_NAMES + KEPT_LAST));
    FileMark mark = optional_mark(L, 2);
    lua_pushboolean(L, session_watch(session_to_change(L, "shell.watch"), which, mark));
    return 1;
}

static int stored(lua_State *L) {
    static const char *const KINDS[] = {NULL, "save", "replay"};
    lua_pushstring(L, KINDS[stored_kind(check_string(L, 1, "shell.stored_kind"))]);
    return 1;
}

static int open_save(lua_State *L) {
    Error error;
    const char *path = check_string(L, 1, "shell.open_save");
    return push_result(L, session_open_save(session_to_change(L, "shell.open_save"), path, &error), error.text);
}

static int open_replay(lua_State *L) {
    const char *path = check_string(L, 1, "shell.open_replay");
    lua_pushboolean(L, session_begin_replay(session_to_change(L, "shell.open_replay"), path));
    return 1;
}

static int keep_as_best(lua_State *L) {
    session_keep_as_best(session_of(L));
    return 0;
}

const luaL_Reg SHELL_KEPT[] = {
    {"kept_files", kept_files},
    {"keep_game", keep_game},
    {"continue_game", continue_game},
    {"delete_save", delete_save},
    {"watch", watch},
    {"stored_kind", stored},
    {"open_save", open_save},
    {"open_replay", open_replay},
    {"keep_as_best", keep_as_best},
    {NULL, NULL},
};
