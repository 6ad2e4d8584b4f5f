/* game.field, and the sizes of the field and the view in a window. */
#include "game/bind/bind.h"

#define SIDE(text)                                                                                                     \
    { .name = (text), .type = VALUE_NUMBER, .min = 1, .max = 1e6 }

const char *const EDGE_NAMES[] = {"wrap", "bounce", "open", NULL};

enum { FIRST_EXTENT_FIELD = 3 };
static const SchemaField FIELDS[] = {
    {.name = "edges", .type = VALUE_STRING, .choices = EDGE_NAMES},
    {.name = "background", .type = VALUE_COLOR},
    {.name = "view", .type = VALUE_TABLE},
    [FIRST_EXTENT_FIELD] = SIDE("width"),
    SIDE("height"),
    SIDE("short_side"),
    SIDE("long_side"),
    {0},
};

Vec2 extent_in_window(const Extent *extent, Vec2 window) {
    if (extent->size.x > 0) return extent->size;
    double ratio = clamp(fmax(window.x, window.y) / fmax(fmin(window.x, window.y), 1), 1, 8);
    double longer = extent->long_side, shorter = extent->short_side > 0 ? extent->short_side : 720;
    if (longer > 0) shorter = fmax(round(longer / ratio), 1);
    else longer = round(shorter * ratio);
    return window.x >= window.y ? (Vec2){longer, shorter} : (Vec2){shorter, longer};
}

Field field_for_view(const FieldDef *def, Vec2 window) {
    return (Field){extent_in_window(&def->extent, window), def->edges};
}

Vec2 view_size_in(const FieldDef *def, Vec2 window) {
    return extent_in_window(def->has_view ? &def->view : &def->extent, window);
}

static int ways_given(const Extent *extent) {
    return (extent->size.x > 0) + (extent->short_side > 0) + (extent->long_side > 0);
}

static Extent check_extent(lua_State *L, int table, const SchemaField *fields, const char *what) {
    schema_check(L, table, &(Schema){.fields = fields}, what);
    Extent extent = {{field_number(L, table, "width", 0), field_number(L, table, "height", 0)},
                     field_number(L, table, "short_side", 0),
                     field_number(L, table, "long_side", 0)};
    if ((extent.size.x > 0) != (extent.size.y > 0)) vm_raise(L, "%s needs both 'width' and 'height', or neither", what);
    if (ways_given(&extent) > 1) vm_raise(L, "%s takes only one of a size, 'short_side' and 'long_side'", what);
    return extent;
}

/* For `rubble check`. Past the most, only the last is kept. */
static void remember_field_call(lua_State *L, Game *game) {
    enum { MOST_CALLS = 64 };
    const FieldDef *def = &game->code.field;
    FieldCall call = {*def, .mod = game->now.loading_mod, .place = keep_text(game, vm_push_place(L))};
    if (ways_given(&def->extent)) call.given |= GIVES_SIZE;
    if (def->has_view) call.given |= GIVES_VIEW;
    if (raw_field(L, 1, "edges") != LUA_TNIL) call.given |= GIVES_EDGES;
    if (raw_field(L, 1, "background") != LUA_TNIL) call.given |= GIVES_BACKGROUND;
    if (game->code.field_calls.count == MOST_CALLS) game->code.field_calls.count--;
    ARRAY_PUSH(game->code.field_calls, call);
}

/* game.field(options) */
static int api_field(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_LOAD, "game.field");
    FieldDef def = {.extent = check_extent(L, 1, FIELDS, "game.field")};
    def.edges = field_choice(L, 1, "edges", EDGE_NAMES, EDGES_WRAP);
    def.background = field_color(L, 1, "background", RGBA_BLACK);
    def.has_view = raw_field(L, 1, "view") != LUA_TNIL;
    if (def.has_view) def.view = check_extent(L, lua_gettop(L), FIELDS + FIRST_EXTENT_FIELD, "game.field: 'view'");
    game->code.field = def;
    remember_field_call(L, game);
    return 0;
}

void field_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"field", api_field}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}
