/* Each line is a GMCP message from a client, but one that starts with ">" is typed. */
#include "common/telnet/telnet.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/visit.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer stream = {0};
    telnet_write_negotiation(&stream, TELNET_DO, OPTION_GMCP);
    for (size_t at = 0, length; at < size; at += length + 1) {
        const uint8_t *end = memchr(data + at, '\n', size - at);
        length = end ? (size_t)(end - data) - at : size - at;
        if (data[at] == '>') {
            telnet_write_data(&stream, data + at + 1, length - 1);
            buffer_add_text(&stream, "\r\n");
        } else {
            telnet_write_subnegotiation(&stream, OPTION_GMCP, data + at, length);
        }
    }
    visit(stream.data, stream.length, stream.length);
    buffer_free(&stream);
    return 0;
}
