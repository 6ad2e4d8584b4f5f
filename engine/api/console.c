/* Running one line of Lua in a mod's environment. */
#include "api/entities.h"

typedef struct {
    int mod;
    const char *line;
    Bytes *result;
} ConsoleCall;

/* load(file, text, environment) */
static int load_text(lua_State *L) {
    vm_load(L, lua_tostring(L, 1), lua_tostring(L, 2), lua_rawlen(L, 2), 3);
    return 1;
}

static bool try_to_load(lua_State *L, const Api *api, const ConsoleCall *call, const char *prefix) {
    lua_pushcfunction(L, load_text);
    lua_pushfstring(L, "%s/console", mod_id(api, call->mod));
    lua_pushfstring(L, "%s%s", prefix, call->line);
    push_ref(L, api->mods[call->mod].environment);
    return lua_pcall(L, 3, 1, 0) == LUA_OK;
}

static void console_body(lua_State *L, void *context) {
    const ConsoleCall *call = context;
    Api *api = api_of(L);
    if (!try_to_load(L, api, call, "return ")) {
        lua_settop(L, 0);
        if (!try_to_load(L, api, call, "")) lua_error(L);
    }
    api->in_console = true;
    lua_call(L, 0, LUA_MULTRET);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    for (int i = 1, count = lua_gettop(L); i <= MIN_OF(count, 64); i++, lua_settop(L, count))
        bytes_printf(call->result, "%s%s", i > 1 ? "\t" : "", vm_push_readable(L, i));
    entities_sweep(L, api);
}

bool api_console(Api *api, int mod, const char *line, Bytes *result, VmFailure *failure) {
    overrides_free(&api->console_sets);
    return api_guarded(api, console_body, &(ConsoleCall){mod, line, result}, VM_TICK_BUDGET, failure);
}
