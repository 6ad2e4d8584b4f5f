/* The fields of an entity, read and written the same way for a type, a spawn and a live one. */
#include "game/bind/entities.h"
#include "game/draw/style.h"

#define NUMBER(text, low, high)                                                                                        \
    { .name = (text), .type = VALUE_NUMBER, .min = (low), .max = (high) }
#define ANY(text) NUMBER(text, -WORLD_MAX_MAGNITUDE, WORLD_MAX_MAGNITUDE)

const SchemaField ENTITY_FIELDS[] = {
    [BODY_X] = ANY("x"),
    [BODY_Y] = ANY("y"),
    [BODY_VX] = ANY("vx"),
    [BODY_VY] = ANY("vy"),
    [BODY_ANGLE] = ANY("angle"),
    [BODY_SPIN] = ANY("spin"),
    [BODY_DRAG] = NUMBER("drag", 0, WORLD_MAX_MAGNITUDE),
    [BODY_MASS] = NUMBER("mass", 1e-9, WORLD_MAX_MAGNITUDE),
    [BODY_SCALE] = NUMBER("scale", 0, WORLD_MAX_MAGNITUDE),
    [BODY_TIME_SCALE] = NUMBER("time_scale", 0, WORLD_MAX_MAGNITUDE),
    [BODY_RESTITUTION] = NUMBER("restitution", 0, 1),
    [BODY_LIFE] = NUMBER("life", 0, WORLD_MAX_MAGNITUDE),
    [FIELD_SWEPT] = {.name = "swept", .type = VALUE_BOOLEAN},
    [FIELD_SOLID] = {.name = "solid", .type = VALUE_BOOLEAN},
    [FIELD_FIXED] = {.name = "fixed", .type = VALUE_BOOLEAN},
    [FIELD_CONFINED] = {.name = "confined", .type = VALUE_BOOLEAN},
    [FIELD_VISIBLE] = {.name = "visible", .type = VALUE_BOOLEAN},
    [FIELD_BLEND] = {.name = "blend", .type = VALUE_STRING, .choices = BLEND_NAMES},
    [FIELD_COLOR] = {.name = "color", .type = VALUE_COLOR},
    [FIELD_FILL] = {.name = "fill", .type = VALUE_COLOR},
    [FIELD_LINE_WIDTH] = NUMBER("line_width", 0, 1e6),
    [FIELD_ALPHA] = NUMBER("alpha", 0, 1),
    [FIELD_LAYER] = {.name = "layer", .type = VALUE_INTEGER, .min = -MOST_LAYER, .max = MOST_LAYER},
    [FIELD_IMAGE] = {.name = "image", .type = VALUE_REFERENCE, .kind = "image"},
    [FIELD_POLYGON] = {.name = "polygon", .type = VALUE_POINTS, .min = 3},
    [FIELD_RADIUS] = NUMBER("radius", 0, WORLD_MAX_MAGNITUDE),
    [FIELD_MASK] = {.name = "mask", .type = VALUE_BOOLEAN},
    [FIELD_TAGS] = {.name = "tags", .type = VALUE_STRINGS},
    [FIELD_DATA] = {.name = "data", .type = VALUE_TABLE},
    [FIELD_DRAW] = {.name = "draw", .type = VALUE_FUNCTION},
    [FIELD_DRAW_REACH] = NUMBER("draw_reach", 0, WORLD_MAX_MAGNITUDE),
    [FIELD_HELP] = {.name = "help", .type = VALUE_STRING},
    {0},
};

static const uint8_t FLAG_OF[FIELD_BLEND + 1] = {
    [FIELD_SWEPT] = BODY_SWEPT,       [FIELD_SOLID] = BODY_SOLID,     [FIELD_FIXED] = BODY_FIXED,
    [FIELD_CONFINED] = BODY_CONFINED, [FIELD_VISIBLE] = BODY_VISIBLE, [FIELD_BLEND] = BODY_ADDITIVE};

static void set_flag(uint8_t *flags, EntityField field, bool on) {
    *flags = on ? *flags | FLAG_OF[field] : *flags & ~FLAG_OF[field];
}

/* Kept, since it is wanted at every store, though only an error shows it. */
static const char *describe_field(EntityField field) {
    static char descriptions[FIELD_TAGS][32];
    char *text = descriptions[field];
    return *text ? text : TEXT_JOIN(text, sizeof *descriptions, "entity field '", ENTITY_FIELDS[field].name, "'");
}

void store_field(lua_State *L, Game *game, EntityField field, int value, BodyParts body, int mod) {
    const char *what = describe_field(field);
    const SchemaField *limits = &ENTITY_FIELDS[field];
    bool cleared = lua_isnil(L, value);
    /* Life and alpha are often counted down past zero, which means no more than zero. */
    if (field == (int)BODY_LIFE)
        *body.number = cleared ? LIFE_UNLIMITED : fmax(check_number(L, value, what, ANY_NUMBER), 0);
    else if (field == FIELD_ALPHA) body.look->alpha = clamp(check_number(L, value, what, ANY_NUMBER), 0, 1);
    else if (field < (int)BODY_NUMBER_COUNT) *body.number = check_number(L, value, what, limits->min, limits->max);
    else if (field < FIELD_BLEND) set_flag(body.flags, field, check_boolean(L, value, what));
    else if (field == FIELD_BLEND) set_flag(body.flags, field, check_choice(L, value, what, BLEND_NAMES) == BLEND_ADD);
    else if (field == FIELD_COLOR) body.look->color = check_color(L, value, what);
    else if (field == FIELD_FILL) body.look->fill = cleared ? 0 : check_color(L, value, what);
    else if (field == FIELD_LINE_WIDTH) body.look->line_width = check_number(L, value, what, limits->min, limits->max);
    else if (field == FIELD_LAYER) body.look->layer = (int32_t)check_integer(L, value, what, limits->min, limits->max);
    else if (cleared) body.look->image = NAME_NONE;
    else {
        int image = check_definition(L, value, KIND_IMAGE, mod < 0 ? running_mod(L, game) : mod, what);
        body.look->image = world_name(L, game, definition_at(game, KIND_IMAGE, image)->name);
    }
    body.look->set_here |= 1u << field;
}

Shape *check_shape(lua_State *L, Game *game, EntityField field, int value) {
    const char *what = describe_field(field);
    if (field == FIELD_RADIUS)
        return shape_circle(game->state.world, check_number(L, value, what, 0, WORLD_MAX_MAGNITUDE));
    Vec2 points[SHAPE_MAX_VERTICES];
    int count = check_points(L, value, what, points, 3, SHAPE_MAX_VERTICES);
    Shape *shape = shape_polygon(game->state.world, points, count);
    if (world_vertex_count(game->state.world) <= MAX_VERTICES_IN_ALL) return shape;
    shape_release(game->state.world, shape);
    vm_raise(L, "too many different polygons; the limit is %d vertices in all", MAX_VERTICES_IN_ALL);
}

static Shape *mask_of(Game *game, const Look *look) {
    if (look->image == NAME_NONE) return NULL;
    int image = game_find(game, KIND_IMAGE, names_text(world_names(game->state.world), look->image));
    return image < 0 ? NULL : picture_mask(game, image);
}

Shape *check_mask(lua_State *L, Game *game, const Look *look) {
    if (look->image == NAME_NONE) vm_raise(L, "entity field 'mask' needs an 'image' to take the pixels from");
    return mask_of(game, look);
}

static void push_polygon(lua_State *L, const Shape *shape) {
    int count;
    const Vec2 *points = shape_points(shape, &count);
    lua_createtable(L, 2 * count, 0);
    for (int i = 0; i < 2 * count; i++) {
        lua_pushnumber(L, i % 2 ? points[i / 2].y : points[i / 2].x);
        lua_rawseti(L, -2, i + 1);
    }
}

static void push_tags(lua_State *L, Game *game, Slot slot) {
    size_t count;
    const NameId *tags = world_tags(game->state.world, slot, &count);
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lua_pushstring(L, names_text(world_names(game->state.world), tags[i]));
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
}

static void push_number(lua_State *L, const Game *game, BodyNumber field, Slot slot) {
    double number = game->state.bodies->number[field][slot];
    if (game->now.phase == PHASE_DRAW && (field == BODY_X || field == BODY_Y || field == BODY_ANGLE)) {
        Pose pose = world_pose_between(game->state.world, slot, game->now.drawing.fraction);
        number = field == BODY_X ? pose.position.x : field == BODY_Y ? pose.position.y : pose.angle;
    }
    if (field == BODY_LIFE && number == LIFE_UNLIMITED) lua_pushnil(L);
    else lua_pushnumber(L, number);
}

void push_field(lua_State *L, Game *game, EntityField field, Slot slot) {
    const Look *look = &game->state.bodies->look[slot];
    const Shape *shape = game->state.bodies->shape[slot];
    uint8_t flags = game->state.bodies->flags[slot];
    if (field < (int)BODY_NUMBER_COUNT) push_number(L, game, (BodyNumber)field, slot);
    else if (field < FIELD_BLEND) lua_pushboolean(L, flags & FLAG_OF[field]);
    else if (field == FIELD_BLEND) lua_pushstring(L, BLEND_NAMES[flags & BODY_ADDITIVE ? BLEND_ADD : BLEND_ALPHA]);
    else if (field == FIELD_COLOR) push_color(L, look->color);
    else if (field == FIELD_FILL && look->fill) push_color(L, look->fill);
    else if (field == FIELD_LINE_WIDTH) lua_pushnumber(L, look->line_width);
    else if (field == FIELD_ALPHA) lua_pushnumber(L, look->alpha);
    else if (field == FIELD_LAYER) lua_pushinteger(L, look->layer);
    else if (field == FIELD_IMAGE && look->image != NAME_NONE)
        lua_pushstring(L, names_text(world_names(game->state.world), look->image));
    else if (field == FIELD_POLYGON && shape && shape_kind(shape) == SHAPE_POLYGON) push_polygon(L, shape);
    else if (field == FIELD_RADIUS) lua_pushnumber(L, shape ? shape_radius(shape) : 0);
    else if (field == FIELD_MASK) lua_pushboolean(L, shape && shape_kind(shape) == SHAPE_MASK);
    else if (field == FIELD_TAGS) push_tags(L, game, slot);
    else lua_pushnil(L);
}

void copy_flags_and_look(Bodies *bodies, Slot slot, const BodyDef *from, uint32_t fields) {
    Look *look = &bodies->look[slot];
    for (int field = FIELD_SWEPT; field <= FIELD_BLEND; field++)
        if (fields >> field & 1) set_flag(&bodies->flags[slot], field, from->flags & FLAG_OF[field]);
    if (fields >> FIELD_COLOR & 1) look->color = from->look.color;
    if (fields >> FIELD_FILL & 1) look->fill = from->look.fill;
    if (fields >> FIELD_LINE_WIDTH & 1) look->line_width = from->look.line_width;
    if (fields >> FIELD_ALPHA & 1) look->alpha = from->look.alpha;
    if (fields >> FIELD_LAYER & 1) look->layer = from->look.layer;
    if (fields >> FIELD_IMAGE & 1) look->image = from->look.image;
}

void copy_inherited_fields(Game *game, Slot slot, const BodyDef *from) {
    Bodies *bodies = game->state.bodies;
    Look *look = &bodies->look[slot];
    uint32_t inherited = ~look->set_here;
    for (int field = BODY_SPIN; field < BODY_LIFE; field++)
        if (inherited >> field & 1) bodies->number[field][slot] = from->number[field];
    copy_flags_and_look(bodies, slot, from, inherited);
    Shape *shape = inherited >> FIELD_POLYGON & 1 ? from->shape : bodies->shape[slot];
    if (shape && shape_kind(shape) == SHAPE_MASK) shape = mask_of(game, look);
    if (shape != bodies->shape[slot]) world_set_shape(game->state.world, slot, shape);
    world_moved(game->state.world, slot);
}

const char *entity_field_name(EntityField field) {
    static const char *const LIVE[] = {"id", "type", "alive"};
    return field < FIELD_ID        ? ENTITY_FIELDS[field].name
           : field < FIELD_METHODS ? LIVE[field - FIELD_ID]
                                   : ENTITY_METHODS[field - FIELD_METHODS].name;
}

void unknown_entity_field(lua_State *L, int key, const char *what, EntityField end) {
    if (lua_type(L, key) != LUA_TSTRING)
        vm_raise(L, "%s has named fields only, and the key is %s", what, value_description(L, key));
    Suggestion nearest = {.wrong = lua_tostring(L, key)};
    if (text_equal(nearest.wrong, "frame") || text_starts_with(nearest.wrong, "scale_"))
        vm_raise(L, "%s has no field '%s'. Keep it in entity.data, and give it to game.draw.shape in the type's `draw`",
                 what, nearest.wrong);
    for (EntityField field = 0; field < end; field++)
        if (!is_for_types(field)) suggestion_offer(&nearest, entity_field_name(field));
    vm_raise(L, "%s has no field '%s'%s Keep your own values in entity.data", what, nearest.wrong,
             nearest.best[0] ? suggestion_text(&nearest) : ".");
}
