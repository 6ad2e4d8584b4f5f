#include "game/draw/style.h"

#include <float.h>

#include "game/declare/schema.h"
#include "game/draw/canvas.h"

const char *const BLEND_NAMES[] = {[BLEND_ALPHA] = "alpha", [BLEND_ADD] = "add", NULL};
static const char *const ALIGN_NAMES[] = {
    [ALIGN_LEFT] = "left", [ALIGN_CENTER] = "center", [ALIGN_RIGHT] = "right", NULL};
const char *const FONT_NAMES[] = {[FONT_STROKE] = "stroke", [FONT_MONO] = "mono", NULL};

const Style PLAIN_STYLE = {
    .scale = 1, .stretch = {1, 1}, .alpha = 1, .frame = 1, .color = COLOR_WHITE, .width = 1.5, .text = {.size = 16}};
const Placement PLAIN_PLACEMENT = {.transform.axis = {1, 0}, .alpha = 1};

/* Padded with zeros, so that each can be compared as one word. */
static const char KEY_NAMES[STYLE_KEY_COUNT][sizeof(uint64_t)] = STYLE_KEY_NAMES("", "");

static _Noreturn void unknown_key(lua_State *L, int key, const DrawCall *call) {
    SchemaField fields[STYLE_KEY_COUNT + 1] = {0}, *next = fields;
    for (int i = 0; i < STYLE_KEY_COUNT; i++)
        if (call->keys >> i & 1) (next++)->name = KEY_NAMES[i];
    schema_unknown_field(L, key, fields, call->style_name);
}

static StyleKey check_key(lua_State *L, int key, const DrawCall *call) {
    size_t length = 0;
    const char *name = lua_type(L, key) == LUA_TSTRING ? lua_tolstring(L, key, &length) : NULL;
    if (length && length < sizeof(uint64_t) && name[length - 1]) {
        uint64_t word = 0;
        for (size_t i = 0; i < length; i++) word |= (uint64_t)(uint8_t)name[i] << 8 * i;
        for (int i = 0; i < STYLE_KEY_COUNT; i++)
            if (!memcmp(KEY_NAMES[i], &word, sizeof word) && call->keys >> i & 1) return (StyleKey)i;
    }
    unknown_key(L, key, call);
}

void check_colors(lua_State *L, int index, const char *what, Color *colors, int count) {
    index = lua_absindex(L, index);
    char each[384];
    TEXT_JOIN(each, sizeof each, what, ": each item");
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, index, i + 1);
        colors[i] = color_from_rgba(check_color(L, -1, each));
        lua_pop(L, 1);
    }
}

static void read_colors(lua_State *L, const char *what, Colors *colors) {
    int count = check_list(L, -1, what, CANVAS_MAX_POINTS);
    ARRAY_RESERVE(*colors, count);
    colors->count = count;
    check_colors(L, -1, what, colors->items, count);
}

static void read_fill(lua_State *L, const char *what, Style *style) {
    bool is_switch = lua_isboolean(L, -1);
    style->fill_as_line = is_switch;
    if (!is_switch) style->fill = color_from_rgba(check_color(L, -1, what));
    else if (!lua_toboolean(L, -1)) style->given &= ~(1U << STYLE_FILL);
}

Rect check_rect(lua_State *L, const char *what) {
    Vec2 pairs[2];
    if (!lua_istable(L, -1) || lua_rawlen(L, -1) != 4) shape_error(L, -1, what, "{ x, y, width, height }");
    check_points(L, -1, what, pairs, 2, 2);
    return (Rect){pairs[0].x, pairs[0].y, MAX_OF(pairs[1].x, 0), MAX_OF(pairs[1].y, 0)};
}

/* The value is on top of the stack. */
static void read_field(lua_State *L, StyleKey key, const char *what, Style *style) {
    style->given |= 1U << key;
    switch (key) {
    case STYLE_X: style->offset.x = check_number(L, -1, what, ANY_NUMBER); break;
    case STYLE_Y: style->offset.y = check_number(L, -1, what, ANY_NUMBER); break;
    case STYLE_ANGLE: style->angle = check_number(L, -1, what, ANY_NUMBER); break;
    case STYLE_SCALE: style->scale = check_number(L, -1, what, ANY_NUMBER); break;
    case STYLE_SCALE_X: style->stretch.x = check_number(L, -1, what, ANY_NUMBER); break;
    case STYLE_SCALE_Y: style->stretch.y = check_number(L, -1, what, ANY_NUMBER); break;
    case STYLE_ALPHA: style->alpha = clamp(check_number(L, -1, what, ANY_NUMBER), 0, 1); break;
    case STYLE_LAYER: style->layer = (int)check_integer(L, -1, what, -MOST_LAYER, MOST_LAYER); break;
    case STYLE_WRAP: style->wrap = check_boolean(L, -1, what); break;
    case STYLE_CAMERA: style->camera = check_boolean(L, -1, what); break;
    case STYLE_COLOR: style->color = color_from_rgba(check_color(L, -1, what)); break;
    case STYLE_COLORS: read_colors(L, what, style->colors); break;
    case STYLE_FILL: read_fill(L, what, style); break;
    case STYLE_WIDTH: style->width = check_number(L, -1, what, NOT_NEGATIVE); break;
    case STYLE_BLEND: style->blend = (Blend)check_choice(L, -1, what, BLEND_NAMES); break;
    case STYLE_SIZE: style->text.size = check_number(L, -1, what, NOT_NEGATIVE); break;
    case STYLE_ALIGN: style->text.align = (Align)check_choice(L, -1, what, ALIGN_NAMES); break;
    case STYLE_FONT: break; /* Only the canvas knows which there are. */
    case STYLE_WRAP_AT: style->text.wrap_at = fmax(check_number(L, -1, what, NOT_NEGATIVE), DBL_MIN); break;
    case STYLE_FRAME: style->frame = (int)check_integer(L, -1, what, -INT32_MAX, INT32_MAX); break;
    default: style->clip = check_rect(L, what);
    }
}

void style_read(lua_State *L, int index, const DrawCall *call, Style *style) {
    int type = lua_type(L, index);
    bool takes_color = call->keys >> STYLE_COLOR & 1;
    if (type <= LUA_TNIL && takes_color) return;
    if (takes_color && (type == LUA_TSTRING || (type == LUA_TTABLE && lua_rawlen(L, index)))) {
        style->color = color_from_rgba(check_color(L, index, call->style_name));
        style->given |= 1U << STYLE_COLOR;
        if (type == LUA_TSTRING) return;
    } else if (type != LUA_TTABLE) {
        value_error(L, index, call->style_name, takes_color ? "a table or a colour" : "a table");
    }
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        if (takes_color && lua_isinteger(L, -2) && (lua_Unsigned)lua_tointeger(L, -2) - 1 < lua_rawlen(L, index))
            continue;
        StyleKey key = check_key(L, -2, call);
        read_field(L, key, call->field_names[key], style);
    }
}

/* The upright box around the placed one, less whatever the outer clip leaves out. */
static Rect clip_within(const Placement *outer, Rect clip) {
    Vec2 across = outer->transform.axis, down = transform_down(outer->transform);
    Vec2 middle = transform_apply(outer->transform, (Vec2){clip.x + clip.width / 2, clip.y + clip.height / 2});
    Vec2 half = {(fabs(across.x) * clip.width + fabs(down.x) * clip.height) / 2,
                 (fabs(across.y) * clip.width + fabs(down.y) * clip.height) / 2};
    Vec2 low = vec2_sub(middle, half), high = vec2_add(middle, half);
    if (outer->clipped) {
        const Rect *limit = &outer->clip;
        low = (Vec2){fmax(low.x, limit->x), fmax(low.y, limit->y)};
        high = (Vec2){fmin(high.x, limit->x + limit->width), fmin(high.y, limit->y + limit->height)};
    }
    return (Rect){low.x, low.y, fmax(high.x - low.x, 0), fmax(high.y - low.y, 0)};
}

static Transform own_transform(const Style *style) {
    Transform even = transform_of(style->offset, style->angle, style->scale);
    if (!style_has(style, STYLE_SCALE_X) && !style_has(style, STYLE_SCALE_Y)) return even;
    return transform_with_axes(even.position, vec2_scale(even.axis, style->stretch.x),
                               vec2_scale(transform_down(even), style->stretch.y));
}

Placement placement_within(const Placement *outer, const Style *style) {
    Placement inner = *outer;
    if (style->given & MOVING_KEYS || style->offset.x != 0 || style->offset.y != 0)
        inner.transform = transform_within(outer->transform, own_transform(style));
    inner.alpha *= style->alpha;
    if (style_has(style, STYLE_LAYER)) inner.layer = style->layer;
    if (style_has(style, STYLE_BLEND)) inner.blend = style->blend;
    if (style_has(style, STYLE_CAMERA)) inner.fixed = !style->camera;
    if (style_has(style, STYLE_WRAP)) {
        inner.wrap_given = true;
        inner.wrap = style->wrap;
    }
    if (style_has(style, STYLE_CLIP)) {
        inner.clipped = true;
        inner.clip = clip_within(outer, style->clip);
    }
    return inner;
}

Paint paint_of(const Placement *outer, const Style *style) {
    Placement inner = placement_within(outer, style);
    Pen pen = {.transform = inner.transform,
               .color = color_faded(style->color, inner.alpha),
               .width = style->width,
               .layer = inner.layer,
               .blend = inner.blend,
               .wrap = inner.wrap_given ? inner.wrap : inner.layer < LAYER_HUD,
               .fixed = inner.fixed,
               .clip = outer->clipped ? &outer->clip : NULL};
    Paint paint = {pen, pen, .filled = style_has(style, STYLE_FILL)};
    bool many_colors = style_has(style, STYLE_COLORS), line_has_color = style_has(style, STYLE_COLOR);
    if (many_colors)
        ARRAY_EACH (color, *style->colors) *color = color_faded(*color, inner.alpha);
    if (paint.filled && style->fill_as_line) {
        if (many_colors) paint.fill.colors = style->colors->items;
        paint.lined = many_colors && line_has_color;
    } else {
        if (many_colors) paint.line.colors = style->colors->items;
        paint.fill.color = color_faded(style->fill, inner.alpha);
        paint.lined = !paint.filled || many_colors || line_has_color;
    }
    paint.lined = paint.lined && style->width > 0;
    return paint;
}

void paint_circle(DrawList *list, const Paint *paint, double radius) {
    if (paint->filled) draw_disc(list, &paint->fill, (Vec2){0, 0}, radius);
    if (paint->lined) draw_circle(list, &paint->line, (Vec2){0, 0}, radius);
}
