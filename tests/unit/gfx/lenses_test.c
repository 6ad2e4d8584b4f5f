/* Pictures through lenses, against the same things placed by hand. */
#include "testing.h"

#include "base/bytes.h"
#include "base/maths.h"
#include "os/files.h"
#include "sheet.h"

enum { WIDTH = 120, HEIGHT = 90, POINTS = 4, THING_KINDS = 15, MOST_COPIES = 49 };
static const Rect VIEW = {0, 0, WIDTH, HEIGHT};
static const Color ALL_RED = 0xffff0000, ALL_GREEN = 0xff00ff00, ALL_BLUE = 0xff0000ff;

static Sheet seen, by_hand;
static Bytes font_file;
static Typeface *typeface;

static int set_up(void **unused __attribute__((unused))) {
    Error error;
    seen = sheet_create(WIDTH, HEIGHT, 1);
    by_hand = sheet_create(WIDTH, HEIGHT, 1);
    if (file_read(in_tests("monkey/thing.ttf"), 1 << 16, &font_file, &error))
        typeface = typeface_open(font_file.items, font_file.count, &error);
    return !typeface;
}

static int tear_down(void **unused __attribute__((unused))) {
    sheet_destroy(&seen);
    sheet_destroy(&by_hand);
    typeface_close(typeface);
    ARRAY_FREE(font_file);
    return 0;
}

static Lens lens_at(Vec2 center, double zoom, double angle) {
    return (Lens){VIEW, center, zoom, exact_turn(angle), -1000, 1000, .is_played = true};
}

/* Clears both sheets. A field of no size does not wrap. */
static Backdrop *look_through(Lens lens, Vec2 field) {
    sheet_clear(&by_hand);
    Backdrop *backdrop = sheet_clear(&seen);
    backdrop->lenses[backdrop->lens_count++] = lens;
    backdrop->field_size = field;
    backdrop->wraps = field.x > 0;
    return backdrop;
}

/* From the field to the view, for the copy that lies `shift` away. */
static Transform transform_for(const Lens *lens, Vec2 shift) {
    Transform about_middle = {lens_middle(lens), .axis = {lens->turn.x * lens->zoom, -lens->turn.y * lens->zoom}};
    return transform_within(about_middle, transform_at(vec2_sub(shift, lens->center)));
}

static Vec2 point_within(Rng *rng, double reach) {
    double x = rng_between(rng, -reach, reach);
    return (Vec2){x, rng_between(rng, -reach, reach)};
}

static void draw_particles(DrawList *list, const Pen *pen, SpriteShape shape, const Vec2 *points, double zoom) {
    static float batches[2 * MOST_COPIES][5][POINTS]; /* Borrowed by the lists. */
    static size_t used;
    float(*numbers)[POINTS] = batches[used++ % COUNT_OF(batches)];
    for (int i = 0; i < POINTS; i++) {
        Vec2 at = transform_apply(pen->transform, points[i]),
             step = transform_step(pen->transform, points[POINTS - 1 - i]);
        const double values[] = {at.x, at.y, step.x, step.y, (3 + i) * zoom};
        for (size_t n = 0; n < COUNT_OF(values); n++) numbers[n][i] = (float)values[n];
    }
    draw_sprites(list, pen,
                 &(SpriteBatch){shape, POINTS, numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], NULL});
}

/* The same seed gives the same thing. It adds its light, so that the order of overlapping copies does not matter. */
static void draw_thing(DrawList *list, uint64_t seed, Vec2 place, Transform outer) {
    static uint32_t pixels[3 * 2] = {0xffff0000, 0x80008000, 0xff2040ff, 0xffffffff, 0, 0xff00ff00};
    Rng rng = rng_seeded(seed);
    Vec2 points[POINTS];
    for (int i = 0; i < POINTS; i++) points[i] = point_within(&rng, 14);
    Transform own = {place, .axis = exact_turn(seed / THING_KINDS % 2 ? rng_between(&rng, 0, TAU) : 0)};
    if (seed / THING_KINDS % 7 == 0) own.skew = point_within(&rng, 2);
    double zoom = vec2_length(outer.axis);
    Pen pen = {transform_within(outer, own), 0xff70c040, .width = 3 * zoom, .blend = BLEND_ADD, .wrap = true};
    TextStyle text = {.size = rng_between(&rng, 6, 12), .align = ALIGN_CENTER};
    switch (seed % THING_KINDS) {
    case 0: draw_path(list, &pen, points, POINTS); break;
    case 1: draw_outline(list, &pen, points, POINTS); break;
    case 2: draw_fill(list, &pen, points, POINTS); break;
    case 3: draw_dots(list, &pen, points, POINTS); break;
    case 4: draw_circle(list, &pen, points[0], 9); break;
    case 5: draw_disc(list, &pen, points[0], 9); break;
    case 6: draw_arc(list, &pen, points[0], 12, points[1].x, points[1].x + 2); break;
    case 7: draw_text(list, &pen, "Ag\nR", 4, points[0], text); break;
    case 8:
        text.font = FONT_MONO;
        draw_text(list, &pen, "Ag\nR", 4, points[0], text);
        break;
    case 9:
        text.typeface = typeface;
        draw_text(list, &pen, "AV\nH", 4, points[0], text);
        break;
    case 10:
        pen.transform = transform_within(pen.transform, (Transform){.axis = {6, 0}});
        draw_image(list, &pen, &(Image){3, 2, pixels}, (Vec2){0, 0}, seed % 2);
        break;
    default: draw_particles(list, &pen, (SpriteShape)(seed % THING_KINDS - 11), points, zoom);
    }
}

/* Returns whether anything showed. */
static bool assert_alike(uint64_t seed) {
    assert_false(sheet_render(&seen).overloaded);
    sheet_render(&by_hand);
    for (int i = 0; i < 3 * WIDTH * HEIGHT; i++) {
        int x = i / 3 % WIDTH, y = i / 3 / WIDTH, level = level_at(&seen, x, y, i % 3);
        int expected = level_at(&by_hand, x, y, i % 3);
        if (abs(level - expected) > 3) fail_msg("seed %d: at %d, %d is %d, not %d", (int)seed, x, y, level, expected);
    }
    return total_light(&seen) > 0;
}

/* A thing near `place`, and by hand its copies up to `copies` fields away. */
static bool compare_thing(uint64_t seed, Lens lens, Vec2 field, Vec2 place, int copies) {
    look_through(lens, field);
    draw_thing(seen.list, seed, place, transform_at((Vec2){0, 0}));
    for (int row = -copies; row <= copies; row++)
        for (int column = -copies; column <= copies; column++)
            draw_thing(by_hand.list, seed, place, transform_for(&lens, (Vec2){column * field.x, row * field.y}));
    return assert_alike(seed);
}

static Lens random_lens(Rng *rng, Vec2 center) {
    double zoom = rng_up_to(rng, 1) ? rng_between(rng, 0.5, 3) : 1;
    return lens_at(center, zoom, rng_up_to(rng, 1) ? rng_between(rng, 0, TAU) : 0);
}

TEST(a_moved_zoomed_or_turned_lens_shows_things_as_if_placed_by_hand) {
    Rng rng = rng_seeded(1);
    int shown = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        Lens lens = random_lens(&rng, point_within(&rng, 900));
        shown += compare_thing(seed, lens, (Vec2){0, 0}, vec2_add(lens.center, point_within(&rng, 60 / lens.zoom)), 0);
    }
    assert_in_range(shown, 450, 600);
}

static Vec2 wrapped(Vec2 point, Vec2 field) {
    return (Vec2){point.x - field.x * floor(point.x / field.x), point.y - field.y * floor(point.y / field.y)};
}

TEST(things_show_across_a_seam) {
    const Vec2 field = {700, 400};
    Rng rng = rng_seeded(2);
    int shown = 0;
    for (uint64_t seed = 0; seed < 450; seed++) {
        Lens lens = random_lens(&rng, wrapped(point_within(&rng, 25), field));
        shown += compare_thing(seed, lens, field, wrapped(point_within(&rng, 25), field), 1);
    }
    assert_in_range(shown, 350, 450);
}

TEST(a_field_smaller_than_the_lens_is_repeated) {
    Rng rng = rng_seeded(3);
    int shown = 0;
    for (uint64_t seed = 0; seed < 450; seed++) {
        Vec2 field = vec2_add((Vec2){90, 90}, point_within(&rng, 20));
        Lens lens = random_lens(&rng, wrapped(point_within(&rng, 99), field));
        lens.zoom = rng_between(&rng, 0.8, 1.2);
        shown += compare_thing(seed, lens, field, wrapped(point_within(&rng, 99), field), 3);
    }
    assert_in_range(shown, 430, 450);
}

static void box(Sheet *sheet, Color color, int layer, Rect rect) {
    Pen pen = pen_of(color);
    pen.layer = layer;
    pen.wrap = sheet == &seen;
    draw_box(sheet->list, &pen, rect);
}

TEST(a_tiny_field_shows_three_times_each_way) {
    look_through(lens_at((Vec2){5, 5}, 1, 0), (Vec2){10, 10});
    box(&seen, ALL_GREEN, 0, (Rect){4, 4, 2, 2});
    sheet_render(&seen);
    assert_near(total_light(&seen), 9 * 4, 0);
    assert_near(light_in(&seen, (Rect){45, 30, 30, 30}, GREEN), 9 * 4, 0);
}

TEST(a_thing_that_does_not_wrap_shows_only_where_it_is) {
    look_through(lens_at((Vec2){0, 0}, 1, 0), (Vec2){500, 500});
    Pen pen = pen_of(ALL_GREEN);
    draw_box(seen.list, &pen, (Rect){480, 0, 10, 10});
    draw_box(seen.list, &pen, (Rect){-20, 20, 10, 10});
    box(&by_hand, ALL_GREEN, 0, (Rect){40, 65, 10, 10});
    assert_true(assert_alike(0));
}

TEST(each_lens_has_its_area_layers_and_background_and_covers_those_before) {
    Backdrop *backdrop = look_through(lens_at((Vec2){1000, 1000}, 1, 0), (Vec2){0, 0});
    backdrop->background = 0xff202020;
    backdrop->lenses[0].area = (Rect){0, 0, 100, 90};
    backdrop->lenses[0].highest_layer = 5;
    backdrop->lenses[backdrop->lens_count++] =
        (Lens){{80, 10, 30, 20}, {1000, 1000}, 0.5, {1, 0}, 5, 6, .background = 0xff404040};
    box(&seen, ALL_BLUE, 6, (Rect){1010, 1000, 100, 10});
    box(&seen, ALL_GREEN, 5, (Rect){990, 990, 10, 10});
    box(&seen, ALL_RED, 4, (Rect){1020, 900, 100, 100});

    box(&by_hand, 0xff202020, 0, VIEW);
    box(&by_hand, ALL_RED, 0, (Rect){70, 0, 30, 45});
    box(&by_hand, ALL_GREEN, 0, (Rect){40, 35, 10, 10});
    box(&by_hand, 0xff404040, 0, (Rect){80, 10, 30, 20});
    box(&by_hand, ALL_GREEN, 0, (Rect){90, 15, 5, 5});
    box(&by_hand, ALL_BLUE, 0, (Rect){100, 20, 10, 5});
    assert_true(assert_alike(0));
}

TEST(only_a_played_lens_shakes_and_its_area_stays_put) {
    Backdrop *backdrop = look_through(lens_at((Vec2){0, 0}, 2, 0), (Vec2){0, 0});
    backdrop->shake = (Vec2){3, 0};
    backdrop->lenses[0].area = (Rect){0, 0, 60, 90};
    backdrop->lenses[backdrop->lens_count++] = (Lens){{60, 0, 60, 90}, .zoom = 1, .turn = {1, 0}};
    box(&seen, ALL_GREEN, 0, (Rect){0, 0, 99, 5});
    box(&by_hand, ALL_GREEN, 0, (Rect){33, 45, 27, 10});
    box(&by_hand, ALL_GREEN, 0, (Rect){90, 45, 30, 5});
    assert_true(assert_alike(0));
}

static void fill_clip(Rect clip, Rect rect) {
    Pen pen = pen_of(0x8000ff00);
    pen.wrap = true;
    pen.clip = &clip;
    draw_box(seen.list, &pen, rect);
}

TEST(a_clip_goes_through_the_lens_and_stays_upright) {
    look_through(lens_at((Vec2){500, 300}, 2, TAU / 4), (Vec2){0, 0});
    fill_clip((Rect){500, 300, 10, 20}, (Rect){0, 0, 999, 999});
    box(&by_hand, 0x8000ff00, 0, (Rect){60, 25, 40, 20});
    assert_true(assert_alike(0));
}

TEST(a_clip_wraps_with_what_it_holds) {
    look_through(lens_at((Vec2){10, 10}, 1, 0), (Vec2){500, 400});
    fill_clip((Rect){470, 380, 10, 10}, (Rect){450, 350, 40, 45});
    box(&by_hand, 0x8000ff00, 0, (Rect){20, 15, 10, 10});
    assert_true(assert_alike(0));

    /* Both its ends are in view. */
    look_through(lens_at((Vec2){0, 50}, 1, 0), (Vec2){500, 400});
    fill_clip((Rect){10, 50, 480, 10}, (Rect){0, 0, 500, 99});
    box(&by_hand, 0x8000ff00, 0, (Rect){0, 45, 50, 10});
    box(&by_hand, 0x8000ff00, 0, (Rect){70, 45, 50, 10});
    assert_true(assert_alike(1));

    /* It is longer than the field, and what it holds still shows once. */
    look_through(lens_at((Vec2){0, 50}, 1, 0), (Vec2){500, 400});
    fill_clip((Rect){-100, 50, 700, 10}, (Rect){490, 0, 20, 99});
    box(&by_hand, 0x8000ff00, 0, (Rect){50, 45, 20, 10});
    assert_true(assert_alike(2));
}

TEST(a_fixed_pen_is_in_view_units_at_its_layer_and_inside_the_lens) {
    look_through(lens_at((Vec2){500, 300}, 2, TAU / 2), (Vec2){600, 400})->lenses[0].area.width = 100;
    Pen pen = pen_of(ALL_GREEN);
    pen.fixed = pen.wrap = true;
    pen.clip = &(Rect){0, 40, 999, 20};
    box(&seen, ALL_RED, 1, (Rect){495, 295, 5, 5});
    draw_box(seen.list, &pen, (Rect){30, 0, 200, 200});
    box(&by_hand, ALL_GREEN, 0, (Rect){30, 40, 70, 20});
    box(&by_hand, ALL_RED, 0, (Rect){50, 45, 10, 10});
    assert_true(assert_alike(0));
}

TEST(the_hud_ignores_lenses) {
    Backdrop *backdrop = look_through(lens_at((Vec2){500, 300}, 3, 1), (Vec2){600, 400});
    backdrop->lenses[0].area.width = 20;
    backdrop->shake = (Vec2){4, 4};
    box(&seen, ALL_GREEN, LAYER_HUD, (Rect){10, 10, 200, 5});
    box(&by_hand, ALL_GREEN, 0, (Rect){10, 10, 200, 5});
    assert_true(assert_alike(0));
}

TEST(a_line_stays_visible_however_far_out_the_lens_is) {
    look_through(lens_at((Vec2){0, 0}, 0.01, 0), (Vec2){0, 0});
    Pen pen = pen_of(ALL_GREEN);
    draw_line(seen.list, &pen, (Vec2){-1e5, 0}, (Vec2){1e5, 0});
    sheet_render(&seen);
    assert_near(total_light(&seen), WIDTH, 2);
}

static Vec2 wild_point(Rng *rng) {
    double x = wild_number(rng);
    return (Vec2){x, wild_number(rng)};
}

static Lens wild_lens(Rng *rng) {
    Lens lens = random_lens(rng, wild_point(rng));
    Vec2 corner = wild_point(rng), size = wild_point(rng);
    if (!rng_up_to(rng, 2)) lens.area = (Rect){corner.x, corner.y, size.x, size.y};
    if (!rng_up_to(rng, 2)) lens.zoom = wild_number(rng);
    if (!rng_up_to(rng, 5)) lens.turn = wild_point(rng);
    lens.background = (Color)rng_next(rng);
    return lens;
}

TEST(wild_numbers_are_safe_and_leave_the_hud_whole) {
    Rng rng = rng_seeded(4);
    for (int frame = 0; frame < 300; frame++) {
        Lens first = wild_lens(&rng);
        Backdrop *backdrop = look_through(first, wild_point(&rng));
        while (backdrop->lens_count < 1 + frame % 3) backdrop->lenses[backdrop->lens_count++] = wild_lens(&rng);
        for (int i = 0; i < 12; i++) draw_anything(seen.list, &rng, frame % 2 ? wild_number : tame_number);
        Pen pen = pen_of(COLOR_WHITE);
        pen.transform.skew = frame % 4 ? (Vec2){0, 0} : wild_point(&rng);
        Vec2 at = wild_point(&rng), sizes = wild_point(&rng);
        draw_text(seen.list, &pen, "AV H", 4, at, (TextStyle){sizes.x, .wrap_at = sizes.y, .typeface = typeface});
        box(&seen, ALL_GREEN, 999, (Rect){0, 0, 2, 2});
        sheet_render(&seen);
        assert_int_equal(pixel_at(&seen, 1, 1), ALL_GREEN);
        for (int i = 0; i < WIDTH * HEIGHT; i++) assert_true(seen.surface.pixels[i] >= COLOR_BLACK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moved_zoomed_or_turned_lens_shows_things_as_if_placed_by_hand),
        cmocka_unit_test(things_show_across_a_seam),
        cmocka_unit_test(a_field_smaller_than_the_lens_is_repeated),
        cmocka_unit_test(a_tiny_field_shows_three_times_each_way),
        cmocka_unit_test(a_thing_that_does_not_wrap_shows_only_where_it_is),
        cmocka_unit_test(each_lens_has_its_area_layers_and_background_and_covers_those_before),
        cmocka_unit_test(only_a_played_lens_shakes_and_its_area_stays_put),
        cmocka_unit_test(a_clip_goes_through_the_lens_and_stays_upright),
        cmocka_unit_test(a_clip_wraps_with_what_it_holds),
        cmocka_unit_test(a_fixed_pen_is_in_view_units_at_its_layer_and_inside_the_lens),
        cmocka_unit_test(the_hud_ignores_lenses),
        cmocka_unit_test(a_line_stays_visible_however_far_out_the_lens_is),
        cmocka_unit_test(wild_numbers_are_safe_and_leave_the_hud_whole),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
