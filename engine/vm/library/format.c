/* string.format, with no address in its text and none of the differences between C libraries. */
#include <math.h>

#include "base/maths.h"
#include "base/text.h"
#include "vm/internal.h"
#include "vm/library/hex_float.h"

/* Replaces the argument with its text, if `spec` asks for a float in hexadecimal. */
static bool spell_hex_float(lua_State *L, const char *spec, char conversion, int argument) {
    int is_number;
    double number = lua_tonumberx(L, argument, &is_number);
    bool quoted =
        *spec == 'q' && lua_type(L, argument) == LUA_TNUMBER && !lua_isinteger(L, argument) && isfinite(number);
    char text[HEX_FLOAT_ROOM];
    if (!(quoted || conversion == 'a' || conversion == 'A') || !is_number || !hex_float_text(spec, number, text))
        return false;
    lua_pushstring(L, text);
    lua_replace(L, argument);
    return true;
}

/* glibc drops the zeros that "%#g" should keep when rounding carries a number into needing an exponent. */
static void carry_beforehand(lua_State *L, const char *spec, size_t size, int argument) {
    if (!memchr(spec, '#', size)) return;
    const char *point = memchr(spec, '.', size);
    long digits = point ? strtol(point + 1, NULL, 10) : 6;
    double number = lua_tonumber(L, argument), limit = exact_pow(10, (double)MAX_OF(digits, 1));
    if (!(fabs(number) >= limit - 0.5 && fabs(number) < limit)) return;
    lua_pushnumber(L, copysign(limit, number));
    lua_replace(L, argument);
}

/* The same for a zero under "%#.0o", which MinGW leaves empty. */
static bool spell_octal_zero(lua_State *L, const char *spec, int argument) {
    size_t flags = strspn(spec, "-#0");
    char *rest, text[100];
    long width = strtol(spec + flags, &rest, 10);
    bool no_digits = text_starts_with(rest, ".o") || text_starts_with(rest, ".0o") || text_starts_with(rest, ".00o");
    if (!no_digits || !memchr(spec, '#', flags) || width >= (long)sizeof text) return false;
    if (!lua_isnumber(L, argument) || lua_tonumber(L, argument) != 0) return false;
    snprintf(text, sizeof text, "%*s", (int)(memchr(spec, '-', flags) ? -width : width), "0");
    lua_pushstring(L, text);
    lua_replace(L, argument);
    return true;
}

static int string_format(lua_State *L) {
    size_t size;
    const char *format = luaL_checklstring(L, 1, &size), *next = format, *end = format + size;
    char *edited = NULL; /* A copy of the format, on top of the stack. */
    for (int argument = 2, top = lua_gettop(L); argument <= top && (next = memchr(next, '%', (size_t)(end - next)));) {
        const char *spec = next + 1;
        next = spec + strspn(spec, "-+ #0123456789.");
        if (next == end) break;
        char conversion = *next++;
        if (conversion == '%') continue;
        if (conversion == 'p') vm_raise(L, "string.format has no '%%p', since addresses differ from run to run");
        if (conversion == 's' && lua_type(L, argument) != LUA_TSTRING) {
            limits_check(L);
            push_as_text(L, argument, NULL);
            lua_replace(L, argument);
        }
        if (conversion == 'g' || conversion == 'G') carry_beforehand(L, spec, (size_t)(next - spec), argument);
        if (conversion == 'o' ? spell_octal_zero(L, spec, argument)
                              : strchr("aAq", conversion) && spell_hex_float(L, spec, conversion, argument)) {
            if (!edited) edited = memcpy(lua_newuserdatauv(L, size, 0), format, size);
            memset(edited + (spec - format), '-', next - spec); /* "%---s" is "%s", at the length needed. */
            edited[next - 1 - format] = 's';
        }
        argument++;
    }
    if (edited) {
        lua_pushlstring(L, edited, size);
        lua_replace(L, 1);
        lua_pop(L, 1);
    }
    limits_reserve_text(L, prepare_text_arguments(L));
    return call_stock(L);
}

void patch_format(lua_State *L) { put_guards(L, (const luaL_Reg[]){{"format", string_format}, {NULL, NULL}}); }
