/* What is at a path, and what a folder holds. */
#include "base/random.h"
#include "os/files.h"
#include "os/windows/links.h"
#include "os/windows/native.h"

static bool is_absence(DWORD code) {
    return code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND || code == ERROR_INVALID_NAME ||
           code == ERROR_DELETE_PENDING || (code == ERROR_ACCESS_DENIED && was_being_deleted());
}

static int64_t unix_time(int64_t ticks) { return ticks / 10000000 - 11644473600; }

static PathFacts facts_from(FILE_BASIC_INFO about, uint64_t size, uint64_t number) {
    int64_t written = about.LastWriteTime.QuadPart, changed = MAX_OF(about.ChangeTime.QuadPart, written);
    uint64_t marks[] = {number, size, written, about.ChangeTime.QuadPart};
    return (PathFacts){.kind = about.FileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE,
                       .size = size,
                       .written = unix_time(written),
                       .stamp = hash_bytes(marks, sizeof marks),
                       .too_fresh = time_is_too_fresh(unix_time(changed))};
}

static PathFacts facts_of(HANDLE file, DWORD *attributes) {
    FILE_BASIC_INFO about;
    FILE_STANDARD_INFO sizes;
    if (GetFileType(file) != FILE_TYPE_DISK ||
        !GetFileInformationByHandleEx(file, FileBasicInfo, &about, sizeof about) ||
        !GetFileInformationByHandleEx(file, FileStandardInfo, &sizes, sizeof sizes))
        return (PathFacts){.kind = PATH_OTHER};
    *attributes = about.FileAttributes;
    return facts_from(about, sizes.EndOfFile.QuadPart, file_number(file));
}

PathFacts path_facts(const char *path) {
    HANDLE file = open_to_ask(path, FILE_FLAG_OPEN_REPARSE_POINT);
    if (file == INVALID_HANDLE_VALUE) return (PathFacts){.trouble = is_absence(GetLastError()) ? NULL : last_reason()};
    DWORD attributes = 0;
    PathFacts facts = facts_of(file, &attributes);
    bool linked = link_kind_of(file, attributes, path) != LINK_NONE;
    CloseHandle(file);
    if (!linked) return facts;
    file = open_to_ask(path, 0);
    if (file == INVALID_HANDLE_VALUE) return (PathFacts){.is_link = true};
    facts = facts_of(file, &attributes);
    facts.is_link = true;
    CloseHandle(file);
    return facts;
}

static uint64_t identity_by_place(const char *path) {
    char *absolute = path_absolute(path);
    uint64_t identity = absolute ? hash_bytes(absolute, strlen(absolute)) | 1 : 0;
    free(absolute);
    return identity;
}

uint64_t path_identity(const char *path) {
    HANDLE file = open_to_ask(path, 0);
    if (file == INVALID_HANDLE_VALUE) return 0;
    BY_HANDLE_FILE_INFORMATION about;
    if (!GetFileInformationByHandle(file, &about)) about = (BY_HANDLE_FILE_INFORMATION){0};
    CloseHandle(file);
    uint64_t marks[] = {(uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow, about.dwVolumeSerialNumber};
    /* Some network drives number every file 0, and ReFS gives all ones where 64 bits are too few. */
    return marks[0] && marks[0] != UINT64_MAX ? hash_bytes(marks, sizeof marks) | 1 : identity_by_place(path);
}

char *path_as_stored(const char *path) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    if (strpbrk(name, "*?<>\"")) return text_copy(path); /* Those would match other names. */
    wchar_t *wide = system_path(path);
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileExW(wide, FindExInfoBasic, &found, FindExSearchNameMatch, NULL, 0);
    free(wide);
    if (search == INVALID_HANDLE_VALUE) return text_copy(path);
    FindClose(search);
    char *stored_name = narrow_text(found.cFileName);
    char *stored = text_format("%.*s%s", (int)(name - path), path, stored_name);
    free(stored_name);
    return stored;
}

struct Listing {
    HANDLE search;
    WIN32_FIND_DATAW next;
    bool has_next;
    char name[3 * MAX_PATH];
};

Listing *listing_open(const char *folder, Error *error) {
    const char *all = text_ends_with(folder, "/") ? "*" : "/*";
    char *everything = text_format("%s%s", folder, *folder ? all : ""); /* Or no name would list the whole drive. */
    wchar_t *pattern = system_path(everything);
    Listing *listing = NEW(Listing);
    listing->search = FindFirstFileExW(pattern, FindExInfoBasic, &listing->next, FindExSearchNameMatch, NULL, 0);
    listing->has_next = listing->search != INVALID_HANDLE_VALUE;
    bool is_empty_drive = *folder && GetLastError() == ERROR_FILE_NOT_FOUND;
    if (!listing->has_next && !is_empty_drive) {
        error_set(error, "%s: cannot read: %s", folder, last_reason());
        free(listing);
        listing = NULL;
    }
    free(pattern);
    free(everything);
    return listing;
}

const char *listing_next(Listing *listing) {
    while (listing && listing->has_next) {
        WideCharToMultiByte(CP_UTF8, 0, listing->next.cFileName, -1, listing->name, sizeof listing->name, NULL, NULL);
        listing->has_next = FindNextFileW(listing->search, &listing->next);
        if (!text_equal(listing->name, ".") && !text_equal(listing->name, "..")) return listing->name;
    }
    return NULL;
}

void listing_close(Listing *listing) {
    if (listing && listing->search != INVALID_HANDLE_VALUE) FindClose(listing->search);
    free(listing);
}
