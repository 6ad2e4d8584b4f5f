#include "mods/watch.h"

#include "base/random.h"
#include "mods/mod.h"
#include "mods/paths.h"
#include "os/lookout.h"

/* Where the system may have given no word of a change, a poll checks a few of each place's paths in turn. */
enum { FEWEST_CHECKED = 16, POLLS_TO_CHECK_ALL = 100, MOST_FRESH = 64 };

/* A file or a folder, as the last look found it. */
typedef struct {
    size_t path; /* Where it starts in the place's `paths`. */
    uint64_t stamp;
} Sighting;

typedef struct {
    char *path;
    uint64_t seen, reported;   /* Digests of all its files. */
    ARRAY(Sighting) sightings; /* The place itself comes first. */
    ARRAY(size_t) fresh;       /* Those that had just been written, and so are the likeliest to be next. */
    Bytes paths;
    size_t next_checked;
} Place;

/* A changed file that another program will not let us read yet. */
typedef struct {
    char *path;
    double since;
} Held;

struct Watch {
    ARRAY(Place) places;
    Lookout *lookout;
    Bytes path; /* Of the file being looked at. */
    double last_look;
    ARRAY(Held) held;
    bool has_looked;
    bool interrupted; /* A report came to nothing, so it is owed again. */
    bool unsettled;   /* Something changed since the last timed look, so the next cannot agree with it. */
};

static const char *path_of(const Place *place, size_t sighting) {
    return (const char *)place->paths.items + place->sightings.items[sighting].path;
}

static void note_if_held(Watch *watch, const char *path) {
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

static PathFacts sight(Place *place, const char *path) {
    PathFacts facts = path_facts(path);
    if (facts.kind == PATH_FILE && facts.too_fresh && place->fresh.count < MOST_FRESH)
        ARRAY_PUSH(place->fresh, place->sightings.count);
    ARRAY_PUSH(place->sightings, (Sighting){place->paths.count, facts.stamp});
    bytes_put(&place->paths, path, strlen(path) + 1);
    return facts;
}

/* A folder counts by what it holds, not by its own time, which changes whenever an editor drops a swap file in it. */
static uint64_t digest(Watch *watch, Place *place, int depth, int *looks_left) {
    Bytes *path = &watch->path;
    PathFacts facts = sight(place, bytes_text(path));
    uint64_t sum = hash_bytes(path->items, path->count);
    if (facts.kind != PATH_FOLDER) return facts.kind == PATH_FILE ? mix_bits(sum ^ facts.stamp) : 0;
    bool enters = depth <= PATH_MAX_DEPTH && !(depth && facts.is_link);
    if (enters) lookout_add(watch->lookout, bytes_text(path), depth == 0);
    Listing *folder = enters ? listing_open(bytes_text(path), &(Error){0}) : NULL;
    if (!folder) return mix_bits(sum ^ path_identity(bytes_text(path)));
    size_t length = path->count;
    for (const char *name; *looks_left > 0 && (name = listing_next(folder)); --*looks_left) {
        bytes_put_u8(path, '/');
        bytes_put(path, name, strlen(name));
        if (!name_is_ignored(name)) sum += digest(watch, place, depth + 1, looks_left);
        path->count = length;
    }
    listing_close(folder);
    return mix_bits(sum);
}

/* True if it differs from the last look. */
static bool look_at(Watch *watch, Place *place) {
    uint64_t before = place->seen;
    watch->path.count = place->paths.count = place->sightings.count = place->fresh.count = 0;
    bytes_put(&watch->path, place->path, strlen(place->path));
    place->seen = digest(watch, place, 0, &(int){4 * MOD_MAX_FILES});
    return place->seen != before;
}

static bool is_as_sighted(const Place *place, size_t sighting) {
    return path_facts(path_of(place, sighting)).stamp == place->sightings.items[sighting].stamp;
}

static bool passes_spot_check(Place *place) {
    size_t others = place->sightings.count - 1;
    bool passes = is_as_sighted(place, 0);
    ARRAY_EACH (fresh, place->fresh) passes = passes && is_as_sighted(place, *fresh);
    for (size_t left = MIN_OF(others, MAX_OF(FEWEST_CHECKED, others / POLLS_TO_CHECK_ALL)); passes && left; left--)
        passes = is_as_sighted(place, 1 + place->next_checked++ % others);
    return passes;
}

/* True if any place has changed. */
static bool look_if_stirred(Watch *watch) {
    News news = lookout_take_news(watch->lookout);
    bool changed = false;
    ARRAY_EACH (place, watch->places)
        if (news == NEWS_POSSIBLE || (news == NEWS_UNLIKELY && !passes_spot_check(place)))
            changed |= look_at(watch, place);
    return changed;
}

static bool has_unreported(const Watch *watch) {
    ARRAY_EACH (place, watch->places)
        if (place->seen != place->reported) return true;
    return false;
}

Watch *watch_create(void) {
    Watch *watch = NEW(Watch);
    watch->lookout = lookout_create(name_is_ignored);
    return watch;
}

static void free_place(Place *place) {
    free(place->path);
    ARRAY_FREE(place->sightings);
    ARRAY_FREE(place->fresh);
    ARRAY_FREE(place->paths);
}

void watch_destroy(Watch *watch) {
    if (!watch) return;
    ARRAY_EACH (place, watch->places) free_place(place);
    ARRAY_FREE(watch->places);
    ARRAY_FREE(watch->path);
    ARRAY_EACH (held, watch->held) free(held->path);
    ARRAY_FREE(watch->held);
    lookout_destroy(watch->lookout);
    free(watch);
}

static bool has_place(const Watch *watch, const char *path) {
    ARRAY_EACH (place, watch->places)
        if (text_equal(place->path, path)) return true;
    return false;
}

/* A lookout cannot forget, so the places that stay are shown to a new one. */
static void keep_only(Watch *watch, const TextList *places) {
    size_t kept = 0;
    ARRAY_EACH (place, watch->places) {
        if (text_list_has(places, place->path)) watch->places.items[kept++] = *place;
        else free_place(place);
    }
    if (kept == watch->places.count) return;
    watch->places.count = kept;
    lookout_destroy(watch->lookout);
    watch->lookout = lookout_create(name_is_ignored);
    ARRAY_EACH (place, watch->places) watch->unsettled |= look_at(watch, place);
}

void watch_set_places(Watch *watch, const TextList *places) {
    keep_only(watch, places);
    ARRAY_EACH (path, *places) {
        if (has_place(watch, *path)) continue;
        Place place = {.path = text_copy(*path)};
        look_at(watch, &place);
        place.reported = place.seen;
        ARRAY_PUSH(watch->places, place);
    }
}

bool watch_poll(Watch *watch, double now) {
    const double rounding = 1e-6;
    if (watch->has_looked && now - watch->last_look < WATCH_INTERVAL - rounding) return false;
    forget_released(watch);
    bool settled = !look_if_stirred(watch) && !watch->unsettled;
    watch->has_looked = true;
    watch->last_look = now;
    watch->unsettled = false;
    if (!settled || !(watch->interrupted || has_unreported(watch))) return false;
    /* No sooner, since asking opens the file, which an editor may be about to need for itself. */
    ARRAY_EACH (place, watch->places)
        for (size_t i = 0; place->seen != place->reported && i < place->fresh.count; i++)
            note_if_held(watch, path_of(place, place->fresh.items[i]));
    if (waits_for_held(watch, now)) return false;
    ARRAY_EACH (place, watch->places) place->reported = place->seen;
    watch->interrupted = false;
    return true;
}

void watch_hurry(Watch *watch) {
    lookout_take_news(watch->lookout);
    ARRAY_EACH (place, watch->places) look_at(watch, place);
    watch->has_looked = watch->unsettled = false;
}

bool watch_still_settled(Watch *watch) {
    look_if_stirred(watch);
    if (!has_unreported(watch)) return true;
    watch->interrupted = watch->unsettled = true;
    return false;
}
