#include "cli/outputs.h"

#include "cli/page.h"
#include "mods/paths.h"
#include "user/profile_file.h"

/* Only the file system knows which spellings are one, so a file that is yet to be written is made for a moment. */
static bool name_one_file(const char *a, const char *b) {
    if (text_equal(a, b)) return true;
    FILE *trial = path_kind(a) == PATH_MISSING ? file_open(a, true, &(Error){0}) : NULL;
    if (trial) fclose(trial);
    bool same = path_kind(a) == PATH_FILE && paths_are_one(a, b);
    char *made = trial ? path_absolute(a) : NULL;
    if (made) path_remove(made);
    free(made);
    return same;
}

static bool check_apart(const char *output, const char *other, Error *error) {
    if (!output || !other || !name_one_file(output, other)) return true;
    if (text_equal(output, other))
        return error_set(error, "'%s' is given for two kinds of file, and one would be lost", output);
    return error_set(error, "'%s' and '%s' are the same file, given for two kinds, and one would be lost", output,
                     other);
}

static bool is_stored_game(const char *content) { return text_starts_with(content, "RUBBLE"); }
static bool is_profiles(const char *content) { return text_starts_with(content, PROFILES_HEADING); }
static bool is_png(const char *content) { return text_starts_with(content, "\x89PNG"); }

/* A mod's folder may keep its screenshot, and saves, replays and exports, which may be made again. */
static bool is_spared(const Mod *mod, const char *output, bool (*is_own)(const char *content)) {
    if (paths_are_one(mod->location, output)) return path_kind(output) != PATH_FILE;
    const ModFile *file = mod_file_at(mod, output);
    return !file || (!file->size && !text_ends_with(file->path, ".lua")) || is_own((const char *)file->data);
}

static bool check_mods_spared(const Options *options, const char *output, bool (*is_own)(const char *content),
                              Error *error) {
    if (!output || path_kind(output) != PATH_FILE) return true;
    ModSet *set = mod_set_resolve(&options->places, &options->operands, NULL, &(Error){0});
    bool ok = true;
    for (size_t i = 0; ok && set && i < set->mods.count; i++)
        if (!is_spared(set->mods.items[i], output, is_own))
            ok = error_set(error, "'%s' belongs to the mod %s, and would be lost", output,
                           set->mods.items[i]->manifest.id);
    mod_set_release(set);
    return ok;
}

bool outputs_are_safe(const Options *options, Error *error) {
    /* Only a save may replace the one that was loaded. */
    const char *const pairs[][2] = {{options->record, options->save},       {options->record, options->load},
                                    {options->record, options->screenshot}, {options->screenshot, options->save},
                                    {options->screenshot, options->load},   {options->profile, options->record},
                                    {options->profile, options->save},      {options->profile, options->load},
                                    {options->profile, options->screenshot}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (!check_apart(pairs[i][0], pairs[i][1], error)) return false;
    return check_mods_spared(options, options->record, is_stored_game, error) &&
           check_mods_spared(options, options->save, is_stored_game, error) &&
           check_mods_spared(options, options->profile, is_profiles, error) &&
           check_mods_spared(options, options->screenshot, is_png, error);
}

bool export_is_safe(const Options *options, const char *page, Error *error) {
    if (paths_are_one(options->output, page))
        return error_set(error, "'%s' is the page that exports are made from, and would be lost", options->output);
    return check_mods_spared(options, options->output, page_is_export, error);
}
