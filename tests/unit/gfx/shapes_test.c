/* What each command puts on the pixels. */
#include "base/maths.h"
#include "base/memory.h"
#include "platform.h"
#include "sheet.h"
#include "testing.h"

enum { WIDTH = 75, HEIGHT = 70, SAMPLES = 12, CORNERS = 9 };

static Sheet sheet;

static int fresh_easel(void **unused __attribute__((unused))) {
    sheet = sheet_create(WIDTH, HEIGHT, 1);
    return 0;
}

static int drop_easel(void **unused __attribute__((unused))) {
    sheet_destroy(&sheet);
    return 0;
}

typedef struct {
    Vec2 points[CORNERS], center;
    double radius, width;
} Figure;

static Figure random_figure(Rng *rng) {
    Figure figure = {.center = {rng_between(rng, 0, WIDTH), rng_between(rng, 0, HEIGHT)}};
    figure.radius = rng_between(rng, 3, 40);
    figure.width = rng_between(rng, 1, 7);
    double direction = rng_up_to(rng, 1) ? 1 : -1;
    for (int i = 0; i < CORNERS; i++) {
        Vec2 turn = exact_turn(direction * (i + rng_between(rng, 0.2, 0.8)) * TAU / CORNERS);
        figure.points[i] = vec2_add(figure.center, vec2_scale(turn, rng_between(rng, 8, 50)));
    }
    return figure;
}

static bool in_polygon(const Figure *figure, Vec2 at) {
    bool inside = false;
    for (int i = 0; i < CORNERS; i++) {
        Vec2 a = figure->points[i], b = figure->points[(i + 1) % CORNERS];
        if ((a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y)) inside = !inside;
    }
    return inside;
}

static bool on_outline(const Figure *figure, Vec2 at) {
    for (int i = 0; i < CORNERS; i++) {
        Vec2 from = vec2_sub(at, figure->points[i]),
             edge = vec2_sub(figure->points[(i + 1) % CORNERS], figure->points[i]);
        Vec2 off = vec2_sub(from, vec2_scale(edge, clamp(vec2_dot(from, edge) / vec2_dot(edge, edge), 0, 1)));
        if (4 * vec2_dot(off, off) < figure->width * figure->width) return true;
    }
    return false;
}

static bool in_disc(const Figure *figure, Vec2 at) {
    return vec2_length(vec2_sub(at, figure->center)) < figure->radius;
}

static bool on_circle(const Figure *figure, Vec2 at) {
    return fabs(vec2_length(vec2_sub(at, figure->center)) - figure->radius) < figure->width / 2;
}

static bool on_lower_arc(const Figure *figure, Vec2 at) {
    Vec2 off = vec2_sub(at, figure->center);
    return off.y > 0 ? on_circle(figure, at) : hypot(fabs(off.x) - figure->radius, off.y) < figure->width / 2;
}

static void assert_covers(const Figure *figure, bool (*inside)(const Figure *, Vec2), double tolerance) {
    sheet_render(&sheet);
    double area = 0, error = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int x = i % WIDTH, y = i / WIDTH, hits = 0;
        for (int row = 0; row < SAMPLES; row++)
            for (int column = 0; column < SAMPLES; column++)
                hits += inside(figure, (Vec2){x + (column + 0.5) / SAMPLES, y + (row + 0.5) / SAMPLES});
        double expected = (double)hits / (SAMPLES * SAMPLES), actual = level_at(&sheet, x, y, GREEN) / 255.0;
        area += expected;
        error += fabs(actual - expected);
        assert_near(actual, expected, tolerance);
    }
    assert_near(error, 0, 1 + area * 0.05);
    assert_near(total_light(&sheet), area, 1 + area * 0.015);
    sheet_clear(&sheet);
}

TEST(coverage_agrees_with_supersampling) {
    Rng rng = rng_seeded(1);
    for (int trial = 0; trial < 6; trial++) {
        Figure figure = random_figure(&rng);
        Pen pen = pen_of(COLOR_WHITE);
        pen.width = figure.width;
        draw_fill(sheet.list, &pen, figure.points, CORNERS);
        assert_covers(&figure, in_polygon, 0.05);
        draw_outline(sheet.list, &pen, figure.points, CORNERS);
        assert_covers(&figure, on_outline, 0.5); /* Two edges may share a pixel, in the crook of a corner. */
        draw_disc(sheet.list, &pen, figure.center, figure.radius);
        assert_covers(&figure, in_disc, 0.08);
        draw_circle(sheet.list, &pen, figure.center, figure.radius);
        assert_covers(&figure, on_circle, 0.12);
        draw_arc(sheet.list, &pen, figure.center, figure.radius, PI, 0);
        assert_covers(&figure, on_lower_arc, 0.15);
    }
}

TEST(a_giant_circle_has_its_edge_in_the_right_place) {
    for (int power = 4; power <= 12; power += 4) {
        Figure figure = {.center = {30, 40.25 + pow(10, power)}, .radius = pow(10, power), .width = 3};
        Pen pen = pen_of(COLOR_WHITE);
        pen.width = figure.width;
        draw_disc(sheet.list, &pen, figure.center, figure.radius);
        assert_covers(&figure, in_disc, 0.1);
        draw_circle(sheet.list, &pen, figure.center, figure.radius);
        assert_covers(&figure, on_circle, 0.1);
    }
}

TEST(a_line_from_far_away_crosses_where_it_should) {
    Pen pen = pen_of(COLOR_WHITE);
    pen.width = 2;
    draw_line(sheet.list, &pen, (Vec2){-1e15, 20}, (Vec2){1e15, 20});
    sheet_render(&sheet);
    assert_near(light_in(&sheet, (Rect){0, 19, WIDTH, 2}, GREEN), 2 * WIDTH, 0);
    assert_near(total_light(&sheet), 2 * WIDTH, 0);
    draw_fill(sheet.list, &pen, (Vec2[]){{-1e15, -1e15}, {1e15, -1e15}, {0, 1e15}}, 3);
    sheet_render(&sheet);
    assert_near(total_light(&sheet), WIDTH * HEIGHT, 0);
}

TEST(thin_lines_and_small_dots_keep_their_light_as_they_move) {
    for (int step = 0; step < 40; step++) {
        Pen pen = pen_of(COLOR_WHITE);
        pen.width = (double[]){0.4, 1, 1.5, 2.8}[step % 4];
        Vec2 at = {20 + step * 0.13, 29 + step * 0.11};
        sheet_clear(&sheet);
        draw_dots(sheet.list, &pen, &at, 1);
        sheet_render(&sheet);
        assert_near(total_light(&sheet), PI * pen.width * pen.width / 4, 0.04);
        sheet_clear(&sheet);
        draw_line(sheet.list, &pen, (Vec2){-9, at.y}, (Vec2){99, at.y});
        sheet_render(&sheet);
        assert_near(total_light(&sheet) / WIDTH, pen.width, 0.015);
    }
}

TEST(joins_and_crossings_are_as_bright_as_the_rest) {
    const Vec2 points[] = {{10, 10}, {65, 60}, {65, 10}, {10, 60}};
    const Color grey = 0x80c0c0c0;
    for (int variant = 0; variant < 4; variant++) {
        Pen pen = pen_of(grey);
        pen.width = 6;
        pen.blend = variant % 2 ? BLEND_ADD : BLEND_ALPHA;
        pen.colors = variant / 2 ? (Color[]){grey, grey, grey, grey} : pen.colors;
        sheet_clear(&sheet);
        draw_outline(sheet.list, &pen, points, 4);
        sheet_render(&sheet);
        for (int i = 0; i < WIDTH * HEIGHT; i++) assert_in_range(level_at(&sheet, i % WIDTH, i / WIDTH, RED), 0, 97);
        for (int i = 0; i < 4; i++) assert_near(level_at(&sheet, (int)points[i].x, (int)points[i].y, RED), 96, 1);
        assert_near(level_at(&sheet, 37, 35, RED), 96, 1);
    }
}

TEST(a_polygon_that_crosses_itself_is_filled_wherever_it_winds) {
    Vec2 star[5];
    for (int i = 0; i < 5; i++) star[i] = vec2_add((Vec2){37, 35}, vec2_scale(exact_turn(i * 2 * TAU / 5), 30));
    Pen pen = pen_of(0x80ffffff);
    draw_fill(sheet.list, &pen, star, 5);
    sheet_render(&sheet);
    assert_near(level_at(&sheet, 37, 35, RED), 128, 1);
    assert_near(level_at(&sheet, 52, 35, RED), 128, 1);
}

static void assert_color(Color actual, Color expected) {
    for (int shift = 0; shift < 32; shift += 8) assert_near(actual >> shift & 255, expected >> shift & 255, 1);
}

TEST(alpha_mixes_and_adding_saturates) {
    draw_list_backdrop(sheet.list)->background = 0xff2040c0;
    Pen pen = pen_of(0x80ff00ff);
    draw_box(sheet.list, &pen, (Rect){0, 0, 10, 10});
    pen.blend = BLEND_ADD;
    draw_box(sheet.list, &pen, (Rect){10, 0, 10, 10});
    sheet_render(&sheet);
    assert_color(pixel_at(&sheet, 9, 9), 0xff9020e0);
    assert_color(pixel_at(&sheet, 10, 9), 0xffa040ff);
    assert_int_equal(pixel_at(&sheet, 20, 9), 0xff2040c0);
}

TEST(colours_blend_along_lines_and_across_concave_fills) {
    const Vec2 notched[] = {{0, 0}, {64, 0}, {64, 50}, {32, 20}, {0, 50}};
    Pen pen = pen_of(COLOR_WHITE);
    pen.colors = (Color[]){0xff0000ff, 0xffff00ff, 0xffff00ff, 0xff8000ff, 0xff0000ff};
    pen.width = 4;
    draw_fill(sheet.list, &pen, notched, 5);
    draw_line(sheet.list, &pen, (Vec2){-64, 60}, (Vec2){64, 60});
    sheet_render(&sheet);
    for (int x = 0; x < 64; x++) {
        for (int y = 0; y < 20; y++) assert_near(level_at(&sheet, x, y, RED), (x + 0.5) * 255 / 64, 1.5);
        assert_near(level_at(&sheet, x, 60, RED), (x + 64.5) * 255 / 128, 1.5);
    }
    assert_int_equal(pixel_at(&sheet, 32, 40), COLOR_BLACK);
}

TEST(a_fill_shows_each_corner_in_its_own_colour) {
    const Color colors[] = {0xffff0000, 0xff00ff00, 0xff0000ff, COLOR_WHITE};
    Pen pen = pen_of(COLOR_WHITE);
    pen.colors = colors;
    draw_fill(sheet.list, &pen, (Vec2[]){{0, 0}, {70, 0}, {70, 70}, {0, 70}}, 4);
    sheet_render(&sheet);
    for (int i = 0; i < 4; i++)
        for (int channel = BLUE; channel <= RED; channel++)
            assert_near(level_at(&sheet, i % 3 ? 69 : 0, i / 2 * 69, channel), colors[i] >> 8 * channel & 255, 8);
    assert_near(level_at(&sheet, 35, 35, RED), 128, 4);
}

static uint32_t quarters[] = {0xffff0000, 0xff00ff00, 0xff0000ff, 0};
static const Image QUARTERS = {2, 2, quarters};

TEST(images_are_placed_turned_and_tinted) {
    draw_list_backdrop(sheet.list)->background = 0xff101010;
    Pen pen = pen_of(COLOR_WHITE);
    draw_image(sheet.list, &pen, &QUARTERS, (Vec2){1, 1}, true);
    pen = pen_of(0xffff80ff);
    pen.transform = (Transform){{40, 32}, .axis = {0, 10}};
    draw_image(sheet.list, &pen, &QUARTERS, (Vec2){0, 0}, false);
    sheet_render(&sheet);
    for (int i = 0; i < 4; i++) assert_int_equal(pixel_at(&sheet, i % 2, i / 2), i < 3 ? quarters[i] : 0xff101010);
    assert_color(pixel_at(&sheet, 40, 31), 0xffff0000);
    assert_color(pixel_at(&sheet, 49, 41), 0xff008000);
    assert_color(pixel_at(&sheet, 39, 31), 0xff0000ff);
    assert_color(pixel_at(&sheet, 39, 32), 0xff101010);
    assert_color(pixel_at(&sheet, 50, 41), 0xff101010);
    draw_image(sheet.list, &pen, &QUARTERS, (Vec2){0, 0}, true);
    sheet_render(&sheet);
    assert_in_range(level_at(&sheet, 40, 26, BLUE), 100, 128);
}

TEST(a_shrunken_image_is_averaged) {
    static uint32_t stripes[96 * 96];
    for (size_t i = 0; i < COUNT_OF(stripes); i++) stripes[i] = i % 4 ? COLOR_BLACK : COLOR_WHITE;
    Pen pen = pen_of(COLOR_WHITE);
    pen.transform = (Transform){{30, 30}, .axis = {0.25, 0}};
    draw_image(sheet.list, &pen, &(Image){96, 96, stripes}, (Vec2){0, 0}, true);
    sheet_render(&sheet);
    assert_near(level_at(&sheet, 30, 30, RED), 64, 2);
}

static void show_sprite(SpriteShape shape, float size) {
    const float x = 40.5F, y = 32.5F, vx = 20, vy = 0;
    Pen pen = pen_of(0xffff0000);
    pen.width = 2;
    sheet_clear(&sheet);
    draw_sprites(sheet.list, &pen, &(SpriteBatch){shape, 1, &x, &y, &vx, &vy, &size, &(Color){0xff00ff00}});
    sheet_render(&sheet);
}

TEST(each_kind_of_sprite_has_its_shape) {
    show_sprite(SPRITE_DOT, 20);
    assert_near(total_light(&sheet), PI * 100, 2);
    show_sprite(SPRITE_RING, 40);
    assert_near(total_light(&sheet), PI * 40 * 2, 2);
    assert_int_equal(pixel_at(&sheet, 40, 32), COLOR_BLACK);
    show_sprite(SPRITE_PUFF, 40);
    for (int x = 40; x < 58; x++) assert_true(level_at(&sheet, x, 32, GREEN) > level_at(&sheet, x + 1, 32, GREEN));
    show_sprite(SPRITE_STREAK, 2);
    assert_int_equal(pixel_at(&sheet, 40, 32), 0xff00ff00);
    assert_in_range(level_at(&sheet, 22, 32, GREEN), 20, 128);
    assert_int_equal(pixel_at(&sheet, 43, 32), COLOR_BLACK);
}

static Vec2 measured(const char *text, Font font) {
    return text_measure(text, strlen(text), (TextStyle){.size = 10, font, ALIGN_LEFT});
}

static uint64_t show_text(const char *text, double x, TextStyle style) {
    Pen pen = pen_of(COLOR_WHITE);
    pen.width = 0;
    sheet_clear(&sheet);
    draw_text(sheet.list, &pen, text, strlen(text), (Vec2){x, 20}, style);
    sheet_render(&sheet);
    return picture_hash(&sheet);
}

TEST(text_is_measured_by_lines_and_cells) {
    assert_near(measured("", FONT_STROKE).x, 0, 0);
    assert_near(measured("a\nlonger\nb", FONT_STROKE).x, measured("longer", FONT_STROKE).x, 0);
    assert_near(measured("a\nlonger\nb", FONT_STROKE).y, 10 + 20 * TEXT_LINE_HEIGHT, 1e-9);
    for (char digit[] = "1"; *digit <= '9'; ++*digit)
        assert_near(measured(digit, FONT_STROKE).x, measured("0", FONT_STROKE).x, 0);
    assert_near(measured("ab\tc", FONT_MONO).x, 50 * TEXT_MONO_ADVANCE, 1e-9);
    assert_near(measured("日e\xcc\x81\x1b\xff", FONT_MONO).x, 50 * TEXT_MONO_ADVANCE, 1e-9);
}

TEST(with_no_font_installed_every_character_still_looks_its_own) {
    set_variable("RUBBLE_FONT", "no such font");
    const char *const extras[] = {"←", "↑", "→", "↓", "×", "·", "°", "…", "\x1b"};
    uint64_t seen[128];
    for (Font font = FONT_STROKE; font <= FONT_MONO; font++) {
        for (int i = 0; i < 95 + (int)COUNT_OF(extras); i++) {
            seen[i] = show_text(i < 95 ? (char[]){(char)(' ' + i), 0} : extras[i - 95], 20,
                                (TextStyle){.size = 24, font, ALIGN_LEFT});
            for (int other = 0; other < i; other++) assert_int_not_equal(seen[i], seen[other]);
        }
    }
    TextStyle style = {.size = 24};
    assert_int_equal(show_text("\xff", 20, style), show_text("\x1b", 20, style));
    set_variable("RUBBLE_FONT", NULL);
}

TEST(text_stays_inside_its_measure_and_is_aligned) {
    for (Font font = FONT_STROKE; font <= FONT_MONO; font++) {
        double width = 1.2 * measured("HEH", font).x;
        for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
            show_text("HEH", 37, (TextStyle){.size = 12, font, align});
            double left = 37 - width * align / 2;
            assert_near(light_in(&sheet, (Rect){floor(left), 19, width + 1, 14}, GREEN), total_light(&sheet), 0);
            assert_true(light_in(&sheet, (Rect){floor(left), 20, 4, 2}, GREEN) > 1);
            assert_true(light_in(&sheet, (Rect){floor(left + width) - 4, 30, 5, 2}, GREEN) > 1);
        }
    }
}

TEST(a_character_that_the_stroke_font_lacks_comes_from_the_mono_one) {
    uint64_t mono = show_text("ж", 20, (TextStyle){.size = 20, .font = FONT_MONO});
    assert_int_equal(show_text("ж", 20, (TextStyle){.size = 20}), mono);
    assert_int_not_equal(show_text("ф", 20, (TextStyle){.size = 20}), mono);
}

TEST(text_is_the_same_after_the_glyph_cache_has_overflowed) {
    TextStyle style = {.size = 20, .font = FONT_MONO};
    uint64_t before = show_text("ab", 5, style);
    for (int size = 40; size < 116; size++) {
        for (char text[] = "@"; *text < 'H'; ++*text) {
            show_text(text, 0, (TextStyle){.size = size, .font = FONT_MONO});
            assert_true(total_light(&sheet) > 20);
        }
    }
    assert_int_equal(show_text("ab", 5, style), before);
}

#define ON_EASEL(name) cmocka_unit_test_setup_teardown(name, fresh_easel, drop_easel)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EASEL(coverage_agrees_with_supersampling),
        ON_EASEL(a_giant_circle_has_its_edge_in_the_right_place),
        ON_EASEL(a_line_from_far_away_crosses_where_it_should),
        ON_EASEL(thin_lines_and_small_dots_keep_their_light_as_they_move),
        ON_EASEL(joins_and_crossings_are_as_bright_as_the_rest),
        ON_EASEL(a_polygon_that_crosses_itself_is_filled_wherever_it_winds),
        ON_EASEL(alpha_mixes_and_adding_saturates),
        ON_EASEL(colours_blend_along_lines_and_across_concave_fills),
        ON_EASEL(a_fill_shows_each_corner_in_its_own_colour),
        ON_EASEL(images_are_placed_turned_and_tinted),
        ON_EASEL(a_shrunken_image_is_averaged),
        ON_EASEL(each_kind_of_sprite_has_its_shape),
        ON_EASEL(text_is_measured_by_lines_and_cells),
        ON_EASEL(with_no_font_installed_every_character_still_looks_its_own),
        ON_EASEL(text_stays_inside_its_measure_and_is_aligned),
        ON_EASEL(a_character_that_the_stroke_font_lacks_comes_from_the_mono_one),
        ON_EASEL(text_is_the_same_after_the_glyph_cache_has_overflowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
