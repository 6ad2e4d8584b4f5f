/* Any bytes as a font. Samples: tests/monkey/thing.ttf, and any small TrueType or OpenType file. */
#include "fuzz.h"
#include "gfx/font/typeface.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char TEXT[] = "AVH To 1\xc3\xa9\xf0\x9f\x98\x80";
    Error error;
    Typeface *typeface = typeface_open(data, size, &error);
    if (!typeface) return 0;
    Vec2 extent = text_measure(TEXT, sizeof TEXT - 1, (TextStyle){.size = 10, .wrap_at = 40, .typeface = typeface});
    REQUIRE(isfinite(extent.x) && extent.x >= 0);
    Curves curves = {0};
    for (uint32_t glyph = 1; glyph < 6; glyph++) typeface_trace(typeface, glyph, glyph % 2 ? 12 : 0, &curves);
    ARRAY_EACH (curve, curves) REQUIRE(isfinite(curve->bend));
    ARRAY_FREE(curves);
    typeface_close(typeface);
    return 0;
}
