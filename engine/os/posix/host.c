#include "os/host.h"

#include <dlfcn.h>
#include <signal.h>
#include <time.h>

#include "os/desktop/platform.h"
#include "os/files.h"

void host_prepare(void) {
    signal(SIGXFSZ, SIG_IGN); /* A write past a file size limit then fails like one to a full disk. */
}

void host_finish(int status) { (void)status; }
bool host_has_output(void) { return true; }

char **host_arguments(int *count, char **given) {
    (void)count;
    return given;
}

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void sleep_seconds(double seconds) {
    nanosleep(&(struct timespec){(time_t)seconds, (long)((seconds - (time_t)seconds) * 1e9)}, NULL);
}

static void note_signal(int number) { request_note(number == SIGINT ? REQUEST_INTERRUPT : REQUEST_QUIT); }

void host_catch_requests(void) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART}, hangup;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, NULL);
    /* A closed pipe should fail the write, not end the game. */
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
}

bool host_may_have_gpu(void) {
#ifdef __linux__
    static const char *const DEVICES[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    for (size_t i = 0; i < COUNT_OF(DEVICES); i++)
        if (path_kind(DEVICES[i]) != PATH_MISSING) return true;
    return false;
#else
    return true;
#endif
}

bool gpu_is_reached_by_opengl(void) { return true; }
double display_scale(void) { return 1; }

bool host_may_have_display(void) { return getenv("DISPLAY") || getenv("WAYLAND_DISPLAY"); }

static void ignore_alsa(const char *file, ...) { (void)file; }

void host_quieten_sound_driver(void) {
    static void *alsa; /* Never unloaded, or it would forget. */
    if (!alsa) alsa = dlopen("libasound.so.2", RTLD_NOW);
    int (*set_handler)(__typeof__(ignore_alsa) *) = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler) set_handler(ignore_alsa);
}
