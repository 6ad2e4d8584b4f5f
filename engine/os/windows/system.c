#include "os/windows/system.h"

#include <ctype.h>
#include <stdio.h>

#include "os/files.h"

static wchar_t *wide_text(const char *text) {
    int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = mem_zeroed(size, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, size);
    return wide;
}

char *narrow_text(const wchar_t *text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = mem_zeroed(size, 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}

/* From the root, with backslashes, and without "." or "..". Empty if it cannot be a path. */
static char *full_path(const char *path) {
    wchar_t *wide = wide_text(path);
    DWORD size = GetFullPathNameW(wide, 0, NULL, NULL);
    wchar_t *full = mem_zeroed(size + 1, sizeof *full);
    GetFullPathNameW(wide, size, full, NULL);
    char *narrow = narrow_text(full);
    free(full);
    free(wide);
    return narrow;
}

/* In any folder, Windows takes a last name such as con.save for a device. Here only a name given alone may be one. */
static char *full_path_of_file(const char *path) {
    if (!strchr(path, '/') || text_starts_with(path, "//./")) return full_path(path);
    char *inside = text_format("%s%sx", path, text_ends_with(path, "/") ? "" : "/"), *full = full_path(inside),
         *end = strrchr(full, '\\');
    if (end) end[end == full + strlen("C:")] = 0;
    free(inside);
    return full;
}

wchar_t *system_path(const char *path) {
    char *full = full_path_of_file(path), *extended;
    if (!*full || text_starts_with(full, "\\\\.\\") || text_starts_with(full, "\\\\?\\")) extended = text_copy(full);
    else if (text_starts_with(full, "\\\\")) extended = text_format("\\\\?\\UNC%s", full + 1);
    else extended = text_format("\\\\?\\%s", full);
    wchar_t *wide = wide_text(extended);
    free(extended);
    free(full);
    return wide;
}

static bool has_drive(const char *path) { return isalpha((uint8_t)path[0]) && path[1] == ':'; }

/* C:mods and C: start from that drive's working folder. With a name joined to it, a lone slash would name a server. */
static bool needs_expanding(const char *path) { return (has_drive(path) && path[2] != '/') || text_equal(path, "/"); }

static char *forward_slashed(char *path) {
    for (char *slash = path; (slash = strchr(slash, '\\'));) *slash = '/';
    return path;
}

char *path_from_user(const char *path) {
    char *given = forward_slashed(text_copy(path));
    char *plain = needs_expanding(given) ? forward_slashed(full_path(given)) : given;
    if (plain != given) free(given);
    char *kept = plain, *rest = text_starts_with(plain, "//?/") ? plain + strlen("//?/") : NULL;
    if (rest && text_starts_with(rest, "UNC/")) kept = text_format("/%s", rest + strlen("UNC"));
    else if (rest && has_drive(rest)) kept = text_copy(rest);
    if (kept != plain) free(plain);
    return kept;
}

char *engine_path(const char *prefix, wchar_t *wide) {
    if (!wide) return NULL;
    char *narrow = narrow_text(wide), *whole = text_format("%s%s", prefix, narrow), *path = path_from_user(whole);
    free(whole);
    free(narrow);
    free(wide);
    return path;
}

bool paths_have_windows_rules(void) { return true; }

const char *last_reason(void) {
    static _Thread_local char reason[512];
    wchar_t message[160] = L"";
    DWORD code = GetLastError();
    DWORD manner = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    DWORD size = FormatMessageW(manner, NULL, code, 0, message, COUNT_OF(message), NULL);
    while (size && wcschr(L". \r\n", message[size - 1])) message[--size] = 0;
    if (size) WideCharToMultiByte(CP_UTF8, 0, message, -1, reason, sizeof reason, NULL, NULL);
    else snprintf(reason, sizeof reason, "Windows error %lu", code);
    return reason;
}

HANDLE open_path(const char *path, DWORD access, DWORD sharing, DWORD creation, DWORD flags) {
    wchar_t *wide = system_path(path);
    HANDLE handle = CreateFileW(wide, access, sharing, NULL, creation, flags, NULL);
    DWORD code = GetLastError();
    free(wide);
    SetLastError(code);
    return handle;
}
