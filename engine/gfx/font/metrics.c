#include "gfx/font/metrics.h"

enum { TRUETYPE_VERSION = 0x10000, LEAST_EM = 16, FIRST_SYMBOL = 0xf000 };

/* Of the first font, if the file is a collection. */
static Table directory_of(Table file) {
    return table_u32(file, 0) == TABLE_TAG("ttcf") ? table_from(file, table_u32(file, 12)) : file;
}

/* Empty if it is absent or cut short. */
static Table find_table(Table file, const char *name) {
    Table directory = directory_of(file);
    for (uint32_t i = 0; i < table_u16(directory, 4); i++) {
        Table entry = table_from(directory, 12 + 16 * i), rest = table_from(file, table_u32(entry, 8));
        if (table_u32(entry, 0) == TABLE_TAG(name) && table_u32(entry, 12) <= rest.size)
            return (Table){rest.bytes, table_u32(entry, 12)};
    }
    return (Table){0};
}

static bool check_kind(Table file, Error *error) {
    uint32_t kind = table_u32(directory_of(file), 0);
    if (kind == TRUETYPE_VERSION || kind == TABLE_TAG("OTTO") || kind == TABLE_TAG("true")) return true;
    if (!file.size) return error_set(error, "the file is empty");
    if (kind == TABLE_TAG("wOFF") || kind == TABLE_TAG("wOF2"))
        return error_set(error, "it is a WOFF, packed for web pages; use the font's .ttf or .otf");
    return error_set(error, "it is not a TrueType or OpenType font, whatever its name");
}

static bool check_tables(Table file, Error *error) {
    static const char *const NEEDED[] = {"head", "maxp", "hhea", "hmtx", "cmap"};
    for (size_t i = 0; i < COUNT_OF(NEEDED); i++)
        if (!find_table(file, NEEDED[i]).size)
            return error_set(error, "it is damaged: its '%s' table is missing or cut short", NEEDED[i]);
    if (find_table(file, "glyf").size || find_table(file, "CFF ").size) return true;
    return error_set(error, "it has no TrueType or CFF outlines: it is cut short, or holds only bitmaps or CFF2");
}

typedef enum { MAP_USELESS, MAP_SYMBOLS, MAP_BASIC_PLANE, MAP_ALL_PLANES } MapWorth;

static MapWorth worth_of_map(uint32_t platform, uint32_t encoding, uint32_t format) {
    enum { UNICODE_PLATFORM = 0, WINDOWS_PLATFORM = 3 };
    if ((platform != UNICODE_PLATFORM && platform != WINDOWS_PLATFORM) || (format != 4 && format != 12))
        return MAP_USELESS;
    if (platform == WINDOWS_PLATFORM && encoding == 0) return MAP_SYMBOLS;
    if (platform == WINDOWS_PLATFORM && encoding != 1 && encoding != 10) return MAP_USELESS;
    return format == 4 ? MAP_BASIC_PLANE : MAP_ALL_PLANES;
}

static bool choose_map(Metrics *metrics, Table maps) {
    MapWorth best = MAP_USELESS;
    for (uint32_t i = 0; i < table_u16(maps, 2); i++) {
        Table entry = table_from(maps, 4 + 8 * i), map = table_from(maps, table_u32(entry, 4));
        MapWorth worth = worth_of_map(table_u16(entry, 0), table_u16(entry, 2), table_u16(map, 0));
        if (worth <= best) continue;
        best = worth;
        metrics->characters = map;
    }
    metrics->is_symbolic = best == MAP_SYMBOLS;
    return best != MAP_USELESS;
}

static uint32_t glyph_in_segments(Table map, uint32_t code) {
    uint32_t count = table_u16(map, 6) / 2, found = table_search(table_from(map, 14), table_u16, count, 2, code);
    uint32_t start_at = 16 + 2 * (count + found), shift_at = start_at + 2 * count, list_at = shift_at + 2 * count;
    uint32_t start = table_u16(map, start_at), list = table_u16(map, list_at);
    if (found == count || code < start) return 0;
    uint32_t number = list ? table_u16(map, list_at + list + 2 * (code - start)) : code;
    return number ? (number + table_u16(map, shift_at)) & 0xffff : 0;
}

static uint32_t glyph_in_groups(Table map, uint32_t code) {
    uint32_t count = table_u32(map, 12), found = table_search(table_from(map, 20), table_u32, count, 12, code);
    Table group = table_from(map, 16 + 12 * (uint64_t)found);
    return found < count && code >= table_u32(group, 0) ? table_u32(group, 8) + code - table_u32(group, 0) : 0;
}

uint32_t metrics_glyph(const Metrics *metrics, uint32_t code) {
    Table map = metrics->characters;
    uint32_t glyph = table_u16(map, 0) == 4 ? glyph_in_segments(map, code) : glyph_in_groups(map, code);
    if (!glyph && metrics->is_symbolic && code < 256) return metrics_glyph(metrics, FIRST_SYMBOL + code);
    return glyph < metrics->glyph_count ? glyph : 0;
}

int metrics_advance(const Metrics *metrics, uint32_t glyph) {
    return (int)table_u16(metrics->advances, 4 * (uint64_t)MIN_OF(glyph, metrics->advance_count - 1));
}

/* 0 unless it has a TrueType outline. */
static int top_of_glyph(Table file, uint32_t glyph) {
    Table places = find_table(file, "loca");
    bool is_long = table_u16(find_table(file, "head"), 50);
    uint64_t start = is_long ? table_u32(places, 4 * (uint64_t)glyph) : 2 * table_u16(places, 2 * (uint64_t)glyph);
    uint64_t end =
        is_long ? table_u32(places, 4 * (uint64_t)glyph + 4) : 2 * table_u16(places, 2 * (uint64_t)glyph + 2);
    return glyph && end > start ? table_i16(find_table(file, "glyf"), start + 8) : 0;
}

/* The H itself comes first, since many fonts state no height, or a wrong one. */
static int capital_height(const Metrics *metrics, Table file) {
    Table os2 = find_table(file, "OS/2");
    int drawn = top_of_glyph(file, metrics_glyph(metrics, 'H')), least = metrics->em / 8;
    int stated = table_u16(os2, 0) >= 2 ? table_i16(os2, 88) : 0;
    return drawn > least ? drawn : stated > least ? stated : metrics->em * 7 / 10;
}

bool metrics_read(Metrics *metrics, Table file, Error *error) {
    if (!check_kind(file, error) || !check_tables(file, error)) return false;
    Table head = find_table(file, "head");
    *metrics = (Metrics){.advances = find_table(file, "hmtx"),
                         .glyph_count = table_u16(find_table(file, "maxp"), 4),
                         .advance_count = table_u16(find_table(file, "hhea"), 34),
                         .em = (int)table_u16(head, 18),
                         .left = table_i16(head, 36),
                         .bottom = table_i16(head, 38),
                         .right = table_i16(head, 40),
                         .top = table_i16(head, 42)};
    if (metrics->em < LEAST_EM || !metrics->advance_count)
        return error_set(error, "it is damaged: its glyphs have no size");
    if (!choose_map(metrics, find_table(file, "cmap")))
        return error_set(error, "it does not say which Unicode character each glyph is");
    metrics->capital = capital_height(metrics, file);
    kerning_read(&metrics->kerning, find_table(file, "GPOS"), find_table(file, "kern"));
    return true;
}
