/* Guards around the string functions that build text. Each guard has the stock function as its upvalue. */
#include <math.h>

#include "vm/internal.h"

enum { LONGEST_NUMBER = 512 }; /* "%99.99f" of the largest float is shorter. */

size_t prepare_text_arguments(lua_State *L) {
    size_t size = 0;
    for (int i = lua_gettop(L); i > 0; i--) {
        int type = lua_type(L, i);
        size += type == LUA_TSTRING ? lua_rawlen(L, i) : LONGEST_NUMBER;
        if (type == LUA_TNUMBER && isnan(lua_tonumber(L, i))) {
            lua_pushnumber(L, NAN);
            lua_replace(L, i);
        }
    }
    return size;
}

static int string_transform(lua_State *L) {
    limits_reserve_text(L, prepare_text_arguments(L));
    return call_stock(L);
}

static int string_rep(lua_State *L) {
    size_t size, gap_size, total;
    const char *text = luaL_checklstring(L, 1, &size);
    lua_Integer count = luaL_checkinteger(L, 2);
    const char *gap = luaL_optlstring(L, 3, "", &gap_size);
    if (count <= 0) total = 0;
    else if (__builtin_mul_overflow(size + gap_size, count, &total)) total = SIZE_MAX;
    else total -= gap_size;
    limits_reserve_text(L, total);

    luaL_Buffer buffer;
    char *out = luaL_buffinitsize(L, &buffer, total);
    if (total) memcpy(out, text, size);
    if (total > size) memcpy(out + size, gap, gap_size);
    for (size_t done = size + gap_size; done < total; done *= 2) memcpy(out + done, out, MIN_OF(done, total - done));
    luaL_pushresultsize(&buffer, total);
    return 1;
}

void patch_string(lua_State *L) {
    static const luaL_Reg guards[] = {{"lower", string_transform},
                                      {"upper", string_transform},
                                      {"rep", string_rep},
                                      {"reverse", string_transform},
                                      {NULL, NULL}};
    put_guards(L, guards);
    patch_format(L);
    patch_pack(L);
    patch_patterns(L);
}
