/* GMCP: a package name, a space and JSON, inside a telnet subnegotiation. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "common/buffer.h"

enum { GMCP_LONGEST_PACKAGE = 95 };

struct gmcp_message {
    char package[GMCP_LONGEST_PACKAGE + 1];
    json_t *data; /* NULL if there was none. The caller releases it */
};

/* With `length` 0 the message has no data. */
void gmcp_write(struct buffer *out, const char *package, const char *json, size_t length);
/* `data` may be NULL, and stays the caller's. */
void gmcp_write_json(struct buffer *out, const char *package, const json_t *data);
/* Reads a subnegotiation's payload. False, with nothing to release, if the name or JSON is bad. */
bool gmcp_read(const char *payload, size_t length, struct gmcp_message *message);
