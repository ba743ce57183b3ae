/* What one client, or one address, may take of the server. */
#pragma once

enum {
    LONGEST_LINE = 4096,
    LONGEST_SUBNEGOTIATION = 8192,
    LONGEST_WEBSOCKET_MESSAGE = 64 * 1024,
    MOST_WEBSOCKET_FRAGMENTS = 1024,

    /* Reading stops while this much input waits, and the client's own TCP then holds it back. */
    MOST_WAITING_INPUT = 16 * 1024,
    MOST_INPUTS_PER_PASS = 32,
    LISTENERS_PER_PASS = 16, /* so that a shout to thousands holds up nobody's reply */
    BURST_SECONDS = 5,
    KEYS_PER_COMMAND = 4, /* a held key repeats faster than the default rate */

    /* A client's input waits while it is this far behind, so its own replies never end it. */
    SLOW_READER_BYTES = 32 * 1024,
    /* Unsent output: see backlog.c. */
    BACKLOG_BUDGET = 64 * 1024 * 1024,
    LARGEST_BACKLOG_SHARE = 512 * 1024,
    LARGEST_BACKLOG = 4 * LARGEST_BACKLOG_SHARE,
    STALLED_READER_SECONDS = 60,
    FAREWELL_SECONDS = 30,

    MOST_CONNECTIONS = 50000,
    RESERVED_DESCRIPTORS = 64, /* so that a crowd cannot keep the database from its files */

    LONGEST_HTTP_HEAD = 16 * 1024,
    LONGEST_HTTP_BODY = 32000, /* which must fit in what is read ahead: see http_visitors.c */
    HTTP_SECONDS = 60,
    HTTP_CONNECTIONS_PER_PLAYER = 6, /* as many as a browser opens to load a page */
};
