/* `rubble [MOD...]` and `rubble replay FILE`: the commands that open a window. */
#include "cli/commands.h"
#include "os/host.h"
#include "window/window.h"

/* A mod's fault can be mended while we watch; a wrong --set cannot. It is to blame if the game loads without it. */
static bool settings_are_to_blame(const App *app) {
    if (!app->options->settings.count) return false;
    Play *trial = play_create(&(PlaySetup){.places = app->options->places, .host = {.unseen = true}});
    bool loads = play_new_game(trial, &(NewGame){.mods = &app->mods, .players = 1, .view = DEFAULT_VIEW});
    play_destroy(trial);
    return loads;
}

static bool begin(App *app) {
    const Options *options = app->options;
    if (!app_choose_first_mods(app, &options->operands)) return false;
    if (options->load) return app_begin_saved(app, options->load);
    int players = options->has_players ? (int)options->players : 1;
    bool begun = options->play || options->autopilot ? app_begin_game(app, players) : app_begin_attract(app);
    return begun || !settings_are_to_blame(app);
}

static bool load_scripts(void *app) { return begin(app) && app_load_shell(app); }

static int run(App *app, bool begun) {
    if (!app->options->places.home)
        app_notice(app, "rubble: with no HOME or --home, settings and scores will not be saved");
    if (begun && app_open_window(app)) app_run(app);
    return app_close(app);
}

int command_play(const Options *options) {
    host_catch_requests();
    App *app = app_create(options);
    return run(app, load_scripts(app));
}

int window_replay(const Options *options) {
    host_catch_requests();
    App *app = app_create(options);
    app_choose_first_mods(app, &(TextList){0}); /* For the title, should the viewer go there. */
    return run(app, app_begin_replay(app, options->operands.items[0]));
}
