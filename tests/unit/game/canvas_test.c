/* The parts of a game's visuals that stand without a game: the stage, and the `draw` table. */
#include "testing.h"

#include "game/draw/canvas.h"
#include "gfx/commands.h"
#include "stage/stage.h"

static const Field FIELD = {{800, 600}, EDGES_WRAP};

static Backdrop backdrop_of(Stage *stage, double fraction) {
    DrawList *list = draw_list_create();
    stage_draw(stage, list, fraction);
    Backdrop backdrop = *draw_list_backdrop(list);
    draw_list_destroy(list);
    return backdrop;
}

static double step_and_measure_shake(Stage *stage) {
    stage_step(stage, FIELD);
    return vec2_length(backdrop_of(stage, 1).shake);
}

TEST(a_shake_is_hardest_at_once_and_rings_down_without_jumps) {
    Stage *stage = stage_create();
    stage_shake(stage, 15);
    assert_near(step_and_measure_shake(stage), 15, 1e-9);
    for (int tick = 1; tick < 60; tick++) {
        Vec2 before = backdrop_of(stage, 1).shake;
        assert_true(step_and_measure_shake(stage) < 16 * pow(0.9, tick));
        assert_near(vec2_length(vec2_sub(backdrop_of(stage, 0).shake, before)), 0, 1e-9);
    }
    assert_near(step_and_measure_shake(stage), 0, 0);
    stage_destroy(stage);
}

TEST(many_shakes_do_not_add_up) {
    Stage *stage = stage_create();
    for (int tick = 0; tick < 100; tick++) {
        for (int i = 0; i < 20; i++) stage_shake(stage, 2);
        assert_true(step_and_measure_shake(stage) < 2.2);
    }
    stage_shake(stage, 1e15);
    assert_near(step_and_measure_shake(stage), 60, 1e-9);
    stage_clear(stage);
    assert_near(step_and_measure_shake(stage), 0, 0);
    stage_destroy(stage);
}

TEST(a_flash_fades_and_a_fainter_one_does_not_cut_it_short) {
    Stage *stage = stage_create();
    stage_flash(stage, 0xffff0000, 2 * TICK_SECONDS);
    stage_flash(stage, 0x1000ff00, 1);
    stage_step(stage, FIELD);
    assert_int_equal(backdrop_of(stage, 0).flash, 0xffff0000);
    assert_int_equal(backdrop_of(stage, 1).flash, 0x40ff0000);
    stage_step(stage, FIELD);
    assert_int_equal(backdrop_of(stage, 1).flash >> 24, 0);
    stage_destroy(stage);
}

TEST(an_image_is_decoded_once_and_dropped_with_its_last_user) {
    static const uint8_t FILE_BYTES[] = "P3 1 1 255 0 0 0";
    ImageSource plain = {.bytes = FILE_BYTES, .size = sizeof FILE_BYTES - 1}, keyed = plain;
    keyed.has_transparent = true;
    Stage *stage = stage_create();
    Error error;
    const Image *first = stage_image(stage, &plain, 1, &error), *again = stage_image(stage, &plain, 1, &error);
    const Image *edited = stage_image(stage, &plain, 2, &error), *clear = stage_image(stage, &keyed, 1, &error);
    assert_ptr_equal(again, first);
    assert_ptr_not_equal(edited, first);
    assert_int_equal(clear->pixels[0], 0);
    stage_release_image(stage, first);
    stage_release_image(stage, edited);
    stage_release_image(stage, clear);
    stage_clear(stage);
    assert_int_equal(stage->images.count, 1);
    assert_int_equal(again->pixels[0], COLOR_BLACK);
    stage_release_image(stage, again);
    assert_int_equal(stage->images.count, 0);
    stage_destroy(stage);
}

typedef struct {
    Vm *vm;
    Canvas *canvas;
    DrawList *list;
    const char *script;
    VmFailure failure;
} Sheet;

static void compile_script(lua_State *L, void *context) {
    Sheet *sheet = context;
    vm_push_environment(L);
    canvas_push_functions(L, sheet->canvas);
    lua_setfield(L, 1, "draw");
    vm_load(L, "shell/test.lua", sheet->script, strlen(sheet->script), 1);
    lua_call(L, 0, 1);
    lua_setfield(L, LUA_REGISTRYINDEX, "frame");
    lua_gc(L, LUA_GCSTOP);
}

/* The script returns the function that draws a frame. */
static Sheet sheet_with(const char *script) {
    Sheet sheet = {vm_create(), canvas_create((CanvasSetup){.clips = true}), draw_list_create(), .script = script};
    if (!vm_run(sheet.vm, compile_script, &sheet, 10, &sheet.failure)) fail_msg("%s", sheet.failure.error.text);
    return sheet;
}

static void call_frame(lua_State *L, void *unused __attribute__((unused))) {
    lua_getfield(L, LUA_REGISTRYINDEX, "frame");
    lua_call(L, 0, 0);
}

static void draw_frame(Sheet *sheet) {
    draw_list_clear(sheet->list);
    canvas_target(sheet->canvas, sheet->list);
    if (!vm_run(sheet->vm, call_frame, NULL, 10, &sheet->failure)) fail_msg("%s", sheet->failure.error.text);
}

static void sheet_free(Sheet *sheet) {
    vm_destroy(sheet->vm);
    canvas_destroy(sheet->canvas);
    draw_list_destroy(sheet->list);
}

TEST(clips_follow_outer_placings_and_intersect) {
    Sheet sheet = sheet_with("return function()\n"
                             "  draw.with({ x = 100, y = 50, scale = 2, clip = { 0, 0, 130, 500 } }, function()\n"
                             "    draw.with({ y = -999, clip = { 10, 20, 30, 40 } }, draw.line, 0, 0, 1, 1)\n"
                             "  end)\n"
                             "  draw.line(0, 0, 1, 1)\n"
                             "end");
    draw_frame(&sheet);
    const DrawCommand *commands = sheet.list->commands.items;
    assert_memory_equal(&sheet.list->clips.items[commands[0].clip], &((Rect){120, 90, 10, 80}), sizeof(Rect));
    assert_int_equal(commands[1].clip, NO_INDEX);
    sheet_free(&sheet);
}

TEST(drawing_needs_a_target) {
    Sheet sheet = sheet_with("return function() draw.line(0, 0, 1, 1) end");
    assert_false(vm_run(sheet.vm, call_frame, NULL, 10, &sheet.failure));
    assert_contains(sheet.failure.error.text, "shell/test.lua:1: draw.line works only while a frame is being drawn");
    sheet_free(&sheet);
}

TEST(a_steady_frame_leaves_no_garbage_and_allocates_nothing) {
    Sheet sheet = sheet_with("local points, frame = { 0, 0, 9, 0, 9, 9 }, 0\n"
                             "local many = { colors = { '#f00', '#0f0', { 0, 0, 1 } }, fill = true, blend = 'add' }\n"
                             "local text, placing = { font = 'mono', align = 'right' }, { angle = 1, alpha = 0.5 }\n"
                             "local function figures()\n"
                             "  frame = frame + 1\n"
                             "  draw.line(0, 0, 1, 1, '#fff') draw.rect(0, 0, 1, 1) draw.circle(0, 0, 1)\n"
                             "  draw.arc(0, 0, 1, 0, 1) draw.path(points) draw.polygon(points, many)\n"
                             "  draw.dots(points, many) draw.text(frame + 100, 0, 0, text) draw.measure(frame / 7)\n"
                             "end\n"
                             "return function() draw.with(placing, figures) end");
    draw_frame(&sheet);
    size_t lua_memory = vm_memory_used(sheet.vm), allocations = mem_allocation_count();
    for (int frame = 0; frame < 50; frame++) draw_frame(&sheet);
    assert_int_equal(draw_list_count(sheet.list), 8);
    assert_int_equal(vm_memory_used(sheet.vm), lua_memory);
    assert_int_equal(mem_allocation_count(), allocations);
    sheet_free(&sheet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shake_is_hardest_at_once_and_rings_down_without_jumps),
        cmocka_unit_test(many_shakes_do_not_add_up),
        cmocka_unit_test(a_flash_fades_and_a_fainter_one_does_not_cut_it_short),
        cmocka_unit_test(an_image_is_decoded_once_and_dropped_with_its_last_user),
        cmocka_unit_test(clips_follow_outer_placings_and_intersect),
        cmocka_unit_test(drawing_needs_a_target),
        cmocka_unit_test(a_steady_frame_leaves_no_garbage_and_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
