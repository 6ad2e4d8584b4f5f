/* What a command tells its user. */
#pragma once

#include "base/memory.h"

/* One line on standard output, with control characters made visible. */
void say(const char *format, ...) PRINTF_LIKE(1);
