/* Sharing out numbered jobs among workers. Without threads there is one worker, the caller, which does them all. */
#pragma once

enum { MOST_WORKERS = 8 };

typedef struct Workers Workers;
typedef void Job(void *context, int job, int worker); /* No two jobs run at once with the same `worker`. */

Workers *workers_create(int count); /* At most that many; 0 to suit the machine. */
void workers_destroy(Workers *workers);
int workers_count(const Workers *workers);
void workers_run(Workers *workers, Job *job, void *context, int job_count); /* Returns when all are done. */
