/* There are no threads, so the caller does everything, at once. */
#include "os/jobs.h"

struct Workers {
    int count;
};

Workers *workers_create(int count) {
    (void)count;
    static Workers caller = {1};
    return &caller;
}

void workers_destroy(Workers *workers) { (void)workers; }
int workers_count(const Workers *workers) { return workers->count; }

void workers_run(Workers *workers, Job *job, void *context, int job_count) {
    (void)workers;
    for (int i = 0; i < job_count; i++) job(context, i, 0);
}

struct Errand {
    bool done;
};

Errand *errand_start(void (*job)(void *context), void *context) {
    static Errand finished = {true};
    job(context);
    return &finished;
}

bool errand_is_done(const Errand *errand) { return errand->done; }
void errand_finish(Errand *errand) { (void)errand; }
