/* Keeps the files that a command writes from replacing one another, or what it reads. */
#pragma once

#include "cli/options.h"

bool outputs_are_safe(const Options *options, Error *error);
bool export_is_safe(const Options *options, const char *page, Error *error); /* `page` is the plain one. */
