/* The page's canvas: see page/engine/screen.ts. It reads each picture where it was painted. */
#include "os/screen.h"

#include <emscripten.h>

#include "os/host.h"

// clang-format off
EM_JS(double, page_side, (bool upright), { return Module["host"].screen.side(!!upright); })
EM_JS(double, page_pixels, (bool upright), { return Module["host"].screen.pixels(!!upright); })
EM_JS(bool, page_is_hidden, (void), { return Module["host"].screen.hidden(); })
EM_JS(void, page_show, (const uint32_t *pixels, int width, int height), {
    Module["host"].screen.show(new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height), width, height);
})
EM_JS(void, page_set_full, (bool full), { Module["host"].screen.setFull(!!full); })
EM_JS(void, page_show_pointer, (bool shown), { Module["host"].screen.showPointer(!!shown); })
EM_JS(char *, page_read_clipboard, (void), {
    var text = Module["host"].clipboard.read(), size = lengthBytesUTF8(text) + 1, copy = _malloc(size);
    if (copy) stringToUTF8(text, copy, size);
    return copy;
})
EM_JS(void, page_write_clipboard, (const char *text), { Module["host"].clipboard.write(UTF8ToString(text)); })
EM_JS(void, page_reveal, (const char *path), { Module["host"].reveal(UTF8ToString(path)); })
// clang-format on

/* There is one canvas, and the page decides most things about it. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

struct Screen {
    Sheet sheet;
};

Vec2 screen_coming_size(Vec2 asked) { return screen_size(NULL); }

/* A browser allows full screen only in answer to a key or a click. */
Screen *screen_open(Vec2 size, bool full_screen, Error *error) { return NEW(Screen); }

void screen_close(Screen *screen) {
    if (!screen) return;
    mem_aligned_free(screen->sheet.pixels);
    free(screen);
}

Sheet screen_sheet(Screen *screen, double scale, int longest) {
    int width = sheet_side(page_pixels(false), scale, longest), height = sheet_side(page_pixels(true), scale, longest);
    if (width == screen->sheet.width && height == screen->sheet.height) return screen->sheet;
    mem_aligned_free(screen->sheet.pixels);
    int pitch = width * (int)sizeof(uint32_t);
    return screen->sheet = (Sheet){mem_aligned((size_t)pitch * height), width, height, pitch, .red_first = true};
}

double screen_show(Screen *screen) {
    double start = clock_seconds();
    page_show(screen->sheet.pixels, screen->sheet.width, screen->sheet.height);
    return clock_seconds() - start;
}

struct SDL_Window *screen_window(const Screen *screen) {
    return NULL;
}
Vec2 screen_size(const Screen *screen) { return (Vec2){page_side(false), page_side(true)}; }
int screen_pixel_rows(const Screen *screen) { return (int)page_pixels(true); }
double screen_period(const Screen *screen) { return 0; } /* The next frame comes with the next refresh. */
bool screen_uses_gpu(const Screen *screen) { return false; }
bool screen_sets_pace(const Screen *screen) { return true; }
bool screen_hidden(const Screen *screen) { return page_is_hidden(); }
void screen_set_full(Screen *screen, bool full_screen) { page_set_full(full_screen); }
void screen_set_icon(Screen *screen, const char *path) {}
void screen_set_manners(Screen *screen, Manners manners) { page_show_pointer(manners.pointer); }
// NOLINTEND(misc-unused-parameters)

char *clipboard_read(void) {
    char *text = page_read_clipboard();
    return text ? text : mem_zeroed(1, 1);
}

void clipboard_write(const char *text) { page_write_clipboard(text); }

bool folder_reveal(const char *absolute) {
    page_reveal(absolute);
    return true;
}
