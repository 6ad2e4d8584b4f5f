/* The windowed program: a game, the shell around it, and the player's devices and files. */
#pragma once

#include "cli/options.h"
#include "mods/catalog.h"
#include "mods/watch.h"
#include "play/play.h"
#include "user/settings.h"
#include "window/bindings.h"
#include "window/pacing.h"
#include "window/presenter.h"

typedef struct Shell Shell;

typedef enum { MODE_ATTRACT, MODE_GAME, MODE_REPLAY } Mode;

/* Text for the shell. It waits for the next frame, since it may come while the shell is calling the game. */
typedef struct {
    const char *type; /* "print", "warning" or "notice". */
    char *text;
} Message;
typedef ARRAY(Message) Messages;

/* Seconds, for the last frame that was drawn. */
typedef struct {
    double ticking, drawing, shell;
    int ticks;
    Presented presented;
} FrameTimes;

typedef struct {
    const Options *options;
    Presenter *presenter; /* NULL until app_open_window. */
    Speakers *speakers;   /* NULL until the first frame is up. */
    Shell *shell;
    Devices devices;
    UserFile settings, scores;
    int setting[SETTING_COUNT];
    double settings_due; /* When changed settings will be written, or 0. A slider need not write at each step. */
    Messages messages;
    Names complaints; /* About the settings: each is made once. */

    /* What is being played: session.c. */
    Mode mode;
    Play *own;    /* The player's games, and the autopilot's behind the title, so that sliders carry across. */
    Play *replay; /* Only in MODE_REPLAY. */
    Play *play;   /* Whichever of the two is showing. */
    unsigned games;
    bool concluded;  /* This game's end has been dealt with. */
    bool owns_save;  /* This game was continued from the save on disk. */
    bool recorded;   /* --record has been written. */
    int exit_status; /* For a failure that does not stop play. */
    Bindings bindings;
    const Game *bound_game; /* With `bound_loads`, what the bindings were built for. NULL builds them again. */
    unsigned bound_loads;

    /* Which mods: mod_choice.c. */
    TextList mods;     /* Each a folder, a zip or an id. */
    TextList visitors; /* Folders and zips from outside the mods folder. They stay listed when turned off. */
    Catalog *catalog;  /* NULL until first needed. */
    Watch *mods_folder;

    /* What the shell asks for. */
    bool paused, listening, hide_hud, quitting;
    bool dirty; /* The next frame must be drawn even if no tick was played. */
    double speed;
    int steps;
    Rect viewport; /* The game's share of the window, each number from 0 to 1. */

    /* The frame: frame.c and events.c. */
    DrawList *game_list, *menu_list, *tool_list;
    TickClock clock;
    Resolution resolution;
    FrameTimes times;
    uint64_t frames, ticks;
    double last_shown, last_mods_look, last_full_screen;
    Vec2 mouse; /* As a share of the window. */
    bool has_mouse, interrupted;
} App;

/* app.c. Failures have been reported when these return. */
App *app_create(const Options *options); /* With its settings, but no game, shell or window. */
bool app_load_shell(App *app);           /* app_open_window does this, if it is still to do. */
bool app_open_window(App *app);          /* Loads the shell too. */
int app_close(App *app);                 /* Saves everything, frees it all and returns the exit status. */
void app_run(App *app);                  /* Plays frames in real time until it is time to quit. */
void app_tell(App *app, const char *type, const char *text);
void app_notice(void *app, const char *text); /* To the terminal and the window. */
void app_change_setting(App *app, Setting setting, int value);
void app_settings_changed(App *app); /* After changing `settings` directly. */
void app_start_extras(App *app);     /* Sound, pads and the like, which can wait until something is on the screen. */

/* frame.c */
bool app_frame(App *app, double seconds); /* Events, reloads, ticks and drawing. False if nothing needed drawing. */
const Bindings *app_bindings(App *app);
Vec2 app_view(const App *app);
Vec2 app_shell_size(const App *app);        /* The window, in the shell's units. */
bool app_field_rect(App *app, Rect *where); /* The field's place, in the shell's units. False without a game. */

/* events.c */
void app_handle_events(App *app);

/* session.c. A title, a new game or a replay first puts away the game in progress, which goes on if they fail. A saved
 * game does not, as that would write over the save. */
PlaySetup app_play_setup(App *app);
bool app_begin_attract(App *app);
bool app_begin_game(App *app, int players);
bool app_begin_saved(App *app, const char *path);
bool app_begin_replay(App *app, const char *path);
bool app_continue(App *app, Error *error);
void app_put_away(App *app);  /* Saves the game in progress and its replay. */
void app_note_tick(App *app); /* After each tick. */
void app_keep_replay(App *app, const char *path);
const char *app_game_id(const App *app);
char *app_save_path(const App *app);              /* These two are NULL without a home. Release with free. */
char *app_replay_path(const App *app, bool best); /* The last is kept for each game; the best, each set of mods. */
char *app_board(const App *app);                  /* Names the loaded game and mods: "asteroids/classic". */

/* mod_choice.c */
bool app_choose_first_mods(App *app, const TextList *named); /* Adds the settings'. False if a name means nothing. */
void app_adopt_mods(App *app, const TextList *names);
bool app_enable_mod(App *app, const char *id, bool on);
bool app_choose_game(App *app, const char *id);
char *app_mod_id(const char *name); /* Release with free. */
