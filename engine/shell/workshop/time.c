/* The shell's functions for moving in time, and for seeing where time goes. */
#include "shell/workshop_binding.h"

static uint64_t check_tick(lua_State *L, int index, const char *what) {
    lua_Integer tick = check_integer(L, index, what, ANY_NUMBER);
    return (uint64_t)MAX_OF(tick, 0);
}

static int seek(lua_State *L) {
    uint64_t tick = check_tick(L, 1, "shell.seek");
    lua_pushboolean(L, play_seek(app_to_change(L, "shell.seek")->play, tick));
    return 1;
}

static int retry(lua_State *L) {
    lua_pushboolean(L, play_retry(app_to_change(L, "shell.retry")->play));
    return 1;
}

static int take_over(lua_State *L) {
    lua_pushboolean(L, play_take_over(app_to_change(L, "shell.take_over")->play));
    return 1;
}

static int loop(lua_State *L) {
    uint64_t start = check_tick(L, 1, "shell.loop"), end = check_tick(L, 2, "shell.loop");
    lua_pushboolean(L, play_loop(app_to_change(L, "shell.loop")->play, start, end));
    return 1;
}

static int keep_to_recording(lua_State *L) {
    play_status(app_of(L)->play)->recorded_only = lua_toboolean(L, 1);
    return 0;
}

static int set_profiling(lua_State *L) {
    App *app = app_of(L);
    play_host(app->own)->profile = false;
    play_host(app->play)->profile = lua_toboolean(L, 1);
    return 0;
}

static void take_seconds(lua_State *L, const char *field, double *seconds) {
    set_number(L, field, *seconds);
    *seconds = 0;
}

static int take_profile(lua_State *L) {
    PlayStatus *status = play_status(app_of(L)->play);
    Game *game = play_game(app_of(L)->play);
    if (!game) return 0;
    lua_newtable(L);
    take_seconds(L, "movement", &game->times.movement);
    take_seconds(L, "collision", &game->times.collision);
    take_seconds(L, "effects", &game->times.effects);
    take_seconds(L, "history", &status->history_seconds);
    set_integer(L, "entities", world_alive_count(game->world));
    set_integer(L, "lua_bytes", (lua_Integer)vm_memory_used(game->vm));
    set_integer(L, "history_bytes", (lua_Integer)status->history_bytes);
    lua_newtable(L);
    for (int mod = 0; mod < (int)game->set->mods.count; mod++)
        take_seconds(L, mod_id(game, mod), &game->mods[mod].seconds);
    lua_setfield(L, -2, "mods");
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
