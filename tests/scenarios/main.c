/* Runs the project's scenarios, which name their worlds from the top of the project. */
#include <stdlib.h>
#include <string.h>

#include "scenario/scenario.h"

int main(int argc, char **argv)
{
    bool show = argc > 1 && !strcmp(argv[1], "--show");
    const char *root = getenv("ROOKERY_SOURCE");
    return scenarios_run(argv + 1 + show, argc - 1 - show, root ? root : ".", show);
}
