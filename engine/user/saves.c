/* Finding the saves and replays of what is being played. */
#include <inttypes.h>

#include "mods/paths.h"
#include "user/session.h"

const char *session_game_id(const Session *session) {
    const Game *game = play_game(session->play);
    return game ? mod_set_game(game_mods(game))->id : MOD_DEFAULT_GAME;
}

/* One at its default is left out, so a game that gains an option keeps its table. */
static void add_options(const Game *game, Bytes *board) {
    char buffer[32];
    ARRAY_EACH (option, *game_tunables(game))
        if (option->separate_scores && option->value != option->from_files)
            bytes_printf(board, "?%s=%s", option->name, tunable_text(option, option->value, buffer));
}

char *session_board(const Session *session) {
    const Game *game = play_game(session->play);
    Bytes board = {0};
    bytes_printf(&board, "%s", session_game_id(session));
    for (size_t i = FIRST_ADDED_INDEX; game && i < game_mods(game)->mods.count; i++)
        bytes_printf(&board, "/%s", game_mods(game)->mods.items[i]->manifest.id);
    if (game) add_options(game, &board);
    bytes_text(&board);
    return (char *)board.items;
}

char *session_kept_path(const Session *session, Kept which) {
    const char *home = session->launch.places.home;
    if (!home) return NULL;
    if (which == KEPT_SAVE) return text_format("%s/saves/%s.save", home, session_game_id(session));
    char *board = session_board(session), mods[16] = "";
    if (which == KEPT_BEST && strpbrk(board, "/?"))
        snprintf(mods, sizeof mods, "-%08" PRIx32, (uint32_t)hash_bytes(board, strlen(board)));
    free(board);
    return text_format("%s/replays/%s%s-%s.replay", home, session_game_id(session), mods,
                       which == KEPT_BEST ? "best" : "last");
}

ShelfItems session_kept_files(Session *session, Kept which) {
    session_settle(session);
    char *name = session_kept_path(session, which);
    ShelfItems items = name ? shelf_list(name) : (ShelfItems){0};
    free(name);
    return items;
}

/* NULL if it cannot be had, as in a read-only home, where files can be read all the same. */
static Lock *lock_shelf(Session *session, Kept which, Error *error) {
    session_settle(session);
    char *name = session_kept_path(session, which);
    error_set(error, "there is no saved game");
    Lock *lock = name ? shelf_lock(name, error) : NULL;
    free(name);
    return lock;
}

static const ShelfItem *choose(const ShelfItems *items, FileMark wanted, FileMark own) {
    const ShelfItem *found = shelf_find(items, wanted ? wanted : own);
    return found || wanted || !items->count ? found : items->items;
}

/* Tried on the side, so that a failure is not shown as the title's own. */
static bool save_opens(const Session *session, const char *path, Error *error) {
    Play *trial = play_create(&(PlaySetup){.places = session->launch.places});
    bool opens = play_load(trial, path, &(NewGame){.mods = &(TextList){0}, .view = DEFAULT_VIEW});
    if (!opens) *error = play_status(trial)->failure.error;
    play_destroy(trial);
    return opens;
}

bool session_continue(Session *session, FileMark save, Error *error) {
    Lock *lock = lock_shelf(session, KEPT_SAVE, error);
    ShelfItems items = session_kept_files(session, KEPT_SAVE);
    const ShelfItem *item = choose(&items, save, session->keeping.own.save);
    bool begun =
        item ? save_opens(session, item->path, error)
             : error_set(error, "that saved game has gone: another Rubble has played on from it, or deleted it");
    if (begun && !(begun = session_begin_saved(session, item->path))) *error = play_status(session->own)->failure.error;
    if (begun) session_adopt_save(session, item->mark);
    else error_report("%s", error->text);
    lock_release(lock);
    shelf_items_free(&items);
    return begun;
}

bool session_open_save(Session *session, const char *path, Error *error) {
    session_settle(session);
    if (!save_opens(session, path, error)) return false;
    if (session_begin_saved(session, path)) return true;
    *error = play_status(session->own)->failure.error;
    return false;
}

/* Without the lock, since beginning a replay first writes the game that is showing. */
bool session_watch(Session *session, Kept which, FileMark replay) {
    ShelfItems items = session_kept_files(session, which);
    const ShelfItem *item = choose(&items, replay, which == KEPT_LAST ? session->keeping.own.last : 0);
    if (!item) user_notice(session->user, "that replay has gone: another Rubble has replaced it");
    bool begun = item && session_begin_replay(session, item->path);
    shelf_items_free(&items);
    return begun;
}

bool session_delete_save(Session *session, FileMark save, Error *error) {
    Lock *lock = lock_shelf(session, KEPT_SAVE, error);
    if (!lock) return false;
    char *name = session_kept_path(session, KEPT_SAVE);
    shelf_remove(name, save);
    free(name);
    lock_release(lock);
    return true;
}
