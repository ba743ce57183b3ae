/* The layer with one client on a socket pair, and a session that repeats what it is given. The
 * lines "keys", "hide", "show" and "quit" also act, and "big" has a long reply. */
#pragma once

#include "net/net.h"

enum { BIG_REPLY = 10000, STALL_MILLISECONDS = 120 };

struct rig {
    struct event_base *base;
    struct net *net;
    struct connection *connection;
    int client;
    struct buffer received;
    bool busy;  /* says "not now" */
    int yields; /* how many more times it asks for the next pass */
    bool hung_up, was_handed_over;
    int offers, closings, terminal_changes, catchings_up;
};

/* For cmocka. The state starts as NULL, or as a pointer to the rate. */
int rig_open(void **state);
int rig_close(void **state);
#define RIGGED(test) cmocka_unit_test_setup_teardown(test, rig_open, rig_close)
/* Replaces the layer as an exec would. */
void rig_restart(struct rig *rig);
void rig_send(struct rig *rig, const char *text);
/* One pass of the loop that does not wait, with no release. */
void rig_pass(struct rig *rig);
/* Enough released passes for all that needs no timer. The client does not read. */
void rig_settle(struct rig *rig);
void rig_read(struct rig *rig);
/* Runs until the client has as many bytes as `text`, which they must then equal. */
void rig_expect(struct rig *rig, const char *text);
void rig_run_until_hung_up(struct rig *rig);
