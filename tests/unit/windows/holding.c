#include "windows/holding.h"

#include "testing.h"

HANDLE hold(const char *path, DWORD sharing) {
    HANDLE file = open_path(path, GENERIC_READ | GENERIC_WRITE, sharing, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE) fail_msg("%s: %s", path, last_reason());
    return file;
}

HANDLE hold_to_save(const char *path, const char *text) {
    HANDLE file = hold(path, 0);
    assert_true(WriteFile(file, text, (DWORD)strlen(text), &(DWORD){0}, NULL) && SetEndOfFile(file));
    return file;
}
