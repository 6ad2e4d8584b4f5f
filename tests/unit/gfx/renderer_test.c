/* Whole frames: wrapping, layers, views, glow, reduced flashing and limits. */
#include <SDL_image.h>
#include <limits.h>

#include "base/simd.h"
#include "home.h"
#include "sheet.h"

static void box(DrawList *list, Color color, int layer, Rect rect) {
    Pen pen = pen_of(color);
    pen.layer = layer;
    draw_box(list, &pen, rect);
}

static void draw_one_of_each(Sheet *sheet, Vec2 at, bool wrap) {
    static uint32_t pixels[] = {COLOR_WHITE, 0xff00ff00, 0xffff0000, 0xff0000ff};
    static float x, y;
    const Vec2 points[] = {{-14, -9}, {12, -13}, {3, 0}, {9, 15}};
    Pen pen = pen_of(0x60ffffff);
    pen.transform = transform_at(at);
    pen.wrap = wrap;
    x = (float)at.x, y = (float)at.y;
    sheet_clear(sheet)->wraps = true;
    draw_outline(sheet->list, &pen, points, 4);
    draw_fill(sheet->list, &pen, points, 4);
    draw_dots(sheet->list, &pen, points, 4);
    draw_circle(sheet->list, &pen, (Vec2){0, 0}, 18);
    draw_arc(sheet->list, &pen, (Vec2){0, 0}, 21, 1, 5);
    draw_text(sheet->list, &pen, "Wé", 3, (Vec2){0, -5}, (TextStyle){.size = 10, FONT_STROKE, ALIGN_CENTER});
    draw_image(sheet->list, &pen, &(Image){2, 2, pixels}, (Vec2){0, 0}, true);
    draw_sprites(sheet->list, &pen, &(SpriteBatch){SPRITE_PUFF, 1, &x, &y, .size = &(float){30}});
    sheet_render(sheet);
}

TEST(what_crosses_an_edge_or_corner_shows_on_every_side) {
    enum { WIDTH = 90, HEIGHT = 70 };
    Sheet middle = sheet_create(WIDTH, HEIGHT, 1), moved = sheet_create(WIDTH, HEIGHT, 1);
    draw_one_of_each(&middle, (Vec2){45, 35}, true);
    const int moves[][2] = {{45, 0}, {0, 35}, {45, 35}, {-42, -33}, {-47, 31}, {45 + 3 * WIDTH, -35 - HEIGHT}};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        draw_one_of_each(&moved, (Vec2){45 + moves[i][0], 35 + moves[i][1]}, true);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                assert_near(
                    level_at(&moved, (x + moves[i][0] + WIDTH) % WIDTH, (y + moves[i][1] + 2 * HEIGHT) % HEIGHT, GREEN),
                    level_at(&middle, x, y, GREEN), 2);
    }
    draw_one_of_each(&moved, (Vec2){0, 0}, false);
    assert_near(total_light(&moved), light_in(&moved, (Rect){0, 0, 25, 25}, GREEN), 0);
    sheet_destroy(&middle);
    sheet_destroy(&moved);
}

TEST(nothing_is_drawn_outside_a_clip_or_the_field) {
    Sheet sheet = sheet_create(120, 100, 1);
    Pen pen = pen_of(COLOR_WHITE);
    pen.clip = &(Rect){10, 30, 21, 5};
    pen.width = 500;
    draw_line(sheet.list, &pen, (Vec2){0, 0}, (Vec2){1, 1});
    sheet_render(&sheet);
    assert_near(total_light(&sheet), 21 * 5, 0);
    assert_near(light_in(&sheet, *pen.clip, GREEN), 21 * 5, 0);

    Rng rng = rng_seeded(2);
    *sheet_clear(&sheet) = (Backdrop){{100, 100}, true, 0xff008000, {3, 3}, .flash = 0x20ffffff};
    for (int i = 0; i < 200; i++) draw_anything(sheet.list, &rng, tame_number);
    sheet.frame.game.viewport = (Rect){13, 5, 50, 90};
    sheet.frame.glow = 1;
    sheet_render(&sheet);
    assert_true(total_light(&sheet) > 500);
    assert_near(light_in(&sheet, (Rect){13, 25, 50, 50}, GREEN), total_light(&sheet), 0);
    sheet_destroy(&sheet);
}

TEST(layers_are_drawn_in_order_and_ties_as_given) {
    Sheet sheet = sheet_create(8, 1, 1);
    const int layers[] = {INT_MIN, -70000, -1, 0, 0, 256, 70000, INT_MAX}, given[] = {7, 3, 5, 0, 4, 6, 2, 1};
    for (int i = 0; i < 8; i++) box(sheet.list, COLOR_BLACK + given[i], layers[given[i]], (Rect){given[i], 0, 8, 1});
    sheet_render(&sheet);
    for (int x = 0; x < 8; x++) assert_int_equal(pixel_at(&sheet, x, 0), COLOR_BLACK + x);
    sheet_destroy(&sheet);
}

TEST(the_hud_is_still_above_the_flash_and_can_be_hidden) {
    Sheet sheet = sheet_create(20, 4, 1);
    *sheet_clear(&sheet) = (Backdrop){{20, 4}, .shake = {4, 0}, .flash = 0x80ff0000};
    box(sheet.list, 0xff00ff00, LAYER_HUD - 1, (Rect){0, 0, 1, 1});
    box(sheet.list, 0xff0000ff, LAYER_HUD, (Rect){10, 0, 1, 1});
    sheet.frame.shake = 0.5;
    sheet_render(&sheet);
    assert_near(level_at(&sheet, 2, 0, GREEN), 127, 1);
    assert_near(level_at(&sheet, 2, 0, RED), 128, 1);
    assert_int_equal(pixel_at(&sheet, 10, 0), 0xff0000ff);
    sheet.frame.game.hide_hud = true;
    sheet_render(&sheet);
    assert_int_equal(level_at(&sheet, 10, 0, BLUE), 0);
    sheet_destroy(&sheet);
}

TEST(menus_glow_over_the_game_and_tools_are_crisp_over_both) {
    Sheet sheet = sheet_create(200, 200, 1);
    DrawList *menus = draw_list_create(), *tools = draw_list_create();
    draw_list_backdrop(menus)->size = draw_list_backdrop(tools)->size = (Vec2){200, 200};
    box(sheet.list, 0xffff0000, LAYER_HUD, (Rect){0, 0, 200, 200});
    box(menus, 0xff00ff00, 0, (Rect){50, 0, 2, 200});
    box(tools, 0xff0000ff, 0, (Rect){0, 50, 200, 2});
    sheet.frame = (Frame){.game.list = sheet.list, .menus.list = menus, .tools.list = tools, .glow = 1};
    sheet_render(&sheet);
    assert_int_equal(level_at(&sheet, 50, 100, GREEN), 255);
    assert_true(level_at(&sheet, 54, 100, GREEN) > 10);
    assert_int_equal(pixel_at(&sheet, 50, 50), 0xff0000ff);
    assert_int_equal(level_at(&sheet, 150, 52, BLUE), 0);
    draw_list_destroy(menus);
    draw_list_destroy(tools);
    sheet_destroy(&sheet);
}

static void show_upright_line(Sheet *sheet, double x, double glow) {
    Pen pen = pen_of(COLOR_WHITE);
    sheet_clear(sheet)->size = (Vec2){720, 720};
    draw_line(sheet->list, &pen, (Vec2){x, 0}, (Vec2){x, 720});
    sheet->frame.glow = glow;
    sheet_render(sheet);
}

/* The mean level in a strip beside the middle of that line, in field units. */
static double halo(const Sheet *sheet, double from, double to) {
    double scale = sheet->surface.width / 720.0;
    Rect strip = {from * scale, 320 * scale, (to - from) * scale, 80 * scale};
    return 255 * light_in(sheet, strip, GREEN) / (strip.width * strip.height);
}

TEST(glow_follows_a_moving_line_without_shimmer) {
    Sheet sheet = sheet_create(720, 720, 1);
    show_upright_line(&sheet, 360, 0.6);
    double near = halo(&sheet, 362, 368), far = halo(&sheet, 380, 400);
    assert_true(near > 2 * far && far > 1);
    for (int step = 1; step < 4; step++) {
        show_upright_line(&sheet, 360 + step, 0.6);
        assert_near(halo(&sheet, 362 + step, 368 + step), near, near * 0.06);
        assert_near(halo(&sheet, 352 + step, 358 + step), near, near * 0.06);
    }
    show_upright_line(&sheet, 360, 0.3);
    assert_near(halo(&sheet, 362, 368), near / 2, near * 0.1);
    show_upright_line(&sheet, 360, 0);
    assert_near(halo(&sheet, 362, 368), 0, 0);
    sheet_destroy(&sheet);
}

TEST(glow_looks_the_same_at_any_resolution) {
    double near[3], far[3];
    for (int i = 0; i < 3; i++) {
        Sheet sheet = sheet_create(720 + 360 * i, 720 + 360 * i, 2);
        show_upright_line(&sheet, 360, 0.6);
        near[i] = halo(&sheet, 362, 368);
        far[i] = halo(&sheet, 380, 400);
        assert_near(near[i], near[0], near[0] * 0.1);
        assert_near(far[i], far[0], far[0] * 0.15);
        sheet_destroy(&sheet);
    }
}

TEST(glow_does_not_wash_out_fills_images_or_the_background) {
    Sheet sheet = sheet_create(360, 360, 1);
    draw_list_backdrop(sheet.list)->background = 0xff404040;
    box(sheet.list, 0xff808080, 0, (Rect){20, 20, 100, 100});
    Pen pen = pen_of(COLOR_WHITE);
    pen.transform = (Transform){{280, 280}, .axis = {100, 0}};
    draw_image(sheet.list, &pen, &(Image){1, 1, &(uint32_t){0xff808080}}, (Vec2){0, 0}, true);
    sheet.frame.glow = 1;
    sheet_render(&sheet);
    assert_in_range(level_at(&sheet, 70, 70, GREEN), 0x80, 0x88);
    assert_int_equal(pixel_at(&sheet, 280, 280), 0xff808080);
    assert_int_equal(pixel_at(&sheet, 330, 30), 0xff404040);
    sheet_destroy(&sheet);
}

static void draw_strobe(Sheet *sheet, int way, bool lit) {
    Backdrop *backdrop = sheet_clear(sheet);
    if (way == 0 && lit) backdrop->flash = COLOR_WHITE;
    if (way == 1) backdrop->background = lit ? 0xffff0000 : 0xff0000ff;
    if (way == 2 && lit) box(sheet->list, COLOR_WHITE, LAYER_HUD, (Rect){0, 0, 256, 144});
    if (way == 3) box(sheet->list, COLOR_WHITE, 0, (Rect){lit ? 0 : 129, 0, 127, 144});
    for (int y = 0; way == 4 && lit && y < 144; y += 2) box(sheet->list, COLOR_WHITE, 0, (Rect){0, y, 256, 1});
}

TEST(reduced_flashing_holds_however_the_flash_is_drawn) {
    const Rect part = {20, 40, 86, 48};
    for (int way = 0; way < 5; way++) {
        Sheet sheet = sheet_create(256, 144, 1);
        sheet.frame.reduce_flashing = true;
        sheet.frame.glow = 0.6;
        double before = 0;
        for (int frame = 0; frame < 24; frame++) {
            draw_strobe(&sheet, way, frame < 8 ? frame % 2 : frame < 20);
            FrameReport report = sheet_render(&sheet);
            double level = 255 * light_in(&sheet, part, RED) / (part.width * part.height);
            if (frame > 0) assert_near(level, before, 8);
            if (frame == 1) assert_true(report.settling);
            before = level;
        }
        assert_true(before > 10);
        sheet_destroy(&sheet);
    }
}

TEST(reduced_flashing_leaves_small_things_crisp_and_settles) {
    Sheet sheet = sheet_create(256, 144, 1);
    sheet.frame.reduce_flashing = true;
    for (int frame = 0; frame < 60; frame++) {
        sheet_clear(&sheet)->background = frame < 10 ? COLOR_BLACK : 0xff606060;
        box(sheet.list, COLOR_WHITE, 0, (Rect){4 * frame + 4, 50, 2, 2});
        assert_true(!sheet_render(&sheet).settling || (frame >= 10 && frame < 50));
        int around = level_at(&sheet, 200, 100, GREEN);
        assert_near(level_at(&sheet, 4 * frame + 3, 50, GREEN), around, 24);
        assert_near(level_at(&sheet, 4 * frame, 50, GREEN), around, 24);
        assert_true(level_at(&sheet, 4 * frame + 4, 50, GREEN) > (frame < 10 ? 254 : around + 30));
    }
    assert_int_equal(pixel_at(&sheet, 0, 0), 0xff606060);
    sheet_destroy(&sheet);
}

static uint64_t random_frames(uint64_t seed, SimdLevel level, int threads, Chooser *number) {
    Rng rng = rng_seeded(seed);
    int width = 1 + (int)rng_up_to(&rng, 130), height = 1 + (int)rng_up_to(&rng, 130);
    Sheet sheet = sheet_create(width, height, threads);
    sheet.frame.glow = seed % 2 ? 0.8 : 0;
    sheet.frame.reduce_flashing = seed % 3 == 0;
    simd_limit(level);
    uint64_t hash = 0;
    for (int frame = 0; frame < 8; frame++) {
        Backdrop *backdrop = sheet_clear(&sheet);
        backdrop->wraps = frame % 2;
        backdrop->shake.x = frame % 3 ? 0 : number(&rng);
        if (frame == 7) backdrop->size.x = number(&rng);
        for (int i = 0; i < 25; i++) draw_anything(sheet.list, &rng, number);
        sheet_render(&sheet);
        for (int i = 0; i < width * height; i++) assert_true(sheet.surface.pixels[i] >= COLOR_BLACK);
        hash = mix_bits(hash) ^ picture_hash(&sheet);
    }
    sheet_destroy(&sheet);
    return hash;
}

TEST(pixels_are_the_same_for_any_vector_width_and_thread_count_even_from_wild_numbers) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        Chooser *number = seed % 4 ? wild_number : tame_number;
        assert_int_equal(random_frames(seed, SIMD_PORTABLE, 1, number), random_frames(seed, SIMD_AVX2, 3, number));
    }
}

TEST(padding_between_rows_is_left_alone) {
    Sheet sheet = sheet_create(50, 40, 2);
    Rng rng = rng_seeded(3);
    for (int i = 0; i < 100; i++) draw_anything(sheet.list, &rng, tame_number);
    sheet.frame.glow = 1;
    renderer_draw(sheet.renderer, &sheet.frame, (Surface){sheet.surface.pixels, 43, 40, sheet.surface.pitch});
    for (int y = 0; y < 40; y++)
        for (int x = 0; x < 50; x++) assert_int_equal(pixel_at(&sheet, x, y) == 0, x >= 43);
    sheet_destroy(&sheet);
}

TEST(a_steady_frame_allocates_nothing) {
    Sheet sheet = sheet_create(100, 100, 2);
    sheet.frame.glow = 0.6;
    sheet.frame.reduce_flashing = true;
    size_t before = 0;
    for (int frame = 0; frame < 4; frame++) {
        Rng rng = rng_seeded(4);
        sheet_clear(&sheet)->wraps = true;
        for (int i = 0; i < 100; i++) draw_anything(sheet.list, &rng, tame_number);
        sheet_render(&sheet);
        if (frame > 0) assert_int_equal(mem_allocation_count(), before);
        before = mem_allocation_count();
    }
    sheet_destroy(&sheet);
}

TEST(a_list_says_when_it_is_full) {
    DrawList *list = draw_list_create();
    Pen pen = pen_of(COLOR_WHITE);
    static const Vec2 POINTS[1024];
    for (size_t count = 1; count <= 1024; count *= 1024) {
        size_t room = MIN_OF(DRAW_MAX_COMMANDS, DRAW_MAX_POINTS / count);
        draw_list_clear(list);
        for (size_t i = 0; i < room; i++) draw_outline_borrowed(list, &pen, POINTS, count);
        assert_false(draw_list_full(list));
        draw_outline_borrowed(list, &pen, POINTS, count);
        assert_true(draw_list_full(list));
        assert_int_equal(draw_list_count(list), room);
    }
    draw_list_destroy(list);
}

TEST(too_much_paint_is_left_out_but_the_hud_still_shows) {
    Sheet sheet = sheet_create(400, 400, 2);
    Pen pen = pen_of(0x01ffffff);
    pen.width = 1e6;
    static const Vec2 POINTS[10000];
    draw_path(sheet.list, &pen, POINTS, COUNT_OF(POINTS));
    box(sheet.list, 0xff00ff00, LAYER_HUD, (Rect){0, 0, 5, 5});
    assert_true(sheet_render(&sheet).overloaded);
    assert_int_equal(pixel_at(&sheet, 2, 2), 0xff00ff00);
    sheet_clear(&sheet);
    assert_false(sheet_render(&sheet).overloaded);
    sheet_destroy(&sheet);
}

TEST(a_saved_png_holds_the_pixels) {
    Sheet sheet = sheet_create(5, 3, 1);
    box(sheet.list, 0xff123456, 0, (Rect){4, 2, 1, 1});
    sheet_render(&sheet);
    const char *path = "shot.png";
    Error error;
    assert_true(surface_save_png(sheet.surface, path, &error));
    SDL_Surface *loaded = IMG_Load(path), *converted = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    assert_memory_equal(converted->pixels, sheet.surface.pixels, 5 * 3 * sizeof(Color));
    assert_false(surface_save_png(sheet.surface, "shot.png/below.png", &error));
    assert_contains(error.text, "shot.png/below.png");
    SDL_FreeSurface(loaded);
    SDL_FreeSurface(converted);
    sheet_destroy(&sheet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_crosses_an_edge_or_corner_shows_on_every_side),
        cmocka_unit_test(nothing_is_drawn_outside_a_clip_or_the_field),
        cmocka_unit_test(layers_are_drawn_in_order_and_ties_as_given),
        cmocka_unit_test(the_hud_is_still_above_the_flash_and_can_be_hidden),
        cmocka_unit_test(menus_glow_over_the_game_and_tools_are_crisp_over_both),
        cmocka_unit_test(glow_follows_a_moving_line_without_shimmer),
        cmocka_unit_test(glow_looks_the_same_at_any_resolution),
        cmocka_unit_test(glow_does_not_wash_out_fills_images_or_the_background),
        cmocka_unit_test(reduced_flashing_holds_however_the_flash_is_drawn),
        cmocka_unit_test(reduced_flashing_leaves_small_things_crisp_and_settles),
        cmocka_unit_test(pixels_are_the_same_for_any_vector_width_and_thread_count_even_from_wild_numbers),
        cmocka_unit_test(padding_between_rows_is_left_alone),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(a_list_says_when_it_is_full),
        cmocka_unit_test(too_much_paint_is_left_out_but_the_hud_still_shows),
        HOME_TEST(a_saved_png_holds_the_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
