/* The stored form of a value: a tag byte, then what the tag calls for. Saves and hashes depend on every bit of it. */
#pragma once

#include "vm/code/constants.h"
#include "vm/codec/codec.h"

typedef enum {
    TAG_NIL,
    TAG_FALSE,
    TAG_TRUE,
    TAG_INTEGER,   /* A varint of 2n for n >= 0, and of -2n - 1 below. */
    TAG_FLOAT,     /* 8 bytes, never NaN. */
    TAG_STRING,    /* A block. */
    TAG_TABLE,     /* Varints n and m; the values at 1 to n; the other m keys in order, each before its value. */
    TAG_REFERENCE, /* A varint: which table, counting from 0 all that were announced or begun. */
    TAG_OBJECT,    /* The kind in a byte, the id as a varint, then whatever the hook writes. */
    TAG_CONSTANT,  /* Its name as a block; a byte, 1 if it has changed since it was loaded; then as TAG_TABLE. */
    TAG_CODE,      /* In a constant only: a function or the like, which the constant itself has. */
    TAG_CLASS,     /* Its name as a string. */
    TAG_INSTANCE,  /* Its class's name as a string, then as TAG_TABLE. */
} Tag;

typedef struct {
    const void *table; /* NULL in a free slot. */
    uint64_t number, hash;
} KnownTable;

typedef struct {
    int key; /* Its place on the stack, or 0 when it is `position`. With neither, the step is into a key. */
    lua_Integer position;
} PathStep;

/* The userdata's values. When reading, the list has every table by number. When writing it has the outermost ones, so
 * that no address in the map is freed and used again. */
enum { CODEC_TABLE_LIST = 1, CODEC_TABLE_MAP };

struct Codec {
    CodecHooks hooks;
    int index; /* Its own place on the stack. */
    int depth;
    uint64_t table_count;
    lua_Integer listed;

    Reader *in;
    size_t promised; /* Values that open tables have declared and that are yet to be read. */

    Bytes *out;
    KnownTable *known;
    size_t known_capacity;
    uint64_t hash;
    int warnings;
    ConstantState within; /* Of the table whose entries are being written. */
    uint64_t values;
    Weight heaviest;
    PathStep path[CODEC_MAX_DEPTH + 1];
};

static inline uint64_t fold_sign(uint64_t bits) { return (bits << 1) ^ -(bits >> 63); }
static inline uint64_t unfold_sign(uint64_t folded) { return (folded >> 1) ^ -(folded & 1); }

Codec *codec_push(lua_State *L, const CodecHooks *hooks);
void codec_require(lua_State *L, Codec *codec, bool sound); /* Or else the data is damaged. */
void codec_list_table(lua_State *L, Codec *codec, int table);
