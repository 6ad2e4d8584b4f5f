/* Plain tables tell no one when they are written. So the line that did some harm is found by playing the same thing
 * again and again, and stopping it sooner or later. */
#pragma once

#include "game/game.h"

#define NEVER_STOP UINT64_MAX

/* From now on the mods' code fails with `message` once it has run that many instructions. Those of a file that is first
 * required in play are not counted, since a restored game runs them at another time. */
void game_stop_after(Game *game, uint64_t instructions, const char *message);

typedef enum { TRIAL_HARMED, TRIAL_STOPPED, TRIAL_FINISHED } TrialResult; /* The last two are unharmed. */
/* Plays from the same beginning each time, with game_stop_after. `stop` gets the failure that this causes. */
typedef TrialResult Trial(void *context, uint64_t instructions, VmFailure *stop);

/* Gives the stop just before the instruction that does the harm. False if there is none, or the search takes too long.
 */
bool find_harmful_line(Trial *trial, void *context, VmFailure *found);
