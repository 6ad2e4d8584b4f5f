#include "vm/codec/literal.h"

#include <ctype.h>
#include <math.h>

#include "vm/internal.h"
#include "vm/keys.h"

typedef struct {
    lua_State *L;
    Bytes *out;
    const char *what;
    size_t limit;
    int keys[LITERAL_MAX_DEPTH + 1], depth; /* Where those that lead to the value in hand are on the stack. */
} Writer;

static _Noreturn void refuse(const Writer *writer, const char *problem) {
    lua_State *L = writer->L;
    lua_pushstring(L, writer->what);
    for (int i = 0; i < writer->depth; i++) {
        push_path_step(L, writer->keys[i]);
        lua_concat(L, 2);
    }
    vm_raise_at(L, "", "%.800s %s, which cannot be kept; it takes booleans, numbers, strings and plain tables",
                lua_tostring(L, -1), problem);
}

static void write_string(Bytes *out, const char *next, size_t size) {
    bytes_put_u8(out, '\'');
    for (const char *end = next + size; next < end;) {
        const char *start = next;
        uint32_t code = utf8_next(&next, end);
        if (code == '\'' || code == '\\') bytes_put_u8(out, '\\');
        if (code != UTF8_REPLACEMENT && !text_is_control(code)) bytes_put(out, start, (size_t)(next - start));
        else
            for (; start < next; start++) bytes_printf(out, "\\%03d", (uint8_t)*start);
    }
    bytes_put_u8(out, '\'');
}

static void write_float(const Writer *writer, double number) {
    if (isnan(number)) refuse(writer, "is NaN");
    char text[32];
    snprintf(text, sizeof text, "%.15g", number);
    if (strtod(text, NULL) != number) snprintf(text, sizeof text, "%.17g", number);
    if (isinf(number)) bytes_printf(writer->out, "%s1e999", number < 0 ? "-" : "");
    else bytes_printf(writer->out, "%s%s", text, strpbrk(text, ".e") ? "" : ".0");
}

/* False if it is none of these. */
static bool write_plain(const Writer *writer, int index) {
    Key value = key_at(writer->L, index);
    if (value.kind == KEY_STRING) write_string(writer->out, value.text, value.size);
    else if (value.kind == KEY_FLOAT) write_float(writer, value.number);
    else if (value.kind == KEY_BOOLEAN) bytes_printf(writer->out, "%s", value.integer ? "true" : "false");
    else if (value.kind != KEY_INTEGER) return false;
    else if (value.integer == LUA_MININTEGER) bytes_printf(writer->out, "1 << 63");
    else bytes_printf(writer->out, "%lld", (long long)value.integer);
    return true;
}

static bool is_bare_name(lua_State *L, int key) {
    static const char KEYWORDS[] = " and break do else elseif end false for function goto if in local nil not or "
                                   "repeat return then true until while ";
    size_t size = 0;
    const char *name = lua_type(L, key) == LUA_TSTRING ? lua_tolstring(L, key, &size) : "";
    for (size_t i = 0; i < size; i++)
        if (!isalnum((uint8_t)name[i]) && name[i] != '_') return false;
    char word[16];
    return size && !isdigit((uint8_t)*name) &&
           !(size < 10 && strstr(KEYWORDS, TEXT_JOIN(word, sizeof word, " ", name, " ")));
}

static void write_key(const Writer *writer, int key) {
    bool bare = is_bare_name(writer->L, key);
    bytes_printf(writer->out, "%s", bare ? lua_tostring(writer->L, key) : "[");
    if (!bare && !write_plain(writer, key)) refuse(writer, "has a key that is no name or number");
    bytes_printf(writer->out, "%s = ", bare ? "" : "]");
}

static void write_value(Writer *writer, int index) {
    lua_State *L = writer->L;
    if (writer->out->count > writer->limit) return;
    if (write_plain(writer, index)) return;
    if (!lua_istable(L, index)) refuse(writer, lua_isfunction(L, index) ? "is a function" : "is an entity or a timer");
    if (lua_getmetatable(L, index)) refuse(writer, "is a table with a metatable");
    if (writer->depth == LITERAL_MAX_DEPTH) refuse(writer, "is more than 32 tables deep, or holds itself");
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    const char *before = "{ ";
    lua_Integer in_turn = 1;
    int walk = lua_gettop(L) + 1, key = walk + 2;
    for (push_walk(L, index); walk_on(L, index, walk); before = ", ") {
        if (writer->out->count > writer->limit) continue;
        bytes_printf(writer->out, "%s", before);
        if (lua_isinteger(L, key) && lua_tointeger(L, key) == in_turn) in_turn++;
        else write_key(writer, key);
        writer->keys[writer->depth++] = key;
        write_value(writer, key + 1);
        writer->depth--;
    }
    bytes_printf(writer->out, "%s", *before == '{' ? "{}" : " }");
}

const char *literal_write(lua_State *L, int index, const char *what, size_t limit) {
    Writer writer = {L, &vm_of(L)->scratch, what, .limit = limit};
    writer.out->count = 0;
    write_value(&writer, lua_absindex(L, index));
    if (writer.out->count > limit)
        vm_raise_at(L, "", "%s has grown past its limit of %zu kB as text; keep less in it", what, limit >> 10);
    return lua_pushlstring(L, (const char *)writer.out->items, writer.out->count);
}

void literal_read(lua_State *L, const char *text) {
    const char *source = lua_pushfstring(L, "return %s", text);
    if (luaL_loadbufferx(L, source, strlen(source), "=", "t") != LUA_OK)
        vm_raise_at(L, "", "%s", strchr(lua_tostring(L, -1), ' ') + 1);
    lua_newtable(L);
    lua_setupvalue(L, -2, 1);
    lua_call(L, 0, 1);
    lua_remove(L, -2);
    if (!lua_istable(L, -1)) vm_raise_at(L, "", "it is not a table");
}
