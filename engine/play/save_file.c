/* A game in a file, to continue later: the seed, the practice mark, the mods by id, the sliders, a snapshot,
 * and from version 3 the profiles as they were last kept. */
#include "mods/catalog.h"
#include "os/files.h"
#include "play/container.h"
#include "play/internal.h"
#include "play/save_draft.h"

static bool is_inside(const char *location, const char *root, const char *folder) {
    char *joined = root ? text_format("%s/%s", root, folder) : NULL, *real = joined ? path_absolute(joined) : NULL;
    bool inside = real && text_starts_with(location, real) && location[strlen(real)] == '/';
    free(joined);
    free(real);
    return inside;
}

/* A mod that its id will find needs no path, so that the save does not care where Rubble is installed. */
static const char *location_to_keep(const ModPlaces *places, const char *location) {
    bool found_by_id = is_inside(location, places->data, "scripts") || is_inside(location, places->data, "mods") ||
                       is_inside(location, places->home, "mods");
    return found_by_id ? "" : location;
}

struct SaveDraft {
    ModPlaces places;
    uint64_t seed;
    bool practice;
    ModSet *set;
    Overrides overrides;
    Bytes snapshot;
    Profiles kept_profiles;
};

static SaveDraft *draft_of(const Play *play, const Edition *edition, const Bytes *snapshot) {
    SaveDraft *draft = NEW(SaveDraft);
    *draft = (SaveDraft){play->setup.places,
                         play->status.seed,
                         play->status.practice,
                         mod_set_retain(edition->set),
                         .overrides = overrides_copy(&edition->overrides),
                         .kept_profiles = profiles_copy(&play->kept_profiles)};
    bytes_put(&draft->snapshot, snapshot->items, snapshot->count);
    return draft;
}

bool play_is_at_keyframe(const Play *play) {
    Moment at = timeline_keyframe_for(&play->timeline, play->status.tick)->at;
    return at.tick == play->status.tick && at.changes == play->applied;
}

uint64_t play_revision(const Play *play) {
    const uint64_t marks[] = {
        play->status.tick,  play->timeline.tape.last_tick, play->applied,      play->timeline.changes.count,
        play->status.loads, play->status.practice,         play->snapshot_hash};
    return hash_bytes(marks, sizeof marks);
}

SaveDraft *save_draft_create(Play *play) {
    VmFailure failure;
    if (!play_is_at_keyframe(play) && play_take_snapshot(play, play->game, &failure))
        return draft_of(play, play->edition, &play->snapshot);
    const Keyframe *keyframe = timeline_keyframe_for(&play->timeline, play->status.tick);
    return draft_of(play, keyframe->edition, &keyframe->snapshot);
}

void save_draft_destroy(SaveDraft *draft) {
    if (!draft) return;
    mod_set_release(draft->set);
    overrides_free(&draft->overrides);
    ARRAY_FREE(draft->snapshot);
    profiles_free(&draft->kept_profiles);
    free(draft);
}

bool save_draft_write(const SaveDraft *draft, const char *path, Error *error) {
    const ModSet *set = draft->set;
    Bytes file = {0};
    container_begin(&SAVE_FORMAT, &file);
    bytes_put_u64(&file, draft->seed);
    bytes_put_u8(&file, draft->practice);
    bytes_put_varint(&file, set->mods.count - GAME_INDEX);
    for (size_t i = GAME_INDEX; i < set->mods.count; i++) {
        bytes_put_string(&file, set->mods.items[i]->manifest.id);
        bytes_put_string(&file, location_to_keep(&draft->places, set->mods.items[i]->location));
    }
    overrides_save(&draft->overrides, &file);
    bytes_put_block(&file, draft->snapshot.items, draft->snapshot.count);
    ARRAY_EACH (profile, draft->kept_profiles) {
        bytes_put_string(&file, profile->mod);
        bytes_put_string(&file, profile->text);
    }
    bool ok = container_write(&SAVE_FORMAT, &file, path, error);
    ARRAY_FREE(file);
    return ok;
}

bool play_save(Play *play, const char *path, Error *error) {
    if (!play->game) return error_set(error, "%s: there is no game to save", path);
    if (!play_snapshot_or_fail(play)) return error_set(error, "%s: the game's state cannot be saved", path);
    SaveDraft *draft = draft_of(play, play->edition, &play->snapshot);
    bool ok = save_draft_write(draft, path, error);
    save_draft_destroy(draft);
    return ok;
}

bool save_file_is_whole(const char *path) {
    Bytes file = {0};
    bool whole = container_read(&SAVE_FORMAT, path, &file, &(Reader){0}, &(Error){0});
    ARRAY_FREE(file);
    return whole;
}

typedef struct {
    const char *path;
    Bytes file;
    uint64_t seed;
    bool practice;
    TextList ids, locations;
    Overrides overrides;
    Reader snapshot;
    Profiles kept_profiles;
} Save;

static bool read_save(Save *save, Error *error) {
    Reader in;
    if (!container_read(&SAVE_FORMAT, save->path, &save->file, &in, error)) return false;
    save->seed = reader_u64(&in);
    save->practice = reader_u8(&in);
    for (size_t count = reader_below(&in, MOD_SET_MAX); count > 0; count--) {
        ARRAY_PUSH(save->ids, text_copy(reader_string(&in)));
        ARRAY_PUSH(save->locations, text_copy(reader_string(&in)));
    }
    overrides_restore(&save->overrides, &in);
    save->snapshot = reader_block(&in);
    for (int count = 0; in.left && !in.failed && count < 2 * MOD_SET_MAX; count++) {
        const char *mod = reader_string(&in), *text = reader_string(&in);
        in.failed |= !profile_is_sound(text, &(Error){0});
        profiles_set(&save->kept_profiles, mod, text);
    }
    return (!in.failed && !in.left && save->ids.count) || container_damaged(&SAVE_FORMAT, save->path, error);
}

static bool has_id(const ModPlaces *places, const char *name, const char *id) {
    Mod *mod = *name ? mod_open_named(places, name, &(Error){0}) : NULL;
    bool same = mod && text_equal(mod->manifest.id, id);
    mod_release(mod);
    return same;
}

/* Each saved mod is one that is named now, or is where it was, or is bundled or installed. */
static bool find_mods(const ModPlaces *places, const Save *save, TextList *names, Error *error) {
    size_t named = names->count;
    for (size_t i = 0; i < save->ids.count; i++) {
        const char *id = save->ids.items[i], *location = save->locations.items[i];
        bool found = false;
        for (size_t j = 0; j < named && !found; j++) found = has_id(places, names->items[j], id);
        if (found) continue;
        const char *name = has_id(places, location, id) ? location : has_id(places, id, id) ? id : NULL;
        if (!name)
            return error_set(
                error, "%s: the save needs the mod '%s', which is missing or broken: install it, or name its folder",
                save->path, id);
        ARRAY_PUSH(*names, text_copy(name));
    }
    return true;
}

static bool restore(Play *play, Game *game, void *context, VmFailure *failure) {
    Save *save = context;
    ARRAY_EACH (id, save->ids) {
        if (mod_set_index(game->code.set, *id) >= 0) continue;
        *failure = (VmFailure){0};
        return error_set(&failure->error, "%s: the save needs the mod '%s', which was left out", save->path, *id);
    }
    play_clear_effects(play);
    game->state.seed = save->seed; /* Snapshots before version 3 lack it. */
    if (game_restore(game, save->snapshot, RESTORE_PLAINLY, &play->cues, failure)) return true;
    return failure->mod[0] ? false : error_set(&failure->error, "%s: %s", save->path, failure->error.text);
}

bool play_load(Play *play, const char *path, const NewGame *new_game) {
    Save save = {.path = path};
    TextList names = text_list_copy(new_game->mods);
    VmFailure failure = {0};
    Loaded loaded = {0};
    bool ok = read_save(&save, &failure.error) && find_mods(&play->setup.places, &save, &names, &failure.error) &&
              overrides_add_settings(&save.overrides, new_game->settings, &failure.error) &&
              play_load_mods(play, &names, &save.overrides, &save.ids, restore, &save, &loaded, &failure);
    if (ok) {
        play_accept(play, &names, &loaded);
        play_begin(play, loaded.game, loaded.edition, save.seed);
        play->kept_profiles = profiles_copy(&save.kept_profiles);
        play->status.practice |= save.practice || loaded.game->migrated;
        loaded.game = NULL;
    } else {
        play_fail_to_load(play, &failure);
    }
    loaded_free(&loaded);
    text_list_free(&names);
    text_list_free(&save.ids);
    text_list_free(&save.locations);
    overrides_free(&save.overrides);
    profiles_free(&save.kept_profiles);
    ARRAY_FREE(save.file);
    return ok;
}
