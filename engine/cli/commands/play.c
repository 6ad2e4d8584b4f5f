/* `rubble [MOD...]` and `rubble replay FILE`: the commands that open a window. */
#include "cli/commands.h"
#include "mods/catalog.h"
#include "os/host.h"
#include "shell/shell.h"

static Window *shown;

Window *command_window(void) { return shown; }

/* A mod's fault can be mended while we watch; a wrong --set cannot. It is to blame if the game loads without it. */
static bool settings_are_to_blame(const Session *session) {
    if (!session->launch.settings->count) return false;
    Play *trial = play_create(&(PlaySetup){.places = session->launch.places});
    bool loads = play_new_game(trial, &(NewGame){.mods = &session->mods, .players = 1, .view = DEFAULT_VIEW});
    play_destroy(trial);
    return loads;
}

static bool begin_playing(Session *session, const Options *options) {
    if (options->load) /* A save names its own mods. */
        return session_name_mods(session, &options->operands) && session_begin_saved(session, options->load);
    if (!session_choose_first_mods(session, &options->operands)) return false;
    if (!options->play && !options->autopilot) session_offer_first_tile(session);
    int players = options->has_players ? (int)options->players : 1;
    bool begun =
        options->play || options->autopilot ? session_begin_game(session, players) : session_begin_attract(session);
    return begun || !settings_are_to_blame(session);
}

static bool begin_watching(Session *session, const Options *options) {
    session_choose_first_mods(session, &(TextList){0}); /* For the title, should the viewer go there. */
    return session_begin_replay(session, options->operands.items[0]);
}

static int run(const Options *options, bool (*begin)(Session *session, const Options *options)) {
    if (options->no_window) return options_refuse(&(Error){"only a command that needs no window can be run here"});
    host_catch_requests();
    Window *window = window_create((Launch){options->places, &options->settings, options->record, options->seed,
                                            options->has_seed, options->autopilot, options->alone});
    if (options->has_ticks) window->pace.most_ticks = options->ticks;
    bool ok = begin(window->session, options);
    if (!options->places.home)
        user_notice(window->user, "rubble: with no HOME, APPDATA or --home, settings and scores will not be saved");
    ok = ok && window_open(window) && shell_attach(window);
    shown = ok ? window : NULL;
    if (ok) host_run(window_frame, window);
    shown = NULL;
    if (ok && options->record && !window->session->recorded)
        error_report("%s: not written, as no game was played; --play starts one at once", options->record);
    ok = ok && !window->session->record_failed;
    window_destroy(window);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

/* A file that is dropped on the program comes as its only operand, and may be a replay or a save. */
int command_play(const Options *options) {
    bool only_a_file = options->operands.count == 1 && !options->load && mod_name_is_path(options->operands.items[0]);
    StoredKind kind = only_a_file ? stored_kind(options->operands.items[0]) : STORED_OTHER;
    if (kind != STORED_SAVE) return run(options, kind == STORED_REPLAY ? begin_watching : begin_playing);
    Options continuing = *options;
    continuing.load = options->operands.items[0];
    continuing.operands.count = 0;
    return run(&continuing, begin_playing);
}

int command_watch(const Options *options) { return run(options, begin_watching); }
