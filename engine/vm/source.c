/* Compiles source text as people really save it. */
#include <stdio.h>

#include "os/encoding.h"
#include "vm/internal.h"

enum { CONTROL_Z = 0x1a, PIECE_SIZE = 4096 };

void vm_plain_source(const void *saved, size_t size, Bytes *text) {
    text_as_saved(saved, size, text);
    const char *from = (const char *)text->items, *end = from + text->count;
    if (text_starts_with(from, "#!")) from += strcspn(from, "\n");
    const char *last = end;
    while (last > from && (last[-1] == '\n' || last[-1] == CONTROL_Z))
        if (*--last == CONTROL_Z) end = last;
    text->count = (size_t)(end - from);
    memmove(text->items, from, text->count);
    bytes_text(text);
}

const Source *source_find(const Vm *vm, const char *file) {
    ARRAY_EACH (source, vm->sources)
        if (text_equal(source->file, file)) return source;
    return NULL;
}

const char *source_line(const Source *source, int line, size_t *size) {
    const char *start = (const char *)source->text.items, *end = start + source->text.count;
    for (;; line--) {
        const char *stop = memchr(start, '\n', (size_t)(end - start));
        if (line <= 1 || !stop) {
            *size = line > 1 ? 0 : (size_t)((stop ? stop : end) - start);
            return start;
        }
        start = stop + 1;
    }
}

static const Source *keep_source(Vm *vm, const char *file, const void *text, size_t size) {
    Source *source = (Source *)source_find(vm, file);
    if (!source) {
        ARRAY_PUSH(vm->sources, (Source){.file = text_copy(file)});
        source = &ARRAY_LAST(vm->sources);
    }
    vm_plain_source(text, size, &source->text);
    mend_compared_keys(&source->text);
    return source;
}

static const char *advice_for(uint32_t code) {
    if ((code >= 0x2018 && code <= 0x201f) || (code >= 0x91 && code <= 0x94))
        return "; this line has a curly quote, and Lua needs a straight one (\" or ')";
    if (code == 0xa0 || code == 0x202f || code == 0x2007)
        return "; this line has a no-break space, and Lua needs an ordinary one";
    if ((code >= 0x2000 && code <= 0x200f) || code == 0x2060 || code == 0x3000 || code == 0xfeff)
        return "; this line has an invisible character, so type it again";
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212)
        return "; this line has a long dash, and Lua needs a plain minus (-)";
    return "";
}

static const char *advice_for_habit(const char *text) {
    static const struct {
        const char *written, *advice;
    } HABITS[] = {
        {"!=", "; Lua writes != as ~="},
        {"!", "; Lua writes ! as 'not'"},
        {"&&", "; Lua writes && as 'and'"},
        {"||", "; Lua writes || as 'or'"},
        {"+=", "; Lua has no +=, so write x = x + y"},
        {"-=", "; Lua has no -=, so write x = x - y"},
        {"*=", "; Lua has no *=, so write x = x * y"},
        {"/=", "; Lua has no /=, so write x = x / y"},
        {"++", "; Lua has no ++, so write x = x + 1"},
        {"/*", "; a Lua comment starts with --"},
    };
    for (size_t i = 0; i < COUNT_OF(HABITS); i++)
        if (text_starts_with(text, HABITS[i].written)) return HABITS[i].advice;
    return "";
}

/* Advice on the first thing outside the line's strings that came from a word processor or another language. */
static const char *advice_for_line(const Source *source, int line) {
    size_t size;
    const char *next = source_line(source, line, &size), *end = next + size, *in_string = "";
    for (uint32_t quote = 0; next < end;) {
        if (!quote && *advice_for_habit(next)) return advice_for_habit(next);
        uint8_t first = (uint8_t)*next;
        uint32_t code = utf8_next(&next, end);
        const char *advice = advice_for(code == UTF8_REPLACEMENT ? first : code); /* Perhaps Windows-1252. */
        if (!quote && *advice) return advice;
        if (!quote && code == '-' && *next == '-') break;
        if (*advice) in_string = advice;
        if (quote && code == '\\' && next < end) next++;
        else if (code == quote) {
            quote = 0;
            in_string = "";
        } else if (!quote && (code == '"' || code == '\'')) quote = code;
    }
    return in_string;
}

static _Noreturn void raise_syntax_error(lua_State *L, const Source *source) {
    const char *message = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "";
    size_t name_size = MIN_OF(strlen(source->file), LUA_IDSIZE - 1);
    char *cause = NULL;
    long line =
        strlen(message) > name_size && message[name_size] == ':' ? strtol(message + name_size + 1, &cause, 10) : 0;
    const char *place = lua_pushfstring(L, "%s:%d", source->file, (int)MAX_OF(line, 1));
    if (line <= 0 || *cause != ':') vm_raise_at(L, place, "this file is nested too deeply or too large to compile");
    const char *advice =
        text_ends_with(cause, "near '//'") ? advice_for_habit("/*") : advice_for_line(source, (int)line);
    vm_raise_at(L, place, "%.600s%s", cause + 2, advice);
}

static const char *next_piece(lua_State *L, void *context, size_t *size) {
    Reader *reader = context;
    limits_check(L);
    *size = MIN_OF(reader->left, PIECE_SIZE);
    return (const char *)reader_take(reader, *size);
}

int source_compile(lua_State *L, const Bytes *text, const char *name) {
    if (vm_host(L)->warn_of_holes) {
        vm_of(L)->exposed.count = 0;
        expose_lengths(text, &vm_of(L)->exposed);
        text = &vm_of(L)->exposed;
    }
    Reader reader = reader_over(text);
    int status = lua_load(L, next_piece, &reader, name, "t");
    if (limits_exceeded(L, status)) limits_stop(L);
    return status;
}

void vm_load(lua_State *L, const char *file, const void *text, size_t size, int environment) {
    environment = lua_absindex(L, environment);
    luaL_checkstack(L, 4, NULL);
    const Source *source = keep_source(vm_of(L), file, text, size);
    if (source->text.items[0] == LUA_SIGNATURE[0])
        vm_raise_at(L, lua_pushfstring(L, "%s:1", file), "this is compiled bytecode, and only Lua source text loads");
    if (source->text.count && !source->text.items[0])
        vm_raise_at(L, lua_pushfstring(L, "%s:1", file), "this is not text that Lua can read; save it as UTF-8");

    if (source_compile(L, &source->text, lua_pushfstring(L, "@%s", file)) != LUA_OK) raise_syntax_error(L, source);
    environment_note_file(L, file, environment);
    lua_remove(L, -2);
    lua_pushvalue(L, environment);
    lua_setupvalue(L, -2, 1);
}

const char *vm_push_source_line(lua_State *L, const char *file, int line) {
    const Source *source = source_find(vm_of(L), file);
    size_t size = 0;
    const char *text = source ? source_line(source, line, &size) : "";
    return lua_pushlstring(L, text, size);
}
