#include "sheet.h"

#include "base/bytes.h"
#include "base/maths.h"

Sheet sheet_create(int width, int height, int threads) {
    Sheet sheet = {renderer_create(threads), draw_list_create(),
                   .surface = {mem_zeroed((size_t)width * height, 4), width, height, 4 * width}};
    sheet.frame = (Frame){.game.list = sheet.list, .shake = 1, .seconds = 1.0 / 60};
    sheet_clear(&sheet);
    return sheet;
}

void sheet_destroy(Sheet *sheet) {
    renderer_destroy(sheet->renderer);
    draw_list_destroy(sheet->list);
    free(sheet->surface.pixels);
}

Backdrop *sheet_clear(Sheet *sheet) {
    draw_list_clear(sheet->list);
    Backdrop *backdrop = draw_list_backdrop(sheet->list);
    backdrop->size = (Vec2){sheet->surface.width, sheet->surface.height};
    return backdrop;
}

FrameReport sheet_render(Sheet *sheet) { return renderer_draw(sheet->renderer, &sheet->frame, sheet->surface); }

Color pixel_at(const Sheet *sheet, int x, int y) { return sheet->surface.pixels[y * sheet->surface.width + x]; }
int level_at(const Sheet *sheet, int x, int y, int channel) {
    return (int)(pixel_at(sheet, x, y) >> 8 * channel & 255);
}

double light_in(const Sheet *sheet, Rect rect, int channel) {
    double sum = 0;
    for (int y = (int)rect.y; y < rect.y + rect.height; y++)
        for (int x = (int)rect.x; x < rect.x + rect.width; x++) sum += level_at(sheet, x, y, channel);
    return sum / 255;
}

double total_light(const Sheet *sheet) {
    return light_in(sheet, (Rect){0, 0, sheet->surface.width, sheet->surface.height}, GREEN);
}

uint64_t picture_hash(const Sheet *sheet) {
    return hash_bytes(sheet->surface.pixels, (size_t)sheet->surface.pitch * sheet->surface.height);
}

double tame_number(Rng *rng) { return rng_between(rng, -10, 110); }

double wild_number(Rng *rng) {
    static const double SPECIAL[] = {0, 1e15, -1e15, 1e-300, 1e300, -1e300, INFINITY, -INFINITY, NAN, 0.5, 32};
    switch (rng_up_to(rng, 7)) {
    case 0: return SPECIAL[rng_up_to(rng, COUNT_OF(SPECIAL) - 1)];
    case 1:
    case 2: {
        double size = pow(10, rng_between(rng, -8, 15));
        return size * rng_between(rng, -1, 1);
    }
    default: return tame_number(rng);
    }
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
        pen.transform =
            (Transform){points[3], .axis = vec2_scale(exact_turn(rng_between(rng, 0, TAU)), points[2].x / 50)};
    if (choices & 128 && choices & 256) pen.transform.skew = vec2_scale(vec2_sub(points[4], points[5]), 0.02);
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
                  (TextStyle){.size = points[1].x / 4, choices >> 6 & 1, count % 3});
        break;
    case 9: draw_image(list, &pen, &(Image){5, 4, pixels}, points[0], choices & 64); break;
    default: draw_any_sprites(list, &pen, rng, number); break;
    }
}
