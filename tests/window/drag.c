/* Usage: drag WINDOW_ID FILE_URL. Drops a file on a window as a file manager would, by the XDND protocol. */
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 5, PLACE = 700 << 16 | 450 };

static Display *display;

static long atom(const char *name) { return (long)XInternAtom(display, name, False); }

static void tell(Window target, const char *what, const long data[5]) {
    XEvent event = {.xclient = {.type = ClientMessage, .window = target, .message_type = atom(what), .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    XSendEvent(display, target, False, NoEventMask, &event);
}

static void hand_over(const XSelectionRequestEvent *request, const char *url) {
    XChangeProperty(display, request->requestor, request->property, request->target, 8, PropModeReplace,
                    (const unsigned char *)url, (int)strlen(url));
    XEvent reply = {.xselection = {.type = SelectionNotify,
                                   .requestor = request->requestor,
                                   .selection = request->selection,
                                   .target = request->target,
                                   .property = request->property,
                                   .time = request->time}};
    XSendEvent(display, request->requestor, False, NoEventMask, &reply);
}

int main(int argc, char **argv) {
    if (argc != 3 || !(display = XOpenDisplay(NULL))) return EXIT_FAILURE;
    Window target = strtoul(argv[1], NULL, 10);
    long source = (long)XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
    tell(target, "XdndEnter", (long[5]){source, VERSION << 24, atom("text/uri-list")});
    tell(target, "XdndPosition", (long[5]){source, 0, PLACE, CurrentTime, atom("XdndActionCopy")});
    for (XEvent event; XNextEvent(display, &event) == Success;) {
        long message = event.type == ClientMessage ? (long)event.xclient.message_type : None;
        if (event.type == SelectionRequest) hand_over(&event.xselectionrequest, argv[2]);
        if (message == atom("XdndStatus")) tell(target, "XdndDrop", (long[5]){source});
        if (message == atom("XdndFinished")) break;
    }
    return EXIT_SUCCESS;
}
