/* string.find, match, gmatch and gsub on our own matcher. */
#include "vm/library/matcher.h"

typedef struct {
    const char *start, *end;
} Span;

static void begin(Matcher *matcher, lua_State *L, int subject, int pattern) {
    size_t size;
    matcher->L = L;
    matcher->subject = luaL_checklstring(L, subject, &size);
    matcher->subject_end = matcher->subject + size;
    matcher->pattern = luaL_checklstring(L, pattern, &size);
    matcher->pattern_end = matcher->pattern + size;
    matcher->capture_count = 0;
}

static bool take_anchor(Matcher *matcher) {
    bool anchored = *matcher->pattern == '^';
    matcher->pattern += anchored;
    return anchored;
}

/* The optional third argument, from 0. It may lie one past the subject's end, where nothing matches. */
static lua_Integer start_offset(const Matcher *matcher) {
    lua_Integer size = matcher->subject_end - matcher->subject, position = luaL_optinteger(matcher->L, 3, 1);
    if (position > 0) return MIN_OF(position - 1, size + 1);
    return position == 0 || position < -size ? 0 : size + position;
}

/* The first match from `at` on that does not end at `previous_end`. Its start is NULL if there is none. */
static Span search(Matcher *matcher, const char *at, bool anchored, const char *previous_end) {
    for (; at <= matcher->subject_end; at++) {
        const char *end = pattern_match(matcher, at);
        if (end && end != previous_end) return (Span){at, end};
        if (anchored) break;
    }
    return (Span){0};
}

static Span search_plain(const Matcher *matcher, const char *at) {
    ptrdiff_t size = matcher->pattern_end - matcher->pattern;
    for (; matcher->subject_end - at >= size; at++) {
        limits_check(matcher->L);
        if (size && !(at = memchr(at, *matcher->pattern, (size_t)(matcher->subject_end - at - size + 1)))) break;
        if (memcmp(at, matcher->pattern, (size_t)size) == 0) return (Span){at, at + size};
    }
    return (Span){0};
}

static bool has_special_characters(const Matcher *matcher) {
    for (const char *next = matcher->pattern; next < matcher->pattern_end; next++)
        if (*next && strchr("^$*+?.([%-", *next)) return true;
    return false;
}

static void push_span(lua_State *L, Span span) { lua_pushlstring(L, span.start, (size_t)(span.end - span.start)); }

/* With no captures, the whole match stands for the first. */
static void push_capture(const Matcher *matcher, int index, Span whole) {
    const Capture *capture = &matcher->captures[index];
    if (index >= matcher->capture_count) push_span(matcher->L, whole);
    else if (capture->kind == CAPTURE_OPEN) vm_raise(matcher->L, "unfinished capture");
    else if (capture->kind == CAPTURE_POSITION) lua_pushinteger(matcher->L, capture->start - matcher->subject + 1);
    else push_span(matcher->L, (Span){capture->start, capture->end});
}

static int push_captures(const Matcher *matcher, Span whole) {
    int count = MAX_OF(matcher->capture_count, 1);
    luaL_checkstack(matcher->L, count, "too many captures");
    for (int i = 0; i < count; i++) push_capture(matcher, i, whole);
    return count;
}

static int push_no_match(lua_State *L) {
    lua_pushnil(L);
    return 1;
}

static int string_find(lua_State *L) {
    Matcher matcher;
    begin(&matcher, L, 1, 2);
    const char *at = matcher.subject + start_offset(&matcher);
    bool plain = lua_toboolean(L, 4) || !has_special_characters(&matcher);
    Span found = plain ? search_plain(&matcher, at) : search(&matcher, at, take_anchor(&matcher), NULL);
    if (!found.start) return push_no_match(L);
    lua_pushinteger(L, found.start - matcher.subject + 1);
    lua_pushinteger(L, found.end - matcher.subject);
    return 2 + (matcher.capture_count ? push_captures(&matcher, found) : 0);
}

static int string_match(lua_State *L) {
    Matcher matcher;
    begin(&matcher, L, 1, 2);
    const char *at = matcher.subject + start_offset(&matcher);
    Span found = search(&matcher, at, take_anchor(&matcher), NULL);
    return found.start ? push_captures(&matcher, found) : push_no_match(L);
}

/* Upvalues: the subject, the pattern, the offset to go on from, and whether a match ended there. */
static int step_gmatch(lua_State *L) {
    Matcher matcher;
    begin(&matcher, L, lua_upvalueindex(1), lua_upvalueindex(2));
    const char *at = matcher.subject + lua_tointeger(L, lua_upvalueindex(3));
    Span found = search(&matcher, at, false, lua_toboolean(L, lua_upvalueindex(4)) ? at : NULL);
    if (!found.start) return 0;
    lua_pushinteger(L, found.end - matcher.subject);
    lua_replace(L, lua_upvalueindex(3));
    lua_pushboolean(L, true);
    lua_replace(L, lua_upvalueindex(4));
    return push_captures(&matcher, found);
}

bool push_gmatch_position(lua_State *L, int index) {
    if (lua_tocfunction(L, index) != step_gmatch) return false;
    index = lua_absindex(L, index);
    lua_getupvalue(L, index, 3);
    lua_getupvalue(L, index, 4);
    lua_Integer position = 2 * lua_tointeger(L, -2) + lua_toboolean(L, -1);
    lua_pop(L, 2);
    lua_pushinteger(L, position);
    return true;
}

static int string_gmatch(lua_State *L) {
    Matcher matcher;
    begin(&matcher, L, 1, 2);
    lua_Integer offset = start_offset(&matcher);
    lua_settop(L, 2);
    lua_pushinteger(L, offset);
    lua_pushboolean(L, false);
    lua_pushcclosure(L, step_gmatch, 4);
    return 1;
}

enum { REPLACEMENT = 3 }; /* gsub's argument. */

static void add_span(luaL_Buffer *out, Span span) { limits_add_text(out, span.start, (size_t)(span.end - span.start)); }

static void add_template(luaL_Buffer *out, const Matcher *matcher, Span whole) {
    size_t size;
    const char *next = lua_tolstring(matcher->L, REPLACEMENT, &size), *end = next + size;
    for (const char *escape; (escape = memchr(next, '%', (size_t)(end - next))); next = escape + 2) {
        int number = escape[1] - '0';
        add_span(out, (Span){next, escape + (escape[1] == '%')});
        if (escape[1] == '%') continue;
        if (number < 0 || number > 9) vm_raise(matcher->L, "invalid use of '%%' in replacement string");
        if (number > MAX_OF(matcher->capture_count, 1))
            vm_raise(matcher->L, "invalid capture index %%%d in replacement string", number);
        if (number) push_capture(matcher, number - 1, whole);
        else push_span(matcher->L, whole);
        limits_add_value(out);
    }
    add_span(out, (Span){next, end});
}

static void add_looked_up(luaL_Buffer *out, const Matcher *matcher, Span whole) {
    lua_State *L = matcher->L;
    if (lua_istable(L, REPLACEMENT)) {
        push_capture(matcher, 0, whole);
        lua_gettable(L, REPLACEMENT);
    } else {
        lua_pushvalue(L, REPLACEMENT);
        lua_call(L, push_captures(matcher, whole), 1);
    }
    if (!lua_toboolean(L, -1)) {
        lua_pop(L, 1);
        add_span(out, whole);
    } else if (lua_isstring(L, -1)) {
        limits_add_value(out);
    } else {
        vm_raise(L, "invalid replacement value (a %s)", luaL_typename(L, -1));
    }
}

static int string_gsub(lua_State *L) {
    Matcher matcher;
    begin(&matcher, L, 1, 2);
    lua_Integer most = luaL_optinteger(L, 4, LUA_MAXINTEGER), count = 0;
    bool is_template = lua_isstring(L, REPLACEMENT), anchored = take_anchor(&matcher);
    luaL_argexpected(L, is_template || lua_istable(L, REPLACEMENT) || lua_isfunction(L, REPLACEMENT), REPLACEMENT,
                     "string/function/table");
    if (anchored) most = MIN_OF(most, 1);
    luaL_Buffer out;
    luaL_buffinit(L, &out);
    const char *at = matcher.subject;
    for (; count < most; count++) {
        Span found = search(&matcher, at, anchored, count ? at : NULL);
        if (!found.start) break;
        add_span(&out, (Span){at, found.start});
        if (is_template) add_template(&out, &matcher, found);
        else add_looked_up(&out, &matcher, found);
        at = found.end;
    }
    add_span(&out, (Span){at, matcher.subject_end});
    luaL_pushresult(&out);
    lua_pushinteger(L, count);
    return 2;
}

void patch_patterns(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"find", string_find}, {"match", string_match}, {"gmatch", string_gmatch}, {"gsub", string_gsub}, {NULL, NULL}};
    luaL_setfuncs(L, functions, 0);
}
