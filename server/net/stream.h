/* What the transports that run on a bufferevent have in common. */
#pragma once

#include <event2/buffer.h>
#include <event2/bufferevent.h>

#include "net/internal.h"

void stream_attach(struct connection *connection, const struct transport *transport,
                   struct bufferevent *events, bufferevent_data_cb on_read,
                   bufferevent_event_cb on_event);
void stream_on_event(struct bufferevent *events, short what, void *argument);
void stream_set_reading(struct connection *connection, bool reading);
void stream_flush(struct connection *connection);
void stream_send(struct connection *connection, const char *bytes, size_t length);
