/* For each platform's file_replace: the file that it writes first, named so that file_sweep can tell whose it is. */
#pragma once

#include <stdbool.h>

char *temporary_for(const char *target); /* Release with free. */

/* Each platform supplies these. */
long process_number(void);
bool process_is_gone(long number);
