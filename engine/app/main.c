#include <signal.h>

#include "app/options.h"
#include "app/places.h"

static int run(const Command *command, Options *options) {
    char *data = find_data_folder(), *home = options->home ? text_copy(options->home) : find_home_folder();
    options->places = (ModPlaces){data, home};
    int status = STATUS_FAILED;
    if (data) status = command->run(options);
    else
        error_report(
            "rubble: cannot find its scripts: they belong in share/rubble, beside the folder that holds the program");
    free(data);
    free(home);
    return status;
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); /* A write past a file size limit then fails like one to a full disk. */
    Options options = {0};
    int status;
    const Command *command = options_parse(argc, argv, &options, &status);
    if (command) status = run(command, &options);
    options_free(&options);
    return status;
}
