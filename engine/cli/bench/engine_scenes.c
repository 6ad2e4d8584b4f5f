/* Scenes with no Lua: the calls that a tick makes of the world and of the particles. */
#include "cli/bench/bench.h"

#include "cli/bench/specimen.h"
#include "sim/collision/contacts.h"
#include "stage/particles/particles.h"

enum { SWARM_WARM_UP = 10, BYTES_PER_PARTICLE = 32 }; /* As they are stored. */

typedef struct {
    World *world;
    ARRAY(size_t) pairs; /* Of each tick. */
} Swarm;

static void spawn_specimen(World *world, NameId type, const Specimen *specimen) {
    BodyDef body = {
        .type = type,
        .number =
            {specimen->position.x, specimen->position.y, specimen->velocity.x, specimen->velocity.y, specimen->angle,
             specimen->spin, [BODY_MASS] = 1, [BODY_SCALE] = 1, [BODY_TIME_SCALE] = 1, [BODY_LIFE] = LIFE_UNLIMITED},
        .flags = BODY_SOLID | BODY_CONFINED,
        .shape = shape_polygon(world, specimen->outline, SPECIMEN_VERTICES),
        .look.image = NAME_NONE};
    world_spawn(world, &body);
    shape_release(world, body.shape);
}

static bool make_room_for_count(void *context) {
    Swarm *swarm = context;
    ARRAY_PUSH(swarm->pairs, 0);
    return true;
}

static bool step_swarm(void *context) {
    Swarm *swarm = context;
    world_begin_tick(swarm->world);
    world_move(swarm->world);
    ARRAY_LAST(swarm->pairs) = world_find_contacts(swarm->world).count;
    world_sweep(swarm->world);
    return true;
}

bool bench_swarm(Bench *bench) {
    double side = sqrt((double)bench->count * SPECIMEN_AREA);
    Swarm swarm = {.world = world_create((Field){{side, side}, EDGES_WRAP})};
    NameId type = names_add(world_names(swarm.world), "body");
    world_watch_pair(swarm.world, type, type);
    uint64_t random = SPECIMEN_SEED;
    for (int i = 0; i < bench->count; i++) {
        Specimen specimen = specimen_next(&random, side);
        spawn_specimen(swarm.world, type, &specimen);
    }
    bench_measure(bench, (Work){make_room_for_count, step_swarm, &swarm, SWARM_WARM_UP, 40});
    double pairs = 0;
    for (size_t i = swarm.pairs.count - bench->samples.count; i < swarm.pairs.count; i++) pairs += swarm.pairs.items[i];
    bench_note(bench, "pairs", pairs / (double)bench->samples.count);
    ARRAY_FREE(swarm.pairs);
    world_destroy(swarm.world);
    return true;
}

typedef struct {
    Particles *particles;
    Emitter emitter;
    size_t count;
    char *from, *to; /* For the copy that they are compared with. */
} Cloud;

static bool top_up(void *context) {
    Cloud *cloud = context;
    Burst burst = {.position = vec2_scale(DEFAULT_VIEW, 0.5), .scale = 1, .tint = COLOR_WHITE};
    burst.count = (double)(cloud->count - particles_count(cloud->particles));
    particles_emit(cloud->particles, &cloud->emitter, &burst);
    return true;
}

static bool step_and_fade(void *context) {
    Cloud *cloud = context;
    particles_step(cloud->particles, DEFAULT_VIEW);
    particles_batches(cloud->particles, 0.5, &(size_t){0});
    return true;
}

static bool copy_bytes(void *context) {
    Cloud *cloud = context;
    memcpy(cloud->to, cloud->from, cloud->count * BYTES_PER_PARTICLE);
    return true;
}

bool bench_particles(Bench *bench) {
    bool churn = bench->options->churn;
    size_t bytes = (size_t)bench->count * BYTES_PER_PARTICLE;
    Cloud cloud = {.particles = particles_create(TICK_SECONDS),
                   .emitter = {.life = churn ? (Vec2){0.5, 1.5} : (Vec2){PARTICLE_MAX_LIFE, PARTICLE_MAX_LIFE},
                               .speed = {0, 140},
                               .spread = TAU,
                               .radius = DEFAULT_VIEW.y / 2,
                               .drag = 0.01,
                               .look = {{0xffffe680, 0x00801a00}, 2, 2, 2, SPRITE_DOT, BLEND_ADD, 0}},
                   .count = bench->count,
                   /* Pages that were never written are all one page, which would flatter the copy. */
                   .from = memset(mem_resize(NULL, bytes, 1), 1, bytes),
                   .to = mem_resize(NULL, bytes, 1)};
    bench_measure(bench, (Work){top_up, step_and_fade, &cloud, churn ? 240 : 10, 200});
    bench_note(bench, "live", (double)particles_count(cloud.particles));
    bench_compare(bench, "memcpy_ms", (Work){NULL, copy_bytes, &cloud, 10, 100});
    particles_destroy(cloud.particles);
    free(cloud.from);
    free(cloud.to);
    return true;
}
