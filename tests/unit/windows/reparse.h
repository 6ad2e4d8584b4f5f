/* Reparse points: real junctions, and pretended ones of any kind for where none can be made. */
#pragma once

#include "os/windows/system.h"

/* `target` exists, and is relative to the working folder. */
void put_junction(const char *path, const char *target); /* Skips the test if the system cannot. */

/* Until they are forgotten, opening, listing and asking go as Microsoft documents for a reparse point with this tag.
 * With no target, `path` exists and leads nowhere else. */
void pretend_reparse_point(const char *path, const char *target, DWORD tag);
void forget_reparse_points(void);
