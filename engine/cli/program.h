/* The whole program, from its words to its exit status. */
#pragma once

#include "cli/options.h"

int program_run(int argc, char **argv, Options options); /* `options` holds what no flag can say. */
