/* Measuring text, which needs no renderer. Any bytes will do: newline and tab lay text out, and other control
 * characters and broken UTF-8 show as symbols. Use it from one thread. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/vec2.h"

/* A TrueType or OpenType font, from the bytes of its file, which it borrows. */
typedef struct Typeface Typeface;
enum { TYPEFACE_MAX_MEGABYTES = 32 };
Typeface *typeface_open(const uint8_t *bytes, size_t size, Error *error); /* NULL, with the cause, on failure. */
void typeface_close(Typeface *typeface);                                  /* Accepts NULL. */

typedef enum { FONT_STROKE, FONT_MONO } Font; /* The stroke font takes what it lacks from the mono one. */
typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct {
    double size; /* The height of a capital letter. */
    Font font;
    Align align;              /* Each line is aligned on its own. */
    double wrap_at;           /* The width at which lines break, in the units of `size`; 0 for none. */
    const Typeface *typeface; /* Optional, and borrowed. `font` then supplies only what it lacks. */
} TextStyle;

/* In sizes. Measures never depend on which fonts the machine has. */
#define TEXT_LINE_HEIGHT 1.7    /* From one line to the next. */
#define TEXT_MONO_ADVANCE 0.825 /* One mono cell. East Asian wide characters take two, and combining marks none. */

/* The widest line, and the height from the top of the first line's capitals to the last line's baseline. */
Vec2 text_measure(const char *text, size_t length, TextStyle style);
