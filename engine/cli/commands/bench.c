/* rubble bench */
#include <stdio.h>

#include "cli/bench/bench.h"
#include "cli/commands.h"
#include "play/timeline.h"
#include "stage/particles/particles.h"

enum { MOST_SAMPLES = 100000, MOST_FROM_LUA = 50000, MOST_TICKS = 3600 * TICKS_PER_SECOND };

typedef struct {
    const char *name;
    bool (*run)(Bench *bench);
    int usual, least, most; /* --count */
    bool takes_mods;
} Scene;

static const Scene SCENES[] = {
    {"swarm", bench_swarm, 10000, 1, WORLD_MAX_BODIES, false},
    {"particles", bench_particles, 100000, 1, PARTICLES_MAX, false},
    {"draw", bench_draw, 2000, 1, MOST_FROM_LUA, false},
    {"scripted", bench_scripted, 10000, 1, WORLD_MAX_BODIES, false},
    {"steer", bench_steer, 10000, 1, WORLD_MAX_BODIES, false},
    {"flock", bench_own_ticks, 10000, 1, WORLD_MAX_BODIES, false},
    {"contacts", bench_own_ticks, 10000, 1, MOST_FROM_LUA, false},
    {"giant", bench_own_ticks, 10000, 1, MOST_FROM_LUA, false},
    {"clumps", bench_own_ticks, 10000, 1, MOST_FROM_LUA, false},
    {"swept", bench_own_ticks, 10000, 1, MOST_FROM_LUA, false},
    {"turnover", bench_own_ticks, 10000, 1, MOST_FROM_LUA, false},
    {"lines", bench_draw, 2000, 1, MOST_FROM_LUA, false},
    {"snapshot", bench_snapshot, 1000, 1, MOST_FROM_LUA, false},
    {"records", bench_snapshot, 100000, 1, WORLD_MAX_BODIES, false},
    {"keys", bench_snapshot, 100000, 1, WORLD_MAX_BODIES, false},
    {"frames", bench_frames, 720, 240, 4320, true},
    {"history", bench_history, HISTORY_TICKS, KEYFRAME_TICKS, MOST_TICKS, true},
    {"seek", bench_seek, HISTORY_TICKS, 1, MOST_TICKS, true},
    {"rollback", bench_rollback, 900, ROLLBACK_TICKS, MOST_TICKS, true},
    {"reload", bench_reload, HISTORY_TICKS, 1, MOST_TICKS, true},
};

static const Scene *find_scene(const char *name, Error *error) {
    Suggestion nearest = {.wrong = name};
    Error known = {""};
    for (const Scene *scene = SCENES; scene < SCENES + COUNT_OF(SCENES); scene++) {
        if (text_equal(name, scene->name)) return scene;
        suggestion_offer(&nearest, scene->name);
        error_set(&known, "%s %s", known.text, scene->name);
    }
    if (*nearest.best) error_set(error, "there is no scene '%s'%s", name, suggestion_text(&nearest));
    else error_set(error, "there is no scene '%s'; the scenes are:%s", name, known.text);
    return NULL;
}

static bool check_usage(const Scene *scene, const Options *options, Error *error) {
    if (options->has_count && (options->count < (uint64_t)scene->least || options->count > (uint64_t)scene->most))
        return error_set(error, "--count needs a number from %d to %d for %s", scene->least, scene->most, scene->name);
    if (options->has_ticks && scene->run == bench_history)
        return error_set(error, "history does not take --ticks: --count says how many it plays");
    if (options->has_ticks && (options->ticks < 1 || options->ticks > MOST_SAMPLES))
        return error_set(error, "--ticks needs a number from 1 to %d", MOST_SAMPLES);
    if (options->churn && scene->run != bench_particles) return error_set(error, "only particles takes --churn");
    if (!scene->takes_mods && (options->operands.count > 1 || options->settings.count || options->has_seed))
        return error_set(error, "%s is always the same scene, so it takes no mods, --set or --seed", scene->name);
    return true;
}

int command_bench(const Options *options) {
    Error error;
    const Scene *scene = find_scene(options->operands.items[0], &error);
    if (!scene || !check_usage(scene, options, &error)) {
        error_report("rubble bench: %s", error.text);
        return STATUS_USAGE;
    }
    Bench bench = {.options = options,
                   .scene = scene->name,
                   .count = options->has_count ? (int)options->count : scene->usual,
                   .settings = text_list_copy(&options->settings)};
    for (size_t i = 1; i < options->operands.count; i++) ARRAY_PUSH(bench.mods, text_copy(options->operands.items[i]));
    bool ok = scene->run(&bench);
    if (ok)
        printf("{\"scene\":\"%s\",\"count\":%d,\"median_ms\":%.6f,\"p99_ms\":%.6f,\"samples\":%zu%s}\n", scene->name,
               bench.count, samples_ms(&bench.samples, 0.5), samples_ms(&bench.samples, 0.99), bench.samples.count,
               bytes_text(&bench.fields));
    text_list_free(&bench.mods);
    text_list_free(&bench.settings);
    ARRAY_FREE(bench.samples);
    ARRAY_FREE(bench.fields);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
