#include "os/desktop/platform.h"
#include "os/windows/system.h"

double clock_seconds(void) {
    LARGE_INTEGER count, rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (double)count.QuadPart / (double)rate.QuadPart;
}

/* Sleep would round to whole milliseconds at best, which shows as judder. */
void sleep_seconds(double seconds) {
    enum { HIGH_RESOLUTION = 2 }; /* Older MinGW has no name for it. */
    static HANDLE timer;
    if (!timer) timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    LARGE_INTEGER from_now = {.QuadPart = (LONGLONG)(seconds * -1e7)};
    if (SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE)) WaitForSingleObject(timer, INFINITE);
}

static BOOL WINAPI note_event(DWORD event) {
    request_note(event == CTRL_C_EVENT ? REQUEST_INTERRUPT : REQUEST_QUIT);
    /* Windows ends the program when this returns, so hold it off while the game is saved. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

void host_catch_requests(void) { SetConsoleCtrlHandler(note_event, TRUE); }

/* SDL 2.26 can do this itself, but without a GPU it then paints only a corner of the window. */
double display_scale(void) { return GetDpiForSystem() / (double)USER_DEFAULT_SCREEN_DPI; }

bool host_may_have_gpu(void) { return true; }
bool gpu_is_reached_by_opengl(void) { return false; }
bool host_may_have_display(void) { return true; }
void host_quieten_sound_driver(void) {}
