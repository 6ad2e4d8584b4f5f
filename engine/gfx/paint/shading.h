/* Colours across a polygon, from those at its corners. */
#pragma once

#include "gfx/paint/ink.h"

/* Mean value coordinates, which suit any polygon, turn with it, and give a plain gradient exactly. */
static Shade shade_between(const Corner *corners, uint32_t count, int x, int y) {
    Floats here_x = centers_from(x) + 0.0013F, total = floats(0); /* Nudged off edges and corners, where it is 0 / 0. */
    float here_y = (float)y + 0.5021F;
    Floats from_x = corners[count - 1].x - here_x;
    float from_y = corners[count - 1].y - here_y;
    Floats from_length = square_root(from_x * from_x + from_y * from_y);
    Shade sum = {0}, from_shade = shade_of(corners[count - 1].color);
    for (uint32_t i = 0; i < count; i++) {
        Floats to_x = corners[i].x - here_x;
        float to_y = corners[i].y - here_y;
        Floats to_length = square_root(to_x * to_x + to_y * to_y), lengths = from_length * to_length;
        Floats cross = from_x * to_y - from_y * to_x, dot = from_x * to_x + from_y * to_y;
        Ints acute = dot > 0; /* Of the two formulas for the tangent of half the angle, take the steady one. */
        Floats weight = (Floats)choose(acute, (Ints)cross, (Ints)(lengths - dot)) /
                        ((Floats)choose(acute, (Ints)(lengths + dot), (Ints)(cross + 1e-9F)) * lengths);
        Floats from_weight = weight * to_length, to_weight = weight * from_length;
        Shade to_shade = shade_of(corners[i].color);
        for (int c = 0; c < 4; c++)
            sum.channels[c] += from_weight * from_shade.channels[c] + to_weight * to_shade.channels[c];
        total += from_weight + to_weight;
        from_x = to_x;
        from_y = to_y;
        from_length = to_length;
        from_shade = to_shade;
    }
    Floats inverse = 1 / total;
    for (int c = 0; c < 4; c++) sum.channels[c] *= inverse;
    return sum;
}

/* Colours that change evenly, as across any triangle and in most gradients, need only a plane. */
typedef struct {
    bool fits;
    double origin[4], across[4], down[4];
} Plane;

static Plane plane_through(const Corner *corners, uint32_t count) {
    Vec2 origin = {corners[0].x, corners[0].y}, u = {0, 0}, v = {0, 0};
    uint32_t widest = 1;
    for (uint32_t i = 1; i + 1 < count; i++) {
        Vec2 a = vec2_sub((Vec2){corners[i].x, corners[i].y}, origin),
             b = vec2_sub((Vec2){corners[i + 1].x, corners[i + 1].y}, origin);
        if (fabs(vec2_cross(a, b)) > fabs(vec2_cross(u, v))) {
            u = a;
            v = b;
            widest = i;
        }
    }
    double determinant = vec2_cross(u, v);
    Plane plane = {.fits = fabs(determinant) > 1};
    for (int c = 0; c < 4 && plane.fits; c++) {
        double base = shade_of(corners[0].color).channels[c][0], tolerance = c == 3 ? 1.0 / 255 : 1;
        double along_u = shade_of(corners[widest].color).channels[c][0] - base;
        double along_v = shade_of(corners[widest + 1].color).channels[c][0] - base;
        plane.across[c] = (along_u * v.y - along_v * u.y) / determinant;
        plane.down[c] = (along_v * u.x - along_u * v.x) / determinant;
        plane.origin[c] = base - origin.x * plane.across[c] - origin.y * plane.down[c];
        for (uint32_t i = 1; i < count; i++) {
            double predicted = plane.origin[c] + corners[i].x * plane.across[c] + corners[i].y * plane.down[c];
            plane.fits &= fabs(predicted - shade_of(corners[i].color).channels[c][0]) <= tolerance;
        }
    }
    return plane;
}
