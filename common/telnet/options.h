/* What the decoder needs of negotiation. */
#pragma once

#include "common/telnet/telnet.h"

/* Takes in WILL, WONT, DO or DONT. Fills `event` if that settles anything. */
void telnet_negotiate(struct telnet *telnet, uint8_t verb, uint8_t option,
                      struct telnet_event *event, struct buffer *out);
