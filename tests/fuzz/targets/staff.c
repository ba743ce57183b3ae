/* Lines typed by an admin, a builder, a moderator and a player. Each starts with the digit of who
 * types it. The digit and a dash hang up. */
#include <stdlib.h>

#include "common/telnet/telnet.h"
#include "tests/fuzz/estate.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    estate_open();
    struct buffer typed = {0};
    char *lines = fuzz_copy(data, size);
    for (char *rest = lines, *line; (line = strsep(&rest, "\n"));) {
        if (*line < '1' || *line >= '1' + ESTATE_SEATS)
            continue;
        struct client *client = estate_client(*line++);
        if (*line == '-') {
            estate_hang_up(client);
            continue;
        }
        line += *line == ' ';
        buffer_clear(&typed);
        telnet_write_data(&typed, line, strlen(line));
        buffer_add_text(&typed, "\r\n");
        client_send(client, typed.data, typed.length);
    }
    free(lines);
    buffer_free(&typed);
    estate_leave();
    return 0;
}
