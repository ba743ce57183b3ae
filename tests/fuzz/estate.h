/* The host of server.h in a world that can be built in, where Bea has the zone `den`. */
#pragma once

#include "tests/fuzz/server.h"

enum { ESTATE_SEATS = 4 };

void estate_open(void);
/* The client of Ada, Bea, Mo or Ann, for the digits 1 to 4. It logs in if it is not connected. */
struct client *estate_client(char digit);
/* Closes its connection, and checks all that it was sent. */
void estate_hang_up(struct client *client);
/* That for all, and then server_reset(). */
void estate_leave(void);
