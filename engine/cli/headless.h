/* What the commands that play without a window share. */
#pragma once

#include "cli/options.h"
#include "play/play.h"

/* `print` goes to standard output and warnings to standard error. Nothing is drawn. */
PlaySetup headless_setup(const Options *options);
NewGame headless_game(const Options *options);
/* Appends the tick, the hash, a count for each type of entity that is alive, and the outcome. */
bool headless_json(Play *play, Bytes *json);
