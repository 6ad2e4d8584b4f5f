/* What the files that declare share with the rest of game/. Functions that take a lua_State may raise. */
#pragma once

#include "game/internal.h"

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
    Track *draft_track; /* The last to be read. */
    const char *title_music_place;
};

/* naming.c */
const char *qualify(const Game *game, const char *name, int mod, char buffer[static NAME_SIZE]);
int owner_of(const Game *game, const char *full_name); /* The mod before the colon; -1 when not loaded. */
/* The index of the definition that the string at `index` names, as `mod` would mean it. It may have been removed. */
int check_definition(lua_State *L, int index, int kind, int mod, const char *what);
const char *definition_place(const Definition *definition, const char *field); /* Where that field got its value. */
const char *name_to_declare(Game *game, int kind, const char *name, int mod, char buffer[static NAME_SIZE]);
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
void rules_follow_timing(lua_State *L, const Game *game); /* Tells the wraps whether to time themselves. */
void enter_nesting(lua_State *L, const char *name);

/* events.c */
void events_create(Game *game);
void events_bind(lua_State *L, int mod);
int event_named(lua_State *L, Game *game, const char *full_name);
int check_own_event(lua_State *L, Game *game, int index, const char *what); /* One that a mod may emit. */
Handler declare_handler(lua_State *L, Game *game, int first, const char *what);
bool handler_compile(const Game *game, Handler *handler);        /* False if it was removed. */
void emit_event(lua_State *L, Game *game, int event, int count); /* With that many values, which it pops. */
void events_compile(Game *game);
static inline bool has_handlers(const Game *game, int event) {
    return game->code.events.items[event].handlers.count > 0;
}

/* tunables.c */
void tunables_bind(lua_State *L, int mod);
bool tunables_were_read_too_early(const Game *game);
double check_tunable_value(lua_State *L, int index, const Tunable *tunable);
void tunables_compile(lua_State *L, Game *game);
void tunable_publish(lua_State *L, const Game *game, int tunable); /* Its modified value, to its group. */
void run_tune(lua_State *L, Game *game, int tunable, double value, bool overridden);

/* overrides.c */
int tunable_find(const Game *game, const char *name, Error *error); /* -1, with the nearest name, when unknown. */
bool tunable_allows(const Tunable *tunable, double value, Error *error);
bool overrides_apply(Game *game, Overrides *overrides, Error *error); /* Those that have lapsed are taken out. */

/* modules.c */
void modules_bind(lua_State *L, int mod); /* Adds `require` to the environment on top of the stack. */
void push_module(lua_State *L, Game *game, int mod, const ModFile *file); /* What `require` gives. */
void require_late_file(lua_State *L, const char *file);                   /* "mod/path.lua", if there still is one. */
/* The mod that a name such as "lib:steer" or "rocks" is in. Moves `name` past the colon. */
int check_source_mod(lua_State *L, const Game *game, int mod, const char **name, const char *place);
const ModFile *read_asset(lua_State *L, const char *stored); /* Of a VALUE_FILE, noted so that replays carry it. */
const ModFile *check_asset(lua_State *L, int mod, const char *name); /* The same, as that mod names it. */
void check_asset_exists(lua_State *L, const char *stored);           /* And that the mod now loading may read it. */
_Noreturn void refuse_asset(lua_State *L, const Definition *definition, const char *noun, const char *field,
                            const char *stored, const Error *error); /* Blames the line that gave `field`. */

/* fonts.c */
extern const Schema FONT_SCHEMA;
void fonts_compile(lua_State *L, Game *game);
void fonts_free(Game *game);
const Typeface *check_font(lua_State *L, int mod, const char *what); /* Named on top. NULL if it was removed. */

/* actions.c */
extern const Schema ACTION_SCHEMA;
void actions_compile(lua_State *L, Game *game);
void actions_free(Game *game);

/* particles.c, images.c and sounds.c */
extern const Schema PARTICLES_SCHEMA, IMAGE_SCHEMA, SOUND_SCHEMA;
void effects_compile(lua_State *L, Game *game);
void pictures_compile(lua_State *L, Game *game);
void sounds_compile(lua_State *L, Game *game);
void images_bind(lua_State *L, int mod);
Shape *picture_mask(Game *game, int image); /* Its opaque pixels, borrowed from the Game. NULL if it was removed. */
const Picture *picture_of_look(Game *game, const Look *look); /* NULL if it has none, or that was removed. */
