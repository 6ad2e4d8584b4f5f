#include "gfx/plan/plan.h"

#include <string.h>

bool marks_clear(Marks *marks) {
    bool is_slack = ARRAY_IS_SLACK(marks->marks) || ARRAY_IS_SLACK(marks->sprites);
    if (is_slack) ARRAY_FREE(marks->filed);
    ARRAY_EMPTY(marks->marks);
    ARRAY_EMPTY(marks->segments);
    ARRAY_EMPTY(marks->corners);
    ARRAY_EMPTY(marks->sprites);
    ARRAY_EMPTY(marks->pictures);
    return is_slack;
}

void marks_file(Marks *marks, int bands) {
    ARRAY_RESERVE(marks->band_starts, bands + 2);
    uint32_t *starts = memset(marks->band_starts.items, 0, (bands + 2) * sizeof *starts);
    /* Counted two places along, so that filing leaves each band's start in its own place. */
    ARRAY_EACH (mark, marks->marks) {
        for (int band = mark->area.top / BAND_ROWS; band * BAND_ROWS < mark->area.bottom; band++) starts[band + 2]++;
    }
    for (int band = 0; band < bands; band++) starts[band + 2] += starts[band + 1];
    ARRAY_RESERVE(marks->filed, starts[bands + 1]);
    for (uint32_t i = 0; i < marks->marks.count; i++) {
        Area area = marks->marks.items[i].area;
        for (int band = area.top / BAND_ROWS; band * BAND_ROWS < area.bottom; band++)
            marks->filed.items[starts[band + 1]++] = i;
    }
}

void marks_free(Marks *marks) {
    ARRAY_FREE(marks->marks);
    ARRAY_FREE(marks->segments);
    ARRAY_FREE(marks->corners);
    ARRAY_FREE(marks->sprites);
    ARRAY_FREE(marks->pictures);
    ARRAY_FREE(marks->filed);
    ARRAY_FREE(marks->band_starts);
}
