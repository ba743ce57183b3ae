/* The CHARSET option (RFC 2066). The server has one character set to offer or to accept. */
#include <strings.h>

#include "net/internal.h"

enum { REQUEST = 1, ACCEPTED = 2, REJECTED = 3, TABLE_IS = 4, TABLE_REJECTED = 5 };

static const char utf8[] = "UTF-8";

static void send_message(struct connection *connection, uint8_t message, const char *text)
{
    struct buffer *out = outbox_open(&connection->outbox);
    telnet_begin_subnegotiation(out, OPTION_CHARSET);
    buffer_format(out, "%c%s", message, text);
    telnet_end_subnegotiation(out);
}

void charset_request(struct connection *connection)
{
    connection->awaits_charset = true;
    send_message(connection, REQUEST, ";UTF-8");
}

/* Each name follows a separator of the client's choosing. An offer of translation tables may come
 * first, with one byte for their version. */
static bool lists_utf8(const char *list)
{
    const char *bracket = strchr(list, ']');
    if (!strncmp(list, "[TTABLE", strlen("[TTABLE")) && bracket && bracket[1])
        list = bracket + 2;
    const char separator[] = {list[0], '\0'};
    while (*list) {
        size_t length = strcspn(++list, separator);
        if (length == strlen(utf8) && !strncasecmp(list, utf8, length))
            return true;
        list += length;
    }
    return false;
}

static void answer_request(struct connection *connection, const char *list)
{
    /* When two requests cross, the server refuses the client's, and the client answers ours. */
    if (connection->awaits_charset || !lists_utf8(list)) {
        send_message(connection, REJECTED, "");
        return;
    }
    send_message(connection, ACCEPTED, utf8);
    connection->terminal.utf8 = true;
}

void charset_take(struct connection *connection, const char *message)
{
    if (message[0] == REQUEST) {
        answer_request(connection, message + 1);
        return;
    }
    if (message[0] == TABLE_IS)
        send_message(connection, TABLE_REJECTED, "");
    if (message[0] == ACCEPTED && !strcasecmp(message + 1, utf8))
        connection->terminal.utf8 = true;
    connection->awaits_charset = false;
}
