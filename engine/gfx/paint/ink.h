/* Blending. Channels are worked on two to a word, with room above each for a product. */
#pragma once

#include "gfx/paint/lanes.h"

#define EVEN_OCTETS UINT32_C(0x00ff00ff)
#define HALF_LEVEL KEPT((uint16_t)128) /* Rounds a product of two levels. */
#define OPAQUE UINT32_C(0xff000000)

/* What one mark may touch in one band. */
typedef struct {
    Surface surface;
    Area area;
    const Marks *marks;
    const Mark *mark;
    const Scratch *scratch;
} Patch;

typedef struct {
    Halves even, odd; /* Premultiplied: red and blue, then emission and green. */
    Floats opacity;   /* 0 to 1. */
    bool adds;
} Ink;

/* Premultiplied blue, green and red from 0 to 255, then alpha from 0 to 1. */
typedef struct {
    Floats channels[4];
} Shade;

INLINE Halves even_octets(Words pixels) { return (Halves)(pixels & KEPT(EVEN_OCTETS)); }
INLINE Halves odd_octets(Words pixels) { return (Halves)pixels >> 8; }
INLINE Words high_octets(Halves even, Halves odd) { return (Words)(even >> 8) | ((Words)odd & KEPT(~EVEN_OCTETS)); }
INLINE Floats channel_of(Words pixels, int index) { return to_floats((Ints)(pixels >> 8 * index & KEPT(255U))); }

/* 0 to 1 becomes 0 to 256, in both halves. */
INLINE Halves factor_of(Floats share) {
    Words factor = (Words)truncated(share * KEPT(256.0F) + KEPT(0.5F));
    return (Halves)(factor | factor << 16);
}

INLINE Words scaled(Halves even, Halves odd, Halves factor) {
    return high_octets(even * factor + HALF_LEVEL, odd * factor + HALF_LEVEL);
}

INLINE Ink ink_of(Color color, float strength, float emission, Blend blend) {
    float opacity = (float)(color >> 24) * strength * (1.0F / 255);
    uint32_t factor = (uint32_t)(opacity * 256 + 0.5F);
    uint32_t even = ((color & EVEN_OCTETS) * factor + 0x800080) >> 8 & EVEN_OCTETS;
    uint32_t green = ((color >> 8 & 255) * factor + 128) >> 8,
             brightest = MAX_OF(MAX_OF(even >> 16, even & 255), green);
    uint32_t odd = (uint32_t)((float)brightest * emission) << 16 | green;
    return (Ink){(Halves)words(even), (Halves)words(odd), floats(opacity), blend == BLEND_ADD};
}

INLINE Shade shade_of(Color color) {
    Floats alpha = floats((float)(color >> 24) * (1.0F / 255));
    return (Shade){
        {(float)(color & 255) * alpha, (float)(color >> 8 & 255) * alpha, (float)(color >> 16 & 255) * alpha, alpha}};
}

INLINE Ink ink_of_shade(Shade shade, const Mark *mark) {
    Floats blue = within(shade.channels[0], 0, 255), green = within(shade.channels[1], 0, 255);
    Floats red = within(shade.channels[2], 0, 255), emission = greater(greater(red, green), blue) * mark->emission;
    return (Ink){(Halves)(truncated(red + 0.5F) << 16 | truncated(blue + 0.5F)),
                 (Halves)(truncated(emission) << 16 | truncated(green + 0.5F)), within(shade.channels[3], 0, 1),
                 mark->blend == BLEND_ADD};
}

INLINE Words blended(Words under, const Ink *ink, Floats coverage) {
    if (!ink->adds)
        under = scaled(even_octets(under), odd_octets(under), KEPT((uint16_t)256) - factor_of(coverage * ink->opacity));
    return add_saturated(under, scaled(ink->even, ink->odd, factor_of(coverage)));
}

/* Coverage runs from 0 to 1, and must be 0 outside the patch. */
INLINE void blend_at(const Surface *surface, int x, int y, const Ink *ink, Floats coverage) {
    uint32_t *row = surface_row(surface, y);
    store_before(row, x, surface->width, blended(load_before(row, x, surface->width), ink, coverage));
}
