/* Opening a font file, and getting its outlines from FreeType. */
#include "gfx/font/typeface.h"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

enum { MOST_POINTS_TO_FIT = 1024 }; /* Fitting takes time by the square of their number. */
enum { STEPS_IN_A_PIXEL = 64 };

static bool open_face(Typeface *typeface, const uint8_t *bytes, size_t size, Error *error) {
    FT_Error failure = FT_Init_FreeType(&typeface->library);
    if (!failure) failure = FT_New_Memory_Face(typeface->library, bytes, (FT_Long)size, 0, &typeface->face);
    if (failure) return error_set(error, "it is damaged: FreeType gives error %d", failure);
    return FT_IS_SCALABLE(typeface->face) || error_set(error, "it is damaged: its outlines cannot be read");
}

Typeface *typeface_open(const uint8_t *bytes, size_t size, Error *error) {
    static uint32_t opened;
    if (size > TYPEFACE_MAX_MEGABYTES << 20) {
        error_set(error, "it is larger than the limit of %d MB", TYPEFACE_MAX_MEGABYTES);
        return NULL;
    }
    Typeface *typeface = NEW(Typeface);
    typeface->serial = ++opened;
    if (metrics_read(&typeface->metrics, (Table){bytes, size}, error) && open_face(typeface, bytes, size, error))
        return typeface;
    typeface_close(typeface);
    return NULL;
}

void typeface_close(Typeface *typeface) {
    if (typeface && typeface->library) FT_Done_FreeType(typeface->library);
    free(typeface);
}

typedef struct {
    Curves *curves;
    Vec2 unit; /* One of FreeType's, in sizes. */
    Vec2 at;
} Tracer;

static Vec2 traced(const Tracer *tracer, const FT_Vector *point) {
    return (Vec2){(double)point->x * tracer->unit.x, 1 - (double)point->y * tracer->unit.y};
}

static Vec2 between(Vec2 from, Vec2 to, double share) { return vec2_add(from, vec2_scale(vec2_sub(to, from), share)); }
static double kink(Vec2 before, Vec2 at, Vec2 after) { return vec2_length(vec2_sub(between(before, after, 0.5), at)); }

static int add_curve(Tracer *tracer, Vec2 first, Vec2 second, Vec2 to) {
    Vec2 from = tracer->at;
    ARRAY_PUSH(*tracer->curves, (Curve){{(float)from.x, (float)first.x, (float)second.x, (float)to.x},
                                        {(float)from.y, (float)first.y, (float)second.y, (float)to.y},
                                        (float)(1.5 * fmax(kink(from, first, second), kink(first, second, to)))});
    tracer->at = to;
    return 0;
}

static int move_to(const FT_Vector *to, void *context) {
    Tracer *tracer = context;
    tracer->at = traced(tracer, to);
    return 0;
}

static int line_to(const FT_Vector *to, void *context) {
    Tracer *tracer = context;
    Vec2 end = traced(tracer, to);
    return add_curve(tracer, between(tracer->at, end, 1.0 / 3), between(tracer->at, end, 2.0 / 3), end);
}

static int conic_to(const FT_Vector *control, const FT_Vector *to, void *context) {
    Tracer *tracer = context;
    Vec2 pull = traced(tracer, control), end = traced(tracer, to);
    return add_curve(tracer, between(tracer->at, pull, 2.0 / 3), between(end, pull, 2.0 / 3), end);
}

static int cubic_to(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to, void *tracer) {
    return add_curve(tracer, traced(tracer, first), traced(tracer, second), traced(tracer, to));
}

/* Light hinting moves points only up and down, so widths stay as measured. It runs none of the font's own code. */
static bool load_fitted(const Typeface *typeface, uint32_t glyph, int rows, Vec2 *unit) {
    const Metrics *metrics = &typeface->metrics;
    FT_Face face = typeface->face;
    FT_F26Dot6 em = (rows * STEPS_IN_A_PIXEL * metrics->em + metrics->capital / 2) / metrics->capital;
    if (FT_Set_Char_Size(face, 0, em, 0, 0) || face->size->metrics.x_scale <= 0 ||
        FT_Load_Glyph(face, glyph, FT_LOAD_NO_BITMAP | FT_LOAD_FORCE_AUTOHINT | FT_LOAD_TARGET_LIGHT))
        return false;
    *unit = (Vec2){0x1p16 / ((double)face->size->metrics.x_scale * metrics->capital), 1.0 / (rows * STEPS_IN_A_PIXEL)};
    return true;
}

static bool load(const Typeface *typeface, uint32_t glyph, int rows, Vec2 *unit) {
    if (FT_Load_Glyph(typeface->face, glyph, FT_LOAD_NO_SCALE)) return false;
    int points = typeface->face->glyph->outline.n_points;
    *unit = (Vec2){1.0 / typeface->metrics.capital, 1.0 / typeface->metrics.capital};
    if (!rows || points > MOST_POINTS_TO_FIT) return points <= MOST_CURVES_IN_A_GLYPH;
    return load_fitted(typeface, glyph, rows, unit) || load(typeface, glyph, 0, unit);
}

void typeface_trace(const Typeface *typeface, uint32_t glyph, int rows, Curves *curves) {
    static const FT_Outline_Funcs STEPS = {move_to, line_to, conic_to, .cubic_to = cubic_to};
    Tracer tracer = {.curves = curves};
    size_t before = curves->count;
    FT_GlyphSlot slot = typeface->face->glyph;
    if (!load(typeface, glyph, rows, &tracer.unit) || slot->format != FT_GLYPH_FORMAT_OUTLINE) return;
    if (FT_Outline_Decompose(&slot->outline, &STEPS, &tracer)) curves->count = before;
}
