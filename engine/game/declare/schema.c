#include "game/declare/schema.h"

#include "sim/world.h"

enum { MOST_STRINGS = 1024 };

const SchemaField *schema_field(const SchemaField *fields, const char *name) {
    for (; fields->name; fields++)
        if (text_equal(fields->name, name)) return fields;
    return NULL;
}

void schema_unknown_field(lua_State *L, int key, const SchemaField *fields, const char *what) {
    if (lua_type(L, key) != LUA_TSTRING)
        vm_raise(L, "%s takes named fields, but has the key %s", what, value_description(L, key));
    Suggestion nearest = {.wrong = lua_tostring(L, key)};
    for (const SchemaField *field = fields; field->name; field++) suggestion_offer(&nearest, field->name);
    if (nearest.best[0]) vm_raise(L, "%s has no field '%s'%s", what, nearest.wrong, suggestion_text(&nearest));
    luaL_Buffer list;
    luaL_buffinit(L, &list);
    for (const SchemaField *field = fields; field->name; field++) {
        luaL_addstring(&list, field == fields ? "; it takes " : ", ");
        luaL_addstring(&list, field->name);
    }
    luaL_pushresult(&list);
    vm_raise(L, "%s has no field '%s'%s", what, nearest.wrong, lua_tostring(L, -1));
}

static void check_strings(lua_State *L, int index, const SchemaField *field, const char *what) {
    for (int i = 1, count = check_list(L, index, what, MOST_STRINGS); i <= count; i++) {
        const char *item = lua_pushfstring(L, "%s item %d", what, i);
        lua_rawgeti(L, index, i);
        if (field->choices) check_choice(L, -1, item, field->choices);
        else check_string(L, -1, item);
        lua_pop(L, 2);
    }
}

void schema_check_value(lua_State *L, int index, const SchemaField *field, const char *what) {
    index = lua_absindex(L, index);
    bool bounded = field->bounded || field->min != 0 || field->max != 0;
    double min = bounded ? field->min : -WORLD_MAX_MAGNITUDE, max = bounded ? field->max : WORLD_MAX_MAGNITUDE;
    switch (field->type) {
    case VALUE_ANY: break;
    case VALUE_NUMBER: check_number(L, index, what, min, max); break;
    case VALUE_INTEGER: check_integer(L, index, what, min, max); break;
    case VALUE_BOOLEAN: check_boolean(L, index, what); break;
    case VALUE_STRINGS: check_strings(L, index, field, what); break;
    case VALUE_COLOR: check_color(L, index, what); break;
    case VALUE_RANGE: check_range(L, index, what, min, max); break;
    case VALUE_FUNCTION: check_type(L, index, what, LUA_TFUNCTION); break;
    case VALUE_TABLE: check_type(L, index, what, LUA_TTABLE); break;
    case VALUE_POINTS: {
        Vec2 points[SHAPE_MAX_VERTICES];
        check_points(L, index, what, points, (int)field->min, SHAPE_MAX_VERTICES);
        break;
    }
    case VALUE_STRING:
    case VALUE_FILE:
    case VALUE_REFERENCE:
        if (field->choices) check_choice(L, index, what, field->choices);
        else check_string(L, index, what);
    }
}

void schema_check(lua_State *L, int table, const Schema *schema, const char *what) {
    check_type(L, table, what, LUA_TTABLE);
    table = lua_absindex(L, table);
    luaL_checkstack(L, 16, NULL);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        const SchemaField *field = NULL;
        if (lua_type(L, -2) == LUA_TSTRING && lua_rawlen(L, -2) == strlen(lua_tostring(L, -2)))
            field = schema_field(schema->fields, lua_tostring(L, -2));
        if (!field) schema_unknown_field(L, -2, schema->fields, what);
        char named[384];
        schema_check_value(L, -1, field, TEXT_JOIN(named, sizeof named, what, ": '", field->name, "'"));
    }
    for (const SchemaField *field = schema->fields; field->name; field++) {
        if (!field->required) continue;
        if (raw_field(L, table, field->name) == LUA_TNIL) vm_raise(L, "%s needs the field '%s'", what, field->name);
        lua_pop(L, 1);
    }
    if (schema->check) schema->check(L, table, what);
}

double field_number(lua_State *L, int table, const char *name, double fallback) {
    double number = raw_field(L, table, name) == LUA_TNIL ? fallback : check_number(L, -1, name, ANY_NUMBER);
    lua_pop(L, 1);
    return number;
}

bool field_boolean(lua_State *L, int table, const char *name, bool fallback) {
    bool value = raw_field(L, table, name) == LUA_TNIL ? fallback : lua_toboolean(L, -1);
    lua_pop(L, 1);
    return value;
}

const char *field_string(lua_State *L, int table, const char *name, const char *fallback) {
    const char *text = raw_field(L, table, name) == LUA_TNIL ? fallback : check_string(L, -1, name);
    lua_pop(L, 1);
    return text;
}

int field_choice(lua_State *L, int table, const char *name, const char *const *choices, int fallback) {
    int choice = raw_field(L, table, name) == LUA_TNIL ? fallback : check_choice(L, -1, name, choices);
    lua_pop(L, 1);
    return choice;
}

uint32_t field_color(lua_State *L, int table, const char *name, uint32_t fallback) {
    uint32_t color = raw_field(L, table, name) == LUA_TNIL ? fallback : check_color(L, -1, name);
    lua_pop(L, 1);
    return color;
}

Vec2 field_range(lua_State *L, int table, const char *name, Vec2 fallback) {
    Vec2 range = raw_field(L, table, name) == LUA_TNIL ? fallback : check_range(L, -1, name, ANY_NUMBER);
    lua_pop(L, 1);
    return range;
}

void field_strings(lua_State *L, int table, const char *name, TextList *out) {
    if (raw_field(L, table, name) == LUA_TTABLE) {
        text_list_free(out);
        append_strings(L, -1, out);
    }
    lua_pop(L, 1);
}

void append_strings(lua_State *L, int list, TextList *out) {
    list = lua_absindex(L, list);
    for (int i = 1; lua_rawgeti(L, list, i) == LUA_TSTRING; i++) {
        ARRAY_PUSH(*out, text_copy(lua_tostring(L, -1)));
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}
