/* Files held as an editor or a virus scanner holds them. Windows treats a handle alike whichever process has it. */
#pragma once

#include "os/windows/system.h"

HANDLE hold(const char *path, DWORD sharing);
HANDLE hold_to_save(const char *path, const char *text); /* Shared with no one, and written but not yet closed. */
