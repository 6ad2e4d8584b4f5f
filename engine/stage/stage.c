#include "stage/stage.h"

#include "base/maths.h"

#define SHAKE_MOST 60.0
#define SHAKE_KEPT 0.87      /* By each tick. */
#define SHAKE_PHASE_STEP 1.0 /* Radians a tick: near ten swings a second. */
#define SHAKE_STILL 0.05

Stage *stage_create(void) {
    Stage *stage = NEW(Stage);
    stage->particles = particles_create(TICK_SECONDS);
    return stage;
}

void stage_destroy(Stage *stage) {
    if (!stage) return;
    particles_destroy(stage->particles);
    ARRAY_FREE(stage->shards.pieces);
    free(stage);
}

void stage_clear(Stage *stage) {
    particles_clear(stage->particles);
    stage->shards.pieces.count = 0;
    stage->shake = (Shake){0};
    stage->flash = (Flash){0};
}

/* Shakes do not add up, or a busy moment would throw the view about. Only a clearly harder one is a new knock. */
void stage_shake(Stage *stage, double strength) {
    Shake *shake = &stage->shake;
    strength = MIN_OF(strength, SHAKE_MOST);
    if (strength > 1.5 * shake->strength) {
        shake->phase = 0;
        shake->direction = exact_turn(rng_between(&stage->random, 0, TAU));
    }
    shake->strength = MAX_OF(shake->strength, strength);
}

/* A slower, smaller swing across the first keeps it from looking like a spring. */
static void step_shake(Shake *shake) {
    Vec2 swing = {cos(shake->phase), 0.4 * sin(0.63 * shake->phase)};
    shake->before = shake->now;
    shake->now = vec2_scale(vec2_rotate(swing, shake->direction), shake->strength);
    shake->phase += SHAKE_PHASE_STEP;
    shake->strength = shake->strength > SHAKE_STILL ? shake->strength * SHAKE_KEPT : 0;
}

static Color flash_color(const Flash *flash, double age) {
    double left = age < flash->seconds ? 1 - age / flash->seconds : 0;
    return color_faded(flash->color, left * left);
}

void stage_flash(Stage *stage, Color color, double seconds) {
    if (seconds > 0 && color >> 24 >= flash_color(&stage->flash, stage->flash.age) >> 24)
        stage->flash = (Flash){color, seconds, 0};
}

void stage_step(Stage *stage, Field field) {
    Vec2 wrap = field.edges == EDGES_WRAP ? field.size : (Vec2){0, 0};
    particles_step(stage->particles, wrap);
    shards_step(&stage->shards, TICK_SECONDS, wrap);
    step_shake(&stage->shake);
    stage->flash.age += TICK_SECONDS;
}

void stage_draw(Stage *stage, DrawList *list, double fraction) {
    size_t count;
    const ParticleBatch *batches = particles_batches(stage->particles, fraction, &count);
    for (size_t i = 0; i < count; i++) draw_sprites(list, &batches[i].pen, &batches[i].sprites);
    shards_draw(&stage->shards, list, fraction);
}

void stage_set_backdrop(const Stage *stage, Backdrop *backdrop, double fraction) {
    backdrop->shake = vec2_add(vec2_scale(stage->shake.before, 1 - fraction), vec2_scale(stage->shake.now, fraction));
    backdrop->flash = flash_color(&stage->flash, fmax(stage->flash.age - (1 - fraction) * TICK_SECONDS, 0));
}
