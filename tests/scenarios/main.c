/* Runs each scenario as a cmocka test: once in memory, and once reloading after every step. */
#include <ftw.h>
#include <stdio.h>

#include "common/memory.h"
#include "tests/scenarios/theatre.h"
#include "tests/unit/unit.h"

static struct CMUnitTest *tests;
static size_t test_count, test_capacity;
static bool showing;

static bool act_out(struct theatre *theatre, const char *path)
{
    FILE *file = fopen(path, "r");
    char *script = NULL;
    size_t size = 0;
    bool going = file && getdelim(&script, &size, '\0', file) > 0;
    int number = 0;
    for (char *rest = script; going && rest; number++)
        going = step_run(theatre, strsep(&rest, "\n"));
    if (!going)
        print_error("%s:%d%s: %s\n", path, number, theatre->reloading ? " (reloading)" : "",
                    buffer_text(&theatre->fault));
    free(script);
    if (file)
        fclose(file);
    return going;
}

static bool print_the_same(const char *kept, const char *reloaded)
{
    size_t at = 0;
    while (kept[at] && kept[at] == reloaded[at])
        at++;
    if (kept[at] == reloaded[at])
        return true;
    at = at > 200 ? at - 200 : 0;
    print_error("Reloading changed the game. In memory:\n%.400s\n", kept + at);
    print_error("Reloaded:\n%.400s\n", reloaded + at);
    return false;
}

static void run_scenario(void **path)
{
    struct theatre kept = {.seed = 1};
    struct theatre reloaded = {.seed = 1, .reloading = true};
    bool passed = act_out(&kept, *path) && act_out(&reloaded, *path) &&
                  print_the_same(buffer_text(&kept.transcript), buffer_text(&reloaded.transcript));
    if (showing)
        puts(buffer_text(&kept.transcript));
    theatre_close(&kept);
    theatre_close(&reloaded);
    assert_true(passed);
}

static int add_scenario(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)place;
    const char *extension = strrchr(path, '.');
    if (type != FTW_F || !extension || strcmp(extension, ".scenario") != 0)
        return 0;
    char *copy = memory_copy_text(path);
    tests = memory_grow(tests, test_count, &test_capacity, sizeof *tests);
    tests[test_count++] = (struct CMUnitTest){copy, run_scenario, NULL, NULL, copy};
    return 0;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (!strcmp(argv[i], "--show"))
            showing = true;
        else
            nftw(argv[i], add_scenario, 8, 0);
    }
    if (!test_count) {
        fputs("usage: scenarios [--show] FILE or FOLDER...\n", stderr);
        return 2;
    }
    return _cmocka_run_group_tests("scenarios", tests, test_count, NULL, NULL) != 0;
}
