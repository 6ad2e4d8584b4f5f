/* game.define, patch, remove, defined and definition. */
#include "game/bind/entities.h"
#include "vm/codec/codec.h"

static void qualify_fields(lua_State *L, const Api *api, int kind, int table, int mod) {
    for (const SchemaField *field = api->kinds.items[kind]->schema.fields; field->name; field++) {
        if (field->type != VALUE_REFERENCE && field->type != VALUE_FILE) continue;
        raw_field(L, table, field->name);
        qualify_value(L, api, field, mod);
        if (field->type == VALUE_FILE && lua_type(L, -1) == LUA_TSTRING) check_asset_exists(L, lua_tostring(L, -1));
        set_raw_field(L, table, field->name);
    }
}

/* Checks and completes a table that is about to become a definition. For a kind, returns its schema. */
static Schema prepare(lua_State *L, Api *api, int kind, const char *name, int table) {
    kinds_fill_defaults(L, api, kind, table);
    const char *what = lua_pushfstring(L, "%s '%s'", api->kinds.items[kind]->name, name);
    schema_check(L, table, &api->kinds.items[kind]->schema, what);
    lua_pop(L, 1);
    lua_pushstring(L, name);
    set_raw_field(L, table, "id");
    return kind == KIND_KIND ? kinds_read_schema(L, api, name, table) : (Schema){0};
}

static int check_definable_kind(lua_State *L, const char *what) {
    int kind = check_kind(L, 1, what);
    if (kind == KIND_RULE) vm_raise(L, "%s: use game.rule, game.wrap or game.replace for a rule", what);
    if (kind == KIND_TUNABLE) vm_raise(L, "%s: use game.tunables or game.set for a tunable", what);
    return kind;
}

/* game.define(kind, name, definition) */
static int game_define(lua_State *L) {
    Api *api = api_in_phase(L, PHASE_LOAD, "game.define");
    int kind = check_definable_kind(L, "game.define"), mod = calling_mod(L);
    const char *name = check_name(L, 2, "game.define: the name");
    lua_settop(L, 3);
    if (lua_isnil(L, 3)) lua_newtable(L), lua_replace(L, 3);
    check_type(L, 3, "game.define: the definition", LUA_TTABLE);
    NameId event = kind == KIND_EVENT ? names_find(&api->event_names, name) : NAME_NONE;
    int same_kind = kind == KIND_KIND ? kind_index(api, name) : -1;
    if ((event >= 0 && event < ENGINE_EVENTS) || (same_kind >= 0 && same_kind < BUILT_IN_KINDS))
        vm_raise(L, "game.define: '%s' is one of the engine's own", name);
    if (kind == KIND_ACTION && api->kinds.items[kind]->definitions.count >= MAX_ACTIONS)
        vm_raise(L, "game.define: too many actions; the limit is %d", MAX_ACTIONS);

    char buffer[NAME_SIZE];
    bool global = api->kinds.items[kind]->global;
    const char *full_name = global ? name : qualify(api, name, mod, buffer);
    int owner = global ? -1 : owner_of(api, full_name);
    push_deep_copy(L, 3);
    qualify_fields(L, api, kind, 4, owner >= 0 ? owner : mod);
    Schema schema = prepare(L, api, kind, full_name, 4);
    int index = add_definition(L, api, kind, name, mod, "game.define");
    definition_at(api, kind, index)->value = luaL_ref(L, LUA_REGISTRYINDEX);
    if (kind == KIND_KIND) kinds_set_schema(api, name, schema);
    lua_pushstring(L, full_name);
    return 1;
}

static bool is_none(lua_State *L, const Api *api, int index) {
    index = lua_absindex(L, index);
    push_ref(L, api->none);
    bool same = lua_rawequal(L, index, -1);
    lua_pop(L, 1);
    return same;
}

static void merge(lua_State *L, const Api *api, int target, int changes, int depth) {
    if (depth > CODEC_MAX_DEPTH) vm_raise(L, "game.patch: tables are nested more than %d deep", CODEC_MAX_DEPTH);
    luaL_checkstack(L, 8, NULL);
    vm_check_budget(L);
    for (lua_pushnil(L); lua_next(L, changes); lua_pop(L, 1)) {
        int value = lua_gettop(L);
        lua_pushvalue(L, value - 1);
        if (is_none(L, api, value)) {
            lua_pushnil(L);
        } else if (is_map(L, value)) {
            lua_pushvalue(L, value - 1);
            lua_rawget(L, target);
            if (!is_map(L, -1)) lua_pop(L, 1), lua_newtable(L);
            merge(L, api, lua_gettop(L), value, depth + 1);
        } else {
            lua_pushvalue(L, value);
        }
        lua_rawset(L, target);
    }
}

/* An origin for each value changed, so that two mods that change the same one can be shown side by side. */
static void note_changes(lua_State *L, Api *api, Definition *definition, int changes, const char *path, int depth) {
    int top = lua_gettop(L);
    luaL_checkstack(L, 8, NULL);
    for (lua_pushnil(L); lua_next(L, changes); lua_settop(L, top + 1)) {
        if (lua_type(L, top + 1) != LUA_TSTRING) continue;
        const char *field = lua_pushfstring(L, "%s%s%s", path, *path ? "." : "", lua_tostring(L, top + 1));
        if (is_map(L, top + 2) && depth < 4) {
            note_changes(L, api, definition, top + 2, field, depth + 1);
            continue;
        }
        const char *value = is_none(L, api, top + 2) ? "game.none" : vm_push_readable(L, top + 2);
        Origin *origin = add_origin(L, api, definition, "patched", api->loading_mod);
        origin->field = api_keep(api, field);
        origin->value = api_keep(api, value);
    }
}

/* game.patch(kind, name, changes) */
static int game_patch(lua_State *L) {
    Api *api = api_in_phase(L, PHASE_LOAD, "game.patch");
    int kind = check_definable_kind(L, "game.patch");
    Definition *definition = definition_at(api, kind, check_definition(L, 2, kind, calling_mod(L), "game.patch"));
    check_type(L, 3, "game.patch: the changes", LUA_TTABLE);
    if (definition->removed) return 0;
    enum { CHANGES = 4, STORED, PATCHED };
    lua_settop(L, 3);
    push_deep_copy(L, 3);
    qualify_fields(L, api, kind, CHANGES, calling_mod(L));
    push_ref(L, definition->value);
    push_deep_copy(L, STORED);
    lua_pushnil(L);
    set_raw_field(L, PATCHED, "id");
    const SchemaField *fields = api->kinds.items[kind]->schema.fields;
    for (lua_pushnil(L); lua_next(L, CHANGES); lua_pop(L, 1)) /* Deleting a misspelt field is a slip too. */
        if (lua_type(L, -2) != LUA_TSTRING || !schema_field(fields, lua_tostring(L, -2)))
            schema_unknown_field(L, PATCHED + 1, fields,
                                 lua_pushfstring(L, "%s '%s'", api->kinds.items[kind]->name, definition->name));
    if (kind == KIND_ENTITY) entity_type_give_way(L, PATCHED, CHANGES);
    merge(L, api, PATCHED, CHANGES, 1);
    Schema schema = prepare(L, api, kind, definition->name, PATCHED);
    note_changes(L, api, definition, CHANGES, "", 1);
    if (kind == KIND_KIND) kinds_set_schema(api, definition->name, schema);
    table_clear(L, STORED);
    table_overlay(L, STORED, PATCHED);
    return 0;
}

/* game.remove(kind, name) */
static int game_remove(lua_State *L) {
    Api *api = api_in_phase(L, PHASE_LOAD, "game.remove");
    int kind = check_kind(L, 1, "game.remove");
    Definition *definition = definition_at(api, kind, check_definition(L, 2, kind, calling_mod(L), "game.remove"));
    if (!definition->removed) add_origin(L, api, definition, "removed", api->loading_mod);
    definition->removed = true;
    return 0;
}

static bool is_present(const Api *api, int kind, const Definition *definition) {
    int declared = kind < BUILT_IN_KINDS ? -1 : api_find(api, KIND_KIND, api->kinds.items[kind]->name);
    return !definition->removed && (declared < 0 || !definition_at(api, KIND_KIND, declared)->removed);
}

/* game.defined(kind) */
static int game_defined(lua_State *L) {
    const Api *api = api_of(L);
    int kind = check_kind(L, 1, "game.defined"), count = 0;
    lua_newtable(L);
    ARRAY_EACH (definition, api->kinds.items[kind]->definitions) {
        if (!is_present(api, kind, definition)) continue;
        lua_pushstring(L, definition->name);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

/* game.definition(kind, name) */
static int game_definition(lua_State *L) {
    const Api *api = api_of(L);
    int kind = check_kind(L, 1, "game.definition");
    int index = find_definition(api, kind, check_string(L, 2, "game.definition: the name"), calling_mod(L));
    if (index < 0 || !is_present(api, kind, definition_at(api, kind, index))) {
        lua_pushnil(L);
    } else if (kind == KIND_RULE || kind == KIND_TUNABLE) {
        lua_createtable(L, 0, 1);
        lua_pushstring(L, definition_at(api, kind, index)->name);
        lua_setfield(L, -2, "id");
    } else {
        push_ref(L, definition_at(api, kind, index)->value);
    }
    return 1;
}

void definitions_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"define", game_define},         {"patch", game_patch},
                                         {"remove", game_remove},         {"defined", game_defined},
                                         {"definition", game_definition}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}

/* Checks the name on top of the stack. */
static void check_reference(lua_State *L, Api *api, int kind, const Definition *definition, const SchemaField *field) {
    const char *name = lua_tostring(L, -1);
    int target = kind_index(api, field->kind);
    if (find_definition(api, target, name, definition->mod) >= 0) return;
    vm_raise_at(L, definition_place(definition, field->name), "%s '%s': '%s': %s", api->kinds.items[kind]->name,
                definition->name, field->name, describe_unknown(L, api, target, name));
}

static void check_references(lua_State *L, Api *api, int kind, const Definition *definition) {
    push_ref(L, definition->value);
    int table = lua_gettop(L);
    kinds_fill_defaults(L, api, kind, table); /* A patch may have given its kind new fields since. */
    for (const SchemaField *field = api->kinds.items[kind]->schema.fields; field->name; field++) {
        if (!field->kind) continue;
        if (raw_field(L, table, field->name) == LUA_TSTRING) check_reference(L, api, kind, definition, field);
        for (int i = 1; lua_istable(L, table + 1) && lua_rawgeti(L, table + 1, i) == LUA_TSTRING; i++, lua_pop(L, 1))
            check_reference(L, api, kind, definition, field);
        lua_settop(L, table);
    }
    lua_pop(L, 1);
}

void definitions_check_references(lua_State *L, Api *api) {
    for (int kind = 0; kind < (int)api->kinds.count; kind++) {
        if (!api->kinds.items[kind]->schema.fields) continue;
        ARRAY_EACH (definition, api->kinds.items[kind]->definitions)
            if (!definition->removed) check_references(L, api, kind, definition);
    }
}
