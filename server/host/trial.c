#include "host/trial.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/text.h"
#include "db/backup.h"

enum { TRIAL_PATIENCE_MS = 30000, MOST_ERROR_BYTES = 16384 };

#define TRIAL_PASSED "trial passed\n"
#define TRIAL_ENDING ".trial"

/* What the trial prints on success, since any program at all can exit with 0. */
static bool says_it_passed(int output)
{
    char said[sizeof TRIAL_PASSED] = {0};
    struct pollfd ready = {.fd = output, .events = POLLIN};
    return poll(&ready, 1, TRIAL_PATIENCE_MS) == 1 && read(output, said, sizeof said - 1) > 0 &&
           !strcmp(said, TRIAL_PASSED);
}

bool trial_pass(const struct options *options, struct buffer *fault)
{
    size_t length = strlen(options->db);
    if (strncmp(options->trial, options->db, length) != 0 ||
        strcmp(options->trial + length, TRIAL_ENDING) != 0) {
        buffer_format(fault, "changing the database to %s needs a stop and a start", options->db);
        return false;
    }
    return fputs(TRIAL_PASSED, stdout) >= 0 && !fflush(stdout);
}

/* The reason that the program gave on `errors`, after whatever it logged on the way. */
static void explain_failure(int errors, struct buffer *fault)
{
    static const char heading[] = "Error\n";
    char said[MOST_ERROR_BYTES + 1] = {0};
    if (pread(errors, said, MOST_ERROR_BYTES, 0) <= 0) {
        buffer_add_text(fault, "it could not start with a copy of the game");
        return;
    }
    char *reason = strstr(said, heading);
    buffer_add_text(fault, text_trim(reason ? reason + strlen(heading) : said));
}

static bool run_program(const struct host *host, char *copy, struct buffer *fault)
{
    size_t count = 0;
    while (host->arguments[count])
        count++;
    char **arguments = memory_new(count + 3, sizeof *arguments);
    arguments[0] = host->arguments[0];
    arguments[1] = "--trial";
    arguments[2] = copy;
    memcpy(arguments + 3, host->arguments + 1, count * sizeof *arguments);

    int output[2] = {-1, -1};
    pid_t child = 0;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int errors = memfd_create("trial errors", MFD_CLOEXEC);
    int error = errors < 0 || pipe2(output, O_CLOEXEC) ? errno : 0;
    if (!error)
        error = posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
    if (!error && !(error = posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO)))
        error = posix_spawn(&child, host->program, &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    free(arguments);
    close(output[1]);
    bool passed = !error && says_it_passed(output[0]);
    close(output[0]);
    if (!error) {
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
    if (!passed) {
        buffer_format(fault, "%s: ", host->program);
        if (error)
            buffer_add_text(fault, strerror(error));
        else
            explain_failure(errors, fault);
    }
    close(errors);
    return passed;
}

bool trial_run(const struct host *host, struct buffer *fault)
{
    static const char *const endings[] = {"", "-wal", "-shm", "-lock"};
    const char *path = host->options->db;
    struct buffer copy = {0};
    buffer_format(&copy, "%s" TRIAL_ENDING, path);
    bool passed =
        db_backup(path, buffer_text(&copy), fault) && run_program(host, buffer_text(&copy), fault);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        buffer_clear(&copy);
        buffer_format(&copy, "%s" TRIAL_ENDING "%s", path, endings[i]);
        unlink(buffer_text(&copy));
    }
    buffer_free(&copy);
    return passed;
}
