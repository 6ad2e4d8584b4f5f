#include "mods/manifest.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

#include "vm/vm.h"

Manifest manifest_implied(const char *id) {
    return (Manifest){.id = text_copy(id),
                      .name = text_copy(id),
                      .version = text_copy("0.0.0"),
                      .description = text_copy(""),
                      .author = text_copy(""),
                      .api = MOD_API_VERSION,
                      .needs_game = true};
}

static Requirements copy_requirements(const Requirements *list) {
    Requirements copy = {0};
    ARRAY_EACH (item, *list) ARRAY_PUSH(copy, (Requirement){text_copy(item->id), text_copy(item->text), item->line});
    return copy;
}

Manifest manifest_copy(const Manifest *manifest) {
    Manifest copy = *manifest;
    char **texts[] = {&copy.id, &copy.name, &copy.version, &copy.description, &copy.author};
    for (size_t i = 0; i < COUNT_OF(texts); i++) *texts[i] = text_copy(*texts[i]);
    copy.depends = copy_requirements(&manifest->depends);
    copy.optional = copy_requirements(&manifest->optional);
    copy.conflicts = copy_requirements(&manifest->conflicts);
    return copy;
}

static void free_requirements(Requirements *list) {
    ARRAY_EACH (item, *list) {
        free(item->id);
        free(item->text);
    }
    ARRAY_FREE(*list);
}

void manifest_free(Manifest *manifest) {
    free(manifest->id);
    free(manifest->name);
    free(manifest->version);
    free(manifest->description);
    free(manifest->author);
    free_requirements(&manifest->depends);
    free_requirements(&manifest->optional);
    free_requirements(&manifest->conflicts);
    *manifest = (Manifest){0};
}

typedef struct {
    lua_State *L;
    Manifest *manifest;
    const void *text;
    size_t size;
    char *code; /* The text with its comments blanked, for finding lines. */
    char file[MOD_MAX_ID + sizeof "/mod.lua"];
} Parse;

enum { TABLE = 2 }; /* The manifest's place on the stack. */

static char *without_comments(const void *text, size_t size) {
    Bytes plain = {0};
    vm_plain_source(text, size, &plain);
    char *code = (char *)plain.items, *end = code + plain.count, quote = 0;
    for (char *c = code; c < end; c++) {
        if (quote) {
            if (*c == '\\') c++;
            else if (*c == quote || *c == '\n') quote = 0;
        } else if (*c == '"' || *c == '\'') {
            quote = *c;
        } else if (text_starts_with(c, "--")) {
            const char *stop = strstr(c, text_starts_with(c, "--[[") ? "]]" : "\n");
            for (; c < (stop ? stop : end); c++)
                if (*c != '\n') *c = ' ';
        }
    }
    return code;
}

/* Values carry no line, so look for where the field is given. Failing that, for the `return`. */
static const char *find_field(const Parse *parse, const char *field) {
    for (const char *at = parse->code; field && *field && (at = strstr(at, field)); at += strlen(field)) {
        const char *after = at + strlen(field);
        bool starts_word = at == parse->code || !(isalnum((uint8_t)at[-1]) || at[-1] == '_');
        if (starts_word && after[strspn(after, " \t\"']")] == '=') return at;
    }
    const char *start = strstr(parse->code, "return");
    return start ? start : parse->code;
}

static int line_at(const Parse *parse, const char *at) {
    int line = 1;
    for (const char *c = parse->code; c < at; c++) line += *c == '\n';
    return line;
}

static int line_of(const Parse *parse, const char *field) { return line_at(parse, find_field(parse, field)); }

static int line_of_item(const Parse *parse, const char *field, const char *item) {
    const char *start = find_field(parse, field);
    for (const char *at = start; *item && (at = strstr(at, item)); at += strlen(item))
        if (at > start && strchr("\"'", at[-1]) && at[strlen(item)] == at[-1]) return line_at(parse, at);
    return line_at(parse, start);
}

PRINTF_LIKE(3) static _Noreturn void refuse(const Parse *parse, int line, const char *format, ...) {
    char place[sizeof parse->file + 16], cause[768];
    snprintf(place, sizeof place, "%s:%d", parse->file, line);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    vm_raise_at(parse->L, place, "%s", cause);
}

static int push_field(const Parse *parse, const char *field) {
    lua_pushstring(parse->L, field);
    return lua_rawget(parse->L, TABLE);
}

/* The string on top of the stack, which stays there. A zero byte is spelt out, so that it cuts nothing short. */
static const char *top_text(lua_State *L) {
    size_t size;
    const char *text = lua_tolstring(L, -1, &size);
    luaL_Buffer spelt;
    luaL_buffinit(L, &spelt);
    for (size_t i = 0; i < MIN_OF(size, MANIFEST_MAX_BYTES); i++) {
        if (text[i]) luaL_addchar(&spelt, text[i]);
        else luaL_addstring(&spelt, "\\x00");
    }
    luaL_pushresult(&spelt);
    lua_replace(L, -2);
    return lua_tostring(L, -1);
}

/* NULL when the field is left out. */
static const char *text_field(const Parse *parse, const char *field) {
    int type = push_field(parse, field);
    if (type == LUA_TNIL) return NULL;
    if (type != LUA_TSTRING)
        refuse(parse, line_of(parse, field), "'%s' must be a string in quotes, not a %s", field,
               lua_typename(parse->L, type));
    return top_text(parse->L);
}

static void replace(char **slot, const char *text) {
    if (!text) return;
    free(*slot);
    *slot = text_copy(text);
}

static void check_field_names(const Parse *parse) {
    static const char *const FIELDS[] = {"id",   "name",    "version",  "api",       "description", "author",
                                         "kind", "depends", "optional", "conflicts", "tile"};
    lua_State *L = parse->L;
    int keys = lua_gettop(L) + 1;
    for (lua_Integer i = 1, count = vm_push_sorted_keys(L, TABLE); i <= count; i++) {
        lua_settop(L, keys);
        if (lua_rawgeti(L, -1, i) != LUA_TSTRING)
            refuse(parse, line_of(parse, NULL), "each value in a manifest needs a name, as in id = \"magnet\"");
        Suggestion nearest = {.wrong = top_text(L)};
        bool known = false;
        for (size_t j = 0; j < COUNT_OF(FIELDS); j++) known = known || text_equal(FIELDS[j], nearest.wrong);
        if (known) continue;
        for (size_t j = 0; j < COUNT_OF(FIELDS); j++) suggestion_offer(&nearest, FIELDS[j]);
        refuse(parse, line_of(parse, nearest.wrong), "a manifest has no field '%.100s'%s", nearest.wrong,
               nearest.best[0]
                   ? suggestion_text(&nearest)
                   : "; it has id, name, version, api, description, author, kind, tile, depends, optional and "
                     "conflicts");
    }
}

static void read_id(Parse *parse) {
    const char *id = text_field(parse, "id");
    if (!id) return;
    if (!mod_id_is_valid(id))
        refuse(parse, line_of(parse, "id"),
               "'id' must be up to %d letters, digits, '_', '-', '+' and '.', such as \"my_mod\", not \"%.100s\"",
               MOD_MAX_ID, id);
    replace(&parse->manifest->id, id);
    replace(&parse->manifest->name, id);
    snprintf(parse->file, sizeof parse->file, "%s/mod.lua", id);
}

static void read_api(const Parse *parse) {
    int type = push_field(parse, "api");
    if (type == LUA_TNIL) return;
    lua_Integer api = type == LUA_TNUMBER ? lua_tointeger(parse->L, -1) : 0;
    if (api < 1) refuse(parse, line_of(parse, "api"), "'api' must be a whole number, such as %d", MOD_API_VERSION);
    if (api > MOD_API_VERSION)
        refuse(parse, line_of(parse, "api"), "%s needs a newer Rubble: it uses api %lld, and this one has api %d",
               parse->manifest->id, (long long)api, MOD_API_VERSION);
    parse->manifest->api = (int)api;
}

static void read_kind(const Parse *parse) {
    Suggestion nearest = {.wrong = text_field(parse, "kind")};
    if (!nearest.wrong || text_equal(nearest.wrong, "mod")) return;
    parse->manifest->is_game = text_equal(nearest.wrong, "game");
    if (parse->manifest->is_game) return;
    suggestion_offer(&nearest, "mod");
    suggestion_offer(&nearest, "game");
    refuse(parse, line_of(parse, "kind"), "'kind' must be \"mod\" or \"game\", not \"%.100s\"%s", nearest.wrong,
           suggestion_text(&nearest));
}

static void read_tile(const Parse *parse) {
    int type = push_field(parse, "tile");
    if (type != LUA_TNIL && type != LUA_TBOOLEAN) refuse(parse, line_of(parse, "tile"), "'tile' must be true or false");
    parse->manifest->is_tile = lua_toboolean(parse->L, -1);
}

static void read_version(const Parse *parse) {
    const char *version = text_field(parse, "version");
    if (version && !version_is_valid(version))
        refuse(parse, line_of(parse, "version"),
               "'version' must be numbers and dots, such as \"1.2.0\", not \"%.100s\"", version);
    replace(&parse->manifest->version, version);
}

/* False when the field is left out. */
static bool read_requirements(const Parse *parse, const char *field, Requirements *list) {
    lua_State *L = parse->L;
    int type = push_field(parse, field), table = lua_gettop(L), line = line_of(parse, field);
    if (type == LUA_TNIL) return false;
    lua_Integer count = type == LUA_TTABLE ? vm_push_sorted_keys(L, table) : 1;
    if (count > MANIFEST_MAX_REQUIREMENTS)
        refuse(parse, line, "'%s' has more than the limit of %d entries", field, MANIFEST_MAX_REQUIREMENTS);
    for (lua_Integer i = 1; i <= count; i++) {
        vm_check_budget(L);
        if (type != LUA_TTABLE || lua_rawgeti(L, table, i) != LUA_TSTRING)
            refuse(parse, line, "'%s' must be a list of strings, such as { \"asteroids >= 1.0\" }", field);
        const char *text = top_text(L);
        int item_line = line_of_item(parse, field, text);
        Requirement requirement;
        if (!requirement_parse(text, &requirement))
            refuse(parse, item_line,
                   "'%s' has \"%.100s\"; write an id, alone or with >=, >, <=, <, = or ~= and a version", field, text);
        requirement.line = item_line;
        ARRAY_PUSH(*list, requirement);
        lua_pop(L, 1);
    }
    return true;
}

static void run_manifest(lua_State *L, void *context) {
    Parse *parse = context;
    Manifest *manifest = parse->manifest;
    parse->L = L;
    luaL_checkstack(L, 40, NULL);
    vm_push_environment(L);
    vm_load(L, parse->file, parse->text, parse->size, 1);
    lua_call(L, 0, 1);
    if (!lua_istable(L, TABLE))
        refuse(parse, line_of(parse, NULL), "a manifest must return a table, as in: return { id = \"%s\" }",
               manifest->id);
    read_id(parse);
    read_api(parse); /* Before the fields are checked, as a newer API may have more. */
    check_field_names(parse);
    if (!text_field(parse, "id"))
        refuse(parse, line_of(parse, NULL), "a manifest needs an 'id', such as id = \"%s\"", manifest->id);
    replace(&manifest->name, text_field(parse, "name"));
    replace(&manifest->description, text_field(parse, "description"));
    replace(&manifest->author, text_field(parse, "author"));
    read_version(parse);
    read_kind(parse);
    read_tile(parse);
    manifest->needs_game = !read_requirements(parse, "depends", &manifest->depends);
    read_requirements(parse, "optional", &manifest->optional);
    read_requirements(parse, "conflicts", &manifest->conflicts);
}

bool manifest_parse(Manifest *manifest, const void *text, size_t size, Error *error) {
    Parse parse = {.manifest = manifest, .text = text, .size = size, .code = without_comments(text, size)};
    snprintf(parse.file, sizeof parse.file, "%s/mod.lua", manifest->id);
    manifest->written = true;
    VmFailure failure;
    Vm *vm = vm_create();
    bool ok = vm_run(vm, run_manifest, &parse, VM_TICK_BUDGET, &failure);
    vm_destroy(vm);
    free(parse.code);
    if (ok) return true;
    if (text_starts_with(failure.error.text, parse.file)) return error_set(error, "%s", failure.error.text);
    return error_set(error, "%s: %s", parse.file, failure.error.text);
}
