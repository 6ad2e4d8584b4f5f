/* The shell's functions for moving in time, and for seeing where time goes. */
#include "shell/binding.h"

static uint64_t check_tick(lua_State *L, int index, const char *what) {
    lua_Integer tick = check_integer(L, index, what, ANY_NUMBER);
    return (uint64_t)MAX_OF(tick, 0);
}

static int seek(lua_State *L) {
    uint64_t tick = check_tick(L, 1, "shell.seek");
    double seconds = lua_isnoneornil(L, 2) ? INFINITY : check_number(L, 2, "shell.seek", 0, 60);
    lua_pushboolean(L, play_seek_for(session_to_change(L, "shell.seek")->play, tick, seconds));
    return 1;
}

static int retry(lua_State *L) {
    lua_pushboolean(L, play_retry(session_to_change(L, "shell.retry")->play));
    return 1;
}

static int take_over(lua_State *L) {
    lua_pushboolean(L, play_take_over(session_to_change(L, "shell.take_over")->play));
    return 1;
}

static int loop(lua_State *L) {
    uint64_t start = check_tick(L, 1, "shell.loop"), end = check_tick(L, 2, "shell.loop");
    lua_pushboolean(L, play_loop(session_to_change(L, "shell.loop")->play, start, end));
    return 1;
}

static int keep_to_recording(lua_State *L) {
    play_keep_to_recording(session_of(L)->play, lua_toboolean(L, 1));
    return 0;
}

static int set_profiling(lua_State *L) {
    play_time_into(session_of(L)->own, NULL);
    play_time_into(session_of(L)->play, lua_toboolean(L, 1) ? time_spent_of(L) : NULL);
    return 0;
}

static int take_profile(lua_State *L) {
    const Game *game = shown_game(L);
    if (!game) return 0;
    TimeSpent *spent = time_spent_of(L);
    lua_newtable(L);
    set_number(L, "movement", spent->movement);
    set_number(L, "collision", spent->collision);
    set_number(L, "effects", spent->effects);
    set_number(L, "history", spent->history);
    set_integer(L, "entities", inspect_count(game, NULL));
    set_integer(L, "lua_bytes", (lua_Integer)inspect_lua_bytes(game));
    set_integer(L, "history_bytes", (lua_Integer)play_status(session_of(L)->play)->history_bytes);
    lua_newtable(L);
    const ModSet *set = game_mods(game);
    for (size_t i = 0; i < set->mods.count; i++) set_number(L, set->mods.items[i]->manifest.id, spent->mods[i]);
    lua_setfield(L, -2, "mods");
    *spent = (TimeSpent){0};
    return 1;
}

const luaL_Reg WORKSHOP_TIME[] = {
    {"seek", seek},
    {"retry", retry},
    {"take_over", take_over},
    {"loop", loop},
    {"keep_to_recording", keep_to_recording},
    {"set_profiling", set_profiling},
    {"take_profile", take_profile},
    {NULL, NULL},
};
