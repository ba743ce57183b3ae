#include "tests/fuzz/visit.h"

#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/server.h"

void visit(const char *bytes, size_t length, size_t piece)
{
    server_open(FIXTURES "/school.yaml", NULL);
    struct client client = client_connect();
    for (size_t at = 0; at < length; at += piece)
        client_send(&client, bytes + at, length - at < piece ? length - at : piece);
    client_close(&client);
    require_stream(&client.received, "\r\n\b\033");
    buffer_free(&client.received);
    server_reset();
}
