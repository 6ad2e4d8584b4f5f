#include "gfx/font/kerning.h"

enum { PAIR_LOOKUP = 2, EXTENSION_LOOKUP = 9, MOST_LOOKUPS = 4096, MOST_LOOKUPS_IN_A_FEATURE = 64 };
enum { HAS_PLACEMENT = 3, HAS_ADVANCE = 4, NOT_COVERED = 1 << 16 };

static void add_part(Kerning *kerning, Table table, uint32_t lookup) {
    if (kerning->count < KERNING_MAX_PARTS) kerning->parts[kerning->count++] = (KerningPart){table, lookup};
}

static void add_lookup(Kerning *kerning, Table lookup, uint32_t index) {
    for (uint32_t i = 0; i < MIN_OF(table_u16(lookup, 4), KERNING_MAX_PARTS); i++) {
        Table part = table_linked(lookup, 6 + 2 * i);
        if (table_u16(lookup, 0) == PAIR_LOOKUP) add_part(kerning, part, index);
        else if (table_u16(lookup, 0) == EXTENSION_LOOKUP && table_u16(part, 2) == PAIR_LOOKUP)
            add_part(kerning, table_from(part, table_u32(part, 4)), index);
    }
}

/* A text names no script or language, so it has the kerning of them all. */
static void read_gpos(Kerning *kerning, Table gpos) {
    Table features = table_linked(gpos, 6), lookups = table_linked(gpos, 8);
    bool kerns[MOST_LOOKUPS] = {0};
    for (uint32_t i = 0; i < table_u16(features, 0); i++) {
        if (table_u32(features, 2 + 6 * i) != TABLE_TAG("kern")) continue;
        Table feature = table_linked(features, 6 + 6 * i);
        for (uint32_t n = 0; n < MIN_OF(table_u16(feature, 2), MOST_LOOKUPS_IN_A_FEATURE); n++) {
            uint32_t lookup = table_u16(feature, 4 + 2 * n);
            if (lookup < MOST_LOOKUPS) kerns[lookup] = true;
        }
    }
    for (uint32_t i = 0; i < MIN_OF(table_u16(lookups, 0), MOST_LOOKUPS); i++)
        if (kerns[i]) add_lookup(kerning, table_linked(lookups, 2 + 2 * i), i);
}

static void read_kern(Kerning *kerning, Table kern) {
    enum { HORIZONTAL_PAIRS = 1 };
    kerning->is_old = true;
    Table part = table_from(kern, 4);
    for (uint32_t i = 0; table_u16(kern, 0) == 0 && i < table_u16(kern, 2); i++) {
        if (table_u16(part, 4) == HORIZONTAL_PAIRS) add_part(kerning, part, i);
        part = table_from(part, table_u16(part, 2));
    }
}

void kerning_read(Kerning *kerning, Table gpos, Table kern) {
    *kerning = (Kerning){0};
    read_gpos(kerning, gpos);
    if (!kerning->count) read_kern(kerning, kern);
}

/* Empty if none holds the glyph. Each range is a first glyph, a last one and a value. */
static Table range_holding(Table ranges, uint32_t glyph) {
    uint32_t count = table_u16(ranges, 2), found = table_search(table_from(ranges, 6), table_u16, count, 6, glyph);
    Table range = table_from(ranges, 4 + 6 * found);
    return found < count && table_u16(range, 0) <= glyph ? range : (Table){0};
}

static uint32_t place_in_coverage(Table coverage, uint32_t glyph) {
    if (table_u16(coverage, 0) == 2) {
        Table range = range_holding(coverage, glyph);
        return range.size ? table_u16(range, 4) + glyph - table_u16(range, 0) : NOT_COVERED;
    }
    uint32_t count = table_u16(coverage, 2), found = table_search(table_from(coverage, 4), table_u16, count, 2, glyph);
    return found < count && table_u16(coverage, 4 + 2 * found) == glyph ? found : NOT_COVERED;
}

static uint32_t class_of(Table classes, uint32_t glyph) {
    if (table_u16(classes, 0) == 2) return table_u16(range_holding(classes, glyph), 4);
    uint32_t first = table_u16(classes, 2);
    return glyph >= first && glyph - first < table_u16(classes, 4) ? table_u16(classes, 6 + 2 * (glyph - first)) : 0;
}

static uint32_t size_of_values(uint32_t format) { return 2 * (uint32_t)__builtin_popcount(format & 0xff); }

/* False if this part has nothing to say of the pair. */
static bool find_in_gpos(Table part, uint32_t left, uint32_t right, int *amount) {
    uint32_t place = place_in_coverage(table_linked(part, 2), left), format = table_u16(part, 4);
    if (place >= NOT_COVERED) return false;
    uint32_t size = size_of_values(format) + size_of_values(table_u16(part, 6));
    Table values;
    if (table_u16(part, 0) == 1) {
        Table pairs = place < table_u16(part, 8) ? table_linked(part, 10 + 2 * place) : (Table){0};
        uint32_t count = table_u16(pairs, 0),
                 found = table_search(table_from(pairs, 2), table_u16, count, 2 + size, right);
        if (found == count || table_u16(pairs, 2 + found * (2 + size)) != right) return false;
        values = table_from(pairs, 4 + found * (2 + size));
    } else {
        uint32_t row = class_of(table_linked(part, 8), left), column = class_of(table_linked(part, 10), right);
        if (row >= table_u16(part, 12) || column >= table_u16(part, 14)) return false;
        values = table_from(part, 16 + ((uint64_t)row * table_u16(part, 14) + column) * size);
    }
    *amount = format & HAS_ADVANCE ? table_i16(values, size_of_values(format & HAS_PLACEMENT)) : 0;
    return true;
}

static bool find_in_kern(Table part, uint32_t left, uint32_t right, int *amount) {
    Table pairs = table_from(part, 14);
    uint32_t key = left << 16 | right, count = table_u16(part, 6),
             found = table_search(pairs, table_u32, count, 6, key);
    if (found == count || table_u32(pairs, 6 * found) != key) return false;
    *amount = table_i16(pairs, 6 * found + 4);
    return true;
}

/* Amounts are not added up, since the lookups of two scripts may both have the pairs of digits and punctuation. */
int kerning_between(const Kerning *kerning, uint32_t left, uint32_t right) {
    int amount = 0;
    const KerningPart *answered = NULL;
    for (const KerningPart *part = kerning->parts; !amount && part < kerning->parts + kerning->count; part++) {
        if (answered && answered->lookup == part->lookup) continue;
        if ((kerning->is_old ? find_in_kern : find_in_gpos)(part->table, left, right, &amount)) answered = part;
    }
    return amount;
}
