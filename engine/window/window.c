#include "window/window.h"

#include "os/host.h"

/* The window is at least this wide and this high in the overlay's units. */
#define OVERLAY_SMALLEST ((Vec2){960, 720})

Window *window_create(Launch launch) {
    Window *window = NEW(Window);
    window->user = user_create(launch.places.home);
    window->session = session_create(window->user, launch);
    window->session->view = screen_coming_size(DEFAULT_VIEW);
    window->wishes = (Wishes){.redraw = true, .speed = 1, .viewport = {0, 0, 1, 1}};
    window->pace.most_ticks = UINT64_MAX;
    window->renderer = renderer_create(0);
    window->game_list = draw_list_create();
    window->menu_list = draw_list_create();
    window->tool_list = draw_list_create();
    return window;
}

bool window_open(Window *window) {
    Error error;
    window->screen = screen_open(DEFAULT_VIEW, window->user->setting[SETTING_FULL_SCREEN], &error);
    if (!window->screen) error_report("%s", error.text);
    return window->screen != NULL;
}

void window_destroy(Window *window) {
    if (window->overlay.destroy) window->overlay.destroy(window->overlay.context);
    session_destroy(window->session);
    user_destroy(window->user);
    speakers_close(window->speakers);
    controls_close(&window->controls);
    renderer_destroy(window->renderer);
    screen_close(window->screen);
    draw_list_destroy(window->game_list);
    draw_list_destroy(window->menu_list);
    draw_list_destroy(window->tool_list);
    free(window);
}

static void apply_volumes(const Window *window) {
    const int *setting = window->user->setting;
    speakers_set_volumes(window->speakers, setting[SETTING_VOLUME] / 100.0, setting[SETTING_EFFECTS_VOLUME] / 100.0,
                         setting[SETTING_MUSIC_VOLUME] / 100.0);
}

void window_start_extras(Window *window) {
    char *icon = text_format("%s/assets/icon.bmp", window->session->launch.places.data);
    screen_set_icon(window->screen, icon);
    free(icon);
    devices_start_pads();
    window->speakers = speakers_open();
    apply_volumes(window);
    session_set_speakers(window->session, window->speakers);
    window->ready = true;
}

bool window_keep_everything(Window *window, Error *error) {
    Error files_error;
    bool game_kept = session_put_away(window->session, error), files_kept = user_save(window->user, &files_error);
    if (!game_kept) error_report("%s", error->text);
    if (!files_kept) error_report("%s; the latest changes are not saved", files_error.text);
    if (game_kept && !files_kept) *error = files_error;
    return game_kept && files_kept;
}

void window_change_setting(Window *window, Setting setting, int value) {
    window->user->setting[setting] = value;
    settings_put(&window->user->settings, setting, value);
    user_settings_changed(window->user);
    apply_volumes(window);
    window->wishes.redraw = true;
    if (setting == SETTING_MUSIC_VOLUME) music_audition(&window->music, clock_seconds());
    if (setting != SETTING_FULL_SCREEN) return;
    screen_set_full(window->screen, value);
    window->last_full_screen = clock_seconds();
}

Vec2 window_overlay_size(const Window *window) {
    Vec2 view = screen_size(window->screen);
    return vec2_scale(view, MAX_OF(OVERLAY_SMALLEST.x / view.x, OVERLAY_SMALLEST.y / view.y));
}

bool window_field_rect(Window *window, Rect *where) {
    Vec2 size = window_overlay_size(window), field = draw_list_backdrop(window->game_list)->size;
    if (field.x <= 0 || field.y <= 0) return false;
    Rect share = window->wishes.viewport;
    *where =
        viewport_fit((Rect){share.x * size.x, share.y * size.y, share.width * size.x, share.height * size.y}, field);
    return where->width > 0 && where->height > 0;
}
