/* The kinds of definition: the engine's, and those that mods declare with a schema. */
#include "game/bind/entities.h"
#include "game/music/music.h"

enum { MAX_KINDS = 256, MAX_FIELDS = 256, MAX_CHOICES = 1024 };

/* In the order of ValueType. Any other type names a kind. */
static const char *const TYPE_NAMES[] = {"any",   "number", "integer", "boolean",  "string", "strings",
                                         "color", "range",  "points",  "function", "table",  NULL};

static const Schema EVENT_SCHEMA = {.fields = (const SchemaField[]){{.name = "help", .type = VALUE_STRING}, {0}}};

static const Schema KIND_SCHEMA = {.fields = (const SchemaField[]){
                                       {.name = "help", .type = VALUE_STRING},
                                       {.name = "fields", .type = VALUE_TABLE, .required = true},
                                       {0},
                                   }};

static const Schema FIELD_SCHEMA = {.fields = (const SchemaField[]){
                                        {.name = "type", .type = VALUE_STRING, .required = true},
                                        {.name = "of", .type = VALUE_STRING},
                                        {.name = "required", .type = VALUE_BOOLEAN},
                                        {.name = "default", .type = VALUE_ANY},
                                        {.name = "min", .type = VALUE_NUMBER},
                                        {.name = "max", .type = VALUE_NUMBER},
                                        {.name = "choices", .type = VALUE_STRINGS},
                                        {.name = "help", .type = VALUE_STRING},
                                        {0},
                                    }};

static Kind *add_kind(Game *game, const char *name, bool global, Schema schema) {
    Kind *kind = NEW(Kind);
    *kind = (Kind){.name = keep_text(game, name), .global = global, .schema = schema};
    ARRAY_PUSH(game->code.kinds, kind);
    return kind;
}

void kinds_create(Game *game) {
    add_kind(game, "entity", false, ENTITY_SCHEMA);
    add_kind(game, "event", false, EVENT_SCHEMA);
    add_kind(game, "action", true, ACTION_SCHEMA);
    add_kind(game, "particles", false, PARTICLES_SCHEMA);
    add_kind(game, "sound", false, SOUND_SCHEMA);
    add_kind(game, MUSIC_KIND, false, MUSIC_SCHEMA);
    add_kind(game, "image", false, IMAGE_SCHEMA);
    add_kind(game, "rubble:font", false, FONT_SCHEMA);
    add_kind(game, "kind", true, KIND_SCHEMA);
    add_kind(game, "rule", false, (Schema){0});
    add_kind(game, "tunable", true, (Schema){0});
}

void kinds_free(Game *game) {
    ARRAY_EACH (item, game->code.kinds) {
        Kind *kind = *item;
        ARRAY_EACH (definition, kind->definitions) ARRAY_FREE(definition->origins);
        ARRAY_FREE(kind->definitions);
        names_free(&kind->names);
        free(kind);
    }
    ARRAY_FREE(game->code.kinds);
}

int kind_index(const Game *game, const char *name) {
    for (size_t i = 0; i < game->code.kinds.count; i++)
        if (text_equal(kind_at(game, i)->name, name)) return (int)i;
    return -1;
}

const Kind *game_kind(const Game *game, const char *name) {
    int index = kind_index(game, name);
    return index < 0 ? NULL : kind_at(game, index);
}

int check_kind(lua_State *L, int index, const char *what) {
    const Game *game = game_of(L);
    if (lua_type(L, index) != LUA_TSTRING) vm_raise(L, "%s: the kind must be a string such as \"entity\"", what);
    Suggestion nearest = {.wrong = lua_tostring(L, index)};
    int kind = kind_index(game, nearest.wrong);
    if (kind >= 0) return kind;
    ARRAY_EACH (item, game->code.kinds) suggestion_offer(&nearest, (*item)->name);
    vm_raise(L, "%s: there is no kind '%s'%s", what, nearest.wrong,
             nearest.best[0]
                 ? suggestion_text(&nearest)
                 : "; first require the file that declares it, or declare it with game.define(\"kind\", ...)");
}

/* Zeroed; lasts as long as the state, and counts against its limit. */
static void *lasting_block(lua_State *L, size_t size) {
    VmObject *object = push_object(L, OBJECT_OTHER, 0, sizeof(VmObject) + size, 0);
    luaL_ref(L, LUA_REGISTRYINDEX);
    return object + 1;
}

const char **keep_choices(lua_State *L, Game *game, int list, const char *what) {
    list = lua_absindex(L, list);
    int count = check_list(L, list, what, MAX_CHOICES);
    if (!count) vm_raise(L, "%s: 'choices' is empty", what);
    const char **choices = lasting_block(L, (count + 1) * sizeof *choices);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, list, i + 1);
        choices[i] = keep_text(game, check_string(L, -1, what));
        lua_pop(L, 1);
    }
    return choices;
}

static void read_type(lua_State *L, Game *game, SchemaField *field, const char *type, const char *own_kind,
                      const char *what) {
    Suggestion nearest = {.wrong = type};
    for (int i = 0; TYPE_NAMES[i]; i++) {
        field->type = i;
        if (text_equal(type, TYPE_NAMES[i])) return;
        suggestion_offer(&nearest, TYPE_NAMES[i]);
    }
    field->type = VALUE_REFERENCE;
    field->kind = keep_text(game, type);
    if (game_kind(game, type) || text_equal(type, own_kind)) return;
    ARRAY_EACH (kind, game->code.kinds) suggestion_offer(&nearest, (*kind)->name);
    vm_raise(L, "%s: there is no type or kind '%s'%s", what, type, suggestion_text(&nearest));
}

/* Reads the description on top of the stack. */
static SchemaField read_field(lua_State *L, Game *game, const char *kind, const char *name) {
    int table = lua_gettop(L);
    const char *what = lua_pushfstring(L, "kind '%s', field '%s'", kind, name);
    if (text_equal(name, "id")) vm_raise(L, "%s: the engine keeps each definition's name there", what);
    schema_check(L, table, &FIELD_SCHEMA, what);
    SchemaField field = {.name = keep_text(game, name), .required = field_boolean(L, table, "required", false)};
    read_type(L, game, &field, field_string(L, table, "type", ""), kind, what);
    const char *of = field_string(L, table, "of", NULL);
    if (of) {
        SchemaField item = {0};
        read_type(L, game, &item, of, kind, what);
        if (field.type != VALUE_STRINGS || !item.kind)
            vm_raise(L, "%s: 'of' names a kind, for the type 'strings'", what);
        field.kind = item.kind;
    }
    field.min = field_number(L, table, "min", field.type == VALUE_POINTS ? 0 : -WORLD_MAX_MAGNITUDE);
    field.max = field_number(L, table, "max", WORLD_MAX_MAGNITUDE);
    field.bounded = true;
    if (field.min > field.max) vm_raise(L, "%s: 'min' is more than 'max'", what);
    if (field.type == VALUE_POINTS) field.min = clamp(field.min, 0, SHAPE_MAX_VERTICES);
    if (raw_field(L, table, "choices") != LUA_TNIL) field.choices = keep_choices(L, game, -1, what);
    what = lua_pushfstring(L, "%s: 'default'", what);
    if (raw_field(L, table, "default") != LUA_TNIL) schema_check_value(L, -1, &field, what);
    lua_settop(L, table);
    return field;
}

Schema kinds_read_schema(lua_State *L, Game *game, const char *name, int definition) {
    if (game->code.kinds.count >= MAX_KINDS) vm_raise(L, "too many kinds; the limit is %d", MAX_KINDS);
    int top = lua_gettop(L);
    raw_field(L, definition, "fields");
    lua_Integer count = vm_push_sorted_keys(L, top + 1);
    if (count > MAX_FIELDS) vm_raise(L, "kind '%s' has too many fields; the limit is %d", name, MAX_FIELDS);
    SchemaField *fields = lasting_block(L, (count + 1) * sizeof *fields);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, top + 2, i + 1);
        const char *field = check_name(L, -1, "the name of a kind's field");
        raw_field(L, top + 1, field);
        fields[i] = read_field(L, game, name, field);
        lua_settop(L, top + 2);
    }
    lua_settop(L, top);
    return (Schema){.fields = fields};
}

void kinds_set_schema(Game *game, const char *name, Schema schema) {
    int index = kind_index(game, name);
    if (index < 0) add_kind(game, name, false, schema);
    else kind_at(game, index)->schema = schema;
}

void kinds_fill_defaults(lua_State *L, Game *game, int kind_id, int table) {
    if (kind_id < BUILT_IN_KINDS) return;
    const Kind *kind = kind_at(game, kind_id);
    const Definition *declared = definition_at(game, KIND_KIND, game_find(game, KIND_KIND, kind->name));
    int top = lua_gettop(L);
    push_ref(L, declared->value);
    if (raw_field(L, -1, "fields") == LUA_TTABLE) {
        for (const SchemaField *field = kind->schema.fields; field->name; field++) {
            lua_settop(L, top + 2);
            if (raw_field(L, table, field->name) != LUA_TNIL || raw_field(L, top + 2, field->name) != LUA_TTABLE)
                continue;
            raw_field(L, -1, "default");
            push_deep_copy(L, -1);
            qualify_value(L, game, field, declared->mod);
            set_raw_field(L, table, field->name);
        }
    }
    lua_settop(L, top);
}

void qualify_value(lua_State *L, const Game *game, const SchemaField *field, int mod) {
    bool named = field->type == VALUE_REFERENCE && !game_kind(game, field->kind)->global;
    if (!(named || field->type == VALUE_FILE) || lua_type(L, -1) != LUA_TSTRING || strchr(lua_tostring(L, -1), ':'))
        return;
    lua_pushfstring(L, "%s:%s", mod_id(game, mod), check_string(L, -1, field->name));
    lua_replace(L, -2);
}
