/* Font definitions. */
#include "game/declare/declare.h"
#include "game/draw/style.h"

enum { MAX_FONTS = 64 };

static const SchemaField FONT_FIELDS[] = {
    {.name = "file", .type = VALUE_FILE, .required = true}, {.name = "help", .type = VALUE_STRING}, {0}};
const Schema FONT_SCHEMA = {.fields = FONT_FIELDS};

/* Text may be measured while loading, and the font then patched to use another file. */
static void open_font(lua_State *L, Game *game, int index) {
    const Definition *definition = definition_at(game, KIND_FONT, index);
    if (index >= MAX_FONTS)
        vm_raise_at(L, definition_place(definition, NULL), "too many fonts; the limit is %d", MAX_FONTS);
    while (game->code.fonts.count <= (size_t)index) ARRAY_PUSH(game->code.fonts, (OpenFont){0});
    OpenFont *font = &game->code.fonts.items[index];
    push_ref(L, definition->value);
    const char *name = field_string(L, lua_gettop(L), "file", "");
    const ModFile *file = definition->removed ? NULL : read_asset(L, name);
    if (file != font->file) {
        Error error;
        Typeface *typeface = file ? typeface_open(file->data, file->size, &error) : NULL;
        if (file && !typeface) refuse_asset(L, definition, "font", "file", name, &error);
        typeface_close(font->typeface);
        *font = (OpenFont){file, typeface};
    }
    lua_pop(L, 1);
}

void fonts_compile(lua_State *L, Game *game) {
    for (int i = 0; i < (int)kind_at(game, KIND_FONT)->definitions.count; i++) open_font(L, game, i);
}

void fonts_free(Game *game) {
    ARRAY_EACH (font, game->code.fonts) typeface_close(font->typeface);
    ARRAY_FREE(game->code.fonts);
}

static _Noreturn void refuse_name(lua_State *L, const Game *game, const char *name, int mod, const char *what) {
    char buffer[NAME_SIZE];
    Suggestion built_in = {.wrong = name};
    for (int i = 0; FONT_NAMES[i]; i++) suggestion_offer(&built_in, FONT_NAMES[i]);
    if (built_in.best[0]) vm_raise(L, "%s: there is no font '%s'%s", what, name, suggestion_text(&built_in));
    vm_raise(L, "%s is neither 'stroke' nor 'mono', and %s", what,
             describe_unknown(L, game, KIND_FONT, qualify(game, name, mod, buffer)));
}

const Typeface *check_font(lua_State *L, int mod, const char *what) {
    Game *game = game_of(L);
    const char *name = check_string(L, -1, what);
    int index = find_definition(game, KIND_FONT, name, mod);
    if (index < 0) refuse_name(L, game, name, mod, what);
    if (game->now.loader) open_font(L, game, index);
    return game->code.fonts.items[index].typeface;
}
