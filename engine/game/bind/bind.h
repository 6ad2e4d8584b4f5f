/* What the files behind the `game` table share with the rest of game/. Functions that take a lua_State may raise. */
#pragma once

#include "game/declare/declare.h"
#include "sim/collision/contacts.h"

/* game_table.c */
extern const char *const GAME_LIVE_FIELDS[]; /* Worked out as they are read. NULL ends them. */
void push_game_table(lua_State *L, int mod);

/* field.c */
extern const char *const EDGE_NAMES[]; /* By Edges. NULL ends them. */
void field_bind(lua_State *L, int mod);
Vec2 extent_in_window(const Extent *extent, Vec2 window);
Field field_for_view(const FieldDef *def, Vec2 window);
Vec2 view_size_in(const FieldDef *def, Vec2 window);

/* course.c, camera.c and reading.c */
void course_bind(lua_State *L, int mod);
void camera_bind(lua_State *L, int mod);
void reading_bind(lua_State *L, int mod);

/* ghost.c */
void ghost_bind(lua_State *L, int mod);
void ghost_name_report(lua_State *L, Game *game, int options); /* From those of game.about. */

/* mod_data.c */
void mod_data_bind(lua_State *L, int mod);
void mod_data_create(lua_State *L, ModData *data);
void mod_data_declare(lua_State *L, ModData *data, const char *call); /* As game.state does. Pushes the table. */
void mod_data_empty(lua_State *L, const ModData *data);               /* Also unlocks it. */
void mod_data_reset(lua_State *L, const ModData *data);

/* profile.c */
void profile_bind(lua_State *L, int mod);
void profiles_start(lua_State *L, Game *game, const Profiles *stored);
void profile_fill_in(lua_State *L, const ModData *profile);          /* With the first values that it lacks. */
const char *profile_push_text(lua_State *L, const ModData *profile); /* Raises if it cannot be kept. */

/* scratch.c */
void scratch_bind(lua_State *L, int mod);
void scratch_take_out(lua_State *L, Game *game); /* For a frame. */
void scratch_put_away(lua_State *L, Game *game);
void scratch_forget(Game *game);

/* modifiers.c */
enum { MAX_MODIFIERS = 1024, MAX_HOLDS = 64 };
void modifiers_bind(lua_State *L, int mod);
void modifiers_set(Game *game, Modifier modifier); /* Copies its label. */
double modified_value(const Game *game, int tunable, int player);
const char *check_label(lua_State *L, int index, const char *what, char buffer[NAME_SIZE]); /* As "mod:label". */
bool modifiers_apply(lua_State *L, Game *game, int tunable); /* True if what mods read has changed. */
void modifiers_apply_all(lua_State *L, Game *game);
void modifiers_free(Game *game);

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
NameId check_tag(lua_State *L, Game *game, int index, const char *what);
Vec2 check_place(lua_State *L, int index, const char *what); /* An entity, or a table with x and y. */

/* crowds.c */
void crowds_bind(lua_State *L, int mod);

/* input.c and effects.c */
void input_bind(lua_State *L, int mod);
int check_player(lua_State *L, int index); /* From 0. Left out, it is the first. */
void effects_bind(lua_State *L, int mod);
void notices_bind(lua_State *L, int mod);

/* ../tick.c */
void start_new_mods(lua_State *L, Game *game);
bool follow_view(Game *game);             /* Fits the field and the view to the window. True if a size changed. */
void run_clear(lua_State *L, Game *game); /* Takes away every entity and timer, with no events. */
