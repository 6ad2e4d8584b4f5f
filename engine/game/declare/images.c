/* Image definitions, and their masks. */
#include "game/declare/declare.h"
#include "game/draw/style.h"
#include "gfx/image.h"

enum { MAX_PIXELS_IN_ALL = 100000000 };

static const SchemaField IMAGE_FIELDS[] = {{.name = "file", .type = VALUE_FILE, .required = true},
                                           {.name = "transparent", .type = VALUE_COLOR},
                                           {.name = "smooth", .type = VALUE_BOOLEAN},
                                           {.name = "help", .type = VALUE_STRING},
                                           {0}};
const Schema IMAGE_SCHEMA = {.fields = IMAGE_FIELDS};

typedef struct {
    const char *name; /* "mod:path" */
    uint64_t hash;
    ImageSource source;
    bool smooth;
} ImageFile;

static ImageFile file_of(lua_State *L, const Definition *definition) {
    push_ref(L, definition->value);
    int table = lua_gettop(L);
    ImageFile image = {.name = field_string(L, table, "file", ""), .smooth = field_boolean(L, table, "smooth", true)};
    const ModFile *file = read_asset(L, image.name);
    image.hash = file->hash;
    image.source = (ImageSource){file->data, file->size, raw_field(L, table, "transparent") != LUA_TNIL,
                                 color_from_rgba(field_color(L, table, "transparent", 0))};
    lua_settop(L, table - 1);
    return image;
}

static _Noreturn void refuse(lua_State *L, const Definition *definition, const ImageFile *file, const Error *error) {
    int mod_length = (int)strcspn(file->name, ":");
    vm_raise_at(L, definition_place(definition, "file"), "image '%s' cannot use %.*s/%s: %s", definition->name,
                mod_length, file->name, file->name + mod_length + 1, error->text);
}

/* Before any is decoded, so that too much is refused quickly. */
static void check_sizes(lua_State *L, const Kind *kind) {
    size_t pixels = 0;
    ARRAY_EACH (definition, kind->definitions) {
        if (definition->removed) continue;
        ImageFile file = file_of(L, definition);
        Image size;
        Error error;
        if (!image_measure(&file.source, &size, &error)) refuse(L, definition, &file, &error);
        pixels += (size_t)size.width * size.height;
        if (pixels <= MAX_PIXELS_IN_ALL) continue;
        error_set(&error, "with it the images have %zu pixels, and the limit for all together is %d", pixels,
                  MAX_PIXELS_IN_ALL);
        refuse(L, definition, &file, &error);
    }
}

static Picture load_picture(lua_State *L, const Definition *definition) {
    if (definition->removed) return (Picture){0};
    ImageFile file = file_of(L, definition);
    Error error;
    vm_suspend_budget(L);
    const Image *image = image_load(&file.source, file.hash, &error);
    vm_resume_budget(L);
    if (!image) refuse(L, definition, &file, &error);
    return (Picture){image, file.smooth, NULL};
}

void pictures_compile(lua_State *L, Game *game) {
    const Kind *kind = kind_at(game, KIND_IMAGE);
    check_sizes(L, kind);
    ARRAY_EACH (definition, kind->definitions) {
        Picture picture = load_picture(L, definition);
        ARRAY_PUSH(game->code.pictures, picture);
    }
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
