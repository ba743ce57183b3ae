#include "tests/fuzz/estate.h"

#include "common/telnet/telnet.h"
#include "tests/fuzz/fuzz.h"

static struct client clients[ESTATE_SEATS];

void estate_hang_up(struct client *client)
{
    if (!client->socket)
        return;
    client_close(client);
    require_stream(&client->received, "\r\n\b\033");
    buffer_free(&client->received);
    *client = (struct client){0};
}

struct client *estate_client(char digit)
{
    static const char *const names[ESTATE_SEATS] = {"Ada", "Bea", "Mo", "Ann"};
    static const char packages[] =
        "Core.Supports.Set [\"Comm.Channel 1\", \"Rookery 1\", \"Rookery.Build 1\"]";
    size_t seat = (uint8_t)(digit - '1') % ESTATE_SEATS;
    struct client *client = &clients[seat];
    if (client->is_open)
        return client;
    estate_hang_up(client);
    *client = client_connect();
    struct buffer greeting = {0};
    telnet_write_negotiation(&greeting, TELNET_DO, OPTION_GMCP);
    telnet_write_subnegotiation(&greeting, OPTION_GMCP, packages, strlen(packages));
    buffer_format(&greeting, "connect %s " FUZZ_PASSWORD "\r\n", names[seat]);
    client_send(client, greeting.data, greeting.length);
    buffer_free(&greeting);
    return client;
}

static void give_zone(void)
{
    static const char line[] = "zone new den Bea\r\n";
    struct client *admin = estate_client('1');
    client_send(admin, line, strlen(line));
    client_close(admin);
    REQUIRE(client_was_sent(admin, "the zone den"), buffer_text(&admin->received));
    buffer_free(&admin->received);
    *admin = (struct client){0};
}

void estate_open(void)
{
    server_open(FIXTURES "/estate.yaml", give_zone);
}

void estate_leave(void)
{
    for (size_t seat = 0; seat < ESTATE_SEATS; seat++)
        estate_hang_up(&clients[seat]);
    server_reset();
}
