#include "testing.h"

#include "base/error.h"
#include "base/text.h"
#include "os/desktop/platform.h"
#include "os/places.h"

const char *test_name;

void skip_because(const char *reason) {
    say("skip  %s: %s", test_name, reason);
    skip();
}

const char *data_folder(void) {
    static const char *folder;
    if (!folder) folder = find_data_folder();
    if (!folder) folder = getenv("RUBBLE_CHECKOUT");
    if (!folder) fail_msg("%s", "the data folder cannot be found");
    return folder;
}

const char *in_tests(const char *name) {
    static char *path;
    free(path);
    return path = text_format("%s/tests/%s", data_folder(), name);
}

void nap(double seconds) {
    for (double end = clock_seconds() + seconds; seconds > 0; seconds = end - clock_seconds()) sleep_seconds(seconds);
}
