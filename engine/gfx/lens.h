/* A lens shows part of the field in part of the view. */
#pragma once

#include "gfx/types.h"

enum { MAX_LENSES = 8 };

typedef struct {
    Rect area;   /* In view units. */
    Vec2 center; /* The place on the field that shows in the middle of the area. */
    double zoom;
    Vec2 turn; /* (cos, sin) of how far the lens is turned. The field seems to turn the other way. */
    int lowest_layer, highest_layer;
    Color background;
    bool is_played; /* A player looks through it, so it shakes and hears. A map is hidden with the HUD. */
} Lens;

static inline Vec2 lens_middle(const Lens *lens) {
    return (Vec2){lens->area.x + lens->area.width / 2, lens->area.y + lens->area.height / 2};
}

/* Both take and give offsets: from the centre on the field, and from the middle in the view. */
static inline Vec2 lens_project(const Lens *lens, Vec2 offset) {
    return vec2_scale(vec2_rotate(offset, (Vec2){lens->turn.x, -lens->turn.y}), lens->zoom);
}
static inline Vec2 lens_unproject(const Lens *lens, Vec2 offset) {
    return vec2_rotate((Vec2){offset.x / lens->zoom, offset.y / lens->zoom}, lens->turn);
}

static inline Vec2 lens_field_point(const Lens *lens, Vec2 in_view) {
    return vec2_add(lens->center, lens_unproject(lens, vec2_sub(in_view, lens_middle(lens))));
}

/* Half the size of the upright box on the field that holds all that it shows. */
static inline Vec2 lens_reach(const Lens *lens) {
    double along = fabs(lens->turn.x) / (2 * lens->zoom), aslant = fabs(lens->turn.y) / (2 * lens->zoom);
    return (Vec2){lens->area.width * along + lens->area.height * aslant,
                  lens->area.width * aslant + lens->area.height * along};
}

static inline bool lens_has_layer(const Lens *lens, int layer) {
    return layer >= lens->lowest_layer && layer <= lens->highest_layer;
}
