/* How a race against a replay stands, and the reports from which that is worked out. */
#pragma once

#include "game/game.h"

enum { REPORT_MAX_BYTES = 16 << 10 };

typedef enum { GHOST_WAITING, GHOST_FLYING, GHOST_ENDED, GHOST_LOST } GhostState;

struct Standing {
    GhostState state;
    double score, lead; /* The ghost's, and how far the player is ahead of that. */
    const char *report; /* The ghost's, as a table written in Lua. NULL unless it is flying. */
};

typedef struct {
    double score;
    Bytes text;
} Report;

/* Runs the `ghost_report` of `reporter` inside `game`, which may be another edition of it that knows of no such file.
 * It sees the game as a frame would at that fraction of a tick. */
bool game_report(Game *game, const Game *reporter, double fraction, Report *report, VmFailure *failure);
void push_standing(lua_State *L, const Standing *standing); /* Nil for NULL. It may raise. */
