#include "play/timeline.h"

Edition *edition_create(ModSet *set, const Overrides *overrides) {
    Edition *edition = NEW(Edition);
    *edition = (Edition){.references = 1, .set = mod_set_retain(set), .overrides = overrides_copy(overrides)};
    return edition;
}

Edition *edition_retain(Edition *edition) {
    edition->references++;
    return edition;
}

void edition_release(Edition *edition) {
    if (!edition || --edition->references) return;
    mod_set_release(edition->set);
    overrides_free(&edition->overrides);
    free(edition);
}

void edition_replace(Edition **held, Edition *edition) {
    edition_retain(edition);
    edition_release(*held);
    *held = edition;
}

static bool is_before(Moment a, Moment b) { return a.tick != b.tick ? a.tick < b.tick : a.changes < b.changes; }

static void change_free(const Change *change) {
    edition_release(change->edition);
    free(change->mod);
    free(change->line);
    free(change->before.items);
}

static void drop_keyframe(Timeline *timeline, size_t index) {
    Keyframe *keyframe = &timeline->keyframes.items[index];
    timeline->bytes -= keyframe->snapshot.capacity;
    edition_release(keyframe->edition);
    ARRAY_FREE(timeline->spare);
    timeline->spare = keyframe->snapshot;
    memmove(keyframe, keyframe + 1, (--timeline->keyframes.count - index) * sizeof *keyframe);
}

void timeline_free(Timeline *timeline) {
    while (timeline->keyframes.count) drop_keyframe(timeline, timeline->keyframes.count - 1);
    ARRAY_EACH (change, timeline->changes) change_free(change);
    tape_free(&timeline->tape);
    ARRAY_FREE(timeline->changes);
    ARRAY_FREE(timeline->keyframes);
    ARRAY_FREE(timeline->checkpoints);
    ARRAY_FREE(timeline->spare);
    *timeline = (Timeline){0};
}

/* The one whose loss leaves the smallest gap for its age, so that the recent past stays quick to reach. */
static size_t least_needed(const Timeline *timeline) {
    const Keyframe *keyframes = timeline->keyframes.items;
    size_t count = timeline->keyframes.count, best = 1;
    double least = INFINITY;
    for (size_t i = 1; i + 1 < count; i++) {
        double gap = (double)(keyframes[i + 1].at.tick - keyframes[i - 1].at.tick);
        double need = gap / (double)(keyframes[count - 1].at.tick - keyframes[i].at.tick + KEYFRAME_TICKS);
        if (need < least) {
            least = need;
            best = i;
        }
    }
    return best;
}

void timeline_add_keyframe(Timeline *timeline, Moment at, Edition *edition, const void *snapshot, size_t size) {
    size_t count = timeline->keyframes.count;
    if (count && !is_before(ARRAY_LAST(timeline->keyframes).at, at)) return;
    if (count > 1 && ARRAY_LAST(timeline->keyframes).at.tick == at.tick && !ARRAY_LAST(timeline->keyframes).is_landmark)
        drop_keyframe(timeline, count - 1);
    Bytes copy = timeline->spare;
    timeline->spare = (Bytes){0};
    copy.count = 0;
    if (copy.capacity < size || copy.capacity > 4 * size) {
        ARRAY_FREE(copy);
        ARRAY_RESERVE(copy, size + size / 8);
    }
    bytes_put(&copy, snapshot, size);
    timeline->bytes += copy.capacity;
    ARRAY_PUSH(timeline->keyframes, (Keyframe){at, edition_retain(edition), copy, .is_landmark = false});
    while (timeline->bytes > HISTORY_MAX_BYTES && timeline->keyframes.count > 2)
        drop_keyframe(timeline, least_needed(timeline));
}

const Keyframe *timeline_keyframe_for(const Timeline *timeline, uint64_t tick) {
    const Keyframe *keyframe = &ARRAY_LAST(timeline->keyframes);
    while (keyframe > timeline->keyframes.items && keyframe->at.tick > tick) keyframe--;
    return keyframe;
}

void timeline_forget_before(Timeline *timeline, uint64_t tick) {
    for (size_t i = 1; i + 1 < timeline->keyframes.count && timeline->keyframes.items[i + 1].at.tick <= tick;) {
        if (timeline->keyframes.items[i].is_landmark) i++;
        else drop_keyframe(timeline, i);
    }
}

void timeline_begin_at(Timeline *timeline, size_t keyframe) {
    Moment from = timeline->keyframes.items[keyframe].at;
    while (keyframe > 0) drop_keyframe(timeline, --keyframe);
    ARRAY_EACH (kept, timeline->keyframes) kept->at.changes -= from.changes;
    for (size_t i = 0; i < timeline->changes.count; i++) {
        if (i < from.changes) change_free(&timeline->changes.items[i]);
        else timeline->changes.items[i - from.changes] = timeline->changes.items[i];
    }
    timeline->changes.count -= from.changes;
    size_t count = 0;
    ARRAY_EACH (old, timeline->checkpoints)
        if (!is_before(old->at, from))
            timeline->checkpoints.items[count++] =
                (Checkpoint){{old->at.tick, old->at.changes - from.changes}, old->hash};
    timeline->checkpoints.count = count;
}

static int compare_to_checkpoint(const void *at, const void *checkpoint) {
    Moment a = *(const Moment *)at, b = ((const Checkpoint *)checkpoint)->at;
    return is_before(b, a) - is_before(a, b);
}

const Checkpoint *timeline_checkpoint(const Timeline *timeline, Moment at) {
    if (!timeline->checkpoints.count) return NULL;
    return bsearch(&at, timeline->checkpoints.items, timeline->checkpoints.count, sizeof(Checkpoint),
                   compare_to_checkpoint);
}

void timeline_add_checkpoint(Timeline *timeline, Checkpoint checkpoint) {
    if (!timeline->checkpoints.count || is_before(ARRAY_LAST(timeline->checkpoints).at, checkpoint.at))
        ARRAY_PUSH(timeline->checkpoints, checkpoint);
}

void timeline_insert_change(Timeline *timeline, size_t index, Change change) {
    ARRAY_PUSH(timeline->changes, change);
    Change *place = &timeline->changes.items[index];
    memmove(place + 1, place, (timeline->changes.count - 1 - index) * sizeof change);
    *place = change;
}

void timeline_branch(Timeline *timeline, Moment at, bool wholly) {
    while (timeline->keyframes.count > 1 && is_before(at, ARRAY_LAST(timeline->keyframes).at))
        drop_keyframe(timeline, timeline->keyframes.count - 1);
    while (timeline->checkpoints.count && is_before(at, ARRAY_LAST(timeline->checkpoints).at))
        timeline->checkpoints.count--;
    size_t kept = at.changes;
    for (size_t i = at.changes; i < timeline->changes.count; i++) {
        Change change = timeline->changes.items[i];
        if (change.edition || wholly) change_free(&change);
        else timeline->changes.items[kept++] = change;
    }
    timeline->changes.count = kept;
    if (wholly) tape_cut(&timeline->tape, at.tick);
}
