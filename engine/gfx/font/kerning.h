/* How much closer or further apart a font sets each pair of glyphs. */
#pragma once

#include "base/memory.h"
#include "gfx/font/tables.h"

enum { KERNING_MAX_PARTS = 256 }; /* Any more are ignored. */

typedef struct {
    Table table;
    uint32_t lookup; /* Of the parts that share one, only the first that knows a pair counts. */
} KerningPart;

typedef struct {
    KerningPart parts[KERNING_MAX_PARTS];
    int count;
    bool is_old; /* They are from a `kern` table. */
} Kerning;

/* From the `kern` feature of GPOS, or failing that from the older table. It borrows their bytes. */
void kerning_read(Kerning *kerning, Table gpos, Table kern);
int kerning_between(const Kerning *kerning, uint32_t left, uint32_t right); /* In font units. */
