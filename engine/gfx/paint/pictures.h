/* Images and TrueType characters. */
#pragma once

#include "gfx/paint/ink.h"

/* The two pixels on each side of a place along one axis, and the share of the second. */
typedef struct {
    Ints before, after;
    Halves share;
} Between;

/* A sharpness above 1 squeezes the blend into the surface pixel at the border, which keeps image pixels square. */
INLINE Between between(Floats place, int size, float sharpness) {
    place = within(place - 0.5F, 0, (float)(size - 1));
    Ints before = truncated(place);
    return (Between){before, before - (before < size - 1),
                     factor_of(within((place - to_floats(before) - 0.5F) * sharpness + 0.5F, 0, 1))};
}

INLINE Words mixed(Words a, Words b, Halves share) {
    Halves rest = 256 - share;
    return high_octets(even_octets(a) * rest + even_octets(b) * share + 128,
                       odd_octets(a) * rest + odd_octets(b) * share + 128);
}

INLINE Words sample_row(const Image *image, Ints y, Between across) {
    int count = image->width * image->height;
    Ints start = y * image->width;
    return mixed(gather(image->pixels, count, start + across.before),
                 gather(image->pixels, count, start + across.after), across.share);
}

INLINE Words sample(const ImageMark *picture, Floats u, Floats v) {
    const Image *image = &picture->image;
    Between across = between(u, image->width, picture->columns.sharpness);
    Between down = between(v, image->height, picture->rows.sharpness);
    return mixed(sample_row(image, down.before, across), sample_row(image, down.after, across), down.share);
}

/* A shrunken image is sampled several times a pixel, or it would sparkle. */
INLINE Words sample_pixel(const ImageMark *picture, Floats u, Floats v) {
    int samples = picture->samples;
    if (samples == 1) return sample(picture, u, v);
    Halves even = {0}, odd = {0};
    for (int i = 0; i < samples * samples; i++) {
        int column = i % samples, row = i / samples;
        double x = (column + 0.5) / samples - 0.5, y = (row + 0.5) / samples - 0.5;
        Words pixels = sample(picture, u + (float)(picture->across.x * x + picture->down.x * y),
                              v + (float)(picture->across.y * x + picture->down.y * y));
        uint16_t weight = 256 * (i + 1) / (samples * samples) - 256 * i / (samples * samples);
        even += even_octets(pixels) * weight;
        odd += odd_octets(pixels) * weight;
    }
    return high_octets(even + 128, odd + 128);
}

INLINE Floats edge_coverage(Floats place, int size, float magnification) {
    return within(place * magnification + 0.5F, 0, 1) * within(((float)size - place) * magnification + 0.5F, 0, 1);
}

INLINE void blend_tinted(const Patch *patch, int x, int y, Words pixels, Shade tint, Floats coverage) {
    if (!any(pixels)) return;
    const Mark *mark = patch->mark;
    Ink ink = {even_octets(pixels), odd_octets(pixels & ~OPAQUE), channel_of(pixels, 3) * (1.0F / 255),
               mark->blend == BLEND_ADD};
    if (mark->color != COLOR_WHITE || mark->emission > 0) {
        for (int i = 0; i < 4; i++) tint.channels[i] *= channel_of(pixels, i) * (1.0F / 255);
        ink = ink_of_shade(tint, mark);
    }
    blend_at(&patch->surface, x, y, &ink, only_where(lanes_from(x) < patch->area.right, coverage));
}

APART void paint_picture(const Patch *patch) {
    const ImageMark picture = patch->marks->pictures.items[patch->mark->first];
    const Area area = patch->area;
    const Image image = picture.image;
    Shade tint = shade_of(patch->mark->color);
    for (int y = area.top; y < area.bottom; y++) {
        Vec2 start = vec2_add(picture.origin, vec2_scale(picture.down, y - patch->mark->area.top + 0.5));
        for (int x = area.left; x < area.right; x += LANES) {
            if (!picture.samples) {
                int index = (int)start.y * image.width + (int)start.x + (x - area.left);
                blend_tinted(patch, x, y, load_before(image.pixels, index, image.width * image.height), tint,
                             floats(1));
                continue;
            }
            Floats steps = centers_from(x - area.left);
            Floats u = (float)start.x + steps * (float)picture.across.x,
                   v = (float)start.y + steps * (float)picture.across.y;
            Floats coverage = edge_coverage(u, image.width, picture.columns.magnification) *
                              edge_coverage(v, image.height, picture.rows.magnification);
            if (any((Words)coverage)) blend_tinted(patch, x, y, sample_pixel(&picture, u, v), tint, coverage);
        }
    }
}
