#include "game/draw/visuals_parts.h"

static void require_draw_phase(lua_State *L, const char *what) { api_in_phase(L, PHASE_DRAW, what); }

static Visuals *visuals_of(Api *api) {
    if (!api->visuals) {
        api->visuals = NEW(Visuals);
        api->visuals->canvas = canvas_create((CanvasSetup){.guard = require_draw_phase});
    }
    return api->visuals;
}

void visuals_bind(lua_State *L, int mod) {
    static const luaL_Reg DRAW_FUNCTIONS[] = {{"image", picture_draw}, {"shape", entity_draw_shape}, {NULL, NULL}};
    bind_functions(L, EFFECT_FUNCTIONS, mod);
    canvas_push_functions(L, visuals_of(api_of(L))->canvas);
    bind_functions(L, DRAW_FUNCTIONS, mod);
    set_raw_field(L, -2, "draw");
}

void visuals_compile(lua_State *L, Api *api) {
    effects_compile(L, api);
    pictures_compile(L, api);
}

void visuals_free(Api *api) {
    if (!api->visuals) return;
    pictures_free(api);
    ARRAY_FREE(api->visuals->effects);
    canvas_destroy(api->visuals->canvas);
    free(api->visuals);
    api->visuals = NULL;
}
