/* For Linux, which can aim a timer's signal at one thread. */
#define _GNU_SOURCE 1
#include "os/watchdog.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "base/error.h"

#ifndef sigev_notify_thread_id
#define sigev_notify_thread_id _sigev_un._tid
#endif

_Static_assert(_Generic((sig_atomic_t)0, int : true), "a signal handler must be able to share a Watched");

static timer_t timer;
static bool created;
static volatile sig_atomic_t running;
static bool (*volatile on_elapsed)(int slices);

static void set_period(long nanoseconds) {
    struct timespec period = {.tv_nsec = nanoseconds};
    running = nanoseconds != 0;
    timer_settime(timer, 0, &(struct itimerspec){.it_interval = period, .it_value = period}, NULL);
}

static void on_signal(int number, siginfo_t *info, void *context) {
    (void)number;
    (void)context;
    int saved = errno;
    if (info->si_code == SI_TIMER && !on_elapsed(1 + info->si_overrun)) set_period(0);
    errno = saved;
}

static void forget_timer(void) { /* A child process inherits none. */
    created = false;
    running = false;
}

static void create_timer(void) {
    struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGVTALRM);
    sigaction(SIGVTALRM, &action, NULL);
    pthread_sigmask(SIG_UNBLOCK, &action.sa_mask, NULL);
    pthread_atfork(NULL, NULL, forget_timer);

    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGVTALRM};
    event.sigev_notify_thread_id = (pid_t)syscall(SYS_gettid);
    if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) != 0) {
        error_report("cannot start the timer that stops endless loops: %s", strerror(errno));
        exit(EXIT_FAILURE);
    }
    created = true;
}

void watchdog_start(bool (*elapsed)(int slices)) {
    if (running) return;
    on_elapsed = elapsed;
    if (!created) create_timer();
    set_period((long)(WATCHDOG_SLICE * 1e9));
}
