/* The shell's functions for the window, the frame, the clipboard and blips. */
#include "shell/binding.h"

#include "game/draw/canvas_calls.h"
#include <time.h>

#include "game/declare/tones.h"
#include "os/host.h"

static int size(lua_State *L) {
    Vec2 extent = window_overlay_size(window_of(L));
    lua_pushnumber(L, extent.x);
    lua_pushnumber(L, extent.y);
    lua_pushnumber(L, extent.y / screen_size(window_of(L)->screen).y);
    return 3;
}

static int redraw(lua_State *L) {
    window_of(L)->wishes.redraw = true;
    return 0;
}

static int in_page(lua_State *L) {
    lua_pushboolean(L, host_is_page());
    return 1;
}

static int quit(lua_State *L) {
    window_quit(window_of(L), lua_toboolean(L, 1) ? QUIT_ANYWAY : QUIT_IF_SAVED);
    return 0;
}

static int use_list(lua_State *L) {
    static const char *const LISTS[] = {"glowing", "crisp", NULL};
    bool crisp = check_choice(L, 1, "shell.use_list", LISTS);
    if (!shell_is_drawing(L)) vm_raise(L, "shell.use_list can be called only while drawing");
    canvas_of(L)->list = crisp ? window_of(L)->tool_list : window_of(L)->menu_list;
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

static Rect wanted_viewport(lua_State *L, Vec2 size) {
    double left = MIN_OF(wanted_number(L, "left", 1e6) / size.x, 0.9);
    double top = MIN_OF(wanted_number(L, "top", 1e6) / size.y, 0.9);
    double right = wanted_number(L, "right", 1e6) / size.x, bottom = wanted_number(L, "bottom", 1e6) / size.y;
    return (Rect){left, top, MAX_OF(1 - left - right, 0.1), MAX_OF(1 - top - bottom, 0.1)};
}

static void apply_to_screen(lua_State *L, const Window *window) {
    /* A desktop does not see a pad as activity. */
    bool on_pad =
        window->controls.devices.pad_used_last && !window->wishes.paused && window->session->mode == MODE_GAME;
    bool pointer = wanted(L, "pointer");
    lua_getfield(L, 1, "title");
    screen_set_manners(window->screen,
                       (Manners){luaL_optstring(L, -1, "Rubble"), pointer, window->wishes.typing, on_pad});
}

static int apply(lua_State *L) {
    Window *window = window_of(L);
    check_type(L, 1, "shell.apply", LUA_TTABLE);
    Rect viewport = wanted_viewport(L, window_overlay_size(window)), old = window->wishes.viewport;
    bool hide_hud = wanted(L, "hide_hud");
    window->wishes.redraw |= hide_hud != window->wishes.hide_hud || viewport.x != old.x || viewport.y != old.y ||
                             viewport.width != old.width || viewport.height != old.height;
    window->wishes.speed = wanted_number(L, "speed", 16);
    window->wishes.viewport = viewport;
    window->wishes.hide_hud = hide_hud;
    window->wishes.paused = wanted(L, "paused");
    window->wishes.listening = !wanted(L, "keyboard");
    window->wishes.typing = wanted(L, "typing");
    apply_to_screen(L, window);
    return 0;
}

static int timings(lua_State *L) {
    const Window *window = window_of(L);
    const FrameTimes *times = &window->pace.times;
    lua_newtable(L);
    set_integer(L, "frames", (lua_Integer)window->pace.frames);
    set_integer(L, "ticks", times->ticks);
    set_number(L, "ticking", times->ticking);
    set_number(L, "drawing", times->drawing);
    set_number(L, "shell", times->overlay);
    set_number(L, "render", times->presented.render);
    set_number(L, "present", times->presented.present);
    set_integer(L, "width", times->presented.width);
    set_integer(L, "height", times->presented.height);
    set_boolean(L, "gpu", screen_uses_gpu(window->screen));
    set_boolean(L, "overloaded", times->presented.report.overloaded);
    return 1;
}

static int clipboard(lua_State *L) {
    push_and_free(L, clipboard_read());
    return 1;
}

static int set_clipboard(lua_State *L) {
    clipboard_write(check_string(L, 1, "shell.set_clipboard"));
    return 0;
}

static int blip(lua_State *L) {
    Tone tone = check_tone(L, 1, "shell.blip");
    speakers_blip(window_of(L)->speakers, &tone);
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

const luaL_Reg SHELL_WINDOW[] = {
    {"size", size},       {"redraw", redraw},       {"in_page", in_page},
    {"quit", quit},       {"use_list", use_list},   {"apply", apply},
    {"timings", timings}, {"clipboard", clipboard}, {"set_clipboard", set_clipboard},
    {"blip", blip},       {"today", today},         {"printable", push_printable},
    {NULL, NULL},
};
