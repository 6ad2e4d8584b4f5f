/* Advice for Lua's own errors: above all, the name that was probably meant. */
#include <stdio.h>

#include "vm/internal.h"

enum { FAILED_LEVEL = 1, LONGEST_INDEX_CHAIN = 8 }; /* Level 0 is the message handler. */

static const char *const absent_globals[] = {"io",        "os",       "debug",  "package",
                                             "coroutine", "loadfile", "dofile", "collectgarbage"};

#define EACH_ADVICE "game.each needs no pairs or ipairs: for entity in game.each(tag) do"

/* Slips whose own message is no help: how that ends, and what the line must hold, if anything. The first fit wins. */
static const struct {
    const char *ending, *written, *advice;
} SLIPS[] = {
    {"a nil value (global 'unpack')", NULL, "write table.unpack"},
    {"a nil value (global 'loadstring')", NULL, "write load"},
    {"attempt to index a boolean value", "getmetatable",
     "the metatable of strings is shared and locked; add a method with function string.name(s)"},
    {"attempt to index a function value", "ipairs(game.each", EACH_ADVICE},
    {"attempt to index a function value", "ipairs", "an iterator needs no ipairs"},
    {"to 'pairs' (table expected, got function)", "pairs(game.each", EACH_ADVICE},
    {"to 'pairs' (table expected, got function)", NULL, "an iterator needs no pairs"},
    {"attempt to call a table value (for iterator 'for iterator')", "for ",
     "go through a list with: for _, item in ipairs(list) do"},
    {"not a table", " game:", "write game.name(...), with a dot"},
};

/* These push one value, nil if there is none, and run no Lua code. */

static void push_field(lua_State *L, int table, const char *name, size_t size) {
    table = lua_absindex(L, table);
    if (!lua_istable(L, table)) {
        lua_pushnil(L);
        return;
    }
    lua_pushlstring(L, name, size);
    lua_rawget(L, table);
}

/* Leaves the value on top of the stack in `result` if its name is the wanted one, and pops it. */
static void consider(lua_State *L, const char *name, const char *wanted, int result, Suggestion *suggestion) {
    if (suggestion && is_identifier(name, strlen(name))) suggestion_offer(suggestion, name);
    if (text_equal(name, wanted)) lua_replace(L, result);
    else lua_pop(L, 1);
}

/* Also offers the names of all locals and upvalues to `suggestion`, unless that is NULL. */
static void push_local(lua_State *L, lua_Debug *frame, const char *wanted, Suggestion *suggestion) {
    lua_pushnil(L);
    int result = lua_gettop(L);
    lua_getinfo(L, "f", frame);
    const char *name;
    for (int n = 1; (name = lua_getupvalue(L, result + 1, n)); n++) consider(L, name, wanted, result, suggestion);
    for (int n = 1; (name = lua_getlocal(L, frame, n)); n++) consider(L, name, wanted, result, suggestion);
    lua_settop(L, result);
}

static void push_variable(lua_State *L, lua_Debug *frame, const char *name, size_t size) {
    char wanted[128];
    snprintf(wanted, sizeof wanted, "%.*s", (int)size, name);
    push_local(L, frame, wanted, NULL);
    if (!lua_isnil(L, -1)) return;
    push_local(L, frame, "_ENV", NULL);
    push_field(L, -1, name, size);
    lua_replace(L, -3);
    lua_pop(L, 1);
}

/* The value of the "a.b.c" that ends at `end`. */
static void push_chain(lua_State *L, lua_Debug *frame, const char *line, const char *end) {
    const char *start = end;
    while (start > line && (is_name_character(start[-1]) || start[-1] == '.')) start--;
    for (const char *dots = start; dots + 1 < end; dots++)
        if (dots[0] == '.' && dots[1] == '.') start = dots + 2;
    for (const char *name = start, *stop; name <= end; name = stop + 1) {
        for (stop = name; stop < end && *stop != '.';) stop++;
        if (name == start) {
            push_variable(L, frame, name, (size_t)(stop - name));
        } else {
            push_field(L, -1, name, (size_t)(stop - name));
            lua_remove(L, -2);
        }
    }
}

/* Offers the keys of the value on top and of the tables that it inherits from, and pops it. */
static void offer_keys(lua_State *L, Suggestion *suggestion) {
    int value = lua_gettop(L);
    for (int depth = 0; depth < LONGEST_INDEX_CHAIN; depth++) {
        if (lua_istable(L, value))
            for (lua_pushnil(L); lua_next(L, value); lua_pop(L, 1)) {
                limits_check(L);
                if (lua_type(L, -2) == LUA_TSTRING) suggestion_offer(suggestion, lua_tostring(L, -2));
            }
        if (luaL_getmetafield(L, value, "__index") != LUA_TTABLE) break;
        lua_replace(L, value);
    }
    lua_settop(L, value - 1);
}

/* Lua has dropped the table by the time it complains, so the line's text has to say which it was. */
static void offer_fields(lua_State *L, lua_Debug *frame, Suggestion *suggestion) {
    const Source *source = source_find(vm_of(L), frame->source + 1);
    if (!source) return;
    size_t size, name_size = strlen(suggestion->wrong);
    const char *line = source_line(source, frame->currentline, &size);
    for (const char *at = line; at + name_size < line + size; at++) {
        if ((*at != '.' && *at != ':') || memcmp(at + 1, suggestion->wrong, name_size) != 0) continue;
        if (is_name_character(at[1 + name_size])) continue;
        limits_check(L);
        push_chain(L, frame, line, at);
        push_field(L, -1, suggestion->wrong, name_size);
        bool missing = lua_isnil(L, -1);
        lua_pop(L, missing ? 1 : 2);
        if (missing) offer_keys(L, suggestion);
    }
}

static bool is_absent_global(const char *name) {
    for (size_t i = 0; i < COUNT_OF(absent_globals); i++)
        if (text_equal(name, absent_globals[i])) return true;
    return false;
}

static void explain_nil(lua_State *L, Error *cause, const char *kind, const char *name) {
    lua_Debug frame;
    if (!lua_getstack(L, FAILED_LEVEL, &frame) || !lua_getinfo(L, "Sl", &frame) || !frame_is_named(&frame)) return;
    Suggestion suggestion = {.wrong = name};
    if (text_equal(kind, "global") && is_absent_global(name)) {
        error_set(cause, "%s; mods have no '%s'", cause->text, name);
        return;
    }
    char helper[160];
    snprintf(helper, sizeof helper, "lib/%s.lua", name);
    if (text_equal(kind, "global") && source_find(vm_of(L), helper)) {
        error_set(cause, "%s; is `local %s = require \"lib:%s\"` missing?", cause->text, name, name);
        return;
    }
    if (text_equal(kind, "global")) {
        push_local(L, &frame, "_ENV", &suggestion);
        offer_keys(L, &suggestion);
    } else if (text_equal(kind, "field") || text_equal(kind, "method")) {
        offer_fields(L, &frame, &suggestion);
    }
    if (!text_equal(suggestion.best, name)) error_set(cause, "%s%s", cause->text, suggestion_text(&suggestion));
}

static bool failed_line_holds(lua_State *L, const char *text) {
    lua_Debug frame;
    for (int level = FAILED_LEVEL; level <= FAILED_LEVEL + 1 && lua_getstack(L, level, &frame); level++) {
        if (!lua_getinfo(L, "Sl", &frame) || !frame_is_named(&frame)) continue;
        bool holds = strstr(vm_push_source_line(L, frame.source + 1, frame.currentline), text) != NULL;
        lua_pop(L, 1);
        return holds;
    }
    return false;
}

void hints_add(lua_State *L, Error *cause) {
    for (size_t i = 0; i < COUNT_OF(SLIPS); i++) {
        if (!text_ends_with(cause->text, SLIPS[i].ending)) continue;
        if (SLIPS[i].written && !failed_line_holds(L, SLIPS[i].written)) continue;
        error_set(cause, "%s; %s", cause->text, SLIPS[i].advice);
        return;
    }
    char kind[16], name[128];
    const char *detail = strstr(cause->text, " a nil value (");
    if (text_equal(cause->text, "stack overflow") || text_equal(cause->text, "C stack overflow"))
        error_set(cause, STACK_OVERFLOW);
    else if (detail && text_starts_with(cause->text, "attempt to ") && text_ends_with(detail, "')") &&
             sscanf(detail, " a nil value (%15[a-z] '%127[^']", kind, name) == 2)
        explain_nil(L, cause, kind, name);
}
