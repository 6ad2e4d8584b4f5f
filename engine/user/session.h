/* What the player is playing, with which mods, and the saves and replays that it leaves. */
#pragma once

#include "os/jobs.h"
#include "user/batch.h"
#include "user/user.h"

/* How the program was started. What it points to must outlast the session. */
typedef struct {
    ModPlaces places;
    const TextList *settings; /* Each "NAME=VALUE". May be NULL. */
    const char *record;       /* Where to write a replay, or NULL. */
    uint64_t seed;
    bool has_seed, autopilot;
    bool alone; /* The settings' choice of game and mods is neither used nor changed. */
} Launch;

typedef enum { MODE_ATTRACT, MODE_GAME, MODE_REPLAY } Mode;

typedef enum {
    KEPT_SAVE,
    KEPT_LAST,
    KEPT_BEST
} Kept; /* The best replay is for each set of mods; the others, each game. */

/* How the saving of the game that is showing stands. */
typedef struct {
    OwnFiles own;
    bool continued;    /* Its save was there before it began. */
    bool concluded;    /* Its end has been played. */
    bool wants_best;   /* Until its replay has been written as that. */
    bool urgent;       /* The next batch does not wait for its time. */
    bool put_away;     /* In this frame. */
    uint64_t revision; /* Of the last batch, unless that failed. */
    double unsaved_seconds;
} Keeping;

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

    Keeping keeping;
    Batch batch;
    Errand *errand;     /* Writing the batch, or NULL. */
    FileMark abandoned; /* The save of the last new game to be left unfinished, which the next such replaces. */
    bool failing;       /* The last batch failed, and the player has been told. */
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
bool session_open_save(Session *session, const char *path, Error *error); /* The same, but it reports nothing. */
/* At the title: sets it for the games to come, and remembers it. */
bool session_choose_option(Session *session, const char *name, const char *value, Error *error);
/* These take the file with that mark. With 0, they take the one that this game wrote, or else the newest. */
bool session_continue(Session *session, FileMark save, Error *error);
bool session_watch(Session *session, Kept which, FileMark replay);

/* autosave.c */
void session_note_tick(Session *session);               /* After each tick. */
void session_keep_up(Session *session, double seconds); /* Each frame: saves in the background when it is time. */
bool session_put_away(Session *session, Error *error);  /* Saves the game and its replay now. Reports nothing. */
void session_keep_profiles(Session *session);           /* Reports a failure. Putting the game away does this too. */
void session_keep_as_best(Session *session);
void session_settle(Session *session);                    /* Waits for what is being written. */
void session_begin_keeping(Session *session);             /* For another game. */
void session_adopt_save(Session *session, FileMark save); /* The one that the game was just loaded from. */

/* saves.c */
const char *session_game_id(const Session *session);
char *session_board(const Session *session); /* The game, mods and telling options: "rogue/storm?rogue.level=easy". */
char *session_kept_path(const Session *session,
                        Kept which); /* A shelf's name; NULL without a home. Release with free. */
ShelfItems session_kept_files(Session *session, Kept which);
bool session_delete_save(Session *session, FileMark save, Error *error);

/* mod_choice.c */
bool session_choose_first_mods(Session *session, const TextList *named); /* Adds the settings'. False for a bad name. */
bool session_name_mods(Session *session, const TextList *named);         /* These alone. */
void session_adopt_mods(Session *session, const TextList *names);
bool session_enable_mod(Session *session, const char *id, bool on);
bool session_choose_game(Session *session, const char *id);
/* Turns a mod or a game on or off by its folder or zip, which its id then means. */
bool session_enable_place(Session *session, const char *path, bool on, Error *error);
char *mod_id_of_name(const char *name); /* Release with free. */
