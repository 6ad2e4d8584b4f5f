/* Text: a mark for each character. */
#include "base/text.h"
#include "gfx/font/layout.h"
#include "gfx/plan/planner.h"

#define TEXT_EMISSION 0.55F /* Letters are dense, and would blur in a full glow. */
enum { COST_CHARACTER = 128, COST_KERNING_PART = 64 };
enum { LEAST_FITTED_ROWS = 5, MOST_FITTED_ROWS = 48 };

typedef struct {
    Planner *planner;
    Mapping mapping; /* From sizes, counted from the top left of the character in hand. */
    double size, radius;
    float emission; /* Of letters that are filled. */
    Bounds reach;   /* Holds any glyph of the typeface. */
    uint8_t rows;   /* The whole pixels that the typeface's capitals are fitted to, or 0. */
} Letterer;

/* Large letters look best a little lighter, and small ones need a whole pixel. */
static double stroke_radius(const Planner *planner, double size) {
    if (planner->command->width > 0) return line_radius(planner);
    double width = MIN_OF(size * 0.105, size * 0.06 + 0.9 * planner->scale);
    return clamp(width / 2, MIN_OF(0.55, size / 8), WIDEST_RADIUS);
}

static void add_strokes(const Letterer *letterer, const StrokeGlyph *glyph, double advance) {
    if (!glyph->count) return;
    Mapping mapping = letterer->mapping;
    mapping.origin = mapped(&mapping, (Vec2){MAX_OF(advance - glyph->advance, 0) / 2, 0});
    mapping.across = vec2_scale(mapping.across, MIN_OF(advance / glyph->advance, 1));
    Bounds bounds = bounds_at(mapped(&mapping, glyph->strokes[0].from));
    for (int i = 0; i < glyph->count; i++)
        bounds = bounds_with(bounds_with(bounds, mapped(&mapping, glyph->strokes[i].from)),
                             mapped(&mapping, glyph->strokes[i].to));
    Mark mark = stroke_begin(letterer->planner, bounds, letterer->radius);
    mark.emission *= TEXT_EMISSION;
    for (int i = 0; i < glyph->count; i++)
        stroke_segment(letterer->planner, &mark, mapped(&mapping, glyph->strokes[i].from),
                       mapped(&mapping, glyph->strokes[i].to), NULL);
    stroke_end(letterer->planner, &mark);
}

/* Upright text of a usual size is put on whole pixels, to be crisp. False if no font has the character. */
static bool add_mono(const Letterer *letterer, const LineCursor *cursor) {
    const Mapping *cell = &letterer->mapping;
    bool skewed = is_skewed(letterer->planner);
    double wanted = (skewed ? fmax(letterer->size, vec2_length(cell->across)) : letterer->size) / MONO_CAPITAL_HEIGHT;
    int em = (int)clamp(wanted + 0.5, 6, MONO_LARGEST_EM);
    bool crisp = !skewed && cell->across.y == 0 && cell->across.x > 0 && fabs(em - wanted) <= 0.5;
    const MonoGlyph *glyph = mono_font_glyph(letterer->planner->mono, cursor->code, em);
    letterer->planner->left_out |= !glyph;
    if (!glyph || !glyph->image.width) return !glyph || glyph->found;

    /* A mark that combines, but has a cell of its own in this font, goes back over the character before. */
    double middle = cursor->advance == 0 && glyph->advance ? -TEXT_MONO_ADVANCE / 2 : cursor->advance / 2;
    double pixel = 1 / (em * MONO_CAPITAL_HEIGHT);
    Mapping mapping = {mapped(cell, (Vec2){middle, 1}), vec2_scale(cell->across, pixel), vec2_scale(cell->down, pixel)};
    if (crisp) mapping = (Mapping){mapping.origin, {1, 0}, {0, 1}};
    mapping.origin = mapped(&mapping, (Vec2){glyph->left - glyph->advance / 2.0, glyph->top});
    if (crisp) mapping.origin = (Vec2){floor(mapping.origin.x + 0.5), floor(mapping.origin.y + 0.5)};
    plan_picture(letterer->planner, &glyph->image, &mapping, true, letterer->emission);
    return true;
}

static void add_glyph(const Letterer *letterer, const LineCursor *cursor) {
    Mapping mapping = letterer->mapping;
    if (area_empty(area_touched(bounds_of_box(&mapping, letterer->reach), letterer->planner->clip))) return;
    if (letterer->rows) {
        mapping.origin.y = round(mapping.origin.y + mapping.down.y) - letterer->rows;
        mapping.down.y = letterer->rows;
    }
    plan_glyph(letterer->planner, cursor->style->typeface, cursor->glyph, letterer->rows, &mapping, letterer->emission);
}

static void add_character(const Letterer *letterer, const LineCursor *cursor) {
    Bounds bounds = bounds_of_box(&letterer->mapping, (Bounds){-1, -0.6, cursor->advance + 0.5, 1.6});
    if (area_empty(area_touched(bounds_grown(bounds, line_reach(letterer->radius)), letterer->planner->clip))) return;
    const StrokeGlyph *glyph = cursor->stroke;
    if (!glyph) {
        if (cursor->code != UTF8_REPLACEMENT && (add_mono(letterer, cursor) || cursor->advance == 0)) return;
        glyph = stroke_glyph(cursor->code);
    }
    add_strokes(letterer, glyph ? glyph : stroke_glyph(UTF8_REPLACEMENT), cursor->advance);
}

static double share_before(Align align) { return align == ALIGN_RIGHT ? 1 : align == ALIGN_CENTER ? 0.5 : 0; }

/* A line that starts on one keeps its look as it moves, and a font of square pixels stays sharp. */
static double step_to_whole_pixel(const Mapping *upright, double x) {
    double pixel = upright->origin.x + upright->across.x * x;
    return (round(pixel) - pixel) / upright->across.x;
}

static void add_lines(Letterer letterer, Lines lines) {
    const Mapping block = letterer.mapping;
    Align align = lines.style->align;
    LineCursor cursor;
    for (int row = 0; lines_step(&lines, &cursor); row++) {
        double left = align == ALIGN_LEFT ? 0 : -share_before(align) * line_width(cursor);
        if (letterer.rows) left += step_to_whole_pixel(&block, left);
        while (line_step(&cursor) && letterer.planner->budget >= 0) {
            letterer.mapping.origin = mapped(&block, (Vec2){left + cursor.x, row * TEXT_LINE_HEIGHT});
            if (cursor.code != ' ') (cursor.glyph ? add_glyph : add_character)(&letterer, &cursor);
        }
    }
}

static uint8_t rows_to_fit(const Mapping *mapping) {
    double rows = round(mapping->down.y);
    bool upright = mapping->across.y == 0 && mapping->down.x == 0 && fabs(mapping->across.x) >= 1;
    return upright && rows >= LEAST_FITTED_ROWS && rows <= MOST_FITTED_ROWS ? (uint8_t)rows : 0;
}

/* With a margin for fitting, which may move an edge by a pixel or two. */
static Bounds reach_of(const Metrics *metrics) {
    double capital = metrics->capital;
    return bounds_grown((Bounds){fmin(metrics->left / capital, 0), fmin(1 - metrics->top / capital, 0),
                                 fmax(metrics->right / capital, 1), fmax(1 - metrics->bottom / capital, 1)},
                        0.4);
}

static Letterer letterer_for(Planner *planner, const TextStyle *style) {
    const Mapping *own = &planner->mapping;
    Letterer letterer = {planner,
                         {own->origin, vec2_scale(own->across, style->size), vec2_scale(own->down, style->size)},
                         .size = style->size * vec2_length(own->down)};
    letterer.radius = stroke_radius(planner, letterer.size);
    letterer.emission = TEXT_EMISSION * emission_of(planner->marks, (float)MIN_OF(letterer.size / 4, 1e9));
    if (style->typeface) {
        letterer.reach = reach_of(&style->typeface->metrics);
        letterer.rows = rows_to_fit(&letterer.mapping);
    }
    return letterer;
}

/* In sizes: all that the text may colour. */
static Bounds box_around(const Letterer *letterer, Lines lines) {
    Vec2 extent = lines_extent(lines);
    double left = -share_before(lines.style->align) * extent.x;
    Bounds box = bounds_grown((Bounds){left, 0, left + extent.x, extent.y}, 0.6), reach = letterer->reach;
    if (!lines.style->typeface) return box;
    return (Bounds){box.left + reach.left, box.top + reach.top, box.right + reach.right, box.bottom + reach.bottom};
}

void plan_text(Planner *planner) {
    const DrawCommand *command = planner->command;
    const DrawList *list = planner->shot->list;
    const TextStyle *style = &list->text_styles.items[command->text.style];
    double length = command->text.length;
    double kerning_cost = style->typeface ? length * COST_KERNING_PART * style->typeface->metrics.kerning.count : 0;
    if (!spend(planner, kerning_cost)) return;
    Lines lines = lines_of((const char *)list->text.items + command->text.first, command->text.length, style);
    Letterer letterer = letterer_for(planner, style);
    Bounds bounds = bounds_of_box(&letterer.mapping, box_around(&letterer, lines));
    Copies copies = plan_copies(planner, bounds_grown(bounds, line_reach(letterer.radius)));
    for (int i = 0; i < copies.count && spend(planner, COST_CHARACTER * length + kerning_cost); i++) {
        letterer.mapping.origin = vec2_add(planner->mapping.origin, copies.offsets[i]);
        add_lines(letterer, lines);
    }
}
