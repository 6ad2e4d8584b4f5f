/* game.camera, and going between the field and the view. */
#include "game/draw/scene.h"
#include "sim/queries.h"

static const Schema CAMERA_SCHEMA = {
    .fields = (const SchemaField[]){
        {.name = "x", .type = VALUE_NUMBER},
        {.name = "y", .type = VALUE_NUMBER},
        {.name = "zoom", .type = VALUE_NUMBER, .min = CAMERA_LEAST_ZOOM, .max = CAMERA_MOST_ZOOM},
        {.name = "angle", .type = VALUE_NUMBER},
        {.name = "cut", .type = VALUE_BOOLEAN},
        {.name = "area", .type = VALUE_ANY},
        {.name = "layers", .type = VALUE_RANGE, .min = -MOST_LAYER, .max = MOST_LAYER},
        {.name = "player", .type = VALUE_INTEGER, .min = 1, .max = MAX_PLAYERS},
        {.name = "background", .type = VALUE_COLOR},
        {0},
    }};

/* Left out, it is the main one. */
static int check_camera(lua_State *L, const Game *game, int index, const char *what) {
    if (lua_isnoneornil(L, index)) return MAIN_CAMERA;
    if (lua_type(L, index) != LUA_TSTRING) value_error(L, index, what, "a camera's name");
    Suggestion nearest = {.wrong = lua_tostring(L, index)};
    int camera = camera_named(game, nearest.wrong);
    if (camera >= 0) return camera;
    for (int i = 1; i < game->state.cameras.count; i++) suggestion_offer(&nearest, game->state.cameras.items[i].name);
    vm_raise(L, "%s: there is no camera '%s'%s", what, nearest.wrong, suggestion_text(&nearest));
}

static Rect read_area(lua_State *L, int table, Rect area) {
    if (raw_field(L, table, "area") == LUA_TNIL) return area;
    if (!lua_toboolean(L, -1)) return (Rect){0};
    area = check_rect(L, "game.camera: 'area'");
    if (area.width < 1 || area.height < 1) vm_raise(L, "game.camera: 'area' must be at least 1 wide and 1 high");
    return area;
}

static Camera read_camera(lua_State *L, const Game *game, int table, Camera camera, bool is_new) {
    schema_check(L, table, &CAMERA_SCHEMA, "game.camera");
    Vec2 center = {field_number(L, table, "x", camera.now.center.x), field_number(L, table, "y", camera.now.center.y)};
    camera.now = (CameraPose){field_wrap(world_field(game->state.world), center),
                              field_number(L, table, "zoom", camera.now.zoom),
                              field_number(L, table, "angle", camera.now.angle)};
    if (field_boolean(L, table, "cut", is_new || game->state.tick == 0)) camera.before = camera.now;
    Vec2 layers = field_range(L, table, "layers", (Vec2){camera.lowest_layer, camera.highest_layer});
    camera.lowest_layer = (int)ceil(layers.x);
    camera.highest_layer = (int)floor(layers.y);
    camera.area = read_area(L, table, camera.area);
    camera.player = (int)field_number(L, table, "player", camera.player + 1) - 1;
    camera.background = field_color(L, table, "background", camera.background);
    camera.mod = acting_mod(L, game);
    return camera;
}

static void set_camera(lua_State *L, Game *game, const char *name, int table) {
    Cameras *cameras = &game->state.cameras;
    int index = name ? camera_named(game, name) : cameras->count ? MAIN_CAMERA : -1;
    Camera camera = index < 0 ? camera_unset(game) : cameras->items[index];
    camera = read_camera(L, game, table, camera, index < 0);
    if (name && (!*name || strlen(name) >= CAMERA_NAME_SIZE))
        vm_raise(L, "game.camera: a name must have 1 to %d bytes", CAMERA_NAME_SIZE - 1);
    if (index < 0 && name) {
        if (cameras->count == MAX_LENSES) vm_raise(L, "game.camera: too many cameras; the limit is %d", MAX_LENSES);
        if (!cameras->count) cameras->items[cameras->count++] = camera_unset(game);
        snprintf(camera.name, sizeof camera.name, "%s", name);
    }
    cameras->items[index < 0 ? cameras->count++ : index] = camera;
}

static void remove_camera(Game *game, const char *name) {
    Cameras *cameras = &game->state.cameras;
    int index = camera_named(game, name);
    if (index < 0) return;
    memmove(cameras->items + index, cameras->items + index + 1, (--cameras->count - index) * sizeof *cameras->items);
}

static void push_numbers(lua_State *L, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) lua_pushnumber(L, numbers[i]);
}

static void push_camera(lua_State *L, const Game *game, int index) {
    Lens lens = current_lens(game, index);
    bool is_exact = game->now.phase != PHASE_DRAW && game->state.cameras.count;
    lua_createtable(L, 0, 5);
    set_number(L, "x", lens.center.x);
    set_number(L, "y", lens.center.y);
    set_number(L, "zoom", lens.zoom);
    set_number(L, "angle",
               is_exact ? game->state.cameras.items[index].now.angle : exact_atan2(lens.turn.y, lens.turn.x));
    lua_createtable(L, 4, 0);
    push_numbers(L, (double[]){lens.area.x, lens.area.y, lens.area.width, lens.area.height}, 4);
    for (int i = 4; i > 0; i--) lua_rawseti(L, -i - 1, i);
    lua_setfield(L, -2, "area");
    int player = game->state.cameras.count ? game->state.cameras.items[index].player : NO_PLAYER;
    if (player != NO_PLAYER) set_integer(L, "player", player + 1);
}

/* game.camera([name], [changes]) */
static int api_camera(lua_State *L) {
    const char *name = lua_type(L, 1) == LUA_TSTRING ? check_string(L, 1, "game.camera: the name") : NULL;
    int changes = name || (lua_isnil(L, 1) && lua_gettop(L) > 1) ? 2 : 1;
    if (lua_isnoneornil(L, changes)) {
        const Game *game = game_in_phase(L, PHASE_READ, "game.camera");
        int index = name ? camera_named(game, name) : MAIN_CAMERA;
        if (index < 0) lua_pushnil(L);
        else push_camera(L, game, index);
        return 1;
    }
    Game *game = game_in_phase(L, PHASE_PLAY, "game.camera");
    if (name && !lua_toboolean(L, changes)) remove_camera(game, name);
    else set_camera(L, game, name, changes);
    return 0;
}

static int push_point(lua_State *L, Vec2 point) {
    push_numbers(L, (double[]){point.x, point.y}, 2);
    return 2;
}

/* game.to_view(x, y, [camera]) */
static int api_to_view(lua_State *L) {
    const Game *game = game_in_phase(L, PHASE_READ, "game.to_view");
    Vec2 point = CHECK_POINT(L, 1, "game.to_view", "x", "y");
    return push_point(L, field_to_view(game, check_camera(L, game, 3, "game.to_view"), point));
}

/* game.to_field(x, y, [camera]) */
static int api_to_field(lua_State *L) {
    const Game *game = game_in_phase(L, PHASE_READ, "game.to_field");
    Vec2 point = CHECK_POINT(L, 1, "game.to_field", "x", "y");
    return push_point(L, view_to_field(game, check_camera(L, game, 3, "game.to_field"), point));
}

/* game.in_view(x, y, [radius], [camera]) */
static int api_in_view(lua_State *L) {
    const Game *game = game_in_phase(L, PHASE_READ, "game.in_view");
    Vec2 point = CHECK_POINT(L, 1, "game.in_view", "x", "y");
    double radius = lua_isnoneornil(L, 3) ? 0 : check_number(L, 3, "game.in_view: 'radius'", NOT_NEGATIVE);
    int first = check_camera(L, game, 4, "game.in_view"),
        end = lua_isnoneornil(L, 4) ? MAX_OF(lens_count(game), 1) : first + 1;
    Field field = world_field(game->state.world);
    bool seen = false;
    for (int i = first; i < end && !seen; i++) {
        Lens lens = current_lens(game, i);
        seen = (i == first || lens.is_played) && lens_sees(&lens, &field, point, radius);
    }
    lua_pushboolean(L, seen);
    return 1;
}

/* game.view_bounds([camera]) */
static int api_view_bounds(lua_State *L) {
    const Game *game = game_in_phase(L, PHASE_READ, "game.view_bounds");
    Lens lens = current_lens(game, check_camera(L, game, 1, "game.view_bounds"));
    push_point(L, vec2_sub(lens.center, lens_reach(&lens)));
    return 2 + push_point(L, vec2_add(lens.center, lens_reach(&lens)));
}

void camera_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"camera", api_camera},           {"to_view", api_to_view},
                                         {"to_field", api_to_field},       {"in_view", api_in_view},
                                         {"view_bounds", api_view_bounds}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}
