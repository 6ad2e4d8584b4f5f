#include "game/draw/canvas_calls.h"

#include <float.h>

#include "vm/tables.h"

enum { SECTOR_EDGES = 96, NUMBER_TEXT_SIZE = 32 };

static const Vec2 ORIGIN = {0, 0};

Canvas *canvas_create(CanvasSetup setup) {
    Canvas *canvas = NEW(Canvas);
    canvas->setup = setup;
    canvas_target(canvas, NULL);
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    if (!canvas) return;
    ARRAY_FREE(canvas->points);
    ARRAY_FREE(canvas->colors);
    free(canvas);
}

void canvas_target(Canvas *canvas, DrawList *list) {
    canvas->list = list;
    canvas->depth = 0;
    canvas->placements[0] = placement_on(CANVAS_DEFAULT_LAYER);
}

void canvas_begin_call(lua_State *L, const Canvas *canvas, const DrawCall *call) {
    if (canvas->setup.guard) canvas->setup.guard(L, call->name);
    if (!canvas->list) vm_raise(L, "%s works only while a frame is being drawn", call->name);
}

int canvas_end_call(lua_State *L, const Canvas *canvas, const DrawCall *call) {
    if (draw_list_full(canvas->list))
        vm_raise(L, "%s: too much to draw; a frame holds %d shapes, with %d points or letters in all", call->name,
                 DRAW_MAX_COMMANDS, DRAW_MAX_POINTS);
    return 0;
}

Style canvas_check_style(lua_State *L, Canvas *canvas, int index, const DrawCall *call, Vec2 origin) {
    Style style = style_default();
    style.colors = &canvas->colors;
    style_read(L, index, call, &style);
    style.offset = vec2_add(style.offset, origin);
    return style;
}

static Canvas *canvas_of(lua_State *L) { return lua_touserdata(L, lua_upvalueindex(1)); }

static Canvas *begin(lua_State *L, const DrawCall *call) {
    Canvas *canvas = canvas_of(L);
    canvas_begin_call(L, canvas, call);
    return canvas;
}

static Paint check_paint(lua_State *L, Canvas *canvas, int index, const DrawCall *call, Vec2 origin, size_t points) {
    Style style = canvas_check_style(L, canvas, index, call, origin);
    if (style_has(&style, STYLE_COLORS) && canvas->colors.count != points)
        vm_raise(L, "%s needs a colour for each of the %zu points, but has %zu", call->field_names[STYLE_COLORS],
                 points, canvas->colors.count);
    return paint_of(canvas_placement(canvas), &style);
}

/* The points and the style of a call that takes just those. */
static Paint check_figure(lua_State *L, Canvas *canvas, const DrawCall *call, const char *what, int least) {
    size_t length = lua_istable(L, 1) ? lua_rawlen(L, 1) : 0;
    ARRAY_RESERVE(canvas->points, MIN_OF(length / 2, CANVAS_MAX_POINTS));
    canvas->points.count = check_points(L, 1, what, canvas->points.items, least, CANVAS_MAX_POINTS);
    return check_paint(L, canvas, 2, call, ORIGIN, canvas->points.count);
}

/* draw.line(x1, y1, x2, y2, style) */
static int canvas_line(lua_State *L) {
    static const DrawCall CALL = DRAW_CALL("draw.line", "the style", POINTS_KEYS);
    Canvas *canvas = begin(L, &CALL);
    Vec2 from = CHECK_POINT(L, 1, "draw.line", "x1", "y1"), to = CHECK_POINT(L, 3, "draw.line", "x2", "y2");
    Paint paint = check_paint(L, canvas, 5, &CALL, ORIGIN, 2);
    draw_line(canvas->list, paint_single_pen(&paint), from, to);
    return canvas_end_call(L, canvas, &CALL);
}

/* draw.path(points, style). It may have no points, since a trail starts with none. */
static int canvas_path(lua_State *L) {
    static const DrawCall CALL = DRAW_CALL("draw.path", "the style", POINTS_KEYS);
    Canvas *canvas = begin(L, &CALL);
    Paint paint = check_figure(L, canvas, &CALL, "draw.path: 'points'", 0);
    size_t count = canvas->points.count;
    if (paint.filled && count >= 3) draw_fill(canvas->list, &paint.fill, canvas->points.items, count);
    if (paint.lined && count >= 2) draw_path(canvas->list, &paint.line, canvas->points.items, count);
    return canvas_end_call(L, canvas, &CALL);
}

/* draw.polygon(points, style) */
static int canvas_polygon(lua_State *L) {
    static const DrawCall CALL = DRAW_CALL("draw.polygon", "the style", POINTS_KEYS);
    Canvas *canvas = begin(L, &CALL);
    Paint paint = check_figure(L, canvas, &CALL, "draw.polygon: 'points'", 3);
    if (paint.filled) draw_fill(canvas->list, &paint.fill, canvas->points.items, canvas->points.count);
    if (paint.lined) draw_outline(canvas->list, &paint.line, canvas->points.items, canvas->points.count);
    return canvas_end_call(L, canvas, &CALL);
}

/* draw.dots(points, style) */
static int canvas_dots(lua_State *L) {
    static const DrawCall CALL = DRAW_CALL("draw.dots", "the style", POINTS_KEYS);
    Canvas *canvas = begin(L, &CALL);
    Paint paint = check_figure(L, canvas, &CALL, "draw.dots: 'points'", 0);
    size_t count = canvas->points.count;
    if (count) draw_dots(canvas->list, paint_single_pen(&paint), canvas->points.items, count);
    return canvas_end_call(L, canvas, &CALL);
}

/* draw.circle(x, y, radius, style) */
static int canvas_circle(lua_State *L) {
    static const DrawCall CALL = DRAW_CALL("draw.circle", "the style", FIGURE_KEYS);
    Canvas *canvas = begin(L, &CALL);
    Vec2 center = CHECK_POINT(L, 1, "draw.circle", "x", "y");
    double radius = check_number(L, 3, "draw.circle: 'radius'", NOT_NEGATIVE);
    Paint paint = check_paint(L, canvas, 4, &CALL, center, 0);
    paint_circle(canvas->list, &paint, radius);
    return canvas_end_call(L, canvas, &CALL);
}

static void fill_sector(DrawList *list, const Pen *pen, double radius, double from, double to) {
    if (fabs(to - from) >= TAU) {
        draw_disc(list, pen, ORIGIN, radius);
        return;
    }
    Vec2 points[SECTOR_EDGES + 2];
    int edges = 1 + (int)(fabs(to - from) / TAU * (SECTOR_EDGES - 1));
    for (int i = 0; i <= edges; i++) points[i] = vec2_scale(exact_turn(from + (to - from) * i / edges), radius);
    points[edges + 1] = ORIGIN;
    draw_fill(list, pen, points, edges + 2);
}

/* draw.arc(x, y, radius, from, to, style) */
static int canvas_arc(lua_State *L) {
    static const DrawCall CALL = DRAW_CALL("draw.arc", "the style", FIGURE_KEYS);
    Canvas *canvas = begin(L, &CALL);
    Vec2 center = CHECK_POINT(L, 1, "draw.arc", "x", "y");
    double radius = check_number(L, 3, "draw.arc: 'radius'", NOT_NEGATIVE);
    Vec2 angles = CHECK_POINT(L, 4, "draw.arc", "from", "to");
    Paint paint = check_paint(L, canvas, 6, &CALL, center, 0);
    if (paint.filled) fill_sector(canvas->list, &paint.fill, radius, angles.x, angles.y);
    if (paint.lined) draw_arc(canvas->list, &paint.line, ORIGIN, radius, angles.x, angles.y);
    return canvas_end_call(L, canvas, &CALL);
}

/* draw.rect(x, y, width, height, style) */
static int canvas_rect(lua_State *L) {
    static const DrawCall CALL = DRAW_CALL("draw.rect", "the style", POINTS_KEYS);
    Canvas *canvas = begin(L, &CALL);
    Vec2 corner = CHECK_POINT(L, 1, "draw.rect", "x", "y"), size = CHECK_POINT(L, 3, "draw.rect", "width", "height");
    Vec2 corners[] = {ORIGIN, {size.x, 0}, size, {0, size.y}};
    Paint paint = check_paint(L, canvas, 5, &CALL, corner, COUNT_OF(corners));
    Rect box = {MIN_OF(size.x, 0), MIN_OF(size.y, 0), fabs(size.x), fabs(size.y)};
    if (paint.fill.colors) draw_fill(canvas->list, &paint.fill, corners, COUNT_OF(corners));
    else if (paint.filled) draw_box(canvas->list, &paint.fill, box);
    if (paint.lined) draw_outline(canvas->list, &paint.line, corners, COUNT_OF(corners));
    return canvas_end_call(L, canvas, &CALL);
}

/* A number is written into `buffer`, since making it a Lua string would leave garbage on every frame. */
static const char *check_text(lua_State *L, const char *what, char buffer[NUMBER_TEXT_SIZE], size_t *length) {
    if (lua_type(L, 1) == LUA_TSTRING) return lua_tolstring(L, 1, length);
    if (lua_type(L, 1) != LUA_TNUMBER) value_error(L, 1, what, "a string or a number");
    if (lua_isinteger(L, 1)) *length = snprintf(buffer, NUMBER_TEXT_SIZE, LUA_INTEGER_FMT, lua_tointeger(L, 1));
    else *length = snprintf(buffer, NUMBER_TEXT_SIZE, "%.14g", check_number(L, 1, what, -DBL_MAX, DBL_MAX) + 0.0);
    return buffer;
}

static void read_font(lua_State *L, const Canvas *canvas, const char *what, TextStyle *text) {
    bool is_own = canvas->setup.check_font;
    for (int i = 0; is_own && FONT_NAMES[i]; i++)
        is_own = lua_type(L, -1) == LUA_TSTRING && !text_equal(lua_tostring(L, -1), FONT_NAMES[i]);
    if (is_own) text->typeface = canvas->setup.check_font(L, (int)lua_tointeger(L, lua_upvalueindex(3)), what);
    else text->font = (Font)check_choice(L, -1, what, FONT_NAMES);
}

static Style check_text_style(lua_State *L, Canvas *canvas, int index, const DrawCall *call, Vec2 origin,
                              size_t length) {
    Style style = canvas_check_style(L, canvas, index, call, origin);
    if (!style_has(&style, STYLE_FONT)) return style;
    raw_field(L, index, "font");
    read_font(L, canvas, call->field_names[STYLE_FONT], &style.text);
    lua_pop(L, 1);
    if (style.text.typeface && length > CANVAS_MAX_KERNED_BYTES)
        vm_raise(L, "%s: 'text' is longer than the limit of %d bytes in a mod's font", call->name,
                 CANVAS_MAX_KERNED_BYTES);
    return style;
}

/* draw.text(text, x, y, style) */
static int canvas_text(lua_State *L) {
    static const DrawCall CALL = DRAW_CALL("draw.text", "the style", TEXT_KEYS);
    Canvas *canvas = begin(L, &CALL);
    char buffer[NUMBER_TEXT_SIZE];
    size_t length;
    const char *text = check_text(L, "draw.text: 'text'", buffer, &length);
    Style style = check_text_style(L, canvas, 4, &CALL, CHECK_POINT(L, 2, "draw.text", "x", "y"), length);
    Paint paint = paint_of(canvas_placement(canvas), &style);
    Pen *pen = paint_single_pen(&paint);
    if (!style_has(&style, STYLE_WIDTH)) pen->width = 0;
    draw_text(canvas->list, pen, text, length, ORIGIN, style.text);
    return canvas_end_call(L, canvas, &CALL);
}

/* draw.measure(text, style) */
static int canvas_measure(lua_State *L) {
    static const DrawCall CALL = DRAW_CALL("draw.measure", "the style", TEXT_KEYS);
    char buffer[NUMBER_TEXT_SIZE];
    size_t length;
    const char *text = check_text(L, "draw.measure: 'text'", buffer, &length);
    if (length > DRAW_MAX_POINTS) vm_raise(L, "draw.measure: 'text' is longer than %d bytes", DRAW_MAX_POINTS);
    Style style = check_text_style(L, canvas_of(L), 2, &CALL, ORIGIN, length);
    Vec2 size = vec2_scale(text_measure(text, length, style.text), fabs(style.scale));
    lua_pushnumber(L, size.x * fabs(style.stretch.x));
    lua_pushnumber(L, size.y * fabs(style.stretch.y));
    return 2;
}

static int leave_placement(lua_State *L) {
    Canvas *canvas = canvas_of(L);
    if (canvas->depth) canvas->depth--;
    return 0;
}

/* draw.with(placing, body, ...) */
static int canvas_with(lua_State *L) {
    static const DrawCall CALL = DRAW_CALL("draw.with", "the placing", PLACING_KEYS | 1 << STYLE_CLIP);
    Canvas *canvas = begin(L, &CALL);
    Style style = canvas_check_style(L, canvas, 1, &CALL, ORIGIN);
    check_type(L, 2, "draw.with: 'body'", LUA_TFUNCTION);
    if (canvas->depth == CANVAS_MAX_DEPTH) vm_raise(L, "draw.with is nested more than %d deep", CANVAS_MAX_DEPTH);
    canvas->placements[canvas->depth + 1] = placement_within(canvas_placement(canvas), &style);
    canvas->depth++;
    /* Closing this leaves the placement however the body ends. Catching its error would lose the traceback. */
    lua_copy(L, lua_upvalueindex(2), 1);
    lua_toclose(L, 1);
    lua_call(L, lua_gettop(L) - 2, 0);
    return 0;
}

void canvas_push_functions(lua_State *L, Canvas *canvas) { canvas_push_functions_for(L, canvas, 0); }

void canvas_push_functions_for(lua_State *L, Canvas *canvas, int owner) {
    static const luaL_Reg FUNCTIONS[] = {{"line", canvas_line},
                                         {"path", canvas_path},
                                         {"polygon", canvas_polygon},
                                         {"dots", canvas_dots},
                                         {"circle", canvas_circle},
                                         {"arc", canvas_arc},
                                         {"rect", canvas_rect},
                                         {"text", canvas_text},
                                         {"measure", canvas_measure},
                                         {"with", canvas_with},
                                         {NULL, NULL}};
    luaL_checkstack(L, 8, NULL);
    lua_newtable(L);
    lua_pushlightuserdata(L, canvas);
    lua_pushlightuserdata(L, canvas);
    push_closer(L, leave_placement, 1);
    lua_pushinteger(L, owner);
    luaL_setfuncs(L, FUNCTIONS, 3);
}
