/* Text: a mark for each character. */
#include "base/text.h"
#include "gfx/font/layout.h"
#include "gfx/plan/planner.h"

#define TEXT_EMISSION 0.55F /* Letters are dense, and would blur in a full glow. */
enum { COST_CHARACTER = 128 };

typedef struct {
    Planner *planner;
    Mapping mapping; /* From sizes, counted from the top left of the character in hand. */
    double size, radius;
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
    float emission = TEXT_EMISSION * emission_of(letterer->planner->marks, (float)MIN_OF(letterer->size / 4, 1e9));
    plan_picture(letterer->planner, &glyph->image, &mapping, true, emission);
    return true;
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

static void add_lines(Letterer letterer, Lines lines) {
    const Mapping block = letterer.mapping;
    Align align = lines.style->align;
    LineCursor cursor;
    for (int row = 0; lines_step(&lines, &cursor); row++) {
        double left = align == ALIGN_LEFT ? 0 : -share_before(align) * line_width(cursor);
        while (line_step(&cursor) && letterer.planner->budget >= 0) {
            letterer.mapping.origin = mapped(&block, (Vec2){left + cursor.x, row * TEXT_LINE_HEIGHT});
            if (cursor.code != ' ') add_character(&letterer, &cursor);
        }
    }
}

void plan_text(Planner *planner) {
    const DrawCommand *command = planner->command;
    const char *text = (const char *)planner->shot->list->text.items + command->text.first;
    TextStyle style = planner->shot->list->text_styles.items[command->text.style];
    Lines lines = lines_of(text, command->text.length, &style);
    Vec2 origin = planner->mapping.origin;
    Letterer letterer = {
        planner,
        {origin, vec2_scale(planner->mapping.across, style.size), vec2_scale(planner->mapping.down, style.size)},
        .size = style.size * vec2_length(planner->mapping.down)};
    letterer.radius = stroke_radius(planner, letterer.size);
    Vec2 extent = lines_extent(lines);
    double left = -share_before(style.align) * extent.x;
    Bounds bounds = bounds_of_box(&letterer.mapping, bounds_grown((Bounds){left, 0, left + extent.x, extent.y}, 0.6));
    Copies copies = plan_copies(planner, bounds_grown(bounds, line_reach(letterer.radius)));
    for (int i = 0; i < copies.count && spend(planner, COST_CHARACTER * (double)command->text.length); i++) {
        letterer.mapping.origin = vec2_add(origin, copies.offsets[i]);
        add_lines(letterer, lines);
    }
}
