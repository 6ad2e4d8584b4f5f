#include "cli/commands.h"
#include "mods/catalog.h"
#include "mods/share.h"

/* It stays installed, since what it needs may be the next thing to be installed. */
static void warn_if_it_cannot_load(const ModPlaces *places, char *location) {
    Error error;
    ModSet *set = mod_set_resolve(places, &(TextList){.items = &location, .count = 1}, NULL, &error);
    if (!set || set->problems.count) error_report("%s", set ? set->problems.items[0].text : error.text);
    mod_set_release(set);
}

int command_install(const Options *options) {
    Error error;
    Installation installation;
    Mod *mod = mod_open_named(&options->places, options->operands.items[0], &error);
    bool ok = mod && mod_install(&options->places, mod, &installation, &error);
    if (ok) {
        say("Installed %s in %s", mod->manifest.id, installation.location);
        ARRAY_EACH (kept, installation.kept) say("The copy that it replaces is kept in %s", *kept);
        warn_if_it_cannot_load(&options->places, installation.location);
        installation_free(&installation);
    } else {
        error_report("%s", error.text);
    }
    mod_release(mod);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
