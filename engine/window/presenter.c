#include "window/presenter.h"

#include "os/host.h"

static void to_pixels(View *view, const Sheet *sheet) {
    Rect share = view->viewport;
    view->viewport = (Rect){round(share.x * sheet->width), round(share.y * sheet->height),
                            round(share.width * sheet->width), round(share.height * sheet->height)};
}

Presented present_frame(Screen *screen, Renderer *renderer, Frame frame, double scale) {
    Sheet sheet = screen_sheet(screen, scale, SURFACE_MAX_SIDE);
    if (!sheet.pixels) return (Presented){0};
    double start = clock_seconds();
    to_pixels(&frame.game, &sheet);
    to_pixels(&frame.menus, &sheet);
    to_pixels(&frame.tools, &sheet);
    frame.red_first = sheet.red_first;
    FrameReport report =
        renderer_draw(renderer, &frame, (Surface){sheet.pixels, sheet.width, sheet.height, sheet.pitch});
    double render = clock_seconds() - start;
    return (Presented){render, screen_show(screen), sheet.width, sheet.height, report};
}
