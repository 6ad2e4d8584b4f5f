#include "vm/values.h"

#include <ctype.h>

#include "vm/peek.h"

enum { LONGEST_NAME = 120 };

const char *value_description(lua_State *L, int index) {
    switch (lua_type(L, index)) {
    case LUA_TNONE:
    case LUA_TNIL: return "nil";
    case LUA_TBOOLEAN: return lua_toboolean(L, index) ? "true" : "false";
    case LUA_TTABLE: return "a table";
    case LUA_TFUNCTION: return "a function";
    case LUA_TSTRING:
        return lua_rawlen(L, index) > 60 ? "a long string"
                                         : lua_pushfstring(L, "a string ('%s')", lua_tostring(L, index));
    case LUA_TNUMBER:
        if (isnan(lua_tonumber(L, index))) return "NaN";
        if (isinf(lua_tonumber(L, index))) return "infinity";
        return luaL_tolstring(L, index, NULL);
    default: return luaL_tolstring(L, index, NULL);
    }
}

void value_error(lua_State *L, int index, const char *what, const char *expected) {
    vm_raise(L, "%s must be %s, not %s", what, expected, value_description(L, index));
}

void shape_error(lua_State *L, int index, const char *what, const char *expected) {
    if (!lua_istable(L, index)) value_error(L, index, what, expected);
    index = lua_absindex(L, index);
    lua_Unsigned count = lua_rawlen(L, index);
    if (count) vm_raise(L, "%s must be %s, not a table of %llu item%s", what, expected, count, count == 1 ? "" : "s");
    lua_pushnil(L);
    vm_raise(L, "%s must be %s, not a table with %s", what, expected,
             lua_next(L, index) ? "named keys" : "nothing in it");
}

double check_number(lua_State *L, int index, const char *what, double min, double max) {
    if (lua_type(L, index) != LUA_TNUMBER) value_error(L, index, what, "a number");
    double number = lua_tonumber(L, index);
    if (number >= min && number <= max) return number;
    if (!isfinite(number)) value_error(L, index, what, "a finite number");
    char expected[80];
    if (number < min && max >= 1e15) snprintf(expected, sizeof expected, "at least %.15g", min);
    else snprintf(expected, sizeof expected, "from %.15g to %.15g", min, max);
    value_error(L, index, what, expected);
}

lua_Integer check_integer(lua_State *L, int index, const char *what, double min, double max) {
    double number = check_number(L, index, what, min, max);
    if (number != floor(number)) value_error(L, index, what, "a whole number");
    return (lua_Integer)number;
}

bool check_boolean(lua_State *L, int index, const char *what) {
    if (!lua_isboolean(L, index)) value_error(L, index, what, "true or false");
    return lua_toboolean(L, index);
}

const char *check_string(lua_State *L, int index, const char *what) {
    check_type(L, index, what, LUA_TSTRING);
    size_t size;
    const char *text = lua_tolstring(L, index, &size);
    if (strlen(text) != size) vm_raise(L, "%s must not hold a zero byte", what);
    return text;
}

const char *check_name(lua_State *L, int index, const char *what) {
    check_type(L, index, what, LUA_TSTRING);
    size_t size, plain = 0;
    const char *text = lua_tolstring(L, index, &size);
    while (plain <= LONGEST_NAME && (uint8_t)text[plain] > ' ' && text[plain] != 0x7f) plain++;
    if (!size || plain != size || size > LONGEST_NAME)
        value_error(L, index, what, "a name of 1 to 120 bytes with no spaces or control characters");
    return text;
}

void check_type(lua_State *L, int index, const char *what, int type) {
    if (lua_type(L, index) == type) return;
    char expected[32];
    snprintf(expected, sizeof expected, "a %s", lua_typename(L, type));
    value_error(L, index, what, expected);
}

int check_choice(lua_State *L, int index, const char *what, const char *const *choices) {
    index = lua_absindex(L, index);
    const char *given = lua_type(L, index) == LUA_TSTRING ? lua_tostring(L, index) : NULL;
    for (int i = 0; given && choices[i]; i++)
        if (text_equal(given, choices[i])) return i;
    Suggestion nearest = {.wrong = given ? given : ""};
    const char *found = value_description(L, index);
    luaL_Buffer list;
    luaL_buffinit(L, &list);
    for (int i = 0; choices[i]; i++) {
        if (given) suggestion_offer(&nearest, choices[i]);
        luaL_addstring(&list, i == 0 ? "'" : choices[i + 1] ? ", '" : " or '");
        luaL_addstring(&list, choices[i]);
        luaL_addchar(&list, '\'');
    }
    luaL_pushresult(&list);
    vm_raise(L, "%s must be %s, not %s%s", what, lua_tostring(L, -1), found, suggestion_text(&nearest));
}

static bool parse_color(const char *text, size_t size, uint32_t *color) {
    size_t digits = size - 1;
    if (text[0] != '#' || (digits != 3 && digits != 4 && digits != 6 && digits != 8)) return false;
    uint32_t bits = 0;
    for (size_t i = 1; i <= digits; i++) {
        uint8_t c = (uint8_t)text[i];
        if (!isxdigit(c)) return false;
        uint32_t digit = c <= '9' ? c - '0' : (c | 0x20) - 'a' + 10;
        bits = digits <= 4 ? bits << 8 | digit * 17 : bits << 4 | digit;
    }
    *color = digits % 3 ? bits : bits << 8 | 0xff;
    return true;
}

#define COLOR_FORMS "a colour such as \"#88ccff\", or { red, green, blue } from 0 to 1"

/* A little past the ends is arithmetic. Far past is a colour written from 0 to 255. */
static bool is_channel(double number) { return number > -2 && number <= 2; }

/* Pushes how to write a colour that was given from 0 to 255; "" if it was not. */
static const char *push_color_advice(lua_State *L, const double *channels, int count) {
    char hex[16] = "";
    for (size_t i = 0; i < (size_t)count; i++) {
        if (!(channels[i] >= 0 && channels[i] <= 255)) return "";
        double byte = i == 3 && channels[i] <= 1 ? channels[i] * 255 : channels[i]; /* As in CSS. */
        snprintf(hex + 2 * i, 3, "%02x", (uint8_t)lround(byte));
    }
    return lua_pushfstring(L, "; divide by 255, or write \"#%s\"", hex);
}

static _Noreturn void refuse_channel(lua_State *L, int table, const char *what, const double *channels, int wrong) {
    static const char *const NAMES[] = {"red", "green", "blue", "alpha"};
    luaL_checkstack(L, 4, NULL);
    bool is_number = lua_rawgeti(L, table, wrong + 1) == LUA_TNUMBER;
    const char *found = value_description(L, -1);
    if (!is_number) vm_raise(L, "%s must be " COLOR_FORMS ", but its %s is %s", what, NAMES[wrong], found);
    bool only_alpha = wrong == 3;
    vm_raise(L, "%s has %s for %s, which is out of range: a colour's parts go from 0 to 1%s", what, found, NAMES[wrong],
             only_alpha ? "" : push_color_advice(L, channels, (int)lua_rawlen(L, table)));
}

static uint32_t check_channels(lua_State *L, int table, int count, const char *what) {
    double channels[4] = {[3] = 1};
    for (int i = 0; i < count; i++) {
        channels[i] = lua_rawgeti(L, table, i + 1) == LUA_TNUMBER ? lua_tonumber(L, -1) : NAN;
        lua_pop(L, 1);
    }
    uint32_t color = 0;
    for (int i = 0; i < 4; i++) {
        if (!is_channel(channels[i])) refuse_channel(L, table, what, channels, i);
        color = color << 8 | (uint32_t)(clamp(channels[i], 0, 1) * 255 + 0.5);
    }
    return color;
}

uint32_t check_color(lua_State *L, int index, const char *what) {
    uint32_t color = 0;
    if (lua_type(L, index) == LUA_TSTRING && parse_color(lua_tostring(L, index), lua_rawlen(L, index), &color))
        return color;
    lua_Unsigned count = lua_istable(L, index) ? lua_rawlen(L, index) : 0;
    if (count != 3 && count != 4) shape_error(L, index, what, COLOR_FORMS);
    return check_channels(L, lua_absindex(L, index), (int)count, what);
}

void push_color(lua_State *L, uint32_t color) {
    char text[10];
    if ((color & 0xff) == 0xff) snprintf(text, sizeof text, "#%06x", color >> 8);
    else snprintf(text, sizeof text, "#%08x", color);
    lua_pushstring(L, text);
}

static double check_item(lua_State *L, int table, int item, const char *what, double min, double max) {
    double number = lua_rawgeti(L, table, item) == LUA_TNUMBER ? lua_tonumber(L, -1) : NAN;
    if (!(number >= min && number <= max)) {
        const char *named = lua_pushfstring(L, "%s item %d", what, item);
        check_number(L, -2, named, min, max);
    }
    lua_pop(L, 1);
    return number;
}

Vec2 check_range(lua_State *L, int index, const char *what, double min, double max) {
    index = lua_absindex(L, index);
    if (lua_type(L, index) == LUA_TNUMBER) {
        double number = check_number(L, index, what, min, max);
        return (Vec2){number, number};
    }
    if (!lua_istable(L, index) || lua_rawlen(L, index) != 2)
        shape_error(L, index, what, "a number or a pair of numbers such as { 1, 2 }");
    double first = check_item(L, index, 1, what, min, max);
    return (Vec2){first, check_item(L, index, 2, what, min, max)};
}

int check_list(lua_State *L, int index, const char *what, int most) {
    if (!lua_istable(L, index)) value_error(L, index, what, "a list");
    index = lua_absindex(L, index);
    lua_Unsigned length = lua_rawlen(L, index);
    if (length > (lua_Unsigned)most) vm_raise(L, "%s has %llu items; the limit is %d", what, length, most);
    if (length == 0) {
        lua_pushnil(L);
        if (lua_next(L, index)) vm_raise(L, "%s must be a list, not a table with named keys", what);
    }
    return (int)length;
}

/* As many from the start as are plainly right. */
static int peek_points(const PeekedTable *list, Vec2 *points, int count) {
    int read = 0;
    for (count = MIN_OF(count, (int)(list->item_count / 2)); read < count; read++) {
        points[read] = (Vec2){peek_number(list->items[2 * read]), peek_number(list->items[2 * read + 1])};
        if (!(fabs(points[read].x) + fabs(points[read].y) < 1e15)) break;
    }
    return read;
}

int check_points(lua_State *L, int index, const char *what, Vec2 *points, int least, int most) {
    index = lua_absindex(L, index);
    int length = check_list(L, index, what, INT32_MAX), count = length / 2;
    if (lua_rawgeti(L, index, 1) == LUA_TTABLE)
        vm_raise(L, "%s must be one flat list, { x1, y1, x2, y2, ... }, not a list of tables", what);
    lua_pop(L, 1);
    if (count > most) vm_raise(L, "%s has %d vertices; the limit is %d", what, count, most);
    for (int i = peek_points(lua_topointer(L, index), points, count); i < count; i++) {
        points[i].x = check_item(L, index, 2 * i + 1, what, ANY_NUMBER);
        points[i].y = check_item(L, index, 2 * i + 2, what, ANY_NUMBER);
    }
    if (length % 2) vm_raise(L, "%s must be { x1, y1, x2, y2, ... }, but has an odd count (%d)", what, length);
    if (count < least) vm_raise(L, "%s needs at least %d points, but has %d", what, least, count);
    return count;
}

void push_tidy_number(lua_State *L, double number) {
    if (number == floor(number)) lua_pushinteger(L, (lua_Integer)number);
    else lua_pushnumber(L, number);
}

int push_printable(lua_State *L) { return push_and_free(L, text_printable(luaL_checkstring(L, 1))); }
