#include "mods/require.h"

#include "vm/values.h"

const ModFile *module_find(lua_State *L, const Mod *mod, const char *name, Error *error) {
    /* Dots separate folders, but "../" stays as it is, to be refused as what it is. */
    const char *stem = strstr(name, "..") ? name : luaL_gsub(L, name, ".", "/");
    const ModFile *file = mod_file(mod, lua_pushfstring(L, "%s.lua", stem), error);
    return file ? file : mod_file(mod, lua_pushfstring(L, "%s/init.lua", stem), &(Error){0});
}

void run_module(lua_State *L, const char *called, const char *file) {
    if (called) {
        lua_pushstring(L, called);
        lua_pushstring(L, file);
    }
    lua_call(L, called ? 2 : 0, 1);
}

static int unmark(lua_State *L) {
    lua_pushvalue(L, lua_upvalueindex(2));
    lua_pushnil(L);
    lua_rawset(L, lua_upvalueindex(1));
    return 0;
}

/* A running file's entry is the table of modules itself. The mark goes even if the file fails, since a mod may catch
 * that and try again. */
static void push_running_mark(lua_State *L, int modules, const char *name) {
    lua_pushvalue(L, modules);
    set_raw_field(L, modules, name);
    lua_pushvalue(L, modules);
    lua_pushstring(L, name);
    push_closer(L, unmark, 2);
    lua_toclose(L, -1);
}

bool module_push(lua_State *L, const ModuleSpace *space, const ModFile *file, const char *called) {
    int top = lua_gettop(L), modules = top + 1, environment = top + 2;
    push_ref(L, space->modules);
    push_ref(L, space->environment);
    const char *name = lua_pushfstring(L, "%s/%s", space->mod->manifest.id, file->path);
    bool is_new = raw_field(L, modules, name) == LUA_TNIL;
    if (is_new) {
        push_running_mark(L, modules, name);
        int mark = lua_gettop(L);
        vm_load(L, name, file->data, file->size, environment);
        if (space->call) space->call(L, file, name);
        else run_module(L, called, name);
        lua_closeslot(L, mark);
        if (lua_isnil(L, -1)) lua_pushboolean(L, true);
        lua_pushvalue(L, -1);
        set_raw_field(L, modules, name);
    } else if (lua_rawequal(L, -1, modules)) {
        vm_raise(L, "require: %s has not finished loading: do these files require each other in a cycle?", name);
    }
    lua_replace(L, top + 1);
    lua_settop(L, top + 1);
    return is_new;
}

static int push_named(lua_State *L, const ModuleSpace *space, const char *name) {
    Error error;
    const ModFile *file = module_find(L, space->mod, name, &error);
    if (!file) vm_raise(L, "require \"%s\": %s", name, error.text);
    module_push(L, space, file, name);
    return 1;
}

static int require_alone(lua_State *L) {
    return push_named(L, lua_touserdata(L, lua_upvalueindex(1)), check_string(L, 1, "require: the name"));
}

void modules_run_alone(lua_State *L, ModuleSpace *space) {
    lua_pushlightuserdata(L, space);
    lua_pushcclosure(L, require_alone, 1);
    lua_setfield(L, -2, "require");
    space->environment = luaL_ref(L, LUA_REGISTRYINDEX);
    space->modules = new_table_ref(L);
    push_named(L, space, "init");
}
