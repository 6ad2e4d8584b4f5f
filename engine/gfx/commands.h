/* The inside of a draw list, for the renderer. */
#pragma once

#include "base/bytes.h"
#include "gfx/draw_list.h"

typedef enum {
    COMMAND_PATH,
    COMMAND_OUTLINE,
    COMMAND_FILL,
    COMMAND_DOTS,
    COMMAND_ARC,
    COMMAND_DISC,
    COMMAND_TEXT,
    COMMAND_IMAGE,
    COMMAND_SPRITES,
} CommandKind;

enum { NO_INDEX = -1 };

typedef struct {
    Vec2 position, axis; /* Its Transform, with the centre of an arc, disc or image, or the place of text. */
    int32_t skew;        /* Into `points`, or NO_INDEX. Few have one, and small commands are quicker. */
    float width;
    Color color;
    int layer;
    int32_t clip; /* Into `clips`, or NO_INDEX. */
    uint8_t kind, blend;
    bool wrap, fixed;
    union {
        struct {
            const Vec2 *borrowed; /* NULL when they are in `points`, from `first`. */
            uint32_t first, count;
            int32_t colors; /* Into `colors`, or NO_INDEX. */
        } points;
        struct {
            double radius, from, sweep; /* 0 <= sweep <= TAU */
        } arc;
        struct {
            uint32_t first, length;
            uint32_t style; /* Into `text_styles`. */
        } text;
        struct {
            Image image;
            bool smooth;
        } picture;
        size_t batch;
    };
} DrawCommand;

struct DrawList {
    Backdrop backdrop;
    ARRAY(DrawCommand) commands;
    ARRAY(Vec2) points;
    ARRAY(Color) colors;
    ARRAY(Rect) clips;
    ARRAY(SpriteBatch) batches;
    ARRAY(TextStyle) text_styles;
    Bytes text;
    size_t point_total;
    bool full;
};

static inline Transform command_transform(const DrawList *list, const DrawCommand *command) {
    Vec2 skew = command->skew == NO_INDEX ? (Vec2){0, 0} : list->points.items[command->skew];
    return (Transform){command->position, command->axis, skew};
}

static inline const Vec2 *command_points(const DrawList *list, const DrawCommand *command) {
    return command->points.borrowed ? command->points.borrowed : list->points.items + command->points.first;
}

static inline const Color *command_colors(const DrawList *list, const DrawCommand *command) {
    return command->points.colors == NO_INDEX ? NULL : list->colors.items + command->points.colors;
}
