/* Actions, and reading the players' input. */
#include "game/internal.h"

#include <SDL.h>

static const char *const MOUSE_BUTTONS[] = {"left", "middle", "right", NULL};

static void check_keys(lua_State *L, int list, const char *what) {
    for (int i = 1, count = check_list(L, list, what, 16); i <= count; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, list, i);
        Suggestion nearest = {.wrong = check_string(L, -1, what)};
        if (SDL_GetScancodeFromName(nearest.wrong) != SDL_SCANCODE_UNKNOWN) continue;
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
        for (int i = 1; lua_rawgeti(L, top + 2, i) == LUA_TSTRING; i++, lua_pop(L, 1))
            check_button(L, lua_tostring(L, -1), what);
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
                                      {.name = "keys", .type = VALUE_STRINGS},
                                      {.name = "shared_keys", .type = VALUE_TABLE},
                                      {.name = "buttons", .type = VALUE_STRINGS},
                                      {.name = "mouse", .type = VALUE_STRINGS, .choices = MOUSE_BUTTONS},
                                      {0},
                                  },
                              .check = check_action};

void actions_compile(lua_State *L, Game *game) {
    ARRAY_EACH (definition, game->kinds.items[KIND_ACTION]->definitions) {
        ARRAY_PUSH(game->actions, (Action){.name = definition->name, .removed = definition->removed});
        Action *action = &ARRAY_LAST(game->actions);
        push_ref(L, definition->value);
        int table = lua_gettop(L);
        action->label = keep_text(game, field_string(L, table, "label", action->name));
        field_strings(L, table, "keys", &action->keys);
        field_strings(L, table, "buttons", &action->buttons);
        field_strings(L, table, "mouse", &action->mouse);
        if (raw_field(L, table, "shared_keys") != LUA_TTABLE) field_strings(L, table, "keys", &action->shared_keys[0]);
        else
            for (int player = 0; player < MAX_PLAYERS; player++)
                if (lua_rawgeti(L, table + 1, player + 1) == LUA_TTABLE)
                    append_strings(L, -1, &action->shared_keys[player]);
        lua_settop(L, table - 1);
    }
}

void actions_free(Game *game) {
    ARRAY_EACH (action, game->actions) {
        text_list_free(&action->keys);
        text_list_free(&action->buttons);
        text_list_free(&action->mouse);
        for (int player = 0; player < MAX_PLAYERS; player++) text_list_free(&action->shared_keys[player]);
    }
    ARRAY_FREE(game->actions);
}

int check_player(lua_State *L, int index) {
    return lua_isnoneornil(L, index) ? 0 : (int)check_integer(L, index, "the player", 1, MAX_PLAYERS) - 1;
}

typedef struct {
    int now, before;
} Amounts;

static Amounts check_amounts(lua_State *L, int action_index, int player_index, const char *what) {
    const Game *game = game_in_phase(L, PHASE_READ, what);
    int action = check_definition(L, action_index, KIND_ACTION, calling_mod(L), what);
    int player = check_player(L, player_index);
    if (game->actions.items[action].removed) return (Amounts){0};
    return (Amounts){game->input.amount[player][action], game->previous_input.amount[player][action]};
}

/* game.input(action, [player]), and the like */
static int api_input(lua_State *L) {
    lua_pushboolean(L, check_amounts(L, 1, 2, "game.input").now > 0);
    return 1;
}

static int api_pressed(lua_State *L) {
    Amounts amounts = check_amounts(L, 1, 2, "game.pressed");
    lua_pushboolean(L, amounts.now && !amounts.before);
    return 1;
}

static int api_released(lua_State *L) {
    Amounts amounts = check_amounts(L, 1, 2, "game.released");
    lua_pushboolean(L, !amounts.now && amounts.before);
    return 1;
}

static int api_amount(lua_State *L) {
    lua_pushnumber(L, (double)check_amounts(L, 1, 2, "game.amount").now / AMOUNT_FULL);
    return 1;
}

/* game.axis(negative, positive, [player]) */
static int api_axis(lua_State *L) {
    int negative = check_amounts(L, 1, 3, "game.axis").now;
    lua_pushnumber(L, (double)(check_amounts(L, 2, 3, "game.axis").now - negative) / AMOUNT_FULL);
    return 1;
}

/* game.pointer() */
static int api_pointer(lua_State *L) {
    const Game *game = game_in_phase(L, PHASE_READ, "game.pointer");
    Vec2 size = world_field(game->world).size, pointer = game->input.pointer;
    if (!game->input.has_pointer) pointer = vec2_scale(size, 0.5);
    lua_pushnumber(L, clamp(pointer.x, 0, size.x));
    lua_pushnumber(L, clamp(pointer.y, 0, size.y));
    return 2;
}

/* game.press(action, [amount]) */
static int api_press(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_AUTOPILOT, "game.press");
    int action = check_definition(L, 1, KIND_ACTION, calling_mod(L), "game.press");
    double amount = lua_isnoneornil(L, 2) ? 1 : check_number(L, 2, "game.press: the amount", ANY_NUMBER);
    uint8_t *held = &game->input.amount[game->piloted_player][action];
    uint8_t wanted = (uint8_t)(clamp(amount, 0, 1) * AMOUNT_FULL + 0.5);
    *held = MAX_OF(*held, wanted);
    return 0;
}

/* game.aim(x, y) */
static int api_aim(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_AUTOPILOT, "game.aim");
    double x = check_number(L, 1, "game.aim: x", ANY_NUMBER);
    game->input.pointer = (Vec2){x, check_number(L, 2, "game.aim: y", ANY_NUMBER)};
    game->input.has_pointer = true;
    return 0;
}

/* game.key_name(action, [player]) */
static int api_key_name(lua_State *L) {
    const Game *game = game_in_phase(L, PHASE_DRAW, "game.key_name");
    const Action *action = &game->actions.items[check_definition(L, 1, KIND_ACTION, calling_mod(L), "game.key_name")];
    int player = check_player(L, 2);
    const char *name = game->host->key_name ? game->host->key_name(game->host->context, action, player) : NULL;
    const TextList *keys = game->players > 1 ? &action->shared_keys[player] : &action->keys;
    if (name) lua_pushstring(L, name);
    else if (keys->count) lua_pushstring(L, keys->items[0]);
    else if (action->mouse.count) lua_pushfstring(L, "%s click", action->mouse.items[0]);
    else lua_pushliteral(L, "?");
    return 1;
}

void actions_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"input", api_input},       {"pressed", api_pressed},
                                         {"released", api_released}, {"amount", api_amount},
                                         {"axis", api_axis},         {"pointer", api_pointer},
                                         {"press", api_press},       {"aim", api_aim},
                                         {"key_name", api_key_name}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}
