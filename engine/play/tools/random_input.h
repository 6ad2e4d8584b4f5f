/* A player who mashes the keys, for checks and soak tests. */
#pragma once

#include "game/game.h"

/* Changes `input` a little: call it once a tick. */
void random_input_next(Input *input, const Game *game, Rng *random);
