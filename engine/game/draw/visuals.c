#include "game/draw/visuals_parts.h"

static void require_draw_phase(lua_State *L, const char *what) { game_in_phase(L, PHASE_DRAW, what); }

static Visuals *visuals_of(Game *game) {
    if (!game->visuals) {
        game->visuals = NEW(Visuals);
        game->visuals->canvas = canvas_create((CanvasSetup){.guard = require_draw_phase});
    }
    return game->visuals;
}

void visuals_bind(lua_State *L, int mod) {
    static const luaL_Reg DRAW_FUNCTIONS[] = {{"image", picture_draw}, {"shape", entity_draw_shape}, {NULL, NULL}};
    bind_functions(L, EFFECT_FUNCTIONS, mod);
    canvas_push_functions(L, visuals_of(game_of(L))->canvas);
    bind_functions(L, DRAW_FUNCTIONS, mod);
    set_raw_field(L, -2, "draw");
}

void visuals_compile(lua_State *L, Game *game) {
    effects_compile(L, game);
    pictures_compile(L, game);
}

void visuals_free(Game *game) {
    if (!game->visuals) return;
    pictures_free(game);
    ARRAY_FREE(game->visuals->effects);
    canvas_destroy(game->visuals->canvas);
    free(game->visuals);
    game->visuals = NULL;
}
