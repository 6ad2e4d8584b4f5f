/* The functions that write a value return its hash. */
#include <math.h>

#include "vm/codec/classes.h"
#include "vm/codec/format.h"
#include "vm/keys.h"

enum { FIRST_MAP_SIZE = 64, STEPS_AT_EACH_END = 6, MOST_WARNINGS = 8, LEAST_WEIGHT = 10000 };

static uint64_t fold(uint64_t hash, uint64_t part) { return mix_bits(hash * RNG_STEP + part + RNG_STEP); }

static KnownTable *find_known(const Codec *codec, const void *table) {
    size_t mask = codec->known_capacity - 1, slot = ((uintptr_t)table * RNG_STEP >> 32) & mask;
    while (codec->known[slot].table && codec->known[slot].table != table) slot = (slot + 1) & mask;
    return &codec->known[slot];
}

static void resize_map(lua_State *L, Codec *codec, size_t capacity) {
    const KnownTable *old = codec->known;
    size_t old_capacity = codec->known_capacity, size = capacity * sizeof *old;
    codec->known = memset(lua_newuserdatauv(L, size, 0), 0, size);
    codec->known_capacity = capacity;
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i].table) *find_known(codec, old[i].table) = old[i];
    lua_setiuservalue(L, codec->index, CODEC_TABLE_MAP);
}

static void add_known(lua_State *L, Codec *codec, const void *table) {
    if (codec->table_count * 3 >= codec->known_capacity * 2) {
        size_t capacity = 4 * codec->known_capacity;
        while (codec->table_count * 3 >= capacity * 2) capacity *= 2;
        resize_map(L, codec, capacity);
    }
    *find_known(codec, table) = (KnownTable){table, codec->table_count++, TAG_REFERENCE};
    ARRAY_PUSH(vm_of(L)->births, *heap_birth(table));
}

/* Pushes the name of what lies `depth` steps into the value being written. */
static const char *push_path(lua_State *L, Codec *codec, int depth) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_pushstring(L, codec->hooks.describe ? codec->hooks.describe(L, codec->hooks.context) : "the value");
    for (int i = 0; i < depth; i++) {
        const PathStep *step = &codec->path[i];
        if (i >= STEPS_AT_EACH_END && i < depth - STEPS_AT_EACH_END)
            lua_pushstring(L, i == STEPS_AT_EACH_END ? " ... " : "");
        else if (step->key) push_path_step(L, step->key);
        else if (step->position) lua_pushfstring(L, "[%I]", step->position);
        else lua_pushliteral(L, ".(a key)");
        lua_concat(L, 2);
    }
    return lua_tostring(L, -1);
}

static _Noreturn void refuse(lua_State *L, Codec *codec, const char *problem, const char *advice) {
    vm_raise_at(L, "", "%.800s %s, which cannot be saved; %s", push_path(L, codec, codec->depth), problem, advice);
}

static _Noreturn void refuse_metatable(lua_State *L, Codec *codec) {
    refuse(L, codec, "is a table with a metatable",
           "keep plain data in it, or name its metatable with game.class while loading");
}

static void put_tagged(Bytes *out, Tag tag, uint64_t varint) {
    bytes_put_u8(out, tag);
    bytes_put_varint(out, varint);
}

static uint64_t write_object(lua_State *L, Codec *codec, const VmObject *object) {
    bytes_put_u8(codec->out, TAG_OBJECT);
    bytes_put_u8(codec->out, (uint8_t)object->kind);
    bytes_put_varint(codec->out, object->id);
    if (codec->hooks.write_object) codec->hooks.write_object(L, codec->hooks.context, object, codec->out);
    return fold(fold(TAG_OBJECT, object->kind), object->id);
}

/* Most are field names, so short that copying and hashing them in one loop beats two calls. */
static uint64_t write_string(Bytes *out, const char *text, size_t size) {
    if (size > sizeof(uint64_t)) {
        put_tagged(out, TAG_STRING, size);
        bytes_put(out, text, size);
        return fold(TAG_STRING, hash_bytes(text, size));
    }
    ARRAY_RESERVE(*out, out->count + 2 + size);
    uint8_t *next = out->items + out->count;
    out->count += 2 + size;
    *next++ = TAG_STRING;
    *next++ = (uint8_t)size;
    uint64_t packed = 0;
    for (size_t i = 0; i < size; i++) packed = packed << 8 | (next[i] = (uint8_t)text[i]);
    return fold(TAG_STRING | size << 8, packed);
}

/* Anything that is told by its value alone. */
static uint64_t write_plain(lua_State *L, Codec *codec, const Key *value) {
    Bytes *out = codec->out;
    uint64_t bits = (uint64_t)value->integer;
    switch (value->kind) {
    case KEY_INTEGER: {
        put_tagged(out, TAG_INTEGER, fold_sign(bits));
        return fold(TAG_INTEGER, bits);
    }
    case KEY_FLOAT:
        if (isnan(value->number)) refuse(L, codec, "is NaN", "look for 0/0 or the root of a negative number");
        bytes_put_u8(out, TAG_FLOAT);
        bytes_put_u64(out, bits);
        return fold(TAG_FLOAT, bits);
    case KEY_STRING: return write_string(out, value->text, value->size);
    case KEY_BOOLEAN: {
        bytes_put_u8(out, bits ? TAG_TRUE : TAG_FALSE);
        return bits ? TAG_TRUE : TAG_FALSE;
    }
    default: return write_object(L, codec, value->object);
    }
}

static uint64_t write_table(lua_State *L, Codec *codec, int table, bool is_key);

static uint64_t write_value(lua_State *L, Codec *codec, int index) {
    /* One long string held many times is small in Lua and huge in bytes. */
    if (codec->out->count > VM_MEMORY_LIMIT) refuse(L, codec, "takes the state past 256 MB", "keep less in it");
    Key value = key_at(L, index);
    if (value.kind < KEY_BORN) return write_plain(L, codec, &value);
    if (lua_istable(L, index)) return write_table(L, codec, index, false);
    if (lua_isnil(L, index) || codec->within) {
        Tag tag = lua_isnil(L, index) ? TAG_NIL : TAG_CODE;
        bytes_put_u8(codec->out, tag);
        return tag;
    }
    if (lua_isfunction(L, index))
        refuse(L, codec, "is a function", "store a name, and look the function up when you need it");
    refuse(L, codec, "is one of the engine's objects",
           "state holds booleans, numbers, strings, entities, timers and plain tables");
}

typedef struct {
    lua_Integer count;            /* Of all keys. */
    lua_Integer length;           /* The keys 1 to this are all there. */
    lua_Integer indices, highest; /* Of the positive integer keys. */
    size_t stacked;               /* Entries left on the stack as key and value; past FEW_KEYS, not all are. */
    Key keys[FEW_KEYS];
} Survey;

/* One pass, which is all that a list or a small table needs. */
static void survey_table(lua_State *L, Codec *codec, int table, Survey *survey) {
    survey->count = survey->length = survey->indices = survey->highest = 0;
    survey->stacked = 0;
    for (lua_pushnil(L); lua_next(L, table); survey->count++) {
        Key key = key_at(L, -2);
        if (key.kind >= KEY_BORN && !codec->within && is_unwritable(L, -2))
            refuse(L, codec, "has a function or one of the engine's objects as a key", "use a name");
        bool is_index = key.kind == KEY_INTEGER && key.integer > 0,
             in_turn = is_index && key.integer == survey->length + 1;
        survey->indices += is_index;
        survey->length += in_turn;
        if (is_index) survey->highest = MAX_OF(survey->highest, key.integer);
        if (in_turn || survey->stacked++ >= FEW_KEYS) {
            lua_pop(L, 1);
        } else {
            survey->keys[survey->stacked - 1] = key;
            lua_pushvalue(L, -2);
        }
    }
    for (bool more = survey->length < survey->indices; more; survey->length += more) {
        more = lua_rawgeti(L, table, survey->length + 1) != LUA_TNIL;
        lua_pop(L, 1);
    }
}

/* A map by id also has gaps, but nobody takes its length. It is told apart by being mostly gaps. */
static void warn_of_holes(lua_State *L, Codec *codec, int table, const Survey *survey) {
    bool length_changes = (lua_Integer)lua_rawlen(L, table) != survey->length;
    bool is_list = length_changes ? survey->highest <= 16 * survey->indices
                                  : survey->length && survey->highest <= 2 * survey->indices;
    if (!is_list || !codec->hooks.warn || codec->warnings++ >= MOST_WARNINGS) return;
    int top = lua_gettop(L);
    codec->hooks.warn(codec->hooks.context,
                      lua_pushfstring(L,
                                      "%s is an array with holes, so its # can change after a reload or rewind; "
                                      "use table.remove, or false in place of nil",
                                      push_path(L, codec, codec->depth)));
    lua_settop(L, top);
}

static uint64_t write_inside(lua_State *L, Codec *codec, PathStep step, int value) {
    codec->path[codec->depth++] = step;
    uint64_t hash = write_value(L, codec, value);
    codec->depth--;
    return hash;
}

static uint64_t write_born_key(lua_State *L, Codec *codec, int key) {
    if (!lua_istable(L, key)) return write_value(L, codec, key);
    codec->path[codec->depth++] = (PathStep){0};
    uint64_t hash = write_table(L, codec, key, true);
    codec->depth--;
    return hash;
}

/* The key is at `index`, with its value above it. */
static uint64_t write_entry(lua_State *L, Codec *codec, const Survey *survey, const Key *key, int index,
                            uint64_t hash) {
    if (key->kind == KEY_INTEGER && key->integer > 0 && key->integer <= survey->length) return hash;
    hash = fold(hash, key->kind < KEY_BORN ? write_plain(L, codec, key) : write_born_key(L, codec, index));
    return fold(hash, write_inside(L, codec, (PathStep){.key = index}, index + 1));
}

static uint64_t write_few(lua_State *L, Codec *codec, const Survey *survey, int first, uint64_t hash) {
    uint32_t space[2 * FEW_KEYS];
    const uint32_t *order = keys_sort(L, survey->keys, survey->stacked, space);
    for (size_t i = 0; i < survey->stacked; i++)
        hash = write_entry(L, codec, survey, &survey->keys[order[i]], first + 2 * (int)order[i], hash);
    return hash;
}

static uint64_t write_many(lua_State *L, Codec *codec, const Survey *survey, int table, uint64_t hash) {
    keys_push_sorted(L, table, (Census){.count = survey->count});
    int keys = lua_gettop(L);
    for (lua_Integer i = 1; i <= survey->count; i++) {
        lua_rawgeti(L, keys, i);
        lua_pushvalue(L, -1);
        lua_rawget(L, table);
        Key key = key_at(L, keys + 1);
        hash = write_entry(L, codec, survey, &key, keys + 1, hash);
        lua_settop(L, keys);
    }
    return hash;
}

/* Inner tables are weighed first, and one gives way only to something much heavier. */
static void weigh(lua_State *L, Codec *codec, uint64_t values) {
    if (values < LEAST_WEIGHT || values <= 2 * codec->heaviest.values) return;
    codec->heaviest.values = values;
    error_set(&codec->heaviest.path, "%.800s", push_path(L, codec, codec->depth));
}

static uint64_t write_contents(lua_State *L, Codec *codec, int table) {
    if (codec->depth > CODEC_MAX_DEPTH) refuse(L, codec, "is more than 200 tables deep", "use a list, not a chain");
    luaL_checkstack(L, 2 * FEW_KEYS + LUA_MINSTACK, NULL);
    int top = lua_gettop(L);
    uint64_t values_before = codec->values;
    Survey survey;
    survey_table(L, codec, table, &survey);
    if (survey.length < survey.indices && codec->within != CONSTANT_AS_LOADED) warn_of_holes(L, codec, table, &survey);
    bytes_put_varint(codec->out, (uint64_t)survey.length);
    bytes_put_varint(codec->out, (uint64_t)(survey.count - survey.length));

    uint64_t hash = fold(TAG_TABLE, (uint64_t)survey.length);
    int item = lua_gettop(L) + 1;
    for (lua_Integer i = 1; i <= survey.length; i++) {
        lua_rawgeti(L, table, i);
        hash = fold(hash, write_inside(L, codec, (PathStep){.position = i}, item));
        lua_pop(L, 1);
    }
    hash = survey.stacked <= FEW_KEYS ? write_few(L, codec, &survey, top + 1, hash)
                                      : write_many(L, codec, &survey, table, hash);
    codec->values += (uint64_t)survey.count;
    weigh(L, codec, codec->values - values_before);
    lua_settop(L, top);
    return hash;
}

static uint64_t write_class(Bytes *out, Tag tag, const char *name) {
    bytes_put_u8(out, tag);
    bytes_put_string(out, name);
    return fold(tag, hash_bytes(name, strlen(name)));
}

/* A constant is written whole too: the hash covers its entries, and an edit may take it out of the code. */
static uint64_t write_table(lua_State *L, Codec *codec, int table, bool is_key) {
    const void *identity = lua_topointer(L, table);
    const KnownTable *known = find_known(codec, identity);
    if (known->table) {
        put_tagged(codec->out, TAG_REFERENCE, known->number);
        return known->hash;
    }
    const char *class = is_code(*heap_birth(identity)) ? class_name(L, table) : NULL;
    if (class) return write_class(codec->out, TAG_CLASS, class);
    ConstantState outer = codec->within;
    bool may_be_kept =
        is_code(*heap_birth(identity)) && (codec->hooks.constants == KEEP_ALL_CONSTANTS || is_key || outer);
    codec->within = may_be_kept ? constant_state(L, table) : NOT_CONSTANT;
    if (!codec->within && lua_getmetatable(L, table)) {
        class = class_name(L, -1);
        if (!class) refuse_metatable(L, codec);
        lua_pop(L, 1);
    }
    add_known(L, codec, identity);
    uint64_t class_hash = class ? write_class(codec->out, TAG_INSTANCE, class) : 0;
    if (!class) bytes_put_u8(codec->out, codec->within ? TAG_CONSTANT : TAG_TABLE);
    if (codec->within) {
        constant_write_name(L, table, codec->out);
        bytes_put_u8(codec->out, codec->within == CONSTANT_CHANGED);
    }
    uint64_t hash = write_contents(L, codec, table) ^ class_hash;
    find_known(codec, identity)->hash = hash;
    codec->within = outer;
    return hash;
}

Codec *codec_begin_writing(lua_State *L, const CodecHooks *hooks, Bytes *out) {
    Codec *codec = codec_push(L, hooks);
    codec->out = out;
    vm_of(L)->births.count = 0;
    resize_map(L, codec, FIRST_MAP_SIZE);
    return codec;
}

void codec_announce(lua_State *L, Codec *codec, int table) {
    codec_list_table(L, codec, table);
    if (codec->out) add_known(L, codec, lua_topointer(L, table));
}

void codec_write(lua_State *L, Codec *codec, int index) {
    if (lua_istable(L, index)) codec_list_table(L, codec, index);
    uint64_t hash = write_value(L, codec, lua_absindex(L, index));
    codec->hash = fold(codec->hash, hash);
}

void codec_write_contents(lua_State *L, Codec *codec, int table) {
    table = lua_absindex(L, table);
    if (lua_getmetatable(L, table)) refuse_metatable(L, codec);
    uint64_t hash = write_contents(L, codec, table);
    codec->hash = fold(codec->hash, hash);
}

void codec_write_empty_table(lua_State *L, Codec *codec) {
    ARRAY_PUSH(vm_of(L)->births, 0);
    bytes_put(codec->out, (uint8_t[]){TAG_TABLE, 0, 0}, 3);
    codec->table_count++;
    codec->hash = fold(codec->hash, fold(TAG_TABLE, 0));
}

uint64_t codec_hash(const Codec *codec) { return codec->hash; }

const Weight *codec_heaviest(const Codec *codec) { return &codec->heaviest; }

bool codec_can_refer_to(lua_State *L, const Codec *codec, int index) {
    return lua_istable(L, index) ? find_known(codec, lua_topointer(L, index))->table != NULL
                                 : object_with_id(L, index) != NULL;
}
