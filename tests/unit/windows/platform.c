#include "platform.h"

#include "home.h"
#include "windows/stand_in.h"

char *temporary_folder(void) {
    char folder[3 * MAX_PATH] = "";
    GetTempPathA(sizeof folder, folder);
    return path_from_user(folder);
}

bool enter_folder(const char *path) { return SetCurrentDirectoryA(path); }

const char *missing_folder_reason(void) {
    SetLastError(ERROR_PATH_NOT_FOUND);
    return last_reason();
}

void set_variable(const char *name, const char *value) { assert_int_equal(_putenv_s(name, value ? value : ""), 0); }

void put_link(const char *path, const char *target) {
    enum { WITHOUT_PRIVILEGE = 2 }; /* Older MinGW has no name for it. */
    assert_true(folder_create_for(path, &(Error){0}));
    char *place = text_format("%s/../%s", path, target), *backslashed = text_copy(target);
    for (char *slash = backslashed; (slash = strchr(slash, '/'));) *slash = '\\';
    DWORD kind = path_kind(place) == PATH_FOLDER ? SYMBOLIC_LINK_FLAG_DIRECTORY : 0;
    bool made = CreateSymbolicLinkA(path, backslashed, kind | WITHOUT_PRIVILEGE);
    free(backslashed);
    free(place);
    if (!made) skip_because("a symbolic link takes Developer Mode or an administrator");
    if (GetFileAttributesA(path) == INVALID_FILE_ATTRIBUTES) skip_because("Wine cannot make symbolic links");
}

void put_pipe(const char *path) {
    (void)path;
    skip_because("Windows keeps no pipes in folders");
}

static size_t file_room;

static BOOL WINAPI write_if_room(HANDLE file, LPCVOID data, DWORD size, LPDWORD written, LPOVERLAPPED overlapped) {
    size_t used = GetFileSize(file, NULL);
    if (used >= file_room) return refuse(ERROR_DISK_FULL);
    return REAL(WriteFile)(file, data, (DWORD)MIN_OF(size, file_room - used), written, overlapped);
}

void limit_file_size(size_t room) {
    file_room = room;
    if (room == SIZE_MAX) stand_ins_leave();
    else STAND_IN(WriteFile, write_if_room);
}

static bool next_writes_fail;

/* Only SDL opens a file without sharing it. */
static HANDLE WINAPI open_shared(LPCWSTR path, DWORD access, DWORD sharing, LPSECURITY_ATTRIBUTES security,
                                 DWORD creation, DWORD flags, HANDLE model) {
    if (!sharing && next_writes_fail) access = GENERIC_READ;
    if (!sharing) next_writes_fail = false;
    return REAL(CreateFileW)(path, access, SHARE_ALL, security, creation, flags, model);
}

void prepare_sound_file(const char *path, bool failing) {
    (void)path;
    next_writes_fail = failing;
    STAND_IN(CreateFileW, open_shared);
}
