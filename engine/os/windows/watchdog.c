/* A thread of its own watches the main thread's processor time, and holds that thread still while it tells. */
#include "os/watchdog.h"

#include <stdatomic.h>

#include "base/error.h"
#include "os/windows/system.h"

enum { SLICE_TICKS = (int)(WATCHDOG_SLICE * 1e7) };

static HANDLE watched, watcher, wake, ending;
static atomic_bool running;
static bool (*volatile on_elapsed)(int slices);

static uint64_t ticks_of(FILETIME time) { return (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime; }

static uint64_t ticks_used(void) {
    FILETIME created, ended, kernel = {0}, user = {0};
    GetThreadTimes(watched, &created, &ended, &kernel, &user);
    return ticks_of(kernel) + ticks_of(user);
}

static bool tell(int slices) {
    SuspendThread(watched);
    GetThreadContext(watched, &(CONTEXT){.ContextFlags = CONTEXT_CONTROL}); /* Only this waits for it to stop. */
    bool goes_on = on_elapsed(slices);
    running = goes_on;
    ResumeThread(watched);
    return goes_on;
}

static DWORD WINAPI watch(void *unused) {
    (void)unused;
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_HIGHEST); /* The game stands still if this waits its turn. */
    while (WaitForMultipleObjects(2, (HANDLE[]){wake, ending}, FALSE, INFINITE) == WAIT_OBJECT_0) {
        uint64_t told = ticks_used();
        for (int slices = 0; !slices || tell(slices); told += (uint64_t)slices * SLICE_TICKS) {
            if (WaitForSingleObject(ending, (DWORD)(WATCHDOG_SLICE * 1000)) != WAIT_TIMEOUT) return 0;
            slices = (int)((ticks_used() - told) / SLICE_TICKS);
        }
    }
    return 0;
}

/* Or exiting would kill it, perhaps while it holds the main thread, and then the program would never end. */
static void end_thread(void) {
    SetEvent(ending);
    WaitForSingleObject(watcher, INFINITE);
}

static void start_thread(void) {
    watched =
        OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT | THREAD_QUERY_INFORMATION, FALSE, GetCurrentThreadId());
    wake = CreateEventW(NULL, FALSE, FALSE, NULL);
    ending = CreateEventW(NULL, TRUE, FALSE, NULL);
    if (watched && wake && ending) watcher = CreateThread(NULL, 0, watch, NULL, 0, NULL);
    if (watcher && atexit(end_thread) == 0) return;
    error_report("cannot start the thread that stops endless loops: %s", last_reason());
    exit(EXIT_FAILURE);
}

void watchdog_start(bool (*elapsed)(int slices)) {
    if (running) return;
    on_elapsed = elapsed;
    if (!watched) start_thread();
    running = true;
    SetEvent(wake);
}
