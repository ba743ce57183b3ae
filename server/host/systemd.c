/* One datagram is written here, to spare every start the loading of libsystemd and all it needs. */
#include "host/systemd.h"

#include <stddef.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sysexits.h>
#include <unistd.h>

#include "common/text.h"

/* systemd ignores a datagram of more than 4096 bytes. */
enum { MOST_REASON_BYTES = 1000 };

/* `state` ends with the start of the status, which `why` completes. False if not under systemd. */
static bool notify(const char *state, const char *why)
{
    const char *path = getenv("NOTIFY_SOCKET");
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    size_t length = path ? strlen(path) : 0;
    if (!length || length >= sizeof address.sun_path)
        return false;
    memcpy(address.sun_path, path, length);
    if (*path == '@')
        address.sun_path[0] = '\0';

    struct buffer message = {0};
    buffer_add_text(&message, state);
    size_t line = strcspn(why, "\n");
    text_clean(&message, why, line < MOST_REASON_BYTES ? line : MOST_REASON_BYTES);
    int sender = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (sender >= 0) {
        sendto(sender, message.data, message.length, MSG_NOSIGNAL, (struct sockaddr *)&address,
               (socklen_t)(offsetof(struct sockaddr_un, sun_path) + length));
        close(sender);
    }
    buffer_free(&message);
    return true;
}

void systemd_ready(void)
{
    notify("READY=1\nSTATUS=Serving", "");
}

void systemd_reloading(void)
{
    notify("RELOADING=1\nSTATUS=Reloading", "");
}

void systemd_reload_failed(const char *why)
{
    notify("READY=1\nSTATUS=Serving as before, because the reload failed: ", why);
}

void systemd_stopping(void)
{
    notify("STOPPING=1\nSTATUS=", "");
}

int systemd_start_failed(const char *why, int status)
{
    return notify("STATUS=Could not start: ", why) ? EX_CONFIG : status;
}
