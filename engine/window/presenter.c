#include "window/presenter.h"

#include "base/text.h"
#include "os/host.h"

enum { SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 240, OPENGL_RENDERER_NAME = 0x1f01 };
enum { MOST_ROWS_TO_SMOOTH = 1440 }; /* Past this, smoothing by the processor would take most of a frame. */

struct Presenter {
    SDL_Window *window;
    Renderer *renderer;
    SDL_Renderer *gpu;    /* NULL on the software path. */
    SDL_Texture *texture; /* For the GPU. */
    SDL_Surface *picture; /* Where we draw, unless we can draw straight into the window. */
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

static void open_on_gpu(Presenter *presenter, Vec2 size, bool full_screen, bool even_emulated) {
    /* Without the flag the renderer makes the window again, and losing the first one's focus would pause the game. */
    presenter->window = create_window(size, full_screen, SDL_WINDOW_OPENGL);
    if (!presenter->window) return;
    presenter->gpu = SDL_CreateRenderer(presenter->window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (presenter->gpu && (even_emulated || !opengl_is_emulated())) return;
    if (presenter->gpu) SDL_DestroyRenderer(presenter->gpu);
    SDL_DestroyWindow(presenter->window);
    *presenter = (Presenter){0};
}

Presenter *presenter_open(Vec2 size, bool full_screen, Error *error) {
    if (!start_video(error)) return NULL;
    const char *path = getenv("RUBBLE_PRESENT"), *driver = SDL_GetCurrentVideoDriver();
    bool only_opengl = text_equal(driver, "wayland") || text_equal(driver, "KMSDRM"); /* SDL has no plain copy there. */
    bool forced = only_opengl || (path && text_equal(path, "gpu"));
    Presenter *presenter = NEW(Presenter);
    if (forced || (!(path && text_equal(path, "software")) && host_may_have_gpu()))
        open_on_gpu(presenter, size, full_screen, forced);
    if (!presenter->window) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        presenter->window = create_window(size, full_screen, 0);
    }
    if (!presenter->window) {
        error_set(error, "rubble: cannot open a window: %s", SDL_GetError());
        presenter_close(presenter);
        return NULL;
    }
    SDL_SetWindowMinimumSize(presenter->window, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    SDL_StopTextInput(); /* Or an input method would take the game's keys. */
    presenter->renderer = renderer_create(0);
    return presenter;
}

void presenter_close(Presenter *presenter) {
    if (!presenter) return;
    if (presenter->renderer) renderer_destroy(presenter->renderer);
    SDL_FreeSurface(presenter->picture);
    if (presenter->gpu) SDL_DestroyRenderer(presenter->gpu);
    if (presenter->window) SDL_DestroyWindow(presenter->window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(presenter);
}

static void to_pixels(View *view, const SDL_Surface *surface) {
    Rect share = view->viewport;
    view->viewport = (Rect){round(share.x * surface->w), round(share.y * surface->h), round(share.width * surface->w),
                            round(share.height * surface->h)};
}

static Presented render(Presenter *presenter, Frame frame, SDL_Surface *surface) {
    double start = clock_seconds();
    to_pixels(&frame.game, surface);
    to_pixels(&frame.menus, surface);
    to_pixels(&frame.tools, surface);
    Surface target = {surface->pixels, surface->w, surface->h, surface->pitch};
    FrameReport report = renderer_draw(presenter->renderer, &frame, target);
    return (Presented){clock_seconds() - start, 0, surface->w, surface->h, report};
}

static int scaled(int side, double scale) { return (int)clamp(round(side * scale), 1, SURFACE_MAX_SIDE); }

/* True if the picture had to be made afresh; it may then be NULL. */
static bool fit_picture(Presenter *presenter, int width, int height, Uint32 format) {
    const SDL_Surface *old = presenter->picture;
    if (old && old->w == width && old->h == height && old->format->format == format) return false;
    SDL_FreeSurface(presenter->picture);
    presenter->picture = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format);
    return true;
}

static Presented show_on_gpu(Presenter *presenter, Frame frame, double scale) {
    int width = 1, height = 1;
    SDL_GetRendererOutputSize(presenter->gpu, &width, &height);
    width = scaled(width, scale);
    height = scaled(height, scale);
    if (fit_picture(presenter, width, height, SDL_PIXELFORMAT_RGB888)) {
        if (presenter->texture) SDL_DestroyTexture(presenter->texture);
        presenter->texture =
            SDL_CreateTexture(presenter->gpu, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, width, height);
    }
    if (!presenter->picture || !presenter->texture) return (Presented){0};
    Presented shown = render(presenter, frame, presenter->picture);
    double start = clock_seconds();
    SDL_UpdateTexture(presenter->texture, NULL, presenter->picture->pixels, presenter->picture->pitch);
    shown.present = clock_seconds() - start;
    SDL_RenderClear(presenter->gpu);
    SDL_RenderCopy(presenter->gpu, presenter->texture, NULL, NULL);
    SDL_RenderPresent(presenter->gpu);
    return shown;
}

static Presented show_by_copy(Presenter *presenter, Frame frame, double scale) {
    SDL_Surface *window = SDL_GetWindowSurface(presenter->window);
    if (!window) return (Presented){0};
    Uint32 format = window->format->format;
    bool native = format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888;
    int width = scaled(window->w, scale), height = scaled(window->h, scale);
    bool direct = native && width == window->w && height == window->h;
    if (!direct) fit_picture(presenter, width, height, native ? format : SDL_PIXELFORMAT_RGB888);
    if (!direct && !presenter->picture) return (Presented){0};
    Presented shown = render(presenter, frame, direct ? window : presenter->picture);
    double start = clock_seconds();
    if (!native) SDL_BlitScaled(presenter->picture, NULL, window, NULL);
    else if (!direct && window->h > MOST_ROWS_TO_SMOOTH) SDL_SoftStretch(presenter->picture, NULL, window, NULL);
    else if (!direct) SDL_SoftStretchLinear(presenter->picture, NULL, window, NULL);
    SDL_UpdateWindowSurface(presenter->window);
    shown.present = clock_seconds() - start;
    return shown;
}

Presented presenter_show(Presenter *presenter, Frame frame, double scale) {
    return presenter->gpu ? show_on_gpu(presenter, frame, scale) : show_by_copy(presenter, frame, scale);
}

SDL_Window *presenter_window(const Presenter *presenter) { return presenter->window; }

Vec2 presenter_size(const Presenter *presenter) {
    int width = 1, height = 1;
    SDL_GetWindowSize(presenter->window, &width, &height);
    return (Vec2){MAX_OF(width, 1), MAX_OF(height, 1)};
}

int presenter_pixel_rows(const Presenter *presenter) {
    int rows = (int)presenter_size(presenter).y;
    if (presenter->gpu) SDL_GetRendererOutputSize(presenter->gpu, NULL, &rows);
    return MAX_OF(rows, 1);
}

double presenter_period(const Presenter *presenter) {
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(presenter->window), &mode);
    return 1.0 / (mode.refresh_rate >= 20 ? mode.refresh_rate : 60);
}

bool presenter_uses_gpu(const Presenter *presenter) { return presenter->gpu != NULL; }

bool presenter_hidden(const Presenter *presenter) {
    return SDL_GetWindowFlags(presenter->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

void presenter_set_full_screen(Presenter *presenter, bool full_screen) {
    bool now = SDL_GetWindowFlags(presenter->window) & SDL_WINDOW_FULLSCREEN;
    if (now != full_screen) SDL_SetWindowFullscreen(presenter->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void presenter_set_icon(Presenter *presenter, const char *path) {
    SDL_Surface *icon = SDL_LoadBMP(path);
    if (icon) SDL_SetWindowIcon(presenter->window, icon);
    SDL_FreeSurface(icon);
}
