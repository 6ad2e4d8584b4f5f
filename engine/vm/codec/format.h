/* The stored form of a value: a tag byte, then what the tag calls for. Saves and hashes depend on every bit of it. */
#pragma once

#include "vm/code/constants.h"
#include "vm/codec/codec.h"
#include "vm/keys.h"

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
    const void *table; /* NULL for one that nothing can refer to. */
    uint64_t hash;
    uint32_t next; /* In its bucket: a number from 1, or 0. */
} KnownTable;

/* The tables announced or begun so far, by their numbers. */
typedef struct {
    KnownTable *tables;
    uint32_t *buckets;
    uint32_t count, capacity; /* The capacity is a power of two, and there are as many buckets. */
} KnownTables;

/* Those outside the list parts of the tables that are being written, outermost first. */
typedef struct {
    Key *keys, *values;
    uint32_t *order; /* Two for each. */
    size_t count, capacity;
    uint32_t held; /* How many of their keys and values are in CODEC_HELD. */
} Entries;

enum { RECORD_FIELDS = 16, LONGEST_FIELD_NAME = 14, LAYOUTS = 8, RECORDS_AT_ONCE = 16 };

typedef struct {
    uint64_t hash;
    uint8_t bytes[2 + LONGEST_FIELD_NAME], size, node;
} FieldName;

/* What records share when their names lie in the same places. */
typedef struct {
    size_t node_count, field_count;
    const void *names[RECORD_FIELDS]; /* By node. NULL for an empty one. */
    FieldName fields[RECORD_FIELDS];  /* In order. */
} Layout;

/* One whose hash is yet to be worked out. */
typedef struct {
    uint32_t number, part_count;
    uint64_t parts[2 * RECORD_FIELDS]; /* The hash of each name and value. */
} PendingRecord;

typedef struct {
    Layout layouts[LAYOUTS];
    PendingRecord pending[RECORDS_AT_ONCE];
    size_t count;
} Records;

typedef struct {
    enum { STEP_TO_ITEM, STEP_TO_VALUE, STEP_INTO_KEY } kind;
    lua_Integer place; /* In the list, or among the entries. */
} PathStep;

/* The userdata's values. When reading, the list has every table by number. When writing it has the outermost ones, so
 * that no known address is freed and used again. */
enum { CODEC_TABLE_LIST = 1, CODEC_KNOWN_SPACE, CODEC_ENTRY_SPACE, CODEC_HELD, CODEC_VALUES = CODEC_HELD };

struct Codec {
    CodecHooks hooks;
    int index; /* Its own place on the stack. */
    int depth;
    lua_Integer listed;

    Reader *in;
    size_t promised; /* Values that open tables have declared and that are yet to be read. */

    Bytes *out;
    KnownTables known;
    Entries entries;
    Records records;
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
void codec_make_if_skipped(lua_State *L, const Codec *codec); /* The top, from that list, may be an entity's id. */

/* known.c */
void known_begin(lua_State *L, Codec *codec);
uint32_t known_add(lua_State *L, Codec *codec, const void *table); /* Returns its number. Accepts NULL. */

/* Tables that were made together lie together, and so do their buckets. */
static inline uint32_t *known_bucket(const KnownTables *known, const void *table) {
    uintptr_t place = (uintptr_t)table >> 6;
    return &known->buckets[(place + (place >> 13) * 0x9e5) & (known->capacity - 1)];
}

static inline const KnownTable *known_find(const KnownTables *known, const void *table) {
    for (uint32_t link = *known_bucket(known, table); link; link = known->tables[link - 1].next)
        if (known->tables[link - 1].table == table) return &known->tables[link - 1];
    return NULL;
}

/* survey.c */
typedef struct {
    lua_Integer count;            /* Of all keys. */
    lua_Integer length;           /* The keys 1 to this are all there. */
    lua_Integer indices, highest; /* Of the positive integer keys. */
    bool has_unwritable_key;
} Survey;

/* Adds the table's other entries to the codec's, and leaves their order, counted from the first, in `order`. */
void survey_table(lua_State *L, Codec *codec, int table, const void *address, Survey *survey);
void survey_push(lua_State *L, const Codec *codec, const Key *part); /* A key, or a value that is held. */

/* records.c */
bool record_write(lua_State *L, Codec *codec, int index);   /* False, with nothing written, unless it is one. */
uint64_t records_settle(Codec *codec, uint64_t outer_hash); /* Before anything else is written. Folds theirs in. */
