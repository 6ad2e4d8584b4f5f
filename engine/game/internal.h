/* What the files behind api.h share with each other. Functions that take a lua_State may raise. */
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
    const Api *earlier_pass; /* Knows the final value of each tunable, when the first pass read one too early. */
    int rule_parts;          /* A registry reference: for each rule, its innermost function and then its wraps. */
    int groups;              /* A registry reference: for each group of tunables, the table that mods hold. */
    ARRAY(TunableRead) reads;
    int handler_count;
    Bytes printed; /* Held back until the pass turns out to be the last. */
};

/* phases.c */
void api_set_phase(Api *api, Phase phase);
bool api_guarded(Api *api, void (*body)(lua_State *, void *), void *context, double budget, VmFailure *failure);
void call_for_mod(lua_State *L, Api *api, int mod, int arguments, int results); /* lua_call, timed if profiling. */
int running_mod(lua_State *L, const Api *api); /* Whose file the innermost Lua function is in. */
int new_table_ref(lua_State *L);
void *push_object(lua_State *L, ObjectKind kind, uint64_t id, size_t size, int user_values); /* Zeroed. */
void push_locked_metatable(lua_State *L, const char *name, const luaL_Reg *metamethods);

/* naming.c */
const char *qualify(const Api *api, const char *name, int mod, char buffer[static NAME_SIZE]);
int owner_of(const Api *api, const char *full_name); /* The mod before the colon; -1 when not loaded. */
int find_definition(const Api *api, int kind, const char *name, int mod);
const char *describe_unknown(lua_State *L, const Api *api, int kind, const char *full_name); /* Pushes it. */
int add_definition(lua_State *L, Api *api, int kind, const char *name, int mod, const char *what);
Origin *add_origin(lua_State *L, Api *api, Definition *definition, const char *verb, int mod);
/* As a string in the source of that mod, or with -1 of all. It stops counting once it has 2. */
int count_mentions(const Api *api, int only_mod, const char *name);
NameId world_name(lua_State *L, Api *api, const char *text);

/* kinds.c */
void kinds_create(Api *api);
Schema kinds_read_schema(lua_State *L, Api *api, const char *name, int definition);
void kinds_set_schema(Api *api, const char *name, Schema schema);                    /* Adds the kind if it is new. */
int kind_index(const Api *api, const char *name);                                    /* -1 when unknown. */
void qualify_value(lua_State *L, const Api *api, const SchemaField *field, int mod); /* The one on top, in place. */
const char **keep_choices(lua_State *L, Api *api, int list, const char *what);
void kinds_fill_defaults(lua_State *L, Api *api, int kind, int table);
int check_kind(lua_State *L, int index, const char *what);
void kinds_free(Api *api);

/* definitions.c */
void definitions_bind(lua_State *L, int mod);
void definitions_check_references(lua_State *L, Api *api);

/* rules.c */
void rules_bind(lua_State *L, int mod);
int declare_rule(lua_State *L, Api *api, int name, int function, const char *what);
void rules_compile(lua_State *L, Api *api);
void rules_follow_profile(lua_State *L, const Api *api); /* Tells the wraps whether to time themselves. */
void enter_nesting(lua_State *L, const char *name);

/* events.c */
void events_create(Api *api);
void events_bind(lua_State *L, int mod);
int event_named(lua_State *L, Api *api, const char *full_name);
int check_own_event(lua_State *L, Api *api, int index, const char *what); /* One that a mod may emit. */
Handler declare_handler(lua_State *L, Api *api, int first, const char *what);
bool handler_compile(const Api *api, Handler *handler); /* False if it was removed. */
void events_compile(Api *api);
static inline bool has_handlers(const Api *api, int event) { return api->events.items[event].handlers.count > 0; }

/* contacts.c */
void contacts_bind(lua_State *L, int mod);
void contacts_compile(lua_State *L, Api *api);
void contacts_dispatch(lua_State *L, Api *api, ContactList list);
void contacts_forget(lua_State *L, Api *api); /* After a handler failed, its `hit` must not outlive it. */

/* tunables.c */
void tunables_bind(lua_State *L, int mod);
bool tunables_were_read_too_early(const Api *api);
void tunables_compile(lua_State *L, Api *api);
void run_tune(lua_State *L, Api *api, int tunable, double value, bool overridden);

/* overrides.c */
bool tunable_allows(const Tunable *tunable, double value, Error *error);
bool overrides_apply(Api *api, Overrides *overrides, Error *error); /* Those that have lapsed are taken out. */

/* mod_state.c */
void mod_state_bind(lua_State *L, int mod);
void mod_state_create(lua_State *L, ApiMod *mod);
void mod_state_empty(lua_State *L, const ApiMod *mod); /* Also unlocks it. */
void mod_state_reset(lua_State *L, const ApiMod *mod);

/* game_table.c */
extern const char *const GAME_LIVE_FIELDS[]; /* Worked out as they are read. NULL ends them. */
void push_game_table(lua_State *L, int mod);
Field field_for_view(const FieldRule *rule, Vec2 view);

/* modules.c */
void modules_bind(lua_State *L, int mod);                  /* Adds `require` to the environment on top of the stack. */
void check_asset_exists(lua_State *L, const char *stored); /* And that the mod now loading may read it. */

/* actions.c */
extern const Schema ACTION_SCHEMA;
void actions_bind(lua_State *L, int mod);
void actions_compile(lua_State *L, Api *api);
void actions_free(Api *api);

/* timers.c */
void timers_bind(lua_State *L, int mod);
void timers_fire(lua_State *L, Api *api);
void timers_tidy(lua_State *L, Api *api); /* Leaves only those that will fire in the queue, in order. */
void timers_drop_unheard(lua_State *L, Api *api, const char *mod); /* Of its events that have no handler. */
void timers_clear(lua_State *L, Api *api);
void push_new_timer(lua_State *L, Api *api, Timer timer);
int push_timer_arguments(lua_State *L, int timer);            /* Returns how many. */
void set_timer_arguments(lua_State *L, int timer, int count); /* Pops them. */
void push_finished_timer(lua_State *L, uint64_t id);
bool push_pending_timer(lua_State *L, const Api *api, uint64_t id); /* Or nil. */

/* queries.c */
void queries_bind(lua_State *L, int mod);
void warn_of_unknown_tag(Api *api, NameId tag, int mod, const char *place);

/* tick.c */
void start_new_mods(lua_State *L, Api *api);
bool follow_view(Api *api); /* Fits the field to the view. True if its size changed. */

/* restore.c */
_Noreturn void refuse_damaged(lua_State *L);

/* migrate.c */
void memo_compile(lua_State *L, Api *api);
void memo_write_tunables(Api *api);
void migrate_state(lua_State *L, Api *api, Reader code_memo);
bool tunables_changed_the_code(const Api *api, Reader tunable_memo); /* One that was read while loading differs. */
void emit_changed_tunables(lua_State *L, Api *api, Reader tunable_memo);
