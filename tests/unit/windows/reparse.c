#include "windows/reparse.h"

#include <winioctl.h>

#include "home.h"
#include "windows/stand_in.h"

void put_junction(const char *path, const char *target) {
    struct {
        DWORD tag;
        WORD size, reserved, target_start, target_size, label_start, label_size;
        wchar_t text[1024];
    } junction = {.tag = IO_REPARSE_TAG_MOUNT_POINT};
    wchar_t *wide = system_path(target);
    assert_true(wcslen(wide) + 2 <= COUNT_OF(junction.text) && folder_create(path, &(Error){0}));
    wcscpy(junction.text, wide);
    free(wide);
    junction.text[1] = '?'; /* The kernel writes \\?\ as \??\ instead. */
    junction.target_size = (WORD)(wcslen(junction.text) * sizeof(wchar_t));
    junction.label_start = junction.target_size + sizeof(wchar_t);
    junction.size = 4 * sizeof(WORD) + junction.label_start + sizeof(wchar_t);

    DWORD flags = FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, head = sizeof(DWORD) + 2 * sizeof(WORD);
    HANDLE folder = open_path(path, GENERIC_WRITE, 0, OPEN_EXISTING, flags);
    DeviceIoControl(folder, FSCTL_SET_REPARSE_POINT, &junction, head + junction.size, NULL, 0, &(DWORD){0}, NULL);
    CloseHandle(folder);
    if (!(GetFileAttributesA(path) & FILE_ATTRIBUTE_REPARSE_POINT)) skip_because("this system cannot make junctions");
}

typedef struct {
    wchar_t *path, *target;
    DWORD tag;
    HANDLE opened; /* The last handle to the point itself. */
} Point;

static ARRAY(Point) points;

/* Release with free. */
static wchar_t *followed(const wchar_t *path, bool to_the_end) {
    ARRAY_EACH (point, points) {
        size_t size = wcslen(point->path);
        if (!point->target || wcsncmp(path, point->path, size) != 0) continue;
        if (path[size] != '\\' && (path[size] || !to_the_end)) continue;
        wchar_t *next = mem_zeroed(wcslen(point->target) + wcslen(path) + 1, sizeof *next);
        wchar_t *end = followed(wcscat(wcscpy(next, point->target), path + size), to_the_end);
        free(next);
        return end;
    }
    return _wcsdup(path);
}

static HANDLE WINAPI open_file(LPCWSTR path, DWORD access, DWORD sharing, LPSECURITY_ATTRIBUTES security,
                               DWORD creation, DWORD flags, HANDLE model) {
    wchar_t *place = followed(path, !(flags & FILE_FLAG_OPEN_REPARSE_POINT));
    HANDLE file = REAL(CreateFileW)(place, access, sharing, security, creation, flags, model);
    ARRAY_EACH (point, points) {
        if (point->opened == file) point->opened = NULL;
        if (wcscmp(place, point->path) == 0) point->opened = file;
    }
    free(place);
    return file;
}

static HANDLE WINAPI list(LPCWSTR pattern, FINDEX_INFO_LEVELS level, LPVOID found, FINDEX_SEARCH_OPS kind,
                          LPVOID filter, DWORD flags) {
    wchar_t *place = followed(pattern, false);
    HANDLE search = REAL(FindFirstFileExW)(place, level, found, kind, filter, flags);
    free(place);
    return search;
}

static BOOL WINAPI ask(HANDLE file, FILE_INFO_BY_HANDLE_CLASS question, LPVOID answer, DWORD size) {
    if (!REAL(GetFileInformationByHandleEx)(file, question, answer, size)) return FALSE;
    ARRAY_EACH (point, points) {
        if (point->opened != file) continue;
        if (question == FileBasicInfo) ((FILE_BASIC_INFO *)answer)->FileAttributes |= FILE_ATTRIBUTE_REPARSE_POINT;
        if (question != FileAttributeTagInfo) continue;
        FILE_ATTRIBUTE_TAG_INFO *about = answer;
        *about = (FILE_ATTRIBUTE_TAG_INFO){about->FileAttributes | FILE_ATTRIBUTE_REPARSE_POINT, point->tag};
    }
    return TRUE;
}

static wchar_t *true_path(const char *path) {
    char *absolute = path_absolute(path);
    assert_non_null(absolute);
    wchar_t *wide = system_path(absolute);
    free(absolute);
    return wide;
}

/* An empty file or folder holds its place, as on a real disk. */
void pretend_reparse_point(const char *path, const char *target, DWORD tag) {
    if (target && path_kind(target) == PATH_FOLDER) assert_true(folder_create(path, &(Error){0}));
    else if (target) put_file(path, "");
    Point point = {.path = true_path(path), .target = target ? true_path(target) : NULL, .tag = tag};
    ARRAY_PUSH(points, point);
    STAND_IN(CreateFileW, open_file);
    STAND_IN(FindFirstFileExW, list);
    STAND_IN(GetFileInformationByHandleEx, ask);
}

void forget_reparse_points(void) {
    stand_ins_leave();
    ARRAY_EACH (point, points) {
        free(point->path);
        free(point->target);
    }
    ARRAY_FREE(points);
}
