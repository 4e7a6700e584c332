#include "cli/command.h"
#include "cli/level/level.h"
#include "cli/simulate.h"
#include "cli/torture.h"

int main(int argc, char** argv) {
    using namespace bight::cli;
    return run_command_line(argc, argv, [](Command bight) {
        add_simulate(bight);
        add_level(bight);
        add_torture(bight);
        bight.footer("Exit status: 0 done, 1 a check failed, 2 bad input.");
    });
}
