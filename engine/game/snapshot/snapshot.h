/* What writing, restoring and migrating share. All but memo_write_tunables may raise. */
#pragma once

#include "game/bind/entities.h"

_Noreturn void refuse_damaged(lua_State *L);

void memo_compile(lua_State *L, Game *game);
void memo_write_tunables(Game *game);
void migrate_state(lua_State *L, Game *game, Reader code_memo);
bool tunables_changed_the_code(const Game *game, Reader tunable_memo); /* One that was read while loading differs. */
void emit_changed_tunables(lua_State *L, Game *game, Reader tunable_memo);

/* variables.c */
void write_console_variables(lua_State *L, const Game *game, Codec *codec, Bytes *out);
void read_console_variables(lua_State *L, const Game *game, Codec *codec, Reader *in);
