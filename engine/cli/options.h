/* The command line. */
#pragma once

#include "base/text.h"
#include "mods/mod_set.h"

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };

/* Strings point into argv or `paths`, and are NULL when their flag was not given. */
typedef struct {
    TextList operands; /* The words after the command that are not flags. A MOD that is a path has a slash. */
    TextList settings; /* --set */
    TextList holds;    /* --hold, split at commas. */
    TextList paths;
    const char *home, *record, *load, *save, *screenshot, *output, *filter, *profile;
    uint64_t seed, ticks, count, players;
    bool has_seed, has_ticks, has_count, has_players;
    bool play, autopilot, json, verify, game, churn;
    bool alone, no_window; /* Only a page asks for these. The first is as in Launch. */
    ModPlaces places;      /* Worked out from the program's place and --home. The home may not exist yet. */
} Options;

typedef struct {
    const char *name; /* "" for playing. */
    int (*run)(const Options *options);
    const char *operands; /* As the help shows them. */
    int least, most;      /* How many operands; `most` is -1 for any number. */
    int first_mod;        /* The operands from this one on are MODs. */
    const char *flags;    /* Those that it takes besides --home, each followed by a space. */
    const char *help;
} Command;

/* Returns the command to run. Otherwise it has printed the help, the version or what is wrong, and sets `status`. */
const Command *options_parse(int argc, char **argv, Options *options, int *status);
int options_refuse(const Error *error); /* Reports wrong usage, and returns its status. */
void options_offer_commands(Suggestion *suggestion);
void options_free(Options *options);
