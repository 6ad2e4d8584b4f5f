/* A whole game in a file: the mods' files, the first edition and snapshot, the inputs, the changes and the checkpoints.
 */
#include "play/container.h"
#include "play/internal.h"
#include "play/replay_draft.h"

enum { VERSION_1_EDITION, CONSOLE_LINE, NEW_EDITION, CHANGE_KINDS };

static size_t number_of_set(ModSets *sets, ModSet *set) {
    for (size_t i = sets->count; i-- > 0;)
        if (sets->items[i] == set) return i;
    ARRAY_PUSH(*sets, mod_set_retain(set));
    return sets->count - 1;
}

static void save_edition(const Edition *edition, ModSets *sets, Bytes *out) {
    bytes_put_varint(out, number_of_set(sets, edition->set));
    overrides_save(&edition->overrides, out);
}

static void save_checkpoint(Checkpoint checkpoint, Bytes *out) {
    bytes_put_varint(out, checkpoint.at.tick);
    bytes_put_varint(out, checkpoint.at.changes);
    bytes_put_u64(out, checkpoint.hash);
}

struct ReplayDraft {
    uint64_t seed;
    ModSets sets;
    Assets assets;
    Bytes beginning, changes;
    Tape tape;
    ARRAY(Checkpoint) checkpoints;
};

static void save_changes(const Timeline *timeline, ModSets *sets, Bytes *out) {
    bytes_put_varint(out, timeline->changes.count);
    ARRAY_EACH (change, timeline->changes) {
        bytes_put_varint(out, change->tick);
        bytes_put_varint(out, change->copies_constants ? VERSION_1_EDITION
                              : change->edition        ? NEW_EDITION
                                                       : CONSOLE_LINE);
        if (change->edition) save_edition(change->edition, sets, out);
        else {
            bytes_put_string(out, change->mod);
            bytes_put_string(out, change->line);
        }
    }
}

static void add_last_checkpoint(Play *play) {
    VmFailure failure;
    if (play->status.failed == FAILURE_PLAY || timeline_checkpoint(&play->timeline, play_moment(play))) return;
    if (play_take_snapshot(play, play->game, &failure))
        timeline_add_checkpoint(&play->timeline, (Checkpoint){play_moment(play), play->snapshot_hash});
}

ReplayDraft *replay_draft_create(Play *play) {
    const Timeline *timeline = &play->timeline;
    if (!timeline->keyframes.count) return NULL;
    add_last_checkpoint(play);
    ReplayDraft *draft = NEW(ReplayDraft);
    draft->seed = play->status.seed;
    const Keyframe *first = timeline->keyframes.items;
    save_edition(first->edition, &draft->sets, &draft->beginning);
    bytes_put_block(&draft->beginning, first->snapshot.items, first->snapshot.count);
    save_changes(timeline, &draft->sets, &draft->changes);
    draft->tape = tape_copy(&timeline->tape);
    ARRAY_COPY(draft->assets, play->assets);
    ARRAY_COPY(draft->checkpoints, timeline->checkpoints);
    return draft;
}

void replay_draft_destroy(ReplayDraft *draft) {
    if (!draft) return;
    ARRAY_EACH (set, draft->sets) mod_set_release(*set);
    ARRAY_FREE(draft->sets);
    ARRAY_FREE(draft->assets);
    ARRAY_FREE(draft->beginning);
    ARRAY_FREE(draft->changes);
    tape_free(&draft->tape);
    ARRAY_FREE(draft->checkpoints);
    free(draft);
}

static bool was_read(void *assets, const Mod *mod, const ModFile *file) {
    (void)mod;
    return assets_find(assets, file) != NULL;
}

bool replay_draft_write(const ReplayDraft *draft, const char *path, Error *error) {
    Bytes file = {0};
    container_begin(&REPLAY_FORMAT, &file);
    bytes_put_u64(&file, draft->seed);
    mod_sets_save(&draft->sets, was_read, (void *)&draft->assets, &file);
    bytes_put(&file, draft->beginning.items, draft->beginning.count);
    tape_save(&draft->tape, &file);
    bytes_put(&file, draft->changes.items, draft->changes.count);
    ARRAY_EACH (checkpoint, draft->checkpoints) save_checkpoint(*checkpoint, &file);
    bool ok = container_write(&REPLAY_FORMAT, &file, path, error);
    ARRAY_FREE(file);
    return ok;
}

bool play_save_replay(Play *play, const char *path, Error *error) {
    ReplayDraft *draft = replay_draft_create(play);
    bool ok = draft ? replay_draft_write(draft, path, error) : error_set(error, "%s: there is no game to record", path);
    replay_draft_destroy(draft);
    return ok;
}

typedef struct {
    Bytes file;
    uint64_t seed;
    ModSets sets;
    Edition *edition;
    Reader snapshot;
    Timeline timeline; /* Without keyframes. */
} Replay;

static Edition *read_edition(const ModSets *sets, Reader *in) {
    size_t set = reader_below(in, sets->count);
    if (in->failed) return NULL;
    Edition *edition = edition_create(sets->items[set], &(Overrides){0});
    overrides_restore(&edition->overrides, in);
    return edition;
}

static void read_changes(Replay *replay, Reader *in) {
    Timeline *timeline = &replay->timeline;
    uint64_t tick = 0;
    for (size_t count = reader_count(in); count > 0 && !in->failed; count--) {
        Change change = {.tick = reader_below(in, timeline->tape.last_tick + 1)};
        in->failed |= change.tick < tick;
        tick = change.tick;
        uint64_t kind = reader_below(in, CHANGE_KINDS);
        change.copies_constants = kind == VERSION_1_EDITION;
        if (kind != CONSOLE_LINE) {
            change.edition = read_edition(&replay->sets, in);
        } else {
            change.mod = text_copy(reader_string(in));
            change.line = text_copy(reader_string(in));
        }
        ARRAY_PUSH(timeline->changes, change);
    }
}

static bool read_replay(Replay *replay, const char *path, Error *error) {
    Reader in;
    if (!container_read(&REPLAY_FORMAT, path, &replay->file, &in, error)) return false;
    replay->seed = reader_u64(&in);
    if (!mod_sets_restore(&in, &replay->sets, error)) return error_set(error, "%s: %s", path, error->text);
    replay->edition = read_edition(&replay->sets, &in);
    replay->snapshot = reader_block(&in);
    in.failed |= !tape_restore(&replay->timeline.tape, &in);
    read_changes(replay, &in);
    while (in.left && !in.failed) {
        Checkpoint checkpoint = {.at.tick = reader_varint(&in)};
        checkpoint.at.changes = reader_varint(&in);
        checkpoint.hash = reader_u64(&in);
        timeline_add_checkpoint(&replay->timeline, checkpoint);
    }
    return !in.failed || container_damaged(&REPLAY_FORMAT, path, error);
}

static Game *load_first_moment(Play *play, const Replay *replay, const char *path, VmFailure *failure) {
    Game *game = play_load_edition(play, replay->edition, failure);
    if (game) game->state.seed = replay->seed; /* Snapshots before version 3 lack it. */
    bool ok =
        game && game_restore(game, replay->snapshot, RESTORE_PLAINLY, &play->cues, failure) &&
        play_take_snapshot(play, game, failure) &&
        (game->state.tick <= replay->timeline.tape.last_tick || error_set(&failure->error, "the replay is damaged"));
    if (play_perform(play, &(Audience){.print = play->setup.print, .context = play->setup.context}, ok)) return game;
    error_set(&failure->error, "%s: %s", path, failure->error.text);
    game_destroy(game);
    return NULL;
}

static bool begin_replay(Play *play, Game *game, Replay *replay) {
    play_clear_effects(play);
    problems_clear(play);
    play_begin(play, game, replay->edition, replay->seed);
    timeline_free(&play->timeline);
    play->timeline = replay->timeline;
    replay->timeline = (Timeline){0};
    play->status.replay = play->status.practice = play->setup.record = true;
    play->watching = false;
    text_list_free(&play->names);
    for (int i = GAME_INDEX; i < mod_count(game); i++) ARRAY_PUSH(play->names, text_copy(mod_id(game, i)));
    play_remember(play);
    VmFailure failure;
    if (play_apply_recorded(play, &play->audience, &failure)) return true;
    play_fail(play, &failure, play->status.tick);
    return false;
}

bool play_open_replay(Play *play, const char *path) {
    Replay replay = {0};
    VmFailure failure = {0};
    Game *game = read_replay(&replay, path, &failure.error) ? load_first_moment(play, &replay, path, &failure) : NULL;
    if (!game) play_fail_to_load(play, &failure);
    bool ok = game && begin_replay(play, game, &replay);
    timeline_free(&replay.timeline);
    edition_release(replay.edition);
    ARRAY_EACH (set, replay.sets) mod_set_release(*set);
    ARRAY_FREE(replay.sets);
    ARRAY_FREE(replay.file);
    return ok;
}
