#include "stage/shards.h"

#include "base/maths.h"
#include "gfx/image.h"
#include "stage/particles/particles.h"

#define DRAG 0.9    /* The share of velocity lost each second. */
#define SCATTER 0.4 /* Radians either side of straight out. */
#define SHRINK 0.6  /* The share of its length that a piece has lost by the end. */

static Shard shard_between(Rng *random, const Shatter *shatter, Vec2 from, Vec2 to) {
    const Pen *pen = &shatter->pen;
    Vec2 middle = vec2_scale(vec2_add(from, to), 0.5), along = vec2_sub(to, from);
    Vec2 outward = vec2_sub(middle, pen->transform.position);
    double heading = atan2(outward.y, outward.x) + rng_between(random, -SCATTER, SCATTER);
    double speed = rng_between(random, shatter->speed.x, shatter->speed.y);
    Shard shard = {.middle = middle,
                   .velocity = vec2_add(shatter->velocity, vec2_scale(exact_turn(heading), speed)),
                   .half_length = vec2_length(along) / 2,
                   .angle = atan2(along.y, along.x),
                   .width = pen->width,
                   .color = pen->color,
                   .layer = pen->layer,
                   .blend = pen->blend};
    shard.spin = rng_between(random, -shatter->spin, shatter->spin);
    shard.life = rng_between(random, shatter->life.x, shatter->life.y);
    return shard;
}

void shards_add(Shards *shards, const Shatter *shatter, const Vec2 *points, size_t count) {
    size_t pieces = MIN_OF(count, SHARDS_PER_OUTLINE);
    if (shards->pieces.count + pieces > SHARDS_MAX) return;
    const Pen *pen = &shatter->pen;
    for (size_t i = 0; i < pieces; i++) {
        size_t from = i * count / pieces, to = (i + 1) * count / pieces % count;
        Shard shard = shard_between(&shards->random, shatter, transform_apply(pen->transform, points[from]),
                                    transform_apply(pen->transform, points[to]));
        if (pen->colors) shard.color = pen->colors[from];
        if (shard.life > 0) ARRAY_PUSH(shards->pieces, shard);
    }
}

void shards_add_image(Shards *shards, Shatter shatter) {
    if (shards->pieces.count + TRACED_POINTS > SHARDS_MAX) return;
    Vec2 points[TRACED_POINTS];
    Color colors[TRACED_POINTS];
    int count = image_trace(shatter.image, points, colors, TRACED_POINTS);
    for (int i = 0; i < count; i++) colors[i] = color_tinted(colors[i], shatter.pen.color);
    shatter.pen.width *= 2; /* Hairlines are too slight for the remains of something solid. */
    if (shatter.own_colors) shatter.pen.colors = colors;
    shards_add(shards, &shatter, points, count);
}

void shards_step(Shards *shards, double seconds, Vec2 wrap) {
    size_t kept = 0;
    ARRAY_EACH (shard, shards->pieces) {
        if (shard->age >= shard->life) continue;
        shard->age += seconds;
        shard->angle += shard->spin * seconds;
        shard->velocity = vec2_scale(shard->velocity, 1 - DRAG * seconds);
        shard->middle = place_wrapped(vec2_add(shard->middle, vec2_scale(shard->velocity, seconds)), wrap);
        shards->pieces.items[kept++] = *shard;
    }
    shards->pieces.count = kept;
    if (!kept) ARRAY_EMPTY(shards->pieces);
    shards->last_step = seconds;
}

void shards_draw(const Shards *shards, DrawList *list, double fraction) {
    double to_come = shards->last_step * (1 - fraction);
    ARRAY_EACH (shard, shards->pieces) {
        double back = MIN_OF(to_come, shard->age), spent = clamp((shard->age - back) / shard->life, 0, 1);
        double fading = spent * spent;
        Pen pen = pen_of(color_faded(shard->color, 1 - fading));
        pen.width = shard->width;
        pen.layer = shard->layer;
        pen.blend = shard->blend;
        pen.wrap = shard->layer < LAYER_HUD;
        Vec2 middle = vec2_sub(shard->middle, vec2_scale(shard->velocity, back));
        Vec2 half =
            vec2_scale(exact_turn(shard->angle - shard->spin * back), shard->half_length * (1 - SHRINK * fading));
        draw_line(list, &pen, vec2_sub(middle, half), vec2_add(middle, half));
    }
}
