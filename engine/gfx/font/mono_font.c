#include "gfx/font/mono_font.h"

#include <SDL_ttf.h>

#include "base/random.h"
#include "base/text.h"
#include "os/files.h"
#include "os/places.h"

/* In order of preference. The later ones supply the characters that the earlier lack. */
static const char *const FILES[] = {
    "Hack-Regular.ttf",
    "DejaVuSansMono.ttf",
    "LiberationMono-Regular.ttf",
    "NotoSansMono-Regular.ttf",
    "DejaVuSans.ttf",
    "NotoSansCJK-Regular.ttc",
    "DroidSansFallbackFull.ttf",
    "consola.ttf",
    "seguisym.ttf",
    "msgothic.ttc",
    "msyh.ttc",
    "malgun.ttf",
};

enum { SLOT_COUNT = 1 << 13, MOST_GLYPHS = SLOT_COUNT / 2, MOST_PIXELS = 1 << 21, MOST_NEW_IN_A_FRAME = 1024 };

typedef struct {
    TTF_Font *ttf; /* NULL when the machine lacks it. */
    bool sought;
    int em;
} Face;

typedef struct {
    uint32_t key;
    MonoGlyph glyph;
} KeptGlyph;

struct MonoFont {
    Face faces[COUNT_OF(FILES)];
    bool started, crowded;
    KeptGlyph **slots;
    int glyph_count, pixel_count, new_count;
};

MonoFont *mono_font_create(void) { return NEW(MonoFont); }

static void forget_glyphs(MonoFont *font) {
    for (size_t i = 0; font->slots && i < SLOT_COUNT; i++) {
        if (font->slots[i]) free((void *)font->slots[i]->glyph.image.pixels);
        free(font->slots[i]);
        font->slots[i] = NULL;
    }
    font->glyph_count = font->pixel_count = 0;
    font->crowded = false;
}

void mono_font_destroy(MonoFont *font) {
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        if (font->faces[i].ttf) TTF_CloseFont(font->faces[i].ttf);
    if (font->started) TTF_Quit();
    forget_glyphs(font);
    free(font->slots);
    free(font);
}

void mono_font_begin_frame(MonoFont *font) {
    font->new_count = 0;
    if (font->glyph_count >= MOST_GLYPHS * 3 / 4 || font->pixel_count >= MOST_PIXELS * 3 / 4 || font->crowded)
        forget_glyphs(font);
}

static TTF_Font *open_face(size_t index) {
    const char *chosen = getenv("RUBBLE_FONT");
    if (chosen && *chosen) return index == 0 && path_kind(chosen) == PATH_FILE ? TTF_OpenFont(chosen, 16) : NULL;
    char *path = find_font(FILES[index]);
    TTF_Font *ttf = path ? TTF_OpenFont(path, 16) : NULL;
    free(path);
    return ttf;
}

static TTF_Font *face_with(MonoFont *font, uint32_t code, int em) {
    for (size_t i = 0; font->started && i < COUNT_OF(FILES); i++) {
        Face *face = &font->faces[i];
        if (!face->sought) {
            *face = (Face){.ttf = open_face(i), .sought = true};
            if (face->ttf) TTF_SetFontHinting(face->ttf, TTF_HINTING_LIGHT);
        }
        if (!face->ttf || !TTF_GlyphIsProvided32(face->ttf, code)) continue;
        if (face->em != em && TTF_SetFontSize(face->ttf, em) != 0) continue;
        face->em = em;
        return face->ttf;
    }
    return NULL;
}

static uint32_t coverage_at(const SDL_Surface *surface, int x, int y) {
    return ((const uint8_t *)surface->pixels)[y * surface->pitch + x];
}

/* The ink with a clear pixel all round, so that smooth sampling fades out at its edges. */
static SDL_Rect inked_part(const SDL_Surface *surface) {
    int left = surface->w, top = surface->h, right = -1, bottom = -1;
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            if (!coverage_at(surface, x, y)) continue;
            left = MIN_OF(left, x);
            right = MAX_OF(right, x);
            top = MIN_OF(top, y);
            bottom = y;
        }
    }
    return right < 0 ? (SDL_Rect){0} : (SDL_Rect){left - 1, top - 1, right - left + 3, bottom - top + 3};
}

static bool keep_picture(MonoFont *font, const SDL_Surface *surface, MonoGlyph *glyph) {
    SDL_Rect ink = inked_part(surface);
    if (ink.w * ink.h > MOST_PIXELS - font->pixel_count) return false;
    uint32_t *next = mem_resize(NULL, (size_t)ink.w * ink.h, sizeof *next);
    font->pixel_count += ink.w * ink.h;
    glyph->image = (Image){ink.w, ink.h, next};
    glyph->left += ink.x;
    glyph->top += ink.y;
    for (int y = ink.y; y < ink.y + ink.h; y++) {
        for (int x = ink.x; x < ink.x + ink.w; x++) {
            bool inside = x >= 0 && y >= 0 && x < surface->w && y < surface->h;
            uint32_t cover = inside ? coverage_at(surface, x, y) : 0;
            cover += cover * (255 - cover) / 640; /* Light text on a dark screen looks thin without this. */
            *next++ = cover * 0x01010101;
        }
    }
    return true;
}

/* False when there is no room for it. */
static bool render_glyph(MonoFont *font, uint32_t code, int em, MonoGlyph *glyph) {
    *glyph = (MonoGlyph){0};
    TTF_Font *ttf = face_with(font, code, em);
    int left, right, bottom, top;
    if (!ttf || TTF_GlyphMetrics32(ttf, code, &left, &right, &bottom, &top, &glyph->advance) != 0) return true;
    glyph->found = true;
    glyph->left = MIN_OF(left, 0);
    glyph->top = -MAX_OF(top, TTF_FontAscent(ttf));
    SDL_Surface *surface =
        TTF_RenderGlyph32_Shaded(ttf, code, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    bool kept = !surface || keep_picture(font, surface, glyph);
    SDL_FreeSurface(surface);
    return kept;
}

const MonoGlyph *mono_font_glyph(MonoFont *font, uint32_t code, int em) {
    if (!font->slots) {
        font->slots = mem_zeroed(SLOT_COUNT, sizeof(KeptGlyph *));
        font->started = TTF_Init() == 0;
    }
    uint32_t key = code << 8 | (uint32_t)em;
    size_t index = mix_bits(key) % SLOT_COUNT;
    for (; font->slots[index]; index = (index + 1) % SLOT_COUNT)
        if (font->slots[index]->key == key) return &font->slots[index]->glyph;
    if (font->crowded || font->glyph_count == MOST_GLYPHS || font->new_count++ >= MOST_NEW_IN_A_FRAME) return NULL;
    KeptGlyph kept = {.key = key};
    font->crowded = !render_glyph(font, code, em, &kept.glyph);
    if (font->crowded) return NULL;
    font->slots[index] = mem_copy(&kept, sizeof kept);
    font->glyph_count++;
    return &font->slots[index]->glyph;
}
