#include "common/telnet/telnet.h"

void telnet_write_data(struct buffer *out, const void *bytes, size_t length)
{
    const char *rest = bytes;
    for (const char *iac; length && (iac = memchr(rest, TELNET_IAC, length)); rest = iac + 1) {
        size_t run = (size_t)(iac - rest);
        buffer_add(out, rest, run);
        telnet_write_command(out, TELNET_IAC);
        length -= run + 1;
    }
    buffer_add(out, rest, length);
}

void telnet_write_command(struct buffer *out, enum telnet_command command)
{
    buffer_add(out, (uint8_t[]){TELNET_IAC, command}, 2);
}

void telnet_write_negotiation(struct buffer *out, enum telnet_command verb, uint8_t option)
{
    buffer_add(out, (uint8_t[]){TELNET_IAC, verb, option}, 3);
}

void telnet_begin_subnegotiation(struct buffer *out, enum telnet_option option)
{
    telnet_write_negotiation(out, TELNET_SB, option);
}

void telnet_end_subnegotiation(struct buffer *out)
{
    telnet_write_command(out, TELNET_SE);
}

void telnet_write_subnegotiation(struct buffer *out, enum telnet_option option, const void *payload,
                                 size_t length)
{
    telnet_begin_subnegotiation(out, option);
    telnet_write_data(out, payload, length);
    telnet_end_subnegotiation(out);
}

void telnet_keep_negotiation(struct buffer *stream, size_t from)
{
    struct telnet reader = {.limit = UINT32_MAX};
    struct buffer kept = {0};
    struct buffer answers = {0};
    buffer_add(&kept, stream->data, from);
    for (size_t at = from, used; at < stream->length; at += used) {
        struct telnet_event event;
        used = telnet_decode(&reader, stream->data + at, stream->length - at, &event, &answers);
        bool gmcp = event.type == TELNET_SUBNEGOTIATION && event.code == OPTION_GMCP;
        if (event.type != TELNET_DATA && event.type != TELNET_COMMAND && !gmcp)
            buffer_add(&kept, stream->data + at, used);
    }
    telnet_free(&reader);
    buffer_free(&answers);
    buffer_free(stream);
    *stream = kept;
}
