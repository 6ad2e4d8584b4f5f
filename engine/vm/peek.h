/* Reading tables as they lie in memory, which is the same in every Lua 5.4. Its API takes five calls for an entry, and
 * finds each from the one before, so that no wait for memory overlaps the next. Nothing here writes, and only plain
 * values are read. tests/unit/vm/peek_test.c holds it to the API on every platform, and with the newest Lua. */
#pragma once

#include <math.h>

#include "vm/keys.h"

typedef union {
    const void *object;
    lua_Integer integer;
    lua_Number number;
} PeekedValue;

typedef struct {
    PeekedValue value;
    uint8_t type;
} PeekedItem;

typedef struct {
    PeekedValue value;
    uint8_t value_type, key_type;
    int next;
    PeekedValue key;
} PeekedNode;

typedef struct {
    const void *next;
    uint8_t type, marks, flags, node_bits;
    unsigned item_count; /* There may be more. */
    const PeekedItem *items;
    const PeekedNode *nodes, *last_free;
    const void *metatable;
} PeekedTable; /* What lua_topointer gives. */

typedef struct {
    const void *next;
    uint8_t type, marks, extra, short_size;
    unsigned hash;
    size_t long_size;
    char text[];
} PeekedString;

/* The low four bits are the API's type. */
enum {
    PEEKED_FALSE = LUA_TBOOLEAN,
    PEEKED_TRUE = LUA_TBOOLEAN | 0x10,
    PEEKED_INTEGER = LUA_TNUMBER,
    PEEKED_FLOAT = LUA_TNUMBER | 0x10,
    PEEKED_SHORT_STRING = LUA_TSTRING | 0x40,
    PEEKED_LONG_STRING = LUA_TSTRING | 0x50
};

static inline bool peeked_is_nil(uint8_t type) { return (type & 0x0f) == LUA_TNIL; }
static inline size_t peek_node_count(const PeekedTable *table) { return (size_t)1 << table->node_bits; }

/* The keys 1 to this are all there, and `next` goes on from the last of them. The list may be longer. */
static inline lua_Integer peek_leading_items(const PeekedTable *table) {
    unsigned count = 0;
    while (count < table->item_count && !peeked_is_nil(table->items[count].type)) count++;
    return count;
}

/* False unless it is a boolean, a number or a string. */
static inline bool peek_plain(PeekedValue value, uint8_t type, Key *key) {
    const PeekedString *string = value.object;
    key->held = 0;
    if (type == PEEKED_SHORT_STRING || type == PEEKED_LONG_STRING) {
        key->kind = KEY_STRING;
        key->size = type == PEEKED_SHORT_STRING ? string->short_size : string->long_size;
        key->text = string->text;
    } else if (type == PEEKED_INTEGER || type == PEEKED_FLOAT) {
        key->kind = type == PEEKED_INTEGER ? KEY_INTEGER : KEY_FLOAT;
        key->integer = value.integer;
    } else {
        key->kind = KEY_BOOLEAN;
        key->integer = type == PEEKED_TRUE;
        return type == PEEKED_FALSE || type == PEEKED_TRUE;
    }
    return true;
}

/* NaN for any other value. */
static inline double peek_number(PeekedItem item) {
    return item.type == PEEKED_FLOAT     ? item.value.number
           : item.type == PEEKED_INTEGER ? (double)item.value.integer
                                         : NAN;
}
