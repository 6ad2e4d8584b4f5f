/* What the player is playing, with which mods, and the saves and replays that it leaves. */
#pragma once

#include "play/play.h"
#include "user/user.h"

/* How the program was started. What it points to must outlast the session. */
typedef struct {
    ModPlaces places;
    const TextList *settings; /* Each "NAME=VALUE". May be NULL. */
    const char *record;       /* Where to write a replay, or NULL. */
    uint64_t seed;
    bool has_seed, autopilot;
} Launch;

typedef enum { MODE_ATTRACT, MODE_GAME, MODE_REPLAY } Mode;

typedef struct {
    User *user;
    Launch launch;
    Speakers *speakers; /* Lent. May be NULL. */
    Vec2 view;          /* The window's size, for new games. */

    Mode mode;
    Play *own;      /* The player's games, and the autopilot's behind the title, so that sliders carry across. */
    Play *replay;   /* Only in MODE_REPLAY. */
    Play *play;     /* Whichever of the two is showing. */
    unsigned games; /* Goes up whenever another is shown. */
    bool concluded; /* This game's end has been dealt with. */
    bool owns_save; /* This game was continued from the save on disk. */
    bool recorded, record_failed;

    TextList mods;     /* Each a folder, a zip or an id. */
    TextList visitors; /* Folders and zips from outside the mods folder. They stay listed when turned off. */
} Session;

Session *session_create(User *user, Launch launch); /* With no game yet. */
void session_destroy(Session *session);             /* Does not save. */
void session_set_speakers(Session *session, Speakers *speakers);

/* A title, a new game or a replay first puts away the game in progress, which goes on if they fail. A saved game does
 * not, as that would write over the save. Failures have been reported when these return. */
bool session_begin_attract(Session *session);
bool session_begin_game(Session *session, int players);
bool session_begin_saved(Session *session, const char *path);
bool session_begin_replay(Session *session, const char *path);
bool session_continue(Session *session, Error *error);

/* saves.c */
void session_put_away(Session *session);  /* Saves the game in progress and its replay. */
void session_note_tick(Session *session); /* After each tick. */
void session_keep_replay(Session *session, const char *path);
const char *session_game_id(const Session *session);
char *session_save_path(const Session *session); /* These two are NULL without a home. Release with free. */
char *session_replay_path(const Session *session,
                          bool best);        /* The last is kept for each game; the best, each set of mods. */
char *session_board(const Session *session); /* Names the loaded game and mods: "asteroids/classic". */
bool session_save_opens(const Session *session, const char *path, Error *error); /* Tried on the side. */

/* mod_choice.c */
bool session_choose_first_mods(Session *session, const TextList *named); /* Adds the settings'. False for a bad name. */
bool session_name_mods(Session *session, const TextList *named);         /* These alone. */
void session_adopt_mods(Session *session, const TextList *names);
bool session_enable_mod(Session *session, const char *id, bool on);
bool session_choose_game(Session *session, const char *id);
char *mod_id_of_name(const char *name); /* Release with free. */
