/* Any bytes to the web port: HTTP, and perhaps then a WebSocket's frames. */
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/server.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    server_open(FIXTURES "/school.yaml", NULL);
    struct client client = client_connect_to_web();
    /* A line at a time, since a browser sends no frame before its upgrade is answered. */
    for (size_t at = 0, length; at < size; at += length) {
        const uint8_t *end = memchr(data + at, '\n', size - at);
        length = end ? (size_t)(end - data) + 1 - at : size - at;
        client_send(&client, (const char *)data + at, length);
    }
    client_close(&client);
    const char *received = buffer_text(&client.received);
    REQUIRE(!client.received.length || !strncmp(received, "HTTP/", strlen("HTTP/")), received);
    buffer_free(&client.received);
    server_reset();
    return 0;
}
