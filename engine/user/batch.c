#include "user/batch.h"

#include "mods/paths.h"
#include "user/user_file.h"

static bool write_save(const void *draft, const char *path, Error *error) {
    return save_draft_write(draft, path, error);
}

static bool write_replay(const void *draft, const char *path, Error *error) {
    return replay_draft_write(draft, path, error);
}

/* It would only come back as the game to continue. */
static bool set_aside_if_damaged(Batch *batch, Error *error) {
    const char *path = batch->save_path;
    bool ours = batch->own.save && file_mark(path) == batch->own.save;
    if (ours || path_kind(path) == PATH_MISSING || save_file_is_whole(path)) return true;
    char *aside = file_set_aside(path, "kept", error);
    if (!aside) return false;
    batch->news = text_format("%s: could not be opened, so it was kept as %s", path, path_last_name(aside));
    free(aside);
    return true;
}

static bool put_save(Batch *batch, Error *error) {
    Lock *lock = shelf_lock(batch->save_path, error);
    bool ok = lock && set_aside_if_damaged(batch, error) &&
              shelf_put(batch->save_path, &batch->own.save, write_save, batch->save, error);
    if (ok && batch->superseded != batch->own.save) shelf_remove(batch->save_path, batch->superseded);
    lock_release(lock);
    return ok;
}

static bool remove_save(Batch *batch, Error *error) {
    if (!batch->own.save) return true;
    Lock *lock = shelf_lock(batch->save_path, error);
    if (!lock) return false;
    shelf_remove(batch->save_path, batch->own.save);
    batch->own.save = 0;
    lock_release(lock);
    return true;
}

static bool put_replay(const Batch *batch, const char *path, FileMark *own, Error *error) {
    Lock *lock = shelf_lock(path, error);
    bool ok = lock && shelf_put(path, own, write_replay, batch->replay, error);
    if (ok) shelf_trim(path, MOST_REPLAYS);
    lock_release(lock);
    return ok;
}

static bool put_recording(const Batch *batch, Error *error) {
    file_sweep(batch->record);
    return replay_draft_write(batch->replay, batch->record, error);
}

static bool note(Batch *batch, bool ok, const Error *error) {
    if (!ok && !batch->failed) batch->error = *error;
    batch->failed |= !ok;
    return ok;
}

/* The save comes first, as it matters most and is the smallest. */
void batch_write(void *context) {
    Batch *batch = context;
    Error error;
    if (batch->save_path) note(batch, batch->save ? put_save(batch, &error) : remove_save(batch, &error), &error);
    if (batch->record) batch->record_failed = !note(batch, put_recording(batch, &error), &error);
    if (batch->best_path) note(batch, put_replay(batch, batch->best_path, &batch->own.best, &error), &error);
    if (batch->last_path) note(batch, put_replay(batch, batch->last_path, &batch->own.last, &error), &error);
}

void batch_free(Batch *batch) {
    save_draft_destroy(batch->save);
    replay_draft_destroy(batch->replay);
    free(batch->save_path);
    free(batch->last_path);
    free(batch->best_path);
    free(batch->news);
    *batch = (Batch){0};
}
