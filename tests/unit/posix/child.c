#include "child.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "testing.h"

struct Child {
    pid_t process;
    int status;
    bool ended;
};

void roles_offer(Role *const *roles) { (void)roles; } /* A fork needs no list, and works under qemu too. */

Child *child_start(Role *role, int number) {
    pid_t process = fork();
    if (!process) _exit(!role(number));
    assert_true(process > 0);
    Child *child = NEW(Child);
    child->process = process;
    return child;
}

long child_process_number(const Child *child) { return child->process; }
void child_pause(void) { raise(SIGSTOP); }

bool child_await_pause(Child *child) {
    assert_int_equal(waitpid(child->process, &child->status, WUNTRACED), child->process);
    child->ended = !WIFSTOPPED(child->status);
    return !child->ended;
}

static void send(const Child *child, int signal_number) {
    if (!child->ended) kill(child->process, signal_number);
}

void child_resume(Child *child) { send(child, SIGCONT); }

bool child_finish(Child *child) {
    bool ok = (child->ended || waitpid(child->process, &child->status, 0) > 0) && child->status == 0;
    free(child);
    return ok;
}

void child_kill(Child *child) {
    send(child, SIGKILL);
    child_finish(child);
}
