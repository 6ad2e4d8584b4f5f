/* Image definitions, with their frames and masks. */
#include "game/declare/declare.h"
#include "game/draw/style.h"
#include "gfx/image.h"

enum { MAX_PIXELS_IN_ALL = 100000000, MOST_FRAMES = IMAGE_MAX_SIDE * IMAGE_MAX_SIDE };

static const SchemaField IMAGE_FIELDS[] = {
    {.name = "file", .type = VALUE_FILE, .required = true},
    {.name = "transparent", .type = VALUE_COLOR},
    {.name = "smooth", .type = VALUE_BOOLEAN},
    {.name = "frame_width", .type = VALUE_INTEGER, .min = 1, .max = IMAGE_MAX_SIDE},
    {.name = "frame_height", .type = VALUE_INTEGER, .min = 1, .max = IMAGE_MAX_SIDE},
    {.name = "frame_count", .type = VALUE_INTEGER, .min = 1, .max = MOST_FRAMES},
    {.name = "help", .type = VALUE_STRING},
    {0}};
const Schema IMAGE_SCHEMA = {.fields = IMAGE_FIELDS};

typedef struct {
    const char *name; /* "mod:path" */
    uint64_t hash;
    ImageSource source;
    int frame_count; /* 0 for all that there are. */
    bool smooth;
} ImageFile;

typedef struct {
    int width, height, count;
    size_t pixels; /* Of the whole file. */
} Frames;

static int field_count(lua_State *L, int table, const char *name) {
    return (int)clamp(field_number(L, table, name, 0), 0, MOST_FRAMES);
}

static ImageFile file_of(lua_State *L, const Definition *definition) {
    push_ref(L, definition->value);
    int table = lua_gettop(L);
    ImageFile image = {.name = field_string(L, table, "file", ""), .smooth = field_boolean(L, table, "smooth", true)};
    const ModFile *file = read_asset(L, image.name);
    image.hash = file->hash;
    image.source = (ImageSource){file->data,
                                 file->size,
                                 raw_field(L, table, "transparent") != LUA_TNIL,
                                 color_from_rgba(field_color(L, table, "transparent", 0)),
                                 field_count(L, table, "frame_width"),
                                 field_count(L, table, "frame_height")};
    image.frame_count = field_count(L, table, "frame_count");
    lua_settop(L, table - 1);
    return image;
}

static _Noreturn void refuse(lua_State *L, const Definition *definition, const char *field, const ImageFile *file,
                             const Error *error) {
    refuse_asset(L, definition, "image", field, file->name, error);
}

static int frame_side(lua_State *L, const Definition *definition, const ImageFile *file, const char *field, int given,
                      int whole) {
    if (!given || whole % given == 0) return given ? given : whole;
    Error error;
    error_set(&error, "'%s' is %d, which does not divide its %d pixels", field, given, whole);
    refuse(L, definition, field, file, &error);
}

/* From the file's header alone. */
static Frames frames_of(lua_State *L, const Definition *definition, const ImageFile *file) {
    Image whole;
    Error error;
    if (!image_measure(&file->source, &whole, &error)) refuse(L, definition, "file", file, &error);
    int width = frame_side(L, definition, file, "frame_width", file->source.frame_width, whole.width);
    int height = frame_side(L, definition, file, "frame_height", file->source.frame_height, whole.height);
    int room = (whole.width / width) * (whole.height / height);
    if (file->frame_count > room) {
        error_set(&error, "'frame_count' is %d, but it has room for %d of %d by %d pixels", file->frame_count, room,
                  width, height);
        refuse(L, definition, "frame_count", file, &error);
    }
    return (Frames){width, height, file->frame_count ? file->frame_count : room, (size_t)whole.width * whole.height};
}

/* Before any is decoded, so that too much is refused quickly. */
static void check_sizes(lua_State *L, const Kind *kind) {
    size_t pixels = 0;
    ARRAY_EACH (definition, kind->definitions) {
        if (definition->removed) continue;
        ImageFile file = file_of(L, definition);
        pixels += frames_of(L, definition, &file).pixels;
        if (pixels <= MAX_PIXELS_IN_ALL) continue;
        Error error;
        error_set(&error, "with it the images have %zu pixels, and the limit for all together is %d", pixels,
                  MAX_PIXELS_IN_ALL);
        refuse(L, definition, "file", &file, &error);
    }
}

static Picture load_picture(lua_State *L, const Definition *definition) {
    if (definition->removed) return (Picture){0};
    ImageFile file = file_of(L, definition);
    int frames = frames_of(L, definition, &file).count;
    Error error;
    vm_suspend_budget(L);
    const Image *image = image_load(&file.source, file.hash, &error);
    vm_resume_budget(L);
    if (!image) refuse(L, definition, "file", &file, &error);
    return (Picture){image, frames, file.smooth, NULL};
}

void pictures_compile(lua_State *L, Game *game) {
    const Kind *kind = kind_at(game, KIND_IMAGE);
    check_sizes(L, kind);
    ARRAY_EACH (definition, kind->definitions) {
        Picture picture = load_picture(L, definition);
        ARRAY_PUSH(game->code.pictures, picture);
    }
}

static Frames frames_now(lua_State *L, const Game *game, int image) {
    const Definition *definition = definition_at(game, KIND_IMAGE, image);
    if (definition->removed) return (Frames){0};
    if ((size_t)image < game->code.pictures.count) {
        const Picture *picture = &game->code.pictures.items[image];
        return (Frames){picture->image->width, picture->image->height, .count = picture->frames};
    }
    ImageFile file = file_of(L, definition);
    return frames_of(L, definition, &file);
}

/* game.image_size(image) */
static int api_image_size(lua_State *L) {
    Frames frames = frames_now(L, game_of(L), check_definition(L, 1, KIND_IMAGE, calling_mod(L), "game.image_size"));
    lua_pushinteger(L, frames.width);
    lua_pushinteger(L, frames.height);
    lua_pushinteger(L, frames.count);
    return 3;
}

void images_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"image_size", api_image_size}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}

Shape *picture_mask(Game *game, int image) {
    Picture *picture = &game->code.pictures.items[image];
    if (picture->image && !picture->mask) {
        lua_State *L = vm_lua(game->vm);
        vm_suspend_budget(L);
        uint8_t *solid = image_solid(picture->image);
        picture->mask = shape_mask(game->state.world, solid, picture->image->width, picture->image->height);
        free(solid);
        vm_resume_budget(L);
    }
    return picture->mask;
}

const Picture *picture_of_look(Game *game, const Look *look) {
    if (look->image == NAME_NONE) return NULL;
    while (game->handles.picture_by_name.count <= (size_t)look->image) {
        const char *name = names_text(world_names(game->state.world), (NameId)game->handles.picture_by_name.count);
        int index = game_find(game, KIND_IMAGE, name);
        const Picture *picture = index < 0 ? NULL : &game->code.pictures.items[index];
        ARRAY_PUSH(game->handles.picture_by_name, picture && picture->image ? picture : NULL);
    }
    return game->handles.picture_by_name.items[look->image];
}
