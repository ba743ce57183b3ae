/* Which typed lines hold a password or a code. The server need not understand a line for it to be
 * one: a slip of the finger, or another game's word, has the real password after it. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "client/link.h"
#include "common/memory.h"
#include "common/nearest.h"

static const struct secret_command {
    const char *command;
    size_t shortest_start; /* that can be taken for it */
    int open_words;        /* those before the secret, counting the command */
} secret_commands[] = {
    {"password", 3, 1}, {"passwd", 3, 1}, {"pwd", 2, 1},   {"connect", 2, 2},
    {"create", 2, 2},   {"resume", 4, 2}, {"login", 5, 2}, {"register", 3, 2},
};

static const char *skip(const char *text, bool spaces)
{
    while (*text && (isspace((unsigned char)*text) != 0) == spaces)
        text++;
    return text;
}

static bool could_mean(const char *word, const struct secret_command *secret)
{
    size_t length = strlen(word);
    if (length >= secret->shortest_start && !strncasecmp(word, secret->command, length))
        return true;
    struct nearest nearest = {.typed = word};
    nearest_offer(&nearest, secret->command);
    return length > 3 && nearest_is_typo(&nearest);
}

const char *link_line_secret(const char *line)
{
    const char *at = skip(line, true);
    char word[32];
    snprintf(word, sizeof word, "%.*s", (int)(skip(at, false) - at), at);
    for (size_t index = 0; index < COUNT_OF(secret_commands); index++) {
        if (!could_mean(word, &secret_commands[index]))
            continue;
        for (int left = secret_commands[index].open_words; left; left--)
            at = skip(skip(at, false), true);
        return at;
    }
    return NULL;
}
