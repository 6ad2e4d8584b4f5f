/* Starting, running and ending the windowed program. */
#include "window/window.h"

#include "audio/speakers.h"
#include "os/host.h"
#include "shell/shell.h"
#include "user/scores.h"

enum { MOST_MESSAGES = 500 };
#define SETTINGS_DELAY 0.3
#define IDLE_PERIOD 0.025 /* Divides WATCH_INTERVAL, so that a paused game reloads as promptly as a running one. */
#define VSYNC_MARGIN 0.75 /* With a GPU the display sets the pace, and our sleep only stands in if it does not. */

static const char SETTINGS_HEADING[] = "# Rubble's settings. Edit them while Rubble is closed; other lines are kept.";
static const char SCORES_HEADING[] = "# Rubble's high scores.\n"
                                     "# score = points, initials, game/mods, date, ranked or practice, summary";

void app_tell(App *app, const char *type, const char *text) {
    if (app->messages.count < MOST_MESSAGES) ARRAY_PUSH(app->messages, (Message){type, text_copy(text)});
}

void app_notice(void *app, const char *text) {
    error_report("%s", text);
    app_tell(app, "notice", text);
}

static void complain_once(void *context, const char *text) {
    App *app = context;
    if (names_find(&app->complaints, text) == NAME_NONE) app_notice(app, text);
    names_add(&app->complaints, text);
}

static void apply_settings(App *app) {
    speakers_set_volumes(app->speakers, app->setting[SETTING_VOLUME] / 100.0,
                         app->setting[SETTING_EFFECTS_VOLUME] / 100.0);
    app->dirty = true;
}

void app_settings_changed(App *app) {
    app->settings_due = clock_seconds() + SETTINGS_DELAY;
    app->bound_game = NULL;
    apply_settings(app);
}

void app_change_setting(App *app, Setting setting, int value) {
    app->setting[setting] = value;
    settings_put(&app->settings, setting, value);
    app_settings_changed(app);
    if (setting != SETTING_FULL_SCREEN || !app->presenter) return;
    presenter_set_full_screen(app->presenter, value);
    app->last_full_screen = clock_seconds();
}

App *app_create(const Options *options) {
    App *app = NEW(App);
    app->options = options;
    app->speed = 1;
    app->dirty = true;
    app->viewport = (Rect){0, 0, 1, 1};
    app->game_list = draw_list_create();
    app->menu_list = draw_list_create();
    app->tool_list = draw_list_create();
    app->settings = (UserFile){.heading = SETTINGS_HEADING, .context = app, .warn = complain_once};
    app->scores = (UserFile){.heading = SCORES_HEADING, .context = app, .warn = app_notice};
    user_file_open(&app->settings, options->places.home, "settings.txt");
    user_file_open(&app->scores, options->places.home, "scores.txt");
    settings_read(&app->settings, app->setting);
    scores_check(&app->scores);
    PlaySetup setup = app_play_setup(app);
    app->play = app->own = play_create(&setup);
    return app;
}

bool app_load_shell(App *app) {
    if (!app->shell) app->shell = shell_create(app);
    return app->shell != NULL;
}

bool app_open_window(App *app) {
    Error error;
    if (!app_load_shell(app)) return false;
    app->presenter = presenter_open(DEFAULT_VIEW, app->setting[SETTING_FULL_SCREEN], &error);
    if (!app->presenter) error_report("%s", error.text);
    return app->presenter != NULL;
}

void app_start_extras(App *app) {
    char *icon = text_format("%s/assets/rubble.svg", app->options->places.data);
    presenter_set_icon(app->presenter, icon);
    free(icon);
    devices_start_pads();
    app->speakers = speakers_open();
    apply_settings(app);
    if (app->mode != MODE_ATTRACT) play_host(app->play)->speakers = app->speakers;
    app->mods_folder = watch_create();
    TextList places = {0};
    if (app->options->places.home) ARRAY_PUSH(places, text_format("%s/mods", app->options->places.home));
    watch_set_places(app->mods_folder, &places);
    text_list_free(&places);
    shell_send(app->shell, &(ShellEvent){.type = "ready"});
}

void app_run(App *app) {
    app_frame(app, 0);
    if (app->quitting) return;
    app_start_extras(app);
    double last = clock_seconds(), due = last;
    while (!app->quitting) {
        double now = clock_seconds();
        bool drew = app_frame(app, now - last);
        last = now;
        double period = drew ? presenter_period(app->presenter) : IDLE_PERIOD;
        if (drew && presenter_uses_gpu(app->presenter)) due = now + period * VSYNC_MARGIN;
        else due = next_frame_time(due, now, period);
        SDL_Delay((Uint32)(1000 * fmax(due - clock_seconds(), 0)));
    }
}

static void save_everything(App *app) {
    shell_send(app->shell, &(ShellEvent){.type = "quit"});
    app_put_away(app);
    if (app->options->record && !app->recorded && app->exit_status == STATUS_DONE)
        error_report("%s: not written, as no game was played; --play starts one at once", app->options->record);
    user_file_save(&app->settings);
    user_file_save(&app->scores);
}

int app_close(App *app) {
    int status = STATUS_FAILED;
    if (app->presenter) {
        save_everything(app);
        status = app->exit_status;
    }
    shell_destroy(app->shell);
    if (app->replay) play_destroy(app->replay);
    play_destroy(app->own);
    speakers_close(app->speakers);
    devices_close(&app->devices);
    presenter_close(app->presenter);
    SDL_Quit();
    draw_list_destroy(app->game_list);
    draw_list_destroy(app->menu_list);
    draw_list_destroy(app->tool_list);
    user_file_close(&app->settings);
    user_file_close(&app->scores);
    ARRAY_EACH (message, app->messages) free(message->text);
    ARRAY_FREE(app->messages);
    names_free(&app->complaints);
    text_list_free(&app->mods);
    text_list_free(&app->visitors);
    catalog_destroy(app->catalog);
    watch_destroy(app->mods_folder);
    free(app);
    return status;
}
