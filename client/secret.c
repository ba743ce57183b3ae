/* Which typed lines hold a password or a code. The server need not understand a line for it to be
 * one: a slip of the finger, or another game's word, has the real password after it. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "client/link.h"
#include "common/memory.h"
#include "common/nearest.h"
#include "common/secret_commands.h"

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

static const char *secret_of_command(const char *line)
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

/* Any of the commands on a line may be the one. */
const char *link_line_secret(const char *line)
{
    const char *secret = secret_of_command(line);
    for (const char *at = line; *at && !secret; at++) {
        if (*at == ';')
            secret = secret_of_command(at + 1);
        else if (!strncasecmp(at, " then ", strlen(" then ")))
            secret = secret_of_command(at + strlen(" then "));
    }
    return secret;
}
