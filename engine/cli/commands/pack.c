#include "cli/commands.h"
#include "mods/catalog.h"
#include "mods/share.h"
#include "mods/spelling.h"

int command_pack(const Options *options) {
    Error error;
    size_t count;
    Mod *mod = mod_open_named(&options->places, options->operands.items[0], &error);
    bool ok = mod && mod_pack(mod, options->output, &count, &error);
    TextList unportable = ok ? mod_unportable_names(mod) : (TextList){0};
    ARRAY_EACH (text, unportable) error_report("warning: %s", *text);
    text_list_free(&unportable);
    if (ok) say("Packed %s (%zu %s) into %s", mod->manifest.id, count, count == 1 ? "file" : "files", options->output);
    else error_report("%s", error.text);
    mod_release(mod);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
