/* game.tunables, options, set and get. */
#include "game/snapshot/snapshot.h"
#include "vm/code/drift.h"
#include "vm/code/notes.h"

enum { FIRST_TUNABLE_FIELD = 4 };
static const SchemaField OPTION_FIELDS[] = {
    {.name = "label", .type = VALUE_STRING},
    {.name = "separate_scores", .type = VALUE_BOOLEAN},
    {.name = "step", .type = VALUE_NUMBER, .min = 1e-9, .max = WORLD_MAX_MAGNITUDE},
    {.name = "order", .type = VALUE_NUMBER},
    [FIRST_TUNABLE_FIELD] = {.name = "default", .type = VALUE_ANY, .required = true},
    {.name = "min", .type = VALUE_NUMBER},
    {.name = "max", .type = VALUE_NUMBER},
    {.name = "integer", .type = VALUE_BOOLEAN},
    {.name = "boolean", .type = VALUE_BOOLEAN},
    {.name = "choices", .type = VALUE_STRINGS},
    {.name = "choice", .type = VALUE_STRINGS},
    {.name = "help", .type = VALUE_STRING},
    {0},
};

static void push_value(lua_State *L, const Tunable *tunable, double value) {
    if (tunable->type == TUNABLE_BOOLEAN) lua_pushboolean(L, value != 0);
    else if (tunable->type == TUNABLE_CHOICE) lua_pushstring(L, tunable->choices[(int)value]);
    else push_tidy_number(L, value);
}

double check_tunable_value(lua_State *L, int index, const Tunable *tunable) {
    if (tunable->type == TUNABLE_BOOLEAN) return check_boolean(L, index, tunable->name);
    if (tunable->type == TUNABLE_CHOICE) return check_choice(L, index, tunable->name, tunable->choices);
    double value = check_number(L, index, tunable->name, ANY_NUMBER) + 0.0; /* Never -0. */
    Error error;
    if (!tunable_allows(tunable, value, &error)) vm_raise(L, "%s", error.text);
    return value;
}

static bool sets_it_later(const Game *game, int tunable, int mod, size_t origin_count) {
    const Origins *origins = &definition_at(game, KIND_TUNABLE, tunable)->origins;
    for (size_t i = origin_count; i < origins->count; i++)
        if (origins->items[i].mod == mod && origins->items[i].value) return true;
    return false;
}

/* What is read while loading must be the final value, though later mods have yet to set it. So the read is noted, and
 * if it turns out wrong, loading runs again knowing better. A mod that goes on to set it is building on what came
 * before. */
static double read_while_loading(Game *game, int index) {
    Tunable *tunable = &game->code.tunables.items[index];
    TunableRead read = {index, game->now.loading_mod, definition_at(game, KIND_TUNABLE, index)->origins.count,
                        tunable->from_files};
    const Game *earlier = game->now.loader->earlier_pass;
    int known = earlier ? game_find(earlier, KIND_TUNABLE, tunable->name) : -1;
    if (known >= 0 && !sets_it_later(earlier, known, read.mod, read.origin_count)) {
        const Tunable *final = &earlier->code.tunables.items[known];
        char buffer[32];
        Error ignored;
        tunable_parse(tunable, tunable_text(final, final->value, buffer), &read.value, &ignored);
    }
    tunable->read_while_loading = true;
    ARRAY_EACH (known_read, game->now.loader->reads)
        if (known_read->tunable == index && known_read->mod == read.mod &&
            known_read->origin_count == read.origin_count)
            return read.value;
    ARRAY_PUSH(game->now.loader->reads, read);
    return read.value;
}

bool tunables_were_read_too_early(const Game *game) {
    ARRAY_EACH (read, game->now.loader->reads)
        if (read->value != game->code.tunables.items[read->tunable].value &&
            !sets_it_later(game, read->tunable, read->mod, read->origin_count))
            return true;
    return false;
}

static int push_current(lua_State *L, Game *game, int index) {
    const Tunable *tunable = &game->code.tunables.items[index];
    push_value(L, tunable, game->now.loading_mod >= 0 ? read_while_loading(game, index) : tunable->modified);
    return 1;
}

/* The metamethods of a group's table have the group's name as their upvalue. */
static const char *push_member_name(lua_State *L) {
    const char *key = check_string(L, 2, "a tunable's name");
    return lua_pushfstring(L, "%s.%s", lua_tostring(L, lua_upvalueindex(1)), key);
}

static int group_index(lua_State *L) {
    Error error;
    int index = tunable_find(game_of(L), push_member_name(L), &error);
    if (index < 0) vm_raise(L, "%s", error.text);
    return push_current(L, game_of(L), index);
}

static int group_new_index(lua_State *L) {
    vm_raise(L,
             "a tunable cannot be assigned: use game.set(\"%s\", ...) while loading, or keep the value in game.state",
             push_member_name(L));
}

static int group_next(lua_State *L) {
    Game *game = game_of(L);
    const char *group = lua_tostring(L, lua_upvalueindex(1));
    size_t size = strlen(group);
    int index = lua_isnoneornil(L, 2) ? 0 : game_find(game, KIND_TUNABLE, push_member_name(L)) + 1;
    for (; index < (int)game->code.tunables.count; index++) {
        const char *name = game->code.tunables.items[index].name;
        if (strrchr(name, '.') != name + size || strncmp(name, group, size) != 0) continue;
        lua_pushstring(L, name + size + 1);
        return 1 + push_current(L, game, index);
    }
    return 0;
}

static int group_pairs(lua_State *L) {
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_pushcclosure(L, group_next, 1);
    return 1;
}

/* A group's table stays empty. While loading, its __index notes each read; in play it is a table of the values. */
static void push_group(lua_State *L, Game *game, const char *group) {
    static const luaL_Reg METAMETHODS[] = {
        {"__index", group_index}, {"__newindex", group_new_index}, {"__pairs", group_pairs}, {0}};
    push_ref(L, game->now.loader->groups);
    if (raw_field(L, -1, group) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_newtable(L);
        lua_pushstring(L, group);
        luaL_setfuncs(L, METAMETHODS, 1);
        lua_pushliteral(L, "tunables");
        lua_setfield(L, -2, "__metatable");
        notes_leave_out(L, -1);
        lua_setmetatable(L, -2);
        lua_pushvalue(L, -1);
        set_raw_field(L, -3, group);
    }
    lua_remove(L, -2);
}

static void read_option(lua_State *L, Game *game, int table, const char *what, Tunable *option) {
    if (isinf(option->max - option->min))
        vm_raise(L, "%s: a number that the player chooses needs 'min' and 'max'", what);
    option->is_option = true;
    option->label = keep_text(game, field_string(L, table, "label", strrchr(option->name, '.') + 1));
    option->separate_scores = field_boolean(L, table, "separate_scores", false);
    option->order = field_number(L, table, "order", 0);
    option->step =
        field_number(L, table, "step", option->type == TUNABLE_NUMBER ? (option->max - option->min) / 10 : 1);
    if (option->type != TUNABLE_NUMBER) option->step = ceil(option->step);
}

static Tunable read_tunable(lua_State *L, Game *game, int table, const char *name, bool is_option) {
    const char *what = lua_pushfstring(L, "%s '%s'", is_option ? "option" : "tunable", name);
    if (!lua_istable(L, table)) value_error(L, table, what, "a table such as { default = 5, min = 0, max = 10 }");
    schema_check(L, table, &(Schema){.fields = OPTION_FIELDS + (is_option ? 0 : FIRST_TUNABLE_FIELD)}, what);
    Tunable tunable = {.name = keep_text(game, name),
                       .help = keep_text(game, field_string(L, table, "help", "")),
                       .type = field_boolean(L, table, "integer", false) ? TUNABLE_INTEGER : TUNABLE_NUMBER,
                       .min = field_number(L, table, "min", -INFINITY),
                       .max = field_number(L, table, "max", INFINITY)};
    if (tunable.min > tunable.max) vm_raise(L, "%s: 'min' is above 'max'", what);
    if (raw_field(L, table, "choices") != LUA_TNIL || raw_field(L, table, "choice") != LUA_TNIL) {
        tunable.type = TUNABLE_CHOICE;
        tunable.choices = keep_choices(L, game, -1, what);
        for (tunable.min = tunable.max = 0; tunable.choices[(int)tunable.max + 1];) tunable.max++;
    }
    int type = raw_field(L, table, "default");
    if (type == LUA_TSTRING && !tunable.choices) vm_raise(L, "%s: a default that is a string needs 'choices'", what);
    if (field_boolean(L, table, "boolean", type == LUA_TBOOLEAN) && !tunable.choices) {
        tunable.type = TUNABLE_BOOLEAN;
        tunable.min = 0;
        tunable.max = 1;
    }
    tunable.declared = tunable.from_files = tunable.value = check_tunable_value(L, lua_gettop(L), &tunable);
    if (is_option) read_option(L, game, table, what, &tunable);
    return tunable;
}

static int declare_group(lua_State *L, const char *call, bool are_options) {
    Game *game = game_in_phase(L, PHASE_LOAD, call);
    char what[64];
    const char *group = check_name(L, 1, TEXT_JOIN(what, sizeof what, call, ": the group"));
    check_type(L, 2, TEXT_JOIN(what, sizeof what, call, ": the second argument"), LUA_TTABLE);
    enum { KEYS = 3, GROUP, KEY, DESCRIPTION };
    lua_settop(L, 2);
    lua_Integer count = vm_push_sorted_keys(L, 2);
    push_group(L, game, group);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(L, KEYS, i);
        const char *key = check_name(L, KEY, TEXT_JOIN(what, sizeof what, call, ": each key"));
        raw_field(L, 2, key);
        const char *name = lua_pushfstring(L, "%s.%s", group, key);
        if (strchr(key, '.') || strchr(name, '=')) vm_raise(L, "%s: '%s' has a stray '.' or '='", call, name);
        Tunable tunable = read_tunable(L, game, DESCRIPTION, name, are_options);
        add_definition(L, game, KIND_TUNABLE, name, calling_mod(L), call);
        ARRAY_PUSH(game->code.tunables, tunable);
        lua_settop(L, GROUP);
    }
    return 1;
}

/* game.tunables(group, tunables) */
static int api_tunables(lua_State *L) { return declare_group(L, "game.tunables", false); }

/* game.options(group, options) */
static int api_options(lua_State *L) { return declare_group(L, "game.options", true); }

/* game.set(name, value) */
static int api_set(lua_State *L) {
    Game *game = game_of(L);
    if (!game->now.in_console) game_in_phase(L, PHASE_LOAD, "game.set");
    int index = check_definition(L, 1, KIND_TUNABLE, calling_mod(L), "game.set");
    Tunable *tunable = &game->code.tunables.items[index];
    double value = check_tunable_value(L, 2, tunable);
    char buffer[32];
    const char *text = tunable_text(tunable, value, buffer);
    if (game->now.in_console) {
        overrides_set(&game->console_sets, tunable->name, text, NULL);
        return 0;
    }
    add_origin(L, game, definition_at(game, KIND_TUNABLE, index), "set", game->now.loading_mod)->value =
        keep_text(game, text);
    tunable->from_files = tunable->value = value;
    return 0;
}

/* game.get(name, [player]) */
static int api_get(lua_State *L) {
    Game *game = game_of(L);
    int index = check_definition(L, 1, KIND_TUNABLE, calling_mod(L), "game.get");
    if (lua_type(L, 2) != LUA_TNUMBER || game->now.phase == PHASE_LOAD) return push_current(L, game, index);
    push_value(L, &game->code.tunables.items[index], modified_value(game, index, check_player(L, 2)));
    return 1;
}

void tunables_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {
        {"tunables", api_tunables}, {"options", api_options}, {"set", api_set}, {"get", api_get}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}

void tunable_publish(lua_State *L, const Game *game, int index) {
    const Tunable *tunable = &game->code.tunables.items[index];
    push_ref(L, definition_at(game, KIND_TUNABLE, index)->value);
    push_value(L, tunable, tunable->modified);
    set_raw_field(L, -2, strrchr(tunable->name, '.') + 1);
    lua_pop(L, 1);
}

/* Pushes the table of values behind a group, making it on the first call. */
static void push_group_values(lua_State *L, Game *game, const char *group) {
    push_group(L, game, group);
    lua_getmetatable(L, -1);
    if (raw_field(L, -1, "__index") == LUA_TTABLE) return;
    int metatable = lua_gettop(L) - 1;
    lua_newtable(L);
    notes_leave_out(L, lua_gettop(L));
    lua_newtable(L);
    lua_pushvalue(L, metatable + 1); /* Unknown keys still go to the function that explains them. */
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
    lua_pushvalue(L, -1);
    set_raw_field(L, metatable, "__index");
    notes_leave_out(L, metatable);
}

void tunables_compile(lua_State *L, Game *game) {
    for (int index = 0, top = lua_gettop(L); index < (int)game->code.tunables.count; index++) {
        const char *name = game->code.tunables.items[index].name;
        push_group_values(L, game, lua_pushlstring(L, name, strrchr(name, '.') - name));
        definition_at(game, KIND_TUNABLE, index)->value = luaL_ref(L, LUA_REGISTRYINDEX);
        game->code.tunables.items[index].modified = game->code.tunables.items[index].value;
        tunable_publish(L, game, index);
        lua_settop(L, top);
    }
}

void run_tune(lua_State *L, Game *game, int index, double value, bool overridden) {
    Tunable *tunable = &game->code.tunables.items[index];
    tunable->overridden = overridden;
    if (tunable->value == value) return;
    tunable->value = value;
    modifiers_apply(L, game, index);
    memo_write_tunables(game);
    lua_pushstring(L, tunable->name);
    emit_event(L, game, EVENT_TUNED, 1);
}
