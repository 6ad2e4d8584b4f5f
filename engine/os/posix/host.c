#include "os/host.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>

#include "os/files.h"

void host_prepare(void) {
    signal(SIGXFSZ, SIG_IGN); /* A write past a file size limit then fails like one to a full disk. */
}

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void host_run(HostFrame *frame, void *context) {
    double due = frame(context, 0), last = clock_seconds(); /* The time that starting takes is not played. */
    while (due != HOST_FINISHED) {
        double wait = due - clock_seconds();
        if (wait > 0) nanosleep(&(struct timespec){(time_t)wait, (long)((wait - (time_t)wait) * 1e9)}, NULL);
        double now = clock_seconds();
        due = frame(context, now - last);
        last = now;
    }
}

static atomic_int interrupts, quits;

static void note_signal(int number) { atomic_fetch_add(number == SIGINT ? &interrupts : &quits, 1); }

void host_catch_requests(void) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART}, hangup;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, NULL);
    /* A closed pipe should fail the write, not end the game. */
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
}

Request host_take_request(void) {
    if (atomic_exchange(&quits, 0)) return REQUEST_QUIT;
    if (!interrupts) return REQUEST_NONE;
    interrupts--;
    return REQUEST_INTERRUPT;
}

bool host_is_page(void) { return false; }

unsigned host_file_changes(void) {
    static unsigned asked;
    return ++asked;
}

int host_sound_frames(void) { return 512; }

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

bool host_may_have_display(void) { return getenv("DISPLAY") || getenv("WAYLAND_DISPLAY"); }

static void ignore_alsa(const char *file, ...) { (void)file; }

void host_quieten_sound_driver(void) {
    static void *alsa; /* Never unloaded, or it would forget. */
    if (!alsa) alsa = dlopen("libasound.so.2", RTLD_NOW);
    int (*set_handler)(__typeof__(ignore_alsa) *) = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler) set_handler(ignore_alsa);
}
