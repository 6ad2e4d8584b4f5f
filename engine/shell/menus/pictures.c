/* shell.picture: a mod's screenshot, for its tile. */
#include "shell/menus/pictures.h"

#include "game/draw/canvas_calls.h"
#include "gfx/image.h"
#include "shell/binding.h"

enum { WIDTH = 320, HEIGHT = 180 };

static Color mean_color(const Image *image, int left, int top, int right, int bottom) {
    uint64_t sums[3] = {0}, count = (uint64_t)(right - left) * (bottom - top);
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
            for (int part = 0; part < 3; part++)
                sums[part] += image->pixels[(size_t)y * image->width + x] >> 8 * part & 0xff;
    return 0xff000000 | (Color)(sums[2] / count << 16 | sums[1] / count << 8 | sums[0] / count);
}

/* Its middle, averaged down, since the renderer would skip over thin lines. */
static Image thumbnail_of(const Image *image) {
    Color *pixels = mem_zeroed((size_t)WIDTH * HEIGHT, sizeof *pixels);
    double step = fmin((double)image->width / WIDTH, (double)image->height / HEIGHT);
    Vec2 corner = {(image->width - step * WIDTH) / 2, (image->height - step * HEIGHT) / 2};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            int left = (int)(corner.x + x * step), top = (int)(corner.y + y * step);
            int right = (int)clamp(corner.x + (x + 1) * step, left + 1, image->width);
            int bottom = (int)clamp(corner.y + (y + 1) * step, top + 1, image->height);
            pixels[y * WIDTH + x] = mean_color(image, left, top, right, bottom);
        }
    }
    return (Image){WIDTH, HEIGHT, pixels};
}

static Image read_thumbnail(const char *location) {
    Error ignored; /* A tile does without. */
    Bytes file = {0};
    Image whole = {0}, small = {0};
    if (mod_read_one(location, "screenshot.png", &file) &&
        image_decode(&(ImageSource){.bytes = file.items, .size = file.count}, &whole, &ignored))
        small = thumbnail_of(&whole);
    free((void *)whole.pixels);
    ARRAY_FREE(file);
    return small;
}

static const Thumbnail *find(const Thumbnails *all, const char *location) {
    ARRAY_EACH (each, *all)
        if (text_equal(each->location, location)) return each;
    return NULL;
}

static int load_picture(lua_State *L) {
    const char *location = check_string(L, 1, "shell.load_picture");
    Thumbnails *all = thumbnails_of(L);
    bool is_new = !find(all, location);
    vm_suspend_budget(L);
    if (is_new) ARRAY_PUSH(*all, (Thumbnail){text_copy(location), read_thumbnail(location)});
    vm_resume_budget(L);
    lua_pushboolean(L, is_new);
    return 1;
}

static int picture(lua_State *L) {
    static const DrawCall CALL = DRAW_CALL("shell.picture", "the style", IMAGE_KEYS);
    Canvas *canvas = canvas_of(L);
    canvas_begin_call(L, canvas, &CALL);
    const Thumbnail *found = find(thumbnails_of(L), check_string(L, 1, CALL.name));
    Style style = canvas_check_style(L, canvas, 2, &CALL, (Vec2){0, 0});
    Paint paint = paint_of(canvas_placement(canvas), &style);
    bool exists = found && found->image.pixels;
    if (exists) draw_image(canvas->list, &paint.line, &found->image, (Vec2){0, 0}, true);
    lua_pushboolean(L, exists);
    return 1;
}

void thumbnails_free(Thumbnails *all) {
    ARRAY_EACH (each, *all) {
        free(each->location);
        free((void *)each->image.pixels);
    }
    ARRAY_FREE(*all);
}

const luaL_Reg SHELL_PICTURES[] = {{"load_picture", load_picture}, {"picture", picture}, {NULL, NULL}};
