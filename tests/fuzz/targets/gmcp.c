/* Each line is a GMCP message from a client, but one that starts with ">" is typed. */
#include "common/memory.h"
#include "common/telnet/telnet.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/server.h"
#include "tests/fuzz/visit.h"

/* These bring the session to each state in which a message may come. Other targets try any line. */
static bool may_be_typed(const uint8_t *line, size_t length)
{
    static const char *const lines[] = {"guest",
                                        "Ann",
                                        "Di",
                                        ("connect Bea " FUZZ_PASSWORD),
                                        "resume Ann abc",
                                        "password",
                                        "e",
                                        "w",
                                        "take all",
                                        "say hi",
                                        "play ring",
                                        "play yard",
                                        "leave",
                                        "screenreader on",
                                        "logout",
                                        "quit"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        if (strlen(lines[i]) == length && !memcmp(lines[i], line, length))
            return true;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer stream = {0};
    telnet_write_negotiation(&stream, TELNET_DO, OPTION_GMCP);
    for (size_t at = 0, length; at < size; at += length + 1) {
        const uint8_t *end = memchr(data + at, '\n', size - at);
        length = end ? (size_t)(end - data) - at : size - at;
        if (data[at] != '>') {
            telnet_write_subnegotiation(&stream, OPTION_GMCP, data + at, length);
        } else if (may_be_typed(data + at + 1, length - 1)) {
            telnet_write_data(&stream, data + at + 1, length - 1);
            buffer_add_text(&stream, "\r\n");
        }
    }
    visit(stream.data, stream.length, stream.length);
    buffer_free(&stream);
    return 0;
}
