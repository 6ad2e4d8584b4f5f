/* Colours, places and pixels. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec2.h"

typedef uint32_t Color; /* 0xAARRGGBB, not premultiplied. */
#define COLOR_WHITE UINT32_C(0xffffffff)
#define COLOR_BLACK UINT32_C(0xff000000)

static inline Color color_faded(Color color, double alpha) {
    return (color & 0xffffff) | (Color)((color >> 24) * clamp(alpha, 0, 1) + 0.5) << 24;
}

static inline Color color_tinted(Color color, Color tint) {
    Color product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((color >> shift & 255) * (tint >> shift & 255) + 127) / 255 << shift;
    return product;
}

static inline Color color_between(Color from, Color to, double share) {
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= (Color)((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share + 0.5) << shift;
    return mixed;
}

static inline uint32_t color_premultiplied(Color color) {
    return color_tinted(color, COLOR_BLACK | (color >> 24) * 0x010101);
}

typedef struct {
    double x, y, width, height;
} Rect;

static inline bool rect_holds(Rect rect, Vec2 point) {
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width && point.y < rect.y + rect.height;
}

/* Scales and turns, then moves. */
typedef struct {
    Vec2 position;
    Vec2 axis; /* Where (1, 0) points: scale * (cos angle, sin angle). */
    Vec2 skew; /* How far (0, 1) points from a quarter turn past `axis`. Zero unless it stretches or mirrors. */
} Transform;

static inline Transform transform_at(Vec2 position) { return (Transform){position, .axis = {1, 0}}; }
static inline bool transform_is_skewed(Transform transform) { return transform.skew.x != 0 || transform.skew.y != 0; }
static inline Vec2 transform_down(Transform transform) { /* Where (0, 1) points. */
    return (Vec2){transform.skew.x - transform.axis.y, transform.skew.y + transform.axis.x};
}
static inline Transform transform_with_axes(Vec2 position, Vec2 across, Vec2 down) {
    return (Transform){position, across, {down.x + across.y, down.y - across.x}};
}
static inline Vec2 transform_step(Transform transform, Vec2 step) {
    return vec2_add(vec2_scale(transform.axis, step.x), vec2_scale(transform_down(transform), step.y));
}
static inline Vec2 transform_apply(Transform transform, Vec2 point) {
    return vec2_add(transform.position, transform_step(transform, point));
}
static inline Transform transform_within(Transform outer, Transform inner) {
    return transform_with_axes(transform_apply(outer, inner.position), transform_step(outer, inner.axis),
                               transform_step(outer, transform_down(inner)));
}

/* A picture to draw. Its rows have no padding, and each pixel is 0xAARRGGBB with the colour premultiplied. */
typedef struct {
    int width, height;
    uint32_t *pixels;
} Image;

/* Somewhere to draw: 0xAARRGGBB (SDL_PIXELFORMAT_ARGB8888). Every pixel is written, opaque, and none is read first. */
typedef struct {
    uint32_t *pixels;
    int width, height;
    int pitch; /* Bytes from one row to the next. */
} Surface;
