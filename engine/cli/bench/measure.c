/* Taking samples and summing them up. */
#include "cli/bench/bench.h"

#include "os/host.h"

#define LONGEST_WARM_UP 0.4 /* Seconds. */
#define LONGEST_SAMPLING 0.7
enum { FEWEST_SAMPLES = 3 };

static bool prepared(const Work *work) { return !work->prepare || work->prepare(work->context); }

static bool sample(const Options *options, const Work *work, Samples *samples, size_t *allocating) {
    bool hurried = !options->has_ticks;
    double end = clock_seconds() + LONGEST_WARM_UP;
    for (int i = 0; i < work->warm_up && !(hurried && clock_seconds() > end); i++)
        if (!prepared(work) || !work->step(work->context)) return false;

    size_t wanted = hurried ? (size_t)work->samples : options->ticks;
    ARRAY_RESERVE(*samples, wanted);
    end = clock_seconds() + LONGEST_SAMPLING;
    while (samples->count < wanted && !(hurried && samples->count >= FEWEST_SAMPLES && clock_seconds() > end)) {
        if (!prepared(work)) return false;
        size_t allocations = mem_allocation_count();
        double start = clock_seconds();
        if (!work->step(work->context)) return false;
        ARRAY_PUSH(*samples, clock_seconds() - start);
        *allocating += mem_allocation_count() != allocations;
    }
    return true;
}

bool bench_measure(Bench *bench, Work work) {
    size_t allocating = 0;
    bool ok = sample(bench->options, &work, &bench->samples, &allocating);
    bench_note(bench, "allocating", (double)allocating);
    return ok;
}

bool bench_compare(Bench *bench, const char *key, Work work) {
    Samples samples = {0};
    bool ok = sample(bench->options, &work, &samples, &(size_t){0});
    if (ok) bench_note(bench, key, samples_ms(&samples, 0.5));
    ARRAY_FREE(samples);
    return ok;
}

void bench_note(Bench *bench, const char *key, double value) {
    bytes_printf(&bench->fields, value == floor(value) ? ",\"%s\":%.0f" : ",\"%s\":%.6f", key, value);
}

static int compare_numbers(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

double samples_ms(Samples *samples, double quantile) {
    qsort(samples->items, samples->count, sizeof *samples->items, compare_numbers);
    return 1000 * samples->items[(size_t)ceil(quantile * (double)samples->count) - 1];
}
