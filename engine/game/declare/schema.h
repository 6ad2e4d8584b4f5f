/* What a table given by a mod may hold: definitions, and the options of calls. */
#pragma once

#include "vm/values.h"

typedef enum {
    VALUE_ANY,
    VALUE_NUMBER,
    VALUE_INTEGER,
    VALUE_BOOLEAN,
    VALUE_STRING,
    VALUE_STRINGS,
    VALUE_COLOR,
    VALUE_RANGE,
    VALUE_POINTS,
    VALUE_FUNCTION,
    VALUE_TABLE,
    VALUE_FILE,      /* A file in the mod that gave the value. In a stored definition it reads "mod:path". */
    VALUE_REFERENCE, /* The name of a definition of `kind`. In a stored definition it is the full name. */
} ValueType;

typedef struct {
    const char *name; /* NULL ends a list of fields. */
    ValueType type;
    bool required;
    double min, max;            /* For numbers and ranges; both zero allows any. For points, `min` of them. */
    const char *const *choices; /* For strings; NULL ends them. */
    const char *kind;           /* For a reference, or for strings that each name one. */
    bool bounded;               /* Makes `min` and `max` count even when both are zero. */
} SchemaField;

typedef struct {
    const SchemaField *fields;
    /* Optional: checks what fields alone cannot, after them. For definitions it runs at each define and patch. */
    void (*check)(lua_State *L, int table, const char *what);
} Schema;

/* Raises for an unknown field (with the nearest name), a missing one or a wrong value. */
void schema_check(lua_State *L, int table, const Schema *schema, const char *what);
void schema_check_value(lua_State *L, int index, const SchemaField *field, const char *what);
const SchemaField *schema_field(const SchemaField *fields, const char *name); /* NULL when absent. */
/* For calls too frequent for schema_check, once they meet a key that they do not know. */
_Noreturn void schema_unknown_field(lua_State *L, int key, const SchemaField *fields, const char *what);

/* Reading a table that has passed schema_check. */
double field_number(lua_State *L, int table, const char *name, double fallback);
bool field_boolean(lua_State *L, int table, const char *name, bool fallback);
const char *field_string(lua_State *L, int table, const char *name, const char *fallback); /* Owned by the table. */
int field_choice(lua_State *L, int table, const char *name, const char *const *choices, int fallback);
uint32_t field_color(lua_State *L, int table, const char *name, uint32_t fallback);
Vec2 field_range(lua_State *L, int table, const char *name, Vec2 fallback);
void field_strings(lua_State *L, int table, const char *name, TextList *out); /* Replaces `out`, if it is there. */
void append_strings(lua_State *L, int list, TextList *out);
