/* Reading the players' input, and the autopilot's way of giving it. */
#include "game/bind/bind.h"

int check_player(lua_State *L, int index) {
    return lua_isnoneornil(L, index) ? 0 : (int)check_integer(L, index, "the player", 1, MAX_PLAYERS) - 1;
}

typedef struct {
    int now, before;
} Amounts;

static Amounts check_amounts(lua_State *L, int action_index, int player_index, const char *what) {
    Game *game = game_in_phase(L, PHASE_READ, what);
    int action = check_definition(L, action_index, KIND_ACTION, calling_mod(L), what);
    int player = check_player(L, player_index);
    if (game->code.actions.items[action].removed) return (Amounts){0};
    game->in_menu |= game->code.actions.items[action].in_menus;
    return (Amounts){game->state.input.amount[player][action], game->state.previous_input.amount[player][action]};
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

/* Anything but a number is passed over, as in `game:pointer()`. */
static int push_pointer(lua_State *L, const char *what, bool on_field) {
    const Game *game = game_in_phase(L, PHASE_READ, what);
    const Input *input = &game->state.input;
    bool is_named = lua_type(L, 1) == LUA_TNUMBER;
    int player = is_named ? check_player(L, 1) : 0, camera = camera_of_player(game, player);
    bool has_own = input->own_pointers[player].given && (is_named || !input->autopilot);
    Pointer pointer = has_own ? input->own_pointers[player] : input->pointer;
    Lens lens = current_lens(game, camera);
    Vec2 size = game->state.view_size, place = pointer.given ? pointer.place : lens_middle(&lens);
    place = (Vec2){clamp(place.x, 0, size.x), clamp(place.y, 0, size.y)};
    if (on_field) place = view_to_field(game, camera, place);
    lua_pushnumber(L, place.x);
    lua_pushnumber(L, place.y);
    return 2;
}

/* game.pointer([player]), and the like */
static int api_pointer(lua_State *L) { return push_pointer(L, "game.pointer", true); }
static int api_view_pointer(lua_State *L) { return push_pointer(L, "game.view_pointer", false); }

/* game.has_pointer([player]) */
static int api_has_pointer(lua_State *L) {
    const Input *input = &game_in_phase(L, PHASE_READ, "game.has_pointer")->state.input;
    int player = check_player(L, 1);
    lua_pushboolean(L, input->own_pointers[player].given || (player == 0 && input->pointer.given));
    return 1;
}

/* game.press(action, [amount]) */
static int api_press(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_AUTOPILOT, "game.press");
    int action = check_definition(L, 1, KIND_ACTION, calling_mod(L), "game.press");
    double amount = lua_isnoneornil(L, 2) ? 1 : check_number(L, 2, "game.press: the amount", ANY_NUMBER);
    uint8_t *held = &game->state.input.amount[game->now.piloted_player][action];
    uint8_t wanted = (uint8_t)(clamp(amount, 0, 1) * AMOUNT_FULL + 0.5);
    *held = MAX_OF(*held, wanted);
    return 0;
}

/* game.aim(x, y) */
static int api_aim(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_AUTOPILOT, "game.aim");
    double x = check_number(L, 1, "game.aim: x", ANY_NUMBER);
    Vec2 place = {x, check_number(L, 2, "game.aim: y", ANY_NUMBER)};
    Input *input = &game->state.input;
    int player = game->now.piloted_player;
    input->own_pointers[player] = (Pointer){field_to_view(game, camera_of_player(game, player), place), true};
    if (input->autopilot) input->pointer = input->own_pointers[player];
    return 0;
}

/* game.key_name(action, [player]) */
static int api_key_name(lua_State *L) {
    const Game *game = game_in_phase(L, PHASE_DRAW, "game.key_name");
    int index = check_definition(L, 1, KIND_ACTION, calling_mod(L), "game.key_name"), player = check_player(L, 2);
    const Action *action = &game->code.actions.items[index];
    const Drawing *drawing = &game->now.drawing;
    const char *name = drawing->key_name ? drawing->key_name(drawing->context, index, player) : NULL;
    const TextList *keys = game->state.players > 1 ? &action->shared_keys[player] : &action->keys;
    if (name) lua_pushstring(L, name);
    else if (keys->count) lua_pushstring(L, keys->items[0]);
    else if (action->mouse.count) lua_pushfstring(L, "%s click", action->mouse.items[0]);
    else lua_pushliteral(L, "?");
    return 1;
}

void input_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {
        {"input", api_input}, {"pressed", api_pressed},   {"released", api_released},         {"amount", api_amount},
        {"axis", api_axis},   {"pointer", api_pointer},   {"has_pointer", api_has_pointer},   {"press", api_press},
        {"aim", api_aim},     {"key_name", api_key_name}, {"view_pointer", api_view_pointer}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}
