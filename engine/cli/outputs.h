/* Keeps the files that a command writes from replacing one another, or what it reads. */
#pragma once

#include "cli/options.h"

bool outputs_are_safe(const Options *options, Error *error);
