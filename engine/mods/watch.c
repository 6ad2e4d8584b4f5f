#include "mods/watch.h"

#include "base/random.h"
#include "mods/mod.h"
#include "mods/paths.h"
#include "os/host.h"

typedef struct {
    char *path;
    uint64_t seen, reported; /* Digests of all its files. */
} Place;

struct Watch {
    ARRAY(Place) places;
    Bytes path; /* Of the file being looked at. Kept, so that a look allocates nothing. */
    double last_look;
    unsigned file_changes; /* The host's count, at that look. */
    bool has_looked;
    bool interrupted; /* A report came to nothing, so it is owed again. */
    bool unsettled;   /* Something changed since the last timed look, so the next cannot agree with it. */
};

/* A folder counts by what it holds, not by its own time, which changes whenever an editor drops a swap file in it. */
static uint64_t digest(Bytes *path, int depth, int *looks_left) {
    PathFacts facts = path_facts(bytes_text(path));
    uint64_t sum = hash_bytes(path->items, path->count);
    if (facts.kind != PATH_FOLDER) return facts.kind == PATH_FILE ? mix_bits(sum ^ facts.stamp) : 0;
    bool enters = depth <= PATH_MAX_DEPTH && !(depth && facts.is_link);
    Listing *folder = enters ? listing_open(bytes_text(path), &(Error){0}) : NULL;
    if (!folder) return mix_bits(sum ^ facts.identity);
    size_t length = path->count;
    for (const char *name; *looks_left > 0 && (name = listing_next(folder)); --*looks_left) {
        bytes_put_u8(path, '/');
        bytes_put(path, name, strlen(name));
        if (!name_is_ignored(name)) sum += digest(path, depth + 1, looks_left);
        path->count = length;
    }
    listing_close(folder);
    return mix_bits(sum);
}

static uint64_t look_at(Watch *watch, const char *place) {
    watch->path.count = 0;
    bytes_put(&watch->path, place, strlen(place));
    return digest(&watch->path, 0, &(int){4 * MOD_MAX_FILES});
}

Watch *watch_create(void) { return NEW(Watch); }

void watch_destroy(Watch *watch) {
    if (!watch) return;
    ARRAY_EACH (place, watch->places) free(place->path);
    ARRAY_FREE(watch->places);
    ARRAY_FREE(watch->path);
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
        uint64_t seen = known ? known->seen : look_at(watch, *path);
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
    unsigned changes_before = watch->file_changes;
    watch->file_changes = host_file_changes();
    ARRAY_EACH (place, watch->places) {
        uint64_t seen = watch->file_changes == changes_before ? place->seen : look_at(watch, place->path);
        settled &= seen == place->seen;
        changed |= seen != place->reported;
        place->seen = seen;
    }
    if (!settled || !changed) return false;
    ARRAY_EACH (place, watch->places) place->reported = place->seen;
    watch->interrupted = false;
    return true;
}

void watch_hurry(Watch *watch) {
    ARRAY_EACH (place, watch->places) place->seen = look_at(watch, place->path);
    watch->has_looked = watch->unsettled = false;
}

bool watch_still_settled(Watch *watch) {
    ARRAY_EACH (place, watch->places) {
        if (look_at(watch, place->path) == place->reported) continue;
        watch->interrupted = watch->unsettled = true;
        return false;
    }
    return true;
}
