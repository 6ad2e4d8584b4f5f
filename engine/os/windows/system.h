/* Between the engine's UTF-8 and Windows' own text, paths and errors. Release what these return with free. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "base/text.h"

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE) /* So that we never hold up an editor. */

char *narrow_text(const wchar_t *text);
wchar_t *system_path(const char *path);               /* In the form that has no limit of 260 characters. */
char *engine_path(const char *prefix, wchar_t *wide); /* The way back. It frees `wide`, and accepts NULL. */

const char *last_reason(void); /* GetLastError, in the user's language. It lasts until this thread's next call. */
HANDLE open_path(const char *path, DWORD access, DWORD sharing, DWORD creation, DWORD flags);
