#include "user/session.h"

#include "os/host.h"
#include "user/profile_file.h"

#define OPTION_KEY "option." /* In the settings, before its name. */

static void print_line(void *context, const char *line, size_t size) {
    print_to_stdout(NULL, line, size);
    char *text = mem_copy(line, size);
    user_tell(context, "print", text);
    free(text);
}

static void warn(void *context, const char *message) {
    error_report("%s", message);
    user_tell(context, "warning", message);
}

static Profiles read_profiles(void *context) { return profile_file_read(&((User *)context)->profiles); }

static void add_options(void *context, Overrides *overrides) {
    const User *user = context;
    ARRAY_EACH (line, user->settings.lines) {
        if (!line->key || !text_starts_with(line->key, OPTION_KEY) || line->values.count != 1) continue;
        const char *name = line->key + strlen(OPTION_KEY);
        if (overrides_find(overrides, name)) continue;
        overrides_set(overrides, name, line->values.items[0], NULL);
        ARRAY_LAST(*overrides).remembered = true;
    }
}

bool session_choose_option(Session *session, const char *name, const char *value, Error *error) {
    if (!play_tune(session->own, name, value, error)) return false;
    char *key = text_format(OPTION_KEY "%s", name);
    user_file_change(&session->user->settings, CHANGE_SET, key, &value, 1);
    user_settings_changed(session->user);
    free(key);
    return true;
}

static Play *create_play(const Session *session) {
    return play_create(&(PlaySetup){session->launch.places, session->user, print_line, warn, .seen = true, .live = true,
                                    .read_profiles = read_profiles, .add_options = add_options});
}

Session *session_create(User *user, Launch launch) {
    Session *session = NEW(Session);
    *session = (Session){user, launch, .view = DEFAULT_VIEW};
    session->play = session->own = create_play(session);
    return session;
}

void session_destroy(Session *session) {
    session_settle(session);
    play_destroy(session->replay);
    play_destroy(session->own);
    text_list_free(&session->mods);
    text_list_free(&session->visitors);
    free(session);
}

void session_set_speakers(Session *session, Speakers *speakers) {
    session->speakers = speakers;
    play_set_speakers(session->play, session->mode == MODE_ATTRACT ? NULL : speakers);
}

static void show(Session *session, Mode mode, Play *replay) {
    play_destroy(session->replay);
    session->replay = replay;
    session->play = replay ? replay : session->own;
    session->mode = mode;
    session->games++;
    session_begin_keeping(session);
    if (mode != MODE_GAME) speakers_stop(session->speakers);
    session_set_speakers(session, session->speakers);
}

static NewGame new_game(const Session *session, int players) {
    const Launch *launch = &session->launch;
    return (NewGame){.mods = &session->mods,
                     .settings = play_game(session->own) ? NULL : launch->settings, /* After that they are sliders. */
                     .seed = launch->has_seed ? launch->seed : mix_bits((uint64_t)(clock_seconds() * 1e9)) >> 33,
                     .players = players,
                     .view = session->view};
}

static void put_away(Session *session) {
    Error error;
    if (!session_put_away(session, &error)) user_notice(session->user, error.text);
}

static bool begin(Session *session, Mode mode, int players) {
    put_away(session);
    NewGame wanted = new_game(session, players);
    play_set_speakers(session->own, mode == MODE_GAME ? session->speakers : NULL);
    bool begun = play_new_game(session->own, &wanted);
    session_set_speakers(session, session->speakers);
    /* With no game at all, the play watches its files and starts by itself. The title can always be reached. */
    if (begun || !play_game(session->own) || mode == MODE_ATTRACT) show(session, mode, NULL);
    return begun;
}

bool session_begin_attract(Session *session) { return begin(session, MODE_ATTRACT, 1); }

bool session_begin_game(Session *session, int players) { return begin(session, MODE_GAME, players); }

bool session_begin_saved(Session *session, const char *path) {
    NewGame wanted = new_game(session, 1);
    if (!play_load(session->own, path, &wanted)) return false;
    show(session, MODE_GAME, NULL);
    session_adopt_mods(session, play_mod_names(session->own));
    return true;
}

bool session_begin_replay(Session *session, const char *path) {
    Play *replay = create_play(session);
    if (!play_open_replay(replay, path)) {
        play_destroy(replay);
        return false;
    }
    put_away(session);
    show(session, MODE_REPLAY, replay);
    return true;
}
