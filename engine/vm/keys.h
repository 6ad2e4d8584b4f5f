/* The one order of table keys: numbers ascending, strings bytewise, false, true, objects by kind and id,
 * then tables and functions by birth. */
#pragma once

#include "vm/birth.h"
#include "vm/internal.h"

typedef enum { KEY_INTEGER, KEY_FLOAT, KEY_STRING, KEY_BOOLEAN, KEY_OBJECT, KEY_BORN, KEY_UNORDERED } KeyKind;

typedef struct {
    KeyKind kind;
    uint32_t held; /* For the codec: where it keeps the Lua value, or 0. */
    size_t size;   /* Of a string. */
    union {
        lua_Integer integer; /* Also a boolean. */
        double number;
        const char *text;
        const VmObject *object;
        uint64_t birth;
    };
} Key; /* Valid while the Lua value lives. */

enum { FEW_KEYS = 32 };

const VmObject *object_with_id(lua_State *L, int index); /* NULL for any other value. */

/* Filled in place: a copy read straight after these narrow writes would stall the processor. */
static inline void key_read(lua_State *L, int index, Key *key) {
    key->held = 0;
    switch (lua_type(L, index)) {
    case LUA_TSTRING: {
        key->kind = KEY_STRING;
        key->text = lua_tolstring(L, index, &key->size);
        return;
    }
    case LUA_TBOOLEAN: {
        key->kind = KEY_BOOLEAN;
        key->integer = lua_toboolean(L, index);
        return;
    }
    case LUA_TNUMBER: {
        key->kind = lua_isinteger(L, index) ? KEY_INTEGER : KEY_FLOAT;
        if (key->kind == KEY_INTEGER) key->integer = lua_tointeger(L, index);
        else key->number = lua_tonumber(L, index);
        return;
    }
    case LUA_TTABLE: {
        key->kind = KEY_BORN;
        key->birth = *heap_birth(lua_topointer(L, index));
        return;
    }
    case LUA_TFUNCTION: {
        key->birth = birth_of(L, index);
        key->kind = key->birth ? KEY_BORN : KEY_UNORDERED;
        return;
    }
    default: key->object = object_with_id(L, index); key->kind = key->object ? KEY_OBJECT : KEY_UNORDERED;
    }
}

static inline Key key_at(lua_State *L, int index) {
    Key key = {0};
    key_read(L, index, &key);
    return key;
}

/* A function, or one of the engine's objects that has no id. */
static inline bool is_unwritable(lua_State *L, int index) {
    return !lua_istable(L, index) && !lua_isnil(L, index) && key_at(L, index).kind >= KEY_BORN;
}

bool key_before(const Key *a, const Key *b);
/* Returns the keys' indices in order, somewhere in `space`, which has room for twice as many. */
const uint32_t *keys_sort(lua_State *L, const Key *keys, size_t count, uint32_t *space);

typedef struct {
    lua_Integer count;
    lua_Integer unordered; /* The engine's own objects and methods. */
    bool is_sequence;      /* The keys are exactly 1 to count. */
} Census;
Census keys_count(lua_State *L, int table);
/* Pushes the list of keys. Those with no order come last, in an order that differs from run to run. */
void keys_push_sorted(lua_State *L, int table, Census census);
void keys_push_first(lua_State *L, int table, Census census,
                     lua_Integer wanted); /* The list may end after that many. */
_Noreturn void keys_refuse_unordered(lua_State *L);
