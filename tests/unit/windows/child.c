/* With no fork, the program starts itself again, and its command line says which role to play. */
#include "child.h"

#include <stdio.h>

#include "os/windows/system.h"
#include "testing.h"

#define COMMAND "child %d %d %p %p" /* The role's place in the list, its number, and the two events. */

struct Child {
    PROCESS_INFORMATION process;
    HANDLE paused, resumed;
};

static Role *const *offered;
static Child self;

void roles_offer(Role *const *roles) {
    offered = roles;
    int place, number;
    if (sscanf(GetCommandLineA(), COMMAND, &place, &number, &self.paused, &self.resumed) == 4)
        _Exit(!roles[place](number));
}

static HANDLE inherited_event(void) {
    return CreateEventW(&(SECURITY_ATTRIBUTES){sizeof(SECURITY_ATTRIBUTES), NULL, TRUE}, FALSE, FALSE, NULL);
}

/* So that a test that fails leaves no child standing still. */
static void end_with_this_process(HANDLE process) {
    static HANDLE job;
    if (!job) job = CreateJobObjectW(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

Child *child_start(Role *role, int number) {
    int place = 0;
    for (; !offered || offered[place] != role; place++) assert_true(offered && offered[place]);
    Child *child = NEW(Child);
    *child = (Child){.paused = inherited_event(), .resumed = inherited_event()};
    char program[4096], *command = text_format(COMMAND, place, number, child->paused, child->resumed);
    GetModuleFileNameA(NULL, program, sizeof program);
    STARTUPINFOA start = {.cb = sizeof start};
    if (!CreateProcessA(program, command, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child->process))
        fail_msg("%s: %s", program, last_reason());
    end_with_this_process(child->process.hProcess);
    free(command);
    return child;
}

long child_process_number(const Child *child) { return (long)child->process.dwProcessId; }
void child_pause(void) { SignalObjectAndWait(self.paused, self.resumed, INFINITE, FALSE); }
void child_resume(Child *child) { SetEvent(child->resumed); }

bool child_await_pause(Child *child) {
    return WaitForMultipleObjects(2, (HANDLE[]){child->paused, child->process.hProcess}, FALSE, INFINITE) ==
           WAIT_OBJECT_0;
}

bool child_finish(Child *child) {
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(child->process.hProcess, INFINITE);
    GetExitCodeProcess(child->process.hProcess, &status);
    HANDLE handles[] = {child->process.hProcess, child->process.hThread, child->paused, child->resumed};
    for (size_t i = 0; i < COUNT_OF(handles); i++) CloseHandle(handles[i]);
    free(child);
    return status == 0;
}

void child_kill(Child *child) {
    TerminateProcess(child->process.hProcess, EXIT_FAILURE);
    child_finish(child);
}
