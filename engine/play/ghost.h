/* A replay that is played, unseen and unheard, in step with another game. It only ever reads that game.
 *
 * They keep step by game time, the ticks in which a world was not frozen, since either may linger in a menu. */
#pragma once

#include "game/standing.h"
#include "play/play.h"

typedef struct Ghost Ghost;

/* What a new game needs, to begin as the replay did. */
typedef struct {
    TextList ids;      /* Of its mods. */
    Overrides sliders; /* With every option. */
    Profiles profiles; /* Those that differ from the player's. */
    uint64_t seed;
    int players;
    bool
        shapes_field; /* The field follows the window, so these count: its shape at the start, and in the first tick. */
    Vec2 first_view, view;
} GhostStart;

/* Each is NULL on failure. `own` is the player's profiles. */
Ghost *ghost_open(const char *path, const Profiles *own, Error *error);
Ghost *ghost_of_recording(const Play *play, const Profiles *own, Error *error);
Ghost *ghost_again(const Ghost *ghost, const Profiles *own, Error *error); /* The same replay, from its beginning. */
void ghost_destroy(Ghost *ghost);                                          /* Accepts NULL. */
const GhostStart *ghost_start(const Ghost *ghost);

void ghost_note_tick(Ghost *ghost, Play *rival); /* So that it stops on the very tick on which that game ends. */
/* Plays or rewinds toward the rival's time for about `seconds`, less what it overspent before. True if it moved. */
bool ghost_follow(Ghost *ghost, Play *rival, double seconds);
/* Borrowed until the next call. A reason that the ghost is lost goes, once, to the rival's `warn`. */
const Standing *ghost_standing(Ghost *ghost, Play *rival, double fraction);
