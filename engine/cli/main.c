#include "cli/program.h"
#include "os/host.h"

int main(int argc, char **argv) {
    host_prepare();
    return program_run(argc, argv, (Options){0});
}
