/* What the files behind the `game` table share with the rest of game/. Functions that take a lua_State may raise. */
#pragma once

#include "game/declare/declare.h"
#include "sim/collision/contacts.h"

/* game_table.c */
extern const char *const GAME_LIVE_FIELDS[]; /* Worked out as they are read. NULL ends them. */
void push_game_table(lua_State *L, int mod);
Field field_for_view(const FieldDef *def, Vec2 view);

/* mod_state.c */
void mod_state_bind(lua_State *L, int mod);
void mod_state_create(lua_State *L, GameMod *mod);
void mod_state_empty(lua_State *L, const GameMod *mod); /* Also unlocks it. */
void mod_state_reset(lua_State *L, const GameMod *mod);

/* contacts.c */
void contacts_bind(lua_State *L, int mod);
void contacts_compile(lua_State *L, Game *game);
void contacts_dispatch(lua_State *L, Game *game, ContactList list);
void contacts_forget(lua_State *L, Game *game); /* After a handler failed, its `hit` must not outlive it. */

/* timers.c */
void timers_bind(lua_State *L, int mod);
void timers_fire(lua_State *L, Game *game);
void timers_tidy(lua_State *L, Game *game); /* Leaves only those that will fire in the queue, in order. */
void timers_drop_unheard(lua_State *L, Game *game, const char *mod); /* Of its events that have no handler. */
void timers_clear(lua_State *L, Game *game);
void push_new_timer(lua_State *L, Game *game, Timer timer);
int push_timer_arguments(lua_State *L, int timer);            /* Returns how many. */
void set_timer_arguments(lua_State *L, int timer, int count); /* Pops them. */
void push_finished_timer(lua_State *L, uint64_t id);
bool push_pending_timer(lua_State *L, const Game *game, uint64_t id); /* Or nil. */

/* queries.c */
void queries_bind(lua_State *L, int mod);
void warn_of_unknown_tag(Game *game, NameId tag, int mod, const char *place);

/* input.c and effects.c */
void input_bind(lua_State *L, int mod);
int check_player(lua_State *L, int index); /* From 0. Left out, it is the first. */
void effects_bind(lua_State *L, int mod);

/* ../tick.c */
void start_new_mods(lua_State *L, Game *game);
bool follow_view(Game *game);             /* Fits the field to the view. True if its size changed. */
void run_clear(lua_State *L, Game *game); /* Takes away every entity and timer, with no events. */
