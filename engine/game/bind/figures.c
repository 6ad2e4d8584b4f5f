/* game.figure: what the game-over screen tells of a run. No tick can read them, so they are saved but not hashed. */
#include "game/bind/figures.h"

#include "game/inspect.h"

static const Schema CHANGE_SCHEMA = {.fields = (const SchemaField[]){
                                         {.name = "plus", .type = VALUE_NUMBER},
                                         {.name = "most", .type = VALUE_NUMBER},
                                         {0},
                                     }};

/* NULL when there is no room for another. */
static Figure *figure_called(Figures *figures, const char *label) {
    ARRAY_EACH (figure, *figures)
        if (text_equal(figure->label, label)) return figure;
    if (figures->count == MAX_FIGURES) return NULL;
    ARRAY_PUSH(*figures, (Figure){.label = text_copy(label)});
    return &ARRAY_LAST(*figures);
}

static void set_figure(Figure *figure, const char *text, double number) {
    free(figure->text);
    figure->text = text ? text_copy(text) : NULL;
    figure->number = clamp(number, -WORLD_MAX_MAGNITUDE, WORLD_MAX_MAGNITUDE);
}

/* game.figure(label, value) */
static int api_figure(lua_State *L) {
    Figures *figures = &game_in_phase(L, PHASE_PLAY, "game.figure")->state.figures;
    const char *label = check_string(L, 1, "game.figure: the label");
    const char *text = lua_type(L, 2) == LUA_TSTRING ? check_string(L, 2, "game.figure: the text") : NULL;
    if (strlen(label) > MAX_FIGURE_BYTES || (text && strlen(text) > MAX_FIGURE_BYTES))
        vm_raise(L, "game.figure: a label or a text may have %d bytes at most", MAX_FIGURE_BYTES);
    bool counts = lua_istable(L, 2);
    if (counts) schema_check(L, 2, &CHANGE_SCHEMA, "game.figure: the change");
    double number = counts || text ? 0 : check_number(L, 2, "game.figure: the value", ANY_NUMBER);
    Figure *figure = figure_called(figures, label);
    if (!figure) vm_raise(L, "game.figure: too many figures; the limit is %d", MAX_FIGURES);
    if (counts) number = fmax(figure->number + field_number(L, 2, "plus", 0), field_number(L, 2, "most", -INFINITY));
    set_figure(figure, text, number);
    return 0;
}

void figures_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"figure", api_figure}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}

void figure_write(const Figure *figure, Bytes *out) {
    bytes_put_string(out, figure->label);
    bytes_put_u8(out, figure->text != NULL);
    if (figure->text) bytes_put_string(out, figure->text);
    else bytes_put_f64(out, figure->number);
}

void figure_read(Figures *figures, Reader *in) {
    Figure *figure = figure_called(figures, reader_string(in));
    const char *text = reader_u8(in) ? reader_string(in) : NULL;
    double number = text ? 0 : reader_between(in, ANY_NUMBER);
    in->failed |= !figure;
    if (figure) set_figure(figure, text, number);
}

void figures_free(Figures *figures) {
    ARRAY_EACH (figure, *figures) {
        free(figure->label);
        free(figure->text);
    }
    ARRAY_FREE(*figures);
}

void push_figures(lua_State *L, const Game *game) {
    lua_newtable(L);
    ARRAY_EACH (figure, game->state.figures) {
        lua_newtable(L);
        set_string(L, "label", figure->label);
        if (figure->text) lua_pushstring(L, figure->text);
        else push_tidy_number(L, figure->number);
        lua_setfield(L, -2, "value");
        append(L);
    }
}
