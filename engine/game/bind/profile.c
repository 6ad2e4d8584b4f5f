/* game.profile, and joining what this game did to a profile with what other games have done since it began. */
#include "game/bind/bind.h"
#include "vm/codec/literal.h"

static const Schema OPTIONS_SCHEMA = {.fields = (const SchemaField[]){{.name = "totals", .type = VALUE_STRINGS}, {0}}};

static void read_totals(lua_State *L, GameMod *mod) {
    schema_check(L, 2, &OPTIONS_SCHEMA, "game.profile: the options");
    if (raw_field(L, 2, "totals") != LUA_TNIL) append_strings(L, -1, &mod->totals);
}

/* game.profile([defaults, [options]]) */
static int api_profile(lua_State *L) {
    GameMod *mod = &game_of(L)->code.mods[calling_mod(L)];
    if (!mod->profile.place || !lua_isnoneornil(L, 2)) game_in_phase(L, PHASE_LOAD, "game.profile");
    if (!lua_isnoneornil(L, 2)) read_totals(L, mod);
    if (lua_istable(L, 1)) literal_write(L, 1, lua_pushfstring(L, "%s: profile", vm_push_place(L)), PROFILE_MAX_BYTES);
    mod_data_declare(L, &mod->profile, "game.profile");
    return 1;
}

void profile_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"profile", api_profile}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}

bool game_has_profile(const Game *game, int mod) { return game->code.mods[mod].profile.place != NULL; }

static void fill_in(lua_State *L, int table, int defaults) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int walk = lua_gettop(L) + 1, key = walk + 2, first = key + 1;
    for (push_walk(L, defaults); walk_on(L, defaults, walk);) {
        int held = push_same_key(L, table, key);
        if (lua_istable(L, held) && is_map(L, first)) fill_in(L, held, first);
        if (!lua_isnil(L, held)) continue;
        lua_pushvalue(L, key);
        push_deep_copy(L, first);
        lua_rawset(L, table);
    }
}

/* The table on top. */
static void fill_in_top(lua_State *L, const ModData *profile) {
    push_ref(L, profile->defaults);
    fill_in(L, lua_gettop(L) - 1, lua_gettop(L));
    lua_pop(L, 1);
}

void profile_fill_in(lua_State *L, const ModData *profile) {
    push_ref(L, profile->table);
    fill_in_top(L, profile);
    lua_pop(L, 1);
}

static int push_stored(lua_State *L, const ModData *profile, const char *text) {
    literal_read(L, text ? text : "{}");
    fill_in_top(L, profile);
    return lua_gettop(L);
}

void profiles_start(lua_State *L, Game *game, const Profiles *stored) {
    push_ref(L, game->handles.absent_profiles);
    table_clear(L, -1);
    for (int mod = 0; mod < mod_count(game); mod++) {
        if (!game_has_profile(game, mod)) continue;
        const ModData *profile = &game->code.mods[mod].profile;
        mod_data_empty(L, profile);
        push_ref(L, profile->table);
        push_stored(L, profile, profiles_find(stored, mod_id(game, mod)));
        table_overlay(L, -2, -1);
        lua_pop(L, 2);
    }
    lua_pop(L, 1);
}

static const char *push_as_kept(lua_State *L, const ModData *profile, int table) {
    return literal_write(L, table, lua_pushfstring(L, "%s: profile", profile->place), PROFILE_MAX_BYTES);
}

const char *profile_push_text(lua_State *L, const ModData *profile) {
    push_ref(L, profile->table);
    return push_as_kept(L, profile, lua_gettop(L));
}

/* Stack indices of one value as it was, as this game has it, and as it is stored. */
typedef struct {
    int base, own, stored;
} Versions;

static lua_Integer length_of(lua_State *L, int table) {
    lua_Integer length = 0;
    for (; lua_rawgeti(L, table, length + 1) != LUA_TNIL; length++) lua_pop(L, 1);
    lua_pop(L, 1);
    return length;
}

static bool has_item(lua_State *L, int list, lua_Integer from, lua_Integer to, int item) {
    bool found = false;
    for (; from <= to && !found; from++) {
        lua_rawgeti(L, list, from);
        found = values_equal(L, -1, item);
        lua_pop(L, 1);
    }
    return found;
}

static bool only_grew(lua_State *L, int list, int base) {
    bool same = true;
    for (lua_Integer i = length_of(L, base); same && i > 0; i--) {
        lua_rawgeti(L, base, i);
        same = has_item(L, list, i, i, lua_gettop(L));
        lua_pop(L, 1);
    }
    return same && length_of(L, list) > length_of(L, base);
}

/* What both added to the end of a list is all kept, but an item that both added is kept once. */
static void append_new_items(lua_State *L, Versions lists) {
    lua_Integer first = length_of(L, lists.base) + 1, stored = length_of(L, lists.stored), next = stored + 1;
    for (lua_Integer i = first, last = length_of(L, lists.own); i <= last; i++) {
        lua_rawgeti(L, lists.own, i);
        if (has_item(L, lists.stored, first, stored, lua_gettop(L))) lua_pop(L, 1);
        else lua_rawseti(L, lists.stored, next++);
    }
}

static void merge_tables(lua_State *L, Versions tables, const TextList *totals, bool all_add_up);

/* Nobody can tell a count from a record. So unless it is a total, the number that moved farther stands. */
static void push_merged_number(lua_State *L, Versions numbers, bool adds_up) {
    double base = lua_tonumber(L, numbers.base), own = lua_tonumber(L, numbers.own),
           stored = lua_tonumber(L, numbers.stored);
    if (adds_up && isfinite(stored + own - base)) push_tidy_number(L, stored + (own - base));
    else if (isinf(base)) lua_pushvalue(L, (base > 0) == (own < stored) ? numbers.own : numbers.stored);
    else lua_pushvalue(L, fabs(own - base) >= fabs(stored - base) ? numbers.own : numbers.stored);
}

static void push_merged(lua_State *L, Versions values, bool adds_up) {
    int type = lua_type(L, values.own);
    bool conflict = !values_equal(L, values.stored, values.base) && lua_type(L, values.stored) == type;
    if (values_equal(L, values.own, values.base)) {
        lua_pushvalue(L, values.stored);
    } else if (conflict && type == LUA_TNUMBER) {
        push_merged_number(L, values, adds_up);
    } else if (conflict && type == LUA_TTABLE) {
        if (!lua_istable(L, values.base)) {
            lua_newtable(L);
            lua_replace(L, values.base);
        }
        merge_tables(L, values, NULL, adds_up);
        lua_pushvalue(L, values.stored);
    } else {
        lua_pushvalue(L, values.own);
    }
}

/* Into the stored one. */
static void merge_tables(lua_State *L, Versions tables, const TextList *totals, bool all_add_up) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    vm_check_budget(L);
    bool appended = !all_add_up && only_grew(L, tables.own, tables.base) && only_grew(L, tables.stored, tables.base);
    if (appended) append_new_items(L, tables);
    lua_Integer items = appended ? length_of(L, tables.own) : 0;
    lua_newtable(L);
    int keys = lua_gettop(L), walk = keys + 1, key = walk + 2;
    table_overlay(L, keys, tables.base);
    table_overlay(L, keys, tables.own);
    for (push_walk(L, keys); walk_on(L, keys, walk);) {
        if (lua_isinteger(L, key) && lua_tointeger(L, key) > 0 && lua_tointeger(L, key) <= items) continue;
        bool is_total = totals && lua_type(L, key) == LUA_TSTRING && text_list_has(totals, lua_tostring(L, key));
        Versions values = {.base = push_same_key(L, tables.base, key)};
        values.own = push_same_key(L, tables.own, key);
        values.stored = push_same_key(L, tables.stored, key);
        lua_pushvalue(L, key);
        push_merged(L, values, all_add_up || is_total);
        lua_rawset(L, tables.stored);
    }
    lua_pop(L, 1);
}

typedef struct {
    int mod;
    const char *base, *stored;
    Profiles *own, *merged;
} Merging;

static void merge_body(lua_State *L, void *context) {
    const Merging *merging = context;
    const Game *game = game_of(L);
    const GameMod *mod = &game->code.mods[merging->mod];
    const char *own = profile_push_text(L, &mod->profile);
    Versions tables = {.base = push_stored(L, &mod->profile, merging->base)};
    tables.own = push_stored(L, &mod->profile, own);
    tables.stored = push_stored(L, &mod->profile, merging->stored);
    merge_tables(L, tables, &mod->totals, false);
    profiles_set(merging->merged, mod_id(game, merging->mod), push_as_kept(L, &mod->profile, tables.stored));
    profiles_set(merging->own, mod_id(game, merging->mod), own);
}

bool game_merge_profile(Game *game, int mod, const char *base, const char *stored, Profiles *own, Profiles *merged,
                        VmFailure *failure) {
    return vm_run(game->vm, merge_body, &(Merging){mod, base, stored, own, merged}, VM_LOAD_BUDGET, failure);
}
