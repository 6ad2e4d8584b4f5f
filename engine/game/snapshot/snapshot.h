/* What writing, restoring and migrating share. All but memo_write_tunables may raise. */
#pragma once

#include "game/bind/entities.h"

enum { SNAPSHOT_HAS_POINTER = 1, SNAPSHOT_HAS_ADDITIONS = 2 };

/* The value being written, for an error about it. `owner` may be NULL. */
typedef struct {
    const char *place, *root, *owner;
} Subject;
const char *describe_subject(lua_State *L, void *subject);

_Noreturn void refuse_damaged(lua_State *L);

void memo_compile(lua_State *L, Game *game);
void memo_write_tunables(Game *game);
void migrate_state(lua_State *L, Game *game, Reader code_memo);
bool tunables_changed_the_code(const Game *game, Reader tunable_memo); /* One that was read while loading differs. */
void emit_changed_tunables(lua_State *L, Game *game, Reader tunable_memo);

/* additions.c */
void additions_clear(Game *game);
size_t additions_write(const Game *game, Bytes *out); /* Gives the end of those that a tick can read. */
void additions_read(Game *game, Reader *in);

/* roots.c */
void roots_write(lua_State *L, const Game *game, Codec *codec, Bytes *out, Subject *subject);
void roots_read(lua_State *L, Game *game, Codec *codec, Reader *in);

/* variables.c */
void write_console_variables(lua_State *L, const Game *game, Codec *codec, Bytes *out);
void read_console_variables(lua_State *L, const Game *game, Codec *codec, Reader *in);
