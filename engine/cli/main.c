#include "cli/program.h"
#include "os/host.h"

int main(int argc, char **argv) {
    host_prepare();
    argv = host_arguments(&argc, argv);
    int status = program_run(argc, argv, (Options){0});
    host_finish(status);
    return status;
}
