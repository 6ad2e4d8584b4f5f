/* Keeping the save and the replays of what is being played. */
#include <inttypes.h>

#include "mods/paths.h"
#include "user/session.h"

const char *session_game_id(const Session *session) {
    const Game *game = play_game(session->play);
    return game ? mod_set_game(game_mods(game))->id : MOD_DEFAULT_GAME;
}

char *session_board(const Session *session) {
    const Game *game = play_game(session->play);
    Bytes board = {0};
    bytes_printf(&board, "%s", session_game_id(session));
    for (size_t i = FIRST_ADDED_INDEX; game && i < game_mods(game)->mods.count; i++)
        bytes_printf(&board, "/%s", game_mods(game)->mods.items[i]->manifest.id);
    bytes_text(&board);
    return (char *)board.items;
}

char *session_save_path(const Session *session) {
    const char *home = session->launch.places.home;
    return home ? text_format("%s/saves/%s.save", home, session_game_id(session)) : NULL;
}

char *session_replay_path(const Session *session, bool best) {
    const char *home = session->launch.places.home;
    if (!home) return NULL;
    char *board = session_board(session), mods[16] = "";
    if (best && strchr(board, '/'))
        snprintf(mods, sizeof mods, "-%08" PRIx32, (uint32_t)hash_bytes(board, strlen(board)));
    free(board);
    return text_format("%s/replays/%s%s-%s.replay", home, session_game_id(session), mods, best ? "best" : "last");
}

void session_keep_replay(Session *session, const char *path) {
    Error error;
    if (path && !(folder_create_for(path, &error) && play_save_replay(session->play, path, &error)))
        user_notice(session->user, error.text);
}

static void keep_last_replay(Session *session) {
    char *path = session->launch.autopilot ? NULL : session_replay_path(session, false);
    session_keep_replay(session, path);
    free(path);
}

bool session_save_opens(const Session *session, const char *path, Error *error) {
    Play *trial = play_create(&(PlaySetup){.places = session->launch.places});
    bool opens = play_load(trial, path, &(NewGame){.mods = &(TextList){0}, .view = DEFAULT_VIEW});
    if (!opens) *error = play_status(trial)->failure.error;
    play_destroy(trial);
    return opens;
}

/* A save that does not open today may open once its mod is back, so it is never written over. */
static bool make_room_for_save(Session *session, const char *path, Error *error) {
    if (path_kind(path) == PATH_MISSING) return folder_create_for(path, error);
    if (session->owns_save || session_save_opens(session, path, error)) return true;
    char *aside = file_set_aside(path, "kept", error);
    if (!aside) return false;
    error_set(error, "%s: could not be opened, so it was kept as %s", path, path_last_name(aside));
    user_notice(session->user, error->text);
    free(aside);
    return true;
}

static void save_game(Session *session) {
    Error error;
    char *path = session_save_path(session);
    if (!path) return;
    if (make_room_for_save(session, path, &error) && play_save(session->play, path, &error)) session->owns_save = true;
    else user_notice(session->user, error.text);
    free(path);
}

static void write_recording(Session *session) {
    Error error;
    session->recorded = true;
    if (play_save_replay(session->play, session->launch.record, &error)) return;
    user_notice(session->user, error.text);
    session->record_failed = true;
}

void session_put_away(Session *session) {
    const Game *game = play_game(session->play);
    if (session->mode != MODE_GAME || !game) return;
    if (session->launch.record) write_recording(session);
    if (game_outcome(game)->over || session->launch.autopilot || play_status(session->play)->tick == 0) return;
    save_game(session);
    keep_last_replay(session);
}

void session_note_tick(Session *session) {
    const PlayStatus *status = play_status(session->play);
    bool over = game_outcome(play_game(session->play))->over;
    session->concluded &= over;
    if (session->mode != MODE_GAME || !over || session->concluded || status->looping ||
        status->tick < status->last_tick)
        return;
    session->concluded = true;
    keep_last_replay(session);
    char *path = session->owns_save ? session_save_path(session) : NULL;
    if (path) path_remove(path);
    free(path);
    session->owns_save = false;
}
