/* One client's visit to the host of server.h, in the small school. */
#pragma once

#include <stddef.h>

/* Sends the bytes `piece` at a time, hangs up, and checks all that comes back. */
void visit(const char *bytes, size_t length, size_t piece);
