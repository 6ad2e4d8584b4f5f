/* Keeping the versions of files that only a game's past needs within OLD_FILES_MAX_BYTES. The least is given up: first
 * files that were never read, then the oldest sounds, and the game's beginning only where scripts and images, which
 * decide what happens, are too much by themselves. */
#include <inttypes.h>

#include "mods/past/stand_in.h"
#include "play/internal.h"

enum { LISTING_BYTES = 160 /* About what a mod holds for each file, beside its content. */, LANDMARKS = 64 };
#define STILL_IN_USE SIZE_MAX

typedef enum { UNREAD, SOUND, DECISIVE } Role;

/* A file's content, or a mod's list of files. */
typedef struct {
    const void *address;
    size_t size;
    size_t until; /* No moment with this many changes behind it, or more, needs it. */
    Role role;
    FileFate fate;
} Held;
typedef ARRAY(Held) Holdings;

/* The edition that a game has once so many changes lie behind; NULL if the last of them left it as it was. */
static Edition *edition_after(const Timeline *timeline, size_t changes) {
    return changes ? timeline->changes.items[changes - 1].edition : timeline->keyframes.items[0].edition;
}

static Role role_of(const Play *play, const ModFile *file) {
    if (text_ends_with(file->path, ".lua") || mod_file_is_stand_in(file)) return DECISIVE;
    const Asset *asset = assets_find(&play->assets, file);
    return !asset ? UNREAD : asset->is_sound ? SOUND : DECISIVE;
}

/* Most files are where they are in the next set, which has listed them already. */
static void list_set(const Play *play, const ModSet *set, const ModSet *next, size_t until, Holdings *held) {
    for (size_t m = 0; m < set->mods.count; m++) {
        const Mod *mod = set->mods.items[m], *later = next && m < next->mods.count ? next->mods.items[m] : NULL;
        ARRAY_PUSH(*held, (Held){mod, mod->file_count * LISTING_BYTES, until, DECISIVE, FILE_KEPT});
        for (size_t i = 0; i < mod->file_count; i++) {
            const ModFile *file = &mod->files[i];
            if (later && i < later->file_count && later->files[i].data == file->data) continue;
            ARRAY_PUSH(*held, (Held){file->data, file->size, until, role_of(play, file), FILE_KEPT});
        }
    }
}

static int by_address(const void *a, const void *b) {
    uintptr_t x = (uintptr_t)((const Held *)a)->address, y = (uintptr_t)((const Held *)b)->address;
    return (x > y) - (x < y);
}

static int newest_first(const void *a, const void *b) {
    size_t x = ((const Held *)a)->until, y = ((const Held *)b)->until;
    return (x < y) - (x > y);
}

static int by_address_then_newest(const void *a, const void *b) {
    int order = by_address(a, b);
    return order ? order : newest_first(a, b);
}

/* Each once, the newest first. */
static Holdings list_old_files(const Play *play) {
    Holdings all = {0}, old = {0};
    const ModSet *next = NULL;
    size_t until = STILL_IN_USE;
    for (size_t changes = play->applied + 1; changes-- > 0;) {
        const Edition *edition = edition_after(&play->timeline, changes);
        if (!edition) continue;
        if (edition->set != next) list_set(play, edition->set, next, until, &all);
        next = edition->set;
        until = changes;
    }
    if (all.count) qsort(all.items, all.count, sizeof(Held), by_address_then_newest);
    ARRAY_EACH (held, all)
        if (held->until != STILL_IN_USE && (held == all.items || held[-1].address != held->address))
            ARRAY_PUSH(old, *held);
    ARRAY_FREE(all);
    if (old.count) qsort(old.items, old.count, sizeof(Held), newest_first);
    return old;
}

static uint64_t weigh(const Holdings *old, Role least, size_t changes) {
    uint64_t bytes = 0;
    ARRAY_EACH (held, *old)
        if (held->role >= least && held->until > changes) bytes += held->size;
    return bytes;
}

static void tell(Play *play, const char *loss) {
    char *text = text_format("warning: earlier versions of the mods' files have passed %zu MB, so %s",
                             play->old_files_limit >> 20, loss);
    play_warn(play, text);
    free(text);
}

static void forget_beginning(Play *play, const Holdings *old) {
    Timeline *timeline = &play->timeline;
    PlayStatus *status = &play->status;
    /* Only a live play has this one already. */
    timeline_add_keyframe(timeline, play_moment(play), play->edition, play->snapshot.items, play->snapshot.count);
    size_t first = 0;
    while (weigh(old, DECISIVE, timeline->keyframes.items[first].at.changes) > play->old_files_limit) first++;
    Moment from = timeline->keyframes.items[first].at;
    bool loses_ticks = from.tick > timeline->keyframes.items[0].at.tick;
    timeline_begin_at(timeline, first);
    play->applied -= from.changes;
    status->first_tick = MAX_OF(status->first_tick, from.tick);
    status->loop_start = MAX_OF(status->loop_start, from.tick);
    status->looping &= status->loop_start < status->loop_end;
    uint64_t seconds = from.tick / TICKS_PER_SECOND;
    char *loss = text_format("this game's replay and rewinds now go back only to %" PRIu64 ":%02" PRIu64, seconds / 60,
                             seconds % 60);
    if (loses_ticks) tell(play, loss);
    free(loss);
}

static FileFate fate_of(void *context, const ModFile *file) {
    const Holdings *old = context;
    const Held *held = bsearch(&(Held){.address = file->data}, old->items, old->count, sizeof(Held), by_address);
    return held ? held->fate : FILE_KEPT;
}

/* Editions that shared a set still do, since a slider's move must not be played again as a reload. */
static void lighten_editions(Play *play, Holdings *old) {
    qsort(old->items, old->count, sizeof(Held), by_address);
    ModSet *heavy = NULL, *light = NULL;
    ModSets replaced = {0}; /* Kept to the end, so that no stand-in gets the address of a file that has gone. */
    for (size_t changes = 0; changes < play->applied; changes++) {
        Edition *edition = edition_after(&play->timeline, changes);
        if (!edition) continue;
        if (edition->set != heavy) {
            mod_set_release(light);
            heavy = edition->set;
            light = mod_set_lightened(heavy, fate_of, old);
        }
        if (!light) continue;
        ARRAY_PUSH(replaced, edition->set);
        edition->set = mod_set_retain(light);
    }
    mod_set_release(light);
    ARRAY_EACH (set, replaced) mod_set_release(*set);
    ARRAY_FREE(replaced);
}

static void lighten(Play *play, Holdings *old) {
    uint64_t bytes = weigh(old, DECISIVE, 0);
    bool silences = false;
    ARRAY_EACH (held, *old) {
        if (held->role == UNREAD) held->fate = FILE_LEFT_OUT;
        if (held->role != SOUND) continue;
        if (bytes + held->size <= play->old_files_limit) bytes += held->size;
        else held->fate = FILE_SILENCED;
        silences |= held->fate == FILE_SILENCED;
    }
    lighten_editions(play, old);
    if (silences && !play->timeline.has_silenced)
        tell(play, "the oldest versions of sounds are now silent in this game's replay and rewinds");
    play->timeline.has_silenced |= silences;
}

void play_limit_old_files(Play *play) {
    Timeline *timeline = &play->timeline;
    if (!timeline->keyframes.count) return;
    Holdings old = list_old_files(play);
    uint64_t decisive = weigh(&old, DECISIVE, 0);
    bool forgets = decisive > play->old_files_limit;
    if (forgets) {
        forget_beginning(play, &old);
        ARRAY_FREE(old);
        old = list_old_files(play);
        decisive = weigh(&old, DECISIVE, 0);
    }
    if (forgets || decisive >= timeline->old_bytes_at_landmark + play->old_files_limit / LANDMARKS) {
        ARRAY_LAST(timeline->keyframes).is_landmark = true;
        timeline->old_bytes_at_landmark = decisive;
    }
    if (old.count && weigh(&old, UNREAD, 0) > play->old_files_limit) lighten(play, &old);
    ARRAY_FREE(old);
}
