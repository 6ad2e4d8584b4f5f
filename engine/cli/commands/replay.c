/* rubble replay */
#include <inttypes.h>

#include "cli/commands.h"
#include "cli/headless.h"

static bool verify(Play *play, const char *path, bool as_json) {
    if (!play_open_replay(play, path)) return false;
    const PlayStatus *status = play_status(play);
    while (!status->diverged && play_tick(play, NULL)) continue;
    if (status->diverged)
        error_report("%s: the replay first differs from its recorded hashes at tick %" PRIu64, path,
                     status->diverged_tick);
    else if (status->failed)
        error_report("%s: the replay stops with that error at tick %" PRIu64, path, status->tick + 1);
    if (status->diverged || status->failed) return false;
    Bytes line = {0};
    bool ok = true;
    if (as_json) ok = headless_json(play, &line);
    else bytes_printf(&line, "The replay matches up to its end, at tick %" PRIu64 ".", status->tick);
    if (ok) puts(bytes_text(&line));
    ARRAY_FREE(line);
    return ok;
}

int command_replay(const Options *options) {
    if (!options->verify) return command_watch(options);
    PlaySetup setup = headless_setup(options);
    Play *play = play_create(&setup);
    bool ok = verify(play, options->operands.items[0], options->json);
    play_destroy(play);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
