#include "db/restart_outcome.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "db/files.h"

/* Less than the 90 seconds that systemd allows a reload. */
enum { PATIENCE_SECONDS = 80 };
/* The message's first byte. */
enum { RESTARTED = '+', FAILED = '-' };

/* The server and the command may reach the database through different symbolic links. */
static const char *name_pipe(struct buffer *name, const char *path)
{
    char *absolute = realpath(path, NULL);
    file_beside(name, absolute ? absolute : path, "-restart");
    free(absolute);
    return buffer_text(name);
}

static int open_pipe(const char *name, int access)
{
    int descriptor = open(name, access | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    struct stat status;
    if (descriptor < 0 || (!fstat(descriptor, &status) && S_ISFIFO(status.st_mode)))
        return descriptor;
    close(descriptor);
    errno = EEXIST;
    return -1;
}

/* Root may be asking, and the server runs as the database's owner. */
static bool share_with_server(int outcome, const char *path)
{
    struct stat database;
    if (stat(path, &database))
        return false;
    return geteuid() || !fchown(outcome, database.st_uid, database.st_gid);
}

int restart_outcome_open(const char *path, struct buffer *fault)
{
    struct buffer name = {0};
    name_pipe(&name, path);
    int outcome = -1;
    /* Open for writing too, so that it does not read as ended before the server has opened it. */
    if (!access(path, F_OK) && (!mkfifo(name.data, 0600) || errno == EEXIST))
        outcome = open_pipe(name.data, O_RDWR);
    if (outcome < 0 || flock(outcome, LOCK_EX | LOCK_NB) || !share_with_server(outcome, path)) {
        if (errno == EWOULDBLOCK)
            buffer_add_text(fault, "another command is restarting this server already");
        else
            buffer_format(fault, "%s: %s", errno == ENOENT ? path : name.data, strerror(errno));
        if (outcome >= 0)
            close(outcome);
        outcome = -1;
    }
    buffer_free(&name);
    return outcome;
}

bool restart_outcome_wait(int outcome, struct buffer *fault)
{
    char message[PIPE_BUF + 1] = {0};
    struct pollfd ready = {.fd = outcome, .events = POLLIN};
    if (poll(&ready, 1, PATIENCE_SECONDS * 1000) != 1 || read(outcome, message, PIPE_BUF) < 1)
        buffer_format(fault, "the server has not restarted in %d seconds; see its log",
                      PATIENCE_SECONDS);
    else if (*message != RESTARTED)
        buffer_format(fault, "the restart failed: %s", message + 1);
    return *message == RESTARTED;
}

void restart_outcome_close(int outcome, const char *path)
{
    struct buffer name = {0};
    unlink(name_pipe(&name, path));
    buffer_free(&name);
    close(outcome);
}

void restart_outcome_tell(const char *path, const char *why)
{
    struct buffer name = {0};
    int outcome = open_pipe(name_pipe(&name, path), O_WRONLY);
    buffer_free(&name);
    if (outcome < 0)
        return;
    dprintf(outcome, "%c%.*s", why ? FAILED : RESTARTED, PIPE_BUF - 1, why ? why : "");
    close(outcome);
}
