/* Where the program's output goes: to a console or a pipe as UTF-8, and after a double-click to a message box. */
#include <fcntl.h>
#include <io.h>

#include "base/error.h"
#include "os/host.h"
#include "os/windows/system.h"

static UINT console_code_page; /* As we found it. */
static bool has_output;
static Error last_errors[3]; /* The cause of a failure, and the advice that may follow it. */

/* Explorer makes a console for rubble.exe, which no one is there to read. */
static bool console_is_only_ours(void) {
    STARTUPINFOW start;
    GetStartupInfoW(&start);
    bool is_shown = start.dwFlags & STARTF_USESHOWWINDOW && start.wShowWindow != SW_HIDE;
    return is_shown && !(start.dwFlags & STARTF_USESTDHANDLES) && GetConsoleProcessList(&(DWORD){0}, 1) == 1;
}

static bool leads_somewhere(DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; }

static void keep_error(const char *line) {
    memmove(last_errors, last_errors + 1, sizeof last_errors - sizeof *last_errors);
    error_set(&last_errors[COUNT_OF(last_errors) - 1], "%s\n", line);
}

void host_prepare(void) {
    bool alone = console_is_only_ours();
    has_output = !alone && leads_somewhere(STD_OUTPUT_HANDLE);
    if (alone || !leads_somewhere(STD_ERROR_HANDLE)) errors_also_tell(keep_error);
    FILE *streams[] = {stdout, stderr};
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        if (alone && !freopen("NUL", "wb", streams[i])) continue; /* The console's handles are about to close. */
        _setmode(_fileno(streams[i]), _O_BINARY);
        setvbuf(streams[i], NULL, _IOFBF, 1 << 14); /* A console garbles a character that comes in pieces. */
    }
    if (alone) FreeConsole();
    console_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

bool host_has_output(void) { return has_output; }

void host_finish(int status) {
    fflush(NULL);
    SetConsoleOutputCP(console_code_page);
    char text[sizeof last_errors];
    TEXT_JOIN(text, sizeof text, last_errors[0].text, last_errors[1].text, last_errors[2].text);
    if (status && *text) MessageBoxA(NULL, text, "Rubble", MB_ICONERROR);
}
