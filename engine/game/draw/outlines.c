/* Draws what each body collides with, over the game. */
#include "game/draw/style.h"
#include "game/inspect.h"
#include "game/internal.h"
#include "sim/field.h"
#include "sim/shapes/shape.h"

#define SOLID_COLOR UINT32_C(0xe07dffb0)
#define GHOST_COLOR UINT32_C(0x70a0b0c8)
#define CHOSEN_COLOR UINT32_C(0xffffd166)
enum { MOST_MASK_CELLS = 128, MOST_OUTLINES = DRAW_MAX_COMMANDS / 4 }; /* The rest of the list is for the tools. */

static bool is_covered(const Mask *mask, int level, int column, int row) {
    return column >= 0 && row >= 0 && mask_cover(mask, level, column, row) != COVER_EMPTY;
}

/* The borders between solid and empty cells that run one way, with neighbours joined into one line. */
static void draw_mask_edges(DrawList *list, const Pen *pen, const Mask *mask, int level, bool upright) {
    int cell = 1 << level, columns = (mask->width + cell - 1) / cell, rows = (mask->height + cell - 1) / cell;
    Vec2 corner = {-mask->width / 2.0, -mask->height / 2.0};
    for (int across = 0; across <= (upright ? columns : rows); across++) {
        for (int along = 0, run = 0; along <= (upright ? rows : columns); along++) {
            int column = upright ? across : along, row = upright ? along : across;
            if (is_covered(mask, level, column, row) != is_covered(mask, level, column - upright, row - !upright)) {
                run++;
            } else if (run) {
                Vec2 end = vec2_add(corner, vec2_scale((Vec2){column, row}, cell));
                draw_line(list, pen, vec2_sub(end, vec2_scale((Vec2){!upright, upright}, run * cell)), end);
                run = 0;
            }
        }
    }
}

static void draw_mask(DrawList *list, const Pen *pen, const Mask *mask) {
    int level = 0;
    while (MAX_OF(mask->width, mask->height) >> level > MOST_MASK_CELLS) level++;
    draw_mask_edges(list, pen, mask, level, true);
    draw_mask_edges(list, pen, mask, level, false);
}

static void draw_shape(DrawList *list, Pen pen, const Shape *shape) {
    if (!shape) {
        pen.width *= 3;
        draw_dots(list, &pen, &(Vec2){0, 0}, 1);
    } else if (shape->kind == SHAPE_CIRCLE) {
        draw_circle(list, &pen, (Vec2){0, 0}, shape->outer);
        draw_line(list, &pen, (Vec2){0, 0}, (Vec2){shape->outer, 0});
    } else if (shape->kind == SHAPE_POLYGON) {
        draw_outline(list, &pen, shape->points, (size_t)shape->count);
    } else {
        draw_mask(list, &pen, shape->mask);
    }
}

static void draw_brackets(DrawList *list, Pen pen, double radius) {
    pen.transform.axis = (Vec2){1, 0};
    for (int corner = 0; corner < 4; corner++) {
        draw_path(list, &pen, (Vec2[]){{radius - 7, radius}, {radius, radius}, {radius, radius - 7}}, 3);
        pen.transform.axis = vec2_rotate(pen.transform.axis, (Vec2){0, 1});
    }
}

/* The copies of a wrapping field, along one axis, from which a body comes within `reach` of a lens's centre. */
static void reaching_copies(double away, double reach, double size, int *first, int *last) {
    *first = (int)fmax(ceil((-reach - away) / size), -FARTHEST_COPY);
    *last = (int)fmin(floor((reach - away) / size), FARTHEST_COPY);
}

/* The lens's area and zoom are in the list's units. */
static void draw_body(DrawList *list, const Game *game, Slot slot, const Lens *lens, bool chosen) {
    const Bodies *bodies = game->state.bodies;
    const Shape *shape = bodies->shape[slot];
    Field field = world_field(game->state.world);
    Pose pose = world_pose_between(game->state.world, slot, game->now.drawing.fraction);
    double scale = bodies->number[BODY_SCALE][slot], reach = shape ? shape->outer * scale : 0;
    if (!lens_sees(lens, &field, pose.position, reach)) return;
    Pen pen = pen_of(chosen ? CHOSEN_COLOR : shape && bodies->flags[slot] & BODY_SOLID ? SOLID_COLOR : GHOST_COLOR);
    pen.clip = &lens->area;
    pen.width = chosen ? 2 : 1.2;
    Vec2 away = vec2_sub(pose.position, lens->center), seen = lens_reach(lens);
    CopyRange copies = {0};
    if (field.edges == EDGES_WRAP) {
        reaching_copies(away.x, seen.x + reach, field.size.x, &copies.first_column, &copies.last_column);
        reaching_copies(away.y, seen.y + reach, field.size.y, &copies.first_row, &copies.last_row);
    }
    for (int row = copies.first_row; row <= copies.last_row; row++) {
        for (int column = copies.first_column; column <= copies.last_column; column++) {
            if (draw_list_count(list) > MOST_OUTLINES) return;
            Vec2 copy = vec2_add(away, (Vec2){column * field.size.x, row * field.size.y});
            pen.transform = (Transform){vec2_add(lens_middle(lens), lens_project(lens, copy)),
                                        .axis = lens_project(lens, transform_of(copy, pose.angle, scale).axis)};
            draw_shape(list, pen, shape);
            if (chosen) draw_brackets(list, pen, reach * lens->zoom + 8);
        }
    }
}

void inspect_draw_outlines(const Game *game, DrawList *list, Rect where, BodyId chosen) {
    const Bodies *bodies = game->state.bodies;
    double scale = where.width / game->state.view_size.x;
    for (int camera = 0; camera < MAX_OF(lens_count(game), 1); camera++) {
        Lens lens = camera_lens(game, camera, game->now.drawing.fraction);
        if (!lens.is_played) continue;
        lens.area = (Rect){where.x + lens.area.x * scale, where.y + lens.area.y * scale, lens.area.width * scale,
                           lens.area.height * scale};
        lens.zoom *= scale;
        for (Slot slot = 0; slot < bodies->count; slot++)
            if (bodies->flags[slot] & BODY_ALIVE) draw_body(list, game, slot, &lens, bodies->id[slot] == chosen);
    }
}
