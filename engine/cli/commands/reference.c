/* rubble reference */
#include "play/tools/reference.h"
#include "cli/commands.h"
#include "mods/catalog.h"

static bool find_ids(const Options *options, TextList *ids, Error *error) {
    ARRAY_EACH (name, options->operands) {
        Mod *mod = mod_open_named(&options->places, *name, error);
        if (!mod) return false;
        ARRAY_PUSH(*ids, text_copy(mod->manifest.id));
        mod_release(mod);
    }
    if (ids->count) return true;
    ARRAY_PUSH(*ids, text_copy(MOD_LIBRARY));
    ARRAY_PUSH(*ids, text_copy(MOD_DEFAULT_GAME));
    return true;
}

int command_reference(const Options *options) {
    Error error;
    TextList ids = {0};
    ModSet *set =
        find_ids(options, &ids, &error) ? mod_set_resolve(&options->places, &options->operands, NULL, &error) : NULL;
    if (set && set->problems.count) error_set(&error, "%s", set->problems.items[0].text);
    bool ok = set && !set->problems.count && reference_print(&options->places, set, &ids, &error);
    if (!ok) error_report("%s", error.text);
    mod_set_release(set);
    text_list_free(&ids);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
