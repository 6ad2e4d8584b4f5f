#include "mods/watch.h"

#include "base/random.h"
#include "mods/mod.h"
#include "mods/paths.h"
#include "os/host.h"

typedef struct {
    char *path;
    uint64_t seen, reported; /* Digests of all its files. */
    uint64_t glanced;        /* From a glance that goes with `seen`, or 0. */
} Place;

/* A changed file that another program will not let us read yet. */
typedef struct {
    char *path;
    double since;
} Held;

struct Watch {
    ARRAY(Place) places;
    Bytes path; /* Of the file being looked at. Kept, so that a look allocates nothing. */
    double last_look;
    unsigned file_changes; /* The host's count, at that look. */
    bool seeks_held;       /* In this look. Asking opens the file, which an editor may be about to need for itself. */
    bool glancing, saw_fresh; /* Likewise. */
    ARRAY(Held) held;
    bool has_looked;
    bool interrupted; /* A report came to nothing, so it is owed again. */
    bool unsettled;   /* Something changed since the last timed look, so the next cannot agree with it. */
};

static void note_if_held(Watch *watch) {
    const char *path = bytes_text(&watch->path);
    ARRAY_EACH (held, watch->held)
        if (text_equal(held->path, path)) return;
    if (file_is_held(path)) ARRAY_PUSH(watch->held, (Held){text_copy(path), watch->last_look});
}

/* Letting go of a file changes nothing that a look can see, so the report is owed again. */
static void forget_released(Watch *watch) {
    size_t kept = 0;
    ARRAY_EACH (held, watch->held) {
        if (file_is_held(held->path)) watch->held.items[kept++] = *held;
        else free(held->path);
    }
    watch->interrupted |= kept < watch->held.count;
    watch->held.count = kept;
}

static bool waits_for_held(const Watch *watch, double now) {
    return watch->held.count && now - ARRAY_LAST(watch->held).since < WATCH_PATIENCE;
}

/* A folder counts by what it holds, not by its own time, which changes whenever an editor drops a swap file in it. */
static uint64_t digest(Watch *watch, int depth, int *looks_left) {
    Bytes *path = &watch->path;
    PathFacts facts = (watch->glancing ? path_glance : path_facts)(bytes_text(path));
    bool fresh = facts.kind == PATH_FILE && facts.too_fresh;
    watch->saw_fresh |= fresh;
    if (fresh && watch->seeks_held && !watch->glancing) note_if_held(watch);
    uint64_t sum = hash_bytes(path->items, path->count);
    if (facts.kind != PATH_FOLDER) return facts.kind == PATH_FILE ? mix_bits(sum ^ facts.stamp) : 0;
    bool enters = depth <= PATH_MAX_DEPTH && !(depth && facts.is_link);
    Listing *folder = enters ? listing_open(bytes_text(path), &(Error){0}) : NULL;
    if (!folder) return mix_bits(sum ^ path_identity(bytes_text(path)));
    size_t length = path->count;
    for (const char *name; *looks_left > 0 && (name = listing_next(folder)); --*looks_left) {
        bytes_put_u8(path, '/');
        bytes_put(path, name, strlen(name));
        if (!name_is_ignored(name)) sum += digest(watch, depth + 1, looks_left);
        path->count = length;
    }
    listing_close(folder);
    return mix_bits(sum);
}

static uint64_t look_at(Watch *watch, const char *place) {
    watch->path.count = 0;
    bytes_put(&watch->path, place, strlen(place));
    return digest(watch, 0, &(int){4 * MOD_MAX_FILES});
}

/* Nearly always nothing has changed, and a glance shows that, unless a file is too fresh to tell. */
static uint64_t look_again(Watch *watch, Place *place) {
    watch->glancing = true;
    watch->saw_fresh = false;
    uint64_t glanced = look_at(watch, place->path) | 1;
    watch->glancing = false;
    if (watch->saw_fresh) glanced = 0;
    uint64_t seen = glanced && glanced == place->glanced ? place->seen : look_at(watch, place->path);
    place->glanced = seen == place->seen ? glanced : 0; /* A file may have come after the glance, and soon be gone. */
    return seen;
}

Watch *watch_create(void) { return NEW(Watch); }

void watch_destroy(Watch *watch) {
    if (!watch) return;
    ARRAY_EACH (place, watch->places) free(place->path);
    ARRAY_FREE(watch->places);
    ARRAY_FREE(watch->path);
    ARRAY_EACH (held, watch->held) free(held->path);
    ARRAY_FREE(watch->held);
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
        ARRAY_PUSH(watch->places, (Place){text_copy(*path), seen, known ? known->reported : seen, 0});
    }
    ARRAY_EACH (place, old.places) free(place->path);
    ARRAY_FREE(old.places);
}

bool watch_poll(Watch *watch, double now) {
    const double rounding = 1e-6;
    if (watch->has_looked && now - watch->last_look < WATCH_INTERVAL - rounding) return false;
    forget_released(watch);
    bool settled = !watch->unsettled, changed = watch->interrupted;
    watch->has_looked = true;
    watch->last_look = now;
    watch->unsettled = false;
    unsigned changes_before = watch->file_changes;
    watch->file_changes = host_file_changes();
    ARRAY_EACH (place, watch->places) {
        watch->seeks_held = place->seen != place->reported;
        uint64_t seen = watch->file_changes == changes_before ? place->seen : look_again(watch, place);
        settled &= seen == place->seen;
        changed |= seen != place->reported;
        place->seen = seen;
    }
    watch->seeks_held = false;
    if (!settled || !changed || waits_for_held(watch, now)) return false;
    ARRAY_EACH (place, watch->places) place->reported = place->seen;
    watch->interrupted = false;
    return true;
}

void watch_hurry(Watch *watch) {
    ARRAY_EACH (place, watch->places) {
        place->seen = look_at(watch, place->path);
        place->glanced = 0;
    }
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
