#include "gfx/renderer.h"

#include <assert.h>

#include "gfx/commands.h"
#include "gfx/flash_guard.h"
#include "gfx/paint/painter.h"
#include "gfx/plan/plan.h"
#include "os/jobs.h"

#define REFERENCE_SIDE 720.0
#define BROADEST_FULL_GLOW 12.0 /* In 720ths of the picture. */
#define REDUCED_FLASH 0.25

struct Renderer {
    Planner *planner;
    Workers *workers;
    Scratch scratch[MOST_WORKERS];
    Marks scene, tools; /* The scene is the game and the menus. */
    Glow glow;
    FlashGuard guard;

    /* The frame in hand. */
    const Painter *painter;
    Surface surface;
    Area field, lit; /* The game, and all that the scene may touch. */
    uint32_t background;
    bool glows, guarded, red_first;
};

Renderer *renderer_create(int threads) {
    Renderer *renderer = NEW(Renderer);
    renderer->planner = planner_create();
    renderer->workers = workers_create(threads);
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    workers_destroy(renderer->workers);
    planner_destroy(renderer->planner);
    for (int i = 0; i < MOST_WORKERS; i++) free(renderer->scratch[i].mask);
    marks_free(&renderer->scene);
    marks_free(&renderer->tools);
    glow_free(&renderer->glow);
    free(renderer);
}

Rect viewport_fit(Rect viewport, Vec2 field_size) {
    double scale = fmin(viewport.width / field_size.x, viewport.height / field_size.y);
    if (!(field_size.x > 0 && field_size.y > 0 && scale > 0 && isfinite(scale)))
        return (Rect){viewport.x, viewport.y, 0, 0};
    /* A field that follows the window's shape is rounded, and should still leave no sliver. */
    double width = field_size.x * scale, height = field_size.y * scale;
    width = round(viewport.width - width < 2 ? viewport.width : fmax(width, 1));
    height = round(viewport.height - height < 2 ? viewport.height : fmax(height, 1));
    return (Rect){floor(viewport.x + (viewport.width - width) / 2), floor(viewport.y + (viewport.height - height) / 2),
                  width, height};
}

static Area whole(const Surface *surface) { return (Area){0, 0, surface->width, surface->height}; }
static int pixel_of(double place) { return (int)clamp(place, -2 * SURFACE_MAX_SIDE, 2 * SURFACE_MAX_SIDE); }

static Shot shot_of(const View *view, const Frame *frame, const Surface *surface) {
    Shot shot = {view->list, .surface = whole(surface), .hide_hud = view->hide_hud, .shake = clamp(frame->shake, 0, 1),
                 .flash = frame->reduce_flashing ? REDUCED_FLASH : 1};
    if (!view->list) return shot;
    bool placed = view->viewport.width > 0 && view->viewport.height > 0;
    Rect fit = viewport_fit(placed ? view->viewport : (Rect){0, 0, surface->width, surface->height},
                            view->list->backdrop.size);
    shot.field = (Area){pixel_of(fit.x), pixel_of(fit.y), pixel_of(fit.x + fit.width), pixel_of(fit.y + fit.height)};
    return shot;
}

static void fit_scratch(Renderer *renderer, int width) {
    int stride = (width + SCRATCH_PADDING + 15) / 16 * 16;
    for (int i = 0; i < workers_count(renderer->workers) && renderer->scratch[i].stride < stride; i++) {
        free(renderer->scratch[i].mask);
        uint32_t *block = mem_zeroed((size_t)stride * (BAND_ROWS + SCRATCH_ROWS), sizeof *block);
        renderer->scratch[i] = (Scratch){stride, block, block + stride * BAND_ROWS};
    }
}

/* False if something was left out. */
static bool plan_frame(Renderer *renderer, const Frame *frame) {
    const Surface *surface = &renderer->surface;
    Shot game = shot_of(&frame->game, frame, surface), menus = shot_of(&frame->menus, frame, surface);
    Shot tools = shot_of(&frame->tools, frame, surface);
    game.skip_background = true;
    renderer->background = game.list ? color_premultiplied(game.list->backdrop.background) & ~COLOR_BLACK : 0;
    renderer->field = area_overlap(game.field, whole(surface));
    Area picture = area_empty(renderer->field) ? whole(surface) : game.field;
    double unit = MIN_OF(picture.right - picture.left, picture.bottom - picture.top) / REFERENCE_SIDE;
    if (renderer->glows) glow_prepare(&renderer->glow, surface->width, surface->height, unit, frame->glow);

    planner_begin_frame(renderer->planner);
    if (marks_clear(&renderer->scene)) planner_free_workspace(renderer->planner);
    marks_clear(&renderer->tools);
    renderer->scene.broad = (float)(BROADEST_FULL_GLOW * unit);
    /* The tools go first, so that a game cannot use up the frame's new glyphs before the tools have theirs. */
    bool complete = planner_add(renderer->planner, &tools, &renderer->tools);
    complete &= planner_add(renderer->planner, &game, &renderer->scene);
    size_t game_marks = renderer->scene.marks.count;
    complete &= planner_add(renderer->planner, &menus, &renderer->scene);
    renderer->lit = renderer->scene.marks.count > game_marks ? whole(surface) : renderer->field;
    marks_file(&renderer->scene, band_count(surface->height));
    marks_file(&renderer->tools, band_count(surface->height));
    return complete;
}

static void clear_around(const Renderer *renderer, Area band, Area kept, uint32_t pixel) {
    kept = area_overlap(kept, band);
    if (area_empty(kept)) kept = (Area){0, band.top, 0, band.top};
    const Area parts[] = {{band.left, band.top, band.right, kept.top},
                          {band.left, kept.top, kept.left, kept.bottom},
                          {kept.right, kept.top, band.right, kept.bottom},
                          {band.left, kept.bottom, band.right, band.bottom}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) renderer->painter->clear(&renderer->surface, parts[i], pixel);
}

static void finish_band(void *context, int band, int worker) {
    const Renderer *renderer = context;
    const uint32_t *starts = renderer->tools.band_starts.items;
    Area area = band_area(&renderer->surface, band);
    if (starts[band] != starts[band + 1]) {
        renderer->painter->paint(&renderer->surface, &renderer->tools, band, &renderer->scratch[worker]);
        renderer->painter->make_opaque(&renderer->surface, area);
    }
    if (renderer->red_first) renderer->painter->put_red_first(&renderer->surface, area);
}

/* Each step goes straight on to the next where it can, while the band is still in the cache. */
static void finish_scene(void *context, int band, int worker) {
    const Renderer *renderer = context;
    Area area = band_area(&renderer->surface, band);
    if (renderer->glows) {
        renderer->painter->apply_glow(&renderer->surface, &renderer->glow, band, &renderer->scratch[worker]);
        clear_around(renderer, area, renderer->lit, COLOR_BLACK);
    } else {
        renderer->painter->make_opaque(&renderer->surface, area);
    }
    if (!renderer->guarded) finish_band(context, band, worker);
}

static void paint_scene(void *context, int band, int worker) {
    const Renderer *renderer = context;
    const Surface *surface = &renderer->surface;
    clear_around(renderer, band_area(surface, band), renderer->field, 0);
    renderer->painter->clear(surface, area_overlap(renderer->field, band_area(surface, band)), renderer->background);
    renderer->painter->paint(surface, &renderer->scene, band, &renderer->scratch[worker]);
    if (renderer->glows) renderer->painter->gather_glow(surface, &renderer->glow, band, &renderer->scratch[worker]);
    else finish_scene(context, band, worker);
}

static void measure_flashing(void *context, int row, int worker) {
    (void)worker;
    Renderer *renderer = context;
    flash_guard_measure(&renderer->guard, &renderer->surface, row);
}

static void correct_flashing(void *context, int row, int worker) {
    (void)worker;
    const Renderer *renderer = context;
    flash_guard_correct(&renderer->guard, &renderer->surface, row);
}

FrameReport renderer_draw(Renderer *renderer, const Frame *frame, Surface surface) {
    FrameReport report = {0};
    if (surface.width <= 0 || surface.height <= 0) return report;
    assert(surface.width <= SURFACE_MAX_SIDE && surface.height <= SURFACE_MAX_SIDE);
    renderer->painter = painter_best();
    renderer->surface = surface;
    renderer->glows = frame->glow > 0;
    renderer->guarded = frame->reduce_flashing;
    renderer->red_first = frame->red_first;
    renderer->guard.primed &= renderer->guarded;
    fit_scratch(renderer, surface.width);
    report.overloaded = !plan_frame(renderer, frame);

    int bands = band_count(surface.height);
    workers_run(renderer->workers, paint_scene, renderer, bands);
    if (renderer->glows) {
        renderer->painter->spread_glow(&renderer->glow, &renderer->scratch[0]);
        workers_run(renderer->workers, finish_scene, renderer, bands);
    }
    if (renderer->guarded) {
        workers_run(renderer->workers, measure_flashing, renderer, GUARD_ROWS);
        report.settling = flash_guard_judge(&renderer->guard, frame->seconds);
        if (report.settling) workers_run(renderer->workers, correct_flashing, renderer, GUARD_ROWS);
        if (renderer->tools.marks.count || renderer->red_first)
            workers_run(renderer->workers, finish_band, renderer, bands);
    }
    return report;
}
