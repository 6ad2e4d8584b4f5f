/* What is being played, and keeping its save and its replays. */
#include "window/window.h"

#include <inttypes.h>
#include <stdio.h>

#include "audio/speakers.h"
#include "cli/headless.h"
#include "os/files.h"

static void print_line(void *context, const char *line, size_t size) {
    print_to_stdout(NULL, line, size);
    char *text = mem_copy(line, size);
    app_tell(context, "print", text);
    free(text);
}

static void warn(void *context, const char *message) {
    error_report("%s", message);
    app_tell(context, "warning", message);
}

static const char *key_name(void *context, const Action *action, int player) {
    App *app = context;
    const Game *game = play_game(app->play);
    if (!game) return "?";
    int index = game_find(game, KIND_ACTION, action->name);
    return index < 0 ? "?" : bindings_prompt(app_bindings(app), &app->devices, index, player, game->players);
}

PlaySetup app_play_setup(App *app) {
    GameHost host = {.context = app, .print = print_line, .warn = warn, .key_name = key_name};
    return (PlaySetup){.places = app->options->places, .host = host, .live = true};
}

const char *app_game_id(const App *app) {
    const Game *game = play_game(app->play);
    return game ? game->set->mods.items[1]->manifest.id : MOD_DEFAULT_GAME;
}

char *app_board(const App *app) {
    const Game *game = play_game(app->play);
    Bytes board = {0};
    bytes_printf(&board, "%s", app_game_id(app));
    for (size_t i = 2; game && i < game->set->mods.count; i++)
        bytes_printf(&board, "/%s", game->set->mods.items[i]->manifest.id);
    bytes_text(&board);
    return (char *)board.items;
}

char *app_save_path(const App *app) {
    const char *home = app->options->places.home;
    return home ? text_format("%s/saves/%s.save", home, app_game_id(app)) : NULL;
}

char *app_replay_path(const App *app, bool best) {
    const char *home = app->options->places.home;
    if (!home) return NULL;
    char *board = app_board(app), mods[16] = "";
    if (best && strchr(board, '/'))
        snprintf(mods, sizeof mods, "-%08" PRIx32, (uint32_t)hash_bytes(board, strlen(board)));
    free(board);
    return text_format("%s/replays/%s%s-%s.replay", home, app_game_id(app), mods, best ? "best" : "last");
}

void app_keep_replay(App *app, const char *path) {
    Error error;
    if (path && !(folder_create_for(path, &error) && play_save_replay(app->play, path, &error)))
        app_notice(app, error.text);
}

static void keep_last_replay(App *app) {
    char *path = app->options->autopilot ? NULL : app_replay_path(app, false);
    app_keep_replay(app, path);
    free(path);
}

/* Tries a save on the side, so that a bad one disturbs nothing. */
static bool save_opens(const App *app, const char *path, Error *error) {
    Play *trial = play_create(&(PlaySetup){.places = app->options->places, .host = {.unseen = true}});
    bool opens = play_load(trial, path, &(NewGame){.mods = &(TextList){0}, .view = DEFAULT_VIEW});
    if (!opens) *error = play_status(trial)->failure.error;
    play_destroy(trial);
    return opens;
}

/* A save that does not open today may open once its mod is back, so it is never written over. */
static bool make_room_for_save(App *app, const char *path, Error *error) {
    if (path_kind(path) == PATH_MISSING) return folder_create_for(path, error);
    if (app->owns_save || save_opens(app, path, error)) return true;
    char *aside = file_set_aside(path, "kept", error);
    if (!aside) return false;
    error_set(error, "%s: could not be opened, so it was kept as %s", path, strrchr(aside, '/') + 1);
    app_notice(app, error->text);
    free(aside);
    return true;
}

static void save_game(App *app) {
    Error error;
    char *path = app_save_path(app);
    if (!path) return;
    if (make_room_for_save(app, path, &error) && play_save(app->play, path, &error)) app->owns_save = true;
    else app_notice(app, error.text);
    free(path);
}

static void write_recording(App *app) {
    Error error;
    app->recorded = true;
    if (play_save_replay(app->play, app->options->record, &error)) return;
    app_notice(app, error.text);
    app->exit_status = STATUS_FAILED;
}

void app_put_away(App *app) {
    const Game *game = play_game(app->play);
    if (app->mode != MODE_GAME || !game) return;
    if (app->options->record) write_recording(app);
    if (game->outcome.over || app->options->autopilot || play_status(app->play)->tick == 0) return;
    save_game(app);
    keep_last_replay(app);
}

void app_note_tick(App *app) {
    const PlayStatus *status = play_status(app->play);
    bool over = play_game(app->play)->outcome.over;
    app->concluded &= over;
    if (app->mode != MODE_GAME || !over || app->concluded || status->looping || status->tick < status->last_tick)
        return;
    app->concluded = true;
    keep_last_replay(app);
    char *path = app->owns_save ? app_save_path(app) : NULL;
    if (path) path_remove(path);
    free(path);
    app->owns_save = false;
}

static void show(App *app, Mode mode, Play *replay) {
    if (app->replay) play_destroy(app->replay);
    app->replay = replay;
    app->play = replay ? replay : app->own;
    app->mode = mode;
    app->games++;
    app->concluded = app->owns_save = false;
    app->bound_game = NULL;
    app->dirty = true;
    if (mode != MODE_GAME) speakers_stop(app->speakers);
    play_host(app->play)->speakers = mode == MODE_ATTRACT ? NULL : app->speakers;
    tick_clock_rest(&app->clock);
    devices_reseat(&app->devices);
}

static NewGame new_game(const App *app, int players) {
    const Options *options = app->options;
    return (NewGame){.mods = &app->mods,
                     .settings = play_game(app->own) ? NULL : &options->settings, /* After that they are sliders. */
                     .seed = options->has_seed ? options->seed : mix_bits(SDL_GetPerformanceCounter()) >> 33,
                     .players = players,
                     .view = app_view(app)};
}

static bool begin(App *app, Mode mode, int players) {
    app_put_away(app);
    NewGame wanted = new_game(app, players);
    Speakers *before = play_host(app->own)->speakers;
    play_host(app->own)->speakers = mode == MODE_GAME ? app->speakers : NULL;
    bool begun = play_new_game(app->own, &wanted);
    play_host(app->own)->speakers = before;
    /* With no game at all, the play watches its files and starts by itself. The title can always be reached. */
    if (begun || !play_game(app->own) || mode == MODE_ATTRACT) show(app, mode, NULL);
    return begun;
}

bool app_begin_attract(App *app) { return begin(app, MODE_ATTRACT, 1); }

bool app_begin_game(App *app, int players) { return begin(app, MODE_GAME, players); }

bool app_begin_saved(App *app, const char *path) {
    NewGame wanted = new_game(app, 1);
    if (!play_load(app->own, path, &wanted)) return false;
    show(app, MODE_GAME, NULL);
    app_adopt_mods(app, play_mod_names(app->own));
    return true;
}

bool app_continue(App *app, Error *error) {
    char *path = app_save_path(app);
    bool begun = path ? save_opens(app, path, error) : error_set(error, "there is no saved game");
    if (begun && !(begun = app_begin_saved(app, path))) *error = play_status(app->own)->failure.error;
    if (begun) app->owns_save = true;
    else error_report("%s", error->text);
    free(path);
    return begun;
}

bool app_begin_replay(App *app, const char *path) {
    PlaySetup setup = app_play_setup(app);
    Play *replay = play_create(&setup);
    if (!play_open_replay(replay, path)) {
        play_destroy(replay);
        return false;
    }
    app_put_away(app);
    show(app, MODE_REPLAY, replay);
    return true;
}
