// Runs a program and prints one line of JSON about the whole process. For Linux.
//   watch start PROGRAM [ARGS]   the time until its first output or its exit, and its peak memory
//   watch rest PROGRAM [ARGS]    its share of a core over three seconds, once our standard input has ended
#include <csignal>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static double seconds_on(clockid_t clock) {
    timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

static double percent_of_core(pid_t child) {
    clockid_t used;
    clock_getcpuclockid(child, &used);
    double used_before = seconds_on(used), start = seconds_on(CLOCK_MONOTONIC);
    sleep(3);
    return 100 * (seconds_on(used) - used_before) / (seconds_on(CLOCK_MONOTONIC) - start);
}

int main(int argc, char **argv) {
    int output[2];
    if (argc < 3 || pipe(output)) return fputs("usage: watch start|rest PROGRAM [ARGS]\n", stderr), 2;
    double start = seconds_on(CLOCK_MONOTONIC);
    pid_t child = fork();
    if (child == 0) {
        dup2(output[1], STDOUT_FILENO);
        execvp(argv[2], argv + 2);
        perror(argv[2]);
        _exit(127);
    }
    if (child < 0) return perror("fork"), 1;
    close(output[1]);
    if (strcmp(argv[1], "rest") == 0) {
        while (getchar() != EOF) continue;
        printf("{\"cpu_percent\":%.3f", percent_of_core(child));
        kill(child, SIGTERM);
    } else {
        char first;
        if (read(output[0], &first, 1) < 0) return perror("read"), 1;
        printf("{\"start_ms\":%.3f", 1000 * (seconds_on(CLOCK_MONOTONIC) - start));
    }
    int status;
    rusage usage;
    wait4(child, &status, 0, &usage);
    printf(",\"memory_mb\":%.3f}\n", usage.ru_maxrss / 1024.0);
    return status != 0;
}
