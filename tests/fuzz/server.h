/* A real host, which is opened once and put back as it was after each input. Its clock stands still
 * and its workers' jobs are done between turns, so an input does the same each time.
 *
 * The accounts are Ann, a player; Bea, a builder; Mo, a moderator; and Ada, an admin. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

#define FUZZ_PASSWORD "open sesame"

/* One end of a connection to the host. */
struct client {
    int socket;
    bool is_open; /* until the host hangs up */
    struct buffer received;
};

/* Does nothing after the first time. `prepare`, which may be NULL, adds to the state that every
 * input starts from. */
void server_open(const char *world, void (*prepare)(void));
/* Once every client has been closed. */
void server_reset(void);

struct client client_connect(void);
struct client client_connect_to_web(void);
/* Sends the bytes, and serves until the host has nothing left to do. */
void client_send(struct client *client, const char *bytes, size_t length);
/* Serves until the host hangs up. `received` is still the caller's to free. */
void client_await_close(struct client *client);
/* The same, after ending its input. */
void client_close(struct client *client);
/* Whether the text is among what it has received. */
bool client_was_sent(struct client *client, const char *text);
