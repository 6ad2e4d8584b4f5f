#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "os/temporaries.h"

char *path_from_user(const char *path) { return text_copy(path); }
char *path_as_stored(const char *path) { return text_copy(path); }
bool paths_have_windows_rules(void) { return false; }

PathFacts path_facts(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0) return (PathFacts){.trouble = errno == ENOENT ? NULL : strerror(errno)};
    bool is_link = S_ISLNK(status.st_mode);
    if (is_link && stat(path, &status) != 0) return (PathFacts){.is_link = true};
    uint64_t marks[] = {status.st_dev,          status.st_ino,         status.st_size,        status.st_mtim.tv_sec,
                        status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    PathKind other = S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_OTHER;
    return (PathFacts){.kind = S_ISREG(status.st_mode) ? PATH_FILE : other,
                       .is_link = is_link,
                       .size = status.st_size,
                       .written = status.st_mtime,
                       .stamp = hash_bytes(marks, sizeof marks),
                       .too_fresh = time_is_too_fresh(status.st_ctime)};
}

uint64_t path_identity(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    uint64_t marks[] = {status.st_dev, status.st_ino};
    return hash_bytes(marks, sizeof marks) | 1;
}

char *path_absolute(const char *path) { return realpath(path, NULL); }

/* A relative link would lead elsewhere from its new place, so a link is made afresh there. */
bool path_move(const char *from, const char *to, Error *error) {
    char *target = path_facts(from).is_link ? path_absolute(from) : NULL;
    bool linked = target && symlink(target, to) == 0 && unlink(from) == 0;
    free(target);
    return linked || rename(from, to) == 0 || error_set(error, "%s: cannot move to %s: %s", from, to, strerror(errno));
}

bool path_remove(const char *path) { return remove(path) == 0; }

FILE *file_open(const char *path, bool to_write, Error *error) {
    FILE *file = fopen(path, to_write ? "wb" : "rb");
    if (!file) file_failed(error, path, to_write ? "write" : "read");
    return file;
}

bool file_is_held(const char *path) {
    (void)path;
    return false;
}

static bool write_and_close(int file, const uint8_t *data, size_t size) {
    bool ok = file >= 0;
    while (ok && size) {
        ssize_t written = write(file, data, size);
        ok = written >= 0 || errno == EINTR;
        data += MAX_OF(written, 0);
        size -= (size_t)MAX_OF(written, 0);
    }
    ok = ok && (fsync(file) == 0 || errno == EINVAL); /* Devices and pipes have nothing to sync. */
    int reason = errno;
    if (file >= 0 && close(file) != 0 && ok) return false;
    errno = reason;
    return ok;
}

static bool write_and_rename(const char *target, const void *data, size_t size) {
    char *temporary = temporary_for(target);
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

bool file_replace(const char *path, const void *data, size_t size, Error *error) {
    if (path_kind(path) == PATH_OTHER) /* Renaming over a device or a pipe would destroy it. */
        return write_and_close(open(path, O_WRONLY | O_CLOEXEC), data, size) || file_failed(error, path, "write");
    char *target = past_links(path);
    bool ok = (target && write_and_rename(target, data, size)) || file_failed(error, path, "write");
    free(target);
    return ok;
}

long process_number(void) { return getpid(); }
bool process_is_gone(long number) { return kill((pid_t)number, 0) != 0 && errno == ESRCH; }

bool folder_create_new(const char *path, Error *error) {
    return mkdir(path, 0777) == 0 || file_failed(error, path, "create the folder");
}

Listing *listing_open(const char *folder, Error *error) {
    DIR *opened = opendir(folder);
    if (!opened) file_failed(error, folder, "read");
    return (Listing *)opened;
}

const char *listing_next(Listing *listing) {
    for (const struct dirent *entry; listing && (entry = readdir((DIR *)listing));)
        if (!text_equal(entry->d_name, ".") && !text_equal(entry->d_name, "..")) return entry->d_name;
    return NULL;
}

void listing_close(Listing *listing) {
    if (listing) closedir((DIR *)listing);
}

Lock *lock_take(const char *path, Error *why) {
    enum { TRIES = 1500, WAIT_NANOSECONDS = 2000000 };
    FILE *file = fopen(path, "a");
    error_set(why, "%s", file ? "another Rubble has it locked" : strerror(errno));
    for (int tries = 0; file && tries < TRIES; tries++) {
        bool taken = fcntl(fileno(file), F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0;
        if (taken || (errno != EACCES && errno != EAGAIN)) return (Lock *)file; /* Some file systems have no locks. */
        nanosleep(&(struct timespec){.tv_nsec = WAIT_NANOSECONDS}, NULL);
    }
    lock_release((Lock *)file);
    return NULL;
}

void lock_release(Lock *lock) {
    if (lock) fclose((FILE *)lock);
}
