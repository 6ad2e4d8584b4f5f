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
Key key_at(lua_State *L, int index);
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
