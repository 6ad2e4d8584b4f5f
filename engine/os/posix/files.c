#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

PathKind path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return PATH_MISSING;
    return S_ISREG(status.st_mode) ? PATH_FILE : S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_OTHER;
}

char *path_absolute(const char *path) { return realpath(path, NULL); }

static bool failed(Error *error, const char *path, const char *action) {
    return error_set(error, "%s: cannot %s: %s", path, action, strerror(errno));
}

static bool read_open_file(int file, const char *path, size_t limit, Bytes *out, Error *error) {
    struct stat status;
    if (fstat(file, &status) != 0) return failed(error, path, "read");
    if (!S_ISREG(status.st_mode))
        return error_set(error, "%s: is %s", path, S_ISDIR(status.st_mode) ? "a folder, not a file" : "not a file");
    size_t size = (size_t)status.st_size;
    if (size > limit) return error_set(error, "%s: is larger than the limit of %zu bytes", path, limit);
    ARRAY_RESERVE(*out, size + 1);
    while (out->count < size) {
        ssize_t got = read(file, out->items + out->count, size - out->count);
        if (got == 0) break;
        if (got > 0) out->count += (size_t)got;
        else if (errno != EINTR) return failed(error, path, "read");
    }
    return true;
}

bool file_read(const char *path, size_t limit, Bytes *out, Error *error) {
    out->count = 0;
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC); /* Opening a named pipe must not wait. */
    if (file < 0) return failed(error, path, "read");
    bool ok = read_open_file(file, path, limit, out, error);
    close(file);
    return ok;
}

static bool write_and_close(int file, const uint8_t *data, size_t size) {
    bool ok = file >= 0;
    while (ok && size) {
        ssize_t written = write(file, data, size);
        if (written < 0) ok = errno == EINTR;
        else data += written, size -= (size_t)written;
    }
    ok = ok && (fsync(file) == 0 || errno == EINVAL); /* Devices and pipes have nothing to sync. */
    int reason = errno;
    if (file >= 0 && close(file) != 0 && ok) return false;
    errno = reason;
    return ok;
}

static bool replace_file(const char *target, const void *data, size_t size) {
    char *temporary = text_format("%s.%ld.tmp", target, (long)getpid());
    unlink(temporary);
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    struct stat old;
    if (file >= 0 && stat(target, &old) == 0) fchmod(file, old.st_mode & 0777); /* Not every file system has modes. */
    bool ok = write_and_close(file, data, size) && rename(temporary, target) == 0;
    int reason = errno;
    if (!ok) unlink(temporary);
    free(temporary);
    errno = reason;
    return ok;
}

/* Where the links lead, even if nothing is there yet. NULL if they go round. */
static char *past_links(const char *path) {
    enum { LONGEST_CHAIN = 40 };
    char *place = text_copy(path), link[PATH_MAX];
    for (int i = 0; i < LONGEST_CHAIN; i++) {
        ssize_t size = readlink(place, link, sizeof link);
        if (size <= 0) return place;
        const char *slash = link[0] == '/' ? NULL : strrchr(place, '/');
        char *next = text_format("%.*s%.*s", slash ? (int)(slash + 1 - place) : 0, place, (int)size, link);
        free(place);
        place = next;
    }
    free(place);
    errno = ELOOP;
    return NULL;
}

bool file_write(const char *path, const void *data, size_t size, Error *error) {
    if (path_kind(path) == PATH_OTHER) /* Renaming over a device or a pipe would destroy it. */
        return write_and_close(open(path, O_WRONLY | O_CLOEXEC), data, size) || failed(error, path, "write");
    char *target = past_links(path);
    bool ok = (target && replace_file(target, data, size)) || failed(error, path, "write");
    free(target);
    return ok;
}

bool folder_create(const char *path, Error *error) {
    char *partial = text_copy(path);
    for (char *slash = partial; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = 0;
        mkdir(partial, 0777);
        *slash = '/';
    }
    free(partial);
    if (mkdir(path, 0777) == 0 || (errno == EEXIST && path_kind(path) == PATH_FOLDER)) return true;
    return failed(error, path, "create the folder");
}

bool folder_create_for(const char *file, Error *error) {
    const char *slash = strrchr(file, '/');
    if (!slash || slash == file) return true;
    char *folder = mem_copy(file, slash - file);
    bool ok = folder_create(folder, error);
    free(folder);
    return ok;
}
