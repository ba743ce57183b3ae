#include "common/telnet/gmcp.h"

#include <ctype.h>
#include <stdlib.h>

#include "common/telnet/telnet.h"

void gmcp_write(struct buffer *out, const char *package, const char *json, size_t length)
{
    telnet_begin_subnegotiation(out, OPTION_GMCP);
    buffer_add_text(out, package);
    if (length) {
        buffer_add_char(out, ' ');
        telnet_write_data(out, json, length);
    }
    telnet_end_subnegotiation(out);
}

void gmcp_write_json(struct buffer *out, const char *package, const json_t *data)
{
    char *json = data ? json_dumps(data, JSON_COMPACT | JSON_ENCODE_ANY) : NULL;
    gmcp_write(out, package, json, json ? strlen(json) : 0);
    free(json);
}

static bool is_name_character(unsigned char character)
{
    return isalnum(character) || character == '.' || character == '_' || character == '-';
}

bool gmcp_read(const char *payload, size_t length, struct gmcp_message *message)
{
    size_t at = 0;
    while (at < length && is_name_character((unsigned char)payload[at]))
        at++;
    message->data = NULL;
    if (!at || at > GMCP_LONGEST_PACKAGE)
        return false;
    memcpy(message->package, payload, at);
    message->package[at] = '\0';
    while (at < length && isspace((unsigned char)payload[at]))
        at++;
    if (at == length)
        return true;
    message->data = json_loadb(payload + at, length - at, JSON_DECODE_ANY, NULL);
    return message->data != NULL;
}
