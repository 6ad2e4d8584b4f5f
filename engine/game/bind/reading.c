/* game.read, game.files and game.file_name */
#include "game/bind/bind.h"
#include "os/encoding.h"

static const char *const FORMS[] = {"text", "bytes", NULL};

/* Only UTF-16 is text and holds zeros. */
static bool is_text(const ModFile *file) {
    const char *start = (const char *)file->data;
    return !memchr(start, 0, file->size) || text_starts_with(start, "\xff\xfe") || text_starts_with(start, "\xfe\xff");
}

static void push_content(lua_State *L, Game *game, const ModFile *file, bool as_text) {
    if (!as_text || !is_text(file)) {
        lua_pushlstring(L, (const char *)file->data, file->size);
        return;
    }
    Bytes *text = &game->handles.text_read;
    text_as_saved(file->data, file->size, text);
    lua_pushlstring(L, (const char *)text->items, text->count);
    ARRAY_FREE(*text);
}

static Game *game_for_reading(lua_State *L, const char *what) {
    if (game_of(L)->now.phase == PHASE_DRAW)
        vm_raise(L,
                 "%s cannot be used while drawing, since a replay would lack the file: read it while loading "
                 "or in a tick",
                 what);
    return game_of(L);
}

/* game.read(path, [form]) */
static int api_read(lua_State *L) {
    Game *game = game_for_reading(L, "game.read");
    const char *path = check_string(L, 1, "game.read: the path");
    bool as_text = lua_isnoneornil(L, 2) || check_choice(L, 2, "game.read: the form", FORMS) == 0;
    push_content(L, game, check_asset(L, calling_mod(L), path), as_text);
    return 1;
}

/* game.files(folder). Each counts as read, or a replay would list fewer. */
static int api_files(lua_State *L) {
    Game *game = game_for_reading(L, "game.files");
    const char *given = check_string(L, 1, "game.files: the folder"), *folder = given;
    const Mod *mod = game->code.set->mods.items[check_source_mod(L, game, calling_mod(L), &folder, vm_push_place(L))];
    if (!*folder) vm_raise(L, "game.files: name a folder, such as \"levels\"");
    const char *owner = lua_pushlstring(L, given, folder - given);
    const char *start = lua_pushfstring(L, "%s%s", folder, text_ends_with(folder, "/") ? "" : "/");
    lua_newtable(L);
    for (const ModFile *file = mod->files; file < mod->files + mod->file_count; file++) {
        if (!text_starts_with(file->path, start) || strstr(file->path, "/.")) continue;
        vm_check_budget(L);
        check_asset(L, calling_mod(L), lua_pushfstring(L, "%s%s", owner, file->path));
        append(L);
    }
    return 1;
}

/* A replay carries only the files that were read, so no other may be looked at. */
static bool holds_text(lua_State *L, Game *game, const ModFile *file) {
    if (!game_has_read(game, file) || !is_text(file)) return false;
    vm_check_budget(L);
    push_content(L, game, file, true);
    bool same = lua_rawequal(L, 1, -1);
    lua_pop(L, 1);
    return same;
}

/* game.file_name(text) */
static int api_file_name(lua_State *L) {
    Game *game = game_of(L);
    check_type(L, 1, "game.file_name: the text", LUA_TSTRING);
    ARRAY_EACH (mod, game->code.set->mods) {
        for (const ModFile *file = (*mod)->files; file < (*mod)->files + (*mod)->file_count; file++) {
            if (!holds_text(L, game, file)) continue;
            vm_know_data_file(L, lua_pushfstring(L, "%s/%s", (*mod)->manifest.id, file->path));
            return 1;
        }
    }
    lua_pushnil(L);
    return 1;
}

void reading_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"read", api_read}, {"files", api_files}, {"file_name", api_file_name}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}
