/* The command line. */
#pragma once

#include "base/text.h"
#include "mods/mod_set.h"

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };

/* Strings point into argv, and are NULL when their flag was not given. */
typedef struct {
    TextList operands; /* The words after the command that are not flags. */
    TextList settings; /* --set */
    TextList holds;    /* --hold, split at commas. */
    const char *home, *record, *load, *save, *screenshot, *output, *filter;
    uint64_t seed, ticks, count, players;
    bool has_seed, has_ticks, has_count, has_players;
    bool play, autopilot, json, verify, game, churn;
    ModPlaces places; /* Worked out from the program's place and --home. The home may not exist yet. */
} Options;
