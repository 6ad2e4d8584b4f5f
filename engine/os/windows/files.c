/* Opening, moving, replacing and locking. Editors, virus scanners and other Rubbles hold files for a moment, and
 * Windows refuses a file that is held, so each of these waits a little for it. */
#include "os/files.h"

#include <fcntl.h>
#include <io.h>

#include "os/host.h"
#include "os/temporaries.h"
#include "os/windows/links.h"
#include "os/windows/native.h"

#define READ_PATIENCE 0.5 /* Seconds. */
#define WRITE_PATIENCE 3.0

static bool failed(Error *error, const char *path, const char *action) {
    return error_set(error, "%s: cannot %s: %s", path, action, last_reason());
}

static bool was_held(void) {
    DWORD code = GetLastError();
    return code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION;
}

/* A file that is open, a folder with one inside, and a file that is being replaced are all just "denied". */
static bool was_held_or_denied(void) { return was_held() || GetLastError() == ERROR_ACCESS_DENIED; }

static bool wait_until(double deadline) {
    if (clock_seconds() >= deadline) return false;
    Sleep(2);
    return true;
}

static HANDLE open_patiently(const char *path, DWORD access, DWORD creation, double patience) {
    for (double deadline = clock_seconds() + patience;;) {
        HANDLE file = open_path(path, access, SHARE_ALL, creation, 0);
        if (file != INVALID_HANDLE_VALUE || !was_held_or_denied() || !wait_until(deadline)) return file;
    }
}

/* "Denied" would send the user looking at permissions. */
static const char *why_not_moved(const char *to) {
    DWORD code = GetLastError();
    HANDLE file = open_path(to, GENERIC_READ, 0, OPEN_EXISTING, 0);
    if (file != INVALID_HANDLE_VALUE) CloseHandle(file);
    if (file != INVALID_HANDLE_VALUE || !was_held()) SetLastError(code);
    return last_reason();
}

/* NULL, or why not. */
static const char *move(const char *from, const char *to) {
    wchar_t *source = system_path(from), *target = system_path(to);
    DWORD there = GetFileAttributesW(target);
    bool hopeless = there != INVALID_FILE_ATTRIBUTES && there & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY);
    double deadline = clock_seconds() + (hopeless ? 0 : WRITE_PATIENCE);
    const char *reason = NULL;
    while (!reason && !MoveFileExW(source, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        if (!was_held_or_denied() || !wait_until(deadline)) reason = why_not_moved(to);
    free(source);
    free(target);
    return reason;
}

/* A relative link would lead elsewhere from its new place. Not everyone may make links, though. */
static bool link_afresh(const char *from, const char *to) {
    enum { WITHOUT_PRIVILEGE = 2 }; /* Older MinGW has no name for it. */
    char *target = path_absolute(from);
    if (!target) return false;
    wchar_t *link = system_path(to), *wide = system_path(target);
    DWORD kind = path_kind(target) == PATH_FOLDER ? SYMBOLIC_LINK_FLAG_DIRECTORY : 0;
    bool linked = CreateSymbolicLinkW(link, wide, kind | WITHOUT_PRIVILEGE) && path_remove(from);
    free(wide);
    free(link);
    free(target);
    return linked;
}

bool path_move(const char *from, const char *to, Error *error) {
    LinkKind link = link_kind(from);
    if (link == LINK_SYMBOLIC && link_afresh(from, to)) return true;
    const char *reason = link == LINK_UNIX ? "Wine cannot move a link" : move(from, to);
    return !reason || error_set(error, "%s: cannot move to %s: %s", from, to, reason);
}

bool path_remove(const char *path) {
    if (is_wine() && link_kind(path) == LINK_UNIX) return false;
    wchar_t *wide = system_path(path);
    bool is_folder = GetFileAttributesW(wide) & FILE_ATTRIBUTE_DIRECTORY, removed;
    double deadline = clock_seconds() + READ_PATIENCE;
    do removed = is_folder ? RemoveDirectoryW(wide) : DeleteFileW(wide);
    while (!removed && was_held() && wait_until(deadline));
    free(wide);
    return removed;
}

FILE *file_open(const char *path, bool to_write, Error *error) {
    HANDLE file = open_patiently(path, to_write ? GENERIC_WRITE : GENERIC_READ,
                                 to_write ? CREATE_ALWAYS : OPEN_EXISTING, READ_PATIENCE);
    if (file != INVALID_HANDLE_VALUE)
        return _fdopen(_open_osfhandle((intptr_t)file, _O_BINARY), to_write ? "wb" : "rb");
    failed(error, path, to_write ? "write" : "read");
    return NULL;
}

bool file_is_held(const char *path) {
    HANDLE file = open_path(path, GENERIC_READ, SHARE_ALL, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE) return was_held();
    /* Some editors share the file, but lock its bytes. */
    bool locked =
        GetFileType(file) == FILE_TYPE_DISK && !ReadFile(file, &(char){0}, 1, &(DWORD){0}, NULL) && was_held();
    CloseHandle(file);
    return locked;
}

/* NULL, or why not. */
static const char *write_whole(const char *path, DWORD creation, const uint8_t *data, size_t size) {
    HANDLE file = open_path(path, GENERIC_WRITE, SHARE_ALL, creation, 0);
    if (file == INVALID_HANDLE_VALUE) return last_reason();
    bool ok = true;
    for (DWORD written = 0; ok && size; size -= written) {
        ok = WriteFile(file, data, (DWORD)MIN_OF(size, 1 << 24), &written, NULL);
        data += written;
    }
    ok = ok && (GetFileType(file) != FILE_TYPE_DISK || FlushFileBuffers(file));
    const char *reason = ok ? NULL : last_reason();
    CloseHandle(file);
    return reason;
}

/* A new file inherits its folder's, which is all that most files have. A file's own entries come first. */
static bool has_own_permissions(PSECURITY_DESCRIPTOR security) {
    ACL *list = NULL;
    void *first = NULL;
    GetSecurityDescriptorDacl(security, &(BOOL){0}, &list, &(BOOL){0});
    return list && GetAce(list, 0, &first) && !(((ACE_HEADER *)first)->AceFlags & INHERITED_ACE);
}

static void copy_permissions(const char *from, const char *to) {
    wchar_t *source = system_path(from), *target = system_path(to);
    DWORD size = 0;
    GetFileSecurityW(source, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    void *security = mem_zeroed(size + 1, 1);
    if (size && GetFileSecurityW(source, DACL_SECURITY_INFORMATION, security, size, &size) &&
        has_own_permissions(security))
        SetFileSecurityW(target, DACL_SECURITY_INFORMATION, security);
    free(security);
    free(target);
    free(source);
}

static const char *write_and_move(const char *target, const void *data, size_t size) {
    char *temporary = temporary_for(target);
    path_remove(temporary);
    const char *reason = write_whole(temporary, CREATE_NEW, data, size);
    if (!reason && path_kind(target) == PATH_FILE) copy_permissions(target, temporary);
    if (!reason) reason = move(temporary, target);
    if (reason) path_remove(temporary);
    free(temporary);
    return reason;
}

bool file_replace(const char *path, const void *data, size_t size, Error *error) {
    PathFacts facts = path_facts(path);
    char *target = facts.is_link ? path_absolute(path) : text_copy(path);
    /* A device must stay one, and a link that leads nowhere yet has no old file to keep whole. */
    bool in_place = facts.kind == PATH_OTHER || !target;
    const char *reason = in_place ? write_whole(path, OPEN_ALWAYS, data, size) : write_and_move(target, data, size);
    free(target);
    return !reason || error_set(error, "%s: cannot write: %s", path, reason);
}

long process_number(void) { return (long)GetCurrentProcessId(); }

bool process_is_gone(long number) {
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)number);
    if (!process) return GetLastError() == ERROR_INVALID_PARAMETER;
    bool ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    CloseHandle(process);
    return ended;
}

bool folder_create_new(const char *path, Error *error) {
    wchar_t *wide = system_path(path);
    bool made = CreateDirectoryW(wide, NULL) || failed(error, path, "create the folder");
    free(wide);
    return made;
}

Lock *lock_take(const char *path, Error *why) {
    HANDLE file = open_patiently(path, GENERIC_WRITE, OPEN_ALWAYS, READ_PATIENCE);
    if (file == INVALID_HANDLE_VALUE) {
        error_set(why, "%s", last_reason());
        return NULL;
    }
    double deadline = clock_seconds() + WRITE_PATIENCE;
    do {
        bool taken = LockFile(file, 0, 0, 1, 0);
        if (taken || !was_held()) return file; /* Some file systems have no locks. */
    } while (wait_until(deadline));
    CloseHandle(file);
    error_set(why, "another Rubble has it locked");
    return NULL;
}

void lock_release(Lock *lock) {
    if (!lock) return;
    UnlockFile(lock, 0, 0, 1, 0); /* Closing alone frees it only when Windows gets round to it. */
    CloseHandle(lock);
}
