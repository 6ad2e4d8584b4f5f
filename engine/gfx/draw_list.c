#include "gfx/draw_list.h"

#include "base/maths.h"
#include "gfx/commands.h"

DrawList *draw_list_create(void) { return NEW(DrawList); }

void draw_list_destroy(DrawList *list) {
    if (!list) return;
    ARRAY_FREE(list->commands);
    ARRAY_FREE(list->points);
    ARRAY_FREE(list->colors);
    ARRAY_FREE(list->clips);
    ARRAY_FREE(list->batches);
    ARRAY_FREE(list->text_styles);
    ARRAY_FREE(list->text);
    free(list);
}

void draw_list_clear(DrawList *list) {
    list->backdrop = (Backdrop){0};
    ARRAY_EMPTY(list->commands);
    ARRAY_EMPTY(list->points);
    ARRAY_EMPTY(list->colors);
    ARRAY_EMPTY(list->clips);
    ARRAY_EMPTY(list->batches);
    ARRAY_EMPTY(list->text_styles);
    ARRAY_EMPTY(list->text);
    list->point_total = 0;
    list->full = false;
}

Backdrop *draw_list_backdrop(DrawList *list) { return &list->backdrop; }
bool draw_list_full(const DrawList *list) { return list->full; }
size_t draw_list_count(const DrawList *list) { return list->commands.count; }

static int32_t add_clip(DrawList *list, const Rect *clip) {
    if (!clip) return NO_INDEX;
    ARRAY_PUSH(list->clips, *clip);
    return (int32_t)list->clips.count - 1;
}

static int32_t add_skew(DrawList *list, Vec2 skew) {
    ARRAY_PUSH(list->points, skew);
    return (int32_t)list->points.count - 1;
}

/* NULL when there is nothing to draw, or no room. */
static DrawCommand *add_command(DrawList *list, const Pen *pen, CommandKind kind, size_t points) {
    if (!points || !isfinite(pen->width)) return NULL;
    if (list->commands.count == DRAW_MAX_COMMANDS || points > DRAW_MAX_POINTS - list->point_total) {
        list->full = true;
        return NULL;
    }
    list->point_total += points;
    ARRAY_RESERVE(list->commands, list->commands.count + 1);
    DrawCommand *command = &list->commands.items[list->commands.count++];
    command->position = pen->transform.position;
    command->axis = pen->transform.axis;
    command->skew = transform_is_skewed(pen->transform) ? add_skew(list, pen->transform.skew) : NO_INDEX;
    command->width = (float)clamp(pen->width, 0, 1e30);
    command->color = pen->color;
    command->layer = pen->layer;
    command->clip = add_clip(list, pen->clip);
    command->kind = kind;
    command->blend = pen->blend;
    command->wrap = pen->wrap;
    command->fixed = pen->fixed;
    return command;
}

static DrawCommand *add_command_at(DrawList *list, const Pen *pen, CommandKind kind, size_t points, Vec2 at) {
    DrawCommand *command = add_command(list, pen, kind, points);
    if (command) command->position = transform_apply(pen->transform, at);
    return command;
}

static DrawCommand *add_borrowed(DrawList *list, const Pen *pen, CommandKind kind, const Vec2 *points, size_t count) {
    DrawCommand *command = add_command(list, pen, kind, count);
    if (!command) return NULL;
    command->points.borrowed = points;
    command->points.count = (uint32_t)count;
    command->points.colors = pen->colors ? (int32_t)list->colors.count : NO_INDEX;
    for (size_t i = 0; pen->colors && i < count; i++) ARRAY_PUSH(list->colors, pen->colors[i]);
    return command;
}

static void add_copied(DrawList *list, const Pen *pen, CommandKind kind, const Vec2 *points, size_t count) {
    DrawCommand *command = add_borrowed(list, pen, kind, points, count);
    if (!command) return;
    command->points.borrowed = NULL;
    command->points.first = (uint32_t)list->points.count;
    ARRAY_RESERVE(list->points, list->points.count + count);
    memcpy(list->points.items + list->points.count, points, count * sizeof *points);
    list->points.count += count;
}

void draw_line(DrawList *list, const Pen *pen, Vec2 from, Vec2 to) { draw_path(list, pen, (Vec2[]){from, to}, 2); }

void draw_path(DrawList *list, const Pen *pen, const Vec2 *points, size_t count) {
    add_copied(list, pen, COMMAND_PATH, points, count);
}

void draw_outline(DrawList *list, const Pen *pen, const Vec2 *points, size_t count) {
    add_copied(list, pen, COMMAND_OUTLINE, points, count);
}

void draw_outline_borrowed(DrawList *list, const Pen *pen, const Vec2 *points, size_t count) {
    add_borrowed(list, pen, COMMAND_OUTLINE, points, count);
}

void draw_fill(DrawList *list, const Pen *pen, const Vec2 *points, size_t count) {
    if (count >= 3) add_copied(list, pen, COMMAND_FILL, points, count);
}

void draw_dots(DrawList *list, const Pen *pen, const Vec2 *points, size_t count) {
    add_copied(list, pen, COMMAND_DOTS, points, count);
}

static void add_round(DrawList *list, const Pen *pen, CommandKind kind, Vec2 center, double radius, Vec2 angles) {
    if (!(radius >= 0) || !isfinite(angles.y - angles.x)) return;
    DrawCommand *command = add_command_at(list, pen, kind, 1, center);
    if (!command) return;
    command->arc.radius = radius;
    command->arc.from = fmod(fmin(angles.x, angles.y), TAU);
    command->arc.sweep = fmin(fabs(angles.y - angles.x), TAU);
}

void draw_circle(DrawList *list, const Pen *pen, Vec2 center, double radius) {
    draw_arc(list, pen, center, radius, 0, TAU);
}

void draw_disc(DrawList *list, const Pen *pen, Vec2 center, double radius) {
    add_round(list, pen, COMMAND_DISC, center, radius, (Vec2){0, TAU});
}

void draw_arc(DrawList *list, const Pen *pen, Vec2 center, double radius, double from, double to) {
    if (from != to) add_round(list, pen, COMMAND_ARC, center, radius, (Vec2){from, to});
}

void draw_box(DrawList *list, const Pen *pen, Rect box) {
    Pen plain = *pen;
    plain.colors = NULL;
    double right = box.x + box.width, bottom = box.y + box.height;
    draw_fill(list, &plain, (Vec2[]){{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}}, 4);
}

void draw_text(DrawList *list, const Pen *pen, const char *text, size_t length, Vec2 at, TextStyle style) {
    DrawCommand *command = style.size > 0 ? add_command_at(list, pen, COMMAND_TEXT, length, at) : NULL;
    if (!command) return;
    command->text.first = (uint32_t)list->text.count;
    command->text.length = (uint32_t)length;
    command->text.style = (uint32_t)list->text_styles.count;
    ARRAY_PUSH(list->text_styles, style);
    bytes_put(&list->text, text, length);
}

void draw_image(DrawList *list, const Pen *pen, const Image *image, Vec2 center, bool smooth) {
    DrawCommand *command = add_command_at(list, pen, COMMAND_IMAGE, image->width > 0 && image->height > 0, center);
    if (!command) return;
    command->picture.image = *image;
    command->picture.smooth = smooth;
}

void draw_sprites(DrawList *list, const Pen *pen, const SpriteBatch *batch) {
    Pen unmoved = *pen;
    unmoved.transform = transform_at((Vec2){0, 0});
    DrawCommand *command = add_command(list, &unmoved, COMMAND_SPRITES, batch->count > 0);
    if (!command) return;
    command->batch = list->batches.count;
    ARRAY_PUSH(list->batches, *batch);
}
