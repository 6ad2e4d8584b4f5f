/* Reading a mod's files: require, and the files that definitions name. */
#include "game/declare/declare.h"
#include "mods/require.h"
#include "vm/birth.h"
#include "vm/code/notes.h"

/* Splits "other:path", checks that `mod` may read the other's files, and returns whose they are. */
int check_source_mod(lua_State *L, const Game *game, int mod, const char **name, const char *place) {
    const char *colon = strchr(*name, ':');
    if (!colon) return mod;
    int other = owner_of(game, *name);
    const char *id = lua_pushlstring(L, *name, colon - *name);
    if (other < 0) {
        Suggestion nearest = {.wrong = id};
        ARRAY_EACH (item, game->code.set->mods) suggestion_offer(&nearest, (*item)->manifest.id);
        vm_raise_at(L, place, "cannot read '%s': no mod '%s' is loaded%s", *name, id, suggestion_text(&nearest));
    }
    if (!mod_set_depends(game->code.set, mod, other))
        vm_raise_at(L, place, "cannot read '%s': add \"%s\" to `depends` in %s/mod.lua", *name, id, mod_id(game, mod));
    *name = colon + 1;
    return other;
}

/* Advice when the module is another mod's, and the "mod:" before it was left out or written "mod." or "mod/". */
static const char *push_other_owner(lua_State *L, const Game *game, const char *name) {
    ARRAY_EACH (item, game->code.set->mods) {
        const char *id = (*item)->manifest.id, *rest = name;
        if (text_starts_with(name, id) && (name[strlen(id)] == '.' || name[strlen(id)] == '/')) rest += strlen(id) + 1;
        bool found = mod_file(*item, lua_pushfstring(L, "%s.lua", luaL_gsub(L, rest, ".", "/")), &(Error){0}) != NULL;
        lua_pop(L, 2);
        if (found) return lua_pushfstring(L, "; did you mean \"%s:%s\"?", id, rest);
    }
    return lua_pushliteral(L, "");
}

static const ModFile *check_module_file(lua_State *L, const Game *game, int mod, const char *name) {
    const Mod *source = game->code.set->mods.items[mod];
    if (text_ends_with(name, ".lua") && mod_file(source, name, &(Error){0}))
        vm_raise(L, "require \"%s\": leave out the \".lua\"", name);
    Error error;
    const ModFile *file = module_find(L, source, name, &error);
    if (file) return file;
    const char *advice = text_ends_with(error.text, "?") ? "" : push_other_owner(L, game, name);
    vm_raise(L, "require \"%s\": %s%s", name, error.text, advice);
}

/* Its upvalues are the phase, the side stream and the birth to go back to. */
static int return_to_play(lua_State *L) {
    Game *game = game_of(L);
    set_phase(game, (Phase)lua_tointeger(L, lua_upvalueindex(1)));
    game->now.side_random.state = (uint64_t)lua_tointeger(L, lua_upvalueindex(2));
    set_next_birth(L, (uint64_t)lua_tointeger(L, lua_upvalueindex(3)));
    return 0;
}

/* "ships.small" for ships/small.lua or ships/small/init.lua. */
static const char *push_usual_name(lua_State *L, const char *path) {
    const char *ending = text_ends_with(path, "/init.lua") ? "/init.lua" : ".lua";
    return luaL_gsub(L, lua_pushlstring(L, path, strlen(path) - strlen(ending)), "/", ".");
}

/* Whenever and however a file is first required, it must give the same result and leave the game as it was. Catching
 * its error would lose the traceback and the hints. */
static void run_in_play(lua_State *L, const ModFile *file, const char *full_name) {
    Game *game = game_of(L);
    int chunk = lua_gettop(L);
    const char *called = push_usual_name(L, file->path);
    lua_pushinteger(L, game->now.phase);
    lua_pushinteger(L, (lua_Integer)game->now.side_random.state);
    lua_pushinteger(L, (lua_Integer)next_birth(L));
    push_closer(L, return_to_play, 3);
    int closer = lua_gettop(L);
    lua_toclose(L, closer);
    game->now.side_random = rng_seeded(hash_bytes(file->path, strlen(file->path)));
    set_next_birth(L, first_birth_in_late_file(full_name));
    set_phase(game, PHASE_REQUIRE);
    lua_pushvalue(L, chunk);
    run_module(L, called, full_name);
    lua_closeslot(L, closer);
}

static void push_module_called(lua_State *L, Game *game, int mod, const ModFile *file, const char *called) {
    bool in_play = game->now.phase != PHASE_LOAD;
    const GameMod *own = &game->code.mods[mod];
    ModuleSpace space = {game->code.set->mods.items[mod], own->modules, own->environment, in_play ? run_in_play : NULL};
    if (!module_push(L, &space, file, called) || !in_play) return;
    game->late_files++;
    int value = lua_gettop(L);
    notes_add_late_file(L, value, lua_pushfstring(L, "%s/%s", mod_id(game, mod), file->path));
    lua_settop(L, value);
}

void push_module(lua_State *L, Game *game, int mod, const ModFile *file) {
    push_module_called(L, game, mod, file, NULL);
}

void require_late_file(lua_State *L, const char *file) {
    Game *game = game_of(L);
    int top = lua_gettop(L), mod = mod_of_file(game, file);
    const char *path = strchr(file, '/');
    bool is_source = mod >= 0 && path && text_ends_with(path, ".lua");
    const ModFile *found = is_source ? mod_file(game->code.set->mods.items[mod], path + 1, &(Error){0}) : NULL;
    if (found) push_module(L, game, mod, found);
    lua_settop(L, top);
}

/* As in `require "string"`. A mod's own file of that name comes first. */
static bool push_standard_library(lua_State *L, const Game *game, int mod, const char *name) {
    if (!vm_is_library(name) || module_find(L, game->code.set->mods.items[mod], name, &(Error){0})) return false;
    push_ref(L, game->code.mods[mod].environment);
    raw_field(L, -1, name);
    return true;
}

/* require(name) */
static int require_module(lua_State *L) {
    Game *game = game_of(L);
    const char *name = check_string(L, 1, "require: the name");
    int mod = check_source_mod(L, game, calling_mod(L), &name, vm_push_place(L));
    if (!push_standard_library(L, game, mod, name))
        push_module_called(L, game, mod, check_module_file(L, game, mod, name), name);
    return 1;
}

void modules_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"require", require_module}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}

const ModFile *check_asset(lua_State *L, int mod, const char *name) {
    Game *game = game_of(L);
    int top = lua_gettop(L);
    mod = check_source_mod(L, game, mod, &name, vm_push_place(L));
    Error error;
    const ModFile *file = mod_file(game->code.set->mods.items[mod], name, &error);
    if (!file) vm_raise(L, "%s", error.text);
    lua_settop(L, top);
    if (game->now.phase == PHASE_LOAD || !game_has_read(game, file)) ARRAY_PUSH(game->code.assets, file);
    return file;
}

void check_asset_exists(lua_State *L, const char *stored) { check_asset(L, game_of(L)->now.loading_mod, stored); }

const ModFile *read_asset(lua_State *L, const char *stored) {
    return check_asset(L, MAX_OF(owner_of(game_of(L), stored), 0), stored);
}

void refuse_asset(lua_State *L, const Definition *definition, const char *noun, const char *field, const char *stored,
                  const Error *error) {
    int mod_length = (int)strcspn(stored, ":");
    vm_raise_at(L, definition_place(definition, field), "%s '%s' cannot use %.*s/%s: %s", noun, definition->name,
                mod_length, stored, stored + mod_length + (stored[mod_length] == ':'), error->text);
}

const char *game_source(const Game *game, const char *file, size_t *size) {
    ARRAY_EACH (item, game->code.set->mods) {
        const char *id = (*item)->manifest.id;
        if (!text_starts_with(file, id) || file[strlen(id)] != '/') continue;
        const ModFile *found = mod_file(*item, file + strlen(id) + 1, &(Error){0});
        if (!found) return NULL;
        *size = found->size;
        return (const char *)found->data;
    }
    return NULL;
}
