/* Declarations as Lua tables, for the workshop and the reference. */
#include "game/bind/bind.h"
#include "game/inspect.h"
#include "game/internal.h"

void describe_origin(lua_State *L, const Game *game, const Origin *origin) {
    lua_newtable(L);
    set_string(L, "mod", mod_id(game, origin->mod));
    set_string(L, "verb", origin->verb);
    set_string(L, "place", origin->place);
    set_string(L, "field", origin->field);
    set_string(L, "value", origin->value);
}

static void set_origins(lua_State *L, const Game *game, const Definition *definition) {
    lua_newtable(L);
    ARRAY_EACH (origin, definition->origins) {
        describe_origin(L, game, origin);
        append(L);
    }
    lua_setfield(L, -2, "origins");
}

void describe_definitions(lua_State *L, const Game *game, const Kind *kind) {
    lua_newtable(L);
    ARRAY_EACH (definition, kind->definitions) {
        lua_newtable(L);
        set_string(L, "name", definition->name);
        set_boolean(L, "removed", definition->removed);
        set_origins(L, game, definition);
        append(L);
    }
}

static void set_choices(lua_State *L, const char *const *choices) {
    lua_newtable(L);
    for (; *choices; choices++) append_string(L, *choices);
    lua_setfield(L, -2, "choices");
}

static void push_tunable(lua_State *L, const Tunable *tunable, const Overrides *overrides) {
    static const char *const TYPES[] = {"number", "integer", "boolean", "choice"};
    double value = tunable_value_under(tunable, overrides, &(bool){false});
    char buffer[32];
    lua_newtable(L);
    set_string(L, "name", tunable->name);
    set_string(L, "help", tunable->help);
    set_string(L, "type", TYPES[tunable->type]);
    if (isfinite(tunable->min)) set_number(L, "min", tunable->min);
    if (isfinite(tunable->max)) set_number(L, "max", tunable->max);
    if (tunable->choices) set_choices(L, tunable->choices);
    set_number(L, "value", value);
    set_number(L, "from_files", tunable->from_files);
    set_string(L, "text", tunable_text(tunable, value, buffer));
    set_string(L, "default", tunable_text(tunable, tunable->declared, buffer));
    if (!tunable->is_option) return;
    lua_newtable(L);
    set_string(L, "label", tunable->label);
    set_number(L, "step", tunable->step);
    set_number(L, "order", tunable->order);
    set_boolean(L, "separate_scores", tunable->separate_scores);
    lua_setfield(L, -2, "option");
}

void describe_modifiers(lua_State *L, const Game *game) {
    lua_newtable(L);
    ARRAY_EACH (modifier, game->state.modifiers) {
        const Tunable *tunable = &game->code.tunables.items[modifier->tunable];
        lua_newtable(L);
        set_string(L, "tunable", tunable->name);
        set_string(L, "label", modifier->label);
        set_number(L, "plus", modifier->plus);
        set_number(L, "times", modifier->times);
        set_number(L, "result", modified_value(game, modifier->tunable, modifier->player));
        if (modifier->player != NO_PLAYER) set_integer(L, "player", modifier->player + 1);
        append(L);
    }
}

void describe_tunables(lua_State *L, const Game *game, const Overrides *overrides) {
    lua_newtable(L);
    for (int i = 0; i < (int)game->code.tunables.count; i++) {
        const Definition *definition = definition_at(game, KIND_TUNABLE, i);
        if (definition->removed) continue;
        push_tunable(L, &game->code.tunables.items[i], overrides);
        set_origins(L, game, definition);
        append(L);
    }
}

void describe_names(lua_State *L, const Game *game) {
    lua_newtable(L);
    push_text_list(L, &world_names(game->state.world)->texts);
    lua_setfield(L, -2, "tag");
    lua_newtable(L);
    ARRAY_EACH (kind, game->code.kinds) append_string(L, (*kind)->name);
    lua_setfield(L, -2, "kind");
    push_text_list(L, &game->code.event_names.texts);
    lua_setfield(L, -2, "event");
}

void describe_manifest(lua_State *L, const Manifest *manifest) {
    lua_newtable(L);
    set_string(L, "id", manifest->id);
    set_string(L, "name", manifest->name);
    set_string(L, "version", manifest->version);
    set_string(L, "description", manifest->description);
    set_string(L, "author", manifest->author);
    set_boolean(L, "game", manifest->is_game);
}
