/* Commands, and what a page asks of the game that is showing. */
#include "cli/commands.h"
#include "cli/program.h"
#include "cli/web/page.h"
#include "os/host.h"
#include "window/window.h"

static int run_words(char *words, int count, Options options) {
    char **argv = mem_zeroed(count + 2, sizeof *argv);
    argv[0] = "rubble";
    for (int i = 1; i <= count; i++) {
        argv[i] = words;
        words += strlen(words) + 1;
    }
    int status = program_run(count + 1, argv, options);
    free(argv);
    return status;
}

int page_run(char *words, int count) { return run_words(words, count, (Options){.no_window = true}); }
int page_start(char *words, int count, bool alone) { return run_words(words, count, (Options){.alone = alone}); }

void page_open(const char *path) { window_send(command_window(), (WindowEvent){.type = "drop", .text = path}); }

void page_enable_mod(const char *path, bool on) {
    Window *window = command_window();
    Error error;
    if (!session_enable_place(window->session, path, on, &error)) {
        error_report("%s", error.text);
        user_tell(window->user, "warning", error.text);
    }
    window->wishes.redraw = true;
}

void page_reload(void) {
    Window *window = command_window();
    play_hurry_watch(window->session->play);
    play_poll(window->session->play, clock_seconds());
    window->wishes.redraw = true;
}

void page_notice(const char *text) { user_tell(command_window()->user, "news", text); }
void page_keep_everything(void) { window_keep_everything(command_window(), &(Error){0}); }
