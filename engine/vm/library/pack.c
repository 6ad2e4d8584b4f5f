/* string.pack and its kin, with a 64-bit Linux's sizes everywhere. Each guard has the stock function as its upvalue. */
#include "vm/internal.h"

enum { FORMAT = 1 };

static const char *sized_option(const char *option) {
    bool has_size = option[1] >= '0' && option[1] <= '9';
    switch (*option) {
    case 'l': return "j";
    case 'L':
    case 'T': return "J";
    case 's': return has_size ? NULL : "s8";
    case '!': return has_size ? NULL : "!8";
    default: return NULL;
    }
}

static int with_fixed_sizes(lua_State *L) {
    const char *format = luaL_checkstring(L, FORMAT);
    if (!strpbrk(format, "lLTs!")) return call_stock(L);
    luaL_Buffer fixed;
    luaL_buffinit(L, &fixed);
    for (; *format; format++) {
        const char *sized = sized_option(format);
        limits_add_text(&fixed, sized ? sized : format, sized ? strlen(sized) : 1);
    }
    luaL_pushresult(&fixed);
    lua_replace(L, FORMAT);
    return call_stock(L);
}

static int string_pack(lua_State *L) {
    size_t padding = 0;
    for (const char *option = luaL_checkstring(L, 1); (option = strchr(option, 'c'));) {
        size_t width = strtoul(++option, NULL, 10);
        padding += MIN_OF(width, VM_MEMORY_LIMIT);
    }
    limits_reserve_text(L, padding + prepare_text_arguments(L));
    return with_fixed_sizes(L);
}

void patch_pack(lua_State *L) {
    static const luaL_Reg guards[] = {
        {"pack", string_pack}, {"packsize", with_fixed_sizes}, {"unpack", with_fixed_sizes}, {NULL, NULL}};
    put_guards(L, guards);
}
