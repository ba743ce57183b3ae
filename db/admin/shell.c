/* sql */
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/memory.h"
#include "db/admin/admin.h"

static char *output_mode(const struct admin *admin)
{
    if (admin->options[OPTION_JSON])
        return "-json";
    return isatty(STDOUT_FILENO) ? "-box" : "-list";
}

static enum exit_status run_shell(char *const *words)
{
    pid_t shell;
    int error = posix_spawnp(&shell, words[0], NULL, NULL, words, environ);
    if (error)
        return admin_fail("sqlite3 cannot be run (%s): install the package of that name",
                          strerror(error));
    signal(SIGINT, SIG_IGN); /* there, it only stops a query */
    int status = 0;
    return waitpid(shell, &status, 0) == shell && !status ? EXIT_DONE : EXIT_FAILED;
}

static enum exit_status sql(struct admin *admin)
{
    /* Only the server may checkpoint: see db/guard.h. */
    char *const set_up[] = {".timeout 5000", ".output /dev/null", "PRAGMA wal_autocheckpoint = 0",
                            ".output"};
    size_t count = 0;
    while (admin->arguments[count])
        count++;
    char **words = memory_new(2 * COUNT_OF(set_up) + count + 4, sizeof *words);
    char **next = words;
    *next++ = "sqlite3";
    *next++ = output_mode(admin);
    for (size_t i = 0; i < COUNT_OF(set_up); i++) {
        *next++ = "-cmd";
        *next++ = set_up[i];
    }
    *next++ = (char *)db_path(admin->db);
    memcpy(next, admin->arguments, count * sizeof *words);
    enum exit_status status = run_shell(words);
    free(words);
    return status;
}

const struct admin_command admin_sql = {
    .name = "sql",
    .usage = "[STATEMENT...]",
    .summary = "the sqlite3 shell, set up for a game in play",
    .most = ANY_NUMBER,
    .options = TAKES(JSON),
    .run = sql,
};
