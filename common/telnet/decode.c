#include "common/telnet/options.h"

enum stage { IN_DATA, AFTER_IAC, AFTER_VERB, AFTER_SB, IN_PAYLOAD, AFTER_PAYLOAD_IAC };
enum { NAWS_LENGTH = 4 };

static void read_command(struct telnet *telnet, const char *at, struct telnet_event *event)
{
    uint8_t byte = (uint8_t)*at;
    telnet->stage = IN_DATA;
    if (byte == TELNET_IAC) {
        *event = (struct telnet_event){.type = TELNET_DATA, .bytes = at, .length = 1};
    } else if (byte >= TELNET_WILL) {
        telnet->verb = byte;
        telnet->stage = AFTER_VERB;
    } else if (byte == TELNET_SB) {
        telnet->stage = AFTER_SB;
    } else {
        *event = (struct telnet_event){.type = TELNET_COMMAND, .code = byte};
    }
}

static void add_payload(struct telnet *telnet, uint8_t byte, struct telnet_event *event)
{
    telnet->stage = IN_PAYLOAD;
    if (telnet->overflowed)
        return;
    if (telnet->payload.length < telnet->limit) {
        buffer_add(&telnet->payload, &byte, 1);
        return;
    }
    telnet->overflowed = true;
    buffer_free(&telnet->payload);
    *event = (struct telnet_event){.type = TELNET_TOO_LONG, .code = telnet->option};
}

static void end_payload(struct telnet *telnet, struct telnet_event *event)
{
    telnet->stage = IN_DATA;
    if (!telnet->overflowed)
        *event = (struct telnet_event){.type = TELNET_SUBNEGOTIATION,
                                       .code = telnet->option,
                                       .bytes = buffer_text(&telnet->payload),
                                       .length = telnet->payload.length};
}

/* Some clients do not double a 255 in their window size, so one out of place is taken as data. */
static void read_payload(struct telnet *telnet, const char *at, struct telnet_event *event)
{
    uint8_t byte = (uint8_t)*at;
    if (telnet->stage == IN_PAYLOAD) {
        if (byte == TELNET_IAC)
            telnet->stage = AFTER_PAYLOAD_IAC;
        else if (byte == TELNET_SE && telnet->option == OPTION_NAWS &&
                 telnet->payload.length == NAWS_LENGTH)
            end_payload(telnet, event);
        else
            add_payload(telnet, byte, event);
    } else if (byte == TELNET_SE) {
        end_payload(telnet, event);
    } else if (byte == TELNET_IAC) {
        add_payload(telnet, byte, event);
    } else if (byte < TELNET_EOR) {
        add_payload(telnet, TELNET_IAC, event);
        add_payload(telnet, byte, event);
    } else {
        read_command(telnet, at, event);
    }
}

static void read_byte(struct telnet *telnet, const char *at, struct telnet_event *event,
                      struct buffer *out)
{
    switch (telnet->stage) {
    case IN_DATA:
        telnet->stage = AFTER_IAC;
        break;
    case AFTER_IAC:
        read_command(telnet, at, event);
        break;
    case AFTER_VERB:
        telnet->stage = IN_DATA;
        telnet_negotiate(telnet, telnet->verb, (uint8_t)*at, event, out);
        break;
    case AFTER_SB:
        telnet->stage = IN_PAYLOAD;
        telnet->option = (uint8_t)*at;
        telnet->overflowed = false;
        buffer_clear(&telnet->payload);
        break;
    default:
        read_payload(telnet, at, event);
    }
}

size_t telnet_decode(struct telnet *telnet, const char *bytes, size_t length,
                     struct telnet_event *event, struct buffer *out)
{
    if (telnet->stage == IN_DATA && length && (uint8_t)*bytes != TELNET_IAC) {
        if (telnet->payload.data)
            buffer_free(&telnet->payload);
        const char *command = memchr(bytes, TELNET_IAC, length);
        size_t run = command ? (size_t)(command - bytes) : length;
        *event = (struct telnet_event){.type = TELNET_DATA, .bytes = bytes, .length = run};
        return run;
    }
    *event = (struct telnet_event){.type = TELNET_NOTHING};
    size_t used = 0;
    while (used < length && event->type == TELNET_NOTHING) {
        read_byte(telnet, bytes + used++, event, out);
        if (telnet->stage == IN_DATA)
            break;
    }
    return used;
}

void telnet_free(struct telnet *telnet)
{
    buffer_free(&telnet->payload);
}
