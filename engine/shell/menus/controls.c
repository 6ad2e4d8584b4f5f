/* The shell's functions for showing and changing keys and buttons. */
#include "shell/binding.h"

static const char *label_of(lua_State *L, int layout, int code) {
    return binding_label(layout, code, devices_latest_pad(&window_of(L)->controls.devices));
}

static void push_bound(lua_State *L, const Bound *bound, int layout) {
    char name[32];
    lua_newtable(L);
    for (int i = 0; i < bound->count; i++) {
        lua_newtable(L);
        set_string(L, "name", binding_name(layout, bound->codes[i], name));
        set_string(L, "label", label_of(L, layout, bound->codes[i]));
        append(L);
    }
}

static int actions(lua_State *L) {
    int layout = check_choice(L, 1, "shell.actions", LAYOUT_NAMES);
    const Bindings *bindings = controls_bindings(&window_of(L)->controls, session_of(L));
    lua_newtable(L);
    for (int i = 0; i < bindings->count; i++) {
        const Action *action = &game_actions(shown_game(L))->items[i];
        if (action->removed) continue;
        lua_newtable(L);
        set_string(L, "name", action->name);
        set_string(L, "label", action->label && action->label[0] ? action->label : action->name);
        set_boolean(L, "in_menus", action->in_menus);
        push_bound(L, &bindings->actions[i][layout], layout);
        lua_setfield(L, -2, "bound");
        append(L);
    }
    return 1;
}

static int bind_action(lua_State *L) {
    const char *what = "shell.bind", *names[MOST_BOUND];
    int layout = check_choice(L, 1, what, LAYOUT_NAMES);
    const char *action = check_string(L, 2, what);
    bool resetting = lua_isnoneornil(L, 3);
    int count = resetting ? 0 : check_list(L, 3, what, MOST_BOUND);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, 3, i + 1);
        names[i] = check_string(L, lua_gettop(L), what);
    }
    Window *window = window_of(L);
    char *key = binding_key(session_game_id(window->session), action, layout);
    user_file_change(&window->user->settings, resetting ? CHANGE_REMOVE : CHANGE_SET, key, names, (size_t)count);
    free(key);
    user_settings_changed(window->user);
    window->wishes.redraw = true;
    return 0;
}

static int label(lua_State *L) {
    int layout = check_choice(L, 1, "shell.label", LAYOUT_NAMES);
    int code = binding_code(layout, check_string(L, 2, "shell.label"));
    lua_pushstring(L, code < 0 ? NULL : label_of(L, layout, code));
    return 1;
}

static int game_uses_key(lua_State *L) {
    int code = binding_code(LAYOUT_ALONE, check_string(L, 1, "shell.game_uses_key"));
    lua_pushboolean(L, controls_use_key(&window_of(L)->controls, session_of(L), code));
    return 1;
}

static int pads(lua_State *L) {
    lua_pushinteger(L, devices_pad_count(&window_of(L)->controls.devices));
    lua_pushboolean(L, window_of(L)->controls.devices.pad_used_last);
    return 2;
}

static int pad_pointers(lua_State *L) {
    Window *window = window_of(L);
    Rect where;
    lua_newtable(L);
    for (int seat = 0; seat < MAX_PLAYERS && window_field_rect(window, &where); seat++) {
        const Pointer *pointer = &window->controls.pointers.pads[seat];
        if (!pointer->given) continue;
        lua_newtable(L);
        set_integer(L, "player", seat + 1);
        set_number(L, "x", where.x + pointer->place.x * where.width);
        set_number(L, "y", where.y + pointer->place.y * where.height);
        append(L);
    }
    return 1;
}

const luaL_Reg SHELL_CONTROLS[] = {
    {"actions", actions}, {"bind", bind_action},          {"label", label}, {"game_uses_key", game_uses_key},
    {"pads", pads},       {"pad_pointers", pad_pointers}, {NULL, NULL},
};
