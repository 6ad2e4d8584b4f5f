/* The shell's functions for the window, the frame, the clipboard and blips. */
#include "shell/binding.h"

#include <time.h>

#include "game/bind/sounds.h"

static int size(lua_State *L) {
    Vec2 extent = app_shell_size(app_of(L));
    lua_pushnumber(L, extent.x);
    lua_pushnumber(L, extent.y);
    return 2;
}

static int redraw(lua_State *L) {
    app_of(L)->dirty = true;
    return 0;
}

static int quit(lua_State *L) {
    app_of(L)->quitting = true;
    return 0;
}

static int use_list(lua_State *L) {
    static const char *const LISTS[] = {"glowing", "crisp", NULL};
    bool crisp = check_choice(L, 1, "shell.use_list", LISTS);
    if (!shell_is_drawing(L)) vm_raise(L, "shell.use_list can be called only while drawing");
    canvas_target(canvas_of(L), crisp ? app_of(L)->tool_list : app_of(L)->menu_list);
    return 0;
}

static bool wanted(lua_State *L, const char *field) {
    lua_getfield(L, 1, field);
    return lua_toboolean(L, -1);
}

static double wanted_number(lua_State *L, const char *field, double most) {
    lua_getfield(L, 1, field);
    return check_number(L, lua_gettop(L), field, 0, most);
}

static Rect wanted_viewport(lua_State *L, Vec2 window) {
    double left = MIN_OF(wanted_number(L, "left", 1e6) / window.x, 0.9);
    double top = MIN_OF(wanted_number(L, "top", 1e6) / window.y, 0.9);
    double right = wanted_number(L, "right", 1e6) / window.x, bottom = wanted_number(L, "bottom", 1e6) / window.y;
    return (Rect){left, top, MAX_OF(1 - left - right, 0.1), MAX_OF(1 - top - bottom, 0.1)};
}

static void apply_to_window(lua_State *L, SDL_Window *window) {
    bool typing = wanted(L, "typing");
    if (typing != SDL_IsTextInputActive()) (typing ? SDL_StartTextInput : SDL_StopTextInput)();
    SDL_ShowCursor(wanted(L, "pointer") ? SDL_ENABLE : SDL_DISABLE);
    const App *app = app_of(L);
    bool on_pad = app->devices.pad_used_last && !app->paused && app->mode == MODE_GAME;
    (on_pad ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)(); /* A desktop does not see a pad as activity. */
    lua_getfield(L, 1, "title");
    const char *title = luaL_optstring(L, -1, "Rubble");
    if (!text_equal(title, SDL_GetWindowTitle(window))) SDL_SetWindowTitle(window, title);
}

static int apply(lua_State *L) {
    App *app = app_of(L);
    check_type(L, 1, "shell.apply", LUA_TTABLE);
    Rect viewport = wanted_viewport(L, app_shell_size(app)), old = app->viewport;
    bool hide_hud = wanted(L, "hide_hud");
    app->dirty |= hide_hud != app->hide_hud || viewport.x != old.x || viewport.y != old.y ||
                  viewport.width != old.width || viewport.height != old.height;
    app->speed = wanted_number(L, "speed", 16);
    app->viewport = viewport;
    app->hide_hud = hide_hud;
    app->paused = wanted(L, "paused");
    app->listening = !wanted(L, "keyboard");
    if (app->presenter) apply_to_window(L, presenter_window(app->presenter));
    return 0;
}

static int timings(lua_State *L) {
    const App *app = app_of(L);
    const FrameTimes *times = &app->times;
    lua_newtable(L);
    set_integer(L, "frames", (lua_Integer)app->frames);
    set_integer(L, "ticks", times->ticks);
    set_number(L, "ticking", times->ticking);
    set_number(L, "drawing", times->drawing);
    set_number(L, "shell", times->shell);
    set_number(L, "render", times->presented.render);
    set_number(L, "present", times->presented.present);
    set_integer(L, "width", times->presented.width);
    set_integer(L, "height", times->presented.height);
    set_boolean(L, "gpu", app->presenter && presenter_uses_gpu(app->presenter));
    set_boolean(L, "overloaded", times->presented.report.overloaded);
    return 1;
}

static int clipboard(lua_State *L) {
    char *text = SDL_GetClipboardText();
    lua_pushstring(L, text ? text : "");
    SDL_free(text);
    return 1;
}

static int set_clipboard(lua_State *L) {
    SDL_SetClipboardText(check_string(L, 1, "shell.set_clipboard"));
    return 0;
}

static int blip(lua_State *L) {
    Tone tone = check_tone(L, 1, "shell.blip");
    speakers_blip(app_of(L)->speakers, &tone);
    return 0;
}

static int today(lua_State *L) {
    char text[32] = "";
    time_t now = time(NULL);
    const struct tm *parts = localtime(&now);
    if (parts) strftime(text, sizeof text, "%Y-%m-%d", parts);
    lua_pushstring(L, text);
    return 1;
}

static int printable(lua_State *L) { return push_and_free(L, text_printable(luaL_checkstring(L, 1))); }

const luaL_Reg SHELL_WINDOW[] = {
    {"size", size},   {"redraw", redraw},   {"quit", quit},           {"use_list", use_list},
    {"apply", apply}, {"timings", timings}, {"clipboard", clipboard}, {"set_clipboard", set_clipboard},
    {"blip", blip},   {"today", today},     {"printable", printable}, {NULL, NULL},
};
