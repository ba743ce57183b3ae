/* The editor's requests. Each line is a digit, 1 for the admin and 2 for the builder, and JSON. */
#include <jansson.h>
#include <stdlib.h>

#include "common/telnet/telnet.h"
#include "tests/fuzz/estate.h"
#include "tests/fuzz/fuzz.h"

static void ask(struct client *client, const char *request)
{
    struct buffer message = {0};
    struct buffer stream = {0};
    buffer_format(&message, "Rookery.Build.Request %s", request);
    telnet_write_subnegotiation(&stream, OPTION_GMCP, message.data, message.length);
    require_stream(&client->received, "\r\n");
    buffer_clear(&client->received);
    client_send(client, stream.data, stream.length);
    json_t *asked = json_loads(request, 0, NULL);
    REQUIRE(!json_is_object(asked) || client_was_sent(client, "Rookery.Build.Reply"), request);
    json_decref(asked);
    buffer_free(&message);
    buffer_free(&stream);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    estate_open();
    char *lines = fuzz_copy(data, size);
    for (char *rest = lines, *line; (line = strsep(&rest, "\n"));)
        if (*line == '1' || *line == '2')
            ask(estate_client(*line), line + 1);
    free(lines);
    estate_leave();
    return 0;
}
