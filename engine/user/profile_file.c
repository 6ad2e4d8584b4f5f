#include "user/profile_file.h"

#define KEY_START "profile."

const char PROFILES_HEADING[] = "# Rubble's profiles: what mods keep between games. Delete a line to reset that mod.";

static const char *mod_of_line(const UserLine *line) {
    if (!line->key || !text_starts_with(line->key, KEY_START)) return NULL;
    return line->key + strlen(KEY_START);
}

/* Typed without its quotes, a table is split at each comma. Release with free. */
static char *text_of_line(const UserLine *line) {
    Bytes text = {0};
    ARRAY_EACH (value, line->values) bytes_printf(&text, "%s%s", text.count ? ", " : "", *value);
    return (char *)bytes_text(&text);
}

static void change_line(UserFile *file, ChangeKind kind, const char *start, const char *mod, const char *text) {
    char *key = text_format("%s%s", start, mod);
    user_file_change(file, kind, key, &text, text != NULL);
    free(key);
}

/* The lines that cannot be used go to `damaged`, or without that draw a warning. */
static Profiles read_lines(const UserFile *file, Profiles *damaged) {
    Profiles profiles = {0};
    ARRAY_EACH (line, file->lines) {
        if (!mod_of_line(line)) continue;
        char *text = text_of_line(line);
        Error error;
        if (profile_is_sound(text, &error)) {
            profiles_set(&profiles, mod_of_line(line), text);
        } else if (damaged) {
            profiles_set(damaged, mod_of_line(line), text);
        } else {
            error_set(&error, "this profile cannot be read, so it is kept but not used: %s", error.text);
            user_file_complain(file, line, error.text);
        }
        free(text);
    }
    return profiles;
}

Profiles profile_file_read(UserFile *file) {
    user_file_refresh(file);
    return read_lines(file, NULL);
}

typedef struct {
    Play *play;
    Profiles own, merged;
} Merge;

static bool merge_all(Merge *merge, const Profiles *stored, Error *error) {
    Game *game = play_game(merge->play);
    const ModSet *set = game_mods(game);
    for (int mod = 0; mod < (int)set->mods.count; mod++) {
        const char *id = set->mods.items[mod]->manifest.id, *base = profiles_find(play_kept_profiles(merge->play), id);
        VmFailure failure;
        if (game_has_profile(game, mod) &&
            !game_merge_profile(game, mod, base, profiles_find(stored, id), &merge->own, &merge->merged, &failure))
            return error_set(error, "%s", failure.error.text);
    }
    return true;
}

static bool revise(UserFile *file, void *context, Error *error) {
    Merge *merge = context;
    Profiles damaged = {0}, stored = read_lines(file, &damaged);
    bool ok = merge_all(merge, &stored, error);
    for (size_t i = 0; ok && i < merge->merged.count; i++) {
        const Profile *profile = &merge->merged.items[i];
        const char *old = profiles_find(&stored, profile->mod), *broken = profiles_find(&damaged, profile->mod);
        if (broken) change_line(file, CHANGE_ADD, "damaged.", profile->mod, broken);
        if (!old || !text_equal(old, profile->text))
            change_line(file, CHANGE_SET, KEY_START, profile->mod, profile->text);
    }
    profiles_free(&damaged);
    profiles_free(&stored);
    return ok;
}

static bool is_kept(const Profiles *own, const Profiles *kept) {
    ARRAY_EACH (profile, *own) {
        const char *text = profiles_find(kept, profile->mod);
        if (!text || !text_equal(text, profile->text)) return false;
    }
    return true;
}

bool profile_file_keep(UserFile *file, Play *play, Error *error) {
    Merge merge = {.play = play};
    Profiles *kept = play_kept_profiles(play);
    bool ok =
        merge_all(&merge, kept, error) && (is_kept(&merge.own, kept) || user_file_revise(file, revise, &merge, error));
    for (size_t i = 0; ok && i < merge.own.count; i++)
        profiles_set(kept, merge.own.items[i].mod, merge.own.items[i].text);
    profiles_free(&merge.own);
    profiles_free(&merge.merged);
    return ok;
}

/* With no mod, it changes nothing. */
static bool remove_line(UserFile *file, void *mod, Error *error) {
    (void)error;
    if (mod) change_line(file, CHANGE_REMOVE, KEY_START, mod, NULL);
    return true;
}

bool profile_file_create(UserFile *file, Error *error) { return user_file_revise(file, remove_line, NULL, error); }

bool profile_file_reset(UserFile *file, const char *mod, Error *error) {
    return user_file_revise(file, remove_line, (void *)mod, error);
}

TextList profile_file_mods(UserFile *file) {
    TextList mods = {0};
    user_file_refresh(file);
    ARRAY_EACH (line, file->lines)
        if (mod_of_line(line)) ARRAY_PUSH(mods, text_copy(mod_of_line(line)));
    return mods;
}
