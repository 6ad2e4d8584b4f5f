/* Workers' threads start when first needed, and sleep between times. An errand has a thread of its own.
 * SDL's threads need no part of it to be started, and leave signals to the main thread. */
#include "os/jobs.h"

#include <SDL.h>
#include <stdatomic.h>

#include "base/memory.h"

enum { USUAL_MOST_WORKERS = 4 }; /* Beyond this, memory is the limit. */

struct Workers {
    SDL_mutex *lock; /* Guards everything from `job` down. */
    SDL_cond *work_ready, *work_done;
    SDL_Thread *threads[MOST_WORKERS]; /* NULL for the caller, and for any that did not start. */
    int count;
    bool started;
    Job *job;
    void *context;
    int job_count, taken, done, last_worker;
    bool stopping;
};

Workers *workers_create(int count) {
    Workers *workers = NEW(Workers);
    int wanted = count > 0 ? count : MIN_OF(SDL_GetCPUCount(), USUAL_MOST_WORKERS);
    workers->count = MAX_OF(1, MIN_OF(wanted, MOST_WORKERS));
    workers->lock = SDL_CreateMutex();
    workers->work_ready = SDL_CreateCond();
    workers->work_done = SDL_CreateCond();
    return workers;
}

void workers_destroy(Workers *workers) {
    SDL_LockMutex(workers->lock);
    workers->stopping = true;
    SDL_CondBroadcast(workers->work_ready);
    SDL_UnlockMutex(workers->lock);
    for (int i = 1; i < workers->count; i++) SDL_WaitThread(workers->threads[i], NULL);
    SDL_DestroyCond(workers->work_done);
    SDL_DestroyCond(workers->work_ready);
    SDL_DestroyMutex(workers->lock);
    free(workers);
}

int workers_count(const Workers *workers) { return workers->count; }

/* Called with the lock held. */
static void take_jobs(Workers *workers, int worker) {
    while (workers->taken < workers->job_count) {
        int job = workers->taken++;
        SDL_UnlockMutex(workers->lock);
        workers->job(workers->context, job, worker);
        SDL_LockMutex(workers->lock);
        if (++workers->done == workers->job_count) SDL_CondSignal(workers->work_done);
    }
}

static int work(void *argument) {
    Workers *workers = argument;
    SDL_LockMutex(workers->lock);
    for (int worker = ++workers->last_worker; !workers->stopping;) {
        if (workers->taken < workers->job_count) take_jobs(workers, worker);
        else SDL_CondWait(workers->work_ready, workers->lock);
    }
    SDL_UnlockMutex(workers->lock);
    return 0;
}

/* If a thread cannot start, the others do its share. */
static void start_threads(Workers *workers) {
    for (int i = 1; i < workers->count; i++) workers->threads[i] = SDL_CreateThread(work, "worker", workers);
    workers->started = true;
}

void workers_run(Workers *workers, Job *job, void *context, int job_count) {
    if (!workers->started) start_threads(workers);
    SDL_LockMutex(workers->lock);
    workers->job = job;
    workers->context = context;
    workers->job_count = job_count;
    workers->taken = workers->done = 0;
    SDL_CondBroadcast(workers->work_ready);
    take_jobs(workers, 0);
    while (workers->done < job_count) SDL_CondWait(workers->work_done, workers->lock);
    SDL_UnlockMutex(workers->lock);
}

struct Errand {
    void (*work)(void *context);
    void *context;
    SDL_Thread *thread;
    atomic_bool done;
};

static int run_errand(void *argument) {
    Errand *errand = argument;
    errand->work(errand->context);
    errand->done = true;
    return 0;
}

Errand *errand_start(void (*job)(void *context), void *context) {
    Errand *errand = NEW(Errand);
    errand->work = job;
    errand->context = context;
    errand->thread = SDL_CreateThread(run_errand, "errand", errand);
    if (!errand->thread) run_errand(errand);
    return errand;
}

bool errand_is_done(const Errand *errand) { return errand->done; }

void errand_finish(Errand *errand) {
    SDL_WaitThread(errand->thread, NULL);
    free(errand);
}
