/* The `draw` table, which stands without a game. */
#include "testing.h"

#include "game/draw/canvas.h"
#include "gfx/commands.h"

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
    Sheet sheet = {vm_create(), canvas_create((CanvasSetup){0}), draw_list_create(), .script = script};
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
        cmocka_unit_test(clips_follow_outer_placings_and_intersect),
        cmocka_unit_test(drawing_needs_a_target),
        cmocka_unit_test(a_steady_frame_leaves_no_garbage_and_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
