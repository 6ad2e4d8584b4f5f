/* What a page may call, as page/engine/wasm.ts lists it and cmake/web_link.cmake exports it. Each is called between
 * frames, and all but the first two and the readers only while a game is showing. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* main.c. `words` holds `count` strings, one after another. */
int page_run(char *words, int count);
int page_start(char *words, int count, bool alone); /* Returns only if it fails. */
void page_open(const char *path);
void page_enable_mod(const char *path, bool on);
void page_reload(void);
void page_notice(const char *text);
void page_keep_everything(void);

/* input.c. Keys go by SDL's names. `symbol` is the character on the key, or 0; `modifiers` are SDL's. */
enum { KEY_TAKEN = 1, KEY_BOUND = 2 }; /* By a menu or a tool; to one of the game's actions. */
int page_key(const char *name, int symbol, bool down, bool repeated, int modifiers);
void page_text(const char *text);
void page_move(int x, int y, int modifiers);
void page_click(int button, bool down, int clicks, int x, int y); /* Buttons count from 1, as SDL's do. */
void page_wheel(int notches);
void page_set_action(const char *name, double amount);
void page_set_by_touch(bool on);
void page_resized(void);
void page_hide(void);
void page_note_full_screen(bool full);

/* status.c */
const char *page_status(void); /* As JSON, until the next call. NULL if nothing that it tells of has changed. */
double page_tick(void);

/* reading.c. The result lasts until the next call, and the page frees its `data`. */
typedef struct {
    void *data; /* UTF-8; bytes of red, green, blue and alpha; or 16-bit samples, left and right in turn. */
    size_t size;
    int per_unit;        /* Pixels in a row, or frames in a second. */
    const char *failure; /* Why it cannot be read, or NULL. */
} Reading;
const Reading *page_read_text(const char *path);
const Reading *page_read_image(const char *path);
const Reading *page_read_sound(const char *path);
