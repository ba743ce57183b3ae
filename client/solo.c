#include "client/solo.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <openssl/sha.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/data_directory.h"
#include "common/text.h"

enum { DIGEST_BYTES = 6, LONGEST_NAME = 40 };

static bool fail(struct buffer *fault, const char *subject)
{
    buffer_format(fault, "Error\n%s: %s", subject, strerror(errno));
    return false;
}

/* Named after the file for people, and after its full path so that namesakes stay apart. */
static bool find_database(struct buffer *database, const char *world, struct buffer *fault)
{
    char full[PATH_MAX];
    if (!realpath(world, full))
        return fail(fault, world);
    if (!data_directory(database))
        return fail(fault, buffer_text(database));
    unsigned char digest[SHA256_DIGEST_LENGTH];
    SHA256((const unsigned char *)full, strlen(full), digest);
    const char *name = strrchr(full, '/') + 1;
    buffer_add(database, name, text_fit(name, strlen(name), LONGEST_NAME));
    buffer_add_char(database, '-');
    for (size_t index = 0; index < DIGEST_BYTES; index++)
        buffer_format(database, "%02x", digest[index]);
    buffer_add_text(database, ".db");
    return true;
}

/* Installed, the server is beside this program. In the build tree it has its own directory. */
static bool find_server(struct buffer *server, struct buffer *fault)
{
    char self[PATH_MAX];
    if (!realpath("/proc/self/exe", self))
        return fail(fault, "/proc/self/exe");
    const char *directory = dirname(self);
    buffer_format(server, "%s/rookeryd", directory);
    if (!access(buffer_text(server), X_OK))
        return true;
    buffer_clear(server);
    buffer_format(server, "%s/../server/rookeryd", directory);
    if (!access(buffer_text(server), X_OK))
        return true;
    buffer_format(fault, "Error\nplaying alone needs rookeryd, which is not in %s", directory);
    return false;
}

/* In a session of its own the server gets none of the terminal's signals, so it always saves. */
static _Noreturn void become_server(char *const arguments[], int socket, int log)
{
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    dup2(log, STDERR_FILENO);
    fcntl(socket, F_SETFD, 0);
    setsid();
    /* The socket closing is what ends it, but it does not look at that while it loads. */
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    execv(arguments[0], arguments);
    dprintf(STDERR_FILENO, "Error\n%s: %s\n", arguments[0], strerror(errno));
    _exit(EXIT_FAILURE);
}

static int spawn(struct solo *solo, char *server, const char *world, char *database, bool new_game)
{
    int ends[2];
    solo->log = memfd_create("rookeryd log", MFD_CLOEXEC);
    if (solo->log < 0 || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends))
        return -1;
    char number[16];
    char path[PATH_MAX + 2];
    snprintf(number, sizeof number, "%d", ends[1]);
    snprintf(path, sizeof path, "%s%s", *world == '-' ? "./" : "", world);
    char *arguments[] = {
        server, path, "--db", database, "--solo", number, new_game ? "--new-game" : NULL, NULL};
    pid_t child = fork();
    if (child == 0)
        become_server(arguments, ends[1], solo->log);
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return -1;
    }
    solo->server = child;
    return ends[0];
}

static int await_greeting(struct solo *solo, int socket, struct buffer *fault)
{
    char first;
    if (TEMP_FAILURE_RETRY(recv(socket, &first, 1, MSG_PEEK)) == 1)
        return socket;
    close(socket);
    if (solo_finish(solo, fault))
        buffer_add_text(fault, "Error\nthe private server ended without starting the game");
    return -1;
}

int solo_start(struct solo *solo, const char *world, bool new_game, struct buffer *fault)
{
    struct buffer database = {0};
    struct buffer server = {0};
    int socket = -1;
    if (find_database(&database, world, fault) && find_server(&server, fault)) {
        socket = spawn(solo, buffer_text(&server), world, buffer_text(&database), new_game);
        if (socket < 0)
            fail(fault, "cannot start the private server");
        else
            socket = await_greeting(solo, socket, fault);
    }
    buffer_free(&database);
    buffer_free(&server);
    return socket;
}

static void add_log(struct buffer *fault, FILE *log)
{
    char *line = NULL;
    size_t capacity = 0;
    rewind(log);
    for (ssize_t length; (length = getline(&line, &capacity, log)) > 0;) {
        if (fault->length)
            buffer_add_char(fault, '\n');
        text_clean(fault, line, (size_t)length - (line[length - 1] == '\n'));
    }
    free(line);
}

bool solo_finish(struct solo *solo, struct buffer *fault)
{
    if (!solo->server)
        return true;
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(solo->server, &status, 0));
    solo->server = 0;
    FILE *log = fdopen(solo->log, "r");
    if (log) {
        if (status)
            add_log(fault, log);
        fclose(log);
    }
    if (WIFSIGNALED(status))
        buffer_format(fault, "%srookery: the private server died: %s", fault->length ? "\n" : "",
                      strsignal(WTERMSIG(status)));
    else if (status && !fault->length)
        buffer_format(fault, "rookery: the private server exited with %d", WEXITSTATUS(status));
    return status == 0;
}
