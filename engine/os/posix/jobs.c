/* Workers' threads start when first needed, and sleep between times. An errand has a thread of its own. */
#include "os/jobs.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/memory.h"

enum { USUAL_MOST_WORKERS = 4 }; /* Beyond this, memory is the limit. */

struct Workers {
    pthread_mutex_t lock; /* Guards everything from `job` down. */
    pthread_cond_t work_ready, work_done;
    pthread_t threads[MOST_WORKERS];
    int count, thread_count;
    bool started;
    Job *job;
    void *context;
    int job_count, taken, done, last_worker;
    bool stopping;
};

Workers *workers_create(int count) {
    Workers *workers = NEW(Workers);
    long wanted = count > 0 ? count : MIN_OF(sysconf(_SC_NPROCESSORS_ONLN), USUAL_MOST_WORKERS);
    workers->count = (int)MAX_OF(1, MIN_OF(wanted, MOST_WORKERS));
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->work_ready, NULL);
    pthread_cond_init(&workers->work_done, NULL);
    return workers;
}

void workers_destroy(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_cond_broadcast(&workers->work_ready);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < workers->thread_count; i++) pthread_join(workers->threads[i], NULL);
    pthread_cond_destroy(&workers->work_done);
    pthread_cond_destroy(&workers->work_ready);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

int workers_count(const Workers *workers) { return workers->count; }

/* Called with the lock held. */
static void take_jobs(Workers *workers, int worker) {
    while (workers->taken < workers->job_count) {
        int job = workers->taken++;
        pthread_mutex_unlock(&workers->lock);
        workers->job(workers->context, job, worker);
        pthread_mutex_lock(&workers->lock);
        if (++workers->done == workers->job_count) pthread_cond_signal(&workers->work_done);
    }
}

static void *work(void *argument) {
    Workers *workers = argument;
    pthread_mutex_lock(&workers->lock);
    for (int worker = ++workers->last_worker; !workers->stopping;) {
        if (workers->taken < workers->job_count) take_jobs(workers, worker);
        else pthread_cond_wait(&workers->work_ready, &workers->lock);
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

/* Signals are for the main thread. */
static bool start_thread(pthread_t *thread, void *(*body)(void *), void *argument) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(thread, NULL, body, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

/* If a thread cannot start, the others do its share. */
static void start_threads(Workers *workers) {
    for (int i = 1; i < workers->count; i++)
        if (start_thread(&workers->threads[workers->thread_count], work, workers)) workers->thread_count++;
    workers->started = true;
}

void workers_run(Workers *workers, Job *job, void *context, int job_count) {
    if (!workers->started) start_threads(workers);
    pthread_mutex_lock(&workers->lock);
    workers->job = job;
    workers->context = context;
    workers->job_count = job_count;
    workers->taken = workers->done = 0;
    pthread_cond_broadcast(&workers->work_ready);
    take_jobs(workers, 0);
    while (workers->done < job_count) pthread_cond_wait(&workers->work_done, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
}

struct Errand {
    void (*work)(void *context);
    void *context;
    pthread_t thread;
    bool has_thread;
    atomic_bool done;
};

static void *run_errand(void *argument) {
    Errand *errand = argument;
    errand->work(errand->context);
    errand->done = true;
    return NULL;
}

Errand *errand_start(void (*job)(void *context), void *context) {
    Errand *errand = NEW(Errand);
    errand->work = job;
    errand->context = context;
    errand->has_thread = start_thread(&errand->thread, run_errand, errand);
    if (!errand->has_thread) run_errand(errand);
    return errand;
}

bool errand_is_done(const Errand *errand) { return errand->done; }

void errand_finish(Errand *errand) {
    if (errand->has_thread) pthread_join(errand->thread, NULL);
    free(errand);
}
