/* rookeryd: hosts a game, or checks, generates or converts a world. */
#include <sodium.h>
#include <stdio.h>

#include "check/check.h"
#include "convert/convert.h"
#include "host/host.h"
#include "host/restart.h"
#include "host/systemd.h"
#include "load/load.h"
#include "scenario/scenario.h"

static int run(const struct options *options, char **arguments)
{
    if (options->help) {
        options_print_help();
        return 0;
    }
    if (options->version)
        return puts("rookeryd " ROOKERY_VERSION) < 0;
    if (options->generate)
        return load_generate(options->generate, options_seed(options));
    if (options->convert)
        return convert_world(&(struct conversion){options->world, options->folder,
                                                  options->encoding, options->force});
    if (options->check)
        return check_world(options->world, options->walkthrough, options->json);
    if (options->test)
        return scenarios_run((char *[]){(char *)options->test}, 1, NULL, options->show);
    if (options->restart)
        return restart_other_process(options->restart, options->db);
    return host_run(options, arguments);
}

int main(int argc, char **argv)
{
    if (sodium_init() < 0)
        return 1;
    struct options options;
    struct buffer fault = {0};
    int status = options_read(&options, argc, argv, &fault);
    if (status == 2)
        fprintf(stderr, "rookeryd: %s\nTry rookeryd --help.\n", buffer_text(&fault));
    else if (status)
        fprintf(stderr, "Error\n%s\n", buffer_text(&fault));
    else
        status = run(&options, argv);
    if (fault.length && !options.trial)
        status = systemd_start_failed(buffer_text(&fault), status);
    buffer_free(&fault);
    options_free(&options);
    return status;
}
