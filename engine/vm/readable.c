/* Values as text, without addresses. */
#include <math.h>
#include <stdio.h>

#include "vm/keys.h"

enum { SCREENFUL = 1600, LONGEST_NESTED_STRING = 120, DEEPEST = 5 };

bool is_name_character(char c) {
    return c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '0' && c <= '9');
}

bool is_identifier(const char *text, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (!is_name_character(text[i])) return false;
    return size > 0 && text[0] > '9';
}

static void push_without_metamethods(lua_State *L, int index) {
    int type = lua_type(L, index);
    const VmObject *object = object_with_id(L, index);
    if (type == LUA_TNUMBER && isnan(lua_tonumber(L, index))) lua_pushliteral(L, "nan");
    else if (type == LUA_TNUMBER || type == LUA_TSTRING) lua_pushvalue(L, index);
    else if (type == LUA_TBOOLEAN) lua_pushstring(L, lua_toboolean(L, index) ? "true" : "false");
    else if (object)
        lua_pushfstring(L, "%s %I", object->kind == OBJECT_ENTITY ? "entity" : "timer", (lua_Integer)object->id);
    else {
        int name = luaL_getmetafield(L, index, "__name");
        if (name == LUA_TSTRING) return;
        lua_pop(L, name != LUA_TNIL);
        lua_pushstring(L, lua_typename(L, type));
    }
}

const char *push_as_text(lua_State *L, int index, size_t *size) {
    index = lua_absindex(L, index);
    if (!luaL_callmeta(L, index, "__tostring")) push_without_metamethods(L, index);
    else if (!lua_isstring(L, -1)) vm_raise(L, "'__tostring' must return a string");
    return lua_tolstring(L, -1, size);
}

typedef struct {
    lua_State *L;
    char text[SCREENFUL + 256]; /* Room to close what is open once the screen is full. */
    size_t size;
    const void *open[DEEPEST];
} Page;

static void put(Page *page, const char *text, size_t size) {
    size = MIN_OF(size, sizeof page->text - page->size);
    memcpy(page->text + page->size, text, size);
    page->size += size;
}

static void put_text(Page *page, const char *text) { put(page, text, strlen(text)); }

static void put_quoted(Page *page, const char *next, size_t size, size_t room) {
    const char *end = next + size;
    size_t limit = MIN_OF(page->size + room, SCREENFUL);
    put_text(page, "\"");
    while (next < end && page->size < limit) {
        const char *start = next;
        uint32_t code = utf8_next(&next, end);
        if (code == '"' || code == '\\') put_text(page, "\\");
        if (code == '\n') put_text(page, "\\n");
        else if (code != UTF8_REPLACEMENT && !text_is_control(code)) put(page, start, (size_t)(next - start));
        else
            for (char escape[8]; start < next; start++)
                put(page, escape, (size_t)snprintf(escape, sizeof escape, "\\x%02x", (uint8_t)*start));
    }
    put_text(page, next < end ? "...\"" : "\"");
}

static void put_value(Page *page, int index, int depth);

static bool is_name_at(lua_State *L, int index) {
    Key key = key_at(L, index);
    return key.kind == KEY_STRING && key.size <= LONGEST_NESTED_STRING && is_identifier(key.text, key.size);
}

static void put_key(Page *page, int index, int depth) {
    bool bare = is_name_at(page->L, index);
    put_text(page, bare ? lua_tostring(page->L, index) : "[");
    if (bare) return;
    put_value(page, index, depth);
    put_text(page, "]");
}

static void put_entries(Page *page, int table, int depth) {
    lua_State *L = page->L;
    Census census = keys_count(L, table);
    keys_push_first(L, table, census, SCREENFUL / 2); /* No entry is shorter than two letters. */
    int keys = lua_gettop(L);
    for (lua_Integer i = 1; i <= census.count; i++) {
        put_text(page, i > 1 ? ", " : " ");
        if (page->size >= SCREENFUL) {
            put_text(page, "...");
            break;
        }
        lua_rawgeti(L, keys, i);
        if (!census.is_sequence) {
            put_key(page, keys + 1, depth);
            put_text(page, " = ");
        }
        lua_rawget(L, table);
        put_value(page, keys + 1, depth);
        lua_settop(L, keys);
    }
    if (census.count) put_text(page, " ");
}

static void put_table(Page *page, int table, int depth) {
    const void *identity = lua_topointer(page->L, table);
    bool shown = depth < DEEPEST;
    for (int i = 0; i < depth; i++) shown = shown && page->open[i] != identity;
    put_text(page, shown ? "{" : "{...");
    if (shown) {
        page->open[depth] = identity;
        put_entries(page, table, depth + 1);
    }
    put_text(page, "}");
}

static void put_value(Page *page, int index, int depth) {
    lua_State *L = page->L;
    int top = lua_gettop(L);
    luaL_checkstack(L, 6, NULL);
    if (lua_istable(L, index)) {
        put_table(page, index, depth);
    } else {
        size_t size;
        push_without_metamethods(L, index);
        const char *text = lua_tolstring(L, -1, &size);
        if (lua_type(L, index) == LUA_TSTRING) put_quoted(page, text, size, depth ? LONGEST_NESTED_STRING : SCREENFUL);
        else put(page, text, MIN_OF(size, LONGEST_NESTED_STRING));
    }
    lua_settop(L, top);
}

const char *vm_push_readable(lua_State *L, int index) {
    Page page = {.L = L};
    put_value(&page, lua_absindex(L, index), 0);
    return lua_pushlstring(L, page.text, page.size);
}

const char *push_path_step(lua_State *L, int key) {
    Page page = {.L = L};
    key = lua_absindex(L, key);
    if (is_name_at(L, key)) put_text(&page, ".");
    put_key(&page, key, DEEPEST);
    return lua_pushlstring(L, page.text, page.size);
}
