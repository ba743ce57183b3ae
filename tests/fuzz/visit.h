/* One client's visit to a real host, over a socket pair. The account Ann has the password
 * "open sesame". The clock stands still. */
#pragma once

#include <stddef.h>

/* Sends the bytes `piece` at a time, hangs up, and checks all that comes back. */
void visit(const char *bytes, size_t length, size_t piece);
