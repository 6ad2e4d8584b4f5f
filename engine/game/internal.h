/* What the files behind game.h share with each other. Functions that take a lua_State may raise. */
#pragma once

#include "game/binding.h"
#include "sim/collision/contacts.h"

enum { MAX_NESTING = 64, MAX_TIMER_ARGUMENTS = 32, NAME_SIZE = 256 };

typedef struct {
    int tunable, mod;
    size_t origin_count; /* How many it had when it was read. */
    double value;
} TunableRead;

/* What is needed only while loading. */
struct Loader {
    const Game *earlier_pass; /* Knows the final value of each tunable, when the first pass read one too early. */
    int rule_parts;           /* A registry reference: for each rule, its innermost function and then its wraps. */
    int groups;               /* A registry reference: for each group of tunables, the table that mods hold. */
    ARRAY(TunableRead) reads;
    int handler_count;
    Bytes printed; /* Held back until the pass turns out to be the last. */
};

/* phases.c */
void set_phase(Game *game, Phase phase);
bool run_guarded(Game *game, void (*body)(lua_State *, void *), void *context, double budget, VmFailure *failure);
void call_for_mod(lua_State *L, Game *game, int mod, int arguments, int results); /* lua_call, timed if profiling. */
int running_mod(lua_State *L, const Game *game); /* Whose file the innermost Lua function is in. */
int new_table_ref(lua_State *L);
void *push_object(lua_State *L, ObjectKind kind, uint64_t id, size_t size, int user_values); /* Zeroed. */
void push_locked_metatable(lua_State *L, const char *name, const luaL_Reg *metamethods);

/* naming.c */
const char *qualify(const Game *game, const char *name, int mod, char buffer[static NAME_SIZE]);
int owner_of(const Game *game, const char *full_name); /* The mod before the colon; -1 when not loaded. */
int find_definition(const Game *game, int kind, const char *name, int mod);
const char *describe_unknown(lua_State *L, const Game *game, int kind, const char *full_name); /* Pushes it. */
int add_definition(lua_State *L, Game *game, int kind, const char *name, int mod, const char *what);
Origin *add_origin(lua_State *L, Game *game, Definition *definition, const char *verb, int mod);
/* As a string in the source of that mod, or with -1 of all. It stops counting once it has 2. */
int count_mentions(const Game *game, int only_mod, const char *name);
NameId world_name(lua_State *L, Game *game, const char *text);

/* kinds.c */
void kinds_create(Game *game);
Schema kinds_read_schema(lua_State *L, Game *game, const char *name, int definition);
void kinds_set_schema(Game *game, const char *name, Schema schema);                    /* Adds the kind if it is new. */
int kind_index(const Game *game, const char *name);                                    /* -1 when unknown. */
void qualify_value(lua_State *L, const Game *game, const SchemaField *field, int mod); /* The one on top, in place. */
const char **keep_choices(lua_State *L, Game *game, int list, const char *what);
void kinds_fill_defaults(lua_State *L, Game *game, int kind, int table);
int check_kind(lua_State *L, int index, const char *what);
void kinds_free(Game *game);

/* definitions.c */
void definitions_bind(lua_State *L, int mod);
void definitions_check_references(lua_State *L, Game *game);

/* rules.c */
void rules_bind(lua_State *L, int mod);
int declare_rule(lua_State *L, Game *game, int name, int function, const char *what);
void rules_compile(lua_State *L, Game *game);
void rules_follow_profile(lua_State *L, const Game *game); /* Tells the wraps whether to time themselves. */
void enter_nesting(lua_State *L, const char *name);

/* events.c */
void events_create(Game *game);
void events_bind(lua_State *L, int mod);
int event_named(lua_State *L, Game *game, const char *full_name);
int check_own_event(lua_State *L, Game *game, int index, const char *what); /* One that a mod may emit. */
Handler declare_handler(lua_State *L, Game *game, int first, const char *what);
bool handler_compile(const Game *game, Handler *handler); /* False if it was removed. */
void events_compile(Game *game);
static inline bool has_handlers(const Game *game, int event) { return game->events.items[event].handlers.count > 0; }

/* contacts.c */
void contacts_bind(lua_State *L, int mod);
void contacts_compile(lua_State *L, Game *game);
void contacts_dispatch(lua_State *L, Game *game, ContactList list);
void contacts_forget(lua_State *L, Game *game); /* After a handler failed, its `hit` must not outlive it. */

/* tunables.c */
void tunables_bind(lua_State *L, int mod);
bool tunables_were_read_too_early(const Game *game);
void tunables_compile(lua_State *L, Game *game);
void run_tune(lua_State *L, Game *game, int tunable, double value, bool overridden);

/* overrides.c */
bool tunable_allows(const Tunable *tunable, double value, Error *error);
bool overrides_apply(Game *game, Overrides *overrides, Error *error); /* Those that have lapsed are taken out. */

/* mod_state.c */
void mod_state_bind(lua_State *L, int mod);
void mod_state_create(lua_State *L, GameMod *mod);
void mod_state_empty(lua_State *L, const GameMod *mod); /* Also unlocks it. */
void mod_state_reset(lua_State *L, const GameMod *mod);

/* game_table.c */
extern const char *const GAME_LIVE_FIELDS[]; /* Worked out as they are read. NULL ends them. */
void push_game_table(lua_State *L, int mod);
Field field_for_view(const FieldDef *def, Vec2 view);

/* modules.c */
void modules_bind(lua_State *L, int mod);                  /* Adds `require` to the environment on top of the stack. */
void check_asset_exists(lua_State *L, const char *stored); /* And that the mod now loading may read it. */

/* actions.c */
extern const Schema ACTION_SCHEMA;
void actions_bind(lua_State *L, int mod);
void actions_compile(lua_State *L, Game *game);
void actions_free(Game *game);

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

/* tick.c */
void start_new_mods(lua_State *L, Game *game);
bool follow_view(Game *game); /* Fits the field to the view. True if its size changed. */

/* restore.c */
_Noreturn void refuse_damaged(lua_State *L);

/* migrate.c */
void memo_compile(lua_State *L, Game *game);
void memo_write_tunables(Game *game);
void migrate_state(lua_State *L, Game *game, Reader code_memo);
bool tunables_changed_the_code(const Game *game, Reader tunable_memo); /* One that was read while loading differs. */
void emit_changed_tunables(lua_State *L, Game *game, Reader tunable_memo);
