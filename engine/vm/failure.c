/* Turns whatever was raised into "mod/file.lua:line: what is wrong". */
#include <stdarg.h>
#include <stdio.h>

#include "vm/internal.h"

/* Finding a frame takes time in proportion to its level, so a very deep stack is read only at its two ends. */
enum { LEVELS_AT_EACH_END = 60, TRACEBACK_LINES = 20 };

bool frame_is_named(const lua_Debug *frame) {
    return frame->source[0] == '@' && !text_starts_with(frame->source + 1, "engine/");
}

static bool is_in_lib(const char *place) { return text_starts_with(place, "lib/"); }

int stack_depth(lua_State *L) {
    lua_Debug frame;
    int present = 0, absent = 1;
    for (; lua_getstack(L, absent, &frame); absent *= 2) present = absent;
    while (absent - present > 1) {
        int middle = (present + absent) / 2;
        if (lua_getstack(L, middle, &frame)) present = middle;
        else absent = middle;
    }
    return absent;
}

static void add_to_traceback(Site *site, const lua_Debug *frame, const char *place) {
    Error line;
    if (*frame->what == 'm') error_set(&line, "%s: in the file's main chunk", place);
    else if (frame->name) error_set(&line, "%s: in function '%s'", place, frame->name);
    else error_set(&line, "%s: in the function at line %d", place, frame->linedefined);
    size_t used = strlen(site->traceback), size = strlen(line.text);
    if (used + size + 2 > sizeof site->traceback) return;
    if (used) site->traceback[used++] = '\n';
    memcpy(site->traceback + used, line.text, size + 1);
}

/* Whether the mod of the first place was loaded after that of the second. */
static bool loaded_later(const Vm *vm, const char *place, const char *other) {
    ARRAY_EACH (source, vm->sources) {
        size_t size = strcspn(source->file, "/") + 1;
        if (strncmp(source->file, place, size) == 0) return false;
        if (strncmp(source->file, other, size) == 0) return true;
    }
    return false;
}

void site_find(lua_State *L, Site *site) {
    site->innermost[0] = site->outside_lib[0] = site->later_caller[0] = site->traceback[0] = '\0';
    lua_Debug frame;
    for (int level = 0, lines = 0; lua_getstack(L, level, &frame); level++) {
        if (level == LEVELS_AT_EACH_END) {
            int resume = stack_depth(L) - LEVELS_AT_EACH_END;
            level = MAX_OF(level, resume);
        }
        lua_getinfo(L, "Sln", &frame);
        if (!frame_is_named(&frame)) continue;
        char place[sizeof site->innermost];
        snprintf(place, sizeof place, "%s:%d", frame.source + 1, MAX_OF(frame.currentline, 1));
        if (!site->innermost[0]) memcpy(site->innermost, place, sizeof place);
        if (!site->outside_lib[0] && !is_in_lib(place)) memcpy(site->outside_lib, place, sizeof place);
        if (site->outside_lib[0] && !site->later_caller[0] && !is_in_lib(place) &&
            loaded_later(vm_of(L), place, site->outside_lib))
            memcpy(site->later_caller, place, sizeof place);
        if (lines++ < TRACEBACK_LINES) add_to_traceback(site, &frame, place);
        else if (site->outside_lib[0]) break;
    }
}

static void set_at(VmFailure *failure, const Site *site, const char *place, const char *cause) {
    if (!*place) error_set(&failure->error, "%s", cause);
    else if (is_in_lib(place) && site->outside_lib[0])
        error_set(&failure->error, "%s: %.700s (in %s)", site->outside_lib, cause, place);
    else error_set(&failure->error, "%s: %s", place, cause);
    /* A game's rule that fails has most often been given the wrong thing. */
    if (*place && site->later_caller[0])
        error_set(&failure->error, "%s (called from %s)", failure->error.text, site->later_caller);
    snprintf(failure->mod, sizeof failure->mod, "%.*s", (int)strcspn(site->outside_lib, "/:"), site->outside_lib);
    memcpy(failure->traceback, site->traceback, sizeof failure->traceback);
    failure->exhausted = failure->outgrown = false;
}

void failure_set(VmFailure *failure, const Site *site, const char *cause) {
    set_at(failure, site, site->innermost, cause);
}

/* If the message starts with a place in this file, whole or as Lua shortens it, gives what follows. Otherwise NULL. */
static const char *after_place_in(const char *message, const char *file, Error *place) {
    enum { KEPT_TAIL = LUA_IDSIZE - sizeof "..." };
    size_t size = strlen(file);
    const char *rest;
    if (text_starts_with(message, file)) rest = message + size;
    else if (size >= LUA_IDSIZE && text_starts_with(message, "...") &&
             text_starts_with(message + 3, file + size - KEPT_TAIL))
        rest = message + 3 + KEPT_TAIL;
    else return NULL;
    size_t digits = *rest == ':' ? strspn(rest + 1, "0123456789") : 0;
    if (!digits || !text_starts_with(rest + 1 + digits, ": ")) return NULL;
    error_set(place, "%s%.*s", file, (int)digits + 1, rest);
    return rest + digits + 3;
}

/* The stack comes first because two long names may be shortened alike. */
static const char *after_place(lua_State *L, const char *message, Error *place) {
    const char *rest = NULL;
    lua_Debug frame;
    for (int level = 0; !rest && level < LEVELS_AT_EACH_END && lua_getstack(L, level, &frame); level++)
        if (lua_getinfo(L, "S", &frame) && frame.source[0] == '@')
            rest = after_place_in(message, frame.source + 1, place);
    ARRAY_EACH (source, vm_of(L)->sources)
        if (!rest) rest = after_place_in(message, source->file, place);
    ARRAY_EACH (file, vm_of(L)->data_files)
        if (!rest) rest = after_place_in(message, *file, place);
    return rest;
}

void vm_know_data_file(lua_State *L, const char *file) {
    if (!text_list_has(&vm_of(L)->data_files, file)) ARRAY_PUSH(vm_of(L)->data_files, text_copy(file));
}

static int call_tostring(lua_State *L) { return luaL_callmeta(L, 1, "__tostring"); }

static const char *push_message(lua_State *L) {
    if (lua_type(L, 1) == LUA_TSTRING && lua_rawlen(L, 1)) return lua_tostring(L, 1);
    if (lua_isnil(L, 1) || lua_type(L, 1) == LUA_TSTRING) return "error was called with no message";
    lua_pushcfunction(L, call_tostring);
    lua_pushvalue(L, 1);
    int status = lua_pcall(L, 1, 1, 0);
    if (limits_exceeded(L, status)) return "";
    return status == LUA_OK && lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : vm_push_readable(L, 1);
}

static void describe(lua_State *L, const char *message, VmFailure *failure) {
    Site site;
    site_find(L, &site);
    const char *placed = vm_of(L)->placed.text;
    if (*placed && text_equal(message, placed)) {
        set_at(failure, &site, "", message);
        return;
    }
    /* A message that was caught and raised again has several places. The last is where the trouble began. */
    Error place, found, cause;
    error_set(&place, "%s", site.innermost);
    for (const char *rest; (rest = after_place(L, message, &found)); message = rest) {
        limits_check(L);
        if (!text_starts_with(found.text, "engine/")) place = found;
    }
    error_set(&cause, "%s", *message ? message : "error was called with no message");
    hints_add(L, &cause);
    set_at(failure, &site, place.text, cause.text);
}

int failure_handler(lua_State *L) {
    Run *run = vm_of(L)->run;
    if (limits_exceeded(L, LUA_ERRRUN)) return 1;
    const char *message = push_message(L);
    if (!run->stopped) describe(L, message, run->failure);
    run->described = true;
    lua_settop(L, 1);
    return 1;
}

const char *vm_push_place(lua_State *L) {
    lua_Debug frame;
    for (int level = 0; level < LEVELS_AT_EACH_END && lua_getstack(L, level, &frame); level++)
        if (lua_getinfo(L, "Sl", &frame) && frame_is_named(&frame))
            return lua_pushfstring(L, "%s:%d", frame.source + 1, frame.currentline);
    return lua_pushliteral(L, "");
}

static _Noreturn void raise_text(lua_State *L, const char *place, const char *cause, Error *message) {
    error_set(message, "%s%s%s", place, *place ? ": " : "", cause);
    luaL_checkstack(L, 1, NULL);
    lua_pushstring(L, message->text);
    lua_error(L);
    abort();
}

_Noreturn void vm_raise(lua_State *L, const char *format, ...) {
    Error cause, message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    luaL_checkstack(L, 1, NULL);
    raise_text(L, vm_push_place(L), cause.text, &message);
}

_Noreturn void vm_raise_at(lua_State *L, const char *place, const char *format, ...) {
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    raise_text(L, place ? place : "", cause.text, &vm_of(L)->placed);
}
