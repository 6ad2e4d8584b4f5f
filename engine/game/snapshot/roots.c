/* The tables that mods hold, which are filled rather than made: first their names, so that the data may refer to any,
 * and then what each holds. A state is named by its mod's id, and a profile by that and PROFILE_MARK. */
#include "game/snapshot/snapshot.h"

#define PROFILE_MARK ":profile"

typedef enum { ROOT_NAME = 1, ROOT_TABLE, ROOT_PLACE, ROOT_PARTS = ROOT_PLACE } RootPart;

/* Pops the table. */
static void list_root(lua_State *L, int roots, const char *id, const char *mark, const char *place) {
    lua_Integer last = (lua_Integer)lua_rawlen(L, roots);
    lua_pushfstring(L, "%s%s", id, mark);
    lua_rawseti(L, roots, last + ROOT_NAME);
    lua_rawseti(L, roots, last + ROOT_TABLE);
    lua_pushstring(L, place ? place : id);
    lua_rawseti(L, roots, last + ROOT_PLACE);
}

/* A profile that could not be kept must fail now, while a rewind can still mend it. */
static int push_roots(lua_State *L, const Game *game) {
    lua_newtable(L);
    int roots = lua_gettop(L), absent = roots + 1, walk = roots + 2;
    for (int mod = 0; mod < mod_count(game); mod++) {
        const GameMod *own = &game->code.mods[mod];
        push_ref(L, own->state.table);
        list_root(L, roots, mod_id(game, mod), "", own->state.place);
        if (!game_has_profile(game, mod)) continue;
        push_ref(L, own->profile.table);
        list_root(L, roots, mod_id(game, mod), PROFILE_MARK, own->profile.place);
        profile_push_text(L, &own->profile);
        lua_settop(L, roots);
    }
    push_ref(L, game->handles.absent_profiles);
    for (push_walk(L, absent); walk_on(L, absent, walk);) list_root(L, roots, lua_tostring(L, -2), PROFILE_MARK, NULL);
    lua_settop(L, roots);
    return roots;
}

static bool is_blank(lua_State *L, int table) {
    int top = lua_gettop(L);
    lua_pushnil(L);
    bool blank = !lua_next(L, table) && !lua_getmetatable(L, table);
    lua_settop(L, top);
    return blank;
}

/* They are then at `roots` plus each RootPart. */
static void push_parts(lua_State *L, int roots, lua_Integer root) {
    lua_settop(L, roots);
    for (int part = 1; part <= ROOT_PARTS; part++) lua_rawgeti(L, roots, root * ROOT_PARTS + part);
}

void roots_write(lua_State *L, const Game *game, Codec *codec, Bytes *out, Subject *subject) {
    int roots = push_roots(L, game);
    lua_Integer count = (lua_Integer)lua_rawlen(L, roots) / ROOT_PARTS;
    bytes_put_varint(out, count);
    for (lua_Integer i = 0; i < count; i++) {
        push_parts(L, roots, i);
        bytes_put_string(out, lua_tostring(L, roots + ROOT_NAME));
        codec_announce(L, codec, roots + ROOT_TABLE);
    }
    for (lua_Integer i = 0; i < count; i++) {
        push_parts(L, roots, i);
        bool blank = is_blank(L, roots + ROOT_TABLE); /* Left out, so that a mod which keeps nothing changes no hash. */
        bytes_put_u8(out, !blank);
        bool is_profile = text_ends_with(lua_tostring(L, roots + ROOT_NAME), PROFILE_MARK);
        *subject = (Subject){lua_tostring(L, roots + ROOT_PLACE), .root = is_profile ? "profile" : "state"};
        if (!blank) codec_write_contents(L, codec, roots + ROOT_TABLE);
    }
    lua_settop(L, roots - 1);
}

/* A profile whose mod has gone stays in the game, so that it is whole if the mod comes back. */
static void push_profile_table(lua_State *L, Game *game, const char *name, bool *has_profile) {
    const char *id = lua_pushlstring(L, name, strlen(name) - strlen(PROFILE_MARK));
    int mod = mod_set_index(game->code.set, id);
    if (mod >= 0 && game_has_profile(game, mod)) {
        has_profile[mod] = true;
        push_ref(L, game->code.mods[mod].profile.table);
    } else {
        push_ref(L, game->handles.absent_profiles);
        lua_newtable(L);
        lua_pushvalue(L, -1);
        set_raw_field(L, -3, id);
    }
}

static void push_state_table(lua_State *L, Game *game, const char *id) {
    int mod = mod_set_index(game->code.set, id);
    if (mod < 0) {
        lua_newtable(L);
        return;
    }
    if (game->code.mods[mod].started) refuse_damaged(L);
    game->code.mods[mod].started = true;
    push_ref(L, game->code.mods[mod].state.table);
}

void roots_read(lua_State *L, Game *game, Codec *codec, Reader *in) {
    bool has_profile[MOD_SET_MAX] = {0};
    for (GameMod *mod = game->code.mods; mod < game->code.mods + mod_count(game); mod++) {
        mod_data_empty(L, &mod->state);
        mod_data_empty(L, &mod->profile);
        mod->started = false;
    }
    push_ref(L, game->handles.absent_profiles);
    table_clear(L, -1);
    lua_newtable(L);
    int roots = lua_gettop(L);
    lua_Integer count = (lua_Integer)reader_count(in);
    for (lua_Integer i = 1; i <= count && !in->failed; i++) {
        const char *name = reader_string(in);
        if (text_ends_with(name, PROFILE_MARK)) push_profile_table(L, game, name, has_profile);
        else push_state_table(L, game, name);
        codec_announce(L, codec, -1);
        lua_rawseti(L, roots, i);
        lua_settop(L, roots);
    }
    for (lua_Integer i = 1; i <= count && !in->failed; i++) {
        lua_rawgeti(L, roots, i);
        if (reader_u8(in)) codec_read_contents(L, codec, roots + 1);
        lua_pop(L, 1);
    }
    lua_pop(L, 2);
    for (int mod = 0; mod < mod_count(game); mod++) {
        if (!game->code.mods[mod].started) mod_data_reset(L, &game->code.mods[mod].state);
        if (!has_profile[mod]) mod_data_reset(L, &game->code.mods[mod].profile);
    }
}
