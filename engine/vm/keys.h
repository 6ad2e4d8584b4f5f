/* The one order of table keys: numbers ascending, strings bytewise, false, true, then objects by kind and id. */
#pragma once

#include "vm/internal.h"

typedef enum { KEY_INTEGER, KEY_FLOAT, KEY_STRING, KEY_BOOLEAN, KEY_OBJECT, KEY_UNORDERED } KeyKind;

typedef struct {
    KeyKind kind;
    size_t size; /* Of a string. */
    union {
        lua_Integer integer; /* Also a boolean. */
        double number;
        const char *text;
        const VmObject *object;
    };
} Key; /* Valid while the Lua value lives. */

enum { FEW_KEYS = 32 };

const VmObject *object_with_id(lua_State *L, int index); /* NULL for any other value. */

static inline Key key_at(lua_State *L, int index) {
    Key key = {.kind = KEY_STRING};
    switch (lua_type(L, index)) {
    case LUA_TSTRING: {
        key.text = lua_tolstring(L, index, &key.size);
        return key;
    }
    case LUA_TBOOLEAN: return (Key){KEY_BOOLEAN, .integer = lua_toboolean(L, index)};
    case LUA_TNUMBER:
        if (lua_isinteger(L, index)) return (Key){KEY_INTEGER, .integer = lua_tointeger(L, index)};
        return (Key){KEY_FLOAT, .number = lua_tonumber(L, index)};
    default:
        key.object = object_with_id(L, index);
        key.kind = key.object ? KEY_OBJECT : KEY_UNORDERED;
        return key;
    }
}

bool key_before(const Key *a, const Key *b);
/* Returns the keys' indices in order, somewhere in `space`, which has room for twice as many. */
const uint32_t *keys_sort(lua_State *L, const Key *keys, size_t count, uint32_t *space);

typedef struct {
    lua_Integer count;
    lua_Integer unordered; /* Tables, functions and the like. */
    bool is_sequence;      /* The keys are exactly 1 to count. */
} Census;
Census keys_count(lua_State *L, int table);
/* Pushes the list of keys. Those with no order come last, in an order that differs from run to run. */
void keys_push_sorted(lua_State *L, int table, Census census);
_Noreturn void keys_refuse_unordered(lua_State *L);
