#include <math.h>

#include "vm/codec/format.h"
#include "vm/keys.h"

Codec *codec_push(lua_State *L, const CodecHooks *hooks) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    Codec *codec = lua_newuserdatauv(L, sizeof *codec, CODEC_TABLE_MAP);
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

static void require(lua_State *L, Codec *codec, bool sound) {
    if (sound && !codec->in->failed) return;
    codec->in->failed = true;
    vm_raise_at(L, "", "the saved data is damaged");
}

static Tag read_value(lua_State *L, Codec *codec);

static Tag read_promised(lua_State *L, Codec *codec) {
    codec->promised--;
    Tag tag = read_value(L, codec);
    require(L, codec, !lua_isnil(L, -1));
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
    require(L, codec, codec->promised <= MIN_OF(codec->in->left, (size_t)INT32_MAX) && codec->depth <= CODEC_MAX_DEPTH);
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
        require(L, codec, key != TAG_TABLE && key != TAG_REFERENCE);
        read_promised(L, codec);
        lua_rawset(L, table);
    }
    codec->depth--;
}

static void read_table(lua_State *L, Codec *codec) {
    Shape shape = read_shape(L, codec);
    lua_createtable(L, (int)shape.length, (int)shape.others);
    codec_list_table(L, codec, -1);
    read_entries(L, codec, lua_gettop(L), shape);
}

static void read_reference(lua_State *L, Codec *codec) {
    uint64_t number = reader_below(codec->in, (uint64_t)codec->listed);
    require(L, codec, true);
    lua_getiuservalue(L, codec->index, CODEC_TABLE_LIST);
    lua_rawgeti(L, -1, (lua_Integer)number + 1);
    lua_remove(L, -2);
}

static void read_object(lua_State *L, Codec *codec) {
    VmObject object = {.kind = reader_u8(codec->in)};
    object.id = reader_varint(codec->in);
    require(L, codec, (object.kind == OBJECT_ENTITY || object.kind == OBJECT_TIMER) && codec->hooks.read_object);
    codec->hooks.read_object(L, codec->hooks.context, object, codec->in);
}

static Tag read_value(lua_State *L, Codec *codec) {
    Tag tag = reader_u8(codec->in);
    switch (tag) {
    case TAG_NIL: lua_pushnil(L); break;
    case TAG_FALSE:
    case TAG_TRUE: lua_pushboolean(L, tag == TAG_TRUE); break;
    case TAG_INTEGER: {
        uint64_t folded = reader_varint(codec->in);
        lua_pushinteger(L, (lua_Integer)((folded >> 1) ^ -(folded & 1)));
        break;
    }
    case TAG_FLOAT: {
        double number = reader_f64(codec->in);
        require(L, codec, !isnan(number));
        lua_pushnumber(L, number);
        break;
    }
    case TAG_STRING: {
        Reader text = reader_block(codec->in);
        require(L, codec, true);
        lua_pushlstring(L, (const char *)text.next, text.left);
        break;
    }
    case TAG_TABLE: read_table(L, codec); break;
    case TAG_REFERENCE: read_reference(L, codec); break;
    case TAG_OBJECT: read_object(L, codec); break;
    default: require(L, codec, false);
    }
    return tag;
}

void codec_read(lua_State *L, Codec *codec) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    read_value(L, codec);
    require(L, codec, true);
}

void codec_read_contents(lua_State *L, Codec *codec, int table) {
    read_entries(L, codec, lua_absindex(L, table), read_shape(L, codec));
}
