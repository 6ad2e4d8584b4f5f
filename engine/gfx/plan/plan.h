/* Turns draw lists into marks. Wild numbers stop here, and so do lists that would take too long to paint. */
#pragma once

#include "gfx/font/mono_font.h"
#include "gfx/marks.h"

typedef struct Planner Planner;

typedef struct {
    const DrawList *list;
    Area field; /* Where the view lies, which may be partly off the surface. */
    Area surface;
    bool hide_hud, skip_background;
    double shake, flash; /* How much of each shows. */
} Shot;

Planner *planner_create(void);
void planner_destroy(Planner *planner);
void planner_free_workspace(Planner *planner);
void planner_begin_frame(Planner *planner);
bool planner_add(Planner *planner, const Shot *shot, Marks *marks); /* False if it had to leave something out. */

bool marks_clear(Marks *marks);           /* True if it gave back the memory of a far busier frame. */
void marks_file(Marks *marks, int bands); /* After the last has been added. */
void marks_free(Marks *marks);
