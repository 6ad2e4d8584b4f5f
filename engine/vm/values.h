/* Checking what a mod passes in. Each check raises an error that begins with `what`, such as "game.spawn: 'x'". */
#pragma once

#include "base/vec2.h"
#include "vm/tables.h"

#define COLOR_WHITE UINT32_C(0xffffffff)
#define RGBA_BLACK UINT32_C(0x000000ff)
#define ANY_NUMBER -1e15, 1e15 /* As `min, max`: wide enough for any use, and far from overflow. */

const char *value_description(lua_State *L, int index); /* Such as "a string ('abc')"; it may push. */
_Noreturn void value_error(lua_State *L, int index, const char *what, const char *expected);
/* The same where some tables would do, so it says what sort this one is. */
_Noreturn void shape_error(lua_State *L, int index, const char *what, const char *expected);

double check_number(lua_State *L, int index, const char *what, double min, double max);
lua_Integer check_integer(lua_State *L, int index, const char *what, double min, double max);
bool check_boolean(lua_State *L, int index, const char *what);
const char *check_string(lua_State *L, int index, const char *what); /* Holds no zero byte. */
const char *check_name(lua_State *L, int index, const char *what);   /* Also short, and neither empty nor spaced. */
void check_type(lua_State *L, int index, const char *what, int type);
int check_choice(lua_State *L, int index, const char *what, const char *const *choices); /* NULL ends the choices. */
uint32_t check_color(lua_State *L, int index, const char *what);                         /* 0xRRGGBBAA */
void push_color(lua_State *L, uint32_t color);
void push_tidy_number(lua_State *L, double number); /* A whole one as an integer, so that it prints as written. */
int push_printable(lua_State *L);                   /* For Lua to call: text_printable of its argument. */
Vec2 check_range(lua_State *L, int index, const char *what, double min, double max); /* A number or a pair. */
int check_list(lua_State *L, int index, const char *what, int most);                 /* Returns its length. */
/* Reads { x1, y1, x2, y2, ... } into `points`, which has room for `most`. Returns how many. */
int check_points(lua_State *L, int index, const char *what, Vec2 *points, int least, int most);
