/* Work on other threads, where there are any. */
#pragma once

#include <stdbool.h>

enum { MOST_WORKERS = 8 };

/* They share out numbered jobs. Without threads there is one worker, the caller, which does them all. */
typedef struct Workers Workers;
typedef void Job(void *context, int job, int worker); /* No two jobs run at once with the same `worker`. */

Workers *workers_create(int count); /* At most that many; 0 to suit the machine. */
void workers_destroy(Workers *workers);
int workers_count(const Workers *workers);
void workers_run(Workers *workers, Job *job, void *context, int job_count); /* Returns when all are done. */

/* One slow job, such as writing a file, done while the caller goes on. Without threads it is done at once. */
typedef struct Errand Errand;

Errand *errand_start(void (*job)(void *context), void *context);
bool errand_is_done(const Errand *errand);
void errand_finish(Errand *errand); /* Waits for it, and frees it. Only then is `context` the caller's again. */
