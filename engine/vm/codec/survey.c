/* Reading a table in one pass. Plain keys and values are copied out, so that writing them needs no more calls to Lua.
 */
#include "vm/codec/format.h"
#include "vm/peek.h"

enum { FEWEST_ENTRIES = 256, LOOK_AHEAD = 24 };

static void grow(lua_State *L, Codec *codec, size_t needed) {
    static const char workspace_key;
    Entries old = codec->entries, *grown = &codec->entries;
    size_t capacity = MAX_OF(MAX_OF(2 * old.capacity, needed), FEWEST_ENTRIES);
    size_t each = 2 * (sizeof(Key) + sizeof *old.order);
    Key *keys = push_workspace(L, &workspace_key, capacity * each);
    capacity = lua_rawlen(L, -1) / each;
    *grown = (Entries){keys, keys + capacity, (uint32_t *)(keys + 2 * capacity), old.count, capacity, old.held};
    if (old.count) {
        memcpy(grown->keys, old.keys, old.count * sizeof(Key));
        memcpy(grown->values, old.values, old.count * sizeof(Key));
        memcpy(grown->order, old.order, 2 * old.count * sizeof *old.order);
    }
    lua_setiuservalue(L, codec->index, CODEC_ENTRY_SPACE);
}

static uint32_t hold(lua_State *L, Codec *codec, int index) {
    lua_getiuservalue(L, codec->index, CODEC_HELD);
    lua_pushvalue(L, index - 1);
    lua_rawseti(L, -2, ++codec->entries.held);
    lua_pop(L, 1);
    return codec->entries.held;
}

void survey_push(lua_State *L, const Codec *codec, const Key *part) {
    if (part->held) {
        lua_getiuservalue(L, codec->index, CODEC_HELD);
        lua_rawgeti(L, -1, part->held);
        lua_replace(L, -2);
    } else if (part->kind == KEY_STRING) lua_pushlstring(L, part->text, part->size);
    else if (part->kind == KEY_INTEGER) lua_pushinteger(L, part->integer);
    else if (part->kind == KEY_FLOAT) lua_pushnumber(L, part->number);
    else lua_pushboolean(L, part->integer != 0);
}

/* Items that lay outside Lua's own array may have come out of turn. */
static void find_rest_of_list(lua_State *L, Entries *entries, size_t first, int table, Survey *survey) {
    for (bool more = true; more; survey->length += more) {
        more = lua_rawgeti(L, table, survey->length + 1) != LUA_TNIL;
        lua_pop(L, 1);
    }
    size_t kept = first;
    for (size_t i = first; i < entries->count; i++) {
        Key key = entries->keys[kept] = entries->keys[i];
        entries->values[kept] = entries->values[i];
        kept += key.kind != KEY_INTEGER || key.integer <= 0 || key.integer > survey->length;
    }
    entries->count = kept;
}

static void sort_entries(lua_State *L, Codec *codec, size_t first) {
    size_t count = codec->entries.count - first;
    uint32_t *space = codec->entries.order + 2 * first;
    memmove(space, keys_sort(L, codec->entries.keys + first, count, space), count * sizeof *space);
}

static inline void count_key(Survey *survey, const Key *key) {
    survey->count++;
    if (key->kind != KEY_INTEGER || key->integer <= 0) return;
    survey->indices++;
    survey->highest = MAX_OF(survey->highest, key->integer);
}

/* A table with no list part, and nothing in it but plain keys and values. Otherwise false, and nothing is added. */
static bool survey_flat(lua_State *L, Codec *codec, const PeekedTable *table, Survey *survey) {
    Entries *entries = &codec->entries;
    size_t nodes = peek_node_count(table), end = entries->count;
    if (table->items) return false;
    if (end + nodes > entries->capacity) grow(L, codec, end + nodes);
    for (size_t i = 0; i < nodes; i++) {
        const PeekedNode *node = &table->nodes[i];
        if (i + LOOK_AHEAD < nodes) __builtin_prefetch(node[LOOK_AHEAD].key.object);
        if (peeked_is_nil(node->value_type)) continue;
        if (!peek_plain(node->value, node->value_type, &entries->values[end]) ||
            !peek_plain(node->key, node->key_type, &entries->keys[end]))
            return false;
        count_key(survey, &entries->keys[end++]);
    }
    entries->count = end;
    return true;
}

static void survey_any(lua_State *L, Codec *codec, int table, lua_Integer known, Survey *survey) {
    Entries *entries = &codec->entries;
    *survey = (Survey){.count = known, .length = known, .indices = known, .highest = known};
    if (known) lua_pushinteger(L, known);
    else lua_pushnil(L);
    for (; lua_next(L, table); lua_pop(L, 1)) {
        if (entries->count == entries->capacity) grow(L, codec, 0);
        Key *key = &entries->keys[entries->count], *value = &entries->values[entries->count];
        key_read(L, -2, key);
        count_key(survey, key);
        if (key->kind == KEY_INTEGER && key->integer == survey->length + 1) {
            survey->length++;
            continue;
        }
        key_read(L, -1, value);
        if (key->kind >= KEY_BORN) survey->has_unwritable_key |= is_unwritable(L, -2);
        if (key->kind >= KEY_OBJECT) key->held = hold(L, codec, -2);
        if (value->kind >= KEY_BORN) value->held = hold(L, codec, -1);
        entries->count++;
    }
}

void survey_table(lua_State *L, Codec *codec, int table, const void *address, Survey *survey) {
    size_t first = codec->entries.count;
    *survey = (Survey){0};
    if (!survey_flat(L, codec, address, survey)) survey_any(L, codec, table, peek_leading_items(address), survey);
    if (survey->length < survey->indices) find_rest_of_list(L, &codec->entries, first, table, survey);
    if (codec->entries.count > first) sort_entries(L, codec, first);
}
