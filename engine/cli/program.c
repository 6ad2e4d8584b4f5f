#include "cli/program.h"

#include "cli/outputs.h"
#include "mods/catalog.h"
#include "mods/share.h"
#include "os/host.h"
#include "os/places.h"

/* Once and here alone, so that an id from a save, the settings or a menu never means a folder that lies nearby. */
static void name_mods(const Command *command, Options *options) {
    for (size_t i = command->first_mod; i < options->operands.count; i++) {
        char *word = options->operands.items[i];
        options->operands.items[i] = mod_name_from_word(&options->places, word);
        free(word);
    }
}

/* A first word that is no command is taken for a mod to play. */
static void suggest_command(const Command *command, const Options *options) {
    if (*command->name || !options->operands.count) return;
    Suggestion nearest = {.wrong = options->operands.items[0]};
    if (!strchr(nearest.wrong, '/')) options_offer_commands(&nearest);
    if (nearest.best[0])
        error_report("rubble: '%s' is not a command either%s", nearest.wrong, suggestion_text(&nearest));
}

static int run(const Command *command, Options *options) {
    char *data = find_data_folder(), *home = options->home ? text_copy(options->home) : find_home_folder();
    options->places = (ModPlaces){data, home};
    int status = STATUS_FAILED;
    if (data) {
        installs_recover(&options->places);
        name_mods(command, options);
        Error error;
        status = outputs_are_safe(options, &error) ? command->run(options) : options_refuse(&error);
        if (status == STATUS_FAILED) suggest_command(command, options);
    } else {
        error_report("rubble: cannot find its scripts. Unpack the whole download, and start the program from there; "
                     "in an install they belong in share/rubble, beside the folder that holds the program");
    }
    free(data);
    free(home);
    return status;
}

int program_run(int argc, char **argv, Options options) {
    int status;
    const Command *command = options_parse(argc, argv, &options, &status);
    if (command) status = run(command, &options);
    options_free(&options);
    if (status == STATUS_DONE && host_has_output() && (fflush(stdout) != 0 || ferror(stdout))) {
        error_report("rubble: cannot write to standard output");
        status = STATUS_FAILED;
    }
    return status;
}
