// cli_drop WINDOW URI   Drops a file on an X11 window as a file manager does, by XDND version 5.
#include <X11/Xlib.h>
#include <stdlib.h>
#include <string.h>

static Atom atom(Display *display, const char *name) {
    return XInternAtom(display, name, False);
}

static void tell(Display *display, Window from, Window to, const char *what, long flags,
                 long detail) {
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = to,
                                .message_type = atom(display, what),
                                .format = 32,
                                .data.l = {(long)from, flags, detail}}};
    XSendEvent(display, to, False, NoEventMask, &event);
}

static void answer(Display *display, const XSelectionRequestEvent *request, const char *uri) {
    XChangeProperty(display, request->requestor, request->property, request->target, 8,
                    PropModeReplace, (const unsigned char *)uri, (int)strlen(uri));
    XEvent event = {.xselection = {.type = SelectionNotify,
                                   .requestor = request->requestor,
                                   .selection = request->selection,
                                   .target = request->target,
                                   .property = request->property}};
    XSendEvent(display, request->requestor, False, NoEventMask, &event);
}

int main(int argc, char **argv) {
    Display *display = XOpenDisplay(NULL);
    if (argc != 3 || !display) return 2;
    Window target = strtoul(argv[1], NULL, 10);
    Window source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom(display, "XdndSelection"), source, CurrentTime);
    tell(display, source, target, "XdndEnter", 5L << 24, (long)atom(display, "text/uri-list"));
    tell(display, source, target, "XdndDrop", 0, CurrentTime);

    XEvent event;
    do {
        XNextEvent(display, &event);
        if (event.type == SelectionRequest) answer(display, &event.xselectionrequest, argv[2]);
    } while (event.type != ClientMessage); // That is XdndFinished.
    XCloseDisplay(display);
    return 0;
}
