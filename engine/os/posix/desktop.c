#include "os/desktop.h"

#include <signal.h>
#include <stdatomic.h>
#include <time.h>

#include "base/simd.h"
#include "os/files.h"

bool desktop_may_have_gpu(void) {
#ifdef __linux__
    static const char *const DEVICES[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    for (size_t i = 0; i < COUNT_OF(DEVICES); i++)
        if (path_kind(DEVICES[i]) != PATH_MISSING) return true;
    return false;
#else
    return true;
#endif
}

void desktop_sleep_until(double when) {
    double seconds = when - clock_seconds();
    if (seconds > 0) nanosleep(&(struct timespec){(time_t)seconds, (long)((seconds - (time_t)seconds) * 1e9)}, NULL);
}

static atomic_int interrupts, quits;

static void note_signal(int number) { atomic_fetch_add(number == SIGINT ? &interrupts : &quits, 1); }

void desktop_catch_signals(void) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART}, hangup;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, NULL);
    /* A closed pipe should fail the write, not end the game. */
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
}

Request desktop_take_request(void) {
    if (atomic_exchange(&quits, 0)) return REQUEST_QUIT;
    if (!interrupts) return REQUEST_NONE;
    interrupts--;
    return REQUEST_INTERRUPT;
}

bool desktop_display_takes_any_thread(void) {
    const char *driver = getenv("SDL_VIDEODRIVER");
    return driver && *driver ? strcmp(driver, "x11") == 0 : getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY");
}
