/* Which typed lines hold a password or a code. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "client/link.h"
#include "common/memory.h"

static const struct {
    const char *command;
    int open_words; /* those before the secret, counting the command */
} secret_commands[] = {{"connect", 2}, {"create", 2}, {"resume", 2}, {"password", 1}};

static const char *skip(const char *text, bool spaces)
{
    while (*text && (isspace((unsigned char)*text) != 0) == spaces)
        text++;
    return text;
}

const char *link_line_secret(const char *line)
{
    const char *word = skip(line, true);
    size_t length = (size_t)(skip(word, false) - word);
    for (size_t index = 0; index < COUNT_OF(secret_commands); index++) {
        const char *command = secret_commands[index].command;
        if (length != strlen(command) || strncasecmp(word, command, length) != 0)
            continue;
        for (int left = secret_commands[index].open_words; left; left--)
            word = skip(skip(word, false), true);
        return word;
    }
    return NULL;
}
