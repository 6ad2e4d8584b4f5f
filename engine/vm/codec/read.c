#include <math.h>

#include "vm/codec/classes.h"
#include "vm/codec/format.h"

Codec *codec_push(lua_State *L, const CodecHooks *hooks) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    Codec *codec = lua_newuserdatauv(L, sizeof *codec, CODEC_VALUES);
    *codec = (Codec){.hooks = *hooks, .index = lua_gettop(L)};
    lua_newtable(L);
    lua_setiuservalue(L, codec->index, CODEC_TABLE_LIST);
    return codec;
}

void codec_list_table(lua_State *L, Codec *codec, int table) {
    table = lua_absindex(L, table);
    lua_getiuservalue(L, codec->index, CODEC_TABLE_LIST);
    lua_pushvalue(L, table);
    lua_rawseti(L, -2, ++codec->listed);
    lua_pop(L, 1);
}

Codec *codec_begin_reading(lua_State *L, const CodecHooks *hooks, Reader *in) {
    Codec *codec = codec_push(L, hooks);
    codec->in = in;
    return codec;
}

void codec_require(lua_State *L, Codec *codec, bool sound) {
    if (sound && !codec->in->failed) return;
    codec->in->failed = true;
    vm_raise_at(L, "", "the saved data is damaged");
}

static Tag read_value(lua_State *L, Codec *codec);

static Tag read_promised(lua_State *L, Codec *codec) {
    codec->promised--;
    Tag tag = read_value(L, codec);
    codec_require(L, codec, tag != TAG_NIL);
    return tag;
}

typedef struct {
    size_t length, others;
} Shape;

/* Each value takes a byte or more, so a few bytes cannot make us set much memory aside. */
static Shape read_shape(lua_State *L, Codec *codec) {
    Shape shape;
    shape.length = reader_count(codec->in);
    shape.others = reader_count(codec->in);
    codec->promised += shape.length + 2 * shape.others;
    codec_require(L, codec,
                  codec->promised <= MIN_OF(codec->in->left, (size_t)INT32_MAX) && codec->depth <= CODEC_MAX_DEPTH);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    return shape;
}

static void read_entries(lua_State *L, Codec *codec, int table, Shape shape) {
    codec->depth++;
    for (size_t i = 1; i <= shape.length; i++) {
        read_promised(L, codec);
        lua_rawseti(L, table, (lua_Integer)i);
    }
    for (size_t i = 0; i < shape.others; i++) {
        Tag key = read_promised(L, codec);
        read_promised(L, codec);
        if (key == TAG_CODE) lua_pop(L, 2);
        else lua_rawset(L, table);
    }
    codec->depth--;
}

static void read_table(lua_State *L, Codec *codec) {
    Shape shape = read_shape(L, codec);
    lua_createtable(L, (int)shape.length, (int)shape.others);
    codec_list_table(L, codec, -1);
    read_entries(L, codec, lua_gettop(L), shape);
}

/* A constant keeps its functions, and takes the rest from `entries`. */
static void pour_into_constant(lua_State *L, int constant, int entries) {
    for (lua_pushnil(L); lua_next(L, constant);) {
        bool stays = is_unwritable(L, -1) || is_unwritable(L, -2);
        lua_pop(L, 1);
        if (stays) continue;
        lua_pushvalue(L, -1);
        lua_pushnil(L);
        lua_rawset(L, constant);
    }
    table_overlay(L, constant, entries);
}

/* One that the code no longer has comes back as a copy. */
static void read_constant(lua_State *L, Codec *codec) {
    Reader name = reader_block(codec->in);
    bool changed = reader_u8(codec->in);
    codec_require(L, codec, true);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    if (codec->hooks.constants == KEEP_NO_CONSTANTS || !constant_push(L, name, codec->hooks.require)) {
        read_table(L, codec);
        return;
    }
    int constant = lua_gettop(L);
    codec_list_table(L, codec, constant);
    lua_newtable(L);
    read_entries(L, codec, constant + 1, read_shape(L, codec));
    if (codec->hooks.constants == KEEP_ALL_CONSTANTS) {
        constant_reset(L, constant);
        if (changed) pour_into_constant(L, constant, constant + 1);
    }
    lua_pop(L, 1);
}

/* Of a class that the code no longer has, an instance keeps its entries and the class itself is an empty table. */
static void read_class(lua_State *L, Codec *codec) {
    if (!class_push(L, reader_string(codec->in))) lua_newtable(L);
}

static void read_instance(lua_State *L, Codec *codec) {
    const char *name = reader_string(codec->in);
    read_table(L, codec);
    if (class_push(L, name)) lua_setmetatable(L, -2);
}

void codec_make_if_skipped(lua_State *L, const Codec *codec) {
    if (lua_istable(L, -1)) return;
    uint64_t id = (uint64_t)lua_tointeger(L, -1);
    lua_pop(L, 1);
    codec->hooks.push_skipped(L, codec->hooks.context, id);
}

static void read_reference(lua_State *L, Codec *codec) {
    uint64_t number = reader_below(codec->in, (uint64_t)codec->listed);
    codec_require(L, codec, true);
    lua_getiuservalue(L, codec->index, CODEC_TABLE_LIST);
    lua_rawgeti(L, -1, (lua_Integer)number + 1);
    lua_remove(L, -2);
    codec_make_if_skipped(L, codec);
}

static void read_object(lua_State *L, Codec *codec) {
    VmObject object = {.kind = reader_u8(codec->in)};
    object.id = reader_varint(codec->in);
    codec_require(L, codec, (object.kind == OBJECT_ENTITY || object.kind == OBJECT_TIMER) && codec->hooks.read_object);
    codec->hooks.read_object(L, codec->hooks.context, object, codec->in);
}

static Tag read_value(lua_State *L, Codec *codec) {
    Tag tag = reader_u8(codec->in);
    switch (tag) {
    case TAG_NIL: lua_pushnil(L); break;
    case TAG_FALSE:
    case TAG_TRUE: lua_pushboolean(L, tag == TAG_TRUE); break;
    case TAG_INTEGER: lua_pushinteger(L, (lua_Integer)unfold_sign(reader_varint(codec->in))); break;
    case TAG_FLOAT: {
        double number = reader_f64(codec->in);
        codec_require(L, codec, !isnan(number));
        lua_pushnumber(L, number);
        break;
    }
    case TAG_STRING: {
        Reader text = reader_block(codec->in);
        codec_require(L, codec, true);
        lua_pushlstring(L, (const char *)text.next, text.left);
        break;
    }
    case TAG_TABLE: read_table(L, codec); break;
    case TAG_CONSTANT: read_constant(L, codec); break;
    case TAG_CLASS: read_class(L, codec); break;
    case TAG_INSTANCE: read_instance(L, codec); break;
    case TAG_CODE: lua_pushnil(L); break;
    case TAG_REFERENCE: read_reference(L, codec); break;
    case TAG_OBJECT: read_object(L, codec); break;
    default: codec_require(L, codec, false);
    }
    return tag;
}

void codec_read(lua_State *L, Codec *codec) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    read_value(L, codec);
    codec_require(L, codec, true);
}

bool codec_skip_empty_data(lua_State *L, Codec *codec, uint64_t id) {
    static const uint8_t EMPTY[] = {TAG_TABLE, 0, 0};
    if (codec->in->left < sizeof EMPTY || memcmp(codec->in->next, EMPTY, sizeof EMPTY) != 0) return false;
    reader_take(codec->in, sizeof EMPTY);
    lua_pushinteger(L, (lua_Integer)id);
    codec_list_table(L, codec, -1);
    lua_pop(L, 1);
    return true;
}

void codec_read_contents(lua_State *L, Codec *codec, int table) {
    read_entries(L, codec, lua_absindex(L, table), read_shape(L, codec));
}
