#include "os/windows/links.h"

#include "os/files.h"
#include "os/windows/native.h"

/* With no access asked for, no other program can be in the way, and no virus scanner is woken. */
HANDLE open_to_ask(const char *path, DWORD flags) {
    return open_path(path, 0, SHARE_ALL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags);
}

/* NULL if Windows cannot say. */
static wchar_t *final_path(HANDLE file, DWORD volume_name) {
    for (DWORD room = MAX_PATH;;) {
        wchar_t *final = mem_zeroed(room, sizeof *final);
        DWORD size = GetFinalPathNameByHandleW(file, final, room, volume_name);
        if (size && size < room) return final;
        free(final);
        if (!size) return NULL;
        room = size + 1;
    }
}

/* Some virtual drives cannot say where a file is. A link's own path would then hide that it leads out of a mod. */
char *path_absolute(const char *path) {
    HANDLE file = open_to_ask(path, 0);
    if (file == INVALID_HANDLE_VALUE) return NULL;
    char *absolute = engine_path("", final_path(file, VOLUME_NAME_DOS));
    if (!absolute && !link_kind(path)) absolute = engine_path("", system_path(path));
    if (!absolute) absolute = engine_path("//?/GLOBALROOT", final_path(file, VOLUME_NAME_NT));
    CloseHandle(file);
    return absolute;
}

static bool is_at(const wchar_t *final, const char *path) {
    wchar_t *wide = system_path(path);
    bool same = CompareStringOrdinal(final, -1, wide, -1, TRUE) == CSTR_EQUAL;
    free(wide);
    return same;
}

/* It may be a folder above that is the link. */
static bool is_in_its_folder(const wchar_t *final, const char *path) {
    char *full = engine_path("", system_path(path)), *slash = strrchr(full, '/');
    char *above = text_format("%s/..", full), *folder = slash && slash[1] ? path_absolute(above) : NULL;
    char *place = folder ? text_format("%s%s", folder, slash) : NULL;
    bool same = !place || is_at(final, place);
    free(place);
    free(folder);
    free(above);
    free(full);
    return same;
}

/* Wine opens what a link of Unix's leads to, whatever it is asked. Only the place of that gives the link away. */
static bool is_unix_link(HANDLE file, const char *path) {
    wchar_t *final = is_wine() && GetFileType(file) == FILE_TYPE_DISK ? final_path(file, VOLUME_NAME_DOS) : NULL;
    bool elsewhere = final && !is_at(final, path) && !is_in_its_folder(final, path);
    free(final);
    return elsewhere;
}

/* Reparse points that stand for no other name, such as OneDrive's files, are what they seem. */
LinkKind link_kind_of(HANDLE file, DWORD attributes, const char *path) {
    if (!(attributes & FILE_ATTRIBUTE_REPARSE_POINT)) return is_unix_link(file, path) ? LINK_UNIX : LINK_NONE;
    FILE_ATTRIBUTE_TAG_INFO about;
    if (!GetFileInformationByHandleEx(file, FileAttributeTagInfo, &about, sizeof about)) return LINK_JUNCTION;
    if (about.ReparseTag == IO_REPARSE_TAG_SYMLINK) return LINK_SYMBOLIC;
    return IsReparseTagNameSurrogate(about.ReparseTag) ? LINK_JUNCTION : LINK_NONE;
}

LinkKind link_kind(const char *path) {
    HANDLE file = open_to_ask(path, FILE_FLAG_OPEN_REPARSE_POINT);
    if (file == INVALID_HANDLE_VALUE) return LINK_NONE;
    FILE_BASIC_INFO about = {0};
    GetFileInformationByHandleEx(file, FileBasicInfo, &about, sizeof about);
    LinkKind kind = link_kind_of(file, about.FileAttributes, path);
    CloseHandle(file);
    return kind;
}
