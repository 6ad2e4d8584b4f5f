/* Where the picture is shown, and what comes with that place: a window of the desktop, or a canvas in a page. */
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "base/vec2.h"

typedef struct Screen Screen;
struct SDL_Window;

typedef struct {
    uint32_t *pixels; /* NULL when there is nowhere to draw. */
    int width, height;
    int pitch;      /* Bytes from one row to the next. */
    bool red_first; /* It takes 0xAABBGGRR rather than 0xAARRGGBB. */
} Sheet;

typedef struct {
    const char *title;
    bool pointer; /* It shows. */
    bool typing;  /* Keys also make text. */
    bool awake;   /* The display must not go to sleep. */
} Manners;

Vec2 screen_coming_size(Vec2 asked);                            /* As far as is known before it opens. */
Screen *screen_open(Vec2 size, bool full_screen, Error *error); /* NULL when there is no display. */
void screen_close(Screen *screen);                              /* After all else that uses SDL. Accepts NULL. */

/* For the next picture, with no side over `longest`. `scale` below 1 gives fewer pixels, which are then stretched. */
Sheet screen_sheet(Screen *screen, double scale, int longest);
double screen_show(Screen *screen); /* That sheet. Returns the seconds taken, without any wait for the display. */

struct SDL_Window *screen_window(const Screen *screen); /* NULL if it is not one of SDL's. */
Vec2 screen_size(const Screen *screen);                 /* In the units of mouse events; pixels may be finer. */
int screen_pixel_rows(const Screen *screen);
double screen_period(const Screen *screen); /* Seconds between the display's refreshes. */
bool screen_uses_gpu(const Screen *screen);
bool screen_sets_pace(const Screen *screen); /* Frames wait for a refresh, as a rule. */
bool screen_hidden(const Screen *screen);
void screen_set_full(Screen *screen, bool full_screen);
void screen_set_icon(Screen *screen, const char *path); /* Does nothing if it cannot be read. */
void screen_set_manners(Screen *screen, Manners manners);

char *clipboard_read(void); /* Never NULL. Release with free. */
void clipboard_write(const char *text);
bool folder_reveal(const char *absolute); /* Shows it to the user. */

static inline int sheet_side(double side, double scale, int longest) {
    return (int)clamp(round(side * scale), 1, longest);
}
