/* The tables that a codec has met while writing, found by their addresses. */
#include "vm/codec/format.h"

enum { FEWEST_KNOWN = 64 };

static void link_table(KnownTables *known, uint32_t number) {
    KnownTable *table = &known->tables[number];
    if (!table->table) return;
    uint32_t *bucket = known_bucket(known, table->table);
    table->next = *bucket;
    *bucket = number + 1;
}

static void make_room(lua_State *L, Codec *codec, uint32_t capacity) {
    static const char workspace_key;
    KnownTables *known = &codec->known;
    KnownTable *tables = push_workspace(L, &workspace_key, capacity * (sizeof *tables + sizeof *known->buckets));
    if (known->count) memmove(tables, known->tables, known->count * sizeof *tables);
    lua_setiuservalue(L, codec->index, CODEC_KNOWN_SPACE);
    known->tables = tables;
    known->buckets = memset(tables + capacity, 0, capacity * sizeof *known->buckets);
    known->capacity = capacity;
    for (uint32_t number = 0; number < known->count; number++) link_table(known, number);
}

/* A state is nearly always about as large as it was the last time. */
void known_begin(lua_State *L, Codec *codec) {
    Keys *births = &vm_of(L)->births;
    make_room(L, codec, UINT32_C(1) << bits_needed(MAX_OF(births->count, FEWEST_KNOWN) - 1));
    births->count = 0;
}

uint32_t known_add(lua_State *L, Codec *codec, const void *table) {
    KnownTables *known = &codec->known;
    if (known->count == known->capacity) make_room(L, codec, 2 * known->capacity);
    known->tables[known->count] = (KnownTable){.table = table, .hash = TAG_REFERENCE};
    link_table(known, known->count);
    ARRAY_PUSH(vm_of(L)->births, table ? *heap_birth(table) : 0);
    return known->count++;
}
