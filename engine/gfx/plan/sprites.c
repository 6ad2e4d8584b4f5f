/* Particles and dots. A batch is dealt out among the bands here, and leaves one mark in each. */
#include "gfx/plan/planner.h"

#define LONGEST_TAIL 65536.0
enum { COST_SPRITE_PIXEL = 2 };

typedef struct {
    Planner *planner;
    MarkKind kind;
    float margin;                   /* How far beyond its radius a sprite colours pixels. */
    float left, top, right, bottom; /* The clip. */
    bool wraps, repeats;
} Dealer;

typedef struct {
    int first, last;
} Bands;

static float margin_of(const Planner *planner, MarkKind kind) {
    return kind == MARK_RINGS ? (float)line_reach(line_radius(planner)) : 1;
}

static Dealer dealer_of(Planner *planner, MarkKind kind) {
    Area clip = planner->clip;
    size_t bands = band_count(clip.bottom);
    ARRAY_RESERVE(planner->band_sizes, bands);
    memset(planner->band_sizes.items, 0, bands * sizeof *planner->band_sizes.items);
    planner->loose_sprites.count = 0;
    spend(planner, 8.0 * (double)bands);
    return (Dealer){planner,     kind,           margin_of(planner, kind),
                    clip.left,   clip.top,       clip.right,
                    clip.bottom, planner->wraps, planner->wraps && planner->sight->repeats};
}

static inline Bands bands_of(const Dealer *dealer, const Sprite *sprite) {
    float reach = sprite->radius + dealer->margin, last_row = dealer->bottom - 1;
    float top = sprite->y + MIN_OF(sprite->tail_y, 0) - reach, bottom = sprite->y + MAX_OF(sprite->tail_y, 0) + reach;
    return (Bands){(unsigned)MAX_OF(top, dealer->top) / BAND_ROWS,
                   (unsigned)MAX_OF(MIN_OF(bottom, last_row), 0) / BAND_ROWS};
}

static inline void take(const Dealer *dealer, Sprite sprite, double cost) {
    Planner *planner = dealer->planner;
    Bands bands = bands_of(dealer, &sprite);
    if (!spend(planner, cost + COST_SPRITE * (bands.last - bands.first + 1))) return;
    for (int band = bands.first; band <= bands.last; band++) planner->band_sizes.items[band]++;
    ARRAY_PUSH(planner->loose_sprites, sprite);
}

/* Rings and streaks are thin, so they cost their length and not their area. */
static inline double sprite_cost(const Dealer *dealer, const Sprite *sprite, double area) {
    double length = fabsf(sprite->tail_x) + fabsf(sprite->tail_y), span = 2 * (sprite->radius + dealer->margin);
    if (dealer->kind == MARK_RINGS) area = MIN_OF(area, 4 * span * (2 * dealer->margin + COST_ROW));
    if (dealer->kind == MARK_STREAKS) area = MIN_OF(area, (length + span) * (span + COST_ROW));
    return area * COST_SPRITE_PIXEL;
}

static void take_at_edge(const Dealer *dealer, Sprite sprite, Vec2 at, Bounds bounds) {
    spend(dealer->planner, COST_SPRITE);
    Copies copies = plan_copies(dealer->planner, bounds);
    for (int i = 0; i < copies.count; i++) {
        Vec2 offset = copies.offsets[i];
        if (fabs(at.x + offset.x) + fabs(at.y + offset.y) > 1e6) continue; /* Rounding has lost its place. */
        sprite.x = (float)(at.x + offset.x);
        sprite.y = (float)(at.y + offset.y);
        Area area = area_touched(bounds_moved(bounds, offset), dealer->planner->clip);
        take(dealer, sprite, sprite_cost(dealer, &sprite, area_cost(area)));
    }
}

static inline void offer(const Dealer *dealer, Vec2 at, double radius, Color color, Vec2 tail) {
    if (!(radius > 0) || !(color >> 24)) return;
    Sprite sprite = {.radius = (float)MIN_OF(radius, WIDEST_RADIUS), color, (float)tail.x, (float)tail.y};
    Bounds bounds = bounds_grown(bounds_with(bounds_at(at), vec2_add(at, tail)), sprite.radius + dealer->margin);
    Bounds clip = {dealer->left, dealer->top, dealer->right, dealer->bottom};
    if (bounds_inside(bounds, clip) && !dealer->repeats) {
        sprite.x = (float)at.x;
        sprite.y = (float)at.y;
        take(dealer, sprite, sprite_cost(dealer, &sprite, (bounds.right - bounds.left) * (bounds.bottom - bounds.top)));
    } else if (dealer->wraps || bounds_meet(bounds, clip)) {
        take_at_edge(dealer, sprite, at, bounds);
    }
}

static Mark sprite_mark(const Planner *planner, MarkKind kind, Area area, size_t count) {
    Mark mark = plan_mark(planner, kind, area);
    mark.radius = (float)line_radius(planner);
    mark.first = (uint32_t)planner->marks->sprites.count;
    mark.count = (uint32_t)count;
    return mark;
}

static void deal(const Dealer *dealer) {
    Planner *planner = dealer->planner;
    Marks *marks = planner->marks;
    uint32_t *next = planner->band_sizes.items;
    for (int band = 0; band * BAND_ROWS < planner->clip.bottom; band++) {
        if (!next[band]) continue;
        Area rows = {planner->clip.left, band * BAND_ROWS, planner->clip.right, (band + 1) * BAND_ROWS};
        Mark mark = sprite_mark(planner, dealer->kind, area_overlap(rows, planner->clip), next[band]);
        ARRAY_PUSH(marks->marks, mark);
        spend(planner, COST_MARK);
        marks->sprites.count += mark.count;
        next[band] = mark.first;
    }
    ARRAY_RESERVE(marks->sprites, marks->sprites.count);
    ARRAY_EACH (sprite, planner->loose_sprites) {
        Bands bands = bands_of(dealer, sprite);
        for (int band = bands.first; band <= bands.last; band++) marks->sprites.items[next[band]++] = *sprite;
    }
}

static Vec2 tail_of(const Planner *planner, const SpriteBatch *batch, size_t i) {
    Vec2 tail = mapped_step(&planner->mapping, (Vec2){-batch->vx[i], -batch->vy[i]});
    double length = fabs(tail.x) + fabs(tail.y);
    if (length <= LONGEST_TAIL) return tail;
    return isfinite(length) ? vec2_scale(tail, LONGEST_TAIL / length) : (Vec2){0, 0};
}

void plan_sprites(Planner *planner) {
    const DrawCommand *command = planner->command;
    const SpriteBatch batch = planner->shot->list->batches.items[command->batch];
    const Dealer dealer = dealer_of(planner, (MarkKind)batch.shape);
    bool has_tails = batch.shape == SPRITE_STREAK && batch.vx && batch.vy;
    const Mapping mapping = planner->mapping;
    double half_scale = planner->scale / 2;
    for (size_t i = 0; i < batch.count && spend(planner, 8); i++) {
        Vec2 at = mapped(&mapping, (Vec2){batch.x[i], batch.y[i]});
        offer(&dealer, at, (batch.size ? batch.size[i] : command->width) * half_scale,
              batch.color ? batch.color[i] : command->color, has_tails ? tail_of(planner, &batch, i) : (Vec2){0, 0});
    }
    deal(&dealer);
}

void plan_dots(Planner *planner) {
    const DrawCommand *command = planner->command;
    const Vec2 *points = command_points(planner->shot->list, command);
    const Color *colors = command_colors(planner->shot->list, command);
    const Dealer dealer = dealer_of(planner, MARK_DOTS);
    for (size_t i = 0; i < command->points.count && spend(planner, 8); i++)
        offer(&dealer, mapped(&planner->mapping, points[i]), line_radius(planner), colors ? colors[i] : command->color,
              (Vec2){0, 0});
    deal(&dealer);
}

void plan_lone_sprite(Planner *planner, MarkKind kind, Vec2 center, double radius) {
    if (fabs(center.x) + fabs(center.y) > 1e6) return;
    Dealer dealer = {.kind = kind, .margin = margin_of(planner, kind)};
    Sprite sprite = {(float)center.x, (float)center.y, (float)radius, .color = planner->command->color};
    Area area = area_touched(bounds_grown(bounds_at(center), radius + dealer.margin), planner->clip);
    Mark mark = sprite_mark(planner, kind, area, 1);
    ARRAY_PUSH(planner->marks->sprites, sprite);
    plan_add(planner, &mark, sprite_cost(&dealer, &sprite, area_cost(area)));
}
