#include "platform.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "home.h"

char *temporary_folder(void) { return text_copy(getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp"); }
bool enter_folder(const char *path) { return chdir(path) == 0; }
const char *missing_folder_reason(void) { return "No such file"; }

void set_variable(const char *name, const char *value) {
    assert_int_equal(value ? setenv(name, value, 1) : unsetenv(name), 0);
}

void put_link(const char *path, const char *target) {
    assert_true(folder_create_for(path, &(Error){0}) && symlink(target, path) == 0);
}

void put_pipe(const char *path) { assert_true(folder_create_for(path, &(Error){0}) && mkfifo(path, 0600) == 0); }

void limit_file_size(size_t room) {
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = MIN_OF(room, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
}

void prepare_sound_file(const char *path, bool failing) {
    if (failing) put_link(path, "/dev/full");
}
