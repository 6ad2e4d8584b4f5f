/* Action definitions. */
#include "game/declare/declare.h"

#include <SDL.h>

static const char *const MOUSE_BUTTONS[] = {"left", "middle", "right", NULL};

static void check_keys(lua_State *L, int list, const char *what) {
    for (int i = 1, count = check_list(L, list, what, 16); i <= count; i++) {
        lua_rawgeti(L, list, i);
        Suggestion nearest = {.wrong = check_string(L, -1, what)};
        lua_pop(L, 1); /* The list keeps it alive. */
        if (SDL_GetScancodeFromName(nearest.wrong) != SDL_SCANCODE_UNKNOWN || text_equal(nearest.wrong, ISO_KEY))
            continue;
        for (int code = 0; code < SDL_NUM_SCANCODES; code++) suggestion_offer(&nearest, SDL_GetScancodeName(code));
        vm_raise(L, "%s: there is no key '%s'%s", what, nearest.wrong,
                 nearest.best[0] ? suggestion_text(&nearest)
                                 : "; keys are named like \"A\", \"Up\" and \"Left Shift\"");
    }
}

static void check_button(lua_State *L, const char *name, const char *what) {
    Suggestion nearest = {.wrong = name};
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        suggestion_offer(&nearest, SDL_GameControllerGetStringForButton(button));
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX * 2; axis++) {
        char full[32];
        const char *direction = axis / 2 >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? "" : axis % 2 ? "+" : "-";
        snprintf(full, sizeof full, "%s%s", SDL_GameControllerGetStringForAxis(axis / 2), direction);
        suggestion_offer(&nearest, full);
    }
    if (!text_equal(name, nearest.best))
        vm_raise(L, "%s: there is no gamepad button '%s'%s", what, name, suggestion_text(&nearest));
}

static void check_action(lua_State *L, int table, const char *what) {
    int top = lua_gettop(L);
    if (raw_field(L, table, "keys") != LUA_TNIL) check_keys(L, lua_gettop(L), what);
    if (raw_field(L, table, "buttons") != LUA_TNIL)
        for (int i = 1; lua_rawgeti(L, top + 2, i) == LUA_TSTRING; i++) {
            check_button(L, lua_tostring(L, -1), what);
            lua_pop(L, 1);
        }
    lua_settop(L, top);
    if (raw_field(L, table, "shared_keys") != LUA_TNIL) {
        const char *named = lua_pushfstring(L, "%s: each player's 'shared_keys'", what);
        for (int i = 1, count = check_list(L, top + 1, named, MAX_PLAYERS); i <= count; i++) {
            lua_rawgeti(L, top + 1, i);
            check_keys(L, lua_gettop(L), named);
        }
    }
    lua_settop(L, top);
}

const Schema ACTION_SCHEMA = {.fields =
                                  (const SchemaField[]){
                                      {.name = "label", .type = VALUE_STRING},
                                      {.name = "in_menus", .type = VALUE_BOOLEAN},
                                      {.name = "keys", .type = VALUE_STRINGS},
                                      {.name = "shared_keys", .type = VALUE_TABLE},
                                      {.name = "buttons", .type = VALUE_STRINGS},
                                      {.name = "mouse", .type = VALUE_STRINGS, .choices = MOUSE_BUTTONS},
                                      {0},
                                  },
                              .check = check_action};

void actions_compile(lua_State *L, Game *game) {
    ARRAY_EACH (definition, kind_at(game, KIND_ACTION)->definitions) {
        ARRAY_PUSH(game->code.actions, (Action){.name = definition->name, .removed = definition->removed});
        Action *action = &ARRAY_LAST(game->code.actions);
        push_ref(L, definition->value);
        int table = lua_gettop(L);
        action->label = keep_text(game, field_string(L, table, "label", bare_name(action->name)));
        action->in_menus = field_boolean(L, table, "in_menus", false);
        field_strings(L, table, "keys", &action->keys);
        field_strings(L, table, "buttons", &action->buttons);
        field_strings(L, table, "mouse", &action->mouse);
        action->has_shared_keys = raw_field(L, table, "shared_keys") == LUA_TTABLE;
        if (!action->has_shared_keys) field_strings(L, table, "keys", &action->shared_keys[0]);
        else
            for (int player = 0; player < MAX_PLAYERS; player++)
                if (lua_rawgeti(L, table + 1, player + 1) == LUA_TTABLE)
                    append_strings(L, -1, &action->shared_keys[player]);
        lua_settop(L, table - 1);
    }
}

void actions_free(Game *game) {
    ARRAY_EACH (action, game->code.actions) {
        text_list_free(&action->keys);
        text_list_free(&action->buttons);
        text_list_free(&action->mouse);
        for (int player = 0; player < MAX_PLAYERS; player++) text_list_free(&action->shared_keys[player]);
    }
    ARRAY_FREE(game->code.actions);
}
