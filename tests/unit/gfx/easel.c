#include "easel.h"

#include "base/bytes.h"
#include "base/maths.h"

Easel easel_create(int width, int height, int threads) {
    Easel easel = {renderer_create(threads), draw_list_create(),
                   .surface = {mem_zeroed((size_t)width * height, 4), width, height, 4 * width}};
    easel.frame = (Frame){.game.list = easel.list, .shake = 1, .seconds = 1.0 / 60};
    easel_clear(&easel);
    return easel;
}

void easel_destroy(Easel *easel) {
    renderer_destroy(easel->renderer);
    draw_list_destroy(easel->list);
    free(easel->surface.pixels);
}

Backdrop *easel_clear(Easel *easel) {
    draw_list_clear(easel->list);
    Backdrop *backdrop = draw_list_backdrop(easel->list);
    backdrop->size = (Vec2){easel->surface.width, easel->surface.height};
    return backdrop;
}

FrameReport easel_render(Easel *easel) { return renderer_draw(easel->renderer, &easel->frame, easel->surface); }

Color pixel_at(const Easel *easel, int x, int y) { return easel->surface.pixels[y * easel->surface.width + x]; }
int level_at(const Easel *easel, int x, int y, int channel) {
    return (int)(pixel_at(easel, x, y) >> 8 * channel & 255);
}

double light_in(const Easel *easel, Rect rect, int channel) {
    double sum = 0;
    for (int y = (int)rect.y; y < rect.y + rect.height; y++)
        for (int x = (int)rect.x; x < rect.x + rect.width; x++) sum += level_at(easel, x, y, channel);
    return sum / 255;
}

double total_light(const Easel *easel) {
    return light_in(easel, (Rect){0, 0, easel->surface.width, easel->surface.height}, GREEN);
}

uint64_t picture_hash(const Easel *easel) {
    return hash_bytes(easel->surface.pixels, (size_t)easel->surface.pitch * easel->surface.height);
}

enum { POINTS = 6 };

static void draw_any_sprites(DrawList *list, const Pen *pen, Rng *rng, Chooser *number) {
    static float numbers[5][POINTS]; /* Borrowed by the list. */
    for (int i = 0; i < 5 * POINTS; i++)
        numbers[i / POINTS][i % POINTS] = (float)clamp(number(rng), -1e38, 1e38) / (i < 2 * POINTS ? 1 : 8);
    SpriteBatch batch = {
        rng_up_to(rng, SPRITE_RING), POINTS, numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], NULL};
    draw_sprites(list, pen, &batch);
}

void draw_anything(DrawList *list, Rng *rng, Chooser *number) {
    static uint32_t pixels[5 * 4] = {0xffff0000, 0x80008000, 0, 0xff2040ff, 0x40404040, 0xffffffff, [19] = 0xff00ff00};
    Vec2 points[POINTS];
    Color colors[POINTS];
    for (int i = 0; i < POINTS; i++) {
        points[i].x = number(rng);
        points[i].y = number(rng);
        colors[i] = (Color)rng_next(rng);
    }
    uint64_t choices = rng_next(rng);
    Rect clip = {points[4].x, points[4].y, points[5].x, points[5].y};
    Pen pen = pen_of(colors[0]);
    pen.width = number(rng) / 24;
    pen.layer = (int)rng_up_to(rng, 150) - 20;
    pen.blend = choices & 1 ? BLEND_ADD : BLEND_ALPHA;
    pen.wrap = choices & 2;
    pen.colors = choices & 4 ? colors : NULL;
    pen.clip = choices & 24 ? NULL : &clip;
    if (choices & 32)
        pen.transform = (Transform){points[3], vec2_scale(exact_turn(rng_between(rng, 0, TAU)), points[2].x / 50)};
    size_t count = 1 + rng_up_to(rng, POINTS - 1);
    switch (rng_up_to(rng, 10)) {
    case 0: draw_path(list, &pen, points, count); break;
    case 1: draw_outline(list, &pen, points, count); break;
    case 2: draw_fill(list, &pen, points, count); break;
    case 3: draw_dots(list, &pen, points, count); break;
    case 4: draw_circle(list, &pen, points[0], points[1].x); break;
    case 5: draw_disc(list, &pen, points[0], points[1].x / 3); break;
    case 6: draw_arc(list, &pen, points[0], points[1].x, points[1].y / 9, points[2].y / 9); break;
    case 7: draw_box(list, &pen, clip); break;
    case 8:
        draw_text(list, &pen, "A\tg\n\xff\xc3\xa9", 7, points[0],
                  (TextStyle){points[1].x / 4, choices >> 6 & 1, count % 3});
        break;
    case 9: draw_image(list, &pen, &(Image){5, 4, pixels}, points[0], choices & 64); break;
    default: draw_any_sprites(list, &pen, rng, number); break;
    }
}
