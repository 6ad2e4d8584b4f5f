/* rubble reference */
#include "cli/commands.h"
#include "cli/markdown.h"
#include "game/binding.h"
#include "game/draw/visuals.h"
#include "mods/catalog.h"

#define REFERENCE_BUDGET 30.0

typedef struct {
    lua_State *L;
    const Game *game;
    TextList ids; /* The mods to describe. */
    int mod;      /* The one being described. */
    Bytes out;
    MarkdownTable table; /* Kept here so that an error leaks nothing. */
} Reference;

static void end_section(Reference *ref, const char *title) {
    if (ref->table.rows.count) bytes_printf(&ref->out, "\n## %s\n", title);
    markdown_put_table(&ref->out, &ref->table);
}

static void put_item(Bytes *cell, const char *name) {
    if (cell->count) bytes_printf(cell, ", ");
    markdown_put_code(cell, name);
}

static void put_file(const Reference *ref, Bytes *cell, const char *place) {
    ErrorParts parts = error_parts(lua_pushfstring(ref->L, "%s:", place));
    const char *own = lua_pushfstring(ref->L, "%s/", mod_id(ref->game, ref->mod));
    markdown_put_code(cell, parts.file + (text_starts_with(parts.file, own) ? strlen(own) : 0));
    lua_pop(ref->L, 2);
}

/* Pushes the text after the dashes; NULL if that line is not a comment. */
static const char *push_comment(lua_State *L, const char *file, int number) {
    const char *line = vm_push_source_line(L, file, number);
    line += strspn(line, " \t");
    if (!text_starts_with(line, "--")) return NULL;
    line += strspn(line, "-");
    return line + strspn(line, " \t");
}

static void put_comment_above(lua_State *L, Bytes *cell, const char *place) {
    int top = lua_gettop(L);
    ErrorParts parts = error_parts(lua_pushfstring(L, "%s:", place));
    int first = parts.line;
    for (; first > 1 && push_comment(L, parts.file, first - 1); first--) lua_pop(L, 1);
    const char *joined = lua_pushliteral(L, "");
    for (int at = lua_gettop(L); first < parts.line; first++, lua_settop(L, at)) {
        const char *comment = push_comment(L, parts.file, first);
        if (!comment || !*comment || *comment == '@') continue;
        joined = lua_pushfstring(L, "%s%s%s", joined, *joined ? " " : "", comment);
        lua_replace(L, at);
    }
    markdown_put_prose(cell, joined);
    lua_settop(L, top);
}

/* A row that starts with the name and ends with the file, with the definition's table at stack index 1. NULL if
 * another mod declared it, or it was removed. */
static Bytes *begin_row(Reference *ref, int kind, size_t index) {
    const Definition *definition = definition_at(ref->game, kind, (int)index);
    if (definition->removed || definition->origins.items[0].mod != ref->mod) return NULL;
    lua_settop(ref->L, 0);
    push_ref(ref->L, definition->value);
    Bytes *cells = markdown_add_row(&ref->table);
    markdown_put_code(cells, definition->name);
    for (int i = 0; i < MARKDOWN_MAX_COLUMNS && ref->table.columns[i]; i++)
        if (text_equal(ref->table.columns[i], "File")) put_file(ref, &cells[i], definition->origins.items[0].place);
    return cells;
}

static size_t count_of(const Reference *ref, int kind) { return ref->game->kinds.items[kind]->definitions.count; }

static void put_help(lua_State *L, Bytes *cell, int table) {
    if (raw_field(L, table, "help") == LUA_TSTRING) markdown_put_prose(cell, lua_tostring(L, -1));
    lua_pop(L, 1);
}

static void put_strings(lua_State *L, Bytes *cell, int table, const char *field) {
    int top = lua_gettop(L);
    if (raw_field(L, table, field) == LUA_TTABLE)
        for (int i = 1; lua_rawgeti(L, top + 1, i) == LUA_TSTRING; i++, lua_pop(L, 1))
            put_item(cell, lua_tostring(L, -1));
    lua_settop(L, top);
}

static void put_actions(Reference *ref) {
    ref->table = (MarkdownTable){.columns = {"Action", "Label", "Keys", "Gamepad", "Mouse"}};
    for (size_t i = 0; i < count_of(ref, KIND_ACTION); i++) {
        Bytes *cells = begin_row(ref, KIND_ACTION, i);
        if (!cells) continue;
        markdown_put_prose(&cells[1], field_string(ref->L, 1, "label", ""));
        put_strings(ref->L, &cells[2], 1, "keys");
        put_strings(ref->L, &cells[3], 1, "buttons");
        put_strings(ref->L, &cells[4], 1, "mouse");
    }
    end_section(ref, "Actions");
}

static void put_plain_kind(Reference *ref, int kind, const char *title) {
    ref->table = (MarkdownTable){.columns = {"Name", "Tags", "Help", "File"}};
    for (size_t i = 0; i < count_of(ref, kind); i++) {
        Bytes *cells = begin_row(ref, kind, i);
        if (!cells) continue;
        put_strings(ref->L, &cells[1], 1, "tags");
        put_help(ref->L, &cells[2], 1);
    }
    end_section(ref, title);
}

static void put_bounds(Bytes *cell, double min, double max) {
    const char *gap = cell->count ? ", " : "";
    if (isfinite(min) && isfinite(max)) bytes_printf(cell, "%s%.10g to %.10g", gap, min, max);
    else if (isfinite(min)) bytes_printf(cell, "%s%.10g or more", gap, min);
    else if (isfinite(max)) bytes_printf(cell, "%sup to %.10g", gap, max);
}

static void put_tunables(Reference *ref) {
    ref->table = (MarkdownTable){.columns = {"Tunable", "Default", "Range", "Help"}, .sorted = true};
    for (size_t i = 0; i < count_of(ref, KIND_TUNABLE); i++) {
        Bytes *cells = begin_row(ref, KIND_TUNABLE, i);
        if (!cells) continue;
        const Tunable *tunable = &ref->game->tunables.items[i];
        char buffer[32];
        if (tunable->type == TUNABLE_INTEGER) bytes_printf(&cells[2], "whole");
        if (tunable->type == TUNABLE_NUMBER || tunable->type == TUNABLE_INTEGER) {
            bytes_printf(&cells[1], "%.10g", tunable->declared);
            put_bounds(&cells[2], tunable->min, tunable->max);
        } else {
            markdown_put_code(&cells[1], tunable_text(tunable, tunable->declared, buffer));
        }
        for (const char **choice = tunable->choices; choice && *choice; choice++) put_item(&cells[2], *choice);
        markdown_put_prose(&cells[3], tunable->help ? tunable->help : "");
    }
    end_section(ref, "Tunables");
}

/* Pushes what the rule handles, as prose; "" for one that is only called. */
static const char *push_subject(const Reference *ref, int rule) {
    const Names *tags = world_names(ref->game->world);
    ARRAY_EACH (event, ref->game->events)
        ARRAY_EACH (handler, event->handlers)
            if (handler->rule == rule) return lua_pushfstring(ref->L, "`%s`", event->name);
    ARRAY_EACH (contact, ref->game->contacts)
        if (contact->handler.rule == rule)
            return lua_pushfstring(ref->L, "`%s` touching `%s`", names_text(tags, contact->a),
                                   names_text(tags, contact->b));
    return lua_pushliteral(ref->L, "");
}

static void put_rules(Reference *ref, bool handlers) {
    ref->table = (MarkdownTable){.columns = {"Rule", "Handles", "Help", "File"}};
    for (size_t i = 0; i < count_of(ref, KIND_RULE); i++, lua_settop(ref->L, 0)) {
        const Definition *rule = definition_at(ref->game, KIND_RULE, (int)i);
        if ((*push_subject(ref, (int)i) != 0) != handlers) continue;
        Bytes *cells = begin_row(ref, KIND_RULE, i);
        if (!cells) continue;
        markdown_put_prose(&cells[1], push_subject(ref, (int)i));
        put_comment_above(ref->L, &cells[2], rule->origins.items[0].place);
    }
    end_section(ref, handlers ? "Named handlers" : "Rules");
}

static void push_kind_fields(const Reference *ref, const Kind *kind) {
    push_ref(ref->L, definition_at(ref->game, KIND_KIND, game_find(ref->game, KIND_KIND, kind->name))->value);
    raw_field(ref->L, lua_gettop(ref->L), "fields");
}

static void put_kind_fields(Reference *ref, const Kind *kind) {
    enum { DECLARATION = 1, FIELDS, FIELD };
    lua_State *L = ref->L;
    lua_settop(L, 0);
    push_kind_fields(ref, kind);
    ref->table = (MarkdownTable){.columns = {"Field", "Type", "Default", "Help"}};
    for (const SchemaField *field = kind->schema.fields; field->name; field++, lua_settop(L, FIELDS)) {
        if (raw_field(L, FIELDS, field->name) != LUA_TTABLE) continue;
        Bytes *cells = markdown_add_row(&ref->table);
        markdown_put_code(&cells[0], field->name);
        markdown_put_code(&cells[1], field_string(L, FIELD, "type", ""));
        put_bounds(&cells[1], field_number(L, FIELD, "min", -INFINITY), field_number(L, FIELD, "max", INFINITY));
        put_strings(L, &cells[1], FIELD, "choices");
        if (raw_field(L, FIELD, "default") != LUA_TNIL) markdown_put_code(&cells[2], vm_push_readable(L, -1));
        else if (field->required) bytes_printf(&cells[2], "required");
        put_help(L, &cells[3], FIELD);
    }
    if (raw_field(L, DECLARATION, "help") == LUA_TSTRING) {
        bytes_put_u8(&ref->out, '\n');
        put_help(L, &ref->out, DECLARATION);
        bytes_put_u8(&ref->out, '\n');
    }
    markdown_put_table(&ref->out, &ref->table);
}

/* Code, outlines and lists of tables say nothing in a cell. */
static bool is_worth_showing(lua_State *L, const SchemaField *field, int value) {
    if (lua_isnil(L, value) || lua_isfunction(L, value) || field->type == VALUE_POINTS) return false;
    return !text_equal(field->name, "help") && !(lua_istable(L, value) && lua_rawgeti(L, value, 1) == LUA_TTABLE);
}

static void put_values(const Reference *ref, Bytes *cell, const Kind *kind) {
    enum { DEFINITION = 1, DECLARATION, FIELDS, FIELD, VALUE, DEFAULT };
    lua_State *L = ref->L;
    push_kind_fields(ref, kind);
    for (const SchemaField *field = kind->schema.fields; field->name; field++, lua_settop(L, FIELDS)) {
        if (raw_field(L, FIELDS, field->name) != LUA_TTABLE) continue;
        raw_field(L, DEFINITION, field->name);
        raw_field(L, FIELD, "default");
        if (is_worth_showing(L, field, VALUE) && !values_equal(L, VALUE, DEFAULT))
            put_item(cell, lua_pushfstring(L, "%s = %s", field->name, vm_push_readable(L, VALUE)));
    }
}

static void put_declared_kind(Reference *ref, int index) {
    const Kind *kind = ref->game->kinds.items[index];
    const Definition *declaration = definition_at(ref->game, KIND_KIND, game_find(ref->game, KIND_KIND, kind->name));
    bool declares = declaration->origins.items[0].mod == ref->mod, uses = false;
    ARRAY_EACH (definition, kind->definitions) uses |= definition->origins.items[0].mod == ref->mod;
    if (!declares && !uses) return;
    bytes_printf(&ref->out, "\n## Kind ");
    markdown_put_code(&ref->out, kind->name);
    bytes_put_u8(&ref->out, '\n');
    if (declares) put_kind_fields(ref, kind);
    ref->table = (MarkdownTable){.columns = {"Name", "Help", "Values", "File"}};
    for (size_t i = 0; i < kind->definitions.count; i++) {
        Bytes *cells = begin_row(ref, index, i);
        if (!cells) continue;
        put_help(ref->L, &cells[1], 1);
        put_values(ref, &cells[2], kind);
    }
    markdown_put_table(&ref->out, &ref->table);
}

static void add_change(Reference *ref, const Kind *kind, const Definition *definition, const Origin *origin) {
    Bytes *cells = markdown_add_row(&ref->table);
    markdown_put_prose(&cells[0], kind->name);
    markdown_put_code(&cells[1], definition->name);
    bytes_printf(&cells[2], "%s%s", origin->verb, origin->field ? " " : "");
    if (origin->field) markdown_put_code(&cells[2], origin->field);
    if (origin->value) bytes_printf(&cells[2], " to ");
    if (origin->value) markdown_put_code(&cells[2], origin->value);
    put_file(ref, &cells[3], origin->place);
}

static void put_changes(Reference *ref) {
    ref->table = (MarkdownTable){.columns = {"Kind", "Name", "Change", "File"}, .sorted = true};
    ARRAY_EACH (kind, ref->game->kinds)
        ARRAY_EACH (definition, (*kind)->definitions)
            ARRAY_EACH (origin, definition->origins)
                if (origin > definition->origins.items && origin->mod == ref->mod)
                    add_change(ref, *kind, definition, origin);
    end_section(ref, "Changes");
}

static void put_mod(Reference *ref) {
    const Manifest *manifest = &ref->game->set->mods.items[ref->mod]->manifest;
    bytes_printf(&ref->out, "%s# ", ref->out.count ? "\n" : "");
    markdown_put_prose(&ref->out, manifest->name);
    bytes_printf(&ref->out, "\n\n");
    markdown_put_code(&ref->out, manifest->id);
    bytes_printf(&ref->out, " %s.%s", manifest->version, *manifest->description ? " " : "");
    markdown_put_prose(&ref->out, manifest->description);
    bytes_put_u8(&ref->out, '\n');
    put_actions(ref);
    put_plain_kind(ref, KIND_ENTITY, "Entity types");
    put_rules(ref, false);
    put_plain_kind(ref, KIND_EVENT, "Events");
    for (int kind = BUILT_IN_KINDS; kind < (int)ref->game->kinds.count; kind++) put_declared_kind(ref, kind);
    put_tunables(ref);
    put_rules(ref, true);
    put_plain_kind(ref, KIND_SOUND, "Sounds");
    put_plain_kind(ref, KIND_PARTICLES, "Particles");
    put_plain_kind(ref, KIND_IMAGE, "Images");
    put_changes(ref);
}

static void put_mods(lua_State *L, void *context) {
    Reference *ref = context;
    ref->L = L;
    ref->game = game_of(L);
    for (ref->mod = 0; ref->mod < (int)ref->game->set->mods.count; ref->mod++)
        if (text_list_has(&ref->ids, mod_id(ref->game, ref->mod))) put_mod(ref);
}

/* The library's helpers declare only when they are required. */
static void require_helpers(lua_State *L, void *context) {
    (void)context;
    const Mod *library = game_of(L)->set->mods.items[0];
    for (const ModFile *file = library->files; file < library->files + library->file_count; file++, lua_settop(L, 0))
        if (text_ends_with(file->path, ".lua") && !strchr(file->path, '/')) push_module(L, game_of(L), 0, file);
}

static bool describe(Reference *ref, ModSet *set, Error *error) {
    GameHost host = {.stage = stage_create(), .unseen = true};
    if (text_list_has(&ref->ids, MOD_LIBRARY)) host.load_more = require_helpers;
    VmFailure failure;
    Game *game = game_load(set, &(Overrides){0}, &host, &failure);
    bool ok = game && vm_run(game->vm, put_mods, ref, REFERENCE_BUDGET, &failure);
    if (ok) fputs(bytes_text(&ref->out), stdout);
    else *error = failure.error;
    markdown_put_table(&ref->out, &ref->table);
    ARRAY_FREE(ref->out);
    game_destroy(game);
    stage_destroy(host.stage);
    return ok;
}

static bool find_ids(const Options *options, TextList *ids, Error *error) {
    ARRAY_EACH (name, options->operands) {
        Mod *mod = mod_open_named(&options->places, *name, error);
        if (!mod) return false;
        ARRAY_PUSH(*ids, text_copy(mod->manifest.id));
        mod_release(mod);
    }
    if (ids->count) return true;
    ARRAY_PUSH(*ids, text_copy(MOD_LIBRARY));
    ARRAY_PUSH(*ids, text_copy(MOD_DEFAULT_GAME));
    return true;
}

int command_reference(const Options *options) {
    Error error;
    Reference ref = {0};
    bool ok = find_ids(options, &ref.ids, &error);
    ModSet *set = ok ? mod_set_resolve(&options->places, &options->operands, NULL, &error) : NULL;
    ok = set &&
         (set->problems.count ? error_set(&error, "%s", set->problems.items[0].text) : describe(&ref, set, &error));
    if (!ok) error_report("%s", error.text);
    mod_set_release(set);
    text_list_free(&ref.ids);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
