/* A few threads that share out numbered jobs, and sleep between times. They start when first needed. */
#pragma once

enum { MOST_WORKERS = 8 };

typedef struct Workers Workers;
typedef void Job(void *context, int job, int worker); /* No two jobs run at once with the same `worker`. */

Workers *workers_create(int count); /* The caller's thread is one of them. 0 to suit the machine. */
void workers_destroy(Workers *workers);
int workers_count(const Workers *workers);
void workers_run(Workers *workers, Job *job, void *context, int job_count); /* Returns when all are done. */
