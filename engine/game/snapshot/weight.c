/* State that keeps growing: a warning while there is still time, and then whose it was. */
#include <inttypes.h>

#include "game/internal.h"

enum { HEAVY = 200000 }; /* Values. */

/* An entity's data belongs to no one mod, so it is the last whose files name the field. */
static int mod_that_fills(const Game *game, const char *path) {
    const char *field = strstr(path, "entity.data.");
    char *name = field ? text_copy(field + strlen("entity.data.")) : NULL;
    if (name) name[strcspn(name, ".[ ")] = '\0';
    int found = mod_of_file(game, path);
    for (int index = GAME_INDEX; name && index < mod_count(game); index++) {
        const Mod *mod = game->code.set->mods.items[index];
        for (const ModFile *file = mod->files; file < mod->files + mod->file_count; file++)
            if (text_ends_with(file->path, ".lua") && strstr((const char *)file->data, name)) found = index;
    }
    free(name);
    return found;
}

static int describe_growth(const Game *game, const char *verb, const char *consequence, Error *text) {
    const Weight *weight = &game->heaviest;
    int mod = mod_that_fills(game, weight->path.text);
    error_set(text, "%s %s grown to %" PRIu64 " values%s", weight->path.text, verb, weight->values, consequence);
    if (mod != mod_of_file(game, weight->path.text))
        error_set(text, "%s (the mod '%s' uses it)", text->text, mod_id(game, mod));
    return mod;
}

/* State that is large from the first is meant to be, until it doubles. */
void weight_note(Game *game, const Weight *heaviest) {
    game->heaviest.values = heaviest->values;
    if (heaviest->values) game->heaviest = *heaviest;
    if (!game->warning_weight) game->warning_weight = MAX_OF(HEAVY, 2 * heaviest->values);
    if (heaviest->values < game->warning_weight) return;
    game->warning_weight = UINT64_MAX;
    Error text;
    describe_growth(game, "has", ", and all state is written down again and again; does anything remove them?", &text);
    game_warn(game, text.text);
}

void weight_blame(const Game *game, VmFailure *failure) {
    if (game->heaviest.values < HEAVY) return;
    failure->outgrown = true;
    int mod = describe_growth(game, "had", " when last saved, and is now too large to save; keep less in it",
                              &failure->error);
    if (mod > 0) snprintf(failure->mod, sizeof failure->mod, "%s", mod_id(game, mod));
}
