/* After `data = game.first(tag).data` in the console, a restore must leave `data` on the table that it makes anew.
 * Each such global is a byte 1, its mod, its name and its value; a 0 ends them. */
#include "game/snapshot/snapshot.h"
#include "vm/code/notes.h"

static void write_variables_of(lua_State *L, const Game *game, int mod, Codec *codec, Bytes *out) {
    push_ref(L, game->code.mods[mod].environment);
    int globals = lua_gettop(L), walk = globals + 1;
    for (push_walk(L, globals); walk_on(L, globals, walk);) {
        if (lua_type(L, -2) != LUA_TSTRING || !codec_can_refer_to(L, codec, -1)) continue;
        bytes_put_u8(out, 1);
        bytes_put_string(out, mod_id(game, mod));
        bytes_put_string(out, lua_tostring(L, -2));
        codec_write(L, codec, lua_gettop(L));
    }
    lua_pop(L, 1);
}

void write_console_variables(lua_State *L, const Game *game, Codec *codec, Bytes *out) {
    for (int mod = 0; game->altered_by_console && mod < mod_count(game); mod++)
        write_variables_of(L, game, mod, codec, out);
    bytes_put_u8(out, 0);
}

/* Where the lines were never run, as after a reload, the variables are gone. */
void read_console_variables(lua_State *L, const Game *game, Codec *codec, Reader *in) {
    for (int top = lua_gettop(L); reader_u8(in); lua_settop(L, top)) {
        int mod = mod_set_index(game->code.set, reader_string(in));
        const char *name = reader_string(in);
        codec_read(L, codec);
        if (mod < 0 || !game->altered_by_console) continue;
        push_ref(L, game->code.mods[mod].environment);
        lua_insert(L, -2);
        set_raw_field(L, -2, name);
        notes_accept_globals(L, -1);
    }
}
