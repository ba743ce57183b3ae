/* One connection to a server, for any front end. After link_open() nothing here blocks, and a link
 * that drops comes back by itself and resumes the game. */
#pragma once

#include <jansson.h>
#include <poll.h>
#include <stdbool.h>

/* Where to play: alone in `world` if that is set, else at `host`. */
struct link_target {
    const char *world;
    bool new_game; /* of `world` */
    const char *host;
    const char *port;
    bool tls;
    const char *tls_ca; /* trust this file in place of the system's authorities, or NULL */
};

enum link_state {
    LINK_UP,
    LINK_RETRYING, /* it dropped: forget what the server sent, which comes again on resuming */
    LINK_ENDED,    /* for good, and on purpose: exit 0 */
    LINK_FAILED,   /* for good: print link_reason() on standard error and exit 1 */
};

/* Any callback may be NULL. They run only inside link_service(); they may send, but not close. */
struct link_front {
    void *context;
    const char *const *packages; /* GMCP to ask for, as in "Char 1"; ends with NULL */
    const char *terminal_type;   /* $TERM if the front end can do key mode, else NULL */
    bool colour;                 /* keep colour sequences; without it, text holds no escapes */
    bool ascii;                  /* the screen cannot show UTF-8 */
    bool once;                   /* never reconnect */

    /* One line of valid UTF-8 without its line end, safe to show. */
    void (*text)(void *context, const char *line);
    /* The server asks for a line, as in "Password: ". It stands until a line is sent. */
    void (*prompt)(void *context, const char *prompt);
    /* What is typed now is a password, or no longer is. */
    void (*hidden)(void *context, bool hidden);
    /* Key mode starts or ends. Meanwhile output comes to `screen`, with its cursor movement. */
    void (*key_mode)(void *context, bool on);
    void (*screen)(void *context, const char *bytes, size_t length);
    /* `data` may be NULL, and is lent: json_incref() keeps it. Its strings are as the server sent
     * them, so pass them through text_clean() on the way to a terminal. */
    void (*gmcp)(void *context, const char *package, json_t *data);
    /* `reason` is one line for the player, and may be "". */
    void (*state)(void *context, enum link_state state, const char *reason);
};

struct link;

/* Connects, or starts the private server and waits until it has loaded the world. On failure it
 * prints the cause on standard error and returns NULL: exit 1. The link starts as LINK_UP.
 * `target` and what `front` points to must outlive it. */
struct link *link_open(const struct link_target *target, const struct link_front *front);
/* Waits for a private server to save and exit. False, with the cause printed, if that failed. */
bool link_close(struct link *link);

/* Does whatever is ready. Call it once a frame, or after a poll() on what link_wait() gave. */
void link_service(struct link *link);
/* Fills in what to poll for, and returns the longest wait in milliseconds, or -1 for no limit. */
int link_wait(const struct link *link, struct pollfd *wanted);

enum link_state link_state(const struct link *link);
/* Why the link is not up. It may run to several lines. */
const char *link_reason(const struct link *link);

/* These return false, and send nothing then or later, unless the link is up. */
bool link_send_line(struct link *link, const char *line);
bool link_send_keys(struct link *link, const char *bytes, size_t length);
/* The size of the text area in characters, for word wrap. Without it nothing is wrapped. */
void link_resize(struct link *link, int columns, int rows);
/* After this, link_caught_up() is false until everything sent so far has been answered. */
void link_mark(struct link *link);
bool link_caught_up(const struct link *link);
/* No more will be sent: the link ends once everything so far has been answered. */
void link_finish(struct link *link);
/* True from a login to the end of that connection. It is not known with `once`. */
bool link_logged_in(const struct link *link);
/* Bytes that wait to be sent. */
size_t link_backlog(const struct link *link);

/* Where the secret starts in a line such as `connect NAME PASSWORD`, which belongs in no history.
 * NULL for any other line. */
const char *link_line_secret(const char *line);

/* The front ends. Each opens the link, plays until the end and returns the exit status. */
int terminal_run(const struct link_target *target);
int script_run(const struct link_target *target);
int window_run(const struct link_target *target);
