/* One connected client, as the views see it. */
#pragma once

#include "common/bucket.h"
#include "common/outbox.h"
#include "common/terminal.h"
#include "sim/sim.h"

struct json_t;

/* The GMCP packages that a client has asked for. */
enum package {
    PACKAGE_VITALS = 1 << 0,
    PACKAGE_ITEMS = 1 << 1,
    PACKAGE_ROOM = 1 << 2,
    PACKAGE_CHANNEL = 1 << 3,
    PACKAGE_MEDIA = 1 << 4,
    PACKAGE_ROOKERY = 1 << 5, /* the map, choices, sounds and resuming */
    PACKAGE_BOARD = 1 << 6,   /* it draws tile games itself */
    PACKAGE_LOGIN = 1 << 7,
    PACKAGE_TEXT = 1 << 8,   /* the kind of each text */
    PACKAGE_BUILD = 1 << 12, /* others' changes to the world */
};

struct viewer {
    struct outbox *outbox;
    struct terminal terminal; /* the connection's, with the player's own choices over it */
    unsigned packages;
    char *media_url;          /* where it can fetch sounds, or NULL; freed with the viewer */
    struct entity *player;    /* NULL before login */
    struct board_view *board; /* belongs to view/board/ */
    bool wants_keys;          /* view/board/ sets this, and then calls the next */
    void (*keys_changed)(struct viewer *viewer); /* the host's, to switch the connection; or NULL */

    /* Private to view/. */
    struct view *view;
    struct gmcp_memory *sent;
    struct room_memory *rooms_sent;
    struct viewer *next_touched, *previous_touched;
    uint64_t heard, heard_before_turn; /* how many broadcasts */
    int64_t heard_at;
    struct viewer *next_listener, *previous_listener;
    size_t skipped_lines; /* since its client fell behind */
    struct bucket deeds;
    struct recent_news *news; /* what it has lately had announced to everyone, or NULL */
    char **ignored;
    size_t ignored_count;
    int closed_medium; /* of a board closed in this turn, or 0 */
    bool touched;
    bool stale;         /* any of its GMCP state may have changed */
    bool stale_prompts; /* its questions and actions may have */
    bool at_prompt;
    bool left_prompt; /* text has followed the last prompt */
};

/* Sends one GMCP message, whose data is `length` bytes of JSON. */
void viewer_send_gmcp(struct viewer *viewer, const char *package, const char *json, size_t length);
