/* game.define, patch, remove, defined and definition. */
#include "game/bind/entities.h"
#include "vm/codec/codec.h"

static void qualify_fields(lua_State *L, const Game *game, int kind, int table, int mod) {
    for (const SchemaField *field = kind_at(game, kind)->schema.fields; field->name; field++) {
        if (field->type != VALUE_REFERENCE && field->type != VALUE_FILE) continue;
        raw_field(L, table, field->name);
        qualify_value(L, game, field, mod);
        if (field->type == VALUE_FILE && lua_type(L, -1) == LUA_TSTRING) check_asset_exists(L, lua_tostring(L, -1));
        set_raw_field(L, table, field->name);
    }
}

/* Checks and completes a table that is about to become a definition. For a kind, returns its schema. */
static Schema prepare(lua_State *L, Game *game, int kind, const char *name, int table) {
    kinds_fill_defaults(L, game, kind, table);
    const char *what = lua_pushfstring(L, "%s '%s'", kind_at(game, kind)->name, name);
    schema_check(L, table, &kind_at(game, kind)->schema, what);
    lua_pop(L, 1);
    lua_pushstring(L, name);
    set_raw_field(L, table, "id");
    return kind == KIND_KIND ? kinds_read_schema(L, game, name, table) : (Schema){0};
}

static int check_definable_kind(lua_State *L, const char *what) {
    int kind = check_kind(L, 1, what);
    if (kind == KIND_RULE) vm_raise(L, "%s: use game.rule, game.wrap or game.replace for a rule", what);
    if (kind == KIND_TUNABLE) vm_raise(L, "%s: use game.tunables or game.set for a tunable", what);
    return kind;
}

/* game.define(kind, name, definition) */
static int api_define(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_LOAD, "game.define");
    int kind = check_definable_kind(L, "game.define"), mod = calling_mod(L);
    const char *name = check_name(L, 2, "game.define: the name");
    lua_settop(L, 3);
    if (lua_isnil(L, 3)) {
        lua_newtable(L);
        lua_replace(L, 3);
    }
    check_type(L, 3, "game.define: the definition", LUA_TTABLE);
    NameId event = kind == KIND_EVENT ? names_find(&game->code.event_names, name) : NAME_NONE;
    int same_kind = kind == KIND_KIND ? kind_index(game, name) : -1;
    if ((event >= 0 && event < ENGINE_EVENTS) || (same_kind >= 0 && same_kind < BUILT_IN_KINDS))
        vm_raise(L, "game.define: '%s' is one of the engine's own", name);
    if (kind == KIND_ACTION && kind_at(game, kind)->definitions.count >= MAX_ACTIONS)
        vm_raise(L, "game.define: too many actions; the limit is %d", MAX_ACTIONS);

    char buffer[NAME_SIZE];
    bool global = kind_at(game, kind)->global;
    const char *full_name = name_to_declare(game, kind, name, mod, buffer);
    int owner = global ? -1 : owner_of(game, full_name);
    push_deep_copy(L, 3);
    qualify_fields(L, game, kind, 4, owner >= 0 ? owner : mod);
    Schema schema = prepare(L, game, kind, full_name, 4);
    int index = add_definition(L, game, kind, name, mod, "game.define");
    definition_at(game, kind, index)->value = luaL_ref(L, LUA_REGISTRYINDEX);
    if (kind == KIND_KIND) kinds_set_schema(game, name, schema);
    lua_pushstring(L, full_name);
    return 1;
}

static bool is_none(lua_State *L, const Game *game, int index) {
    index = lua_absindex(L, index);
    push_ref(L, game->handles.none);
    bool same = lua_rawequal(L, index, -1);
    lua_pop(L, 1);
    return same;
}

static void merge(lua_State *L, const Game *game, int target, int changes, int depth) {
    if (depth > CODEC_MAX_DEPTH) vm_raise(L, "game.patch: tables are nested more than %d deep", CODEC_MAX_DEPTH);
    luaL_checkstack(L, 10, NULL);
    vm_check_budget(L);
    int walk = lua_gettop(L) + 1;
    for (push_walk(L, changes); walk_on(L, changes, walk);) {
        int value = lua_gettop(L);
        lua_pushvalue(L, value - 1);
        if (is_none(L, game, value)) {
            lua_pushnil(L);
        } else if (is_map(L, value)) {
            lua_pushvalue(L, value - 1);
            lua_rawget(L, target);
            if (!is_map(L, -1)) {
                lua_pop(L, 1);
                lua_newtable(L);
            }
            merge(L, game, lua_gettop(L), value, depth + 1);
        } else {
            lua_pushvalue(L, value);
        }
        lua_rawset(L, target);
    }
}

/* An origin for each value changed, so that two mods that change the same one can be shown side by side. */
static void note_changes(lua_State *L, Game *game, Definition *definition, int changes, const char *path, int depth) {
    int top = lua_gettop(L);
    luaL_checkstack(L, 8, NULL);
    for (lua_pushnil(L); lua_next(L, changes); lua_settop(L, top + 1)) {
        if (lua_type(L, top + 1) != LUA_TSTRING) continue;
        const char *field = lua_pushfstring(L, "%s%s%s", path, *path ? "." : "", lua_tostring(L, top + 1));
        if (is_map(L, top + 2) && depth < 4) {
            note_changes(L, game, definition, top + 2, field, depth + 1);
            continue;
        }
        const char *value = is_none(L, game, top + 2) ? "game.none" : vm_push_readable(L, top + 2);
        Origin *origin = add_origin(L, game, definition, "patched", game->now.loading_mod);
        origin->field = keep_text(game, field);
        origin->value = keep_text(game, value);
    }
}

/* game.patch(kind, name, changes) */
static int api_patch(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_LOAD, "game.patch");
    int kind = check_definable_kind(L, "game.patch");
    Definition *definition = definition_at(game, kind, check_definition(L, 2, kind, calling_mod(L), "game.patch"));
    check_type(L, 3, "game.patch: the changes", LUA_TTABLE);
    if (definition->removed) return 0;
    enum { CHANGES = 4, STORED, PATCHED };
    lua_settop(L, 3);
    push_deep_copy(L, 3);
    qualify_fields(L, game, kind, CHANGES, calling_mod(L));
    push_ref(L, definition->value);
    push_deep_copy(L, STORED);
    lua_pushnil(L);
    set_raw_field(L, PATCHED, "id");
    const SchemaField *fields = kind_at(game, kind)->schema.fields;
    for (lua_pushnil(L); lua_next(L, CHANGES); lua_pop(L, 1)) /* Deleting a misspelt field is a slip too. */
        if (lua_type(L, -2) != LUA_TSTRING || !schema_field(fields, lua_tostring(L, -2)))
            schema_unknown_field(L, PATCHED + 1, fields,
                                 lua_pushfstring(L, "%s '%s'", kind_at(game, kind)->name, definition->name));
    if (kind == KIND_ENTITY) entity_type_give_way(L, PATCHED, CHANGES);
    merge(L, game, PATCHED, CHANGES, 1);
    Schema schema = prepare(L, game, kind, definition->name, PATCHED);
    note_changes(L, game, definition, CHANGES, "", 1);
    if (kind == KIND_KIND) kinds_set_schema(game, definition->name, schema);
    table_clear(L, STORED);
    table_overlay(L, STORED, PATCHED);
    return 0;
}

/* game.remove(kind, name) */
static int api_remove(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_LOAD, "game.remove");
    int kind = check_kind(L, 1, "game.remove");
    Definition *definition = definition_at(game, kind, check_definition(L, 2, kind, calling_mod(L), "game.remove"));
    if (!definition->removed) add_origin(L, game, definition, "removed", game->now.loading_mod);
    definition->removed = true;
    return 0;
}

static bool is_present(const Game *game, int kind, const Definition *definition) {
    int declared = kind < BUILT_IN_KINDS ? -1 : game_find(game, KIND_KIND, kind_at(game, kind)->name);
    return !definition->removed && (declared < 0 || !definition_at(game, KIND_KIND, declared)->removed);
}

/* game.defined(kind) */
static int api_defined(lua_State *L) {
    const Game *game = game_of(L);
    int kind = check_kind(L, 1, "game.defined"), count = 0;
    lua_newtable(L);
    ARRAY_EACH (definition, kind_at(game, kind)->definitions) {
        if (!is_present(game, kind, definition)) continue;
        lua_pushstring(L, definition->name);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

/* game.definition(kind, name) */
static int api_definition(lua_State *L) {
    const Game *game = game_of(L);
    int kind = check_kind(L, 1, "game.definition");
    int index = find_definition(game, kind, check_string(L, 2, "game.definition: the name"), calling_mod(L));
    if (index < 0 || !is_present(game, kind, definition_at(game, kind, index))) {
        lua_pushnil(L);
    } else if (kind == KIND_RULE || kind == KIND_TUNABLE) {
        lua_createtable(L, 0, 1);
        lua_pushstring(L, definition_at(game, kind, index)->name);
        lua_setfield(L, -2, "id");
    } else {
        push_ref(L, definition_at(game, kind, index)->value);
    }
    return 1;
}

void definitions_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"define", api_define},         {"patch", api_patch},
                                         {"remove", api_remove},         {"defined", api_defined},
                                         {"definition", api_definition}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}

/* Checks the name on top of the stack. */
static void check_reference(lua_State *L, Game *game, int kind, const Definition *definition,
                            const SchemaField *field) {
    const char *name = lua_tostring(L, -1);
    int target = kind_index(game, field->kind);
    if (find_definition(game, target, name, definition->mod) >= 0) return;
    vm_raise_at(L, definition_place(definition, field->name), "%s '%s': '%s': %s", kind_at(game, kind)->name,
                definition->name, field->name, describe_unknown(L, game, target, name));
}

static void check_references(lua_State *L, Game *game, int kind, const Definition *definition) {
    push_ref(L, definition->value);
    int table = lua_gettop(L);
    kinds_fill_defaults(L, game, kind, table); /* A patch may have given its kind new fields since. */
    for (const SchemaField *field = kind_at(game, kind)->schema.fields; field->name; field++) {
        if (!field->kind) continue;
        if (raw_field(L, table, field->name) == LUA_TSTRING) check_reference(L, game, kind, definition, field);
        for (int i = 1; lua_istable(L, table + 1) && lua_rawgeti(L, table + 1, i) == LUA_TSTRING; i++) {
            check_reference(L, game, kind, definition, field);
            lua_pop(L, 1);
        }
        lua_settop(L, table);
    }
    lua_pop(L, 1);
}

void definitions_check_references(lua_State *L, Game *game) {
    for (int kind = 0; kind < (int)game->code.kinds.count; kind++) {
        if (!kind_at(game, kind)->schema.fields) continue;
        ARRAY_EACH (definition, kind_at(game, kind)->definitions)
            if (!definition->removed) check_references(L, game, kind, definition);
    }
}
