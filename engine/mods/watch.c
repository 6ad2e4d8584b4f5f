#include "mods/watch.h"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/random.h"
#include "mods/mod.h"
#include "mods/paths.h"

typedef struct {
    char *path;
    uint64_t seen, reported; /* Digests of all its files. */
} Place;

struct Watch {
    ARRAY(Place) places;
    double last_look;
    bool has_looked;
    bool interrupted; /* A report came to nothing, so it is owed again. */
    bool unsettled;   /* Something changed since the last timed look, so the next cannot agree with it. */
};

/* A folder counts by what it holds, not by its own time, which changes whenever an editor drops a swap file in it. */
static uint64_t digest(int parent, const char *name, int depth, int *looks_left) {
    struct stat status;
    if (fstatat(parent, name, &status, 0) != 0) return 0;
    uint64_t sum = hash_bytes(name, strlen(name));
    if (!S_ISDIR(status.st_mode)) return S_ISREG(status.st_mode) ? mix_bits(sum ^ file_stamp(&status)) : 0;
    int file = depth > PATH_MAX_DEPTH
                   ? -1
                   : openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC | (depth ? O_NOFOLLOW : 0));
    DIR *folder = file < 0 ? NULL : fdopendir(file);
    if (!folder) {
        if (file >= 0) close(file);
        return mix_bits(sum ^ status.st_ino);
    }
    for (const struct dirent *entry; *looks_left > 0 && (entry = readdir(folder)); --*looks_left)
        if (!name_is_ignored(entry->d_name)) sum += digest(file, entry->d_name, depth + 1, looks_left);
    closedir(folder);
    return mix_bits(sum);
}

static uint64_t look_at(const char *path) {
    int looks_left = 4 * MOD_MAX_FILES;
    return digest(AT_FDCWD, path, 0, &looks_left);
}

Watch *watch_create(void) { return NEW(Watch); }

void watch_destroy(Watch *watch) {
    if (!watch) return;
    ARRAY_EACH (place, watch->places) free(place->path);
    ARRAY_FREE(watch->places);
    free(watch);
}

static const Place *find_place(const Watch *watch, const char *path) {
    ARRAY_EACH (place, watch->places)
        if (text_equal(place->path, path)) return place;
    return NULL;
}

void watch_set_places(Watch *watch, const TextList *places) {
    Watch old = *watch;
    watch->places = (__typeof__(old.places)){0};
    ARRAY_EACH (path, *places) {
        if (find_place(watch, *path)) continue;
        const Place *known = find_place(&old, *path);
        uint64_t seen = known ? known->seen : look_at(*path);
        ARRAY_PUSH(watch->places, (Place){text_copy(*path), seen, known ? known->reported : seen});
    }
    ARRAY_EACH (place, old.places) free(place->path);
    ARRAY_FREE(old.places);
}

bool watch_poll(Watch *watch, double now) {
    const double rounding = 1e-6;
    if (watch->has_looked && now - watch->last_look < WATCH_INTERVAL - rounding) return false;
    bool settled = !watch->unsettled, changed = watch->interrupted;
    watch->has_looked = true;
    watch->last_look = now;
    watch->unsettled = false;
    ARRAY_EACH (place, watch->places) {
        uint64_t seen = look_at(place->path);
        settled &= seen == place->seen;
        changed |= seen != place->reported;
        place->seen = seen;
    }
    if (!settled || !changed) return false;
    ARRAY_EACH (place, watch->places) place->reported = place->seen;
    watch->interrupted = false;
    return true;
}

bool watch_still_settled(Watch *watch) {
    ARRAY_EACH (place, watch->places) {
        if (look_at(place->path) == place->reported) continue;
        watch->interrupted = watch->unsettled = true;
        return false;
    }
    return true;
}
