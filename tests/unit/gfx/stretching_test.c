/* Transforms that stretch, shear or mirror. */
#include "testing.h"

#include "base/maths.h"
#include "sheet.h"

enum { SIDE = 80, EDGES = 720 };

static Vec2 any_point(Rng *rng, double reach) {
    double x = rng_between(rng, -reach, reach);
    return (Vec2){x, rng_between(rng, -reach, reach)};
}

static Transform any_transform(Rng *rng) {
    Vec2 across = any_point(rng, 2), down = any_point(rng, 2);
    return transform_with_axes(vec2_add((Vec2){SIDE / 2.0, SIDE / 2.0}, any_point(rng, 20)), across, down);
}

static int largest_difference(Sheet *a, Sheet *b) {
    sheet_render(a);
    sheet_render(b);
    int most = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        most = MAX_OF(most, abs(level_at(a, i % SIDE, i / SIDE, GREEN) - level_at(b, i % SIDE, i / SIDE, GREEN)));
    return most;
}

TEST(nested_transforms_act_as_one_after_the_other_and_even_ones_stay_even) {
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 1000; round++) {
        Transform outer = any_transform(&rng), inner = any_transform(&rng);
        Vec2 point = any_point(&rng, 50), expected = transform_apply(outer, transform_apply(inner, point));
        assert_near(vec2_length(vec2_sub(transform_apply(transform_within(outer, inner), point), expected)), 0, 1e-10);
        outer.skew = inner.skew = (Vec2){0, 0};
        assert_false(transform_is_skewed(transform_within(outer, inner)));
    }
}

TEST(circles_and_arcs_become_ellipses_whose_lines_keep_their_width) {
    Sheet drawn = sheet_create(SIDE, SIDE, 1), by_hand = sheet_create(SIDE, SIDE, 1);
    Rng rng = rng_seeded(2);
    for (int round = 0; round < 90; round++) {
        Pen plain = pen_of(COLOR_WHITE), pen = plain;
        pen.transform = any_transform(&rng);
        double from = rng_between(&rng, 0, TAU), sweep = round % 3 ? TAU : rng_between(&rng, 1, 5);
        Vec2 points[EDGES + 1];
        for (int i = 0; i <= EDGES; i++)
            points[i] = transform_apply(pen.transform, vec2_scale(exact_turn(from + sweep * i / EDGES), 15));
        sheet_clear(&drawn);
        sheet_clear(&by_hand);
        if (round % 3 == 1) draw_disc(drawn.list, &pen, (Vec2){0, 0}, 15);
        else draw_arc(drawn.list, &pen, (Vec2){0, 0}, 15, from, from + sweep);
        (round % 3 == 1 ? draw_fill : draw_path)(by_hand.list, &plain, points, EDGES + 1);
        assert_in_range(largest_difference(&drawn, &by_hand), 0, 16);
        assert_true(total_light(&drawn) > 0);
    }
    sheet_destroy(&drawn);
    sheet_destroy(&by_hand);
}

TEST(an_image_covers_its_parallelogram) {
    static uint32_t pixels[8 * 8];
    memset(pixels, 0xff, sizeof pixels);
    Sheet sheet = sheet_create(SIDE, SIDE, 1);
    Rng rng = rng_seeded(3);
    for (int round = 0; round < 100; round++) {
        Pen pen = pen_of(COLOR_WHITE);
        pen.transform = any_transform(&rng);
        double area = 64 * fabs(vec2_cross(pen.transform.axis, transform_down(pen.transform)));
        sheet_clear(&sheet);
        draw_image(sheet.list, &pen, &(Image){8, 8, pixels}, (Vec2){0, 0}, round % 2);
        sheet_render(&sheet);
        assert_near(total_light(&sheet), area, 2 + area / 50);
    }
    sheet_destroy(&sheet);
}

static void draw_sample(Sheet *sheet, int kind, double scale_x) {
    static uint32_t pixels[3 * 2] = {0xff00ff00, 0, 0xff004000, 0xff008000, 0xff00ff00, 0};
    Pen pen = pen_of(COLOR_WHITE);
    pen.transform = transform_with_axes((Vec2){SIDE / 2.0, 20}, (Vec2){scale_x, 0}, (Vec2){0, 2});
    sheet_clear(sheet);
    if (kind < 2) draw_image(sheet->list, &pen, &(Image){3, 2, pixels}, (Vec2){3, 3}, kind);
    else draw_text(sheet->list, &pen, "Rg", 2, (Vec2){0, 0}, (TextStyle){5, .font = kind % 2});
    sheet_render(sheet);
}

TEST(mirrored_images_and_text_are_mirror_images) {
    Sheet plain = sheet_create(SIDE, SIDE, 1), mirrored = sheet_create(SIDE, SIDE, 1);
    for (int kind = 0; kind < 4; kind++) {
        draw_sample(&plain, kind, 4);
        draw_sample(&mirrored, kind, -4);
        assert_true(total_light(&plain) > 10);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                assert_near(level_at(&mirrored, SIDE - 1 - x, y, GREEN), level_at(&plain, x, y, GREEN), 3);
    }
    sheet_destroy(&plain);
    sheet_destroy(&mirrored);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nested_transforms_act_as_one_after_the_other_and_even_ones_stay_even),
        cmocka_unit_test(circles_and_arcs_become_ellipses_whose_lines_keep_their_width),
        cmocka_unit_test(an_image_covers_its_parallelogram),
        cmocka_unit_test(mirrored_images_and_text_are_mirror_images),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
