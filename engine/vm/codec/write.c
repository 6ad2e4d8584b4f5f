/* The functions that write a value return its hash. */
#include "vm/codec/classes.h"
#include "vm/codec/scalars.h"

enum { STEPS_AT_EACH_END = 6, MOST_WARNINGS = 8, LEAST_WEIGHT = 10000, LOOK_AHEAD = 8 };
enum { DEPTH_TO_A_CHECK = 8 }; /* Each table that is open takes one place on Lua's stack. */

static void push_step(lua_State *L, Codec *codec, PathStep step) {
    if (step.kind == STEP_TO_ITEM) {
        lua_pushfstring(L, "[%I]", step.place);
    } else if (step.kind == STEP_INTO_KEY) {
        lua_pushliteral(L, ".(a key)");
    } else {
        survey_push(L, codec, &codec->entries.keys[step.place]);
        push_path_step(L, -1);
        lua_replace(L, -2);
    }
}

/* Pushes the name of what lies `depth` steps into the value being written. */
static const char *push_path(lua_State *L, Codec *codec, int depth) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_pushstring(L, codec->hooks.describe ? codec->hooks.describe(L, codec->hooks.context) : "the value");
    for (int i = 0; i < depth; i++) {
        if (i >= STEPS_AT_EACH_END && i < depth - STEPS_AT_EACH_END)
            lua_pushstring(L, i == STEPS_AT_EACH_END ? " ... " : "");
        else push_step(L, codec, codec->path[i]);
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

static uint64_t write_object(lua_State *L, Codec *codec, const VmObject *object) {
    bytes_put_u8(codec->out, TAG_OBJECT);
    bytes_put_u8(codec->out, (uint8_t)object->kind);
    bytes_put_varint(codec->out, object->id);
    if (codec->hooks.write_object) codec->hooks.write_object(L, codec->hooks.context, object, codec->out);
    return fold(fold(TAG_OBJECT, object->kind), object->id);
}

/* Anything that is told by its value alone. */
INLINE uint64_t write_plain(lua_State *L, Codec *codec, const Key *value) {
    if (is_nan(value)) refuse(L, codec, "is NaN", "look for 0/0 or the root of a negative number");
    return value->kind == KEY_OBJECT ? write_object(L, codec, value->object) : write_scalar(codec->out, value);
}

static uint64_t write_table(lua_State *L, Codec *codec, int table, bool is_key);

/* One long string held many times is small in Lua and huge in bytes. */
static inline void check_size(lua_State *L, Codec *codec) {
    if (codec->out->count > VM_MEMORY_LIMIT) refuse(L, codec, "takes the state past 256 MB", "keep less in it");
}

static uint64_t write_value(lua_State *L, Codec *codec, int index, int type) {
    check_size(L, codec);
    if (type == LUA_TTABLE) return write_table(L, codec, index, false);
    Key value;
    key_read(L, index, &value);
    if (value.kind < KEY_BORN) return write_plain(L, codec, &value);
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

static uint64_t write_list(lua_State *L, Codec *codec, int table, lua_Integer length, uint64_t hash) {
    int item = lua_gettop(L) + 1;
    PathStep *step = &codec->path[codec->depth++];
    for (*step = (PathStep){STEP_TO_ITEM, 1}; step->place <= length; step->place++) {
        int type = lua_rawgeti(L, table, step->place);
        bool is_record = type == LUA_TTABLE && record_write(L, codec, item);
        if (codec->records.count >= (is_record ? RECORDS_AT_ONCE : 1)) hash = records_settle(codec, hash);
        if (!is_record) hash = fold(hash, write_value(L, codec, item, type));
        lua_pop(L, 1);
    }
    codec->depth--;
    return records_settle(codec, hash);
}

static uint64_t write_held(lua_State *L, Codec *codec, const Key *part, bool is_key) {
    survey_push(L, codec, part);
    int top = lua_gettop(L), type = lua_type(L, top);
    uint64_t hash = is_key && type == LUA_TTABLE ? write_table(L, codec, top, true) : write_value(L, codec, top, type);
    lua_pop(L, 1);
    return hash;
}

/* Inner tables may move the entries, so no pointer to them is kept. */
static uint64_t write_entries(lua_State *L, Codec *codec, size_t first, uint64_t hash) {
    const Entries *entries = &codec->entries;
    PathStep *step = &codec->path[codec->depth++];
    for (size_t i = 0, count = entries->count - first; i < count; i++) {
        const uint32_t *order = entries->order + 2 * first + i;
        if (i + 2 * LOOK_AHEAD < count) {
            __builtin_prefetch(&entries->keys[first + order[2 * LOOK_AHEAD]]);
            __builtin_prefetch(&entries->values[first + order[2 * LOOK_AHEAD]]);
            __builtin_prefetch(entries->keys[first + order[LOOK_AHEAD]].text);
        }
        size_t at = first + *order;
        const Key *key = &entries->keys[at];
        *step = (PathStep){STEP_INTO_KEY, (lua_Integer)at};
        hash = fold(hash, key->kind < KEY_BORN ? write_plain(L, codec, key) : write_held(L, codec, key, true));
        step->kind = STEP_TO_VALUE;
        check_size(L, codec);
        const Key *value = &entries->values[at];
        hash = fold(hash, value->kind < KEY_BORN ? write_plain(L, codec, value) : write_held(L, codec, value, false));
    }
    codec->depth--;
    return hash;
}

/* Inner tables are weighed first, and one gives way only to something much heavier. */
static void weigh(lua_State *L, Codec *codec, uint64_t values) {
    if (values < LEAST_WEIGHT || values <= 2 * codec->heaviest.values) return;
    codec->heaviest.values = values;
    error_set(&codec->heaviest.path, "%.800s", push_path(L, codec, codec->depth));
}

static uint64_t write_contents(lua_State *L, Codec *codec, int table, const void *address) {
    if (codec->depth > CODEC_MAX_DEPTH) refuse(L, codec, "is more than 200 tables deep", "use a list, not a chain");
    if (codec->depth % DEPTH_TO_A_CHECK == 0) luaL_checkstack(L, DEPTH_TO_A_CHECK + 3 * LUA_MINSTACK, NULL);
    limits_check(L);
    uint64_t values_before = codec->values;
    size_t first = codec->entries.count;
    uint32_t held = codec->entries.held;
    Survey survey;
    survey_table(L, codec, table, address, &survey);
    if (survey.has_unwritable_key && !codec->within)
        refuse(L, codec, "has a function or one of the engine's objects as a key", "use a name");
    if (survey.length < survey.indices && codec->within != CONSTANT_AS_LOADED) warn_of_holes(L, codec, table, &survey);
    put_varints(codec->out, (uint64_t)survey.length, (uint64_t)(survey.count - survey.length));

    uint64_t hash = fold(TAG_TABLE, (uint64_t)survey.length);
    if (survey.length) hash = write_list(L, codec, table, survey.length, hash);
    hash = write_entries(L, codec, first, hash);
    codec->entries.count = first;
    codec->entries.held = held;
    codec->values += (uint64_t)survey.count;
    weigh(L, codec, codec->values - values_before);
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
    const KnownTable *known = known_find(&codec->known, identity);
    if (known) {
        put_varints(codec->out, TAG_REFERENCE, (uint64_t)(known - codec->known.tables));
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
    uint32_t number = known_add(L, codec, identity);
    uint64_t class_hash = class ? write_class(codec->out, TAG_INSTANCE, class) : 0;
    if (!class) bytes_put_u8(codec->out, codec->within ? TAG_CONSTANT : TAG_TABLE);
    if (codec->within) {
        constant_write_name(L, table, codec->out);
        bytes_put_u8(codec->out, codec->within == CONSTANT_CHANGED);
    }
    uint64_t hash = write_contents(L, codec, table, identity) ^ class_hash;
    codec->known.tables[number].hash = hash;
    codec->within = outer;
    return hash;
}

Codec *codec_begin_writing(lua_State *L, const CodecHooks *hooks, Bytes *out) {
    Codec *codec = codec_push(L, hooks);
    codec->out = out;
    lua_newtable(L);
    lua_setiuservalue(L, codec->index, CODEC_HELD);
    known_begin(L, codec);
    return codec;
}

void codec_announce(lua_State *L, Codec *codec, int table) {
    codec_list_table(L, codec, table);
    if (codec->out) known_add(L, codec, lua_topointer(L, table));
}

void codec_write(lua_State *L, Codec *codec, int index) {
    if (lua_istable(L, index)) codec_list_table(L, codec, index);
    int type = lua_type(L, index);
    if (type == LUA_TTABLE && record_write(L, codec, index)) codec->hash = records_settle(codec, codec->hash);
    else codec->hash = fold(codec->hash, write_value(L, codec, lua_absindex(L, index), type));
}

void codec_write_contents(lua_State *L, Codec *codec, int table) {
    table = lua_absindex(L, table);
    if (lua_getmetatable(L, table)) refuse_metatable(L, codec);
    uint64_t hash = write_contents(L, codec, table, lua_topointer(L, table));
    codec->hash = fold(codec->hash, hash);
}

void codec_write_empty_table(lua_State *L, Codec *codec) {
    known_add(L, codec, NULL);
    bytes_put(codec->out, (uint8_t[]){TAG_TABLE, 0, 0}, 3);
    codec->hash = fold(codec->hash, fold(TAG_TABLE, 0));
}

uint64_t codec_hash(const Codec *codec) { return codec->hash; }

const Weight *codec_heaviest(const Codec *codec) { return &codec->heaviest; }

bool codec_can_refer_to(lua_State *L, const Codec *codec, int index) {
    return lua_istable(L, index) ? known_find(&codec->known, lua_topointer(L, index)) != NULL
                                 : object_with_id(L, index) != NULL;
}
