/* One function for each command, in a file of its own. Each returns the exit status. */
#pragma once

#include "cli/options.h"

int command_play(const Options *options);
int command_run(const Options *options);
int command_replay(const Options *options); /* Verifies, or else calls command_watch. */
int command_new(const Options *options);
int command_check(const Options *options);
int command_test(const Options *options);
int command_pack(const Options *options);
int command_export(const Options *options);
int command_install(const Options *options);
int command_list(const Options *options);
int command_bench(const Options *options);
int command_reference(const Options *options);

int command_watch(const Options *options);
struct Window *command_window(void); /* The one that `play` or `watch` is showing, or NULL. */
