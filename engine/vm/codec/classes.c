#include "vm/codec/classes.h"

#include "vm/internal.h"

static const char classes_key; /* In the registry: each class by its name, and each name by its class. */

static void add(lua_State *L, const char *name, int table) {
    int classes = push_registry_table(L, &classes_key);
    lua_pushvalue(L, table);
    set_raw_field(L, classes, name);
    vm_of(L)->has_classes = true;
    if (!class_name(L, table)) {
        lua_pushvalue(L, table);
        lua_pushstring(L, name);
        lua_rawset(L, classes);
    }
    lua_pop(L, 1);
}

bool class_add(lua_State *L, const char *name, int table) {
    table = lua_absindex(L, table);
    if (class_push(L, name)) {
        bool same = lua_rawequal(L, -1, table);
        lua_pop(L, 1);
        return same;
    }
    add(L, name, table);
    int walk = lua_gettop(L) + 1, key = walk + 2, value = walk + 3;
    for (push_walk(L, table); walk_on(L, table, walk);) {
        const char *field = lua_type(L, key) == LUA_TSTRING ? lua_tostring(L, key) : "";
        if (lua_istable(L, value) && text_starts_with(field, "__") && !text_equal(field, "__index"))
            add(L, lua_pushfstring(L, "%s %s", name, field), value);
    }
    return true;
}

const char *class_name(lua_State *L, int table) {
    if (!vm_of(L)->has_classes) return NULL;
    table = lua_absindex(L, table);
    int classes = push_registry_table(L, &classes_key);
    lua_pushvalue(L, table);
    lua_rawget(L, classes);
    const char *name = lua_tostring(L, -1);
    lua_pop(L, 2);
    return name;
}

const char *class_name_of(lua_State *L, int instance) {
    if (!lua_getmetatable(L, instance)) return NULL;
    const char *name = class_name(L, -1);
    lua_pop(L, 1);
    return name;
}

bool class_push(lua_State *L, const char *name) {
    bool found = raw_field(L, push_registry_table(L, &classes_key), name) == LUA_TTABLE;
    lua_remove(L, -2);
    lua_pop(L, !found);
    return found;
}
