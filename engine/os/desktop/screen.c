/* SDL's window: through the GPU where there is one, else by a plain copy. RUBBLE_PRESENT=gpu or software chooses. */
#include "os/screen.h"

#include <SDL.h>
#include <string.h>

#include "base/text.h"
#include "os/desktop/platform.h"

enum { SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 240, OPENGL_RENDERER_NAME = 0x1f01 };
enum { MOST_ROWS_TO_SMOOTH = 1440 }; /* Past this, smoothing by the processor would take most of a frame. */

struct Screen {
    SDL_Window *window;
    SDL_Renderer *gpu;    /* NULL on the software path. */
    SDL_Texture *texture; /* For the GPU. */
    SDL_Surface *picture; /* Where we draw, unless we can draw straight into the window. */
    SDL_Surface *sheet;   /* Whichever of those it is this time. */
};

static bool start_video(Error *error) {
    const char *asked = getenv("SDL_VIDEODRIVER");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    const char *problem = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ? NULL : SDL_GetError();
    const char *driver = problem ? "" : SDL_GetCurrentVideoDriver();
    bool unseen = text_equal(driver, "offscreen") || text_equal(driver, "dummy") || text_equal(driver, "evdev");
    if (!problem && (!unseen || (asked && asked[0]))) return true;
    error_set(error, "rubble: there is no display to open a window on (%s); 'rubble run' plays without one",
              problem ? problem : "check DISPLAY or WAYLAND_DISPLAY");
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return false;
}

static bool opengl_is_emulated(void) {
    const char *(*get_string)(unsigned) = NULL;
    void *address = SDL_GL_GetCurrentContext() ? SDL_GL_GetProcAddress("glGetString") : NULL;
    memcpy(&get_string, &address, sizeof address);
    const char *name = get_string ? get_string(OPENGL_RENDERER_NAME) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "Software"));
}

static SDL_Window *create_window(Vec2 size, bool full_screen, Uint32 flags) {
    flags |= SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    return SDL_CreateWindow("Rubble", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, (int)size.x, (int)size.y, flags);
}

static void open_on_gpu(Screen *screen, Vec2 size, bool full_screen, bool even_emulated) {
    /* Without the flag the renderer makes the window again, and losing the first one's focus would pause the game. */
    screen->window = create_window(size, full_screen, gpu_is_reached_by_opengl() ? SDL_WINDOW_OPENGL : 0);
    if (!screen->window) return;
    screen->gpu = SDL_CreateRenderer(screen->window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (screen->gpu && (even_emulated || !opengl_is_emulated())) return;
    if (screen->gpu) SDL_DestroyRenderer(screen->gpu);
    SDL_DestroyWindow(screen->window);
    *screen = (Screen){0};
}

/* A laptop's display, scaled up, may have less room than the usual size needs. The shape is kept. */
static Vec2 size_that_fits(Vec2 size) {
    enum { TITLE_BAR = 32 };
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0 || (size.x <= room.w && size.y <= room.h)) return size;
    double scale = MIN_OF(room.w / size.x, (room.h - 2 * TITLE_BAR * display_scale()) / size.y);
    return (Vec2){round(size.x * scale), round(size.y * scale)};
}

Vec2 screen_coming_size(Vec2 asked) { return asked; }

Screen *screen_open(Vec2 size, bool full_screen, Error *error) {
    if (!start_video(error)) return NULL;
    const char *path = getenv("RUBBLE_PRESENT"), *driver = SDL_GetCurrentVideoDriver();
    bool only_opengl = text_equal(driver, "wayland") || text_equal(driver, "KMSDRM"); /* SDL has no plain copy there. */
    bool forced = only_opengl || (path && text_equal(path, "gpu"));
    Screen *screen = NEW(Screen);
    size = size_that_fits(vec2_scale(size, display_scale()));
    if (forced || (!(path && text_equal(path, "software")) && host_may_have_gpu()))
        open_on_gpu(screen, size, full_screen, forced);
    if (!screen->window) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        screen->window = create_window(size, full_screen, 0);
    }
    if (!screen->window) {
        error_set(error, "rubble: cannot open a window: %s", SDL_GetError());
        screen_close(screen);
        return NULL;
    }
    SDL_SetWindowMinimumSize(screen->window, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    SDL_StopTextInput(); /* Or an input method would take the game's keys. */
    return screen;
}

void screen_close(Screen *screen) {
    if (!screen) return;
    SDL_FreeSurface(screen->picture);
    if (screen->gpu) SDL_DestroyRenderer(screen->gpu);
    if (screen->window) SDL_DestroyWindow(screen->window);
    SDL_Quit();
    free(screen);
}

/* True if the picture had to be made afresh; it may then be NULL. */
static bool fit_picture(Screen *screen, int width, int height, Uint32 format) {
    const SDL_Surface *old = screen->picture;
    if (old && old->w == width && old->h == height && old->format->format == format) return false;
    SDL_FreeSurface(screen->picture);
    screen->picture = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format);
    return true;
}

static SDL_Surface *surface_for_gpu(Screen *screen, double scale, int longest) {
    int width = 1, height = 1;
    SDL_GetRendererOutputSize(screen->gpu, &width, &height);
    width = sheet_side(width, scale, longest);
    height = sheet_side(height, scale, longest);
    if (fit_picture(screen, width, height, SDL_PIXELFORMAT_RGB888)) {
        if (screen->texture) SDL_DestroyTexture(screen->texture);
        screen->texture =
            SDL_CreateTexture(screen->gpu, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, width, height);
    }
    return screen->texture ? screen->picture : NULL;
}

static bool has_our_format(const SDL_Surface *window) {
    return window->format->format == SDL_PIXELFORMAT_RGB888 || window->format->format == SDL_PIXELFORMAT_ARGB8888;
}

static SDL_Surface *surface_for_copy(Screen *screen, double scale, int longest) {
    SDL_Surface *window = SDL_GetWindowSurface(screen->window);
    if (!window) return NULL;
    int width = sheet_side(window->w, scale, longest), height = sheet_side(window->h, scale, longest);
    if (has_our_format(window) && width == window->w && height == window->h) return window;
    fit_picture(screen, width, height, has_our_format(window) ? window->format->format : SDL_PIXELFORMAT_RGB888);
    return screen->picture;
}

Sheet screen_sheet(Screen *screen, double scale, int longest) {
    const SDL_Surface *sheet = screen->sheet =
        (screen->gpu ? surface_for_gpu : surface_for_copy)(screen, scale, longest);
    return sheet ? (Sheet){sheet->pixels, sheet->w, sheet->h, .pitch = sheet->pitch} : (Sheet){0};
}

static double show_on_gpu(Screen *screen) {
    double start = clock_seconds();
    SDL_UpdateTexture(screen->texture, NULL, screen->picture->pixels, screen->picture->pitch);
    double taken = clock_seconds() - start;
    SDL_RenderClear(screen->gpu);
    SDL_RenderCopy(screen->gpu, screen->texture, NULL, NULL);
    SDL_RenderPresent(screen->gpu);
    return taken;
}

static void stretch(SDL_Surface *picture, SDL_Surface *window) {
    if (!has_our_format(window)) SDL_BlitScaled(picture, NULL, window, NULL);
    else if (window->h > MOST_ROWS_TO_SMOOTH) SDL_SoftStretch(picture, NULL, window, NULL);
    else SDL_SoftStretchLinear(picture, NULL, window, NULL);
}

static double show_by_copy(Screen *screen) {
    double start = clock_seconds();
    SDL_Surface *window = SDL_GetWindowSurface(screen->window);
    if (window && screen->sheet == screen->picture) stretch(screen->picture, window);
    SDL_UpdateWindowSurface(screen->window);
    return clock_seconds() - start;
}

double screen_show(Screen *screen) { return screen->gpu ? show_on_gpu(screen) : show_by_copy(screen); }

SDL_Window *screen_window(const Screen *screen) { return screen->window; }

Vec2 screen_size(const Screen *screen) {
    int width = 1, height = 1;
    SDL_GetWindowSize(screen->window, &width, &height);
    return (Vec2){MAX_OF(width, 1), MAX_OF(height, 1)};
}

int screen_pixel_rows(const Screen *screen) {
    int rows = (int)screen_size(screen).y;
    if (screen->gpu) SDL_GetRendererOutputSize(screen->gpu, NULL, &rows);
    return MAX_OF(rows, 1);
}

double screen_period(const Screen *screen) {
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(screen->window), &mode);
    return 1.0 / (mode.refresh_rate >= 20 ? mode.refresh_rate : 60);
}

bool screen_uses_gpu(const Screen *screen) { return screen->gpu != NULL; }
bool screen_sets_pace(const Screen *screen) { return screen_uses_gpu(screen); }

bool screen_hidden(const Screen *screen) {
    return SDL_GetWindowFlags(screen->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

void screen_set_full(Screen *screen, bool full_screen) {
    bool now = SDL_GetWindowFlags(screen->window) & SDL_WINDOW_FULLSCREEN;
    if (now != full_screen) SDL_SetWindowFullscreen(screen->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void screen_set_icon(Screen *screen, const char *path) {
    SDL_Surface *icon = SDL_LoadBMP(path);
    if (icon) SDL_SetWindowIcon(screen->window, icon);
    SDL_FreeSurface(icon);
}

void screen_set_manners(Screen *screen, Manners manners) {
    if (manners.typing != SDL_IsTextInputActive()) (manners.typing ? SDL_StartTextInput : SDL_StopTextInput)();
    SDL_ShowCursor(manners.pointer ? SDL_ENABLE : SDL_DISABLE);
    (manners.awake ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
    if (!text_equal(manners.title, SDL_GetWindowTitle(screen->window)))
        SDL_SetWindowTitle(screen->window, manners.title);
}

char *clipboard_read(void) {
    char *text = SDL_GetClipboardText(), *copy = text_copy(text ? text : "");
    SDL_free(text);
    return copy;
}

void clipboard_write(const char *text) { SDL_SetClipboardText(text); }

bool folder_reveal(const char *absolute) {
    char *address = folder_address(absolute);
    bool opened = SDL_OpenURL(address) == 0;
    free(address);
    return opened;
}
